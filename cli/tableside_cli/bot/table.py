"""Playing at a live table, as an ordinary client of the API."""

import time
from collections.abc import Callable, Iterable

from tableside.errors import Forbidden, Illegal, Invalid, TooLarge, Unavailable
from tableside.room.names import MAX_PLAYER_NAME, name_key
from tableside.step import Json
from tableside.words import Message
from tableside_cli.bot.mover import Mover
from tableside_cli.client import Client
from tableside_cli.strategies.faults import illegal

WAIT_SECONDS = 30
OUTAGE_SECONDS = 300
"""The token lives only in this process, so giving up loses the seat."""

_WHY_UNSEATED = {
    "refused": Message("The host turned down this bot's request to join."),
    "removed": Message("The host removed this bot from the game."),
}


def free_name(wanted: str, view: Json, refused: Iterable[str] = ()) -> str:
    """
    >>> free_name("call", {"players": [{"name": "Call"}]})
    'call 2'
    """
    taken = {name_key(player["name"]) for player in view["players"]}
    taken |= {name_key(name) for name in refused}
    stem = wanted[: MAX_PLAYER_NAME - 3]
    names = [stem, *(f"{stem} {number}" for number in range(2, len(taken) + 2))]
    return next(name for name in names if name_key(name) not in taken)


def play_at_table(client: Client, game_id: str, token: str, mover: Mover) -> int | None:
    """Play until the game ends, and say in which place."""
    view = _through_outages(lambda: client.view(game_id, token))
    while view["status"] != "finished":
        if why := _WHY_UNSEATED.get(view["standing"]):
            raise Forbidden.of("not_in_game", why)
        view = _next_view(client, token, view, mover)
    places = {player["player_id"]: player["place"] for player in view["players"]}
    return places.get(view["you"])


def _next_view(client: Client, token: str, view: Json, mover: Mover) -> Json:
    game_id = view["game_id"]

    def send(move: Json) -> Json:
        return _through_outages(lambda: client.act(game_id, token, move, view["turn"]))

    def read(newer_than: int) -> Json:
        return _through_outages(
            lambda: client.wait_for_change(game_id, token, newer_than, WAIT_SECONDS)
        )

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
