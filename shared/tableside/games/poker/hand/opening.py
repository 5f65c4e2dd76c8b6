"""Who speaks first on a street. In stud the up cards decide."""

from collections import Counter
from functools import cache

from tableside.cards import Card, ace_low
from tableside.games.poker.hand.betting import open_round
from tableside.games.poker.hand.state import UNKNOWN, Hand, Seat

Groups = tuple[list[int], list[int]]
"""The sizes of the groups of equal rank, largest first, and their ranks."""


def open_first_round(hand: Hand) -> None:
    """In stud the cards must have been dealt."""
    if hand.stakes.bring_in:
        open_bring_in(hand, _bring_in_seat(hand))
    elif hand.stakes.opener is not None:
        open_round(hand, hand.stakes.opener)


def open_bring_in(hand: Hand, seat: Seat) -> None:
    """If the seat is all in, nobody must post: play starts on its left, at the same price."""
    open_round(hand, seat)
    if hand.to_act == seat:
        hand.asking = "bring_in"


def first_to_speak(hand: Hand) -> Seat:
    """On a later street, and at the showdown. A seat that is all in passes it to the next."""
    if not hand.stakes.bring_in:
        return 0
    showing = _showing(hand)
    if hand.variant.opening == "low_card":
        return max([(_high_worth(cards), seat) for seat, cards in showing])[1]
    return min([(_low_worth(cards), seat) for seat, cards in showing])[1]


def _bring_in_seat(hand: Hand) -> Seat:
    seats = {cards[0]: seat for seat, cards in _showing(hand) if cards}
    if not seats:
        return 0
    return seats[min(seats) if hand.variant.opening == "low_card" else max(seats, key=ace_low)]


def _showing(hand: Hand) -> list[tuple[Seat, list[Card]]]:
    """The up cards as they stood on this street, since `undo` plays the earlier streets again."""
    up, cards = hand.variant.up_on_street[hand.street], hand.cards
    showing = [(seat, cards[seat][up]) for seat in hand.live]
    if hand.rules.on_request:
        return [(seat, [card for card in up if card != UNKNOWN]) for seat, up in showing]
    return showing


def _high_worth(cards: list[Card]) -> tuple[Groups, Card]:
    cards.sort()
    return _groups(tuple([card >> 2 for card in cards])), cards[-1] if cards else 0


def _low_worth(cards: list[Card]) -> tuple[int, Groups, Card]:
    """Lower is better, but a tie still goes to the highest card."""
    groups, highest = _high_worth(list(map(ace_low, cards)))
    return -len(cards), groups, -highest


@cache
def _groups(ranks: tuple[int, ...]) -> Groups:
    """Straights and flushes are ignored."""
    groups = Counter(reversed(ranks)).most_common()
    return [size for _, size in groups], [rank for rank, _ in groups]
