"""Chances at a showdown for every holding at once. Each result has a place for each of `PAIRS`."""

from collections.abc import Sequence
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tableside.cards import Card
from tableside.games.poker.bots.master.features import HOLDINGS
from tableside_cli.training.buckets import PAIRS, by_strength, sweep
from tableside_cli.training.compiling import compiled
from tableside_cli.training.ranking import BITS, strength, summed

Floats = NDArray[np.float64]


def whole_boards(
    board: Sequence[Card], dead: Sequence[Card], most: int, rng: np.random.Generator
) -> NDArray[np.int64]:
    """Every way that the board can end or, if there are over `most`, that many at random."""
    unseen, due = np.setdiff1d(range(52), [*board, *dead]), 5 - len(board)
    if len(unseen) ** due <= most * due or not due:
        endings = np.array(list(combinations(unseen, due)), np.int64)
    else:
        endings = unseen[rng.random((most, len(unseen))).argsort(axis=1)[:, :due]]
    return np.hstack([np.tile(np.array(board, np.int64), (len(endings), 1)), endings])


def without(cards: Sequence[Card]) -> NDArray[np.bool_]:
    """Which holdings have none of these."""
    return np.isin(PAIRS[:, 0], cards, invert=True) & np.isin(PAIRS[:, 1], cards, invert=True)


@compiled
def against_each(first: Card, second: Card, boards: Any) -> Floats:
    """The share of the pot that these two cards take from each holding."""
    won, met = np.zeros(HOLDINGS), np.zeros(HOLDINGS)
    for board in boards:
        key, bits = summed(board, 0, 5)
        own, seen = strength(key, bits, first, second), bits | BITS[first] | BITS[second]
        for holding in range(HOLDINGS):
            low, high = PAIRS[holding, 0], PAIRS[holding, 1]
            if not seen & (BITS[low] | BITS[high]):
                other = strength(key, bits, low, high)
                won[holding] += ((own > other) + (own >= other)) / 2
                met[holding] += 1
    return won / np.maximum(met, 1)


@compiled
def against_one(cards: Any, boards: Any) -> float:
    """The share of the pot that the first two cards take from the other two."""
    won = 0.0
    for board in boards:
        key, bits = summed(board, 0, 5)
        own, other = (
            strength(key, bits, cards[0], cards[1]),
            strength(key, bits, cards[2], cards[3]),
        )
        won += ((own > other) + (own >= other)) / 2
    return won / len(boards)


@compiled
def each_against(weights: Any, boards: Any) -> Floats:
    """The share of the pot that each holding takes from a range."""
    won, met, shares = np.zeros(HOLDINGS), np.zeros(HOLDINGS), np.empty(HOLDINGS)
    for board in boards:
        key, bits = summed(board, 0, 5)
        order = by_strength(key, bits)
        sweep(order, weights, shares)
        for entry in order:
            won[entry & 2047] += shares[entry & 2047]
            met[entry & 2047] += 1
    return won / np.maximum(met, 1)
