"""The featured table: one game after another, on one clock for every screen."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from tableside.step import Json
from tableside_cli.contest.show.cameras import camera_for, has_screens
from tableside_cli.contest.show.facts import Billing, PlayedGame
from tableside_cli.contest.show.replay import Unrepeatable, replay
from tableside_cli.contest.show.replies import Packed
from tableside_functions.telemetry import logger

MAX_OFFERS = 16
OFFER_SECONDS = 2
"""Once there are enough to choose from, one is replaced this often."""
MAX_FRAMES = 120
"""A longer game goes from here straight to its end."""


def film(billing: Billing, played: PlayedGame, number: int = 1) -> list[Json]:
    """It is played twice, since a view costs more than a move and most of a long game is cut."""
    camera = camera_for(billing.rules, number)
    chapters = [camera.chapter(room.game) for room in replay(camera.new_game(billing), played)]
    first, last = chapters.index(chapters[-1]), len(chapters) - 1
    return [
        camera.shoot(room)
        for at, room in enumerate(replay(camera.new_game(billing), played))
        if first <= at < first + MAX_FRAMES or at == last
    ]


@dataclass(frozen=True, slots=True)
class Showing:
    number: int
    body: Packed
    began: float
    seconds: float


class FeaturedTable:
    """Nothing is filmed until a page asks, so a contest that nobody watches pays nothing."""

    def __init__(self, billing: Billing, now: Callable[[], float] = time.monotonic) -> None:
        self._billing, self._now = billing, now
        self._offers: list[PlayedGame] = []
        self._offered_at = now()
        self._showing: Showing | None = None
        self.seats = 2
        """In the latest game on offer, so that the page can leave room for them."""

    def wants_game(self) -> bool:
        is_stale = self._now() - self._offered_at >= OFFER_SECONDS
        return has_screens(self._billing.rules) and (len(self._offers) < MAX_OFFERS or is_stale)

    def offer(self, game: PlayedGame) -> None:
        """From any thread. The list is replaced and never changed, so a race loses only a game."""
        if has_screens(self._billing.rules):
            self._offers, self._offered_at = [game, *self._offers[: MAX_OFFERS - 1]], self._now()
            self.seats = len(game.seats)

    def on_show(self) -> tuple[Packed, int] | None:
        """The game, and how many milliseconds of it have passed. Slow: one thread at a time."""
        if not self._showing or self._now() >= self._showing.began + self._showing.seconds:
            self._begin_next()
        if self._showing is None:
            return None
        return self._showing.body, round(1000 * (self._now() - self._showing.began))

    def _begin_next(self) -> None:
        number = self._showing.number + 1 if self._showing else 1
        while offers := self._offers:
            best = max(offers, key=camera_for(self._billing.rules, number).interest)
            self._offers = [game for game in offers if game is not best]
            try:
                frames = film(self._billing, best, number)
            except Unrepeatable as why:
                logger.warning("A game cannot be featured", extra={"cause": str(why)})
                continue
            body = Packed.of({"number": number, "frames": frames})
            seconds = sum(frame["hold_ms"] for frame in frames) / 1000
            self._showing = Showing(number, body, self._now(), seconds)
            return
