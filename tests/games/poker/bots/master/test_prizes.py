"""Near the money, a short stack plays for the prizes and not for chips."""

import pytest

from tableside.cards import card_names
from tableside.games.poker.bots.master import trained_mix
from tableside.games.poker.bots.master.decision import Move
from tableside.games.poker.bots.master.features import STARTING_SHARES
from tableside.games.poker.formats.tournament.several_tables.ordering import PAYOUTS_AT_A_TABLE
from tests.games.poker.helpers import level, started

EXAMPLES = [
    card_names([4 * row, 4 * column + (row <= column)]) for row in range(13) for column in range(13)
]
"""A holding of each starting bucket."""
SATELLITE = [33.34, 33.33, 33.33]
BUBBLE = (5000, 1000, 200, 1000)


def turn(*stacks, moves="", payouts, **settings):
    night = started(*stacks, buy_in=1000, payouts=payouts, **settings)
    if moves:
        night.play(moves)
    return night.raw_view(night.to_act)


def share_played(*stacks, **table):
    return share_played_in(turn(*stacks, **table))


def share_played_in(view):
    seat = next(each for each in view["state"]["seats"] if each["player_id"] == view["you"])
    played = 0
    for seat["cards"], share in zip(EXAMPLES, STARTING_SHARES, strict=True):
        played += share * (1 - trained_mix(view).get(Move("fold"), 0))
    return played


def test_on_the_bubble_a_middling_stack_calls_far_less_than_it_would_for_chips():
    stacks, moves = BUBBLE, "C fold; D fold; A all-in"
    for_chips = share_played(*stacks, moves=moves, payouts=[100])
    for_prizes = share_played(*stacks, moves=moves, payouts=[50, 30, 20])
    assert 0.3 < for_chips < 0.45
    # It needs to win four times in five, as only the best pairs do against any two cards.
    assert 0.004 < for_prizes < 0.03


def test_and_the_big_stack_goes_all_in_with_almost_anything():
    stacks, moves = BUBBLE, "C fold; D fold"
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


def test_keeping_one_chip_back_does_not_make_it_forget_the_prizes():
    all_in, all_but_one = (
        share_played(900, 1000, 200, 5000, moves=f"C fold; D fold; A {to}", payouts=[50, 30, 20])
        for to in (900, 899)
    )
    assert all_but_one == pytest.approx(all_in, abs=0.01)


def test_an_all_in_past_three_players_is_taken_for_a_better_hand_than_one_past_one():
    early, late = (
        share_played(*(1000,) * 5, moves=moves, payouts=[50, 30, 20])
        for moves in ("C all-in; D fold; E fold; A fold", "C fold; D fold; E fold; A all-in")
    )
    assert 0 < early < 0.7 * late


def test_a_player_who_is_all_in_by_the_blind_is_not_counted_as_out_already():
    assert share_played(1000, 60, 5000, 5000, moves="C fold; D all-in", payouts=SATELLITE) == 0


@pytest.mark.parametrize("moves", ["", "C all-in"])
def test_once_all_are_sure_of_the_same_prize_it_plays_for_chips(moves):
    alike, for_chips = (
        share_played(1000, 1000, 1000, moves=moves, payouts=each) for each in ([25] * 4, [100])
    )
    assert alike == for_chips


def test_while_rebuys_are_open_it_plays_for_chips():
    table = {"moves": "C fold; D fold; A all-in", "rebuy_levels": 1}
    view = turn(*BUBBLE, payouts=[50, 30, 20], levels=[level()] * 2, **table)
    assert share_played_in(view) == share_played(*BUBBLE, payouts=[100], **table)
    view["state"]["level"] = 2
    assert share_played_in(view) < 0.2


@pytest.mark.parametrize("paid", [6, 10, 25])
def test_among_several_tables_it_knows_the_bubble_however_many_are_paid(paid):
    view = turn(*BUBBLE, moves="C fold; D fold; A all-in", payouts=[100])
    view["state"]["payouts"] = [{"percent": round(100 / paid, 2)}] * min(paid, PAYOUTS_AT_A_TABLE)
    view["state"]["tournament"] = {"remaining": paid + 1, "paid_places": paid}
    assert share_played_in(view) < 0.05
    view["state"]["tournament"]["remaining"] = 10 * paid
    assert share_played_in(view) > 0.3
