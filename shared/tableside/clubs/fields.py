"""The values that a club takes from outside, and their limits."""

import datetime
import re
from functools import cache
from typing import Annotated
from zoneinfo import available_timezones

from pydantic import AfterValidator, Field

from tableside.clubs.book import TYPED
from tableside.clubs.model import Formula, Scoring
from tableside.errors import Invalid
from tableside.registry import NATIVE, UNDEALT
from tableside.room.names import MAX_GAME_NAME, MAX_PLAYER_NAME, clean_name
from tableside.validation import BadValue, Model
from tableside.words import listed

MAX_ENTRANTS = 10_000
MAX_ROWS = 1000
"""In one result."""
MAX_KNOCKOUTS = 10_000
MAX_NOTE = 200
YEARS = range(1900, 2200)
FIRST_DAY = f"{YEARS[0]}-01-01"
KINDS = ("tournament", "cash", *(k for k in UNDEALT | NATIVE if k != "holdem"), TYPED)


def read_day(text: str) -> str:
    try:
        day = datetime.datetime.fromisoformat(text.strip()).date()
    except ValueError:
        raise BadValue("Write a date as year-month-day, such as 2026-01-31.") from None
    if day.year not in YEARS:
        raise BadValue("The year must be from 1900 to 2199.")
    return day.isoformat()


def _time(text: str) -> str:
    found = re.fullmatch(r"([01]?[0-9]|2[0-3])[:.h]([0-5][0-9])(?::00)?", text.strip())
    if not found:
        raise BadValue("Write a time on the 24-hour clock, such as 19:30.")
    return f"{int(found[1]):02}:{found[2]}"


@cache
def _time_zones() -> dict[str, str]:
    return {name.lower(): name for name in available_timezones() - {"localtime"}}


def _time_zone(name: str) -> str:
    if found := _time_zones().get(name.strip().lower().replace(" ", "_")):
        return found
    raise BadValue("Name a time zone such as Europe/Paris.")


def _kind(text: str) -> str:
    if (kind := text.strip().lower()) not in KINDS:
        raise BadValue("It must be one of: {choices}.", choices=listed(KINDS))
    return kind


def _text(limit: int, *, may_be_empty: bool = False) -> AfterValidator:
    def clean(text: str) -> str:
        try:
            return "" if may_be_empty and not text.strip() else clean_name(text, limit)
        except Invalid as refusal:
            if refusal.code == "name_too_long":
                raise BadValue("Use at most {limit} characters.", limit=limit) from None
            raise BadValue("{why}", why=refusal.message) from None

    return AfterValidator(clean)


Id = Annotated[str, Field(max_length=32)]
Day = Annotated[str, AfterValidator(read_day), Field(examples=["2026-01-31"])]
Time = Annotated[str, AfterValidator(_time), Field(examples=["19:30"])]
TimeZone = Annotated[
    str, Field(max_length=64, examples=["Europe/Paris"]), AfterValidator(_time_zone)
]
Kind = Annotated[str, AfterValidator(_kind), Field(examples=list(KINDS))]
PersonName = Annotated[str, _text(MAX_PLAYER_NAME)]
Name = Annotated[str, _text(MAX_GAME_NAME)]
Title = Annotated[str, _text(MAX_GAME_NAME, may_be_empty=True)]
Note = Annotated[str, _text(MAX_NOTE, may_be_empty=True)]
Bonus = Annotated[float, Field(ge=0, le=1000)]


class ClubScoring(Model):
    formula: Formula = "linear"
    best_of: Annotated[int, Field(ge=1, le=1000)] | None = None
    knockout_points: Bonus = 0
    attendance_points: Bonus = 0
    kinds: Annotated[list[Kind], Field(min_length=1, max_length=20)] | None = None

    def over(self, earlier: Scoring) -> Scoring:
        """What was left out stays as it was."""
        given = self.model_fields_set
        return Scoring(
            **{name: getattr(self if name in given else earlier, name) for name in _SCORING}
        )


_SCORING = Scoring.__struct_fields__
