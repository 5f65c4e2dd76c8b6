"""The draw games, where all that shows is how many cards each player takes."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from random import Random

from tableside.games.poker.bots.any_variant.keeping import STYLES
from tableside.games.poker.bots.any_variant.model import HANDS_COMPARED, Cards, Guesses, Model
from tableside.games.poker.bots.any_variant.promise import grades_of
from tableside.games.poker.bots.any_variant.sight import Sight
from tableside.games.poker.bots.situation import Opponent

REDRAWS = 20
"""For a guess that has one of our cards in it."""
FIRST_DRAWS = (0.07, 0.25, 0.33, 0.28, 0.04, 0.03)
"""How often a sound player takes no card, one card, and so on."""
CARELESS_FIRST_DRAWS = (0.4, *[0.12] * 5)
CARELESS = 0.6
"""The odds that someone who bets without looking also draws so, before any draw is seen."""


class DrawModel(Model):
    def __init__(self, sight: Sight, rng: Random) -> None:
        super().__init__(sight, rng)
        self._style = STYLES[sight.variant.ranked_by[0]]
        self._size = sight.variant.hand_sizes[0]
        self._how_we_look = cache(self._score_our_draws)

    def standing(self) -> int:
        _, others = self._hands([], HANDS_COMPARED)
        return grades_of(self._scores([self.sight.now.cards, *others], 0))[0]

    def guess(self, opponent: Opponent, count: int) -> Guesses:
        draws = self.sight.draws[opponent.player]
        kept, hands = self._hands(draws, count)

        def grades_on(street: int) -> list[int]:
            if street < len(draws):
                # What is kept is already the pick of the hands, so early bets say less about it.
                return [grade // 3 for grade in grades_of([*map(self._style.kept_promise, kept)])]
            # Beside what we may hold, since whoever drew fewer cards bets more freely.
            return grades_of(self._scores(hands, street) + self._how_we_look(street))[:count]

        return Guesses(hands, grades_on, _careless_odds(opponent, draws))

    def play_out(
        self, own: Cards, rivals: Sequence[Opponent], theirs: Sequence[Cards]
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

    def _hands(self, draws: list[int], count: int) -> tuple[list[Cards], list[Cards]]:
        """Guesses at what was kept in the last of these draws, and at what that became."""
        kept = [self._typical(self._size - draws[-1]) if draws else [] for _ in range(count)]
        return kept, [cards + self.deal(self._size - len(cards), cards) for cards in kept]

    def _typical(self, size: int) -> Cards:
        draws, own = self.sight.variant.last_street, set(self.sight.now.cards)
        for _ in range(REDRAWS):
            if own.isdisjoint(cards := self._style.typical(size, draws, self.rng)):
                return cards
        return self.deal(size)

    def _scores(self, hands: list[Cards], street: int) -> list[float]:
        if draws_left := self.sight.variant.last_street - street:
            return [self._style.promise(cards, draws_left) for cards in hands]
        strength = self.sight.variant.rankings[0].strength
        return [strength(cards, ()) for cards in hands]

    def _score_our_draws(self, street: int) -> list[float]:
        _, hands = self._hands(self.sight.draws[self.sight.you][:street], HANDS_COMPARED)
        return self._scores(hands, street)


def _careless_odds(opponent: Opponent, draws: list[int]) -> float:
    """Good hands are seldom dealt pat, or played meekly, or broken to draw more cards."""
    if not draws:
        return 0
    odds = CARELESS * CARELESS_FIRST_DRAWS[draws[0]] / FIRST_DRAWS[draws[0]]
    for before, after in pairwise(draws):
        odds *= 4 if after > before else 1 if before == 0 else 0.3
    if draws[-1] == 0 and not any(move.kind == "raise" for move in opponent.moves):
        odds *= 3
    return odds
