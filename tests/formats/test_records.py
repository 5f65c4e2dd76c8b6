"""What a record holds, and what becomes of history when rules change or a record is lost."""

import json
import zlib
from dataclasses import replace

import pytest

from tableside.games.poker.hand import betting, showdown
from tableside.storage import codec
from tableside.storage.migrations.from_1 import holdem
from tableside.storage.migrations.from_1.hand_record import upgrade_hand_record
from tests.games.poker.helpers import random_evening, started


def four_hands(api):
    table = api.table(names=("Ann", "Bob"), settings={"next_hand_delay_seconds": 0})
    for _ in range(4):
        api.act(table.game_id, table.tokens[api.view(table.game_id)["to_act"]], "fold")
    return table


def test_a_hand_is_recorded_with_its_times_and_chairs():
    night = started()
    dealt_ms = night.now_ms
    night.wait(5)
    night.fold_round()

    [record] = night.records("hands")
    assert (record["dealt_ms"], record["ended_ms"]) == (dealt_ms, dealt_ms + 5000)
    assert (record["chairs"], record["button_chair"]) == ([0, 3, 6], 6)


def test_a_record_names_its_format_and_what_wrote_it(api):
    table = four_hands(api)
    [stored] = api.store.records(table.game_id, "hands", 1, 1)

    envelope = json.loads(zlib.decompress(stored.body))
    assert envelope["format"] == 2
    assert envelope["written_by"].endswith("holdem/tournament")


def test_a_change_of_rules_does_not_alter_history(monkeypatch):
    night = started()
    night.play("C 300; A call; B fold")
    night.call_down()
    before = night.history.replay_page("p1", 1, None), night.history.phh_page("p1", 1, None)

    monkeypatch.delattr(betting, "check_move")
    monkeypatch.delattr(showdown, "_winners")

    assert (
        night.history.replay_page("p1", 1, None),
        night.history.phh_page("p1", 1, None),
    ) == before


@pytest.mark.parametrize(
    "damage",
    [b"not zlib", *map(zlib.compress, [b"[]", b"{}", b'{"format": 2, "body": {"number": 2}}'])],
)
def test_a_record_that_cannot_be_read_costs_only_itself(api, damage):
    table = four_hands(api)
    [stored] = api.store.records(table.game_id, "hands", 2, 2)
    api.store.put_record(table.game_id, replace(stored, body=damage), 0)

    def get(route):
        return api.request("GET", f"/api/v1/games/{table.game_id}/{route}")

    page = get("hands").json()
    assert ([hand["hand_number"] for hand in page["hands"]], page["next_from"]) == ([1, 3, 4], None)
    assert get("stacks").json()["hands"] == [1, 3, 4]
    assert get("hands.phhs").text.count("variant") == 3


@pytest.mark.parametrize("seed", range(12))
def test_the_pots_of_a_format_1_record_are_worked_out_as_they_were_paid(seed):
    *_, (night, _, _) = random_evening(seed, starting_stack=300, without=("end", "bomb_pot"))
    for record in night.records("hands"):
        record["hand"]["stakes"].pop("unposted", None)
        hand = dict(record["hand"])
        old = {"winners": [pot["winners"] for pot in hand.pop("pots")], **hand}
        del old["posts"], old["uncalled"]
        assert upgrade_hand_record(record | {"hand": old})["hand"] == record["hand"]


def test_stored_settings_are_not_held_to_todays_limits(api):
    table = api.table(start=False)
    room = api.stored(table.game_id)
    room.game.settings = replace(room.game.settings, starting_stack=10**10, turn_seconds=0.5)
    api.store.games[table.game_id] = codec.encode(room)

    assert api.act(table.game_id, table.host, "start")["settings"]["starting_stack"] == 10**10


def test_a_slow_writer_of_a_withdrawn_hand_does_not_overwrite_the_right_one(api):
    table = api.table(names=("Ann", "Bob"), settings={"real_cards": True})
    for move in ({"type": "raise", "to": 5000}, "call"):
        api.act(table.game_id, table.tokens[api.view(table.game_id)["to_act"]], move)
    api.act(table.game_id, table.host, {"type": "award", "winners": [["p1"]]})
    room = api.stored(table.game_id)
    wrong = next(record for record in room.unwritten if record.stream == "hands")

    for action in ("undo_award", {"type": "award", "winners": [["p2"]]}):
        api.act(table.game_id, table.host, action)
    api.socket("screen", {"action": "watch", "game_id": table.game_id})
    api.store.put_record(table.game_id, codec.encode_record(wrong, room.game), 0)

    [hand] = api.request("GET", f"/api/v1/games/{table.game_id}/hands").json()["hands"]
    assert hand["net"] == {"p1": -5000, "p2": 5000}


def test_a_deal_by_chips_that_was_made_in_format_1_is_not_capped_afterwards():
    old = {"settlement": "chips", "offer": None, "cut_short": False, "blind_clock": {}}
    settings = dict.fromkeys(("starting_stack", "buy_in", "add_on_price", "add_on_chips"))
    upgraded = holdem._tournament(old | {"seats": [], "accounts": {}, "settings": settings})
    night = started(27_000, 2000, 1000, buy_in=2000, payouts=[50, 30, 20])
    night.host("end")
    night.game.contest.settlement = "chips"
    night.game.contest.chips_uncapped = upgraded["contest"]["chips_uncapped"]

    assert night.by_row("paid_out") == {"A": 3360, "B": 1360, "C": 1280}
