"""What the expert must know of a family of games."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from random import Random

from tableside.cards import Card
from tableside.games.poker.bots.any_variant.sight import Sight
from tableside.games.poker.bots.situation import Opponent

Cards = list[Card]

HANDS_COMPARED = 100
"""How many a hand is graded against."""


@dataclass(frozen=True, slots=True)
class Guesses:
    """Hands that one opponent may hold, all as likely until their betting is read."""

    hands: list[Cards]
    grades_on: Callable[[int], Sequence[int]]
    """For a street, each hand's grade as it then was: the percentage that looked better."""
    careless_odds: float = 0
    """That someone who bets without looking also drew without looking, and so holds anything."""


class Model(ABC):
    def __init__(self, sight: Sight, rng: Random) -> None:
        self.sight, self.rng = sight, rng

    @abstractmethod
    def standing(self) -> int:
        """On the first street, the percentage of an opponent's hands that are better than ours."""

    @abstractmethod
    def guess(self, opponent: Opponent, count: int) -> Guesses: ...

    @abstractmethod
    def play_out(
        self, own: Cards, rivals: Sequence[Opponent], theirs: Sequence[Cards]
    ) -> tuple[list[Cards], list[Cards]]:
        """One way for the cards to fall: the last hands, with ours first, and the boards."""

    def worth_keeping(self) -> list[Cards]:
        """When asked to discard: the usual cards to keep, and then any others worth a thought."""
        return [self.sight.now.cards]

    def deal(self, count: int, taken: Collection[Card] = ()) -> Cards:
        """Unseen cards, at random. Several times quicker than filtering and `Random.sample`."""
        unseen, random = self.sight.unseen, self.rng.random
        size = len(unseen)
        cards: Cards = []
        while len(cards) < count:
            card = unseen[int(random() * size)]
            if card not in taken and card not in cards:
                cards.append(card)
        return cards
