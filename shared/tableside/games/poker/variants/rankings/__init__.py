"""The ways that hands compare. Each is a module here, with a `RANKING`."""

from abc import abstractmethod
from collections.abc import Sequence
from importlib import import_module
from typing import NamedTuple, Protocol

from tableside.cards import Card
from tableside.games.poker.variants.hand_names import HandName


class Holding(NamedTuple):
    name: HandName
    playing: Sequence[Card] | None
    """The cards that make the hand, as they would be laid out; None until there are enough."""


class Ranking(Protocol):
    is_low: bool
    aces_low: bool

    @abstractmethod
    def strength(self, cards: Sequence[Card], board: Sequence[Card]) -> int:
        """Of a complete hand. Higher wins, in a low game too; 0 is a low that does not qualify."""

    @abstractmethod
    def holding(self, cards: Sequence[Card], board: Sequence[Card]) -> Holding | None:
        """What one card or more make so far; None for a low that does not qualify."""

    def on_boards(
        self, hands: Sequence[Sequence[Card]], boards: Sequence[Sequence[Card]]
    ) -> Sequence[Sequence[int]]:
        """For each board, the strength of each hand. A ranking may have a quicker way."""
        return [[self.strength(cards, board) for cards in hands] for board in boards]


def ranking_named(name: str) -> Ranking:
    """Imported when first used, so that a game loads no ranking but its own."""
    ranking: Ranking = import_module(f"{__name__}.{name}").RANKING
    return ranking
