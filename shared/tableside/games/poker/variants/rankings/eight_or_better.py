"""The lowest five different ranks, none above an eight. Aces are low."""

from collections.abc import Sequence

from tableside.cards import Card
from tableside.games.poker.variants.aces_low import (
    ACE_TO_EIGHT,
    ALL_RANKS,
    lowest,
    lowest_five,
    ranks_of,
)
from tableside.games.poker.variants.low_names import name_low
from tableside.games.poker.variants.rankings import Holding, Ranking

_STRENGTHS = tuple(
    ALL_RANKS - five if (five := lowest(ranks, 5)) else 0 for ranks in range(ACE_TO_EIGHT + 1)
)


class EightOrBetter(Ranking):
    is_low = aces_low = True

    def strength(self, cards: Sequence[Card], board: Sequence[Card]) -> int:
        return _STRENGTHS[ranks_of((*cards, *board)) & ACE_TO_EIGHT]

    def holding(self, cards: Sequence[Card], board: Sequence[Card]) -> Holding | None:
        if not self.strength(cards, board):
            return None
        five = lowest_five([*cards, *board])
        return Holding(name_low(five), five)


RANKING = EightOrBetter()
