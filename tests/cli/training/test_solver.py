"""The solver on games whose answers are known."""

from itertools import combinations, permutations

import numpy as np
import pytest

from tableside.games.poker.bots.master.features import starting_bucket
from tableside_cli.training import small_games
from tableside_cli.training.solver import Solver
from tableside_cli.training.table import Table
from tests.support.leduc import exploitability

pytestmark = pytest.mark.long


def solver_of(game):
    return Solver(game, Table.empty(node_bits=8, values=10_000), seed=1)


def solve(solver, rounds, deals):
    for number in rounds:
        solver.play_round(number, deals)
    return solver.table.strategy()


def test_kuhn_poker_is_worth_minus_one_eighteenth_to_the_first_player():
    strategy = solve(solver_of(small_games.kuhn()), range(1, 41), 5000)

    def worth(cards, history):
        ends = {"cc": 1, "rc": 2, "crc": 2}
        if history in ends:
            return ends[history] * (1 if cards[0] > cards[1] else -1)
        if history.endswith("f"):
            return 1 if history == "rf" else -1
        key = int("1" + history.translate(str.maketrans("fcr", "012")), 4)
        moves = "fc" if "r" in history else "cr"
        shares = zip(moves, strategy[key][cards[len(history) % 2]], strict=True)
        return sum(share * worth(cards, history + move) for move, share in shares)

    value = np.mean([worth(cards, "") for cards in permutations(range(3), 2)])
    assert value == pytest.approx(-1 / 18, abs=0.001)
    # The second player has only one equilibrium: a third of bluffs, and a third of thin calls.
    assert strategy[0b1_01][:, 1] == pytest.approx([1 / 3, 0, 1], abs=0.02)
    assert strategy[0b1_10][:, 1] == pytest.approx([0, 1 / 3, 1], abs=0.02)


def test_leduc_grows_less_exploitable_by_openspiels_measure_the_longer_it_is_solved():
    solver = solver_of(small_games.leduc())
    early = exploitability(solve(solver, range(1, 5), 2000))
    late = exploitability(solve(solver, range(5, 201), 2000))
    assert late < 0.02 < early / 4


def test_ten_big_blinds_push_58_percent_of_hands_and_call_with_37():
    strategy = solve(solver_of(small_games.push_or_fold(10)), range(1, 41), 5000)
    buckets = [starting_bucket(*cards) for cards in combinations(range(52), 2)]
    calls, pushes = (strategy[seat][buckets, 1].mean() for seat in (0, 1))
    assert (pushes, calls) == pytest.approx((0.583, 0.374), abs=0.01)
