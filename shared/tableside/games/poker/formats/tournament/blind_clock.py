"""The tournament clock: which level it is, and until when. Times are game time."""

from collections.abc import Sequence
from dataclasses import dataclass

from tableside.clock import to_ms
from tableside.games.poker.settings import Level


@dataclass(slots=True)
class BlindClock:
    index: int = 0
    """Into the levels; during a break, the level before it."""
    on_break: bool = False
    ends_ms: int | None = None
    """None before the start, and on the last level, which lasts."""
    stopped: tuple[int, bool] | None = None
    """After the end, in case play resumes: the time that was left, and whether of a break."""

    def stop(self, now_ms: int) -> None:
        if self.ends_ms is not None:
            self.stopped = max(0, self.ends_ms - now_ms), self.on_break
        self.ends_ms, self.on_break = None, False

    def restart(self, now_ms: int) -> None:
        if self.stopped:
            self.ends_ms, self.on_break = now_ms + self.stopped[0], self.stopped[1]
            self.stopped = None

    def start_level(self, levels: Sequence[Level], index: int, now_ms: int) -> None:
        self.index = index
        self.on_break = False
        is_last = index == len(levels) - 1
        self.ends_ms = None if is_last else now_ms + to_ms(levels[index].seconds)

    def catch_up(self, levels: Sequence[Level], now_ms: int) -> None:
        """Each period starts when the last one ended, so a late wake-up causes no drift."""
        while self.ends_ms is not None and self.ends_ms <= now_ms:
            break_ms = to_ms(levels[self.index].break_seconds)
            if break_ms and not self.on_break:
                self.on_break = True
                self.ends_ms += break_ms
            else:
                self.start_level(levels, self.index + 1, self.ends_ms)
