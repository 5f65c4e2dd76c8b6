"""The host's log, handing a seat or a role to another device, and playing again."""

from typing import Annotated, Any

from aws_lambda_powertools.event_handler import Response
from aws_lambda_powertools.event_handler.openapi.params import Query
from aws_lambda_powertools.event_handler.router import APIGatewayHttpRouter

from tableside import hosting
from tableside.archives import read_records
from tableside.room.model import LOG_STREAM, LogRecord
from tableside.room.own_link import MakeOwnLink, RevokeOwnLink, UseOwnLink, is_own_link
from tableside.room.tickets import IssueTicket, RedeemTicket
from tableside.room.view import log_entry
from tableside_functions import wiring
from tableside_functions.api.native import bodies
from tableside_functions.api.native.exchange import (
    TOKEN_OPTIONAL,
    TOKEN_REQUIRED,
    caller_token,
    json_reply,
    native_id,
    or_new,
    read_as_caller,
    replies,
)

LOG_PAGE = 200

router = APIGatewayHttpRouter()  # type: ignore[no-untyped-call]


@router.get(
    "/games/<game_id>/log",
    summary="Read what the host has done",
    responses=replies("A page of the log", "Log"),
    security=TOKEN_OPTIONAL,
)
def read_log(game_id: str, first: Annotated[int, Query(alias="from", ge=1)] = 1) -> Response[Any]:
    room, _ = read_as_caller(game_id)
    last = first + LOG_PAGE - 1
    entries = read_records(wiring.referee().store, room, LOG_STREAM, first, last, LogRecord)
    return json_reply({"entries": [log_entry(entry) for entry in entries]})


@router.post(
    "/games/<game_id>/tickets",
    summary="Offer a seat, or the host's role, to another device",
    responses=replies("The ticket", "Ticket", 201),
    security=TOKEN_REQUIRED,
)
def issue_ticket(game_id: str, body: bodies.AskTicket) -> Response[Any]:
    issue = IssueTicket(caller_token(), or_new(body.request_id), body.player_id or str(body.host))
    _, ticket = wiring.referee().commit(native_id(game_id), issue)
    return json_reply({"ticket": ticket}, 201)


@router.post(
    "/games/<game_id>/tokens",
    summary="Exchange a ticket for a token",
    responses=replies("The token", "Token", 201),
    security=TOKEN_OPTIONAL,
)
def redeem_ticket(game_id: str, body: bodies.AskToken) -> Response[Any]:
    ticket, request_id, held = body.ticket.strip(), or_new(body.request_id), body.seat_token
    if is_own_link(ticket):
        use = UseOwnLink(ticket, request_id, seat_token=held)
        return json_reply(hosting.use_own_link(wiring.referee(), native_id(game_id), use), 201)
    redeem = RedeemTicket(ticket, request_id, caller_token=caller_token(), seat_token=held)
    return json_reply(hosting.redeem(wiring.referee(), native_id(game_id), redeem), 201)


@router.post(
    "/games/<game_id>/own-link",
    summary="Make a link that opens your seat on other devices",
    responses=replies("Its ticket", "Ticket", 201),
    security=TOKEN_REQUIRED,
)
def make_own_link(game_id: str, body: bodies.AboutOwnLink) -> Response[Any]:
    make = MakeOwnLink(caller_token(), or_new(body.request_id))
    _, ticket = wiring.referee().commit(native_id(game_id), make)
    return json_reply({"ticket": ticket}, 201)


@router.post(
    "/games/<game_id>/own-link/revoke",
    summary="Shut out your link, and the other devices that came by it",
    responses=replies("It is revoked"),
    security=TOKEN_REQUIRED,
)
def revoke_own_link(game_id: str, body: bodies.AboutOwnLink) -> Response[Any]:
    revoke = RevokeOwnLink(caller_token(), or_new(body.request_id))
    hosting.revoke_own_link(wiring.referee(), native_id(game_id), revoke)
    return json_reply({})


@router.post(
    "/games/<game_id>/next",
    summary="Play again with the same people and settings",
    responses=replies("The next game", "NextGame", 201),
    security=TOKEN_REQUIRED,
)
def play_again(game_id: str) -> Response[Any]:
    next_id = hosting.play_again(wiring.referee(), native_id(game_id), caller_token())
    return json_reply({"game_id": next_id}, 201)
