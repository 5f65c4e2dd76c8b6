"""One game's events, polled once for all its subscribers."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import suppress

from tableside.step import Json
from tableside_cli.bridges.rummy.upstream import Upstream
from tableside_functions.api.rummy import failures
from tableside_functions.api.rummy.failures import Failure
from tableside_functions.api.rummy.paths import MAX_EVENTS

FASTEST_POLL_SECONDS = 0.2
SLOWEST_POLL_SECONDS = 5.0
QUIET_SHARE = 1 / 60
"""The pause between polls, as a share of the time for which the game has been quiet."""


class Feed:
    """Each subscriber reads the list at its own pace, so a slow one holds up nobody."""

    def __init__(self, upstream: Upstream, game_name: str) -> None:
        self.events: list[Json] = []
        self.subscribers = 0
        self.opening = asyncio.Lock()
        """Held while a new subscription finds its place."""
        self._upstream = upstream
        self._game_name = game_name
        self._failure: Failure | None = None
        self._changed = asyncio.Condition()
        self._nudged = asyncio.Event()
        self._active_at = time.monotonic()
        self._polling = asyncio.create_task(self._poll())

    @property
    def has_ended(self) -> bool:
        return bool(self._failure or (self.events and self.events[-1]["type"] == "GAME_OVER"))

    def nudge(self) -> None:
        """Poll at once: something has probably happened."""
        self._active_at = time.monotonic()
        self._nudged.set()

    def close(self) -> None:
        self._polling.cancel()

    async def fail(self, failure: Failure) -> None:
        self._failure = failure
        async with self._changed:
            self._changed.notify_all()

    async def catch_up(self) -> None:
        while True:
            known = len(self.events)
            page = await self._upstream.events(self._game_name, known)
            # Another call may have added some of them meanwhile.
            if fresh := page[len(self.events) - known :]:
                self.events += fresh
                self._active_at = time.monotonic()
                async with self._changed:
                    self._changed.notify_all()
            if len(page) < MAX_EVENTS:
                return

    async def follow(self, position: int) -> AsyncIterator[Json]:
        while True:
            while position < len(self.events):
                yield self.events[position]
                position += 1
            if self._failure:
                raise self._failure
            if self.has_ended:
                return
            await self._wait_past(position)

    async def _wait_past(self, position: int) -> None:
        async with self._changed:
            await self._changed.wait_for(lambda: position < len(self.events) or self.has_ended)

    async def _poll(self) -> None:
        """An outage is waited out, since the original client never reconnects."""
        while True:
            pause = (time.monotonic() - self._active_at) * QUIET_SHARE
            with suppress(TimeoutError):
                async with asyncio.timeout(
                    min(max(pause, FASTEST_POLL_SECONDS), SLOWEST_POLL_SECONDS)
                ):
                    await self._nudged.wait()
            self._nudged.clear()
            if self.has_ended:
                return
            try:
                await self.catch_up()
            except Failure as failure:
                if failure.code not in (failures.UNAVAILABLE, failures.INTERNAL):
                    await self.fail(failure)
