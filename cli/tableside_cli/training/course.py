"""A run of training, which keeps its progress in a folder and can be taken up again.

Heads-up and full tables share no spot. So each is solved in its own process, and the result depends
on the seed alone, and not on how the two take turns.
"""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np

from tableside_cli.training import holdem
from tableside_cli.training.buckets import Buckets
from tableside_cli.training.shipping import policy_file
from tableside_cli.training.solver import Solver
from tableside_cli.training.table import Played, Table

SAVED_EVERY_ROUNDS = 10
FIRST_TREMBLE = 0.05
"""It falls with the square root of the rounds, so that a longer run nears the true game."""


@dataclass(frozen=True)
class Book:
    seating: holdem.Seating
    deals_a_round: int
    """So that a round of either book takes about as long."""
    curiosity: float
    """See `Solver`. Every opponent at a full table adds to the chance of a rare line."""


BOOKS = {
    "heads_up": Book(holdem.heads_up, 10_000, 0.1),
    "full_table": Book(holdem.full_table, 4000, 0.02),
}


@dataclass(frozen=True)
class Course:
    folder: Path
    seed: int

    def train(self, rounds: int) -> None:
        """Until each book has had this many in all."""
        self.buckets()
        with ProcessPoolExecutor(len(BOOKS)) as pool:
            list(pool.map(self.train_book, BOOKS, [rounds] * len(BOOKS)))

    def train_book(self, name: str, rounds: int) -> None:
        done, table = self._progress(name)
        book = BOOKS[name]
        seed = self.seed * len(BOOKS) + list(BOOKS).index(name)
        solver = Solver(holdem.holdem(self.buckets(), book.seating), table, seed, book.curiosity)
        for number in range(done + 1, rounds + 1):
            solver.play_round(number, book.deals_a_round, FIRST_TREMBLE / number**0.5)
            if number % SAVED_EVERY_ROUNDS == 0 or number == rounds:
                self._save(
                    name, rounds=number, nodes=table.nodes, values=table.values[: table.used]
                )
                print(f"{name}: round {number:,} of {rounds:,}", flush=True)

    def write_policy(self, path: Path) -> None:
        """By renaming, since a running server may have the old file mapped."""
        path.with_suffix(".new").write_bytes(self._policy())
        path.with_suffix(".new").replace(path)

    def _policy(self) -> bytes:
        progress = {name: self._progress(name) for name in BOOKS}
        training = {
            "seed": self.seed,
            "rounds": {name: done for name, (done, _) in progress.items()},
        }

        def played() -> Iterator[Played]:
            for _, table in progress.values():
                yield from table.played()

        return policy_file(self.buckets(), played(), training)

    def buckets(self) -> Buckets:
        if not self._path("buckets").exists():
            self._save("buckets", **asdict(Buckets.make(self.seed)))
        with np.load(self._path("buckets")) as saved:
            return Buckets(**saved)

    def _progress(self, name: str) -> tuple[int, Table]:
        table = Table.empty(node_bits=18, values=120_000_000)
        if not self._path(name).exists():
            return 0, table
        with np.load(self._path(name)) as saved:
            table.nodes[:] = saved["nodes"]
            table.values[: table.used] = saved["values"]
            return int(saved["rounds"]), table

    def _save(self, name: str, **arrays: Any) -> None:
        """Under another name first, so that an interruption leaves the last one whole."""
        self.folder.mkdir(parents=True, exist_ok=True)
        np.savez(self._path(f"{name}-new"), **arrays)
        self._path(f"{name}-new").replace(self._path(name))

    def _path(self, name: str) -> Path:
        return self.folder / f"seed-{self.seed}-{name}.npz"
