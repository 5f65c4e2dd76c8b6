"""One member's season: how each point was earned, and how they did against each rival."""

from tableside.clubs import scoring
from tableside.clubs.model import Member, Scoring, Season
from tableside.clubs.scoring import Line
from tableside.clubs.secretary import Session
from tableside.clubs.views.common import (
    ClubPage,
    ResultHeading,
    SeasonView,
    Words,
    heading,
    paged,
    season_view,
    words,
)
from tableside.clubs.views.home import NamedMember, named
from tableside.clubs.views.season import ClubStandingRow, standing_row
from tableside.room.names import name_key
from tableside.words import Message, money


class PointsPart(Words):
    points: float


class PointsEarned(ResultHeading):
    place: int
    net: int
    points: float
    counted: bool
    parts: list[PointsPart]


class Rival(NamedMember):
    together: int
    ahead: int
    behind: int
    level: int


class MemberSeason(NamedMember, ClubPage):
    season: SeasonView
    standing: ClubStandingRow | None
    results: list[PointsEarned]
    head_to_head: list[Rival]


def member_season(session: Session, season: Season, member: Member, first: int) -> MemberSeason:
    table = scoring.standings(session.club, season, session.book)
    own = next((each for each in table if each.member is member), None)
    lines = own.lines if own else []
    best = sorted(lines, key=lambda line: -line.points)[: season.scoring.best_of]
    counted = {line.result.id for line in best}
    shown, page = paged(lines[::-1], first)
    return {
        **named(member),
        **page,
        "season": season_view(session, season),
        "standing": standing_row(own) if own else None,
        "results": [
            {
                **heading(line.result),
                "place": line.place,
                "net": line.net,
                "points": round(line.points, 2),
                "counted": line.result.id in counted,
                "parts": _parts(line, season.scoring),
            }
            for line in shown
        ],
        "head_to_head": _head_to_head(lines, [each for each in table if each is not own]),
    }


def _parts(line: Line, rules: Scoring) -> list[PointsPart]:
    knockouts = Message(
        "Knockouts: {count} × {each}", count=line.knockouts, each=rules.knockout_points
    )
    parts = [
        (_why_place_points(line, rules), line.for_place),
        (knockouts, line.knockouts * rules.knockout_points),
        # Translators: why a point was earned: for attending.
        (Message("Turning up"), rules.attendance_points),
    ]
    return [{**words(why), "points": round(points, 2)} for why, points in parts if points]


def _why_place_points(line: Line, rules: Scoring) -> Message:
    outcome = line.result.outcome
    n, last = outcome.entrants, line.place + line.tied - 1
    if line.tied > 1:
        # Translators: {k} is a finishing position, and {n} the number of entrants.
        return Message(
            "Tied for place {k} of {n}: the average of the points for places {k} to {last}",
            k=line.place,
            n=n,
            last=last,
        )
    if rules.formula == "linear":
        return Message("Place {k} of {n}: {n} − {k} + 1", k=line.place, n=n)
    if rules.formula == "root":
        return Message(
            "Place {k} of {n}, for a buy-in of {b}: 10 × √({n} ÷ {k}) × (1 + log({b} + 0.25))",
            k=line.place,
            n=n,
            b=money(outcome.buy_in),
        )
    if not outcome.buy_in:
        return Message("Place {k} of {n}: √{n} ÷ ({k} + 1)", k=line.place, n=n)
    return Message(
        "Place {k} of {n}, having paid {e} for a buy-in of {b}: √({n} × {b}² ÷ {e}) ÷ ({k} + 1)",
        k=line.place,
        n=n,
        b=money(outcome.buy_in),
        e=money(line.outlay or outcome.buy_in),
    )


def _head_to_head(lines: list[Line], others: list[scoring.Standing]) -> list[Rival]:
    """Those met most often come first."""
    places = {line.result.id: line.place for line in lines}
    rivals: list[Rival] = []
    for other in others:
        shared = (line for line in other.lines if line.result.id in places)
        gaps = [line.place - places[line.result.id] for line in shared]
        if gaps:
            rivals.append(
                {
                    **named(other.member),
                    "together": len(gaps),
                    "ahead": sum(gap > 0 for gap in gaps),
                    "behind": sum(gap < 0 for gap in gaps),
                    "level": gaps.count(0),
                }
            )
    return sorted(rivals, key=lambda rival: (-rival["together"], name_key(rival["name"])))
