"""A strength's category, and the five cards that make it."""

from bisect import bisect_right
from collections.abc import Sequence

from tableside.cards import Card
from tableside_evaluator import rank

ACE, FIVE = 12, 3
HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH = range(9)
ROYAL_FLUSH = 7462

_WEAKEST = (1, 1278, 4138, 4996, 5854, 5864, 7141, 7297, 7453)
"""The first strength of each category."""


def category(strength: int) -> int:
    """One of `HIGH_CARD` to `STRAIGHT_FLUSH`."""
    return bisect_right(_WEAKEST, strength) - 1


def best_five(cards: Sequence[Card]) -> list[Card]:
    """The five that play, as they would be laid out: groups first, then from the highest."""
    five = sorted(cards, reverse=True)
    strength = rank(five)
    for card in five[::-1]:
        if len(five) > 5 and rank(rest := [each for each in five if each != card]) == strength:
            five = rest
    ranks = [card // 4 for card in five]
    if ranks == [ACE, FIVE, 2, 1, 0]:
        return [*five[1:], five[0]]
    return sorted(five, key=lambda card: -ranks.count(card // 4))
