"""The real handlers on a loopback port, with a clock that moves only when the test says.

It has no sockets, so its pages poll.
"""

import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tableside_functions import wiring
from tests.support.api import Api
from tests.support.fakes import fake_referee


class ServedApi(Api):
    """An `Api` that browsers call too, at `url`. The handlers take one caller at a time."""

    url = None

    def __init__(self, referee):
        super().__init__(referee)
        self._one_at_a_time = threading.RLock()

    def request(self, *arguments, **options):
        with self._one_at_a_time:
            return super().request(*arguments, **options)

    def advance(self, seconds):
        with self._one_at_a_time:
            super().advance(seconds)


@contextmanager
def clocked_server(seed=0):
    api = ServedApi(fake_referee(seed=seed))

    class Handler(BaseHTTPRequestHandler):
        timeout = 60

        def do_GET(self):
            body = self.rfile.read(int(self.headers.get("content-length", 0)))
            reply = api.request(self.command, self.path, headers=dict(self.headers), body=body)
            self.send_response(reply.status_code)
            for name, value in reply.headers.items():
                if name not in ("content-encoding", "content-length"):
                    self.send_header(name, value)
            self.send_header("Content-Length", str(len(reply.content)))
            with suppress(ConnectionError):  # The page has been closed.
                self.end_headers()
                self.wfile.write(reply.content)

        do_POST = do_GET

        def log_message(self, *line):
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 128
        daemon_threads = False  # So that no request is left to be answered with no wiring.

    server = Server(("127.0.0.1", 0), Handler)
    api.url = f"http://127.0.0.1:{server.server_port}"
    thread = threading.Thread(target=server.serve_forever, args=[0.01])
    thread.start()
    try:
        yield api
    finally:
        server.shutdown()
        thread.join()
        server.server_close()
        wiring.install(None)
