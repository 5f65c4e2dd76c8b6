"""Playing at a live table, as an ordinary client of the API."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress

from tableside.errors import Forbidden, Illegal, Invalid, TooLarge, Unavailable
from tableside.room.names import MAX_PLAYER_NAME, name_key
from tableside.step import Json
from tableside.words import Message
from tableside_cli.bot.mover import Mover
from tableside_cli.client import Client, table_of
from tableside_cli.strategies.faults import illegal
from tableside_cli.terminal.field import entrants, field_of
from tableside_cli.terminal.text import legal_entry, player_of

WAIT_SECONDS = 30
OUTAGE_SECONDS = 300
"""The token lives only in this process, so giving up loses the seat."""

_ARRIVE = {"type": "arrive"}
_WHY_UNSEATED = {
    "refused": Message("The host turned down this bot's request to join."),
    "removed": Message("The host removed this bot from the game."),
}


def free_name(wanted: str, view: Json, refused: Iterable[str] = ()) -> str:
    """
    >>> free_name("call", {"players": [{"name": "Call"}], "state": {}})
    'call 2'
    """
    taken = {name_key(player["name"]) for player in view["players"]}
    taken |= {name_key(name) for name in refused}
    stem = wanted[: MAX_PLAYER_NAME - len(" 1000")]
    # A large field's view leaves out the earliest names, so it starts past any that they have.
    first = 1 if entrants(view) <= len(view["players"]) else entrants(view) + 1
    numbers = range(first, first + len(taken) + 1)
    names = (f"{stem} {number}" if number > 1 else stem for number in numbers)
    return next(name for name in names if name_key(name) not in taken)


def play_at_table(client: Client, game_id: str, token: str, mover: Mover) -> int | None:
    """Play until the game ends or, in a field, until this bot is out. Returns its place."""
    view = _through_outages(lambda: client.view(game_id, token))
    while view["status"] != "finished" and not (field_of(view) and _place(view)):
        if why := _WHY_UNSEATED.get(view["standing"]):
            raise Forbidden.of("not_in_game", why)
        view = _next_view(client, token, view, mover)
        mover.notice(view)
    return _place(view)


def _place(view: Json) -> int | None:
    return player_of(view, view["you"]).get("place")


def _next_view(client: Client, token: str, view: Json, mover: Mover) -> Json:
    game_id, table = view["game_id"], table_of(view)

    def send(move: Json) -> Json:
        return _through_outages(lambda: client.act(game_id, token, move, view["turn"], table))

    def read(newer_than: int) -> Json:
        return _through_outages(
            lambda: client.wait_for_change(game_id, token, newer_than, WAIT_SECONDS, table)
        )

    if legal_entry({"legal": view["legal"] + view["also_legal"]}, "arrive"):
        print(f"Table {table}, seat {view['state']['seating']['your_move']['seat']}.", flush=True)
        with suppress(Illegal):  # It has been moved on already.
            return _through_outages(lambda: client.act(game_id, token, _ARRIVE, table=table))
        return read(newer_than=0)
    if not _is_our_turn(view):
        mover.get_ready()
        return read(newer_than=view["version"])
    # An answer to a deal is also in `legal`, but a strategy only chooses among moves.
    moves = [entry for entry in view["legal"] if mover.rules.actions[entry["type"]].is_move]
    move = mover.move(view | {"legal": moves})
    try:
        return send(move)
    except (Forbidden, Illegal, Invalid, TooLarge) as refusal:
        fault = illegal(move, refusal.detail)
    # The move may have been legal when chosen, before a pause, a timeout or a removal.
    now = read(newer_than=0)
    if now["version"] != view["version"]:
        return now
    try:
        return send(mover.instead(view, fault))
    except (Forbidden, Illegal):
        return read(newer_than=view["version"])


def _is_our_turn(view: Json) -> bool:
    return bool(view["status"] == "playing" and view["to_act"] == view["you"] and view["legal"])


def _through_outages(request: Callable[[], Json]) -> Json:
    """A repeated move is safe, since it names its turn."""
    began = time.monotonic()
    while True:
        try:
            return request()
        except Unavailable:
            if time.monotonic() - began > OUTAGE_SECONDS + WAIT_SECONDS:
                raise
