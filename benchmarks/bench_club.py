"""What a club's standings cost, through the real handler and SQLite.

Every one of 100 members plays every night, for money, in a random order. Each night is typed in,
so each is a record of its own, which is the dearest way to hold them; an import adds a call. The
season uses the `neau` formula, knockouts and `best_of`. The baseline only reads the same records
and parses them as plain JSON. Times are CPU time, the best of seven in turn. The reply is
gzipped.
"""

import json
import logging
import tempfile
import zlib
from collections import Counter
from contextlib import closing
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.measure import best_seconds, print_table
from tableside.clubs.storage import JOURNAL
from tableside.ports import club_item_id
from tableside_cli.local.sqlite_store import SqliteStore
from tests.clubs.helpers import Club, ok
from tests.support.api import fresh_api

MEMBERS, NIGHTS = 100, 50
SCORING = {"formula": "neau", "best_of": 20, "knockout_points": 1}
NAMES = [f"Member {number}" for number in range(MEMBERS)]


class CountedStore:
    def __init__(self, inner: SqliteStore) -> None:
        self.inner, self.calls = inner, Counter[str]()

    def __getattr__(self, name: str) -> Any:
        self.calls[name] += 1
        return getattr(self.inner, name)


def day(night: int) -> str:
    return (date(2000, 1, 1) + timedelta(days=night)).isoformat()


def typed_club(api: Any, nights: int) -> Club:
    club, rng = Club(api, NAMES, scoring=SCORING), Random(1)
    for night in range(nights):
        rows = {
            name: {"place": place, "knockouts": rng.randrange(3), "paid_out": 0}
            for place, name in enumerate(rng.sample(NAMES, MEMBERS), 1)
        }
        next(iter(rows.values()))["paid_out"] = 2000 * MEMBERS
        club.result(rows, day(night), buy_in=2000)
    return club


def spreadsheet(nights: int) -> str:
    rng = Random(1)
    rows = (
        f"{day(night)},{name},{place}\n"
        for night in range(nights)
        for place, name in enumerate(rng.sample(NAMES, MEMBERS), 1)
    )
    return "date,name,place\n" + "".join(rows)


def read_standings(club: Club) -> None:
    response = club.request("GET", "/standings", headers={"accept-encoding": "gzip"})
    assert len(ok(response)["rows"]) == MEMBERS


def parse_records(store: SqliteStore, club: Club) -> None:
    for record in store.records(club_item_id(club.id), JOURNAL, 1, 10**6):
        json.loads(zlib.decompress(record.body))


def main() -> None:
    logging.disable(logging.INFO)
    with tempfile.TemporaryDirectory() as folder, closing(SqliteStore(Path(folder, "db"))) as store:
        counted = CountedStore(store)
        with fresh_api(counted) as api:
            clubs = {f"{n} nights": typed_club(api, n) for n in (NIGHTS, 10 * NIGHTS)}
            mixed = clubs[f"{NIGHTS} nights, all but two imported"] = typed_club(api, 2)
            ok(mixed.upload(spreadsheet(NIGHTS - 2)), 201)
            calls = {}
            for name, club in clubs.items():
                counted.calls.clear()
                read_standings(club)
                calls[name] = counted.calls.total()
            rivals = {name: partial(read_standings, club) for name, club in clubs.items()}
            first = next(iter(clubs))
            best = best_seconds(rivals | {"parse": partial(parse_records, store, clubs[first])}, 7)
            content = spreadsheet(440)
            importing = best_seconds({"import": lambda: ok(Club(api, ()).upload(content), 201)}, 2)
    print_table(
        f"Standings of {MEMBERS} members (targets: 3 calls; 50 ms; ten times the nights, 10×)",
        ["Season", "Store calls", "CPU, ms", f"Over {first}", "Over parsing its records"],
        [
            (
                name,
                calls[name],
                f"{1000 * best[name]:.1f}",
                f"{best[name] / best[first]:.1f}×",
                f"{best[name] / best['parse']:.1f}×" if name == first else "",
            )
            for name in clubs
        ],
    )
    print(f"\nImporting {len(content):,} bytes of CSV: {importing['import']:.2f} s of CPU.")


if __name__ == "__main__":
    main()
