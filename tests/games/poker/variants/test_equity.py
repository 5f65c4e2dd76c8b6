from random import Random

import pytest

from tableside.cards import parse_cards
from tableside.games.poker.variants.equity import equities


def shares(hands, board="", samples=1000, seed=1):
    held = [parse_cards(hand) for hand in hands.split()]
    return equities(held, parse_cards(board), rng=Random(seed), samples=samples)


def test_on_the_turn_the_outs_are_counted():
    # Of nine spades, the seven and the nine fill the set up.
    assert shares("AsKs QdQh", "Qs2s7d9h") == pytest.approx([7 / 44, 37 / 44])


def test_a_split_pot_is_divided_among_the_best_hands_alone():
    assert shares("AsKd AhKc 3c4d", "Ac Qd 9h 7s 2c") == [0.5, 0.5, 0]


def test_few_enough_run_outs_are_counted_whatever_the_seed():
    assert shares("AsKs QdQh", "2c7d9h", 990, seed=1) == shares("AsKs QdQh", "2c7d9h", 990, seed=2)


def test_before_the_flop_a_sample_comes_near_the_exact_figure_and_repeats():
    sampled = shares("AsKs QdQh", samples=5000)

    assert sampled == pytest.approx([0.4621, 0.5379], abs=0.025)
    assert sum(sampled) == pytest.approx(1)
    assert sampled == shares("AsKs QdQh", samples=5000)
