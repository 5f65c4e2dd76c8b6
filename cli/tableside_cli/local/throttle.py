"""A limit on each address's requests a second, in place of API Gateway's throttling."""

import time
from collections.abc import Callable

PHONE_RATE = 100
LOOPBACK_RATE = 5000
"""Bots and bridges on this machine all come from one address."""
BURST_SECONDS = 3
MAX_ADDRESSES = 4096


class Throttle:
    def __init__(self, rate: int | None, now: Callable[[], float] = time.monotonic) -> None:
        self._rate = rate
        self._now = now
        self._paid_until: dict[str, float] = {}

    def rate(self, address: str) -> int:
        return self._rate or (LOOPBACK_RATE if address in ("127.0.0.1", "::1") else PHONE_RATE)

    def allows(self, address: str) -> bool:
        """Each request uses up 1/rate of a second.

        An address may run `BURST_SECONDS` ahead of the clock.
        """
        now = self._now()
        booked = max(self._paid_until.pop(address, now), now)
        allowed = booked - now < BURST_SECONDS
        self._paid_until[address] = booked + allowed / self.rate(address)
        if len(self._paid_until) > MAX_ADDRESSES:
            del self._paid_until[next(iter(self._paid_until))]
        return allowed
