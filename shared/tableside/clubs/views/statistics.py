"""How each member has played over a season's games of poker."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from typing_extensions import TypedDict

from tableside.clubs import scoring
from tableside.clubs.book import Result, Row
from tableside.clubs.model import Member, Season
from tableside.clubs.secretary import Session
from tableside.clubs.views.common import SeasonView, season_view
from tableside.clubs.views.home import NamedMember, named
from tableside.room.names import name_key
from tableside.tallies import Counts, Figures, figures


class MemberStatistics(NamedMember, Figures):
    games: int


class SeasonStatistics(TypedDict):
    season: SeasonView
    kinds: list[str]
    """Of the season's results that have hands, whichever kind was asked for."""
    games: int
    rows: list[MemberStatistics]
    unreadable: int


def season_statistics(session: Session, season: Season, kind: str | None) -> SeasonStatistics:
    people = session.club.people()
    results = scoring.results_in(season, session.book)
    dealt = [result for result in results if any(row.counts for row in _as_played(result))]
    chosen = [result for result in dealt if kind in (None, result.kind)]
    counts: dict[str, list[Counts]] = defaultdict(list)
    games: dict[str, set[str]] = defaultdict(set)
    for result in chosen:
        for who, row in _credited(result, people):
            if row.counts and who in people:
                counts[who].append(row.counts)
                games[who].add(result.id)
    rows: list[MemberStatistics] = [
        {**named(people[who]), "games": len(games[who]), **figures(Counts.sum(own))}
        for who, own in counts.items()
    ]
    return {
        "season": season_view(session, season),
        "kinds": sorted({result.kind for result in dealt}),
        "games": len(chosen),
        "rows": sorted(rows, key=lambda row: (-row["hands"], name_key(row["name"]))),
        "unreadable": session.book.unreadable,
    }


def _as_played(result: Result) -> list[Row]:
    """The game's own rows. An admin's correction has no counts."""
    return (result.overridden or result.outcome).rows


def _credited(result: Result, people: Mapping[str, Member]) -> Iterator[tuple[str, Row]]:
    """Whose each row is. One that a correction took out goes to whoever it put in that place."""

    def person(row: Row) -> str:
        return people[row.who].id if row.who in people else row.who

    played, listed = set(map(person, _as_played(result))), set(map(person, result.outcome.rows))
    newcomers: dict[int | None, list[str]] = defaultdict(list)
    for row in result.outcome.rows:
        if person(row) not in played:
            newcomers[row.place].append(person(row))
    for row in _as_played(result):
        if person(row) in listed:
            yield person(row), row
        elif newcomers[row.place]:
            yield newcomers[row.place].pop(0), row
