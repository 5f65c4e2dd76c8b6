"""A browser's push service on loopback. It checks each post's signature, and decrypts it.

It decrypts with `http_ece` and the server encrypts with `webpush`, so they share no mistake.
"""

import json
import os
import threading
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections import deque
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import http_ece
import jwt
import urllib3
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tableside.notifications.services import MAX_AT_ONCE, HttpsPushServices


def to_text(raw):
    return urlsafe_b64encode(raw).decode().rstrip("=")


def to_bytes(text):
    return urlsafe_b64decode(text + "=" * (-len(text) % 4))


@dataclass
class Receiver:
    """One browser's subscription. `messages` are those that the service has taken for it."""

    endpoint: str
    server_key: str | None = None
    """If it is set, a post that was signed with another key is refused."""
    messages: list = field(default_factory=list)
    posts: list = field(default_factory=list)
    """The headers of every post, and the `claims` of its signature."""
    statuses: deque = field(default_factory=deque)
    """To answer the next posts with, in place of 201."""
    is_gone: bool = False
    _key: object = field(default_factory=lambda: ec.generate_private_key(ec.SECP256R1()))
    _auth: bytes = field(default_factory=lambda: os.urandom(16))

    @property
    def subscription(self):
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": to_text(point), "auth": to_text(self._auth)}
        return {"endpoint": self.endpoint, "expirationTime": None, "keys": keys}

    def take(self):
        """The messages since the last call."""
        taken, self.messages = self.messages, []
        return taken

    def occasions(self):
        return [message["occasion"] for message in self.take()]

    def receive(self, headers, body):
        scheme, _, rest = headers["authorization"].partition(" ")
        signed = dict(part.strip().split("=", 1) for part in rest.split(","))
        key = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), to_bytes(signed["k"]))
        origin = f"https://{urlsplit(self.endpoint).hostname}"
        claims = jwt.decode(signed["t"], key, ["ES256"], audience=origin)
        assert (scheme, headers["content-encoding"]) == ("vapid", "aes128gcm")
        self.posts.append({name.lower(): value for name, value in headers.items()} | claims)
        if self.server_key not in (None, signed["k"]):
            return 403
        if self.is_gone or self.statuses:
            return 410 if self.is_gone else self.statuses.popleft()
        plain = http_ece.decrypt(body, private_key=self._key, auth_secret=self._auth)
        self.messages.append(json.loads(plain))
        return 201


class _ToLoopback(urllib3.PoolManager):
    """Whatever address it is given, it connects only to the stand-in."""

    def __init__(self, port):
        super().__init__(maxsize=MAX_AT_ONCE)
        self.port, self.asked = port, []

    def urlopen(self, method, url, **options):
        self.asked.append(url)
        local = urlsplit(url)._replace(scheme="http", netloc=f"127.0.0.1:{self.port}")
        return super().urlopen(method, local.geturl(), **options | {"timeout": 60})


class PushService:
    """`port` is the real adapter, with its connections sent here. Wire it in for `PushServices`."""

    def __init__(self):
        self._receivers = {}
        self.answering = threading.Event()
        """Clear it, and posts hang until it is set."""
        self.answering.set()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), self._handler())
        self._thread = threading.Thread(target=self._server.serve_forever, args=[0.01])
        self.port = HttpsPushServices()
        self.port._pool = _ToLoopback(self._server.server_port)
        self.asked = self.port._pool.asked
        """Every address that the server would have connected to."""

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *exception):
        self.answering.set()
        self._server.shutdown()
        self._server.server_close()
        self._thread.join()

    def receiver(self, server_key=None, host="fcm.googleapis.com"):
        path = f"/send/{to_text(os.urandom(24))}"
        self._receivers[path] = Receiver(f"https://{host}{path}", server_key)
        return self._receivers[path]

    def _handler(self):
        service = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = self.rfile.read(int(self.headers["content-length"]))
                service.answering.wait()
                receiver = service._receivers.get(self.path)
                self.send_response(receiver.receive(self.headers, body) if receiver else 404)
                self.send_header("Location", "/elsewhere")
                self.send_header("Content-Length", "0")
                self.end_headers()

            def log_message(self, *line):
                pass

        return Handler


def subscribe(api, service, game_id, token):
    """Have a new device ask for this seat's notifications, as a page does. Returns its receiver."""
    api.push_services = service.port
    receiver = service.receiver(
        api.request("GET", "/api/v1/notifications/key").json()["public_key"]
    )
    path = f"/api/v1/games/{game_id}/notifications"
    reply = api.request("POST", path, json=receiver.subscription, token=token)
    assert reply.status_code == 200, reply.text
    return receiver
