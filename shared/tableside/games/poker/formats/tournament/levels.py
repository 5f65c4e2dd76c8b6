"""The clock as a view shows it, and the host's changes to it."""

from pydantic import Field

from tableside.clock import Clock, to_ms
from tableside.errors import Illegal
from tableside.game import check_in_play
from tableside.games.poker.actions import Ruling
from tableside.games.poker.formats.tournament.contest import Scheduled, Venue
from tableside.games.poker.settings import MAX_LEVELS, MAX_SECONDS, Level
from tableside.games.poker.shapes import BlindsView, LevelView
from tableside.step import Json, Step
from tableside.words import Message

USUAL_ADDED_SECONDS = 60


class AddTime(Ruling):
    name = "add_time"
    seconds: float = Field(ge=-MAX_SECONDS, le=MAX_SECONDS)

    @classmethod
    def terms(cls, venue: Venue) -> Json | None:
        return None if venue.contest.clock.ends_ms is None else {"seconds": USUAL_ADDED_SECONDS}

    def make(self, venue: Venue, step: Step) -> None:
        check_in_play(venue)
        clock = venue.contest.clock
        if clock.ends_ms is None:
            raise Illegal(
                "no_countdown", "These blinds last to the end, so there is no time to change."
            )
        length, level = _length(abs(self.seconds)), clock.index + 1
        if clock.on_break and self.seconds >= 0:
            step.announce("The host added {length} to the break.", length=length)
        elif clock.on_break:
            step.announce("The host took {length} off the break.", length=length)
        elif self.seconds >= 0:
            step.announce("The host added {length} to level {level}.", length=length, level=level)
        else:
            step.announce("The host took {length} off level {level}.", length=length, level=level)
        clock.ends_ms = max(step.now_ms, clock.ends_ms + to_ms(self.seconds))
        clock.catch_up(venue.settings.levels, step.now_ms)


class SetLevel(Ruling):
    name = "set_level"
    level: int = Field(ge=1, le=MAX_LEVELS)

    @classmethod
    def terms(cls, venue: Venue) -> Json | None:
        last = len(venue.settings.levels)
        if not venue.in_play or last == 1:
            return None
        return {"level": min(venue.contest.clock.index + 2, last), "min": 1, "max": last}

    def make(self, venue: Venue, step: Step) -> None:
        check_in_play(venue)
        levels = venue.settings.levels
        if self.level > len(levels):
            raise Illegal("no_such_level", "The last level is {count}.", count=len(levels))
        venue.contest.clock.start_level(levels, self.level - 1, step.now_ms)
        step.announce(
            "The host started level {level}: {small_blind}/{big_blind}.",
            level=self.level,
            small_blind=levels[self.level - 1].small_blind,
            big_blind=levels[self.level - 1].big_blind,
        )


CLOCK_RULINGS = (AddTime, SetLevel)


def level_view(venue: Scheduled, game_clock: Clock) -> LevelView:
    levels, clock = venue.settings.levels, venue.contest.clock
    level, has_next = levels[clock.index], clock.index + 1 < len(levels)
    break_is_next = has_next and not clock.on_break
    return {
        "level": clock.index + 1,
        "level_blinds": _blinds(level),
        "next_blinds": _blinds(levels[clock.index + 1]) if has_next else None,
        "level_ends_ms": game_clock.wall_ms(clock.ends_ms),
        "level_left_ms": game_clock.frozen_ms(clock.ends_ms),
        "on_break": clock.on_break,
        "break_next_seconds": (level.break_seconds or None) if break_is_next else None,
    }


def _blinds(level: Level) -> BlindsView:
    return {"small_blind": level.small_blind, "big_blind": level.big_blind, "ante": level.ante}


def _length(seconds: float) -> Message:
    if seconds % 60:
        return Message("{seconds} s", seconds=float(seconds))
    return Message("{minutes} min", minutes=seconds / 60)
