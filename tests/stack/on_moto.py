"""The built functions under awslambdaric, with the template's environment, against moto."""

import io
import logging
import threading
from contextlib import ExitStack, contextmanager

import boto3
import httpx
from moto.moto_server.werkzeug_app import DomainDispatcherApplication, create_backend_app
from werkzeug import Request, Response
from werkzeug.serving import make_server

from scripts.expand_template import REGION
from tests.stack import events
from tests.stack.calls import Call
from tests.stack.deployment import FUNCTIONS, Deployment
from tests.stack.lambda_runtime import PATIENCE_SECONDS, Instance


class BuiltStack:
    def __init__(self, folder, cleanup, certificate):
        self.folder, self.deployment, self._cleanup = folder, Deployment(), cleanup
        self.calls, self.instances = [], {}
        self._moto = DomainDispatcherApplication(create_backend_app)
        self._one_call_at_a_time = threading.Lock()  # moto's conditions are not atomic.
        self.url = f"http://{self._serve()}"
        self._functions_url, self._trust = self.url, {}
        if certificate:
            self._functions_url = f"https://{self._serve(certificate.context)}"
            self._trust = {"AWS_CA_BUNDLE": str(certificate.bundle)}
        # moto's state belongs to the process, so other tests may have left some.
        httpx.post(f"{self.url}/moto-api/reset", trust_env=False)

        table = self.deployment.properties("Table")
        schema = {key: table[key] for key in ("AttributeDefinitions", "KeySchema", "BillingMode")}
        self._client("dynamodb").create_table(TableName="Table", **schema)
        self._client("scheduler").create_schedule_group(Name="ScheduleGroup")
        self._sqs = self._client("sqs")
        self._queue_url = self._sqs.create_queue(QueueName="WakeQueue")["QueueUrl"]

    def environment(self, function):
        """The template's, with AWS's addresses turned to loopback."""
        variables = self.deployment.environment(function)
        stage = variables["WEBSOCKET_URL"].rpartition("/")[2]
        url = self._functions_url
        websocket_url = f"{url.replace('http', 'ws')}/{stage}"
        return variables | self._trust | {"AWS_ENDPOINT_URL": url, "WEBSOCKET_URL": websocket_url}

    def launch(self, function, environment=None, handler=None):
        return Instance(
            self.folder / function,
            [self.folder / layer for layer in self.deployment.layers(function)],
            handler or self.deployment.properties(function)["Handler"],
            environment or self.environment(function),
        )

    def invoke(self, function, event):
        assert function in FUNCTIONS
        if function not in self.instances:
            self.instances[function] = self._cleanup.enter_context(self.launch(function))
        return self.instances[function].invoke(event)

    def deliver_wake_up(self):
        """Wait for the next message, as Lambda's poller does. moto delays it by the real clock."""
        for _ in range(PATIENCE_SECONDS):
            received = self._sqs.receive_message(QueueUrl=self._queue_url, WaitTimeSeconds=1)
            for message in received.get("Messages", []):
                reply = self.invoke("TimerFunction", events.queued(message["Body"]))
                assert reply == {"batchItemFailures": []}, self.instances["TimerFunction"].log()
                receipt = message["ReceiptHandle"]
                return self._sqs.delete_message(QueueUrl=self._queue_url, ReceiptHandle=receipt)
        raise AssertionError("No wake-up came.")

    def _serve(self, ssl_context=None):
        server = make_server("127.0.0.1", 0, self._record, threaded=True, ssl_context=ssl_context)
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        self._cleanup.callback(server.shutdown)
        return f"127.0.0.1:{server.server_port}"

    def _client(self, service):
        keys = {"aws_access_key_id": "test", "aws_secret_access_key": "test"}
        return boto3.client(service, REGION, endpoint_url=self.url, **keys)

    def _record(self, environ, start_response):
        request = Request(environ)
        body = request.get_data()
        environ["wsgi.input"] = io.BytesIO(body)
        signer = request.headers.get("Authorization", "").partition("=")[2].partition("/")[0]
        if signer in FUNCTIONS:
            target = request.headers.get("X-Amz-Target")
            self.calls.append(Call.read(signer, request.method, request.url, target, body))
        if "/@connections/" in request.path:
            return Response()(environ, start_response)
        with self._one_call_at_a_time:
            return self._moto(environ, start_response)


@contextmanager
def built_stack(folder, certificate=None):
    """With a certificate, the functions reach moto over TLS."""
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    with ExitStack() as cleanup:
        yield BuiltStack(folder, cleanup, certificate)
