"""What the statistics, a review and a page of hands.txt cost, through the real handlers.

A nine-handed cash game of random moves gives 100 hands, which are stored again and again: at one
table, and at the 112 tables of a field of 1,000. The store is in memory. The baseline only unpacks
as many records as the route reads, and parses them as plain JSON. Times are CPU time, the best of
three in turn.
"""

import json
import logging
import zlib
from functools import partial
from random import Random
from typing import Any

from benchmarks.measure import best_seconds, print_table
from tableside.branching import branch_id
from tableside.games.poker.history import review, statistics
from tableside.games.poker.history.pokerstars import export
from tableside.games.poker.table.records import HANDS, recorded_result
from tableside.room.model import Record
from tableside.step import Json
from tableside.storage import codec
from tests.games.poker.evenings import random_action
from tests.games.poker.helpers import Night
from tests.games.poker.large_field import full_lobby
from tests.support.api import fresh_api
from tests.support.fakes import MemoryStore

SEATS, SAMPLE_HANDS = 9, 100


class IndexedStore(MemoryStore):
    """The tests' store searches all its records at each read, which a real one does not."""

    def records(self, game_id: str, stream: str, first: int, last: int) -> list[Any]:
        self.calls["records"] += 1
        return [self.saved_records[game_id, stream, number] for number in range(first, last + 1)]


def sample_hands() -> list[Json]:
    night, rng = Night(SEATS, format="cash"), Random(1)
    night.host("start")
    while len(night.records(HANDS)) < SAMPLE_HANDS:
        if night.to_act:
            seen = night.raw_view(night.to_act) | {"also_legal": []}
            night.send(night.to_act, random_action(seen, rng))
        else:
            for occupant in night.table.occupants:
                occupant.stack = rng.randrange(2000, 8000)
            night.next_hand()
    hands: list[Json] = night.records(HANDS)
    return hands


def fill(api: Any, item_id: str, hands: list[Json], count: int) -> None:
    room = api.stored(item_id)
    players = [occupant.player for occupant in room.game.table.occupants]
    for number in range(1, count + 1):
        body = hands[number % len(hands)] | {"number": number, "players": (players * 2)[:SEATS]}
        api.store.put_record(
            item_id, codec.encode_record(Record(HANDS, number, body), room.game), 0
        )
    room.record_counts[HANDS], room.game.table.last_hand = count, recorded_result(body)
    api.store.games[item_id] = codec.encode(room)


def unpack(hands: list[bytes], count: int) -> None:
    for number in range(count):
        json.loads(zlib.decompress(hands[number % len(hands)]))


def rows(entrants: int, count: int, hands: list[Json], reads: dict[str, int]) -> list[list[object]]:
    packed, found = [zlib.compress(json.dumps(hand).encode()) for hand in hands], []
    with fresh_api(IndexedStore()) as api:
        names = [f"Guest {number}" for number in range(entrants)]
        game = full_lobby(api, names, table_size=SEATS if entrants > SEATS else None)
        api.act(game.game_id, game.host, "start")
        tables = getattr(api.stored(game.game_id).game, "tables", ())
        items = [branch_id(game.game_id, number) for number in tables] or [game.game_id]
        for item_id in items:
            fill(api, item_id, hands, count // len(items))

        def get(route: str) -> None:
            path = f"/api/v1/games/{game.game_id}/{route}"
            assert api.request("GET", path, token=game.tokens["p1"]).status_code == 200

        for route, read in reads.items():
            api.store.calls.clear()
            get(route)
            calls = api.store.calls.total()
            rivals = {"ours": partial(get, route), "baseline": partial(unpack, packed, read)}
            best = best_seconds(rivals, rounds=3)
            times = f"{1000 * best['ours']:,.0f} ms", f"{best['ours'] / best['baseline']:.1f}×"
            found.append([f"`{route}`", f"{entrants:,}", f"{count:,}", calls, *times])
    return found


def main() -> None:
    logging.disable()
    hands, most = sample_hands(), statistics.MAX_HANDS
    limits = {"stats": most, "review": review.MAX_HANDS, "hands.txt": export.PAGE_HANDS}
    print_table(
        "Looking back",
        ["Route", "Players", "Hands played", "Store calls", "CPU", "Against the baseline"],
        [
            *rows(SEATS, 200, hands, dict.fromkeys(limits, 200)),
            *rows(SEATS, 25_000, hands, limits),
            *rows(1000, 22_400, hands, {"stats": most}),
        ],
    )


if __name__ == "__main__":
    main()
