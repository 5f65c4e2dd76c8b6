"""An action is one class: its name, its fields, its entry in `legal` and its rule."""

from abc import abstractmethod
from collections.abc import Iterable
from inspect import isabstract
from typing import Any, ClassVar

from tableside.step import Json, PlayerId, Step
from tableside.validation import Model


class Action(Model, extra="ignore"):
    """Unknown fields are ignored, so that an entry of `legal` can be sent back.

    A subclass narrows `game` to its own game's class. `actor` is the id of whoever is asking.
    """

    name: ClassVar[str]
    """Its `type` in a request."""
    is_move: ClassVar[bool] = False
    """A move answers a decision: it needs the present `turn`, and a game in play."""
    listed_on_turn: ClassVar[bool] = False
    """On its turn a client may pick any entry of `legal`, so that lists moves and little else."""
    by_host: ClassVar[bool] = False
    """Only the host may send it. Every other action needs a player's token."""
    while_paused: ClassVar[bool] = False
    resumes_play: ClassVar[bool] = False
    """It can reopen a finished game, so it is refused once the next game has been made."""

    @classmethod
    def is_aside(cls, game: Any, actor: PlayerId) -> bool:
        """Whether it is listed in `also_legal` even out of turn, so that no client picks it."""
        return False

    @classmethod
    def offer(cls, game: Any, actor: PlayerId) -> Json | None:
        """The fields of its entry in `legal`, which `apply` must accept; None for no entry."""
        return None

    @abstractmethod
    def apply(self, game: Any, actor: PlayerId, step: Step) -> None:
        """Check, and then change the game. Only a move is sure to find the game in play."""


class Move(Action):
    is_move = True
    listed_on_turn = True


class HostAction(Action):
    by_host = True
    while_paused = True


class Buying(Action):
    """Buying chips. A host can ask to approve each one."""

    @abstractmethod
    def quote(self, game: Any, actor: PlayerId) -> tuple[int, int]:
        """The chips, and their price in cents."""

    @classmethod
    def start_waiting(cls, game: Any, actor: PlayerId, step: Step) -> None:
        """The host has been asked, which must not cost the player their chance."""

    @classmethod
    def stop_waiting(cls, game: Any, actor: PlayerId, step: Step) -> None:
        """The request was turned down or withdrawn."""


class Actions(dict[str, type[Action]]):
    """A game's actions by name, in the order that `legal` lists them."""

    def __init__(self, *actions: type[Action]) -> None:
        if unfinished := [action.name for action in actions if isabstract(action)]:
            raise TypeError(f"These actions have no rule: {unfinished}")
        super().__init__((action.name, action) for action in actions)
        self._of_host = [action for action in actions if action.by_host]
        self._of_players = [action for action in actions if not action.by_host]
        self._on_turn = [action for action in self._of_players if action.listed_on_turn]

    def open_to_player(self, game: object, player: PlayerId, *, on_turn: bool) -> list[Json]:
        """`legal`."""
        if on_turn:
            return _entries(self._on_turn, game, player)
        return _entries([a for a in self._of_players if not a.is_aside(game, player)], game, player)

    def also_open_to_player(self, game: object, player: PlayerId, *, on_turn: bool) -> list[Json]:
        """`also_legal`, which is the rest."""
        others = [action for action in self._of_players if not action.listed_on_turn]
        return _entries([a for a in others if on_turn or a.is_aside(game, player)], game, player)

    def open_to_host(self, game: object, host: str) -> list[Json]:
        return _entries(self._of_host, game, host)


def _entries(actions: Iterable[type[Action]], game: object, actor: str) -> list[Json]:
    entries = []
    for action in actions:
        if (fields := action.offer(game, actor)) is not None:
            entries.append({"type": action.name, **fields})
    return entries
