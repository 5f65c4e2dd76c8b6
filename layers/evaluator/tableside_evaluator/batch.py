"""Ranking many hands at once, with NumPy."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tableside_evaluator import _batch_omaha, _table
from tableside_evaluator._layout import RANK_WEIGHTS, ROW_BITS, SUIT_BITS, SUIT_WEIGHTS

__all__ = ["rank7", "rank_omaha"]

# Few enough that every intermediate array stays in the processor's cache.
_CHUNK_HANDS = 8192

# Each card's two weights in one number, so that one sum serves for both.
_KEYS = np.array([r << SUIT_BITS | s for r in RANK_WEIGHTS for s in SUIT_WEIGHTS], np.uint32)
_OFFSETS = np.array(_table.OFFSETS[7], np.uint32)
_STRENGTHS = np.array(_table.STRENGTHS[7], np.int16)
_FLUSHES = np.array(_table.FLUSHES, np.int16)
_FLUSH_SUITS = np.array([-1 if suit is None else suit for suit in _table.FLUSH_SUITS], np.int8)
_RANK_BITS_IN_SUIT = np.array(_table.RANK_BITS_IN_SUIT, np.uint16)


def rank7(array: ArrayLike) -> NDArray[np.int16]:
    """The strength of each row of seven cards. A card repeated in a row is not detected."""
    return _in_chunks(_rank_chunk, _rows_of_cards(array, 7))


def rank_omaha(hands: ArrayLike, boards: ArrayLike) -> NDArray[np.int16]:
    """The strength of each row of four or five cards: exactly two, with three of its board's five.

    A repeated card is not detected.
    """
    held, shared = _rows_of_cards(hands, 4, 5), _rows_of_cards(boards, 5)
    if len(held) != len(shared):
        raise ValueError(f"Each hand needs a board: there are {len(held)} and {len(shared)}.")
    return _in_chunks(_batch_omaha.rank_chunk, held, shared)


def _rows_of_cards(array: ArrayLike, *widths: int) -> NDArray[np.integer]:
    rows = np.asarray(array)
    if rows.ndim != 2 or rows.shape[1] not in widths:
        shapes = " or ".join(f"(n, {width})" for width in widths)
        raise ValueError(f"The array's shape must be {shapes}, not {rows.shape}.")
    if rows.dtype.kind not in "iu":
        raise TypeError(f"Cards are integers, not {rows.dtype}.")
    return rows


def _in_chunks(
    rank_chunk: Callable[..., NDArray[np.int16]], *arrays: NDArray[np.integer]
) -> NDArray[np.int16]:
    strengths = np.empty(len(arrays[0]), np.int16)
    for start in range(0, len(strengths), _CHUNK_HANDS):
        chunks = [array[start : start + _CHUNK_HANDS] for array in arrays]
        if any(chunk.min() < 0 or chunk.max() > 51 for chunk in chunks):
            raise ValueError("A card is a number from 0 to 51.")
        strengths[start : start + _CHUNK_HANDS] = rank_chunk(*chunks)
    return strengths


def _rank_chunk(hands: NDArray[np.integer]) -> NDArray[np.int16]:
    keys = _row_sums(_KEYS.take(hands, mode="wrap"))
    slots = _OFFSETS.take(keys >> SUIT_BITS & (1 << ROW_BITS) - 1, mode="wrap")
    slots += keys >> (SUIT_BITS + ROW_BITS)
    strengths = _STRENGTHS.take(slots, mode="wrap")

    suits = _FLUSH_SUITS.take(keys & (1 << SUIT_BITS) - 1, mode="wrap")
    flushes = np.flatnonzero(suits >= 0)
    bits = _RANK_BITS_IN_SUIT[suits[flushes, None], hands[flushes]]
    strengths[flushes] = _FLUSHES.take(_row_sums(bits), mode="wrap")
    return strengths


def _row_sums(rows: NDArray[np.unsignedinteger]) -> NDArray[np.unsignedinteger]:
    """`sum(axis=1)` is several times slower on rows this short."""
    sums = rows[:, 0] + rows[:, 1]
    for column in range(2, 7):
        sums += rows[:, column]
    return sums
