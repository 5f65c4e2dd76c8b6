"""The cards of a recorded hand as one viewer may see them, while they come and go."""

from collections.abc import Iterator
from itertools import repeat

from tableside.cards import card_names, parse_cards
from tableside.games.poker.hand import Seat
from tableside.games.poker.table.records import first_cards
from tableside.games.poker.table.state import PlayedHand
from tableside.step import Json

Sight = list[list[str | None]]
"""By seat. None is a card that is face down."""


def cards_seen(played: PlayedHand, hand: Json, own: Seat | None) -> Iterator[Sight | None]:
    """After the deal, and then after each event of the log. None if the cards never change."""
    variant = played.variant
    if not any(played.cards) or (variant.family == "board" and not variant.last_discard):
        return repeat(None)
    return _sights(played, hand, own)


def _sights(played: PlayedHand, hand: Json, own: Seat | None) -> Iterator[Sight]:
    variant, seats = played.variant, range(len(played.players))
    held = [first_cards(hand, seat) for seat in seats]
    exchanges = list(hand.get("exchanges", ()))
    owed_cards: dict[Seat, str] = {}
    street = 0

    def seen_of(seat: Seat) -> list[str | None]:
        is_stud = variant.family == "stud"
        cards = held[seat][: variant.hand_sizes[street]] if is_stud else held[seat]
        # Showing a hand tells nobody what it was before its last discard.
        is_final = seat not in owed_cards and all(each[0] != seat for each in exchanges)
        if seat == own:
            return list(card_names(cards))
        if seat in played.shown and is_final:
            return list(card_names(played.cards[seat][: len(cards)]))
        up = card_names(variant.up_cards(cards))
        return [name if name in up else None for name in card_names(cards)]

    yield [seen_of(seat) for seat in seats]
    for kind, seat, amount in hand["log"]:
        if kind == "discard":
            _, _, thrown, drawn = exchanges.pop(0)
            held[seat] = [card for card in held[seat] if card not in parse_cards(thrown)]
            if drawn:
                owed_cards[seat] = drawn
        elif kind == "deal":
            street = amount
            for each, drawn in owed_cards.items():
                held[each] += parse_cards(drawn)
            owed_cards.clear()
        yield [seen_of(each) for each in seats]
