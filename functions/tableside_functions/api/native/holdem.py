"""Hold'em's own routes. Each imports its rules when called, to keep them out of a cold start."""

from datetime import datetime, timedelta, timezone
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any

from aws_lambda_powertools.event_handler import Response
from aws_lambda_powertools.event_handler.openapi.params import Query
from aws_lambda_powertools.event_handler.router import APIGatewayHttpRouter

from tableside import routing
from tableside.archives import read_records
from tableside.branching import Head
from tableside.errors import Illegal, Invalid, NotFound
from tableside.room.members import Player
from tableside.room.model import Room
from tableside_functions import wiring
from tableside_functions.api.native.exchange import (
    TOKEN_OPTIONAL,
    TOKEN_REQUIRED,
    TableNumber,
    caller_token,
    json_reply,
    look_as_caller,
    read_as_caller,
    replies,
)
from tableside_functions.api.native.standings import books_of

if TYPE_CHECKING:
    from tableside.games.poker.history.reader import History
    from tableside.games.poker.table.game import TableGame

PHH_TYPE = "text/plain"
CSV_TYPE = "text/csv"

First = Annotated[int, Query(alias="from", ge=1)]
Last = Annotated[int | None, Query(alias="to", ge=1)]

router = APIGatewayHttpRouter()  # type: ignore[no-untyped-call]


@router.get(
    "/games/<game_id>/hands.phhs",
    summary="Download finished Hold'em hands as PHH",
    responses=replies("A page of hands", media_type=PHH_TYPE),
    security=TOKEN_OPTIONAL,
)
def export_hands(
    game_id: str, first: First = 1, last: Last = None, table: TableNumber = None
) -> Response[Any]:
    room, viewer = read_as_player(game_id)
    check_order(first, last)
    history = history_of(room, viewer, table)
    text, next_from = history.phh_page(viewer, first, last)
    name, headers = room.game_id, {}
    if among := history.among:
        # Named in the link, since the caller may change tables before the next page.
        name, table = f"{name}-table-{among.number}", among.number
        headers = {"X-Table": str(table), "X-Tables": ", ".join(map(str, among.tables))}
    headers |= next_page_headers("hands.phhs", next_from, last, table)
    return download(text, PHH_TYPE, f"{name}-hands.phhs", headers)


@router.get(
    "/games/<game_id>/hands",
    summary="Step through finished Hold'em hands",
    responses=replies("A page of hands", "ReplayPage"),
    security=TOKEN_OPTIONAL,
)
def replay_hands(
    game_id: str, first: First = 1, last: Last = None, table: TableNumber = None
) -> Response[Any]:
    room, viewer = read_as_player(game_id)
    check_order(first, last)
    history = history_of(room, viewer, table)
    has_advice = viewer is not None and not room.is_contested
    return json_reply(history.replay_page(viewer, first, last, has_advice=has_advice))


@router.get(
    "/games/<game_id>/stacks",
    summary="Chart the Hold'em stacks over the night",
    responses=replies("Each player's chips after each hand", "Chart"),
    security=TOKEN_OPTIONAL,
)
def chart_stacks(game_id: str, table: TableNumber = None) -> Response[Any]:
    room, viewer = read_as_player(game_id)
    return json_reply(history_of(room, viewer, table).stacks())


@router.get(
    "/games/<game_id>/odds",
    summary="Weigh a call against the chances of the caller's Hold'em cards",
    responses=replies("The price and the chance", "Odds"),
    security=TOKEN_REQUIRED,
)
def weigh_odds(game_id: str, table: TableNumber = None) -> Response[Any]:
    from tableside.games.poker.table.odds import odds

    room, _ = look_as_caller(game_id, table)
    return json_reply(odds(_dealt_at(room), room.authenticate(caller_token()).id))


@router.get(
    "/games/<game_id>/ledger.csv",
    summary="Download the Hold'em ledger",
    responses=replies("A row for each player", media_type=CSV_TYPE),
    security=TOKEN_REQUIRED,
)
def export_ledger(
    game_id: str, utc_offset_minutes: Annotated[int, Query(ge=-1000, le=1000)] = 0
) -> Response[Any]:
    from tableside.money.spreadsheet import ledger_csv

    room, _ = read_as_caller(game_id)
    room.authenticate(caller_token())
    zone = timezone(timedelta(minutes=utc_offset_minutes))
    day = datetime.fromtimestamp(room.created_ms / 1000, zone).date()
    text = ledger_csv(books_of(room).ledger_rows(), room.game.places(), day)
    return download(text, CSV_TYPE, f"{room.game_id}-ledger.csv", {})


@router.get(
    "/holdem/presets",
    summary="List ready-made tournaments, and the games that any of them can deal",
    responses=replies("The presets"),
)
def list_presets() -> Response[Any]:
    from tableside.games.poker.formats.tournament.structure import presets
    from tableside.games.poker.variants.explanations import games_on_offer

    return json_reply({"presets": presets(), "games": games_on_offer()})


@router.get(
    "/holdem/variants",
    summary="List the poker games, their rules and the usual rotations",
    responses=replies("The variants, limits and rotations", "Variants"),
)
def list_variants() -> Response[Any]:
    from tableside.games.poker.variants.explanations import variants_view

    reply = json_reply(variants_view())
    reply.compress = True
    return reply


@router.get(
    "/holdem/structure",
    summary="Suggest blinds for a tournament of a given length",
    responses=replies("The settings, and the minutes they should take"),
)
def suggest_structure(
    players: Annotated[int, Query(ge=2, le=1000)],
    minutes: Annotated[int, Query(ge=20, le=720)],
    starting_stack: Annotated[int, Query(ge=500, le=1_000_000)] = 5000,
    antes: Annotated[bool, Query()] = False,
    break_every_minutes: Annotated[int | None, Query(ge=30, le=720)] = None,
) -> Response[Any]:
    from tableside.games.poker.formats.tournament.structure import suggest

    return json_reply(suggest(players, minutes, starting_stack, antes, break_every_minutes))


def read_as_player(game_id: str) -> tuple[Room, str | None]:
    room, viewer = read_as_caller(game_id)
    return room, viewer.id if isinstance(viewer, Player) else None


def _dealt_at(room: Room) -> "TableGame":
    from tableside.games.poker.table.game import TableGame

    if isinstance(room.game, Head):
        raise Illegal("no_cards", "That is only for a player who is at a table.")
    if not isinstance(room.game, TableGame):
        raise NotFound("not_holdem", "Only a game of Hold'em has this.")
    return room.game


def history_of(room: Room, viewer: str | None, table: int | None) -> "History":
    """With several tables, that of `table`, or else of the viewer's latest, or of the final one."""
    from tableside.games.poker.formats.tournament.several_tables.director import Director
    from tableside.games.poker.history.reader import History, OneOfSeveral
    from tableside.games.poker.table.records import HANDS, HandRecord
    from tableside.games.poker.table.state import Table

    names, among = {player.id: player.name for player in room.players}, None
    if isinstance(director := room.game, Director):
        if not director.started:
            return History(Table(), {}, lambda first, last: [])
        entrant = director.entrants.get(viewer or "")
        if entrant and entrant.sat_at:
            among = OneOfSeveral(table or entrant.sat_at[-1], entrant.sat_at, entrant.rejoined_ms)
        else:
            among = OneOfSeveral(table or 1, sorted(director.tables), 0)
        room = routing.read_table(wiring.referee(), room.game_id, among.number)
    read = partial(read_records, wiring.referee().store, room, HANDS, shape=HandRecord)
    return History(_dealt_at(room).table, names, read, among)


def check_order(first: int, last: int | None) -> None:
    if last is not None and last < first:
        raise Invalid("invalid_range", "The hand in `to` cannot come before the one in `from`.")


def next_page_headers(
    route: str, next_from: int | None, last: int | None, table: int | None
) -> dict[str, str]:
    if next_from is None:
        return {}
    query = f"from={next_from}" + "".join(
        f"&{key}={value}" for key, value in (("to", last), ("table", table)) if value
    )
    return {"Link": f'<{route}?{query}>; rel="next"', "X-Next-From": str(next_from)}


def download(text: str, media_type: str, name: str, headers: dict[str, str]) -> Response[Any]:
    attachment = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(200, f"{media_type}; charset=utf-8", text, attachment | headers)
