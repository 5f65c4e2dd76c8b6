"""Throwing cards away before a street and, in a draw game, replacing them."""

from collections.abc import Sequence
from itertools import takewhile
from random import Random

from tableside.cards import CARD_NAMES, Card
from tableside.errors import Illegal
from tableside.games.poker.hand.betting import gather_bets, not_on_turn
from tableside.games.poker.hand.pack import check_unseen
from tableside.games.poker.hand.pots import return_uncalled
from tableside.games.poker.hand.state import UNKNOWN, Exchange, Hand, Seat


def are_discards_due(hand: Hand) -> bool:
    """Asked when a round of betting is over and another street is to come."""
    street = hand.variant.streets[hand.street + 1]
    return bool(street.draw or street.throw_away) and hand.asking == "bet"


def open_discards(hand: Hand) -> None:
    """Everyone is asked, even someone who is all in."""
    gather_bets(hand)
    if len(hand.able) < 2:
        return_uncalled(hand)
    hand.asking = "discard"
    hand.queue = [] if hand.rules.real_cards else list(hand.live)


def discard_range(hand: Hand) -> tuple[int, int]:
    street = hand.variant.streets[hand.street + 1]
    return street.throw_away, street.throw_away or street.draw


def least_discard(hand: Hand) -> list[Card]:
    """For the seat on turn: no cards, or else the last that it was dealt."""
    cards = hand.cards[hand.queue[0]]
    return cards[len(cards) - discard_range(hand)[0] :]


def throw_away(hand: Hand, seat: Seat, cards: Sequence[Card]) -> None:
    if hand.asking != "discard" or not hand.queue:
        raise Illegal("no_discard", "This is not the time to discard.")
    if seat != hand.queue[0]:
        raise not_on_turn(hand, seat)
    least, most = discard_range(hand)
    if least and len(cards) != least:
        raise Illegal("wrong_card_count", "Choose exactly one card to discard.")
    if len(cards) > most:
        raise Illegal("wrong_card_count", "You can discard at most {most} cards.", most=most)
    hand.cards[seat] = _kept(hand, seat, cards)
    hand.exchanges.append(Exchange(seat, hand.street + 1, list(cards)))
    del hand.queue[0]
    hand.log.append(("discard", seat, len(cards)))


def take_back_discard(hand: Hand) -> None:
    """The cards of the last one, which have not been replaced."""
    exchange = hand.exchanges.pop()
    hand.cards[exchange.seat] += exchange.thrown


def replace_discards(hand: Hand, rng: Random) -> None:
    """Burn a card and serve each player in turn, once all have discarded."""
    if not hand.variant.streets[hand.street + 1].draw:
        return
    for kind, seat, _ in takewhile(lambda event: event[0] != "deal", reversed(hand.log)):
        if kind == "fold":
            hand.dead_cards += hand.cards[seat]
    hand.dead_cards += hand.undealt[:1]
    del hand.undealt[:1]
    # Nobody may get back what they have just thrown, so this draw's discards are the last resort.
    served: list[Card] = []
    for exchange in hand.exchanges[-len(hand.live) :]:
        due = len(exchange.thrown)
        for pile in (hand.dead_cards, served):
            if len(hand.undealt) < due:
                rng.shuffle(pile)
                hand.undealt += pile
                pile.clear()
        exchange.drawn = hand.undealt[:due]
        del hand.undealt[:due]
        hand.cards[exchange.seat] += exchange.drawn
        served += exchange.thrown
    hand.dead_cards += served


def _kept(hand: Hand, seat: Seat, thrown: Sequence[Card]) -> list[Card]:
    """A hand history may name a card only now, when it is thrown."""
    held = hand.cards[seat]
    kept, newly_named = list(held), []
    for card in thrown:
        if card in kept:
            kept.remove(card)
        elif card == UNKNOWN:
            raise Illegal("card_not_held", "This player holds no more unknown cards.")
        elif card in held:
            raise Illegal("duplicate_card", "{card} is named twice.", card=CARD_NAMES[card])
        elif UNKNOWN in kept:
            kept.remove(UNKNOWN)
            newly_named.append(card)
        else:
            raise Illegal("card_not_held", "You do not hold {card}.", card=CARD_NAMES[card])
    if newly_named:
        check_unseen(hand, newly_named)
    return kept
