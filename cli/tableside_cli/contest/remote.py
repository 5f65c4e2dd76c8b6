"""A bot on another machine. Matches ask from their threads, and its socket answers on another."""

import json
import threading
import time
from collections.abc import Callable
from typing import Protocol

from tableside.step import Json
from tableside_cli.contest.protocol import Goodbye
from tableside_cli.contest.timekeeper import Dropped
from tableside_cli.listening.budget import Budget
from tableside_cli.listening.loop import SIGNAL_SECONDS
from tableside_cli.strategies.faults import Fault, shallow
from tableside_cli.strategies.learner import Learner

STRAYS_A_SECOND, STRAYS_BURST_SECONDS = 10, 10
"""Connections, and messages that answer nothing."""
SILENCES_TO_DROP = 2
"""A connection that has died may say so only much later, by when many games would be forfeit."""

_SHAPE = 'A reply is JSON such as {"turn": 12, "action": {"type": "call"}}.'


class Link(Protocol):
    """One connection. Both methods return at once, on any thread."""

    def send(self, message: Json) -> None: ...
    def close(self, code: Goodbye, reason: str) -> None: ...


class Stopped(BaseException):
    """The contest is stopping. It is no `Exception`, which would be blamed on the strategy."""


class RemoteBot(Learner):
    def __init__(
        self, move_seconds: float, wait_seconds: float, now: Callable[[], float] = time.monotonic
    ) -> None:
        self.patience_seconds = wait_seconds
        """How much longer, in all, it may keep the contest waiting by being away."""
        self._move_seconds, self._now = move_seconds, now
        self._changed = threading.Condition()
        self._link: Link | None = None
        self._turn = 0
        self._replies: dict[int, Json | None] = {}
        """By the turns that are awaited. Once the audience plays, there can be several."""
        self._strays = Budget(STRAYS_BURST_SECONDS, now)
        self._silences = 0
        self._why_hung_up = ""
        self._is_stopped = False
        self._results: Json | None = None

    @property
    def is_ready(self) -> bool:
        return self._link is not None

    def get_ready(self) -> None:
        with self._changed:
            if not self._link:
                began = self._now()
                self._wait(lambda: self.is_ready, self.patience_seconds)
                self.patience_seconds -= self._now() - began
            if not self._link:
                raise Fault("absent", f"It was not connected. {self._why_hung_up}".strip())

    def __call__(self, view: Json) -> Json:
        with self._changed:
            link = self._link
            if not link:
                raise Dropped("absent", "It was not connected.")
            # Each game counts its own turns, so a late reply could fit a later game's.
            turn = self._turn = self._turn + 1
            now_ms = int(time.time() * 1000)
            deadline_ms = now_ms + int(self._move_seconds * 1000)
            self._replies[turn] = None
            link.send(view | {"turn": turn, "now_ms": now_ms, "deadline_ms": deadline_ms})
            try:
                self._wait(
                    lambda: self._replies[turn] is not None or self._link is not link,
                    self._move_seconds,
                )
            finally:
                action = self._replies.pop(turn)
            if action is not None:
                return shallow(action)
            if self._link is not link:
                raise Dropped("absent", "Its connection ended.")
            self._silences += 1
            if self._silences >= SILENCES_TO_DROP:
                self._hang_up(Goodbye.SILENT, "Nothing was heard for two turns. Connect again.")
            raise Fault("timeout", f"It gave no answer within {self._move_seconds:g} s.")

    def end_of_hand(self, view: Json) -> None:
        self._send(view | {"turn": self._turn})

    def note_fault(self, fault: Fault) -> None:
        self._send(_error(fault.cause, f"That game is forfeit. {fault.detail}"))

    def seed(self, seed: int) -> None:
        """Its random numbers are its own. A stop is noticed here, even if it is asked no more."""
        if self._is_stopped:
            raise Stopped

    def close(self) -> None:
        """It stays connected, and remembers."""

    def publish(self, results: Json) -> None:
        with self._changed:
            self._results = {"results": results}
            self._send(self._results)

    def stop(self) -> None:
        with self._changed:
            self._is_stopped = True
            self._changed.notify_all()

    def connect(self, link: Link) -> bool:
        """Whether it takes the seat. An older one gives way: it may be dead, unknown to us."""
        with self._changed:
            if not self._allows_stray():
                link.close(Goodbye.FLOODING, "Too many connections or messages. Wait a second.")
                return False
            self._hang_up(Goodbye.REPLACED, "Another connection has this token.")
            self._link, self._silences, self._why_hung_up = link, 0, ""
            if self._results:
                link.send(self._results)
            self._changed.notify_all()
            return True

    def disconnect(self, link: Link) -> None:
        with self._changed:
            if self._link is link:
                self._link = None
                self._changed.notify_all()

    def receive(self, link: Link, text: str | bytes) -> None:
        reply = _parsed(text)
        with self._changed:
            if self._link is not link:
                return
            self._silences = 0
            if reply and self._replies.get(reply[0], {}) is None:
                self._replies[reply[0]] = reply[1]
                self._changed.notify_all()
            elif not self._allows_stray():
                self._hang_up(Goodbye.FLOODING, "Too many messages that answer no turn.")
            elif reply:
                link.send(_error("stale_turn", "That turn is not awaited, so it was ignored."))
            else:
                link.send(_error("malformed_reply", _SHAPE))

    def _send(self, message: Json) -> None:
        if link := self._link:
            link.send(message)

    def _allows_stray(self) -> bool:
        return self._strays.allows(None, 1 / STRAYS_A_SECOND)

    def _hang_up(self, code: Goodbye, reason: str) -> None:
        if link := self._link:
            link.close(code, reason)
            self._why_hung_up = f"It had been told: {reason}"
            self.disconnect(link)

    def _wait(self, is_done: Callable[[], bool], seconds: float) -> None:
        end = time.monotonic() + seconds
        while not (self._is_stopped or is_done()) and (left := end - time.monotonic()) > 0:
            # In short waits, since on Windows Ctrl-C does not interrupt one.
            self._changed.wait(min(left, SIGNAL_SECONDS))
        if self._is_stopped:
            raise Stopped


def _parsed(text: str | bytes) -> tuple[int, Json] | None:
    try:
        reply = json.loads(text)
        turn, action = reply["turn"], reply["action"]
    except (ValueError, RecursionError, TypeError, KeyError):
        return None
    return (turn, action) if type(turn) is int and isinstance(action, dict) else None


def _error(code: str, detail: str) -> Json:
    return {"error": {"code": code, "detail": detail}}
