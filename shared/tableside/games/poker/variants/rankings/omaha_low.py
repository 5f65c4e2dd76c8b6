"""An eight-or-better low of exactly two of the player's cards and three of the board's."""

from collections.abc import Sequence
from functools import cache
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
from tableside.games.poker.variants.rankings import Holding, Ranking
from tableside.games.poker.variants.two_and_three import two_and_three

_LOWEST_THREE = tuple(lowest(ranks, 3) for ranks in range(ACE_TO_EIGHT + 1))


class OmahaLow(Ranking):
    is_low = aces_low = True

    def strength(self, cards: Sequence[Card], board: Sequence[Card]) -> int:
        shared = ranks_of(board) & ACE_TO_EIGHT
        return _LOWEST_THREE[shared] and _strength(ranks_of(cards) & ACE_TO_EIGHT, shared)

    def holding(self, cards: Sequence[Card], board: Sequence[Card]) -> Holding | None:
        if not self.strength(cards, board):
            return None
        five = lowest_five(two_and_three(self, cards, board))
        return Holding(name_low(five), five)

    def on_boards(
        self, hands: Sequence[Sequence[Card]], boards: Sequence[Sequence[Card]]
    ) -> Sequence[Sequence[int]]:
        held = [ranks_of(cards) & ACE_TO_EIGHT for cards in hands]
        shared = [ranks_of(board) & ACE_TO_EIGHT for board in boards]
        strengths = {each: [_strength(ranks, each) for ranks in held] for each in set(shared)}
        return [strengths[each] for each in shared]


def _strength(held: int, shared: int) -> int:
    best = ALL_RANKS
    for two in _twos(held):
        if (three := _LOWEST_THREE[shared & ~two]) and two | three < best:
            best = two | three
    return ALL_RANKS - best


@cache
def _twos(held: int) -> list[int]:
    ranks = [1 << at for at in range(held.bit_length()) if held >> at & 1]
    return [first | second for first, second in combinations(ranks, 2)]


RANKING = OmahaLow()
