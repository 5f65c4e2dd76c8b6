"""The club's name, its usual games and its next night."""

import json
from typing import Any, Literal

from tableside.clubs.changes.base import Asker, Change
from tableside.clubs.fields import Day, Id, Name, Note, Time, TimeZone
from tableside.clubs.model import Answer, NextNight
from tableside.clubs.secretary import Session
from tableside.errors import Illegal, Invalid
from tableside.registry import native_game_class
from tableside.step import Json

MAX_USUAL_CHARACTERS = 8000


def coming_night(session: Session) -> NextNight | None:
    night = session.club.next_night
    return night if night and night.date >= session.today else None


def is_short_enough(settings: Json) -> bool:
    return len(json.dumps(settings)) <= MAX_USUAL_CHARACTERS


class EditClub(Change):
    type: Literal["edit_club"]
    name: Name | None = None
    time_zone: TimeZone | None = None

    def apply(self, session: Session, asker: Asker) -> None:
        session.club.name = self.name or session.club.name
        session.club.time_zone = self.time_zone or session.club.time_zone


class SetUsualGame(Change):
    """Settings of null forget those of this kind."""

    type: Literal["set_usual"]
    kind: str
    settings: dict[str, Any] | None

    def apply(self, session: Session, asker: Asker) -> None:
        if not is_short_enough(self.settings or {}):
            raise Invalid(
                "invalid_settings",
                "Usual settings are at most {most} characters of JSON.",
                most=MAX_USUAL_CHARACTERS,
            )
        kind = native_game_class(self.kind).create(self.settings or {}).kind
        session.club.usual.pop(kind, None)
        if self.settings is not None:
            session.club.usual[kind] = self.settings


class SetNextNight(Change):
    """The answers are kept only if the date stays."""

    type: Literal["set_next"]
    date: Day
    time: Time | None = None
    place: Note = ""
    note: Note = ""

    def apply(self, session: Session, asker: Asker) -> None:
        if self.date < session.today:
            raise Invalid("date_passed", "That date has passed.")
        old = coming_night(session)
        session.club.next_night = NextNight(
            # With the same id, a calendar moves its entry instead of adding another.
            id=old.id if old else session.club.new_id("n"),
            date=self.date,
            time=self.time,
            place=self.place,
            note=self.note,
            edits=old.edits + 1 if old else 0,
            answers=old.answers if old and old.date == self.date else {},
        )


class CancelNextNight(Change):
    type: Literal["cancel_next"]

    def apply(self, session: Session, asker: Asker) -> None:
        session.club.next_night = None


class AnswerInvitation(Change):
    """An admin may answer for anyone. With `date`, it is refused if the night has moved."""

    for_members = True

    type: Literal["answer"]
    coming: Answer | None
    member_id: Id | None = None
    date: Day | None = None

    def apply(self, session: Session, asker: Asker) -> None:
        club, night = session.club, coming_night(session)
        member = club.member(self.member_id) if self.member_id else asker.caller.member
        if member is None:
            raise Invalid("member_required", "Say which member is answering.")
        if member is not asker.caller.member:
            asker.caller.check_admin()
        if night is None or self.date not in (None, night.date):
            raise Illegal("night_moved", "That night has been moved or called off. Look again.")
        people = club.people()
        night.answers = {who: a for who, a in night.answers.items() if people[who] is not member}
        if self.coming:
            night.answers[member.id] = self.coming
