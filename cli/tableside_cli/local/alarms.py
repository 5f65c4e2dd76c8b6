"""Wake-ups in this process, handed to the real timer handler as queue messages."""

import json
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import asdict
from heapq import heappop, heappush

from tableside.ports import WakeUp
from tableside.room.model import Room
from tableside.step import Json
from tableside_cli.listening.budget import Budget

MIN_DELAY_MS = 20
"""A wake-up is armed before its game is written, so wait this long for the write."""
REDELIVERY_MS = 1000
MAX_DELIVERIES = 30
GAME_SHARE = 0.01
"""Of the time. A game whose timers take more, as bots with no delay do, waits for the others."""
LONGEST_YIELD_SECONDS = 30
"""For which it does so. Much longer, and it would pause itself because its timers are late."""
LONGEST_WAIT_SECONDS = 1
"""A wait does not count the time that a laptop sleeps, so the clock is read this often."""
SHORT_WAIT_MS = 30 * 60_000
"""A game that has only longer waits is hardly being played at a table."""

_Entry = tuple[int, int, str, str]
"""When to deliver it, which delivery that is, the body, and the game."""


class LocalAlarms:
    def __init__(self, handler: Callable[[Json, object], Json], now_ms: Callable[[], int]) -> None:
        self._handler = handler
        self._now_ms = now_ms
        self._queue: list[_Entry] = []
        self._due: dict[str, deque[_Entry]] = {}
        """By game, so that choosing the next takes no longer when one is far behind."""
        self._used = Budget(0, lambda: now_ms() / 1000)
        self._changed = threading.Condition()
        self._stopped = False
        self._short_until_ms = 0

    def arm(self, wake_up: WakeUp, *, deliver_ms: int, now_ms: int) -> None:
        body = json.dumps(asdict(wake_up))
        if deliver_ms - now_ms <= SHORT_WAIT_MS:
            self._short_until_ms = max(self._short_until_ms, deliver_ms)
        self._add(max(deliver_ms, now_ms + MIN_DELAY_MS), 1, body, wake_up.game_id)

    def rearm(self, rooms: Iterable[Room]) -> None:
        """Arm again what an earlier process had armed."""
        for room in rooms:
            for at_ms, version in room.armed.items():
                wake_up = WakeUp(room.game_id, at_ms, version)
                self.arm(wake_up, deliver_ms=at_ms, now_ms=self._now_ms())

    def is_waiting(self) -> bool:
        """Whether any game may have a deadline ahead."""
        return bool(self._queue or self._due)

    def has_short_wait(self) -> bool:
        return self._now_ms() <= self._short_until_ms

    def deliver_due(self) -> None:
        while due := self._take_due():
            delivery, body, game_id = due
            began = time.thread_time()
            reply = self._handler({"Records": [{"messageId": "local", "body": body}]}, None)
            self._used.spend(game_id, (time.thread_time() - began) / GAME_SHARE)
            if reply["batchItemFailures"] and delivery < MAX_DELIVERIES:
                self._add(self._now_ms() + REDELIVERY_MS, delivery + 1, body, game_id)

    def run(self) -> None:
        """Deliver wake-ups until `stop`."""
        while not self._stopped:
            self.deliver_due()
            with self._changed:
                wait = (self._queue[0][0] - self._now_ms()) / 1000 if self._queue else float("inf")
                if not self._stopped:
                    self._changed.wait(min(wait, LONGEST_WAIT_SECONDS))

    def stop(self) -> None:
        with self._changed:
            self._stopped = True
            self._changed.notify_all()

    def _add(self, deliver_ms: int, delivery: int, body: str, game_id: str) -> None:
        with self._changed:
            heappush(self._queue, (deliver_ms, delivery, body, game_id))
            self._changed.notify()

    def _take_due(self) -> tuple[int, str, str] | None:
        with self._changed:
            while self._queue and self._queue[0][0] <= self._now_ms():
                entry = heappop(self._queue)
                self._due.setdefault(entry[3], deque()).append(entry)
            if self._stopped or not self._due:
                return None
            game_id = min(self._due, key=self._turn_ms)
            entry = self._due[game_id].popleft()
            if not self._due[game_id]:
                del self._due[game_id]
            return entry[1:]

    def _turn_ms(self, game_id: str) -> float:
        yields_seconds = min(self._used.seconds_to_wait(game_id), LONGEST_YIELD_SECONDS)
        return self._due[game_id][0][0] + 1000 * yields_seconds
