"""A poker game's routes for the keen player. They are added on first use, not at a cold start."""

from functools import partial
from typing import Any

from aws_lambda_powertools.event_handler import Response
from aws_lambda_powertools.event_handler.router import APIGatewayHttpRouter

from tableside.archives import read_tally
from tableside.errors import Forbidden, NotFound
from tableside.games.poker.formats.tournament.several_tables.director_state import DirectorState
from tableside.games.poker.history import review
from tableside.games.poker.history.pokerstars.export import Page
from tableside.games.poker.history.pokerstars.heading import Occasion
from tableside.games.poker.history.statistics import statistics_view
from tableside.parts import Tallied
from tableside.room.model import Room
from tableside_functions import wiring
from tableside_functions.api.native.exchange import (
    TOKEN_OPTIONAL,
    TOKEN_REQUIRED,
    TableNumber,
    caller_token,
    json_reply,
    read_as_caller,
    replies,
)
from tableside_functions.api.native.holdem import (
    First,
    Last,
    check_order,
    download,
    history_of,
    next_page_headers,
    read_as_player,
)
from tableside_functions.api.native.standings import books_of

TEXT_TYPE = "text/plain"

router = APIGatewayHttpRouter()  # type: ignore[no-untyped-call]


@router.get(
    "/games/<game_id>/hands.txt",
    summary="Download the caller's poker hands as PokerStars text",
    responses=replies("A page of hands", media_type=TEXT_TYPE),
    security=TOKEN_OPTIONAL,
)
def export_tracker_text(
    game_id: str, first: First = 1, last: Last = None, table: TableNumber = None
) -> Response[Any]:
    room, viewer = read_as_player(game_id)
    check_order(first, last)
    page = Page(_occasion(room), viewer)
    tables = _tables_of(room, viewer)
    if tables is None or table:
        page.take_table(history_of(room, viewer, table), first, last)
    else:
        page.take_tables(tables, partial(history_of, room, viewer), first, last)
    headers = {
        "X-Hands": str(len(page.hands)),
        "X-Left-Out": str(sum(page.left_out.values())),
        **next_page_headers("hands.txt", page.next_from, last, table),
    }
    if tables:
        headers["X-Tables"] = ", ".join(map(str, tables))
    return download(page.text, TEXT_TYPE, f"{room.game_id}-hands.txt", headers)


@router.get(
    "/games/<game_id>/stats",
    summary="Read how each player of a poker game has played",
    responses=replies("Each player's statistics", "Statistics"),
    security=TOKEN_OPTIONAL,
)
def read_statistics(game_id: str) -> Response[Any]:
    room, _ = read_as_caller(game_id)
    if not isinstance(room.game, Tallied):
        raise NotFound("not_holdem", "Only a game of Hold'em has this.")
    names = {player.id: player.name for player in room.players}
    referee = wiring.referee()
    reply = json_reply(statistics_view(read_tally(referee.store, room, referee.now_ms()), names))
    reply.compress = True
    return reply


@router.get(
    "/games/<game_id>/review",
    summary="Review the caller's biggest pots, and their luck when all in",
    responses=replies("The caller's night", "Review"),
    security=TOKEN_REQUIRED,
)
def review_night(game_id: str) -> Response[Any]:
    room, player = read_as_player(game_id)
    if player is None:
        room.authenticate(caller_token())
        raise Forbidden("players_only", "Only someone who has played has a night to review.")
    tables = _tables_of(room, player)
    latest = [None] if tables is None else tables[::-1]
    histories = [history_of(room, player, table) for table in latest[: review.MAX_TABLES]]
    return json_reply(
        review.review(histories, player, has_all_tables=len(histories) == len(latest))
    )


def _tables_of(room: Room, viewer: str | None) -> list[int] | None:
    """Where a player has sat, the latest last; for anyone else, all. None if there is only one."""
    if not isinstance(director := room.game, DirectorState):
        return None
    if viewer is None:
        return sorted(director.tables)
    return director.entrants[viewer].sat_at if viewer in director.entrants else []


def _occasion(room: Room) -> Occasion:
    books = books_of(room)
    return Occasion(
        key=f"{room.game_id} {room.created_ms} {room.salt}",
        name=room.name,
        created_ms=room.created_ms,
        settings=books.settings,
        has_money=books.has_money,
    )
