"""What trains `master`, beside OpenSpiel. Times are CPU time, and leave out Numba's compiling.

The simulator plays the hands of `bench_hands`: six players with 100 big blinds, shuffled, dealt,
bet by the same random policy, shown down and paid. OpenSpiel is driven from Python with that
policy, and also plays wholly in C++ with its own random bots, who choose among all amounts and so
go all in more.

Each solver works on Leduc poker in steps, until OpenSpiel finds its average strategy less
exploitable than a goal. Judging is not timed, and each time is the median of three seeds. External
sampling is OpenSpiel's solver of our kind. CFR+ walks the whole tree, which no solver can do for
Hold'em. Ours is told that suits do not matter in Leduc, as it is in Hold'em, and OpenSpiel's are
told so too.
"""

import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from statistics import median
from typing import Any

import numpy as np
import pyspiel

from benchmarks.bench_hands import PLAYERS, open_spiel, universal_poker
from benchmarks.measure import best_seconds, print_table
from tableside.games.poker.bots.master.betting import FIRST_SIZE, NOBODY
from tableside_cli.training import simulator, small_games
from tableside_cli.training.compiling import Record, compiled
from tableside_cli.training.ranking import shuffle, strength, summed
from tableside_cli.training.solver import POT, Solver
from tableside_cli.training.table import Table
from tests.support.leduc import exploitability

STACK = 100 * simulator.BIG_BLIND
GOAL_CHIPS = 0.05
SEEDS = (1, 2, 3)

Judge = Callable[[], float]
Steps = Iterator[Judge]
"""Each does a little more solving. The first only sets up."""


@compiled
def simulate(hands: int, hand: Record, pots: Any) -> int:
    np.random.seed(0)
    deck, strengths, moves = np.arange(52), np.zeros(PLAYERS, np.int64), 0
    hand.seats = PLAYERS
    for _ in range(hands):
        shuffle(deck, 0, 5 + 2 * PLAYERS)
        for seat in range(PLAYERS):
            hand.starting_stack[seat] = STACK
        simulator.start(hand, 0)
        while hand.to_act != NOBODY:
            seat, moves = hand.to_act, moves + 1
            first = 0 if simulator.owed(hand, seat) else 1
            move = np.random.randint(first, 2 + simulator.can_raise(hand))
            if move == 0:
                simulator.fold(hand)
            elif move == 1:
                simulator.call(hand)
            else:
                most = hand.stack[seat] + hand.bet[seat]
                to = np.random.randint(simulator.least_raise(hand), most + 1)
                simulator.make_raise(hand, to, FIRST_SIZE)
        key, bits = summed(deck, 0, 5)
        for seat in range(PLAYERS):
            strengths[seat] = strength(key, bits, deck[5 + 2 * seat], deck[6 + 2 * seat])
        chips = 0.0
        for seat in range(PLAYERS):
            chips += hand.stack[seat] + simulator.winnings(hand, seat, strengths, pots)
        assert abs(chips - STACK * PLAYERS) < 1e-6
    return moves


def ours(hands: int) -> int:
    return simulate(hands, np.zeros(1, simulator.HAND)[0], np.zeros(PLAYERS, POT))


def open_spiel_alone(hands: int) -> None:
    game = universal_poker()
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(PLAYERS)]
    for seed in range(hands):
        pyspiel.evaluate_bots(game.new_initial_state(), bots, seed)


def compare_simulators() -> None:
    engines: dict[str, tuple[Callable[[int], int | None], int]] = {
        "The simulator": (ours, 500_000),
        "`universal_poker`, driven from Python": (open_spiel, 5000),
        "`universal_poker`, wholly in C++": (open_spiel_alone, 5000),
    }
    counts = {name: (play(hands), hands) for name, (play, hands) in engines.items()}
    moves = {name: f"{made / hands:.1f}" if made else "" for name, (made, hands) in counts.items()}
    seconds = best_seconds({name: partial(play, hands) for name, (play, hands) in engines.items()})
    rates = {name: hands / seconds[name] for name, (_, hands) in engines.items()}
    print_table(
        "Whole six-player hands (target 20×)",
        ["Engine", "Hands a second", "Moves a hand", "The simulator's ratio"],
        [
            [name, f"{rate:,.0f}", moves[name], f"{rates['The simulator'] / rate:.1f}×"]
            for name, rate in rates.items()
        ],
    )


def our_steps(seed: int) -> Steps:
    solver = Solver(small_games.leduc(), Table.empty(node_bits=8, values=10_000), seed)
    solver.play_round(1, 0)
    for number in count(1):
        yield lambda: exploitability(solver.table.strategy())
        solver.play_round(number, 1000)


def sampling_steps(seed: int) -> Steps:
    game = pyspiel.load_game("leduc_poker(suit_isomorphism=True)")
    solver = pyspiel.ExternalSamplingMCCFRSolver(game, seed)
    while True:
        yield lambda: pyspiel.exploitability(game, solver.average_policy())
        for _ in range(2000):
            solver.run_iteration()


def whole_tree_steps(_: int) -> Steps:
    game = pyspiel.load_game("leduc_poker(suit_isomorphism=True)")
    solver = pyspiel.CFRPlusSolver(game)
    while True:
        yield lambda: pyspiel.exploitability(game, solver.average_policy())
        solver.evaluate_and_update_policy()


def seconds_to_goal(steps: Steps) -> float:
    next(steps)
    spent = 0.0
    while True:
        began = time.process_time()
        judge = next(steps)
        spent += time.process_time() - began
        if judge() < GOAL_CHIPS:
            return spent


def compare_solvers() -> None:
    solvers = {
        "Ours": our_steps,
        "OpenSpiel's external sampling (target 1×)": sampling_steps,
        "OpenSpiel's CFR+": whole_tree_steps,
    }
    seconds = {
        name: median(seconds_to_goal(steps(seed)) for seed in SEEDS)
        for name, steps in solvers.items()
    }
    print_table(
        f"Leduc, to an exploitability of {GOAL_CHIPS} chips a hand",
        ["Solver", "Seconds", "Our ratio"],
        [[name, f"{s:.2f}", f"{s / seconds['Ours']:.1f}×"] for name, s in seconds.items()],
    )


if __name__ == "__main__":
    compare_simulators()
    compare_solvers()
