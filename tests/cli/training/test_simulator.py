"""The compiled simulator, move by move beside the real engine."""

from collections import Counter
from random import Random

import numpy as np
import pytest

from tableside.games.poker import hand as engine
from tableside_cli.training import simulator
from tableside_cli.training.ranking import strength, summed
from tableside_cli.training.solver import POT
from tableside_evaluator import rank7

pytestmark = pytest.mark.long


def started(rng):
    seats, ante = rng.randint(2, 10), rng.choice([0, 0, 12, 40])
    stacks = [rng.randint(ante + 1, rng.choice([150, 900, 4000, 20_000])) for _ in range(seats)]
    deck = rng.sample(range(52), 52)
    real = engine.start_hand(stacks, engine.blinds(seats, 50, 100, ante=ante), deck)
    copy = np.zeros(1, simulator.HAND)[0]
    copy["seats"], copy["starting_stack"][:seats] = seats, stacks
    simulator.start(copy, ante)
    return real, copy


def move_both(rng, real, copy, met):
    seat, bounds = real.to_act, engine.raise_range(real, real.to_act)
    seats, owed = len(real.stacks), engine.owed(real, seat)
    assert (copy["to_act"], copy["street"]) == (seat, real.street)
    assert copy["stack"][:seats].tolist() == real.stacks
    assert (simulator.owed(copy, seat), simulator.can_raise(copy)) == (owed, bool(bounds))
    met["closed by a short all-in"] += (
        not bounds and len(real.able) > 2 and real.stacks[seat] > 5000
    )
    if bounds and rng.random() < 0.3:
        least, most = bounds
        assert simulator.least_raise(copy) == least
        to = rng.choice([least, least, most, rng.randint(least, min(most, 3 * least))])
        engine.act(real, seat, "raise", to)
        simulator.make_raise(copy, to, 2)
    elif owed and rng.random() < 0.3:
        engine.act(real, seat, "fold")
        simulator.fold(copy)
    else:
        engine.act(real, seat, "call" if owed else "check")
        simulator.call(copy)


def test_random_hands_have_the_same_turns_bounds_and_winnings():
    met, pots = Counter(), np.zeros(10, POT)
    for seed in range(3000):
        rng = Random(seed)
        real, copy = started(rng)
        while not real.finished:
            move_both(rng, real, copy, met)
        assert copy["to_act"] == -1, seed

        board = real.boards[0]
        strengths = np.array(
            [rank7(*cards, *board) if len(board) == 5 else 0 for cards in real.cards]
        )
        for seat in real.live:
            stack = copy["stack"][seat] + simulator.winnings(copy, seat, strengths, pots)
            # The simulator cuts up each pot's odd chips.
            shared = sum(len(pot.winners) > 1 for pot in real.awards)
            assert stack == pytest.approx(real.stacks[seat], abs=shared + 1e-6), seed
        met["side pots"] += len(real.awards) > 2
        met["splits"] += any(len(pot.winners) > 1 for pot in real.awards)
        met["folds"] += len(real.live) == 1
    assert min(met.values()) > 10, met


def test_compiled_ranking_agrees_with_the_evaluator():
    rng = Random(1)
    for _ in range(20_000):
        cards = rng.sample(range(52), 7)
        assert strength(*summed(np.array(cards), 0, 5), *cards[5:]) == rank7(*cards)
