"""The best five that are exactly two of the player's cards and three of the board's."""

from collections.abc import Sequence

from tableside.cards import Card
from tableside.games.poker.variants.hand_names import name_five, name_two
from tableside.games.poker.variants.rankings import Holding, Ranking
from tableside.games.poker.variants.strength import best_five
from tableside.games.poker.variants.two_and_three import two_and_three
from tableside_evaluator.omaha import rank_omaha, rank_on_boards


class OmahaHigh(Ranking):
    is_low = aces_low = False

    def strength(self, cards: Sequence[Card], board: Sequence[Card]) -> int:
        return rank_omaha(cards, board)

    def holding(self, cards: Sequence[Card], board: Sequence[Card]) -> Holding:
        if len(cards) < 2 or len(board) < 3:
            return Holding(name_two(cards), None)
        five = best_five(two_and_three(self, cards, board))
        return Holding(name_five(five), five)

    def on_boards(
        self, hands: Sequence[Sequence[Card]], boards: Sequence[Sequence[Card]]
    ) -> Sequence[Sequence[int]]:
        return rank_on_boards(hands, boards)


RANKING = OmahaHigh()
