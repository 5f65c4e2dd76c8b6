"""Near the money, a short stack plays for the prizes and not for chips."""

import pytest

from tableside.cards import card_names
from tableside.games.poker.bots.master import trained_mix
from tableside.games.poker.bots.master.decision import Move
from tableside.games.poker.bots.master.features import STARTING_SHARES
from tests.games.poker.helpers import started

EXAMPLES = [
    card_names([4 * row, 4 * column + (row <= column)]) for row in range(13) for column in range(13)
]
"""A holding of each starting bucket."""
SATELLITE = [33.34, 33.33, 33.33]


def share_played(*stacks, moves="", payouts, **settings):
    night = started(*stacks, buy_in=1000, payouts=payouts, **settings)
    if moves:
        night.play(moves)
    view = night.raw_view(night.to_act)
    seat = next(each for each in view["state"]["seats"] if each["player_id"] == view["you"])
    played = 0
    for seat["cards"], share in zip(EXAMPLES, STARTING_SHARES, strict=True):
        played += share * (1 - trained_mix(view).get(Move("fold"), 0))
    return played


def test_on_the_bubble_a_middling_stack_calls_far_less_than_it_would_for_chips():
    stacks, moves = (5000, 1000, 200, 1000), "C fold; D fold; A all-in"
    for_chips = share_played(*stacks, moves=moves, payouts=[100])
    for_prizes = share_played(*stacks, moves=moves, payouts=[50, 30, 20])
    assert 0.3 < for_chips < 0.45
    # It needs to win four times in five, as only the best pairs do against any two cards.
    assert 0.004 < for_prizes < 0.03


def test_and_the_big_stack_goes_all_in_with_almost_anything():
    stacks, moves = (5000, 1000, 200, 1000), "C fold; D fold"
    assert share_played(*stacks, moves=moves, payouts=[50, 30, 20]) > 0.9


def test_when_all_prizes_are_equal_and_another_player_is_nearly_out_even_aces_fold():
    moves = "C fold; D fold; A all-in"
    assert share_played(5000, 1200, 20, 5000, moves=moves, payouts=SATELLITE) == 0


def test_the_shortest_stack_has_little_to_lose_and_still_plays():
    assert 0.1 < share_played(5000, 5000, 400, 5000, payouts=[50, 30, 20]) < 0.7


@pytest.mark.parametrize("stacks", [(1000,) * 8, (1000, 1000), (10_000,) * 4])
def test_far_from_the_money_heads_up_or_with_deep_stacks_it_plays_for_chips(stacks):
    payouts = [50, 30, 20] if len(stacks) > 2 else [70, 30]
    assert share_played(*stacks, payouts=payouts) == share_played(*stacks, payouts=[100])
