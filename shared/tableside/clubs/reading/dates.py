"""The dates in a column. One that could be read two ways is never guessed."""

import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import Literal

from dateutil import parser  # type: ignore[import-untyped]

from tableside.clubs.fields import YEARS
from tableside.errors import Invalid
from tableside.words import calendar_date

Order = Literal["day_first", "month_first"]

MAX_DATE_LENGTH = 48
_TIME = r"(?:[ T,]+\d{1,2}:\d\d.*)?"
_YEAR_FIRST = re.compile(rf"(\d{{4}}) ?[-/.年] ?(\d\d?) ?[-/.月] ?(\d\d?)[.日]?{_TIME}")
_YEAR_LAST = re.compile(
    rf"(?:[^\W\d]+[.,]* )?(\d\d?) ?[-/. ] ?(\d\d?) ?[-/. ] ?(\d{{4}}|\d\d)\.?{_TIME}"
)
_SERIAL = re.compile(r"([2-6]\d{4})(?:[.,]\d+)?")
_SERIAL_EPOCH = date(1899, 12, 30)
"""A spreadsheet counts days from here, and saves the count if a cell has lost its format."""
_LAST_SHORT_YEAR = 69


class _Months(parser.parserinfo):  # type: ignore[misc]
    """In the languages of the pages."""

    MONTHS = [  # noqa: RUF012
        tuple(names.split())
        for names in (
            "jan january januar janv janvier ene enero janeiro",
            "feb february februar fevr fevrier febrero fev fevereiro",
            "mar march marz mrz mars marzo marco",
            "apr april avr avril abr abril",
            "may mai mayo maio",
            "jun june juni juin junio junho",
            "jul july juli juil juillet julio julho",
            "aug august aout ago agosto",
            "sep sept september septembre septiembre set setembro",
            "oct october okt oktober octobre octubre out outubro",
            "nov november novembre noviembre novembro",
            "dec december dez dezember decembre dic diciembre dezembro",
        )
    ]
    JUMP = [*parser.parserinfo.JUMP, "de", "er"]  # noqa: RUF012

    def convertyear(self, year: int, century_specified: bool = False) -> int:
        """The library's own goes by the real clock."""
        return year if century_specified else _whole_year(year)


_MONTHS = _Months(dayfirst=True)


def read_dates(rows: Mapping[str, int], order: Order | None) -> tuple[dict[str, str], Order | None]:
    """`rows` has the first row of each text. Returns ISO dates, and the order if it matters."""
    readings = {text: _readings(text, row) for text, row in rows.items()}
    # By order, a date that can only be read that way.
    proofs = {
        each: text
        for text, found in reversed(readings.items())
        for each in found
        if each and len(found) == 1
    }
    if len(proofs) > 1:
        day_first, month_first = proofs["day_first"], proofs["month_first"]
        raise Invalid(
            "mixed_dates",
            "Row {row} has the day first, in {date}, but row {other_row} has the month first, in"
            " {other_date}. Write every date the same way.",
            row=rows[day_first],
            date=day_first,
            other_row=rows[month_first],
            other_date=month_first,
        )
    order = next(iter(proofs), order)
    days, has_mattered = {}, False
    for text, found in readings.items():
        if len(set(found.values())) > 1:
            if order is None:
                raise Invalid(
                    "ambiguous_date",
                    "Row {row}: {date} could be {day_first} or {month_first}, and no other row"
                    " settles it. Say whether the day or the month comes first.",
                    row=rows[text],
                    date=text,
                    day_first=calendar_date(found["day_first"].isoformat()),
                    month_first=calendar_date(found["month_first"].isoformat()),
                )
            has_mattered = True
        days[text] = (found.get(order) or next(iter(found.values()))).isoformat()
    return days, order if has_mattered else None


def _readings(typed: str, row: int) -> dict[Order | None, date]:
    text = " ".join(unicodedata.normalize("NFKC", typed).lstrip("'").split())
    found: dict[Order | None, date | None] = {}
    if len(text) > MAX_DATE_LENGTH:
        pass
    elif match := _YEAR_FIRST.fullmatch(text) or re.fullmatch(r"(\d{4})(\d\d)(\d\d)", text):
        found[None] = _date(*map(int, match.groups()))
    elif match := _YEAR_LAST.fullmatch(text):
        first, second, year = map(int, match.groups())
        year = year if len(match[3]) == 4 else _whole_year(year)
        found = {"day_first": _date(year, second, first), "month_first": _date(year, first, second)}
    elif match := _SERIAL.fullmatch(text):
        found[None] = _SERIAL_EPOCH + timedelta(days=int(match[1]))
    else:
        found[None] = _in_words(text)
    if valid := {order: day for order, day in found.items() if day and day.year in YEARS}:
        return valid
    raise Invalid(
        "bad_row",
        "Row {row}: “{date}” is not a date with a day, a month and a year. Write it as 2026-01-31.",
        row=row,
        date=text[:MAX_DATE_LENGTH],
    )


def _date(year: int, month: int, day: int) -> date | None:
    with suppress(ValueError):
        return date(year, month, day)
    return None


def _whole_year(year: int) -> int:
    return year if year > 99 else year + (2000 if year <= _LAST_SHORT_YEAR else 1900)


def _in_words(text: str) -> date | None:
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    if not any(_MONTHS.month(word) for word in re.findall(r"[A-Za-z]+", plain)):
        return None
    # The library fills in what is missing, so a whole date is one that no filling changes.
    with suppress(ValueError, OverflowError):
        one, other = (
            parser.parse(plain, _MONTHS, default=datetime(year, day, day), ignoretz=True).date()  # noqa: DTZ001
            for year, day in ((2001, 1), (2002, 3))
        )
        return one if one == other else None
    return None
