"""Recorded hands, real and generated."""

from decimal import Decimal

import pytest

from tableside.games.poker.history.phh.files import read_hands
from tableside.games.poker.history.phh.replay import replay_hand
from tests.games.poker.history.phh.helpers import replay_text
from tests.support.paths import handbook

CODES = {
    "action by a player who has folded or is all in": {"already_folded", "already_all_in"},
    "action out of turn": {"not_your_turn"},
    "bet below the minimum": {"bet_too_small"},
    "bet or raise above the stack": {"above_stack"},
    "board dealt before the betting round ended": {"betting_not_over"},
    "duplicate card": {"duplicate_card"},
    "raise below the minimum": {"raise_too_small"},
    "re-raise below the minimum": {"raise_too_small"},
    "raise below twice the big blind when the big blind is short": {"raise_too_small"},
    "raise when a short all-in has not reopened the betting": {"not_reopened"},
    "raise when every opponent is all in": {"nobody_to_raise"},
    "bet or raise over the pot limit": {"above_pot"},
    "bring-in by the wrong player": {"not_your_turn"},
    "card outside the short pack": {"not_in_pack"},
    "discard of a card not held": {"card_not_held"},
    "raise past the cap": {"capped"},
    "street opened by the wrong player": {"not_your_turn"},
    "wrong size for a fixed limit": {"above_limit", "bet_too_small", "raise_too_small"},
}


def recorded_hands(name):
    return read_hands(handbook(f"hands/{name}.phhs").read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("name", "count", "with_half_chips"),
    [
        ("pluribus", 1500, 4),
        ("wsop-2023-43", 11, 0),
        ("generated", 1000, 0),
        ("tournament-rules", 100, 0),
        ("wsop-mixed", 38, 0),
        ("variants", 600, 0),
    ],
)
def test_every_legal_hand_gives_its_recorded_result(name, count, with_half_chips):
    replays = {hand: replay_hand(fields) for hand, fields in recorded_hands(name).items()}
    assert len(replays) == count
    assert [hand for hand, replay in replays.items() if replay.outcome != "matches"] == []
    assert (
        sum(each.finishing_stacks != each.recorded for each in replays.values()) == with_half_chips
    )


@pytest.mark.parametrize(("file", "count"), [("illegal", 100), ("variants-illegal", 40)])
def test_every_illegal_hand_is_refused_at_its_last_action_for_its_own_rule(file, count):
    hands = recorded_hands(file)
    assert len(hands) == count
    for name, fields in hands.items():
        fault = replay_hand(fields).fault
        assert fault.number == len(fields["actions"]), name
        assert fault.code in CODES[fields["_why"]], name


@pytest.mark.parametrize(
    ("name", "outcome", "net", "rake"),
    [
        ("bomb-pot", "matches", [-10, 20, -10], 0),
        ("card-by-card", "matches", [5, -5], 0),
        ("float-noise", "unrecorded", [Decimal("-0.05"), Decimal("0.05"), 0], 0),
        ("half-shown", "unrecorded", [60, -60], 0),
        ("rake", "matches", [-6, 6], Decimal("0.6")),
        ("stopped-hand", "unfinished", [-50, -100, -250], 0),
        ("two-boards", "matches", [0, 0], 0),
        ("unanswerable-raise", "matches", [500, -300, -200], 0),
        ("unknown-stacks", "unrecorded", [-1, -6, 7], 0),
        ("winnings", "differs", [300, -300], 0),
    ],
)
def test_hands_as_other_programs_write_them(name, outcome, net, rake):
    replay = replay_text(handbook(f"hands/as-written/{name}.phh").read_text(encoding="utf-8"))
    assert (replay.outcome, replay.net, replay.finding.rake) == (outcome, net, rake)
