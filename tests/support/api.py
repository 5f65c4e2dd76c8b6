"""Drives the real handlers with API Gateway's and the queue's events, on a fake clock."""

import json
from base64 import b64decode
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from itertools import count
from urllib.parse import urlencode

import httpx

from tableside.ports import NoPushServices
from tableside.storage import codec
from tableside_cli.local.events import http_event, socket_event
from tableside_functions import wiring
from tableside_functions.api import handler as api_handler
from tableside_functions.push import handler as push_handler
from tableside_functions.timer import handler as timer_handler
from tests.support.fakes import fake_referee

_dumps = json.dumps


@dataclass
class Seated:
    """A game made by `Api.table`. `tokens` is by player id."""

    game_id: str
    host: str
    recovery_ticket: str
    tokens: dict = field(default_factory=dict)


class Api:
    def __init__(self, referee):
        self.referee = referee
        self.store, self.clock = referee.store, referee.now_ms
        self.alarms, self.push, self.metrics = referee.alarms, referee.push, referee.metrics
        self._request_ids = count(1)
        self.push_services = NoPushServices()
        self.configure()

    def configure(self, **config):
        wiring.install(
            wiring.Wiring(self.referee, wiring.Config(**config), lambda: self.push_services)
        )

    def request(self, method, path, *, json=None, token=None, form=None, headers=None, body=b""):
        """Returns an `httpx.Response`. `path` is whole, and may have a query."""
        sent = {"authorization": f"Bearer {token}"} if token else {}
        if json is not None:
            body, sent["content-type"] = _dumps(json), "application/json"
        if form is not None:
            body, sent["content-type"] = urlencode(form, True), "application/x-www-form-urlencoded"
        sent |= {name.lower(): value for name, value in (headers or {}).items()}
        raw_path, _, query = path.partition("?")
        raw_body = body.encode() if isinstance(body, str) else body
        reply = api_handler.handler(
            http_event(method, raw_path, query, sent.items(), raw_body), None
        )
        text = reply.get("body") or ""
        content = b64decode(text) if reply.get("isBase64Encoded") else text.encode()
        return httpx.Response(reply["statusCode"], headers=reply["headers"], content=content)

    def advance(self, seconds):
        """Let time pass, with each wake-up delivered when it is due."""
        until_ms = self.clock.now_ms + round(seconds * 1000)
        while due := self.alarms.take_due(until_ms):
            self.clock.now_ms = max(self.clock.now_ms, due[0])
            event = {"Records": [{"messageId": "1", "body": _dumps(asdict(due[1]))}]}
            assert timer_handler.handler(event, None) == {"batchItemFailures": []}
        self.clock.now_ms = until_ms

    def socket(self, connection_id, message):
        """Send on a WebSocket. Returns the list of all that it has received, which grows."""
        text = message if isinstance(message, str) else _dumps(message)
        push_handler.handler(socket_event(connection_id, text), None)
        return self.push.received[connection_id]

    def stored(self, game_id):
        """The room as it is in the store, with no deadline applied."""
        return codec.decode(self.store.load(game_id, self.clock.now_ms))

    # These return the reply's JSON, and fail the test on a refusal.

    def create(self, kind="holdem", name="Friday", settings=None):
        body = {"kind": kind, "name": name, "settings": settings or {}}
        return _ok(self.request("POST", "/api/v1/games", json=body), 201)

    def join(self, game_id, name, *, token=None, **fields):
        path, body = f"/api/v1/games/{game_id}/players", {"name": name, **fields}
        return _ok(self.request("POST", path, json=body, token=token), 201)

    def view(self, game_id, token=None):
        return _ok(self.request("GET", f"/api/v1/games/{game_id}", token=token), 200)

    def act(self, game_id, token, action, turn=None, request_id=None):
        return _ok(self.try_act(game_id, token, action, turn, request_id), 200)

    def try_act(self, game_id, token, action, turn=None, request_id=None):
        """The response. `action` may be just its type, and `turn` defaults to the present one."""
        body = {
            "request_id": request_id or f"request-{next(self._request_ids)}",
            "action": {"type": action} if isinstance(action, str) else action,
            "turn": self.view(game_id)["turn"] if turn is None else turn,
        }
        return self.request("POST", f"/api/v1/games/{game_id}/actions", json=body, token=token)

    def table(self, kind="holdem", names=("Ann", "Bob", "Cy"), settings=None, *, start=True):
        new = self.create(kind, settings=settings)
        table = Seated(new["game_id"], new["host_token"], new["recovery_ticket"])
        for name in names:
            joined = self.join(table.game_id, name)
            table.tokens[joined["player_id"]] = joined["token"]
        if start:
            self.act(table.game_id, table.host, "start")
        return table


def _ok(response, status):
    assert response.status_code == status, response.text
    return response.json()


@contextmanager
def fresh_api(store=None, seed=0):
    """For a property test, where each example needs its own."""
    try:
        yield Api(fake_referee(store, seed))
    finally:
        wiring.install(None)
