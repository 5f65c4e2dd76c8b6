"""Ranking many Omaha hands at once, with NumPy.

Flushes apart, what two cards make with a board depends on ranks alone. So a table, built on first
use, holds the best for every board and every two ranks, and a hand takes one look for each two of
its cards. Only the few hands that have a flush try every choice.
"""

from functools import cache
from itertools import combinations, combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from tableside_evaluator import _table
from tableside_evaluator._layout import RANK_WEIGHTS, ROW_BITS

_RANKS = len(RANK_WEIGHTS)
_RANK_WEIGHTS = np.array(RANK_WEIGHTS, np.int32)
_OFFSETS = np.array(_table.OFFSETS[5], np.int32)
_STRENGTHS = np.array(_table.STRENGTHS[5], np.int16)
_FLUSHES = np.array(_table.FLUSHES, np.int16)
_RANK_BITS_IN_SUIT = np.array(_table.RANK_BITS_IN_SUIT, np.uint16)

_ONE_OF_SUIT = np.array([1 << 4 * (card % 4) for card in range(52)], np.uint16)
"""Summed, these count each suit in four bits."""
_ONE_OF_EACH_SUIT = 0x1111


def rank_chunk(hands: NDArray[np.integer], boards: NDArray[np.integer]) -> NDArray[np.int16]:
    held, shared = (rows.T.astype(np.intp, order="C") for rows in (hands, boards))
    best_with_two = _best_with_two()
    board_slots = _slots(_RANK_WEIGHTS.take(shared >> 2).sum(axis=0, dtype=np.int32))
    row_starts = _STRENGTHS.take(board_slots, mode="wrap").astype(np.intp) * _RANKS**2
    strengths = np.zeros(len(hands), np.int16)
    for first, second in combinations(held >> 2, 2):
        found = best_with_two.take(row_starts + first * _RANKS + second, mode="wrap")
        np.maximum(strengths, found, out=strengths)

    flush_suits = _suits_with(2, held) & _suits_with(3, shared)
    flushes = np.flatnonzero(flush_suits)
    suits = np.log2(flush_suits[flushes]).astype(np.intp) // 4
    best_flushes = _best_flushes(suits, held[:, flushes], shared[:, flushes])
    strengths[flushes] = np.maximum(strengths[flushes], best_flushes)
    return strengths


def _suits_with(least: int, columns: NDArray[np.intp]) -> NDArray[np.integer]:
    """A bit for each suit that has at least this many cards, among five at most."""
    counts: NDArray[np.uint16] = _ONE_OF_SUIT.take(columns).sum(axis=0, dtype=np.uint16)
    return (counts + (8 - least) * _ONE_OF_EACH_SUIT) & 8 * _ONE_OF_EACH_SUIT


def _best_flushes(
    suits: NDArray[np.intp], held: NDArray[np.intp], shared: NDArray[np.intp]
) -> NDArray[np.int16]:
    """A card of another suit has no bit, and fewer than five bits have no strength."""
    twos = np.array([a | b for a, b in combinations(_RANK_BITS_IN_SUIT[suits, held], 2)])
    threes = np.array([a | b | c for a, b, c in combinations(_RANK_BITS_IN_SUIT[suits, shared], 3)])
    best: NDArray[np.int16] = _FLUSHES.take(twos[:, None] | threes).max(axis=(0, 1))
    return best


def _slots(weights: NDArray[np.int32]) -> NDArray[np.int32]:
    return _OFFSETS.take(weights & (1 << ROW_BITS) - 1) + (weights >> ROW_BITS)


@cache
def _best_with_two() -> NDArray[np.int16]:
    """By the board's own strength without flushes, and then by each of two ranks."""
    twos = np.add.outer(_RANK_WEIGHTS, _RANK_WEIGHTS).ravel()
    threes = np.add.outer(twos, _RANK_WEIGHTS).ravel()
    # Five of one rank has no slot of its own, but no hand asks for it.
    with_three = _STRENGTHS.take(_slots(np.add.outer(threes, twos)), mode="wrap")

    fives = combinations_with_replacement(range(_RANKS), 5)
    boards = np.array([each for each in fives if each[0] != each[4]]).T
    best = np.zeros((boards.shape[1], len(twos)), np.int16)
    for a, b, c in combinations(boards, 3):
        np.maximum(best, with_three[(a * _RANKS + b) * _RANKS + c], out=best)
    own_strengths = _STRENGTHS[_slots(_RANK_WEIGHTS[boards].sum(axis=0))]
    table = np.zeros((own_strengths.max() + 1, len(twos)), np.int16)
    table[own_strengths] = best
    return table.ravel()
