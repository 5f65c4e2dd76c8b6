"""The bot reads a real hand as training saw it, or its policy would answer another question."""

from collections import Counter
from random import Random

import numpy as np
import pytest

from tableside.games.poker import hand as engine
from tableside.games.poker.bots.master.features import holding_index
from tableside.games.poker.bots.master.reading import read
from tableside.games.poker.bots.master.sizing import readings
from tableside.games.poker.bots.master.strength import river_features, turn_features
from tableside.games.poker.history.turns import turn_view
from tableside_cli.training import holdem, simulator
from tableside_cli.training.buckets import describe_rivers, describe_turns

pytestmark = pytest.mark.long


@pytest.mark.parametrize(
    ("size", "one", "every"),
    [(4, turn_features, describe_turns), (5, river_features, describe_rivers)],
)
def test_one_holding_is_described_as_training_describes_them_all(size, one, every):
    rng = Random(size)
    for number in range(30):
        pack = range(52) if number % 2 else [card for card in range(52) if card % 4 < 2]
        first, second, *board = rng.sample(pack, 2 + size)
        trained = every(np.array(board))[holding_index(first, second)]
        assert one((first, second), tuple(board)) == pytest.approx(trained.tolist(), abs=1e-9)


def test_a_view_gives_the_spot_that_the_simulator_is_in():
    met = Counter()
    for seed in range(1500):
        rng = Random(seed)
        seats, ante = rng.choice([2, 2, 3, 6, 10]), rng.choice([0, 0, 20])
        usual = rng.choice([800, 3000, 10_000, 20_000])
        stacks = [rng.choice([usual, rng.randint(300, usual)]) for _ in range(seats)]
        stakes = engine.blinds(seats, 50, 100, ante=ante)
        real = engine.start_hand(stacks, stakes, rng.sample(range(52), 52))
        copy = np.zeros(1, simulator.HAND)[0]
        copy["seats"], copy["starting_stack"][:seats] = seats, stacks
        simulator.start(copy, ante)
        while not real.finished:
            seat, (spot, street, moves, _) = real.to_act, holdem.decision(copy)
            now, _ = read(turn_view(real, [f"p{each}" for each in range(seats)])["state"])
            found = readings(now, seat, simulator.can_raise(copy), lambda _: True)
            assert max(found, key=lambda each: each.share).spot == spot, seed
            met[street] += 1

            high_bet, index = copy["high_bet"], rng.choice([spot & 1, rng.randrange(moves)])
            holdem.play(copy, spot, index)
            if copy["folded"][seat]:
                engine.act(real, seat, "fold")
            elif copy["street"] == street and copy["high_bet"] > high_bet:
                engine.act(real, seat, "raise", int(copy["high_bet"]))
            else:
                engine.act(real, seat, "call" if engine.owed(real, seat) else "check")
    assert min(met[street] for street in range(4)) > 500
