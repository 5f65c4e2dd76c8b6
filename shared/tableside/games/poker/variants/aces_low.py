"""Ranks as bits, with the ace lowest. Of two sets of as many ranks, the smaller number is lower."""

from collections.abc import Iterable

from tableside.cards import Card

RANK_COUNT = 13
ALL_RANKS = (1 << RANK_COUNT) - 1
ACE_TO_EIGHT = 0xFF

RANK_BITS = tuple(1 << (card // 4 + 1) % RANK_COUNT for card in range(52))
"""For each card."""


def ranks_of(cards: Iterable[Card]) -> int:
    ranks = 0
    for card in cards:
        ranks |= RANK_BITS[card]
    return ranks


def lowest(ranks: int, count: int) -> int:
    """The lowest `count` of the ranks, or 0 if there are too few."""
    while ranks.bit_count() > count:
        ranks ^= 1 << ranks.bit_length() - 1
    return ranks if ranks.bit_count() == count else 0


def lowest_five(cards: Iterable[Card]) -> list[Card]:
    """The cards that play, laid out with groups first and then from the highest."""
    by_suit = sorted(cards, reverse=True)
    bits = [RANK_BITS[card] for card in by_suit]
    # One of every rank plays before a second of any, and a second before a third.
    in_turn = sorted((bits[:at].count(bits[at]), bits[at], card) for at, card in enumerate(by_suit))
    five = [card for _, _, card in in_turn[:5]]
    bits = [RANK_BITS[card] for card in five]
    return sorted(five, key=lambda c: (bits.count(RANK_BITS[c]), RANK_BITS[c], c), reverse=True)
