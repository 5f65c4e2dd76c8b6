"""The best five of any of the cards."""

from collections.abc import Sequence
from itertools import combinations

from tableside.cards import Card
from tableside.games.poker.variants.hand_names import name_five, name_groups
from tableside.games.poker.variants.rankings import Holding, Ranking
from tableside.games.poker.variants.strength import best_five
from tableside_evaluator import rank, rank7


class High(Ranking):
    is_low = aces_low = False

    def strength(self, cards: Sequence[Card], board: Sequence[Card]) -> int:
        return rank7(*cards, *board) if len(cards) + len(board) == 7 else rank([*cards, *board])

    def holding(self, cards: Sequence[Card], board: Sequence[Card]) -> Holding:
        if len(cards) + len(board) < 5:
            return Holding(name_groups(sorted([*cards, *board], reverse=True)), None)
        if len(cards) > 2 and len(board) >= 3:
            # Crazy Pineapple's flop: one of the three cards has yet to be thrown away.
            twos = combinations(sorted(cards, reverse=True), 2)
            cards = max(twos, key=lambda two: self.strength(two, board))
        five = best_five([*cards, *board])
        return Holding(name_five(five), five)

    def on_boards(
        self, hands: Sequence[Sequence[Card]], boards: Sequence[Sequence[Card]]
    ) -> Sequence[Sequence[int]]:
        if len(boards[0]) < 5:
            return super().on_boards(hands, boards)
        return [[rank7(a, b, c, d, e, f, g) for f, g in hands] for a, b, c, d, e in boards]


RANKING = High()
