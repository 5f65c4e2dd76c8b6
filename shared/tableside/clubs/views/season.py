"""A season: its table, its race and its champions."""

import unicodedata
from bisect import bisect_right
from collections.abc import Collection

from typing_extensions import TypedDict

from tableside.clubs import scoring
from tableside.clubs.model import Season
from tableside.clubs.scoring import Standing
from tableside.clubs.secretary import Session
from tableside.clubs.views.common import SeasonView, season_view
from tableside.clubs.views.home import NamedMember, named

RACE_LEADERS = 8
RACE_DATES = 100


class ClubStandingRow(NamedMember):
    rank: int
    points: float
    played: int
    wins: int
    knockouts: int
    net: int
    retired: bool


class ClubStandings(TypedDict):
    season: SeasonView
    results: int
    has_money: bool
    rows: list[ClubStandingRow]
    unreadable: int


class Runner(NamedMember):
    rank: int
    points: list[float]


class Race(TypedDict):
    season: SeasonView
    dates: list[str]
    runners: list[Runner]
    most_points: float


class Title(TypedDict):
    season: SeasonView
    champions: list[NamedMember]
    points: float


class Champions(TypedDict):
    titles: list[Title]


def standing_row(standing: Standing) -> ClubStandingRow:
    return {
        **named(standing.member),
        "rank": standing.rank,
        "points": standing.points,
        "played": len(standing.lines),
        "wins": standing.wins,
        "knockouts": sum(line.knockouts for line in standing.lines),
        "net": sum(line.net for line in standing.lines),
        "retired": standing.member.retired,
    }


def standings_view(session: Session, season: Season) -> ClubStandings:
    results = scoring.results_in(season, session.book)
    return {
        "season": season_view(session, season),
        "results": len(results),
        "has_money": any(result.outcome.has_money for result in results),
        "rows": list(map(standing_row, scoring.standings(session.club, season, session.book))),
        "unreadable": session.book.unreadable,
    }


def standings_text(session: Session, season: Season) -> str:
    """Chat apps have no fixed-width type, so nothing is lined up. No word needs translating."""
    table = scoring.standings(session.club, season, session.book)
    lines = [
        f"{each.rank}. {_apart(each.member.name)} – {f'{each.points:.2f}'.rstrip('0').rstrip('.')}"
        for each in table
    ]
    return "\n".join([f"{_apart(session.club.name)} – {_apart(season.name)}", *lines, ""])


def _apart(name: str) -> str:
    """Isolate a right-to-left name, which would change places with the number after it."""
    directions = {unicodedata.bidirectional(letter) for letter in name}
    return f"\u2068{name}\u2069" if directions & {"R", "AL", "AN"} else name


def race(session: Session, season: Season, also: Collection[str | None]) -> Race:
    """The points of the leaders, and of these members, at the end of each date."""
    table = scoring.standings(session.club, season, session.book)
    dates = sorted({result.date for result in scoring.results_in(season, session.book)})
    every = -(-len(dates) // RACE_DATES) or 1
    dates = dates[::-1][::every][::-1]
    runners: list[Runner] = []
    for position, each in enumerate(table):
        if position < RACE_LEADERS or each.member.id in also:
            days, points = [n.result.date for n in each.lines], [n.points for n in each.lines]
            totals = [
                scoring.total(points[: bisect_right(days, day)], season.scoring.best_of)
                for day in dates
            ]
            runners.append({**named(each.member), "rank": each.rank, "points": totals})
    return {
        "season": season_view(session, season),
        "dates": dates,
        "runners": runners,
        "most_points": table[0].points if table else 0,
    }


def champions(session: Session) -> Champions:
    """Of each season that is over, the latest first."""
    titles: list[Title] = []
    for season in sorted(session.club.seasons, key=lambda each: each.ends or "", reverse=True):
        seen = season_view(session, season)
        if seen["is_over"] and (table := scoring.standings(session.club, season, session.book)):
            winners = [named(each.member) for each in table if each.rank == 1]
            titles.append({"season": seen, "champions": winners, "points": table[0].points})
    return {"titles": titles}
