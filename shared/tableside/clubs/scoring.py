"""The points for a result, and a season's table. All of it follows from the book."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from math import fsum, log10, sqrt

from msgspec import Struct

from tableside.clubs.book import Book, Result, Row
from tableside.clubs.model import Charter, Formula, Member, Scoring, Season
from tableside.room.names import name_key

FORMULAS: Mapping[Formula, Callable[[int, int, float, float], float]] = {
    "linear": lambda k, n, b, e: n - k + 1,
    "root": lambda k, n, b, e: 10 * sqrt(n / k) * (1 + log10(b + 0.25)),
    "neau": lambda k, n, b, e: sqrt(n * b * b / e if b else n) / (k + 1),
}
"""For place k of n, a buy-in b and an outlay e, in currency units."""


class Line(Struct, gc=False):
    """One member's part in one result.

    A long season makes many thousands, and the garbage collector's passes over them would grow
    faster than the season does. None can be part of a cycle.
    """

    result: Result
    place: int
    tied: int
    """How many share the place."""
    outlay: int
    net: int
    knockouts: int
    for_place: float
    points: float


@dataclass(slots=True)
class Standing:
    member: Member
    lines: list[Line]
    """Oldest first."""
    points: float
    wins: int
    rank: int = 0


@lru_cache(maxsize=4096)  # A tie of a thousand is then summed once, and not for each of them.
def place_points(
    formula: Formula, place: int, tied: int, n: int, buy_in: int, outlay: int
) -> float:
    """Those who tie share the places that they cover.

    >>> round(place_points("root", 3, 1, 150, 2000, 2000), 2), place_points("linear", 2, 2, 4, 0, 0)
    (163.09, 2.5)
    """
    score, b, e = FORMULAS[formula], buy_in / 100, (outlay or buy_in) / 100
    return fsum(score(k, n, b, e) for k in range(place, place + tied)) / tied


def lines_of(result: Result, people: Mapping[str, Member], scoring: Scoring) -> dict[str, Line]:
    """By member, for those who have a place."""
    outcome, rows = result.outcome, dict[str, Row]()
    for row in outcome.rows:
        if member := people.get(row.who):
            rows[member.id] = _joined(rows[member.id], row) if member.id in rows else row
    sharing, lines = Counter([row.place for row in outcome.rows]), {}
    formula, n, buy_in = scoring.formula, outcome.entrants, outcome.buy_in
    for member_id, row in rows.items():
        if place := row.place:
            tied, outlay, knockouts = sharing[place], row.paid_in, row.knockouts
            earned = place_points(formula, place, tied, n, buy_in, outlay)
            points = earned + knockouts * scoring.knockout_points + scoring.attendance_points
            net = row.paid_out - outlay if outcome.has_money else 0
            lines[member_id] = Line(result, place, tied, outlay, net, knockouts, earned, points)
    return lines


def _joined(one: Row, other: Row) -> Row:
    """After a merge, a member can have two rows: the better place counts, and all the money."""
    return Row(
        one.who,
        min(filter(None, (one.place, other.place)), default=None),
        paid_in=one.paid_in + other.paid_in,
        paid_out=one.paid_out + other.paid_out,
        knockouts=one.knockouts + other.knockouts,
    )


def is_in(season: Season, result: Result) -> bool:
    kinds = season.scoring.kinds
    return result.counts and season.covers(result.date) and (kinds is None or result.kind in kinds)


def results_in(season: Season, book: Book) -> list[Result]:
    return [result for result in book.in_order() if is_in(season, result)]


def total(points: Iterable[float], best_of: int | None) -> float:
    return round(fsum(sorted(points, reverse=True)[:best_of]), 2)


def standings(club: Charter, season: Season, book: Book) -> list[Standing]:
    """Those who have played, best first. Equal points share a rank."""
    people, scoring = club.people(), season.scoring
    lines: dict[str, list[Line]] = defaultdict(list)
    for result in results_in(season, book):
        for member_id, line in lines_of(result, people, scoring).items():
            lines[member_id].append(line)
    table = [
        Standing(
            people[member_id],
            own,
            total([line.points for line in own], scoring.best_of),
            wins=[line.place for line in own].count(1),
        )
        for member_id, own in lines.items()
    ]
    table.sort(key=lambda each: (-each.points, -each.wins, name_key(each.member.name)))
    ranks: dict[float, int] = {}
    for position, each in enumerate(table, 1):
        each.rank = ranks.setdefault(each.points, position)
    return table
