"""What the solver has learnt."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from tableside_cli.training.compiling import inner

NODE = np.dtype([(name, np.int64) for name in ("key", "start", "buckets", "moves", "visits")])
_EMPTY = -1


class Played(NamedTuple):
    key: int
    visits: int
    weights: NDArray[np.float32]
    """Of the average strategy, by bucket and move."""
    regrets: NDArray[np.float32]


@dataclass
class Table:
    """A node's values are each move's regret by bucket, and then how much each has been played."""

    nodes: NDArray[Any]
    """A hash table. An extra, last entry counts the values in `start`, and nodes in `visits`."""
    values: NDArray[np.float32]

    @classmethod
    def empty(cls, node_bits: int, values: int) -> Self:
        nodes = np.zeros((1 << node_bits) + 1, NODE)
        nodes["key"] = _EMPTY
        return cls(nodes, np.zeros(values, np.float32))

    @property
    def used(self) -> int:
        return int(self.nodes[-1]["start"])

    def played(self) -> Iterator[Played]:
        for key, start, buckets, moves, visits in self.nodes[self.nodes["key"] != _EMPTY].tolist():
            values = self.values[start : start + 2 * moves * buckets]
            regrets, weights = values.reshape(2, moves, buckets)
            yield Played(key, visits, weights.T, regrets.T)

    def strategy(self) -> dict[int, NDArray[np.float64]]:
        """The same as shares. Moves are alike in a bucket that was never met."""
        weights = {each.key: each.weights.astype(np.float64) + 1e-30 for each in self.played()}
        return {key: each / each.sum(axis=1, keepdims=True) for key, each in weights.items()}


@inner
def visit(nodes: Any, room: int, key: int, buckets: int, moves: int) -> int:
    """Where a node's values start. It is added if it is new."""
    mask = len(nodes) - 2
    at = (key * 0x1E3779B97F4A7C15 >> 32) & mask
    while nodes[at].key != key:
        if nodes[at].key == _EMPTY:
            node, use = nodes[at], nodes[-1]
            use.visits += 1
            if use.start + 2 * moves * buckets > room or use.visits > mask // 2:
                raise MemoryError("The solver's table is full.")
            node.key, node.start, node.buckets, node.moves = key, use.start, buckets, moves
            use.start += 2 * moves * buckets
        else:
            at = (at + 1) & mask
    nodes[at].visits += 1
    return nodes[at].start  # type: ignore[no-any-return]
