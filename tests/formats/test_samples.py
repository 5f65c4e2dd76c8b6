"""What any release stored opens whole, and what a later one stored is left alone."""

import json
import lzma
import sqlite3
import zlib
from contextlib import closing
from dataclasses import replace

import msgspec
import pytest

from tableside.clubs import storage as clubs
from tableside.errors import Unavailable
from tableside.registry import LEGACY, NATIVE
from tableside.storage import codec
from tableside.storage.migrations import SCHEMA_VERSION
from tableside.storage.packing import unpack
from tableside_cli.local.sqlite_store import FILE_VERSION, SqliteStore
from tests.captures.record import assert_same_replies
from tests.formats.midway import LATER_SEED
from tests.formats.sample import FOLDER, reply_to
from tests.support.api import fresh_api
from tests.support.comparing import only_fields_of

VERSIONS = range(1, SCHEMA_VERSION + 1)


def open_sample(version, folder):
    with closing(sqlite3.connect(folder / "sample")) as db:
        db.executescript((FOLDER / f"v{version}.sql").read_text(encoding="utf-8"))
    return closing(SqliteStore(folder / "sample"))


def replies(version):
    lines = (FOLDER / f"v{version}.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


@pytest.mark.parametrize("version", VERSIONS)
def test_every_client_is_shown_what_it_was_and_can_play_on(version, tmp_path):
    with open_sample(version, tmp_path) as store, fresh_api(store, seed=1) as api:
        for path, token, old in replies(version):
            assert only_fields_of(old, reply_to(api, path, token)) == old, path
        for _, token, old in replies(version):
            if isinstance(old, dict) and old.get("you") and old.get("legal"):
                game_id = old["game_id"]
                api.act(game_id, token, api.view(game_id, token)["legal"][0], None, "later")


@pytest.mark.parametrize("version", VERSIONS)
def test_a_rebuy_a_deal_and_corrections_that_were_waiting_go_on_as_they_did(version, tmp_path):
    calls = json.loads(lzma.decompress((FOLDER / f"v{version}-midway.json.xz").read_bytes()))

    with open_sample(f"{version}-midway", tmp_path) as store, fresh_api(store, LATER_SEED) as api:
        assert_same_replies(api.referee, calls)


def test_the_stored_fields_change_only_with_the_schema_version(tmp_path):
    with open_sample(SCHEMA_VERSION, tmp_path) as store:
        games, [club] = store.games(), store.clubs()

    assert msgspec.json.encode(clubs.decode(club)) == zlib.decompress(club.state)
    assert {codec.decode(game).game.kind for game in games} == {*NATIVE, *LEGACY, "clock"}
    for game in games:
        assert unpack(codec.encode(codec.decode(game)).state) == unpack(game.state)


def test_a_game_from_a_newer_version_is_refused_and_not_overwritten(api):
    table = api.table(start=False)
    stored = api.store.games[table.game_id]
    api.store.games[table.game_id] = newer = replace(stored, schema_version=SCHEMA_VERSION + 1)

    response = api.try_act(table.game_id, table.host, "start", turn=0)

    assert (response.status_code, response.json()["code"]) == (503, "newer_version")
    assert api.store.games[table.game_id] is newer


def test_a_file_from_a_newer_version_is_refused_and_not_changed(tmp_path):
    file = tmp_path / "newer"
    with closing(sqlite3.connect(file)) as db:
        db.execute(f"PRAGMA user_version = {FILE_VERSION + 1}")
    before = file.read_bytes()

    with pytest.raises(Unavailable, match="newer"):
        SqliteStore(file)
    assert file.read_bytes() == before
