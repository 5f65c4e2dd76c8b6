"""Creating, joining, viewing and playing a game of any kind."""

from typing import Any

from aws_lambda_powertools.event_handler import Response
from aws_lambda_powertools.event_handler.router import APIGatewayHttpRouter

from tableside import hosting, routing
from tableside.branching import Branch
from tableside.room.forwarding import counter_offset
from tableside.room.joining import Join
from tableside.room.members import Member
from tableside.room.model import Room
from tableside.room.requests import Act
from tableside.room.secrets import CLUB_TOKEN_PREFIX
from tableside.room.view import view
from tableside_functions import wiring
from tableside_functions.api.native import bodies
from tableside_functions.api.native.exchange import (
    TOKEN_OPTIONAL,
    TOKEN_REQUIRED,
    TableNumber,
    caller_token,
    check_create_key,
    header,
    json_reply,
    look_as_caller,
    native_id,
    or_new,
    replies,
)
from tableside_functions.telemetry import note_game

router = APIGatewayHttpRouter()  # type: ignore[no-untyped-call]


@router.post(
    "/games",
    summary="Create a game",
    responses=replies("The new game", "NewGame", 201),
    security=[{}, {"create_key": []}, {"token": []}],
)
def create_game(body: bodies.CreateGame) -> Response[Any]:
    check_create_key()
    referee = wiring.referee()
    if body.club_id is None:
        new = hosting.open_game(referee, body.kind, body.name, body.settings or {})
    else:
        from tableside.clubs.games import open_game

        new = open_game(referee, body.club_id, caller_token(), body.kind, body.name, body.settings)
    note_game(new.game_id)
    return json_reply(new, 201)


@router.post(
    "/games/<game_id>/players",
    summary="Join a game, or seat a bot",
    responses=replies("The seat", "Joined", 201),
    security=TOKEN_OPTIONAL,
)
def join_game(game_id: str, body: bodies.JoinGame) -> Response[Any]:
    caller, member_token = caller_token(), body.member_token
    if caller and caller.startswith(CLUB_TOKEN_PREFIX) and not body.bot:
        caller, member_token = None, caller
    join = Join(or_new(body.request_id), body.name, body.bot, caller, body.model_extra or {})
    if member_token is None or join.bot:
        _, joined = wiring.referee().commit(native_id(game_id), join)
    else:
        from tableside.clubs.games import join_as_member

        joined = join_as_member(wiring.referee(), native_id(game_id), member_token, join)
    token = {} if join.bot else {"token": joined.token, "pending": joined.pending}
    return json_reply({"player_id": joined.player_id, **token}, 201)


@router.get(
    "/games/<game_id>",
    summary="View a game",
    responses=replies("The caller's view", "View") | {304: {"description": "Not changed"}},
    security=TOKEN_OPTIONAL,
)
def view_game(game_id: str, table: TableNumber = None) -> Response[Any]:
    room, viewer = look_as_caller(game_id, table)
    etag = _etag(room, viewer)
    known = {tag.strip().removeprefix("W/") for tag in (header("if-none-match") or "").split(",")}
    if etag.removeprefix("W/") in known or "*" in known:
        return Response(304, body="", headers={"ETag": etag})
    reply = _view_reply(room, viewer)
    # Views count towards a page's first load. Later polls are spared the work.
    reply.compress = not header("if-none-match")
    return reply


@router.post(
    "/games/<game_id>/actions",
    summary="Act in a game",
    responses=replies("The caller's view", "View"),
    security=TOKEN_REQUIRED,
)
def post_action(game_id: str, body: bodies.PostAction, table: TableNumber = None) -> Response[Any]:
    act = Act(caller_token(), or_new(body.request_id), body.action, body.turn)
    return _view_reply(*routing.act(wiring.referee(), native_id(game_id), table, act))


def _etag(room: Room, viewer: Member | None) -> str:
    version = room.shown_version + counter_offset(viewer)
    table = f"-{room.game.number}" if isinstance(room.game, Branch) else ""
    return f'W/"{version}-{viewer.id if viewer else "public"}{table}"'


def _view_reply(room: Room, viewer: Member | None) -> Response[Any]:
    seen = view(room, viewer, wiring.referee().now_ms())
    return json_reply(seen, headers={"ETag": _etag(room, viewer)})
