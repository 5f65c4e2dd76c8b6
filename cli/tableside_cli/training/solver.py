"""Monte Carlo counterfactual regret minimisation with external sampling, for any card game.

Each deal is walked once for each player, who tries all their own moves while the others' are
sampled. Earlier rounds count for less, as in discounted CFR (Brown and Sandholm, 2019).
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from tableside_cli.training.compiling import Record, inner

MOST_DECISIONS = 64
"""Of one player in one deal."""
MOST_MOVES = 6
THOROUGH_EVERY = 4.0
"""Most of the tree lies below moves that are not being played at all. Only one walk in so many looks
into those, and what it finds there counts that many times, so that nothing is biased."""

_TASK = np.dtype(
    [
        ("seat", np.int64),
        ("is_thorough", np.int64),
        ("tremble", np.float64),
        ("chances", np.float64, (MOST_DECISIONS, MOST_MOVES)),
        ("results", np.float64, (MOST_DECISIONS, MOST_MOVES)),
    ]
)
NODE = np.dtype([(name, np.int64) for name in ("key", "start", "buckets", "moves")], align=True)
_EMPTY = -1


@dataclass(frozen=True)
class Game:
    """Compiled functions over two records: a state, with `seats` and `to_act`, and a deal."""

    state: np.dtype[Any]
    deal: np.dtype[Any]
    begin: Callable[[Record, Record], None]
    """Fills both in, at random."""
    is_over: Callable[[Record, int], bool]
    """For this seat."""
    payoff: Callable[[Record, Record, int], float]
    decision: Callable[[Record, Record], tuple[int, int, int, int]]
    """The node's key, its counts of moves and of buckets, and the bucket of the player to act."""
    play: Callable[[Record, int, int], None]
    """Takes the node's key, and the index of a move."""


@dataclass
class Table:
    """For each node and bucket, the regret of each move, and then how much it has been played."""

    nodes: NDArray[Any]
    """A hash table. One more entry, the last, has in `start` how many values are in use."""
    values: NDArray[np.float32]

    @classmethod
    def empty(cls, node_bits: int, values: int) -> Self:
        nodes = np.zeros((1 << node_bits) + 1, NODE)
        nodes["key"] = _EMPTY
        return cls(nodes, np.zeros(values, np.float32))

    @property
    def used(self) -> int:
        return int(self.nodes[-1]["start"])

    def played(self) -> Iterator[tuple[int, NDArray[np.float32]]]:
        """Each node's key, and by bucket and move the weights of the average strategy."""
        for key, start, buckets, moves in self.nodes[self.nodes["key"] != _EMPTY].tolist():
            yield key, self.values[start : start + buckets * 2 * moves].reshape(-1, 2, moves)[:, 1]

    def strategy(self) -> dict[int, NDArray[np.float64]]:
        """The same as shares. Moves are alike in a bucket that was never met."""
        weights = {key: each.astype(np.float64) + 1e-30 for key, each in self.played()}
        return {key: each / each.sum(axis=1, keepdims=True) for key, each in weights.items()}


class Solver:
    def __init__(self, game: Game, table: Table, seed: int) -> None:
        self.table = table
        self._seed = seed
        self._states = np.zeros(MOST_DECISIONS, game.state)
        self._deal = np.zeros(1, game.deal)[0]
        self._task = np.zeros(1, _TASK)[0]
        self._run = _runner(game)

    def play_round(self, number: int, deals: int, tremble: float = 0.0) -> None:
        """Rounds count from 1, and each has its own seed, so a run can be taken up again.

        `tremble` is the chance that an opponent makes any move at all. It teaches the answers to
        moves that good players do not make.
        """
        _seed(int(np.random.SeedSequence([self._seed, number]).generate_state(1)[0]))
        nodes, values = self.table.nodes, self.table.values
        self._task["tremble"] = tremble
        self._run(self._task, deals, self._states, self._deal, nodes, values)
        _discount(nodes, values, number / (number + 1))


def _runner(game: Game) -> Callable[..., None]:
    begin, is_over, payoff = game.begin, game.is_over, game.payoff
    decision, play = game.decision, game.play

    @inner
    def walk(task: Record, level: int, weight: float, states: Any, deal: Record, nodes: Any, values: Any) -> float:
        """What the hand is worth to the task's seat from here. It uses up `states[level]`."""
        state, chances, results = states[level], task.chances[level], task.results[level]
        while True:
            if is_over(state, task.seat):
                return payoff(state, deal, task.seat)
            key, moves, buckets, bucket = decision(state, deal)
            row = _find(nodes, len(values), key, buckets, moves) + bucket * 2 * moves
            _match_regrets(values, row, moves, chances)
            if state.to_act == task.seat:
                break
            for move in range(moves):
                values[row + moves + move] += weight * chances[move]
            play(state, key, _sample(chances, moves, task.tremble))

        worth = 0.0
        for move in range(moves):
            if chances[move] or task.is_thorough:
                states[level + 1] = state
                play(states[level + 1], key, move)
                below = weight if chances[move] else THOROUGH_EVERY
                results[move] = walk(task, level + 1, below, states, deal, nodes, values)
                worth += chances[move] * results[move]
        for move in range(moves):
            if chances[move] or task.is_thorough:
                counts = weight if chances[move] else THOROUGH_EVERY
                values[row + move] += counts * (results[move] - worth)
        return worth

    @inner
    def run(task: Record, deals: int, states: Any, deal: Record, nodes: Any, values: Any) -> None:
        for _ in range(deals):
            begin(states[0], deal)
            for seat in range(states[0].seats):
                states[1] = states[0]
                task.seat, task.is_thorough = seat, np.random.random() * THOROUGH_EVERY < 1
                walk(task, np.int64(1), np.float64(1), states, deal, nodes, values)

    return run


@inner
def _seed(seed: int) -> None:
    np.random.seed(seed)


@inner
def _find(nodes: Any, room: int, key: int, buckets: int, moves: int) -> int:
    """Where a node's values start. It is added if it is new."""
    mask = len(nodes) - 2
    at = (key * 0x1E3779B97F4A7C15 >> 32) & mask
    while nodes[at].key != key:
        if nodes[at].key == _EMPTY:
            node, use = nodes[at], nodes[-1]
            use.buckets += 1
            if use.start + buckets * 2 * moves > room or use.buckets > mask // 2:
                raise MemoryError("The solver's table is full.")
            node.key, node.start, node.buckets, node.moves = key, use.start, buckets, moves
            use.start += buckets * 2 * moves
        else:
            at = (at + 1) & mask
    return nodes[at].start  # type: ignore[no-any-return]


@inner
def _match_regrets(values: Any, row: int, moves: int, chances: Any) -> None:
    total = 0.0
    for move in range(moves):
        chances[move] = max(values[row + move], 0.0)
        total += chances[move]
    for move in range(moves):
        chances[move] = chances[move] / total if total else 1 / moves


@inner
def _sample(chances: Any, moves: int, tremble: float) -> int:
    left = np.random.random()
    for move in range(moves - 1):
        left -= (1 - tremble) * chances[move] + tremble / moves
        if left < 0:
            return move
    return moves - 1


@inner
def _discount(nodes: Any, values: Any, kept: float) -> None:
    """Regrets are weighted by their round, and play by its square."""
    for node in nodes[:-1]:
        for row in range(node.start, node.start + node.buckets * 2 * node.moves, max(1, 2 * node.moves)):
            for at in range(row, row + node.moves):
                values[at] *= kept
                values[at + node.moves] *= kept * kept
