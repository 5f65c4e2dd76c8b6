"""Training: every game as a PettingZoo environment. docs/training.md is the manual.

Only `make` needs the extra, so a trained policy plays wherever tableside is installed.
"""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import TYPE_CHECKING, Any, SupportsIndex

from tableside.env.encoding import Observation
from tableside.env.kinds import encoding_for
from tableside.game import Strategy
from tableside.step import Json

if TYPE_CHECKING:
    from tableside.env.aec import Environment

__all__ = ["make", "strategy"]


def make(
    kind: str,
    players: int = 2,
    *,
    bet_sizes: Sequence[float] | None = None,
    render_mode: str | None = None,
    **settings: Any,
) -> "Environment":
    """An `AECEnv` of `holdem`, `rummy` or `stones`. `settings` are the game's, as in the API."""
    try:
        from tableside.env.aec import Environment
    except ModuleNotFoundError as error:
        if error.name not in ("gymnasium", "pettingzoo"):
            raise
        raise ModuleNotFoundError(
            "Training needs PettingZoo, which is in the extra tableside[env]. "
            'In the checkout, run: pip install ".[env]"',
            name=error.name,
        ) from None
    return Environment(kind, players, settings, bet_sizes, render_mode)


def strategy(
    policy: Callable[[Observation], SupportsIndex], *, bet_sizes: Sequence[float] | None = None
) -> Strategy:
    """Turn a function from an observation to an action's number into one from a view to a move.

    `bet_sizes` must be those that it was trained with.
    """
    encoding_of = cache(partial(encoding_for, bet_sizes=bet_sizes))

    def play(view: Json) -> Json:
        return encoding_of(view["kind"]).decide(view, policy)

    return play
