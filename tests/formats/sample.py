"""`make format-sample`: games of every kind in a SQLite store, with what their clients were shown.

It writes the files of the present `SCHEMA_VERSION`. Those of a released version never change.
"""

import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

from tableside.storage.migrations import SCHEMA_VERSION
from tableside_cli.local.sqlite_store import SqliteStore
from tests.api.classic.clients import Table as ClassicTable
from tests.api.rummy.helpers import Game as ClassicRummy
from tests.clubs.helpers import Club, paid
from tests.games.poker.evenings import random_action
from tests.simulation.kinds import AnyGame
from tests.support.api import fresh_api

FOLDER = Path(__file__).parent
LEVELS = [{"small_blind": n, "big_blind": 2 * n, "ante": 1, "seconds": 600} for n in (5, 10)]
HOLDEM = {"levels": LEVELS, "starting_stack": 200, "buy_in": 2000, "next_hand_delay_seconds": 0}
NATIVE = [
    ("holdem", HOLDEM | {"rebuy_levels": 2, "add_on_level": 1, "turn_seconds": 60}, 40),
    ("holdem", HOLDEM | {"format": "cash", "straddle": True}, 40),
    ("holdem", HOLDEM | {"real_cards": True}, 15),
    ("holdem", HOLDEM | {"starting_stack": 20}, 200),
    ("rummy", {"jokers": True, "hand_size": 3}, 120),
    ("stones", {}, 12),
]


def play_native(api, kind, settings, actions, rng):
    table = api.table(kind, ("Zoë", "李雷", "Bob"), settings)
    api.socket(f"screen {table.game_id}", {"action": "watch", "game_id": table.game_id})
    for _ in range(actions):
        mover = table.tokens.get(api.view(table.game_id)["to_act"])
        anyone = rng.choice([table.host, *table.tokens.values()])
        token = mover if mover and rng.random() < 0.8 else anyone
        view = api.view(table.game_id, token)
        if kind == "holdem":
            action = random_action(view, rng, without=("end", "pause", "leave", "remove_player"))
        else:
            action = token != table.host and AnyGame().choose(view, rng)
        if action:
            api.act(table.game_id, token, action)
    game, token = f"/api/v1/games/{table.game_id}", table.tokens["p1"]
    routes = ["", "/log", *(["/hands.phhs", "/ledger.csv"] if kind == "holdem" else [])]
    return [(game, table.host), *((game + route, token) for route in routes)]


def play_legacy(api):
    holdem, rummy = ClassicTable(api), ClassicRummy(api, "Ann", "Bob")
    holdem.ok("call", gameId=holdem.game_id, playerId=holdem.secrets[1])
    rummy.deal("2h 3h 4h 9d", "Ks 5d", stock="9c 8c").post("pick_up_stock")
    paths = [
        f"/gamestatus?gameId={holdem.game_id}",
        f"/status?gameId={holdem.game_id}&playerId={holdem.secrets[2]}",
        "/v1/state/g",
        "/v1/subscribe/g",
    ]
    return [(path, None) for path in paths]


def keep_club(api):
    club = Club(api, ("Zoë", "李雷", "Bob"), scoring={"knockout_points": 1})
    lines = (f"{year}-01-03,Zoë,1\n{year}-01-03,Old hand,2\n" for year in range(1900, 2020))
    club.upload("date,name,place\n" + "".join(lines))
    game = club.game(buy_in=1000).play("Bob", "李雷", "Guest")
    game.act("mark_paid", player_id="p2")
    club.act("confirm_payment", **club.get("/balances")["payments"][0])
    club.act("merge_members", member_id=club.ids["Bob"], into=club.ids["Zoë"])
    club.act("set_next", date="2030-01-04")
    club.result({"Zoë": paid(1, 2000), "李雷": 2}, buy_in=1000)
    routes = ["", "/standings", "/balances", "/payments", "/export.csv"]
    return [(f"/api/v1/clubs/{club.id}{route}", club.tokens["Bob"]) for route in routes]


def reply_to(api, path, token):
    response = api.request("GET", path, token=token)
    assert response.status_code == 200, response.text
    is_one_value = "json" in response.headers["content-type"] and "subscribe" not in path
    return response.json() if is_one_value else response.text


def main():
    rng = Random(1)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "games.sqlite3")
        with closing(SqliteStore(file)) as store, fresh_api(store) as api:
            reads = [read for game in NATIVE for read in play_native(api, *game, rng)]
            reads += play_legacy(api) + keep_club(api)
            replies = [[path, token, reply_to(api, path, token)] for path, token in reads]
        with closing(sqlite3.connect(file)) as db:
            [[file_version]] = db.execute("PRAGMA user_version")
            dump = [f"PRAGMA user_version = {file_version};", *db.iterdump()]
    lines = [json.dumps(reply, ensure_ascii=False) for reply in replies]
    for suffix, content in {"sql": dump, "jsonl": lines}.items():
        with (FOLDER / f"v{SCHEMA_VERSION}.{suffix}").open("x", encoding="utf-8") as sample:
            print(*content, sep="\n", file=sample)


if __name__ == "__main__":
    main()
