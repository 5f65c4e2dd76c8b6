"""Between a game's views and moves, and a policy's numbers. An encoding never sees the state."""

import operator
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from tableside.env.layout import Floats, Layout
from tableside.step import Json

Observation = dict[str, NDArray[Any]]
Menu = Mapping[int, Json | None]
"""The legal actions, and the move that each makes. None begins a move that takes two actions."""

MAX_ACTIONS_SHOWN = 8


class Encoding(ABC):
    """`begun` is the action that began the move, while its second is awaited."""

    layout: ClassVar[Layout]
    action_names: Sequence[str]

    def __init__(self, bet_sizes: Sequence[float] | None = None) -> None:
        if bet_sizes is not None:
            raise ValueError("Only poker has bet_sizes.")

    @abstractmethod
    def features(self, view: Json, begun: int | None) -> Floats: ...

    @abstractmethod
    def menu(self, view: Json, begun: int | None) -> Menu: ...

    def observation(self, features: Floats, menu: Menu) -> Observation:
        mask = bytearray(len(self.action_names))
        for action in menu:
            mask[action] = 1
        return {"observation": features, "action_mask": np.frombuffer(mask, np.int8)}

    def decide(self, view: Json, policy: Callable[[Observation], SupportsIndex]) -> Json:
        """The policy's whole move."""
        begun = None
        while menu := self.menu(view, begun):
            begun = self.checked(policy(self.observation(self.features(view, begun), menu)), menu)
            if move := menu[begun]:
                return move
        raise ValueError("This view offers no move: it is not that player's turn.")

    def checked(self, action: Any, menu: Menu) -> int:
        if type(action) is int and action in menu:
            return action
        names = self.action_names
        try:
            number = operator.index(action)
        except TypeError:
            number = -1
        if number in menu and not isinstance(action, bool):
            return number
        if isinstance(action, bool) or not 0 <= number < len(names):
            raise ValueError(
                f"An action is a whole number from 0 to {len(names) - 1}, not {action!r}."
            )
        legal = [f"{each} ({names[each]})" for each in sorted(menu)]
        if len(legal) > MAX_ACTIONS_SHOWN:
            legal[MAX_ACTIONS_SHOWN:] = ["..."]
        raise ValueError(
            f"Action {number} ({names[number]}) is not legal now. "
            f"action_mask allows {', '.join(legal)}."
        )


def from_viewer(view: Json) -> list[Json]:
    """The view's seats in playing order, beginning with the viewer's."""
    seats: list[Json] = view["state"]["seats"]
    own = [seat["player_id"] for seat in seats].index(view["you"])
    return seats[own:] + seats[:own]
