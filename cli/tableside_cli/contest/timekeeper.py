"""One entrant's clock in one match, which keeps a slow or broken bot from holding up the rest."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from tableside.step import Json
from tableside_cli.contest.terms import Terms
from tableside_cli.strategies.faults import Fault
from tableside_cli.strategies.learner import Learner

MAX_STRIKES = 5
"""Time-outs and crashes, which each cost far more time than a move."""
RESERVE_MOVES = 5
"""How far an entrant may fall behind the mean time, in full moves."""
MAX_MOVES_A_GAME = 20_000

T = TypeVar("T")


class Dropped(Fault):
    """A remote bot's connection ended while it was being asked, so it can be asked again."""


@dataclass(slots=True)
class Timing:
    moves: int = 0
    """That it answered, legally or not."""
    move_seconds: float = 0
    slowest_seconds: float = 0
    """Of any call, answered or not."""
    barred: str | None = None
    """Why it was asked no more."""


class Timekeeper(Learner):
    def __init__(
        self,
        learner: Learner,
        terms: Terms,
        *,
        seems_dead: bool = False,
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        """One that `seems_dead` is barred at its first strike, unless it has answered by then."""
        self.timing = Timing()
        self._learner, self._terms, self._seems_dead, self._now = learner, terms, seems_dead, now
        self._seconds_left = RESERVE_MOVES * terms.move_seconds
        self._strikes = 0
        self._knows_it_is_barred = False
        self._moves_this_game = 0

    @property
    def is_ready(self) -> bool:
        return self._learner.is_ready

    @property
    def listens(self) -> bool:
        return self._learner.listens and not self.timing.barred

    def get_ready(self) -> None:
        self._learner.get_ready()

    def seed(self, seed: int) -> None:
        self._moves_this_game = 0
        self._learner.seed(seed)

    def note_fault(self, fault: Fault) -> None:
        # Once barred, it forfeits games faster than it could read of them.
        if fault.cause != "barred" or not self._knows_it_is_barred:
            self._learner.note_fault(fault)
        self._knows_it_is_barred |= fault.cause == "barred"

    def close(self) -> None:
        self._learner.close()

    def __call__(self, view: Json) -> Json:
        self._moves_this_game += 1
        if self._moves_this_game > MAX_MOVES_A_GAME:
            self._strike()
            raise Fault("illegal", f"It made {MAX_MOVES_A_GAME:,} moves in one game.")
        move, seconds = self._timed(self._learner, view)
        self.timing.moves += 1
        self.timing.move_seconds += seconds
        return move

    def end_of_hand(self, view: Json) -> None:
        try:
            self._timed(self._learner.end_of_hand, view)
        except Fault as fault:
            if fault.cause != "absent":
                raise

    def _timed(self, call: Callable[[Json], T], view: Json) -> tuple[T, float]:
        self._seconds_left += self._terms.mean_seconds
        while not self.timing.barred:
            try:
                # Loading a file, and waiting for a bot to come back, have limits of their own.
                self._learner.get_ready()
                return self._charged(call, view)
            except Dropped:
                continue
            except Fault as fault:
                has_ended = fault.cause == "exception" and not self._learner.is_ready
                if fault.cause == "timeout" or has_ended:
                    self._strike()
                raise
        raise Fault("barred", self.timing.barred)

    def _charged(self, call: Callable[[Json], T], view: Json) -> tuple[T, float]:
        began = self._now()
        try:
            result = call(view)
        finally:
            seconds = self._now() - began
            self.timing.slowest_seconds = max(self.timing.slowest_seconds, seconds)
            self._seconds_left -= seconds
            if self._seconds_left < 0:
                mean = self._terms.mean_seconds
                self.timing.barred = f"It took over {mean:g} s a move on average."
        return result, seconds

    def _strike(self) -> None:
        self._strikes += 1
        if self._strikes >= MAX_STRIKES:
            self.timing.barred = f"It timed out or crashed {MAX_STRIKES} times."
        elif self._seems_dead and not self.timing.moves:
            self.timing.barred = "It made no move in its last match, nor at the start of this one."
