"""The evaluator's tables, read by compiled code. Cards are added up one at a time."""

from typing import Any

import numpy as np

from tableside_cli.training.compiling import inner
from tableside_evaluator._layout import ROW_BITS, SUIT_BITS
from tableside_evaluator.batch import _FLUSH_SUITS, _FLUSHES, _KEYS, _OFFSETS, _STRENGTHS

KEYS = _KEYS.astype(np.int64)
BITS = np.array([1 << 13 * (card % 4) + card // 4 for card in range(52)], np.int64)


@inner
def summed(cards: Any, first: int, end: int) -> tuple[int, int]:
    key, bits = 0, 0
    for at in range(first, end):
        key += KEYS[cards[at]]
        bits += BITS[cards[at]]
    return key, bits


@inner
def strength(board_key: int, board_bits: int, first: int, second: int) -> int:
    """Of two cards with a whole board, as `rank7` gives it."""
    key = board_key + KEYS[first] + KEYS[second]
    suit = _FLUSH_SUITS[key & (1 << SUIT_BITS) - 1]
    if suit >= 0:
        bits = board_bits + BITS[first] + BITS[second]
        return int(_FLUSHES[bits >> 13 * suit & 0x1FFF])
    weight = key >> SUIT_BITS
    return int(_STRENGTHS[_OFFSETS[weight & (1 << ROW_BITS) - 1] + (weight >> ROW_BITS)])


@inner
def shuffle(cards: Any, first: int, end: int) -> None:
    """Draws the cards at these places from themselves and all that follow."""
    for at in range(first, end):
        other = at + int(np.random.random() * (len(cards) - at))
        cards[at], cards[other] = cards[other], cards[at]
