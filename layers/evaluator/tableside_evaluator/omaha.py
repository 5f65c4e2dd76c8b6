"""Ranking Omaha hands in pure Python: exactly two of their cards, with three of the board's."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from tableside_evaluator._layout import RANK_WEIGHTS, ROW_BITS
from tableside_evaluator._table import FLUSHES, OFFSETS, STRENGTHS

_WEIGHTS = tuple(RANK_WEIGHTS[card >> 2] for card in range(52))
_OFFSETS, _STRENGTHS = OFFSETS[5], STRENGTHS[5]
_ROW_MASK = (1 << ROW_BITS) - 1


def rank_omaha(cards: Sequence[int], board: Sequence[int]) -> int:
    """Takes two cards or more and a board of three to five, known to be different and in range."""
    return _best(cards, _twos(cards), combinations(board, 3))


def rank_on_boards(
    hands: Sequence[Sequence[int]], boards: Sequence[Sequence[int]]
) -> list[list[int]]:
    """For each board of five cards, the strength of each hand."""
    # Boards share most of their threes, once the suits that make no flush are made alike.
    threes = [
        [
            (a, b, c) if a & 3 == b & 3 == c & 3 else (a & ~3, b & ~3 | 1, c & ~3 | 2)
            for a, b, c in combinations(sorted(board), 3)
        ]
        for board in boards
    ]
    twos = [(cards, _twos(cards)) for cards in hands]
    strengths = {
        three: [_best(cards, weights, (three,)) for cards, weights in twos]
        for three in set().union(*threes)
    }
    return [list(map(max, *map(strengths.__getitem__, ten))) for ten in threes]


def _twos(cards: Sequence[int]) -> set[int]:
    return {_WEIGHTS[a] + _WEIGHTS[b] for a, b in combinations(cards, 2)}


def _best(cards: Sequence[int], twos: set[int], threes: Iterable[tuple[int, int, int]]) -> int:
    best = 0
    for c, d, e in threes:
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
