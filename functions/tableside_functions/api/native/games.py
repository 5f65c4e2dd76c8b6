"""Creating, joining, viewing and playing a game of any kind."""

from typing import Annotated, Any

from aws_lambda_powertools.event_handler import Response
from aws_lambda_powertools.event_handler.openapi.params import Query
from aws_lambda_powertools.event_handler.router import APIGatewayHttpRouter

from tableside import hosting, routing
from tableside.branching import Branch
from tableside.room.forwarding import counter_offset
from tableside.room.joining import Join
from tableside.room.members import Member
from tableside.room.model import LOG_STREAM, LogRecord, Room
from tableside.room.requests import Act
from tableside.room.secrets import CLUB_TOKEN_PREFIX, new_secret
from tableside.room.tickets import IssueTicket, RedeemTicket
from tableside.room.view import log_entry, view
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
    read_as_caller,
    replies,
)
from tableside_functions.telemetry import note_game

LOG_PAGE = 200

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
    join = Join(_or_new(body.request_id), body.name, body.bot, caller, body.model_extra or {})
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
    act = Act(caller_token(), _or_new(body.request_id), body.action, body.turn)
    return _view_reply(*routing.act(wiring.referee(), native_id(game_id), table, act))


@router.get(
    "/games/<game_id>/log",
    summary="Read what the host has done",
    responses=replies("A page of the log", "Log"),
    security=TOKEN_OPTIONAL,
)
def read_log(game_id: str, first: Annotated[int, Query(alias="from", ge=1)] = 1) -> Response[Any]:
    room, _ = read_as_caller(game_id)
    entries = wiring.referee().records(room, LOG_STREAM, first, first + LOG_PAGE - 1, LogRecord)
    return json_reply({"entries": [log_entry(entry) for entry in entries]})


@router.post(
    "/games/<game_id>/tickets",
    summary="Offer a seat, or the host's role, to another device",
    responses=replies("The ticket", "Ticket", 201),
    security=TOKEN_REQUIRED,
)
def issue_ticket(game_id: str, body: bodies.AskTicket) -> Response[Any]:
    issue = IssueTicket(caller_token(), _or_new(body.request_id), body.player_id or str(body.host))
    _, ticket = wiring.referee().commit(native_id(game_id), issue)
    return json_reply({"ticket": ticket}, 201)


@router.post(
    "/games/<game_id>/tokens",
    summary="Exchange a ticket for a token",
    responses=replies("The token", "Token", 201),
    security=TOKEN_OPTIONAL,
)
def redeem_ticket(game_id: str, body: bodies.AskToken) -> Response[Any]:
    redeem = RedeemTicket(
        body.ticket.strip(), _or_new(body.request_id), caller_token=caller_token()
    )
    return json_reply(hosting.redeem(wiring.referee(), native_id(game_id), redeem), 201)


@router.post(
    "/games/<game_id>/next",
    summary="Play again with the same people and settings",
    responses=replies("The next game", "NextGame", 201),
    security=TOKEN_REQUIRED,
)
def play_again(game_id: str) -> Response[Any]:
    next_id = hosting.play_again(wiring.referee(), native_id(game_id), caller_token())
    return json_reply({"game_id": next_id}, 201)


def _or_new(request_id: str | None) -> str:
    return request_id or new_secret(wiring.referee().rng)


def _etag(room: Room, viewer: Member | None) -> str:
    version = room.shown_version + counter_offset(viewer)
    table = f"-{room.game.number}" if isinstance(room.game, Branch) else ""
    return f'W/"{version}-{viewer.id if viewer else "public"}{table}"'


def _view_reply(room: Room, viewer: Member | None) -> Response[Any]:
    seen = view(room, viewer, wiring.referee().now_ms())
    return json_reply(seen, headers={"ETag": _etag(room, viewer)})
