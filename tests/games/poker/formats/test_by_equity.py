"""The luck that a battle takes out of an all-in must average nothing, however anyone plays."""

from itertools import combinations
from statistics import fmean

import pytest

from tableside.games.poker.formats.by_equity import lucky_chips
from tests.games.poker.helpers import started


def test_a_card_that_was_folded_is_no_out():
    night = started(cards={"A": "As Ad", "B": "Ks Kd", "C": "Kh Kc"}, board="2c 7d 9h Jc 3s")
    night.play("C fold; A call; B check; A all-in; B call")

    assert lucky_chips(night.table.last_hand) == pytest.approx([0, 0, 0], abs=15)


def test_each_side_pot_is_shared_by_its_own_players_chances():
    cards = {"A": "As Ad", "B": "Ks Kd", "C": "Qs Qd"}
    night = started(1000, 3000, 3000, cards=cards, board="2c 7d 9h 4h 3s")
    night.play("C call; A call; B check; A check; B check; C check; A all-in; B all-in; C call")

    out = 2 / 42
    expected = [3000 * 2 * out, (4000 - 3000) * out, -7000 * out]
    assert lucky_chips(night.table.last_hand) == pytest.approx(expected)


def test_deals_that_differ_only_in_suits_do_not_share_one_error_of_sampling():
    """Queens beat ace-king of two other suits in 57.17% of all boards."""
    chances = []
    for first, second in combinations("cdhs", 2):
        ace, king = (suit for suit in "cdhs" if suit not in (first, second))
        for queens in (f"Q{first} Q{second}", f"Q{second} Q{first}"):
            for high in (f"A{ace} K{king}", f"K{ace} A{king}"):
                night = started(500, 500, cards={"A": queens, "B": high}, board="2c 7d 9h Jc 3s")
                night.all_in("AB")
                chances.append(1 - max(lucky_chips(night.table.last_hand)) / 1000)

    assert len(set(chances)) > 16
    assert fmean(chances) == pytest.approx(0.5717, abs=0.008)
