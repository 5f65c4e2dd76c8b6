"""The evaluator beside its peers.

All rank the same 200,000 random seven-card hands. Each is given them in its own form, made before
the timing, and is called from the plainest loop that suits its signature; the loop is included in
the time. The batch form gets the hands as NumPy's default integers, and again as bytes. Times are
process CPU time, the best of nine rounds taken in turn. The import and `odds` are timed by the
wall clock in fresh processes, the best of five.

phevaluator's `evaluate_7cards` checks each card in Python and then calls a C function that it does
not export. Both are shown.

Omaha is timed in the same way, on 100,000 random hands of four cards, each with its own board,
after checking that every result agrees with phevaluator's. The first batch builds a table, which
takes some milliseconds and is not counted. The layer is built as for a deployment, with bytecode if
Lambda's version of Python is installed.
"""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from itertools import starmap
from pathlib import Path
from random import Random
from typing import Any

import eval7
import numpy as np
import phevaluator
import pkrbot
from phevaluator import _pheval

from benchmarks.measure import best_seconds, print_table
from tableside.cards import card_names, draw
from tableside_evaluator import batch, rank7

HANDS = 200_000
OMAHA_HANDS = 100_000
TARGETS = [
    ("rank7", "phevaluator", "1.5×"),
    ("rank7", "phevaluator's private C function", "none"),
    ("rank7", "eval7", "1×"),
    ("batch.rank7, int64", "pkrbot", "5×"),
    ("batch.rank7, uint8", "pkrbot", "5×"),
]
OMAHA_TARGETS = [
    ("batch.rank_omaha", "phevaluator", "2×"),
    ("batch.rank_omaha", "phevaluator's private C function", "none"),
]
TIMED_IMPORT = (
    "import time; began = time.perf_counter(); import tableside_evaluator; "
    "print(time.perf_counter() - began)"
)


def by_cards(evaluate: Callable[..., int], hands: Sequence[Sequence[int]]) -> Callable[[], None]:
    def run() -> None:
        for a, b, c, d, e, f, g in hands:
            evaluate(a, b, c, d, e, f, g)

    return run


def by_list(peer: Any, hands: Sequence[Sequence[int]]) -> Callable[[], None]:
    deck = [peer.Card(name) for name in card_names(range(52))]
    native = [[deck[card] for card in hand] for hand in hands]
    evaluate = peer.evaluate

    def run() -> None:
        for hand in native:
            evaluate(hand)

    return run


def compare_seven_cards() -> None:
    rng = Random(1)
    hands = [draw(rng, 7) for _ in range(HANDS)]
    wide, narrow = np.array(hands, np.int64), np.array(hands, np.uint8)
    seconds = best_seconds(
        {
            "rank7": by_cards(rank7, hands),
            "phevaluator": by_cards(phevaluator.evaluate_7cards, hands),
            "phevaluator's private C function": by_cards(_pheval.evaluate_7cards, hands),
            "eval7": by_list(eval7, hands),
            "pkrbot": by_list(pkrbot, hands),
            "batch.rank7, int64": lambda: batch.rank7(wide),
            "batch.rank7, uint8": lambda: batch.rank7(narrow),
        },
        rounds=9,
    )
    print_rates("Ranking seven cards", HANDS, seconds, TARGETS)


def compare_omaha() -> None:
    rng = Random(1)
    deals = [draw(rng, 9) for _ in range(OMAHA_HANDS)]
    boards, hands = np.hsplit(np.array(deals), [5])

    def one_by_one(evaluate: Callable[..., int]) -> Callable[[], list[int]]:
        return lambda: list(starmap(evaluate, deals))

    peer = one_by_one(phevaluator.evaluate_omaha_cards)
    # phevaluator counts from the strongest hand.
    if (7463 - batch.rank_omaha(hands, boards)).tolist() != peer():
        sys.exit("batch.rank_omaha and phevaluator disagree.")
    rivals: dict[str, Callable[[], object]] = {
        "batch.rank_omaha": lambda: batch.rank_omaha(hands, boards),
        "phevaluator": peer,
        "phevaluator's private C function": one_by_one(_pheval.evaluate_omaha_cards),
    }
    print_rates("Omaha showdowns", OMAHA_HANDS, best_seconds(rivals, rounds=9), OMAHA_TARGETS)


def print_rates(
    title: str, hands: int, seconds: Mapping[str, float], targets: Sequence[tuple[str, str, str]]
) -> None:
    print_table(
        title,
        ["Ours", "Million a second", "Peer", "Million a second", "Ratio", "Target"],
        [
            [
                ours,
                f"{hands / seconds[ours] / 1e6:.1f}",
                peer,
                f"{hands / seconds[peer] / 1e6:.1f}",
                f"{seconds[peer] / seconds[ours]:.2f}×",
                target,
            ]
            for ours, peer, target in targets
        ],
    )


def weigh_layer() -> None:
    with tempfile.TemporaryDirectory() as folder:
        python("-m", "scripts.bundle", "layer", folder)
        size = sum(path.stat().st_size for path in Path(folder).rglob("*") if path.is_file())
    print_table("The layer", ["Megabytes", "Target"], [[f"{size / 1e6:.2f}", "under 2"]])


def time_fresh_processes() -> None:
    load = min(float(python("-c", TIMED_IMPORT)) for _ in range(5))
    command = ["-m", "tableside_cli", "odds", "AsKs", "QdQh"]
    odds = best_seconds({"odds": lambda: python(*command)}, timer=time.perf_counter)["odds"]
    print_table(
        "Evaluator: time from a fresh process",
        ["Work", "Milliseconds", "Target"],
        [
            ["Importing the package and its table", f"{load * 1000:.1f}", "a few"],
            ["`tableside odds AsKs QdQh`", f"{odds * 1000:.0f}", "well under 1,000"],
        ],
    )


def python(*arguments: str) -> bytes:
    return subprocess.check_output([sys.executable, *arguments])


def main() -> None:
    compare_seven_cards()
    compare_omaha()
    weigh_layer()
    time_fresh_processes()


if __name__ == "__main__":
    main()
