"""Ranking one Omaha hand: exactly two of its cards, with three of the board's."""

from collections.abc import Sequence
from itertools import combinations

from tableside_evaluator._layout import RANK_WEIGHTS, ROW_BITS
from tableside_evaluator._table import FLUSHES, OFFSETS, STRENGTHS

_WEIGHTS = tuple(RANK_WEIGHTS[card >> 2] for card in range(52))
_OFFSETS, _STRENGTHS = OFFSETS[5], STRENGTHS[5]
_ROW_MASK = (1 << ROW_BITS) - 1


def rank_omaha(cards: Sequence[int], board: Sequence[int]) -> int:
    """Takes two cards or more and a board of three to five, known to be different and in range."""
    twos = [_WEIGHTS[a] + _WEIGHTS[b] for a, b in combinations(cards, 2)]
    best = 0
    for c, d, e in combinations(board, 3):
        three = _WEIGHTS[c] + _WEIGHTS[d] + _WEIGHTS[e]
        for two in twos:
            weight = two + three
            strength = _STRENGTHS[_OFFSETS[weight & _ROW_MASK] + (weight >> ROW_BITS)]
            if strength > best:
                best = strength
        if c & 3 == d & 3 == e & 3:
            bits = 1 << (c >> 2) | 1 << (d >> 2) | 1 << (e >> 2)
            suited = [1 << (card >> 2) for card in cards if card & 3 == c & 3]
            for a, b in combinations(suited, 2):
                best = max(best, FLUSHES[bits | a | b])
    return best
