"""Results, and the guests who are in them."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Literal

from typing_extensions import TypedDict

from tableside.clubs import scoring
from tableside.clubs.access import Caller
from tableside.clubs.book import BOT, Result, Row, is_guest
from tableside.clubs.model import Member, Season
from tableside.clubs.secretary import Session
from tableside.clubs.views.common import ClubPage, ResultHeading, heading, paged
from tableside.clubs.views.home import NamedMember, named
from tableside.room.names import name_key

WINNERS_LISTED = 5
GUESTS_LISTED = 1000


class ResultSummary(ResultHeading):
    source: Literal["game", "typed", "imported"]
    game_id: str | None
    buy_in: int
    has_money: bool
    settled: bool
    struck: bool
    corrected: bool
    winners: list[str]


class ResultsPage(ClubPage):
    results: list[ResultSummary]


class ResultRow(TypedDict):
    member_id: str | None
    guest_id: str | None
    bot: bool
    name: str
    place: int | None
    paid_in: int | None
    paid_out: int | None
    paid_in_cash: int | None
    net: int | None
    knockouts: int
    points: float | None


class ResultView(ResultSummary):
    season_id: str | None
    rows: list[ResultRow]
    actions: list[str]


class Guest(TypedDict):
    guest_id: str
    name: str
    played: int
    last_date: str | None
    namesake: NamedMember | None


class Guests(TypedDict):
    guests: list[Guest]


def results_within(session: Session, season_id: str | None) -> list[Result]:
    """A season has all within its dates, even those that do not count. With none, every result."""
    season = session.season(season_id) if season_id else None
    return [each for each in session.book.in_order() if season is None or season.covers(each.date)]


def results_page(session: Session, season_id: str | None, first: int) -> ResultsPage:
    """The latest first."""
    shown, page = paged(results_within(session, season_id)[::-1], first)
    people = session.club.people()
    return {**page, "results": [_summary(result, people) for result in shown]}


def result_view(session: Session, caller: Caller, result: Result, asked: Season) -> ResultView:
    """Its points are those of the season that was asked for, or else of one that it counts in."""
    people, seasons = session.club.people(), [asked, *reversed(session.club.seasons)]
    season = next((each for each in seasons if scoring.is_in(each, result)), None)
    lines = scoring.lines_of(result, people, season.scoring) if season else {}
    rows: list[ResultRow] = []
    for row in sorted(result.outcome.rows, key=lambda row: (row.place is None, row.place)):
        member, has_money = people.get(row.who), result.outcome.has_money
        line = lines.pop(member.id, None) if member else None
        rows.append(
            {
                # The id that the row was made with, so that sending it back loses no merge.
                "member_id": row.who if member else None,
                "guest_id": row.who if is_guest(row.who) else None,
                "bot": row.who == BOT,
                "name": row_name(row, people),
                "place": row.place,
                "paid_in": row.paid_in if has_money or row.paid_in else None,
                "paid_out": row.paid_out if has_money else None,
                "paid_in_cash": row.paid_in_cash if has_money else None,
                "net": row.paid_out - row.paid_in if has_money else None,
                "knockouts": row.knockouts,
                "points": round(line.points, 2) if line else None,
            }
        )
    actions = ["correct_result", "strike_result", *(["follow_game"] if result.overridden else [])]
    return {
        **_summary(result, people),
        "season_id": season.id if season else None,
        "rows": rows,
        "actions": actions if caller.is_admin else [],
    }


def guests(session: Session) -> Guests:
    """The latest to have played first."""
    dates: dict[str, list[str]] = defaultdict(list)
    for result, row in session.book.guest_rows():
        if result.counts:
            dates[row.who].append(result.date)
    members = {name_key(member.name): named(member) for member in session.club.listed()}
    found: list[Guest] = [
        {
            "guest_id": who,
            "name": name,
            "played": len(dates[who]),
            "last_date": max(dates[who], default=None),
            "namesake": members.get(name_key(name)),
        }
        for who, name in session.book.guest_names().items()
    ]
    found.sort(key=lambda guest: guest["last_date"] or "", reverse=True)
    return {"guests": found[:GUESTS_LISTED]}


def row_name(row: Row, people: Mapping[str, Member]) -> str:
    return people[row.who].name if row.who in people else row.name


def _summary(result: Result, people: Mapping[str, Member]) -> ResultSummary:
    winners = [row_name(row, people) for row in result.outcome.rows if row.place == 1]
    return {
        **heading(result),
        "source": result.source,
        "game_id": result.game_id,
        "buy_in": result.outcome.buy_in,
        "has_money": result.outcome.has_money,
        "settled": result.settled,
        "struck": result.struck,
        "corrected": result.corrected,
        "winners": winners[:WINNERS_LISTED],
    }
