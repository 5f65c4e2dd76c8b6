"""The worst high hand wins. Aces are only high, so A-5-4-3-2 is no straight."""

from collections.abc import Sequence

from tableside.cards import Card, parse_cards
from tableside.games.poker.variants.hand_names import HandName, name_five
from tableside.games.poker.variants.low_names import name_low, spell
from tableside.games.poker.variants.rankings import Holding, Ranking
from tableside.games.poker.variants.strength import (
    FLUSH,
    ROYAL_FLUSH,
    STRAIGHT,
    STRAIGHT_FLUSH,
    category,
)
from tableside.words import Message
from tableside_evaluator import rank

_JUST_BELOW = {
    rank(parse_cards("As 5h 4h 3h 2h")): rank(parse_cards("As 6h 4h 3h 2h")),
    rank(parse_cards("Ah 5h 4h 3h 2h")): rank(parse_cards("Ah 6h 4h 3h 2h")),
}
"""For each five-high straight, the high hand that it lies just below when its ace is high."""


class DeuceToSeven(Ranking):
    is_low, aces_low = True, False

    def strength(self, cards: Sequence[Card], board: Sequence[Card]) -> int:
        high = rank([*cards, *board])
        # Doubled, to leave a place between any two hands.
        doubled = 2 * _JUST_BELOW[high] - 1 if high in _JUST_BELOW else 2 * high
        return 2 * ROYAL_FLUSH + 1 - doubled

    def holding(self, cards: Sequence[Card], board: Sequence[Card]) -> Holding:
        ranks = [card // 4 for card in cards]
        laid_out = sorted(cards, key=lambda card: (ranks.count(card // 4), card), reverse=True)
        if len(laid_out) < 5:
            return Holding(name_low(laid_out), None)
        return Holding(_name(laid_out), laid_out)


def _name(five: Sequence[Card]) -> HandName:
    high = rank(five)
    kind = category(_JUST_BELOW.get(high, high))
    if kind == FLUSH:
        return HandName(Message("Flush, {ranks}", ranks=spell(five)), Message("Flush"))
    return name_five(five) if kind in (STRAIGHT, STRAIGHT_FLUSH) else name_low(five)


RANKING = DeuceToSeven()
