"""An eight-or-better low of exactly two of the player's cards and three of the board's."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from tableside.cards import Card
from tableside.games.poker.variants.aces_low import (
    ACE_TO_EIGHT,
    ALL_RANKS,
    lowest,
    lowest_five,
    ranks_of,
)
from tableside.games.poker.variants.low_names import name_low
from tableside.games.poker.variants.rankings import Holding
from tableside.games.poker.variants.two_and_three import two_and_three


class OmahaLow:
    is_low = aces_low = True

    def strength(self, cards: Sequence[Card], board: Sequence[Card]) -> int:
        shared = ranks_of(board) & ACE_TO_EIGHT
        return _strength(ranks_of(cards) & ACE_TO_EIGHT, shared) if shared.bit_count() >= 3 else 0

    def holding(self, cards: Sequence[Card], board: Sequence[Card]) -> Holding | None:
        if not self.strength(cards, board):
            return None
        five = lowest_five(two_and_three(self, cards, board))
        return Holding(name_low(five), five)


@lru_cache(maxsize=4096)
def _strength(held: int, shared: int) -> int:
    ranks = [1 << at for at in range(held.bit_length()) if held >> at & 1]
    twos = map(sum, combinations(ranks, 2))
    lows = [two | three for two in twos if (three := lowest(shared & ~two, 3))]
    return ALL_RANKS - min(lows) if lows else 0


RANKING = OmahaLow()
