"""The draw games, where all that shows is how many cards each player takes."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from random import Random

from tableside.games.poker.bots.any_variant.keeping import STYLES
from tableside.games.poker.bots.any_variant.model import Cards, Guesses, Model
from tableside.games.poker.bots.any_variant.promise import grades_of
from tableside.games.poker.bots.any_variant.sight import Sight
from tableside.games.poker.bots.situation import Opponent

HANDS_COMPARED = 100
FIRST_DRAWS = (0.07, 0.25, 0.33, 0.28, 0.04, 0.03)
"""How often a sound player takes no card, one card, and so on."""
CARELESS = 0.6
"""The odds that someone who bets without looking also draws so, before any draw is seen."""


class DrawModel(Model):
    def __init__(self, sight: Sight, rng: Random) -> None:
        super().__init__(sight, rng)
        self._style = STYLES[sight.variant.ranked_by[0]]
        self._size = sight.variant.hand_sizes[0]

    def standing(self) -> int:
        others = [self.deal(self._size) for _ in range(HANDS_COMPARED)]
        return self._grades([self.sight.now.cards, *others], self.sight.streets_left)[0]

    def guess(self, opponent: Opponent, count: int) -> Guesses:
        """What people keep when they take as many cards as this player last did, and the rest."""
        draws, last_street = self.sight.draws[opponent.player], self.sight.variant.last_street
        kept = [self._typical(self._size - draws[-1]) if draws else [] for _ in range(count)]
        hands = [cards + self.deal(self._size - len(cards), cards) for cards in kept]

        @cache
        def before_drawing() -> list[int]:
            return grades_of(list(map(self._style.kept_promise, kept)))

        def grades_on(street: int) -> list[int]:
            if street < len(draws) and draws[-1]:
                return before_drawing()
            return self._grades(hands, last_street - max(street, len(draws)))

        return Guesses(hands, grades_on, _careless_odds(opponent, draws))

    def play_out(
        self, own: Cards, rivals: Sequence[Opponent], theirs: list[Cards]
    ) -> tuple[list[Cards], list[Cards]]:
        sight = self.sight
        hands = [self._finish(own, sight.streets_left - sight.is_discarding)]
        for rival, cards in zip(rivals, theirs, strict=True):
            draws = sight.draws[rival.player]
            is_pat = draws[-1:] == [0]
            left = 0 if is_pat else sight.variant.last_street - len(draws)
            hands.append(self._finish(cards, left))
        return hands, sight.boards

    def worth_keeping(self) -> list[Cards]:
        cards, draws_left = self.sight.now.cards, self.sight.streets_left
        usual = self._style.keep(cards, draws_left)
        return [usual, *self._style.instead_of(usual, cards)]

    def _finish(self, cards: Cards, draws_left: int) -> Cards:
        cards = cards + self.deal(self._size - len(cards), cards)
        for left in range(draws_left, 0, -1):
            kept = self._style.keep(cards, left)
            if len(kept) == self._size:
                break
            cards = kept + self.deal(self._size - len(kept), cards)
        return cards

    def _typical(self, size: int) -> Cards:
        draws, own = self.sight.variant.last_street, set(self.sight.now.cards)
        while True:
            if own.isdisjoint(cards := self._style.typical(size, draws, self.rng)):
                return cards

    def _grades(self, hands: list[Cards], draws_left: int) -> list[int]:
        if draws_left:
            return grades_of([self._style.promise(cards, draws_left) for cards in hands])
        strength = self.sight.variant.rankings[0].strength
        return grades_of([strength(cards, ()) for cards in hands])


def _careless_odds(opponent: Opponent, draws: list[int]) -> float:
    """Good hands are seldom dealt pat, or played meekly, or broken to draw more cards."""
    if not draws:
        return 0
    odds = CARELESS * (0.12 if draws[0] else 0.4) / FIRST_DRAWS[draws[0]]
    for before, after in pairwise(draws):
        odds *= 4 if after > before else 1 if before == 0 else 0.3
    if draws[-1] == 0 and not any(move.kind == "raise" for move in opponent.moves):
        odds *= 3
    return odds
