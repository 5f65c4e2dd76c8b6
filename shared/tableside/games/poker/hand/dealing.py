"""Giving out the cards: two to each seat, then the board street by street."""

from collections.abc import Sequence

from tableside.cards import CARD_NAMES, Card
from tableside.errors import Illegal
from tableside.games.poker.hand.betting import (
    check_round_over,
    gather_bets,
    imply_checks,
    open_round,
)
from tableside.games.poker.hand.state import DEALER, RIVER, STREETS, UNKNOWN, Hand, Seat
from tableside.words import Message

HOLE_CARDS = 2
BOARD_CARDS = 5
CARDS_ON_STREET = (0, 3, 1, 1)


def pack_size(players: int) -> int:
    """How many cards a hand needs. None is burnt."""
    return HOLE_CARDS * players + BOARD_CARDS


def give_cards(hand: Hand, seat: Seat, cards: Sequence[Card]) -> None:
    """Deal to one seat of a hand that was started with no pack. A card may be `UNKNOWN`."""
    if hand.cards[seat]:
        raise Illegal("already_dealt", "This player has been dealt cards already.")
    check_two(cards)
    check_unseen(hand, cards)
    hand.cards[seat] = list(cards)


def check_deal(hand: Hand) -> None:
    """Refuse if the next street cannot be dealt now."""
    check_round_over(hand)
    if len(hand.live) == 1:
        raise Illegal("hand_won", "All but one have folded, so no more cards are dealt.")
    if hand.street == RIVER:
        raise Illegal("board_complete", "The river has been dealt already.")


def deal_street(hand: Hand, cards: Sequence[Card] | None = None) -> None:
    """Deal the next street from the hand's own pack or, where it has none, these `cards`."""
    check_deal(hand)
    street = hand.street + 1
    count = CARDS_ON_STREET[street]
    if cards is None:
        cards = hand.undealt[:count]
        del hand.undealt[:count]
    elif len(cards) != count:
        raise Illegal.of("wrong_card_count", _wrong_count(street, len(cards)))
    else:
        check_unseen(hand, cards)

    imply_checks(hand)
    gather_bets(hand)
    hand.street = street
    hand.board += cards
    hand.aggressor = None
    hand.log.append(("deal", DEALER, street))
    open_round(hand, 0)


def check_two(cards: Sequence[Card]) -> None:
    if len(cards) != HOLE_CARDS:
        raise Illegal(
            "wrong_card_count", "A player holds two cards, not {count}.", count=len(cards)
        )


def check_unseen(hand: Hand, cards: Sequence[Card]) -> None:
    seen = set(hand.board).union(*hand.cards)
    for card in cards:
        if card in seen and card != UNKNOWN:
            raise Illegal(
                "duplicate_card", "Duplicate card: {card} is dealt twice.", card=CARD_NAMES[card]
            )
        seen.add(card)


def _wrong_count(street: int, given: int) -> Message:
    if street == RIVER:
        return Message("The river is one card, not {count}.", count=given)
    if STREETS[street] == "turn":
        return Message("The turn is one card, not {count}.", count=given)
    return Message("The flop is three cards, not {count}.", count=given)
