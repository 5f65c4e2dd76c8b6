"""Six to ace. A flush beats a full house, and A-6-7-8-9 is the lowest straight."""

from collections.abc import Sequence

from tableside.cards import Card
from tableside.games.poker.variants.hand_names import name_five
from tableside.games.poker.variants.rankings import Holding, Ranking, high
from tableside.games.poker.variants.strength import (
    ACE,
    FIVE,
    FLUSH,
    FULL_HOUSE,
    best_five,
    category,
)
from tableside_evaluator import rank

ACES_AS_FIVES = tuple(FIVE * 4 + card % 4 if card // 4 == ACE else card for card in range(52))
"""The pack has no fives, so an ace can stand in for one. That improves only A-6-7-8-9."""

_FIVES_AS_ACES = {ACES_AS_FIVES[ace]: ace for ace in range(ACE * 4, 52)}
_SWAPPED = {FLUSH: FULL_HOUSE, FULL_HOUSE: FLUSH}
_STRENGTH_BITS = 13


class ShortDeck(Ranking):
    is_low = aces_low = False

    def strength(self, cards: Sequence[Card], board: Sequence[Card]) -> int:
        seven = (*cards, *board)
        usual = high.RANKING.strength(seven, ())
        if max(seven) // 4 == ACE:
            usual = max(usual, high.RANKING.strength([ACES_AS_FIVES[card] for card in seven], ()))
        return reordered(usual)

    def holding(self, cards: Sequence[Card], board: Sequence[Card]) -> Holding:
        lowered = [ACES_AS_FIVES[card] for card in (*cards, *board)]
        if len(lowered) < 5 or rank(lowered) <= rank([*cards, *board]):
            return high.RANKING.holding(cards, board)
        five = best_five(lowered)
        return Holding(name_five(five), [_FIVES_AS_ACES.get(card, card) for card in five])


def reordered(usual: int) -> int:
    """From a Hold'em strength. Seven cards never make both a flush and a full house."""
    kind = category(usual)
    return _SWAPPED.get(kind, kind) << _STRENGTH_BITS | usual


RANKING = ShortDeck()
