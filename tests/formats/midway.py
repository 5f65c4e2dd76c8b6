"""`python -m tests.formats.midway`: Hold'em games stored with something undecided, and how each
went on from there.

It writes the files of the present `SCHEMA_VERSION`. Those of a released version never change.
"""

import json
import lzma
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

from tableside.storage.migrations import SCHEMA_VERSION
from tableside_cli.local.sqlite_store import SqliteStore
from tests.captures.record import Recorder
from tests.formats.sample import FOLDER, HOLDEM
from tests.games.poker.evenings import random_action
from tests.support.api import fresh_api

NAMES = ("Zoë", "李雷", "Bob", "Di")
LATER_SEED = 2


def move(api, table, *preferred):
    token = table.tokens[api.view(table.game_id)["to_act"]]
    legal = {entry["type"]: entry for entry in api.view(table.game_id, token)["legal"]}
    entry = next(legal[kind] for kind in preferred if kind in legal)
    return api.act(table.game_id, token, entry | {"to": entry.get("max")})


def pending_rebuy(api):
    table = api.table("holdem", NAMES, HOLDEM | {"rebuy_levels": 2, "add_on_level": 1})
    seen = move(api, table, "fold")
    while not any(seat["status"] == "deciding" for seat in seen["state"]["seats"]):
        seen = move(api, table, "raise", "call")
    return table


def open_deal(api):
    table = api.table("holdem", NAMES, HOLDEM | {"payouts": [60, 40]})
    for _ in range(3):
        move(api, table, "fold")
    api.act(table.game_id, table.tokens["p2"], "show")
    api.act(table.game_id, table.host, {"type": "offer_deal", "method": "icm"})
    api.act(table.game_id, table.tokens["p1"], "accept_deal")
    return table


def waiting_corrections(api, **settings):
    table = api.table("holdem", NAMES, HOLDEM | settings)
    move(api, table, "call")
    for player, chips in (("p1", 30), ("p3", -15)):
        correction = {"type": "correct_stack", "player_id": player, "chips": chips}
        api.act(table.game_id, table.host, correction | {"borne_by": "p2"}, None, f"fix {player}")
    return table


def comings_and_goings(api):
    table = waiting_corrections(api, format="cash", straddle=True)
    late = api.join(table.game_id, "Eve", chips=150, post=True)
    table.tokens[late["player_id"]] = late["token"]
    for player, action in (("p1", "rebuy"), ("p2", "straddle"), ("p4", "leave")):
        api.act(table.game_id, table.tokens[player], action)
    api.act(table.game_id, table.host, {"type": "mark_paid", "player_id": "p2"})
    api.act(table.game_id, table.host, "pause")
    return table


def awaited_award(api):
    table = waiting_corrections(api, real_cards=True)
    while move(api, table, "raise", "call")["to_act"]:
        pass
    return table


def lobby(api):
    table = api.table("holdem", NAMES, HOLDEM, start=False)
    api.act(table.game_id, table.host, {"type": "set_seating", "order": ["p3", "p1", "p4", "p2"]})
    return table


SITUATIONS = [
    pending_rebuy,
    open_deal,
    waiting_corrections,
    comings_and_goings,
    awaited_award,
    lobby,
]


def play_on(api, table, rng):
    tokens = [table.host, *table.tokens.values()]
    for token in tokens:
        api.view(table.game_id, token)
    for number in range(40):
        mover = table.tokens.get(api.view(table.game_id)["to_act"])
        token = mover if mover and rng.random() < 0.6 else rng.choice(tokens)
        seen = api.view(table.game_id, token)
        if action := random_action(seen, rng, without=("end", "pause")):
            api.act(table.game_id, token, action, seen["turn"], f"later {number}")
    for route in ("log", "hands", "hands.phhs", "stacks", "ledger.csv"):
        api.request("GET", f"/api/v1/games/{table.game_id}/{route}", token=tokens[1])


def main():
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "games.sqlite3")
        with closing(SqliteStore(file)) as store:
            with fresh_api(store) as api:
                tables = [situation(api) for situation in SITUATIONS]
            with closing(sqlite3.connect(file)) as db:
                [[file_version]] = db.execute("PRAGMA user_version")
                dump = [f"PRAGMA user_version = {file_version};", *db.iterdump()]
            with fresh_api(store, LATER_SEED) as plain:
                api = Recorder(plain.referee)
                # A request that was answered before the upgrade must not be applied again.
                repeat = {"type": "correct_stack", "player_id": "p1", "chips": 30, "borne_by": "p2"}
                api.act(tables[2].game_id, tables[2].host, repeat, None, "fix p1")
                for table in tables:
                    play_on(api, table, Random(3))
    stem = f"v{SCHEMA_VERSION}-midway"
    with (FOLDER / f"{stem}.sql").open("x", encoding="utf-8") as sample:
        print(*dump, sep="\n", file=sample)
    with lzma.open(FOLDER / f"{stem}.json.xz", "xt", encoding="utf-8") as packed:
        json.dump(api.calls, packed)


if __name__ == "__main__":
    main()
