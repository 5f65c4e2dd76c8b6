"""The points for a result, and a season's table. All of it follows from the book."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from heapq import nlargest
from math import fsum, log10, sqrt

from tableside.clubs.book import Book, Result
from tableside.clubs.model import Charter, Formula, Member, Scoring, Season
from tableside.room.names import name_key

FORMULAS: Mapping[Formula, Callable[[int, int, float, float], float]] = {
    "linear": lambda k, n, b, e: n - k + 1,
    "root": lambda k, n, b, e: 10 * sqrt(n / k) * (1 + log10(b + 0.25)),
    "neau": lambda k, n, b, e: sqrt(n * b * b / e if b else n) / (k + 1),
}
"""For place k of n, a buy-in b and an outlay e, in currency units."""


@dataclass(slots=True)
class Line:
    """One member's part in one result."""

    result: Result
    place: int | None = None
    tied: int = 1
    """How many share the place."""
    outlay: int = 0
    net: int = 0
    knockouts: int = 0
    for_place: float = 0
    for_knockouts: float = 0
    for_attendance: float = 0
    points: float = 0


@dataclass(slots=True)
class Standing:
    member: Member
    lines: list[Line]
    """Oldest first."""
    points: float
    wins: int
    rank: int = 0


def place_points(
    formula: Formula, place: int, tied: int, n: int, buy_in: int, outlay: int
) -> float:
    """Those who tie share the places that they cover.

    >>> round(place_points("root", 3, 1, 150, 2000, 2000), 2), place_points("linear", 2, 2, 4, 0, 0)
    (163.09, 2.5)
    """
    score, b, e = FORMULAS[formula], buy_in / 100, (outlay or buy_in) / 100
    if tied == 1:
        return score(place, n, b, e)
    return fsum(score(k, n, b, e) for k in range(place, place + tied)) / tied


def lines_of(result: Result, people: Mapping[str, Member], scoring: Scoring) -> dict[str, Line]:
    """By member. After a merge, one with two rows has the better place and all the money."""
    outcome, lines = result.outcome, dict[str, Line]()
    for row in outcome.rows:
        if member := people.get(row.who):
            line = lines.get(member.id) or lines.setdefault(member.id, Line(result))
            if row.place and (line.place is None or row.place < line.place):
                line.place = row.place
            line.outlay += row.paid_in
            line.knockouts += row.knockouts
            if outcome.has_money:
                line.net += row.paid_out - row.paid_in
    sharing = Counter(row.place for row in outcome.rows)
    known: dict[tuple[int, int], float] = {}  # A tie of a thousand is summed once, not for each.
    for line in lines.values():
        if line.place:
            line.tied, key = sharing[line.place], (line.place, line.outlay)
            if key not in known:
                known[key] = place_points(
                    scoring.formula, line.place, line.tied, outcome.entrants, outcome.buy_in, key[1]
                )
            line.for_place, line.for_attendance = known[key], scoring.attendance_points
            line.for_knockouts = line.knockouts * scoring.knockout_points
            line.points = line.for_place + line.for_knockouts + line.for_attendance
    return lines


def is_in(season: Season, result: Result) -> bool:
    kinds = season.scoring.kinds
    return result.counts and season.covers(result.date) and (kinds is None or result.kind in kinds)


def results_in(season: Season, book: Book) -> list[Result]:
    return [result for result in book.in_order() if is_in(season, result)]


def total(points: Iterable[float], best_of: int | None) -> float:
    return round(fsum(nlargest(best_of, points) if best_of else points), 2)


def standings(club: Charter, season: Season, book: Book) -> list[Standing]:
    """Those who have played, best first. Equal points share a rank."""
    people, scoring = club.people(), season.scoring
    lines: dict[str, list[Line]] = defaultdict(list)
    for result in results_in(season, book):
        for member_id, line in lines_of(result, people, scoring).items():
            if line.place:
                lines[member_id].append(line)
    table = [
        Standing(
            people[member_id],
            own,
            total((line.points for line in own), scoring.best_of),
            wins=sum(line.place == 1 for line in own),
        )
        for member_id, own in lines.items()
    ]
    table.sort(key=lambda each: (-each.points, -each.wins, name_key(each.member.name)))
    ranks: dict[float, int] = {}
    for position, each in enumerate(table, 1):
        each.rank = ranks.setdefault(each.points, position)
    return table
