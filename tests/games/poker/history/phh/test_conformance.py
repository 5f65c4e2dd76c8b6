"""Recorded hands, real and generated."""

import pytest

from tableside.games.poker.history.phh.files import read_hands
from tableside.games.poker.history.phh.replay import replay_hand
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
    ],
)
def test_every_legal_hand_gives_its_recorded_result(name, count, with_half_chips):
    replays = {hand: replay_hand(fields) for hand, fields in recorded_hands(name).items()}
    assert len(replays) == count
    assert [hand for hand, replay in replays.items() if replay.outcome != "matches"] == []
    assert (
        sum(each.finishing_stacks != each.recorded for each in replays.values()) == with_half_chips
    )


def test_every_illegal_hand_is_refused_at_its_last_action_for_its_own_rule():
    hands = recorded_hands("illegal")
    assert len(hands) == 100
    for name, fields in hands.items():
        fault = replay_hand(fields).fault
        assert fault.number == len(fields["actions"]), name
        assert fault.code in CODES[fields["_why"]], name
