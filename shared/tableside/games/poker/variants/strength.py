"""A strength in words, and the five cards that make it."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cache
from itertools import combinations, permutations

from tableside.cards import Card
from tableside_evaluator import rank

ACE, FIVE = 12, 3
HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH = range(9)
ROYAL_FLUSH = 7462

_WEAKEST = (1, 1278, 4138, 4996, 5854, 5864, 7141, 7297, 7453)
"""The first strength of each category."""
_NAMES = (
    "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "jack", "queen", "king", "ace",
)  # fmt: skip
_PLURALS = tuple(name + ("es" if name == "six" else "s") for name in _NAMES)


def category(strength: int) -> int:
    """One of `HIGH_CARD` to `STRAIGHT_FLUSH`."""
    return bisect_right(_WEAKEST, strength) - 1


def describe(strength: int) -> str:
    """What a dealer would announce.

    >>> describe(7280)
    'Full house, kings over nines'
    """
    if strength == ROYAL_FLUSH:
        return "Royal flush"
    kind = category(strength)
    return _descriptions(kind)[strength - _WEAKEST[kind]]


def describe_two(cards: Sequence[Card]) -> str:
    """Before the flop, when there is no strength yet."""
    low, high = sorted(card // 4 for card in cards)
    return f"Pair of {_PLURALS[high]}" if low == high else f"High card, {_NAMES[high]}"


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


@cache
def _descriptions(kind: int) -> list[str]:
    """One for each strength of a category, weakest first."""
    if kind in (HIGH_CARD, FLUSH):
        # The hands under a top card, less the straight that it tops and, for an ace, the wheel.
        tops = [
            _NAMES[top]
            for top in range(FIVE + 1, ACE + 1)
            for _ in list(combinations(range(top), 4))[2 if top == ACE else 1 :]
        ]
        return [f"Flush, {top} high" if kind == FLUSH else f"High card, {top}" for top in tops]
    if kind in (STRAIGHT, STRAIGHT_FLUSH):
        title = "Straight" if kind == STRAIGHT else "Straight flush"
        return [f"{title}, {top} high" for top in _NAMES[FIVE:]]
    if kind == FULL_HOUSE:
        return [f"Full house, {three} over {two}" for three, two in permutations(_PLURALS, 2)]
    if kind == TWO_PAIR:
        return [
            f"Two pair, {high} and {low}"
            for below, high in enumerate(_PLURALS)
            for low in _PLURALS[:below]
            for _kicker in range(11)
        ]
    title, kicker_sets = {
        PAIR: ("Pair of", 220),
        TRIPS: ("Three of a kind,", 66),
        QUADS: ("Four of a kind,", 12),
    }[kind]
    return [f"{title} {group}" for group in _PLURALS for _ in range(kicker_sets)]
