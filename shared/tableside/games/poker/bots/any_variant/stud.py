"""Stud, stud hi-lo and razz. A view has the up cards of only those who are still in."""

from collections.abc import Sequence
from functools import cache, partial
from random import Random

from tableside.games.poker.bots.any_variant.model import HANDS_COMPARED, Cards, Guesses, Model
from tableside.games.poker.bots.any_variant.promise import (
    five_low_promise,
    grades_of,
    high_promise,
    over_all_parts,
)
from tableside.games.poker.bots.any_variant.sight import Sight
from tableside.games.poker.bots.situation import Opponent
from tableside.step import PlayerId

FULL_HAND, FIRST_DOWN = 7, 2


class StudModel(Model):
    def __init__(self, sight: Sight, rng: Random) -> None:
        super().__init__(sight, rng)
        self._how_we_look = cache(partial(self._scores, self._hands(sight.you, HANDS_COMPARED)))

    def standing(self) -> int:
        """Among what the others' up cards allow, so that a fair hand is good against bad ones."""
        now = self.sight.now
        each = HANDS_COMPARED // len(now.opponents)
        others = [cards for other in now.opponents for cards in self._hands(other.player, each)]
        return over_all_parts(list(map(grades_of, self._scores([now.cards, *others], 0))))[0]

    def guess(self, opponent: Opponent, count: int) -> Guesses:
        hands = self._hands(opponent.player, count)

        def grades_on(street: int) -> Sequence[int]:
            """Beside what we may hold, since whoever shows the better cards bets more freely."""
            halves = zip(self._scores(hands, street), self._how_we_look(street), strict=True)
            return over_all_parts([grades_of(theirs + ours) for theirs, ours in halves])[:count]

        return Guesses(hands, grades_on)

    def play_out(
        self, own: Cards, rivals: Sequence[Opponent], theirs: Sequence[Cards]
    ) -> tuple[list[Cards], list[Cards]]:
        # Each is dealt from all the unseen cards, which would not go round a full table.
        due = FULL_HAND - len(own) - len(self.sight.now.board)
        return [cards + self.deal(due, cards) for cards in (own, *theirs)], self.sight.boards

    def _hands(self, player: PlayerId, count: int) -> list[Cards]:
        """Guesses, in the order dealt."""
        up = self.sight.up_cards[player]
        hidden = [self.deal(len(self.sight.now.cards) - len(up)) for _ in range(count)]
        return [down[:FIRST_DOWN] + up + down[FIRST_DOWN:] for down in hidden]

    def _scores(self, hands: list[Cards], street: int) -> list[list[float]]:
        """For each half, the promise of each hand as it was on that street."""
        size, common = self.sight.variant.hand_sizes[street], self.sight.now.board
        hands = [(cards + common)[:size] for cards in hands]
        high = partial(high_promise, more_to_come=size < FULL_HAND)
        return [
            list(map(five_low_promise if ranking.is_low else high, hands))
            for ranking in self.sight.variant.rankings
        ]
