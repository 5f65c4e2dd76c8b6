"""The lowest five of any of the cards. Aces are low, pairs hurt, straights and flushes do not."""

from collections.abc import Sequence

from tableside.cards import Card
from tableside.games.poker.variants.aces_low import (
    ALL_RANKS,
    RANK_BITS,
    RANK_COUNT,
    lowest,
    lowest_five,
)
from tableside.games.poker.variants.low_names import name_low
from tableside.games.poker.variants.rankings import Holding, Ranking

_NO_PAIR, _PAIR, _TWO_PAIR, _TRIPS, _FULL_HOUSE, _QUADS = range(6, 0, -1)


class AceToFive(Ranking):
    is_low = aces_low = True

    def strength(self, cards: Sequence[Card], board: Sequence[Card]) -> int:
        once = twice = thrice = 0
        for card in (*cards, *board):
            bit = RANK_BITS[card]
            thrice |= twice & bit
            twice |= once & bit
            once |= bit
        different = once.bit_count()
        if different >= 5:
            return _strength(_NO_PAIR, 0, lowest(once, 5))
        if different == 4:
            return _strength(_PAIR, lowest(twice, 1), once)
        if different == 3:
            pairs = lowest(twice, 2)
            return _strength(_TWO_PAIR, pairs, once) if pairs else _strength(_TRIPS, thrice, once)
        return _strength(_FULL_HOUSE if twice == once else _QUADS, lowest(thrice, 1), once)

    def holding(self, cards: Sequence[Card], board: Sequence[Card]) -> Holding:
        five = lowest_five([*cards, *board])
        return Holding(name_low(five), five if len(five) == 5 else None)


def _strength(category: int, grouped: int, ranks: int) -> int:
    """The category decides first, then the ranks of the largest groups, then all the ranks."""
    return (category << RANK_COUNT | ALL_RANKS - grouped) << RANK_COUNT | ALL_RANKS - ranks


RANKING = AceToFive()
