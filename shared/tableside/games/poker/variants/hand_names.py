"""What a dealer would call a hand."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from tableside.cards import Card
from tableside.games.poker.variants import strength as categories
from tableside.games.poker.variants.strength import ROYAL_FLUSH, category
from tableside.words import Message
from tableside_evaluator import rank

_ONE = (
    # Translators: a card's rank, as in "Straight, six high" and "Kicker: ace beats two".
    Message("two"), Message("three"), Message("four"), Message("five"), Message("six"),
    Message("seven"), Message("eight"), Message("nine"), Message("ten"), Message("jack"),
    Message("queen"), Message("king"), Message("ace"),
)  # fmt: skip
_SEVERAL = (
    # Translators: cards of one rank, as in "Pair of twos" and "Full house, twos over sixes".
    Message("twos"), Message("threes"), Message("fours"), Message("fives"), Message("sixes"),
    Message("sevens"), Message("eights"), Message("nines"), Message("tens"), Message("jacks"),
    Message("queens"), Message("kings"), Message("aces"),
)  # fmt: skip


class HandName(NamedTuple):
    full: Message
    short: Message
    """For where there is room for only a word or two."""


def name_five(five: Sequence[Card]) -> HandName:
    """`five` is laid out as `best_five` gives it.

    >>> from tableside.cards import parse_cards
    >>> name_five(parse_cards("Ks Kd Kc 9h 9d"))
    HandName(full=<Message 'Full house, kings over nines'>, short=<Message 'Full house'>)
    """
    strength, top = rank(five), _ONE[five[0] // 4]
    if strength == ROYAL_FLUSH:
        return HandName(Message("Royal flush"), Message("Royal flush"))
    match category(strength):
        case categories.STRAIGHT:
            return HandName(Message("Straight, {rank} high", rank=top), Message("Straight"))
        case categories.FLUSH:
            return HandName(Message("Flush, {rank} high", rank=top), Message("Flush"))
        case categories.STRAIGHT_FLUSH:
            full = Message("Straight flush, {rank} high", rank=top)
            return HandName(full, Message("Straight flush"))
    return name_groups(five)


def name_groups(cards: Sequence[Card]) -> HandName:
    """One to five cards, from the highest, by their equal ranks: no straight or flush counts."""
    ranks = [card // 4 for card in cards]
    first, *others = sorted(dict.fromkeys(ranks), key=ranks.count, reverse=True)
    has_second_pair = others and ranks.count(others[0]) == 2
    match ranks.count(first):
        case 1:
            return _high_card(first)
        case 2:
            return _two_pair(first, others[0]) if has_second_pair else _pair(first)
        case 3:
            return _full_house(first, others[0]) if has_second_pair else _trips(first)
    return _quads(first)


def name_two(cards: Sequence[Card]) -> HandName:
    """The best two of the cards, before the flop."""
    ranks = sorted(card // 4 for card in cards)
    paired = [low for low, high in pairwise(ranks) if low == high]
    return _pair(paired[-1]) if paired else _high_card(ranks[-1])


def name_tie_break(five: Sequence[Card], winning: Card, losing: Card) -> Message:
    """How `five` beat another hand of the same name."""
    higher, lower = _ONE[winning // 4], _ONE[losing // 4]
    if category(rank(five)) in (categories.HIGH_CARD, categories.FLUSH):
        return Message("Next card: {higher} beats {lower}", higher=higher, lower=lower)
    # Translators: {higher} and {lower} are ranks, such as "ace" and "nine".
    return Message("Kicker: {higher} beats {lower}", higher=higher, lower=lower)


def _high_card(top: int) -> HandName:
    return HandName(Message("High card, {rank}", rank=_ONE[top]), Message("High card"))


def _pair(paired: int) -> HandName:
    name = Message("Pair of {ranks}", ranks=_SEVERAL[paired])
    return HandName(name, name)


def _two_pair(high: int, low: int) -> HandName:
    full = Message("Two pair, {high} and {low}", high=_SEVERAL[high], low=_SEVERAL[low])
    return HandName(full, Message("Two pair"))


def _trips(three: int) -> HandName:
    full = Message("Three of a kind, {ranks}", ranks=_SEVERAL[three])
    return HandName(full, Message("Three of a kind"))


def _full_house(three: int, two: int) -> HandName:
    # Translators: {three} and {two} are ranks, such as "kings" and "nines".
    full = Message("Full house, {three} over {two}", three=_SEVERAL[three], two=_SEVERAL[two])
    return HandName(full, Message("Full house"))


def _quads(four: int) -> HandName:
    full = Message("Four of a kind, {ranks}", ranks=_SEVERAL[four])
    return HandName(full, Message("Four of a kind"))
