"""A spreadsheet's rows as nights. It knows nothing of the club that they are for."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple, TypeVar

from tableside.clubs.fields import MAX_ENTRANTS, MAX_KNOCKOUTS, MAX_ROWS
from tableside.clubs.places import first_beyond, with_ties_counted
from tableside.clubs.reading.dates import Order, read_dates
from tableside.clubs.reading.sheet import REQUIRED, Sheet, SheetRow, read_sheet
from tableside.clubs.reading.text import Encoding, read_text
from tableside.errors import Invalid
from tableside.money.cents import MAX_CENTS, read_cents
from tableside.money.spreadsheet import from_text
from tableside.room.names import MAX_GAME_NAME, MAX_PLAYER_NAME, clean_name, name_key
from tableside.validation import BadValue
from tableside.words import Message, calendar_date, money

MAX_NIGHTS = 10_000

_PLACE = re.compile(
    r"(?:[#=t第]-? ?)?([0-9]{1,5})(?:[.,]0+)? ?"
    r"(?:st|nd|rd|th|\.?[oa°]|er|re|e|ème|名|\.)?(?: place)?=?"
)
_WORDS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
_BLANKS = {"", "-", "–", "—", "n/a"}
_CURRENCY_CODE = re.compile(r"^(?:[A-Z]{3}|[A-Z]{1,2}\$) ?| ?[A-Z]{3}$")
_TOTALS = {"total", "totals", "grand total"}

T = TypeVar("T")


class Finish(NamedTuple):
    row: int
    name: str
    place: int
    buy_in: int | None
    paid_in: int | None
    paid_out: int | None
    knockouts: int
    entrants: int | None
    title: str
    game: str
    result_id: str


class Night(NamedTuple):
    date: str
    title: str
    buy_in: int
    entrants: int
    finishes: list[Finish]

    @property
    def has_money(self) -> bool:
        return any(each.paid_out is not None for each in self.finishes)

    def paid_in(self, finish: Finish) -> int:
        if finish.paid_in is not None:
            return finish.paid_in
        if finish.buy_in is not None and (self.has_money or finish.buy_in != self.buy_in):
            return finish.buy_in
        return self.buy_in if self.has_money else 0


class Reading(NamedTuple):
    sheet: Sheet
    date_order: Order | None
    nights: list[Night]


def read_nights(
    raw: bytes, order: Order | None = None, encoding: Encoding | None = None
) -> Reading:
    sheet = read_sheet(read_text(raw, encoding))
    rows = list(_dated(sheet.rows))
    if not rows:
        raise Invalid("no_rows", "The file has a header, and no results under it.")
    first_rows: dict[str, int] = {}
    for day, row in rows:
        first_rows.setdefault(day, row.number)
    _check_count(len(first_rows))
    days, order = read_dates(first_rows, order)
    read_name = cache(_name)
    by_day: dict[str, list[Finish]] = defaultdict(list)
    for day, row in rows:
        by_day[days[day]].append(_finish(row, read_name))
    nights = [_night(day, game) for day in sorted(by_day) for game in _games(by_day[day])]
    _check_count(len(nights))
    return Reading(sheet, order, nights)


def _check_count(nights: int) -> None:
    if nights > MAX_NIGHTS:
        raise Invalid("too_many_nights", "A file can hold at most {most} nights.", most=MAX_NIGHTS)


def _dated(rows: Sequence[SheetRow]) -> Iterator[tuple[str, SheetRow]]:
    """A date that is written once, as in merged cells, holds for the rows under it."""
    day = ""
    for row in filter(_is_a_finish, rows):
        day = row.cells["date"] or day
        if not day:
            raise _bad(row.number, Message("It has no date."))
        yield day, row


def _is_a_finish(row: SheetRow) -> bool:
    date, name, place = (row.cells[field].lower().rstrip(":") for field in REQUIRED)
    is_total = date in _TOTALS or (name in _TOTALS and not (date and place))
    is_struck = row.cells.get("struck", "").lower() in ("yes", "true")
    is_only_money = row.cells.get("result_id") and not place  # As our own export has it.
    return not (is_total or is_struck or is_only_money or {date, name, place} <= _BLANKS)


def _finish(row: SheetRow, read_name: Callable[[str], str]) -> Finish:
    def cell(field: str, read: Callable[[str], T]) -> T:
        text = row.cells.get(field, "")
        try:
            return read(text)
        except (BadValue, Invalid) as fault:
            shown = "".join(filter(str.isprintable, text[:MAX_PLAYER_NAME]))
            raise _bad(row.number, _bad_cell(field, shown, fault.message)) from None

    return Finish(
        row.number,
        cell("name", read_name),
        cell("place", _place),
        cell("buy_in", _amount),
        cell("paid_in", _amount),
        cell("paid_out", _amount),
        cell("knockouts", lambda text: _count(text, MAX_KNOCKOUTS)) or 0,
        cell("entrants", lambda text: _count(text, MAX_ENTRANTS)),
        row.cells.get("title", ""),
        row.cells.get("game", ""),
        row.cells.get("result_id", ""),
    )


def _bad_cell(column: str, text: str, why: Message) -> Message:
    """A file may head these two in its own language. The others' headings are always English."""
    if column == "name":
        # Translators: a player's name in a spreadsheet. A sentence follows, with what is wrong.
        return Message("name is “{text}”. {why}", text=text, why=why)
    if column == "place":
        # Translators: a finishing position in a spreadsheet.
        return Message("place is “{text}”. {why}", text=text, why=why)
    return Message("{column} is “{text}”. {why}", column=column, text=text, why=why)


def _name(text: str) -> str:
    if "\ufffd" in text:
        raise BadValue("A letter has been lost from it. Save the file as CSV in UTF-8.")
    if "\n" in text or "\r" in text:
        raise BadValue("It runs over several lines. Is a quote left open?")
    return clean_name(from_text(text), MAX_PLAYER_NAME)


def _place(text: str) -> int:
    """
    >>> [_place(text) for text in ("1st", "T2", "3.", "4º", "5.0", "Sixth")]
    [1, 2, 3, 4, 5, 6]
    """
    plain = unicodedata.normalize("NFKC", text).lower().lstrip("'")
    if plain in _WORDS:
        return _WORDS.index(plain) + 1
    found = _PLACE.fullmatch(plain)
    if not found or not 1 <= int(found[1]) <= MAX_ENTRANTS:
        raise BadValue("Write a place such as 1 or 1st.")
    return int(found[1])


def _amount(text: str) -> int | None:
    if text.lower() in _BLANKS:
        return None
    cents = read_cents(_CURRENCY_CODE.sub("", text.lstrip("'")))
    if cents > MAX_CENTS:
        raise BadValue("An amount can be at most {most}.", most=money(MAX_CENTS))
    return cents


def _count(text: str, most: int) -> int | None:
    if text.lower() in _BLANKS:
        return None
    found = re.fullmatch(r"([0-9]{1,5})(?:[.,]0{1,2})?", unicodedata.normalize("NFKC", text))
    if not found or int(found[1]) > most:
        raise BadValue("Write a whole number, up to {most}.", most=most)
    return int(found[1])


def _games(finishes: list[Finish]) -> Iterator[list[Finish]]:
    """One date's rows. A `game` column may hold anything, so it parts them only if it must."""
    for result in _grouped(finishes, lambda each: each.result_id):
        has_repeats = len({name_key(each.name) for each in result}) < len(result)
        has_winners = sum(each.place == 1 for each in result) > 1
        games = _grouped(result, lambda each: name_key(each.game))
        each_has_winner = all(len(g) > 1 and any(e.place == 1 for e in g) for g in games)
        yield from games if has_repeats or (has_winners and each_has_winner) else [result]


def _grouped(finishes: list[Finish], key: Callable[[Finish], str]) -> list[list[Finish]]:
    groups: dict[str, list[Finish]] = defaultdict(list)
    for each in finishes:
        groups[key(each)].append(each)
    return list(groups.values())


def _night(day: str, finishes: list[Finish]) -> Night:
    if len(finishes) > MAX_ROWS:
        why = Message("A night can have at most {most} rows.", most=MAX_ROWS)
        raise _bad(finishes[MAX_ROWS].row, why)
    first_rows: dict[str, int] = {}
    for each in finishes:
        if (first := first_rows.setdefault(name_key(each.name), each.row)) != each.row:
            # Translators: keep the heading "game" in English, as the file must have it.
            why = Message(
                "{name} is in row {other} too, on the same date. For two games in one night, add"
                " a column headed game.",
                name=each.name,
                other=first,
            )
            raise _bad(each.row, why)
    entrants = max(len(finishes), *(each.entrants or 0 for each in finishes))
    places = with_ties_counted([each.place for each in finishes])
    if (at := first_beyond(places, entrants)) is not None:
        # Translators: keep the heading "entrants" in English, as the file must have it.
        why = Message(
            "Place {place} does not fit, as {date} has {count} players. Add the others, or a"
            " column headed entrants.",
            place=finishes[at].place,
            date=calendar_date(day),
            count=entrants,
        )
        raise _bad(finishes[at].row, why)
    placed = [each._replace(place=place) for each, place in zip(finishes, places, strict=True)]
    # Where the column differs from row to row, it includes rebuys.
    buy_in = min((each.buy_in for each in finishes if each.buy_in), default=0)
    return Night(day, _title(finishes), buy_in, entrants, sorted(placed, key=lambda e: e.place))


def _title(finishes: list[Finish]) -> str:
    """Only if every row agrees on it, and it could be a game's name."""
    for titles in ({each.title for each in finishes}, {each.game for each in finishes}):
        try:
            if len(titles) == 1:
                return clean_name(from_text(titles.pop()), MAX_GAME_NAME)
        except Invalid:
            continue
    return ""


def _bad(row: int, why: Message) -> Invalid:
    return Invalid("bad_row", "Row {row}: {why}", row=row, why=why)
