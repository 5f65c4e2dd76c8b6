"""What several views share: names, labels and paging."""

from collections.abc import Sequence
from typing import TypeVar

from typing_extensions import TypedDict

from tableside.clubs.book import TYPED, Result
from tableside.clubs.model import Formula, Season
from tableside.clubs.secretary import Session
from tableside.words import Message, MessageJson

PAGE_ROWS = 100

T = TypeVar("T")

_KIND_LABELS = {
    "tournament": Message("Poker tournaments"),
    "cash": Message("Cash games"),
    "clock": Message("Nights with real chips"),
    "rummy": Message("Rummy"),
    "stones": Message("Stones"),
    TYPED: Message("Typed and imported results"),
}


class Words(TypedDict):
    text: str
    message: MessageJson


class ClubPage(TypedDict):
    total: int
    next_from: int | None


class ScoringView(TypedDict):
    formula: Formula
    best_of: int | None
    knockout_points: float
    attendance_points: float
    kinds: list[str] | None


class SeasonView(TypedDict):
    season_id: str
    name: str
    starts: str | None
    ends: str | None
    is_over: bool
    scoring: ScoringView


class ResultHeading(TypedDict):
    result_id: str
    date: str
    title: str
    kind: str
    entrants: int


def words(message: Message) -> Words:
    return {"text": str(message), "message": message.as_json()}


def kind_label(kind: str) -> Words:
    return words(_KIND_LABELS.get(kind) or Message("{kind}", kind=kind))


def paged(rows: Sequence[T], first: int, size: int = PAGE_ROWS) -> tuple[Sequence[T], ClubPage]:
    following = first + size
    page: ClubPage = {
        "total": len(rows),
        "next_from": following if following <= len(rows) else None,
    }
    return rows[first - 1 : following - 1], page


def season_view(session: Session, season: Season) -> SeasonView:
    scoring = season.scoring
    return {
        "season_id": season.id,
        "name": season.name,
        "starts": season.starts,
        "ends": season.ends,
        "is_over": season.ends is not None and season.ends < session.today,
        "scoring": {
            "formula": scoring.formula,
            "best_of": scoring.best_of,
            "knockout_points": scoring.knockout_points,
            "attendance_points": scoring.attendance_points,
            "kinds": scoring.kinds,
        },
    }


def heading(result: Result) -> ResultHeading:
    return {
        "result_id": result.id,
        "date": result.date,
        "title": result.title,
        "kind": result.kind,
        "entrants": result.outcome.entrants,
    }


def names(session: Session) -> dict[str | None, str]:
    """By the id of a member or a guest."""
    members = {who: member.name for who, member in session.club.people().items()}
    return {**session.book.guest_names(), **members}  # type: ignore[dict-item]
