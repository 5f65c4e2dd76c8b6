"""The most cards that repeat no rank or suit, and then the lowest. Aces are low."""

from collections.abc import Sequence
from itertools import combinations

from tableside.cards import Card
from tableside.games.poker.variants.aces_low import ALL_RANKS, RANK_BITS, RANK_COUNT
from tableside.games.poker.variants.hand_names import HandName
from tableside.games.poker.variants.low_names import spell
from tableside.games.poker.variants.rankings import Holding, Ranking
from tableside.words import Message

_RANK_AND_SUIT = tuple(bit | 1 << RANK_COUNT + card % 4 for card, bit in enumerate(RANK_BITS))
_SHORT_OF_A_BADUGI = {
    1: Message("One-card hand"),
    2: Message("Two-card hand"),
    3: Message("Three-card hand"),
}


class Badugi(Ranking):
    is_low = aces_low = True

    def strength(self, cards: Sequence[Card], board: Sequence[Card]) -> int:
        choices = [0]
        for card in cards:
            bits = _RANK_AND_SUIT[card]
            choices += [choice | bits for choice in choices if not choice & bits]
        return max([(each.bit_count() << RANK_COUNT) - (each & ALL_RANKS) for each in choices])

    def holding(self, cards: Sequence[Card], board: Sequence[Card]) -> Holding:
        best = self.strength(cards, board)
        from_the_top = sorted(cards, key=lambda card: (RANK_BITS[card], card), reverse=True)
        playing = next(
            some
            for size in range(1, len(cards) + 1)
            for some in combinations(from_the_top, size)
            if self.strength(some, board) == best
        )
        return Holding(_name(playing), list(playing) if len(cards) == 4 else None)


def _name(playing: Sequence[Card]) -> HandName:
    short = _SHORT_OF_A_BADUGI.get(len(playing), Message("Badugi"))
    return HandName(Message("{hand}, {ranks}", hand=short, ranks=spell(playing)), short)


RANKING = Badugi()
