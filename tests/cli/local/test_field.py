"""A tournament of several tables on a laptop."""

import sys
from contextlib import closing, suppress
from dataclasses import replace

import pytest

from tableside.branching import HEAD, branch_number
from tableside.errors import NotFound, Unavailable
from tableside.storage import codec
from tableside_cli.client import Client, table_of
from tableside_cli.local.sqlite_store import SqliteStore
from tableside_cli.local.stores import FILE_NAME
from tests.cli.commands import output_of
from tests.cli.local import dying_server
from tests.cli.local.laptop import laptop_at
from tests.cli.local.players import seat_players, two_go_all_in
from tests.games.poker.field import Field
from tests.simulation.field_audit import FieldAudit
from tests.support.live import Server, wait_until

ENTRANTS = 15
SETTINGS = {"table_size": 3, "buy_in": 1000, "next_hand_delay_seconds": 0}


def audit_of(server):
    """It has checked that each chip and each player is in exactly one place."""
    with closing(SqliteStore(server.data / FILE_NAME)) as store:
        items = {branch_number(item.game_id): item for item in store.games()}
    audit = FieldAudit()
    audit.items = {number: codec.decode(item) for number, item in items.items()}
    audit.saved(items[HEAD])
    assert audit.head.game.chips_issued == ENTRANTS * 5000
    return audit


def between_tables(audit):
    seated = {player for table in audit.tables() for player in table.game.players}
    return set(filter(audit.head.game.is_in, audit.head.game.entrants)) - seated


def everyone_takes_a_turn(client, game):
    """True once they are all shown the end. A 401 is raised."""
    statuses = set()
    with suppress(Unavailable):
        for token in game.tokens.values():
            seen = client.view(game.game_id, token)
            statuses.add(seen["status"])
            if seen["to_act"] == seen["you"]:
                client.act(game.game_id, token, two_go_all_in(seen), seen["turn"], table_of(seen))
        return statuses == {"finished"}
    return False


@pytest.mark.long
def test_a_server_killed_at_each_write_of_a_move_loses_no_chip_player_or_token(tmp_path):
    die_after = tmp_path / dying_server.DIE_AFTER
    die_after.write_text("never")
    with (
        Server(tmp_path, command=(sys.executable, dying_server.__file__)) as server,
        Client(server.url, sleep=lambda seconds: None) as client,
    ):
        game = seat_players(client, ENTRANTS, **SETTINGS)

        def plays_until_it_dies():
            assert not everyone_takes_a_turn(client, game), "Too few were moved."
            return server.process.poll() is not None

        for write in ("stood up", "sent on", "seated"):
            die_after.write_text(write)
            wait_until(plays_until_it_dies, f"a player to be {write}")
            travellers = between_tables(audit_of(server))
            assert travellers or write == "seated"
            die_after.write_text("never")
            server.start()

        wait_until(lambda: everyone_takes_a_turn(client, game), "the end")
        server.kill()
        audit = audit_of(server)
    assert audit.head.game.contest.settlement == "places"
    audit.check_the_end()


def test_the_games_command_lists_and_deletes_a_field_as_one_game(tmp_path):
    with laptop_at(tmp_path) as laptop:
        field, other = Field(laptop, 7, 3), Field(laptop, 4, 2)
        field.play(2)
        field.next_hands()
        assert laptop.store.records(f"{field.id}.2", "hands", 1, 1)

        listed = output_of("games", "--data", tmp_path)
        assert listed.count(field.id) == 1
        assert [field.id, "Friday", "holdem", "playing", "7"] in [
            line.split()[:5] for line in listed.splitlines()
        ]
        with pytest.raises(NotFound):
            output_of("games", f"{field.id}.2", "--delete", "--data", tmp_path)

        table = laptop.store.load(f"{field.id}.3", 0)
        laptop.store.save(replace(table, version=table.version + 1, state=b"damaged"))
        assert f"tableside games {field.id} --delete" in output_of("games", "--data", tmp_path)
        output_of("games", field.id, "--delete", "--data", tmp_path)

        kept = {item.game_id for item in laptop.store.games()}
        assert kept == {other.id, f"{other.id}.1", f"{other.id}.2"}
        assert not laptop.store.records(f"{field.id}.2", "hands", 1, 1)
