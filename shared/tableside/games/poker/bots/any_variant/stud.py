"""Stud, stud hi-lo and razz. A view has the up cards of only those who are still in."""

from collections.abc import Sequence
from functools import partial

from tableside.games.poker.bots.any_variant.model import Cards, Guesses, Model
from tableside.games.poker.bots.any_variant.promise import (
    five_low_promise,
    grades_of,
    high_promise,
    over_all_parts,
)
from tableside.games.poker.bots.situation import Opponent

FULL_HAND, FIRST_DOWN = 7, 2
HANDS_COMPARED = 150


class StudModel(Model):
    def standing(self) -> int:
        """Among what the others' up cards allow, so that a fair hand is good against bad ones."""
        now = self.sight.now
        each = HANDS_COMPARED // len(now.opponents)
        others = [cards for other in now.opponents for cards in self.guess(other, each).hands]
        return self._grades([now.cards, *others], 0)[0]

    def guess(self, opponent: Opponent, count: int) -> Guesses:
        up = self.sight.up_cards[opponent.player]
        hidden = [self.deal(len(self.sight.now.cards) - len(up)) for _ in range(count)]
        hands = [down[:FIRST_DOWN] + up + down[FIRST_DOWN:] for down in hidden]
        return Guesses(hands, partial(self._grades, hands))

    def play_out(
        self, own: Cards, rivals: Sequence[Opponent], theirs: list[Cards]
    ) -> tuple[list[Cards], list[Cards]]:
        # Each is dealt from the whole unseen pack, which would not last a full table.
        due = FULL_HAND - len(own) - len(self.sight.now.board)
        return [cards + self.deal(due, cards) for cards in (own, *theirs)], self.sight.boards

    def _grades(self, hands: list[Cards], street: int) -> Sequence[int]:
        size, common = self.sight.variant.hand_sizes[street], self.sight.now.board
        hands = [(cards + common)[:size] for cards in hands]
        high = partial(high_promise, more_to_come=size < FULL_HAND)
        return over_all_parts(
            [
                grades_of(list(map(five_low_promise if ranking.is_low else high, hands)))
                for ranking in self.sight.variant.rankings
            ]
        )
