"""Which request an HTTP call is. The bridge reads its REST calls with this too."""

from codecs import BOM_UTF8
from collections.abc import Mapping
from http import HTTPStatus
from typing import NamedTuple
from urllib.parse import unquote

from tableside.errors import Invalid
from tableside.validation import parse, parse_json
from tableside_functions.api.rummy import requests

EVENT_COUNT_HEADER = "X-Event-Count"
GAME_NAME_HEADER = "X-Game-Name"
"""Percent-encoded, in place of the path's: API Gateway decodes a path, so "/" is lost there."""
RETRY_HEADER = "Idempotency-Key"
MAX_EVENTS = 10_000
"""In one reply from /v1/subscribe."""


class Route(NamedTuple):
    word: str
    method: str
    request: type[requests.Request]
    segments: tuple[str, ...] = ()
    """The fields in the path. With none, the request is in the body."""


ROUTES = [
    Route("create", "POST", requests.CreateGame, ("game_name",)),
    Route("join", "POST", requests.JoinGame, ("game_name", "player_name")),
    Route("join_game", "POST", requests.JoinGame),
    Route("start", "POST", requests.StartGame, ("game_name",)),
    Route("subscribe", "GET", requests.SubscribeGame, ("game_name",)),
    Route("state", "GET", requests.GetGameState, ("game_name",)),
    Route("hand", "GET", requests.GetHandCards, ("game_name", "player_id")),
    Route("hand", "POST", requests.GetHandCards),
    Route("pick_up_stock", "POST", requests.PickUpStock),
    Route("pick_up_discard", "POST", requests.PickUpDiscard),
    Route("play_cards", "POST", requests.PlayCards),
    Route("discard", "POST", requests.DiscardCard),
    Route("call_rummy", "POST", requests.CallRummy),
]


class NoRoute(Exception):
    """Answered in plain text."""

    def __init__(self, status: HTTPStatus, allow: str | None = None) -> None:
        self.status = status.value
        self.text = f"{status.phrase}\n"
        self.headers = {"Allow": allow} if allow else {}


def read_request(
    method: str, path: str, query: Mapping[str, str], body: bytes, game_name: str | None = None
) -> requests.Request:
    route, segments = _find(method, path)
    if not route.segments:
        return parse(route.request, parse_json(body.removeprefix(BOM_UTF8)), "request")
    if game_name is not None:
        segments[0] = game_name
    try:
        decoded = [unquote(segment, errors="strict") for segment in segments]
    except UnicodeError:
        raise Invalid("malformed_path", "The path is not percent-encoded UTF-8.") from None
    fields = {name: query[name] for name in route.request.model_fields if query.get(name)}
    return parse(route.request, fields | dict(zip(route.segments, decoded, strict=True)), "request")


def _find(method: str, path: str) -> tuple[Route, list[str]]:
    word, *segments = path.removeprefix("/v1/").split("/")
    for route in ROUTES:
        if route.word == word and len(segments) == len(route.segments) and all(segments):
            if route.method != method:
                raise NoRoute(HTTPStatus.METHOD_NOT_ALLOWED, allow=route.method)
            return route, segments
    raise NoRoute(HTTPStatus.NOT_FOUND)
