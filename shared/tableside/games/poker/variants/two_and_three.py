"""Which five cards play in Omaha."""

from collections.abc import Sequence
from itertools import combinations

from tableside.cards import Card
from tableside.games.poker.variants.rankings import Ranking


def two_and_three(ranking: Ranking, cards: Sequence[Card], board: Sequence[Card]) -> list[Card]:
    """The best two of the cards with three of the board. Among equals, the higher suits play."""
    best = ranking.strength(cards, board)
    choices = [
        sorted([*two, *three], reverse=True)
        for three in combinations(board, 3)
        if ranking.strength(cards, three) == best
        for two in combinations(cards, 2)
        if ranking.strength(two, three) == best
    ]
    return max(choices)
