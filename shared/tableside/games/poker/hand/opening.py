"""Who speaks first on a street. In stud the up cards decide."""

from collections import Counter

from tableside.cards import Card, ace_low
from tableside.games.poker.hand.betting import open_round
from tableside.games.poker.hand.state import UNKNOWN, Hand, Seat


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
    opening = hand.variant.opening
    if opening == "low_card":
        return max(hand.live, key=lambda seat: _high_showing(_up_cards(hand, seat)))
    if opening == "high_card":
        return min(hand.live, key=lambda seat: _low_showing(_up_cards(hand, seat)))
    return 0


def _bring_in_seat(hand: Hand) -> Seat:
    seats = {card: seat for seat in hand.live for card in _up_cards(hand, seat)}
    if not seats:
        return 0
    return seats[min(seats) if hand.variant.opening == "low_card" else max(seats, key=ace_low)]


def _up_cards(hand: Hand, seat: Seat) -> list[Card]:
    """As they stood on this street, since `undo` plays the earlier streets again."""
    variant = hand.variant
    cards = variant.up_cards(hand.cards[seat][: variant.hand_sizes[hand.street]])
    return [card for card in cards if card != UNKNOWN]


def _high_showing(cards: list[Card]) -> tuple[list[int], list[int], Card]:
    return *_groups(cards), max(cards, default=0)


def _low_showing(cards: list[Card]) -> tuple[int, list[int], list[int], Card]:
    """Lower is better, but a tie still goes to the highest card."""
    ranked = [ace_low(card) for card in cards]
    return -len(cards), *_groups(ranked), -max(ranked, default=0)


def _groups(cards: list[Card]) -> tuple[list[int], list[int]]:
    """The sizes of the groups of equal rank, and their ranks. Straights and flushes are ignored."""
    ranks = sorted([card >> 2 for card in cards], reverse=True)
    if len(set(ranks)) == len(ranks):
        return [1] * len(ranks), ranks
    groups = Counter(ranks).most_common()
    return [size for _, size in groups], [rank for rank, _ in groups]
