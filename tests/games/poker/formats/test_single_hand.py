"""Hold'em as `battle` plays it."""

from random import Random

import pytest

from tableside.clock import Clock
from tableside.errors import Invalid
from tableside.games.poker.formats.single_hand import SingleHand
from tableside.games.poker.moves import Call, Fold
from tableside.step import Step
from tests.games.poker.helpers import level, started


def battle(players, seed=0, **settings):
    game, step = SingleHand.create(settings), Step(0, Random(seed))
    for player in players:
        game.join(player, step, bot=True, options={})
    game.started = game.seating_chosen = True
    game.start(step)
    return game, step


def test_a_game_is_one_hand_from_100_big_blinds_scored_in_big_blinds_per_100_hands():
    game, step = battle("ab", levels=[level(5)])
    assert game.table.hand.starting_stacks == [1000, 1000]
    folder = game.to_act()
    Fold().apply(game, folder, step)
    assert (game.finished, game.deadlines()) == (True, [])
    assert game.scores() == {player: -50 if player == folder else 50 for player in "ab"}


def test_with_the_seats_rotated_each_seat_gets_the_same_cards_and_position():
    (first, _), (rotated, _) = battle("abc", seed=7), battle("bca", seed=7)
    assert first.table.hand == rotated.table.hand
    assert rotated.table.dealt == [
        {"a": "b", "b": "c", "c": "a"}[player] for player in first.table.dealt
    ]


def test_a_strategy_sees_the_fields_that_it_would_at_a_live_table():
    game, step = battle("abc")
    Call().apply(game, game.to_act(), step)
    seen = game.view("a", Clock())
    assert seen.keys() == started().state.keys()
    assert seen["your_hand"]["name"]


def test_a_battle_cannot_use_real_cards():
    with pytest.raises(Invalid, match="real cards"):
        SingleHand.create({"real_cards": True})
