"""What only some games need. A game takes a part by inheriting from it, beside `Game`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar

from tableside.step import Json, PlayerId, Step


class Timed(ABC):
    """Rules that move by themselves."""

    @abstractmethod
    def deadlines(self) -> list[int]:
        """The game times at which they do."""

    @abstractmethod
    def on_deadline(self, step: Step) -> None:
        """Apply the earliest of `deadlines`, which has passed. At most one hand may finish."""


class TakesBreaks(ABC):
    @abstractmethod
    def on_break(self) -> bool:
        """Whether nobody is expected to act, so that the time does not count as idle."""


class DelaysBots(ABC):
    @abstractmethod
    def bot_wait_ms(self) -> int:
        """The least time a bot must let pass before this decision, whatever the settings."""


class Readmits(ABC):
    """A player who has left can come back by giving the same name."""

    @abstractmethod
    def departed(self) -> list[PlayerId]: ...

    @abstractmethod
    def readmit(self, player: PlayerId, step: Step, options: Json) -> None:
        """Seat one of `departed` again, under their old id."""


class HasFormats:
    """A kind whose settings choose between several classes. `registry.FORMATS` lists them."""

    format: ClassVar[str]


class Duplicate:
    """`battle` replays each seed with the seats rotated, to take the luck out."""


class ScoredByAmount(ABC):
    """In `battle` a game is worth an amount, where other games are won or lost."""

    score_unit: ClassVar[str]

    @abstractmethod
    def scores(self) -> Mapping[PlayerId, float]:
        """For this finished game, in `score_unit`."""

    @abstractmethod
    def forfeit(self, step: Step) -> None:
        """Give up for `to_act`, whose strategy has failed."""


class Notated(ABC):
    """`battle` saves these games in a notation of their own."""

    @abstractmethod
    def notation(self, number: int, step: Step, notes: list[str]) -> str:
        """This finished game, secrets and all. `step` saw all of it."""
