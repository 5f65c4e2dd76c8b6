"""The best five of any of the cards."""

from collections.abc import Sequence

from tableside.cards import Card
from tableside.games.poker.variants.hand_names import name_five, name_two
from tableside.games.poker.variants.rankings import Holding
from tableside.games.poker.variants.strength import best_five
from tableside_evaluator import rank, rank7


class High:
    is_low = aces_low = False

    def strength(self, cards: Sequence[Card], board: Sequence[Card]) -> int:
        return rank7(*cards, *board) if len(cards) + len(board) == 7 else rank([*cards, *board])

    def holding(self, cards: Sequence[Card], board: Sequence[Card]) -> Holding:
        five = best_five([*cards, *board]) if len(cards) + len(board) >= 5 else None
        return Holding(name_five(five) if five else name_two(cards), five)


RANKING = High()
