"""Whole six-player hands with random legal play, engine only, beside pokerkit and OpenSpiel.

Each engine shuffles, deals, checks every move, holds the showdown and pays the pots, from stacks
of 200 at blinds of 1 and 2. All three get the same policy, which asks the engine what is legal:
with equal chance it folds (only if chips are owed), checks or calls, or raises by any legal amount.
Their moves a hand are printed to show that the work is alike. OpenSpiel is C++, driven from Python.

Rates are in CPU time, the best of five rounds taken in turn. The release is unpacked from git, and
runs its own copy of this loop in another process.
"""

import os
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pyspiel
from pokerkit import Automation, NoLimitTexasHoldem, State

from benchmarks.measure import best_seconds, print_table
from tableside.cards import draw
from tableside.games.poker.hand import act, blinds, owed, pack_size, raise_range, start_hand

PLAYERS, STACK, SMALL_BLIND, BIG_BLIND = 6, 200, 1, 2
TARGET = 20
RELEASE = "802ee08"
TIMING = """
from benchmarks.bench_hands import best_seconds, tableside
print(best_seconds({"": lambda: tableside(2000)}, rounds=3)[""])
"""


def choose(rng: Random, is_owing: bool, can_raise: bool) -> str:
    return rng.choice(("fold", "call", "raise")[not is_owing : 2 + can_raise])


def tableside(hands: int) -> int:
    rng, moves = Random(0), 0
    stakes = blinds(PLAYERS, SMALL_BLIND, BIG_BLIND)
    for _ in range(hands):
        hand = start_hand([STACK] * PLAYERS, stakes, draw(rng, pack_size(PLAYERS)))
        while (seat := hand.to_act) is not None:
            price, bounds = owed(hand, seat), raise_range(hand, seat)
            move = choose(rng, price > 0, bounds is not None)
            if move == "raise" and bounds:
                act(hand, seat, move, rng.randint(*bounds))
            else:
                act(hand, seat, move if price else "check")
            moves += 1
        assert sum(hand.stacks) == STACK * PLAYERS
    return moves


def pokerkit(hands: int) -> int:
    rng, moves = Random(0), 0
    game = NoLimitTexasHoldem(tuple(Automation), True, 0, (SMALL_BLIND, BIG_BLIND), BIG_BLIND)
    for _ in range(hands):
        state = game(STACK, PLAYERS)
        while state.status:
            bet_in_pokerkit(state, rng)
            moves += 1
        assert sum(state.stacks) == STACK * PLAYERS
    return moves


def bet_in_pokerkit(state: State, rng: Random) -> None:
    least = state.min_completion_betting_or_raising_to_amount
    move = choose(rng, bool(state.checking_or_calling_amount), least is not None)
    if move == "raise":
        most = state.max_completion_betting_or_raising_to_amount
        state.complete_bet_or_raise_to(rng.randint(least, most))
    elif move == "fold":
        state.fold()
    else:
        state.check_or_call()


def universal_poker() -> pyspiel.Game:
    return pyspiel.load_game(
        "universal_poker",
        {
            "betting": "nolimit",
            "bettingAbstraction": "fullgame",
            "numPlayers": PLAYERS,
            "numRounds": 4,
            "blind": f"{SMALL_BLIND} {BIG_BLIND}" + " 0" * (PLAYERS - 2),
            "firstPlayer": "3 1 1 1",
            "numSuits": 4,
            "numRanks": 13,
            "numHoleCards": 2,
            "numBoardCards": "0 3 1 1",
            "stack": " ".join([str(STACK)] * PLAYERS),
        },
    )


def open_spiel(hands: int) -> int:
    rng, moves, game = Random(0), 0, universal_poker()
    fold, call = 0, 1  # Every other action is a raise to that total.
    for _ in range(hands):
        state, pack = game.new_initial_state(), draw(rng, pack_size(PLAYERS))
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(pack.pop())
                continue
            legal = state.legal_actions()
            move = choose(rng, legal[0] == fold, legal[-1] > call)
            if move == "raise":
                state.apply_action(rng.randint(legal[legal.index(call) + 1], legal[-1]))
            else:
                state.apply_action(fold if move == "fold" else call)
            moves += 1
        assert abs(sum(state.returns())) < 1e-6
    return moves


def seconds_in(checkout: Path) -> float:
    folders = [checkout, checkout / "shared", checkout / "layers" / "evaluator"]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, folders))}
    command = [sys.executable, "-c", TIMING]
    return float(subprocess.check_output(command, cwd=checkout, env=environment))


def against_the_release() -> float:
    here = Path(__file__).parents[1]
    with TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=here)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        rounds = [(seconds_in(Path(folder)), seconds_in(here)) for _ in range(3)]
    then, now = map(min, zip(*rounds, strict=True))
    return then / now


def main() -> None:
    engines: dict[str, tuple[Callable[[int], int], int]] = {
        "tableside": (tableside, 5000),
        "pokerkit": (pokerkit, 200),
        "OpenSpiel universal_poker": (open_spiel, 5000),
    }
    moves = {name: play(hands) / hands for name, (play, hands) in engines.items()}
    seconds = best_seconds({name: partial(play, hands) for name, (play, hands) in engines.items()})
    rates = {name: hands / seconds[name] for name, (_, hands) in engines.items()}
    targets = {"pokerkit": f"{TARGET}×"}
    print_table(
        "Whole six-player hands, random legal play",
        ["Engine", "Hands a second", "Moves a hand", "tableside's ratio", "Target"],
        [
            [
                name,
                f"{rate:,.0f}",
                f"{moves[name]:.1f}",
                f"{rates['tableside'] / rate:.2f}×",
                targets.get(name, "none"),
            ]
            for name, rate in rates.items()
        ],
    )
    print(f"\nAgainst the release: {against_the_release():.2f}× its rate (target 1×)")


if __name__ == "__main__":
    main()
