"""A club lasts, fits DynamoDB and Lambda, and is changed whole or not at all."""

import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from itertools import count
from random import Random

import httpx
import pytest

from tableside.clubs import storage
from tableside.clubs.model import Member
from tableside.courier import Courier
from tableside.ports import PortFailure, club_item_id
from tableside.room.secrets import fingerprint
from tableside_cli.local.data_folder import DataFolder
from tests.cli.commands import output_of
from tests.clubs.helpers import Club, ok, refused
from tests.support.api import fresh_api
from tests.support.paths import ROOT


def season_csv(names, nights):
    days = (date(2000, 1, 1) + timedelta(days=night) for night in range(nights))
    rows = (f"{day},{name},{place}\n" for day in days for place, name in enumerate(names, 1))
    return "date,name,place\n" + "".join(rows)


def test_a_club_and_its_results_outlive_their_games_on_dynamodb(moto_api):
    club = Club(moto_api)
    game = club.game(buy_in=1000).play("Ann", "Bob")
    ok(club.upload(season_csv(["Cy", "Di"], 200)), 201)
    club.result({"Ann": 1})
    moto_api.advance(10 * 365 * 86_400)

    items = moto_api.store._client.scan(TableName="games")["Items"]
    own = [item for item in items if club.id in item["pk"]["S"]]
    assert {item["sk"]["S"][:14] for item in own} == {"game", "record#journal", "record#parcels"}
    assert not any("expires_at" in item for item in own)
    assert moto_api.request("GET", f"/api/v1/games/{game.id}").status_code == 404
    assert club.points() == {"Cy": 400, "Di": 200, "Ann": 3, "Bob": 1}


@pytest.mark.parametrize("is_written", [False, True])
def test_an_import_is_all_or_nothing_wherever_the_server_dies(monkeypatch, is_written):
    monkeypatch.setattr(storage, "PARCEL_BYTES", 12_000)
    content, whole = season_csv(["Eve", "Flo"], 150), {"Eve": 300, "Flo": 150, "Ann": 1}
    for dies_at in count(1):
        with fresh_api() as api, monkeypatch.context() as patch:
            club, writes = Club(api, ["Ann"]), count(1)
            club.result({"Ann": 1})

            def dying(write, dies_at=dies_at, writes=writes):
                def attempt(*arguments):
                    dies = next(writes) == dies_at
                    if is_written or not dies:
                        write(*arguments)
                    if dies:
                        raise PortFailure

                return attempt

            for name in ("save", "put_record"):
                patch.setattr(api.store, name, dying(getattr(api.store, name)))
            if club.upload(content).is_success:
                break
            assert (club.points(), len(club.get()["members"])) in [({"Ann": 1}, 1), (whole, 3)]
            club.result({"Guest": 1})
            ok(club.upload(content), 201)
            assert club.points() == whole
    assert dies_at > 4, "The import took too few writes to show anything."


def test_the_largest_club_fits_an_item_and_its_file_a_request(api):
    rng = Random(1)
    names = ["".join(chr(rng.randrange(0x20000, 0x2A6D0)) for _ in range(40)) for _ in range(1500)]
    club = Club(api, ())
    ok(club.upload(season_csv(names[:1000], 5)), 201)
    assert refused(club.request("POST", "/members", json={"name": "One more"})) == (
        409,
        "club_full",
    )
    stored = storage.decode(club.item())
    stored.members += [
        Member(id=stored.new_id("m"), name=name, merged_into="m1") for name in names[1000:]
    ]
    for member in stored.members:
        member.token_hashes = [fingerprint(str(rng.random())) for _ in range(3)]
        member.former_names = [rng.randbytes(6).hex() for _ in range(2)]
    storage.save(api.store, stored, [], api.clock.now_ms)
    club.act("set_next", date="2030-01-01")
    rows = [{"member_id": f"m{n}", "place": n, "paid_out": 2 * (n - 1)} for n in range(1, 1001)]
    ok(
        club.request("POST", "/results", json={"date": "2026-01-01", "buy_in": 999, "rows": rows}),
        201,
    )

    api.store.calls.clear()
    assert len(club.points()) == 1000
    assert api.store.calls == {"load": 1, "records": 2}
    assert len(club.nets()) == 1000
    assert len(club.item().state) + storage.MAX_WAITING_BYTES < 360_000
    assert max(len(record.body) for record in api.store.saved_records.values()) < 300_000
    file = club.request("GET", "/file").content
    with fresh_api() as other:
        ok(other.request("POST", "/api/v1/club-files", body=file), 201)


def test_a_full_club_takes_no_more_but_a_game_that_has_begun(club, monkeypatch):
    game = club.game()
    monkeypatch.setattr(storage, "MAX_JOURNAL_BYTES", 10)
    assert refused(club.try_result({"Ann": 1})) == (409, "club_full")
    game.play("Ann", "Bob")
    assert club.points() == {"Ann": 2, "Bob": 1}


def test_a_damaged_record_costs_only_itself_and_is_counted(api, club):
    for winner in ("Ann", "Bob", "Cy"):
        club.result({winner: 1})
    key = club_item_id(club.id), storage.JOURNAL, 2
    api.store.saved_records[key] = replace(api.store.saved_records[key], body=b"?")
    assert (club.points(), club.get("/balances")["unreadable"]) == ({"Ann": 1, "Cy": 1}, 1)

    for change, code in [
        ({"state": b"?"}, "damaged_club"),
        ({"schema_version": 99}, "newer_version"),
    ]:
        api.store.games[key[0]] = replace(club.item(), **change)
        assert refused(club.request("GET")) == (503, code)


def test_a_game_with_no_club_loads_nothing_of_clubs():
    play = """
import sys
from tests.support.api import fresh_api
with fresh_api() as api:
    table = api.table()
    api.act(table.game_id, table.tokens[api.view(table.game_id)["to_act"]], "fold")
    api.act(table.game_id, table.host, "end")
ours = (name for name in sys.modules if name.startswith("tableside"))
print([name for name in ours if any(part in name for part in ("club", "report", "affiliation"))])
"""
    done = subprocess.run([sys.executable, "-c", play], capture_output=True, text=True, cwd=ROOT)
    assert done.stdout.splitlines()[-1] == "[]"


def test_a_laptop_lists_backs_up_recovers_and_deletes_a_club(tmp_path, monkeypatch):
    folder = DataFolder(tmp_path / "data")
    folder.create()

    def run(*words):
        return output_of(*words, "--data", folder.path)

    with closing(folder.open()) as store, fresh_api(store) as api:
        club = Club(api)
        game = club.game()
        with monkeypatch.context() as patch:
            patch.setattr(Courier, "carry", lambda *arguments: {})
            game.play("Ann", "Bob")
        assert club.points() == {}
        assert [line.split() for line in run("games").splitlines() if club.id in line] == [
            [club.id, "Fridays", "4"]
        ]
        assert "1 game and 1 club" in run("backup", tmp_path / "saved")

        run("games", game.id, "--delete")
        assert club.points() == {"Ann": 2, "Bob": 1}
        link = run("games", club.id.lower(), "--server", "http://127.0.0.1:9").splitlines()[0]
        ticket = link.removeprefix(f"http://127.0.0.1:9/club/{club.id}#ticket=")
        ok(club.request("POST", "/tokens", None, json={"ticket": ticket}), 201)
        run("games", club.id, "--delete")
        assert refused(club.request("GET")) == (404, "no_such_club")


def test_a_real_server_takes_a_megabyte(server):
    content = season_csv([f"Player number {n} of the Friday game" for n in range(100)], 210)
    new = httpx.post(f"{server.url}/api/v1/clubs", json={"name": "Ours"}).json()
    base, token = f"{server.url}/api/v1/clubs/{new['club_id']}", new["admin_token"]
    with httpx.Client(
        base_url=base, headers={"Authorization": f"Bearer {token}"}, timeout=120
    ) as http:
        assert 1_000_000 < len(content) < 2**20
        assert http.post("/imports", content=content.ljust(2**20 + 1)).status_code == 413
        assert http.post("/imports", content=content).json() == {"results": 210, "members": 100}
        assert http.get("/standings").json()["rows"][0]["points"] == 21_000
