"""A random mistake in a random evening, put right with what `legal` offers, leaves no trace.

Each mistake is a function of the evening with it, the same evening without it, and a source of
randomness. It returns False, having changed nothing, if it cannot be made at this moment.
"""

import os
from random import Random

import pytest

from tests.games.poker.evenings import random_action
from tests.games.poker.helpers import HOST, level, random_evening

pytestmark = pytest.mark.usefixtures("rough_chances")

CASES = 12 * int(os.environ.get("EVENINGS", "1"))
OF_THE_HOST = ("end", "pause", "require_approval", "set_settings", "merge_rows", "offer_deal")
OF_PLAY = {"fold", "check", "call", "raise", "award", "rebuy", "add_on", "sit_in", "resume"}


def offered(night, who):
    seen = night.raw_view(who)
    return {entry["type"]: entry for entry in seen["legal"] + seen["also_legal"]}


def someone_who_can(night, kind, rng):
    able = [name for name in night.ids if night.room.holder(name) and kind in offered(night, name)]
    return rng.choice(able) if able else None


def play(night, rng, kinds=OF_PLAY):
    who = rng.choice(
        [night.to_act or HOST] * 3 + [name for name in night.ids if night.room.holder(name)]
    )
    seen = night.raw_view(who)
    seen = seen | {
        "legal": [entry for entry in seen["legal"] if entry["type"] in kinds],
        "also_legal": [],
    }
    if action := random_action(seen, rng):
        night.send(who, action)


def strike_the_latest(night):
    entry = offered(night, HOST)["strike_purchase"]
    assert entry["purchase"] == entry["purchases"][-1]["purchase"]
    night.send(HOST, entry)


def wrong_award(night, twin, rng):
    entry = offered(night, HOST).get("award")
    if not entry:
        return False
    wrong, right = ([[rng.choice(pot["eligible"])] for pot in entry["pots"]] for _ in range(2))
    if wrong == right:
        return False
    was_deciding = any(status == "deciding" for status in night.by_seat("status").values())
    may_rebuy = night.state["format"] == "tournament" and not was_deciding
    night.send(HOST, entry | {"winners": wrong})
    for _ in range(rng.randrange(12)):
        play(night, rng, {"fold", "check", "call", "raise", *["rebuy"] * may_rebuy})
    night.send(HOST, offered(night, HOST)["undo_award"])
    for each in (night, twin):
        each.send(HOST, entry | {"winners": right})
    return True


def wrong_move(night, twin, rng):
    if not night.to_act or len(night.table.hand.able) < 3:
        return False
    trial, who = night.copy(), night.to_act
    move = random_action(night.raw_view(who) | {"also_legal": []}, rng)
    trial.send(who, move)
    if trial.table.hand_number != night.table.hand_number or "undo" not in offered(trial, HOST):
        return False
    night.send(who, move)
    night.host("undo")
    return True


def double_entry(night, twin, rng):
    if not night.table.hand or not night.state["entry"]:
        return False
    night.join("Z")
    if night.state["format"] == "cash":
        strike_the_latest(night)
        night.host("remove_player", player_id="Z")
    elif rng.random() < 0.5:
        strike_the_latest(night)
    else:
        night.host("remove_player", player_id="Z", refund=True)
    del night.ids["Z"]
    return True


def wrong_top_up(night, twin, rng):
    who = someone_who_can(night, "rebuy", rng)
    if not (who in night.stacks and night.table.hand and night.state["format"] == "cash"):
        return False
    entry = offered(night, who)["rebuy"]
    night.send(who, entry | {"chips": rng.randint(entry["min"], entry["max"])})
    strike_the_latest(night)
    return True


def wrong_rebuy(night, twin, rng):
    who = someone_who_can(night, "rebuy", rng)
    if not who or night.state["format"] == "cash" or night.table.hand is None:
        return False
    night.act(who, "rebuy")
    strike_the_latest(night)
    twin.act(who, "leave")
    return True


def wrong_add_on(night, twin, rng):
    if who := someone_who_can(night, "add_on", rng):
        night.act(who, "add_on")
        strike_the_latest(night)
    return bool(who)


def wrong_correction(night, twin, rng):
    entry = offered(night, HOST).get("correct_stack")
    if not entry or not night.table.hand or night.table.dealt[0] not in entry["players"]:
        return False
    player = night.table.dealt[0]
    night.send(HOST, entry | {"player_id": player, "chips": rng.randint(1, 99), "borne_by": player})
    night.send(HOST, offered(night, HOST)["withdraw_correction"])
    return True


def wrong_departure(night, twin, rng):
    choices = offered(night, HOST).get("remove_player", {}).get("choices", [])
    waiting = [
        each for each in night.table.dealt if each in choices and each != night.game.to_act()
    ]
    staying = [each for each in waiting if not night.table.occupant(each).leaving]
    if not staying:
        return False
    player = rng.choice(staying)
    if night.table.corrections:
        return False
    if rng.random() < 0.5:
        night.act(night.name(player), "leave")
    else:
        night.send(HOST, {"type": "remove_player", "player_id": player})
    assert player in offered(night, HOST)["reinstate"]["choices"]
    night.send(HOST, {"type": "reinstate", "player_id": player})
    return True


def wrong_merge(night, twin, rng):
    if entry := offered(night, HOST).get("merge_rows"):
        night.send(HOST, entry)
        night.send(HOST, entry | {"into": None})
    return bool(entry)


def wrong_stakes(night, twin, rng):
    if not (night.table.hand and "set_settings" in offered(night, HOST)):
        return False
    before = night.view()["settings"]["levels"]
    night.host("set_settings", settings={"levels": [level(rng.randint(1, 500))]})
    night.host("set_settings", settings={"levels": before})
    return True


NEEDS = {
    wrong_award: {"real_cards": True},
    wrong_top_up: {"format": "cash"},
    wrong_rebuy: {"format": "tournament", "rebuy_levels": 8, "rebuy_seconds": 30},
    wrong_add_on: {"format": "tournament", "add_on_level": 1},
    wrong_stakes: {"format": "cash"},
}
"""The settings without which a mistake can seldom or never be made."""


def outcome(night):
    state = night.state
    rows = [row for row in state["ledger"]["rows"] if row["name"] != "Z" or row["paid_in"]]
    return (
        night.stacks,
        rows,
        state["payouts"],
        {name: place for name, place in night.places.items() if name != "Z" and state["payouts"]},
    )


@pytest.mark.parametrize(
    "mistake",
    [
        wrong_award,
        wrong_move,
        double_entry,
        wrong_top_up,
        wrong_rebuy,
        wrong_add_on,
        wrong_correction,
        wrong_departure,
        wrong_merge,
        wrong_stakes,
    ],
)
def test_the_evening_ends_as_it_would_have_without_the_mistake(mistake):
    fixed = {"buy_in": 2000, "next_hand_delay_seconds": 0}
    fixed |= NEEDS.get(mistake, {})
    made = 0
    for seed in range(40 * CASES):
        rng = Random(seed)
        for evening, _, _ in random_evening(seed, steps=80, without=OF_THE_HOST, **fixed):
            if evening.room.status != "playing" or rng.random() < 0.5:
                continue
            night, twin = evening.copy(), evening.copy()
            if mistake(night, twin, rng):
                assert outcome(night) == outcome(twin), f"seed {seed}"
                for each in (night, twin):
                    each.rng.seed(seed)
                    later = Random(seed)
                    for _ in range(25):
                        play(each, later)
                assert outcome(night) == outcome(twin), f"seed {seed}, played on"
                made += 1
                break
        if made == CASES:
            return
    pytest.fail(f"Only {made} evenings gave the chance to make this mistake.")
