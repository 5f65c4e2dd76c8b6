"""What an import would add, for an admin to look at first."""

from collections.abc import Iterator

from typing_extensions import TypedDict

from tableside.clubs.book import Result
from tableside.clubs.changes.importing import Import, add_nights
from tableside.clubs.reading.dates import Order
from tableside.clubs.reading.nights import Reading
from tableside.clubs.scoring import is_in
from tableside.clubs.secretary import Session
from tableside.clubs.views.common import Words, words
from tableside.words import Message, calendar_date, listed, money

NIGHTS_SHOWN = 50
ROWS_SHOWN = 30
NOTES_SHOWN = 20


class PreviewRow(TypedDict):
    name: str
    is_new: bool
    place: int | None
    paid_in: int | None
    paid_out: int | None


class PreviewNight(TypedDict):
    date: str
    title: str
    buy_in: int
    entrants: int
    rows: list[PreviewRow]


class Imported(TypedDict):
    results: int
    members: int


class ImportPreview(Imported):
    known: int
    first_date: str | None
    last_date: str | None
    date_order: Order | None
    columns: dict[str, str]
    ignored_columns: list[str]
    new_members: list[str]
    nights: list[PreviewNight]
    notes: list[Words]


def preview(session: Session, reading: Reading) -> ImportPreview:
    added = add_nights(session, reading.nights)
    session.club.check_room()
    people, new = session.club.people(), {member.id for member in added.members}
    return {
        "results": len(added.results),
        "members": len(added.members),
        "known": added.known,
        "first_date": added.results[0].date if added.results else None,
        "last_date": added.results[-1].date if added.results else None,
        "date_order": reading.date_order,
        "columns": reading.sheet.columns,
        "ignored_columns": reading.sheet.ignored,
        "new_members": [member.name for member in added.members],
        "nights": [
            {
                "date": result.date,
                "title": result.title,
                "buy_in": result.outcome.buy_in,
                "entrants": result.outcome.entrants,
                "rows": [
                    {
                        "name": people[row.who].name,
                        "is_new": row.who in new,
                        "place": row.place,
                        "paid_in": row.paid_in or None,
                        "paid_out": row.paid_out if result.outcome.has_money else None,
                    }
                    for row in result.outcome.rows[:ROWS_SHOWN]
                ],
            }
            for result in added.results[:NIGHTS_SHOWN]
        ],
        "notes": [words(note) for note in _notes(session, added)][:NOTES_SHOWN],
    }


def _notes(session: Session, added: Import) -> Iterator[Message]:
    seasons, taken = session.club.seasons, {r.date for r in session.book.in_order() if r.counts}
    if idle := [r.date for r in added.results if not any(is_in(each, r) for each in seasons)]:
        yield Message("No season counts the results of {dates}.", dates=_some(idle))
    if twice := [result.date for result in added.results if result.date in taken]:
        yield Message(
            "The club has another result for {dates}. Both will count, unless you strike one out.",
            dates=_some(twice),
        )
    for result in added.results:
        yield from _unbalanced(result)


def _some(dates: list[str]) -> Message:
    first = listed(map(calendar_date, dates[:3]))
    if len(dates) <= 3:
        return Message("{dates}", dates=first)
    # Translators: three dates, and how many others there are.
    return Message("{dates} and {count} more", dates=first, count=len(dates) - 3)


def _unbalanced(result: Result) -> Iterator[Message]:
    paid_in = sum(row.paid_in for row in result.outcome.rows)
    paid_out = sum(row.paid_out for row in result.outcome.rows)
    if result.outcome.has_money and paid_in != paid_out:
        yield Message(
            "On {date}, {paid_in} was paid in and {paid_out} paid out.",
            date=calendar_date(result.date),
            paid_in=money(paid_in),
            paid_out=money(paid_out),
        )
