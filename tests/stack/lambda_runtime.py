"""One Lambda instance: awslambdaric on Python 3.13, fed by a loopback Runtime API."""

import json
import os
import platform
import re
import subprocess
import tempfile
import threading
import time
import uuid
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from queue import Empty, SimpleQueue

from scripts import bundle
from scripts.expand_template import REGION
from scripts.pythons import lambda_python

PATIENCE_SECONDS = 120


class Instance:
    """Its path holds the bundle, the layers and awslambdaric: no checkout, no site-packages."""

    def __init__(self, task_root, layer_roots, handler, environment):
        self._events, self._replies = SimpleQueue(), SimpleQueue()
        self._server = _runtime_api(self._events, self._replies)
        self._output = tempfile.TemporaryFile()  # noqa: SIM115
        ric = bundle.installed_path("ric", platform.machine())
        paths = [task_root, *(root / "python" for root in layer_roots), ric]
        self._process = subprocess.Popen(
            [lambda_python(), "-S", "-B", "-u", "-m", "awslambdaric", handler],
            cwd=task_root,
            stdout=self._output,
            stderr=subprocess.STDOUT,
            env={
                "PYTHONPATH": os.pathsep.join(map(str, paths)),
                "LANG": "C.UTF-8",
                "LAMBDA_TASK_ROOT": str(task_root),
                "AWS_LAMBDA_RUNTIME_API": f"127.0.0.1:{self._server.server_port}",
                "AWS_LAMBDA_FUNCTION_NAME": task_root.name,
                "AWS_LAMBDA_FUNCTION_MEMORY_SIZE": "1024",
                "AWS_LAMBDA_LOG_FORMAT": "JSON",
                "AWS_REGION": REGION,
                "AWS_DEFAULT_REGION": REGION,
                # Each signs with its own name, which tells their calls apart.
                "AWS_ACCESS_KEY_ID": task_root.name,
                "AWS_SECRET_ACCESS_KEY": "testing",
                "AWS_SESSION_TOKEN": "testing",
                "AWS_EC2_METADATA_DISABLED": "true",
                "AWS_CONFIG_FILE": os.devnull,
                **environment,
            },
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.wait()
        self._events.put(None)
        self._server.shutdown()
        self._server.server_close()
        self._output.close()

    def invoke(self, event):
        self._events.put(event)
        try:
            path, reply = self._replies.get(timeout=PATIENCE_SECONDS)
        except Empty:
            raise AssertionError(f"No reply. The log:\n{self.log()}") from None
        assert path.endswith("/response"), f"{reply}\n{self.log()}"
        return reply

    def log(self):
        return os.pread(self._output.fileno(), 2**26, 0).decode()

    def cpu_seconds(self):
        """Of every thread so far, from the kernel's nanosecond clock for the process."""
        return time.clock_gettime((~self._process.pid << 3) | 2)

    def peak_megabytes(self):
        status = Path(f"/proc/{self._process.pid}/status").read_text()
        return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024


def _runtime_api(events, replies):
    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_GET(self):
            if (event := events.get()) is not None:
                self._answer(200, event)

        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            replies.put((self.path, json.loads(body)))
            self._answer(202, {})

        def _answer(self, status, value):
            body = json.dumps(value).encode()
            self.send_response(status)
            self.send_header("Content-Length", str(len(body)))
            self.send_header("Content-Type", "application/json")
            self.send_header("Lambda-Runtime-Aws-Request-Id", str(uuid.uuid4()))
            self.send_header("Lambda-Runtime-Deadline-Ms", str(int(time.time() + 28) * 1000))
            self.send_header("Lambda-Runtime-Invoked-Function-Arn", "arn:aws:lambda:::function:f")
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.handle_error = lambda *_: None  # The instance is killed in mid-request.
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    return server
