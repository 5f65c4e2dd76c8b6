"""The club itself. It is read from the item alone."""

from collections import defaultdict
from typing import Any, Literal, get_args

from typing_extensions import TypedDict

from tableside.clubs.access import Caller
from tableside.clubs.changes.planning import coming_night
from tableside.clubs.fields import KINDS
from tableside.clubs.model import MAX_LINKS, Answer, Formula, Member
from tableside.clubs.secretary import Session
from tableside.clubs.views.common import SeasonView, Words, kind_label, season_view, words
from tableside.room.names import name_key
from tableside.words import Message

GAME_LISTED_MS = 7 * 86_400_000
"""After its last report. A game that is abandoned never says so."""

_FORMULAS: dict[Formula, tuple[Message, Message]] = {
    "linear": (
        Message("One point a place"),
        Message("Last place gets 1 point, and each place above it one more."),
    ),
    "root": (
        Message("Favour the top places"),
        Message("Points rise steeply near the top, and with the number of players and the buy-in."),
    ),
    "neau": (
        Message("Dr Neau's"),
        Message("Points rise with the number of players and the buy-in, and fall with each rebuy."),
    ),
}


class NamedMember(TypedDict):
    member_id: str
    name: str


class MemberView(NamedMember):
    is_admin: bool
    retired: bool
    links: int | None
    merged: list[NamedMember]
    actions: list[str]


class AdminLinkView(TypedDict):
    link_id: str
    issued_ms: int
    is_yours: bool


class NextNightView(TypedDict):
    date: str
    time: str | None
    place: str
    note: str
    yes: list[NamedMember]
    maybe: list[NamedMember]
    no: list[NamedMember]
    unanswered: int
    your_answer: Answer | None


class OpenGame(TypedDict):
    game_id: str
    name: str
    kind: str
    status: Literal["waiting", "playing"]


class UsualGame(TypedDict):
    kind: str
    settings: dict[str, Any]


class KindChoice(TypedDict):
    kind: str
    label: Words


class FormulaChoice(TypedDict):
    formula: Formula
    label: Words
    description: Words


class ClubView(TypedDict):
    club_id: str
    name: str
    version: int
    today: str
    time_zone: str | None
    is_admin: bool
    you: NamedMember | None
    members: list[MemberView]
    admin_links: list[AdminLinkView]
    seasons: list[SeasonView]
    season_id: str
    games: list[OpenGame]
    next_night: NextNightView | None
    usual: list[UsualGame]
    kinds: list[KindChoice]
    formulas: list[FormulaChoice]


def club_view(session: Session, caller: Caller) -> ClubView:
    club = session.club
    return {
        "club_id": club.club_id,
        "name": club.name,
        "version": club.version,
        "today": session.today,
        "time_zone": club.time_zone,
        "is_admin": caller.is_admin,
        "you": named(caller.member) if caller.member else None,
        "members": _members(session, caller),
        "admin_links": [
            {"link_id": a.id, "issued_ms": a.issued_ms, "is_yours": a.id == caller.admin_link_id}
            for a in club.admin_links
            if caller.is_admin
        ],
        "seasons": [season_view(session, season) for season in reversed(club.seasons)],
        "season_id": session.season(None).id,
        "games": [
            {"game_id": g.game_id, "name": g.name, "kind": g.kind, "status": g.status}
            for g in reversed(club.games)
            if g.status != "finished" and session.now_ms - g.heard_ms < GAME_LISTED_MS
        ],
        "next_night": _next_night(session, caller),
        "usual": [{"kind": kind, "settings": s} for kind, s in reversed(club.usual.items())],
        "kinds": [{"kind": kind, "label": kind_label(kind)} for kind in KINDS],
        "formulas": [
            {"formula": formula, "label": words(label), "description": words(description)}
            for formula, (label, description) in _FORMULAS.items()
        ],
    }


def named(member: Member) -> NamedMember:
    return {"member_id": member.id, "name": member.name}


def _members(session: Session, caller: Caller) -> list[MemberView]:
    """By name, with the retired last."""
    people = session.club.people()
    parts: dict[str, list[Member]] = defaultdict(list)
    for member in session.club.members:
        parts[people[member.id].id].append(member)
    views: list[MemberView] = []
    for member in sorted(session.club.listed(), key=lambda m: (m.retired, name_key(m.name))):
        links = sum(len(part.token_hashes) for part in parts[member.id])
        views.append(
            {
                **named(member),
                "is_admin": member.is_admin,
                "retired": member.retired,
                "links": links if caller.is_admin else None,
                "merged": [named(part) for part in parts[member.id] if part is not member],
                "actions": _actions(member, links, caller) if caller.is_admin else [],
            }
        )
    return views


def _actions(member: Member, links: int, caller: Caller) -> list[str]:
    is_other = member is not caller.member
    offered = {
        "rename_member": True,
        "new_link": len(member.token_hashes) < MAX_LINKS and not member.retired,
        "revoke_links": is_other and links > 0,
        "set_admin": is_other and not member.retired,
        "merge_members": is_other,
        "retire_member": is_other,
    }
    return [action for action, is_offered in offered.items() if is_offered]


def _next_night(session: Session, caller: Caller) -> NextNightView | None:
    night = coming_night(session)
    if night is None:
        return None
    people = session.club.people()
    answers = {people[who].id: a for who, a in night.answers.items() if not people[who].retired}
    given = {
        answer: [named(people[who]) for who in answers if answers[who] == answer]
        for answer in get_args(Answer)
    }
    return {
        "date": night.date,
        "time": night.time,
        "place": night.place,
        "note": night.note,
        "yes": given["yes"],
        "maybe": given["maybe"],
        "no": given["no"],
        "unanswered": sum(not member.retired for member in session.club.listed()) - len(answers),
        "your_answer": answers.get(caller.member_id or ""),
    }
