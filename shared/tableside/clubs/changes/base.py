"""Applying a change exactly once, for a caller who may make it."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from tableside.clubs.access import Caller, authenticate, derive_token
from tableside.clubs.secretary import Secretary, Session
from tableside.clubs.storage import Receipt
from tableside.errors import Illegal, Refusal
from tableside.room.secrets import fingerprint, new_secret
from tableside.step import Json
from tableside.validation import Model

MAX_RECEIPTS = 100


@dataclass(frozen=True, slots=True)
class Asker:
    caller: Caller
    new_token: str
    """For a change that gives one out. A repeat of the request derives the same."""


class Change(Model):
    for_members: ClassVar[bool] = False
    """Any member may send it, and `apply` checks the rest. Otherwise it needs an admin."""

    @abstractmethod
    def apply(self, session: Session, asker: Asker) -> Json | None:
        """Change the club, or refuse. The answer is stored, so it holds no secret."""

    def digest(self) -> str:
        return fingerprint(type(self).__name__ + self.model_dump_json(exclude_unset=True), 6)


class Done(NamedTuple):
    session: Session
    caller: Caller
    answer: Json
    token: str | None
    """If the answer says `gives_token`."""


def make(
    secretary: Secretary, club_id: str, token: str | None, request_id: str | None, change: Change
) -> Done:
    request_id = request_id or new_secret(secretary.ports.rng)
    request, content = fingerprint(f"{token} {request_id}", 9), change.digest()

    def once(session: Session) -> tuple[Asker, Json]:
        club = session.club
        caller = authenticate(club, token)

        def asker_at(version: int) -> Asker:
            """By the version too, or an old request_id could revive a revoked link."""
            return Asker(caller, derive_token(club.salt, str(token), request_id, str(version)))

        for receipt in club.receipts:
            if receipt.request == request:
                if receipt.content != content:
                    raise Illegal(
                        "request_id_reused",
                        "This request_id was used for another action. Send a new one.",
                    )
                return asker_at(receipt.version), receipt.answer
        asker = asker_at(club.version)
        if not change.for_members:
            asker.caller.check_admin()
        answer = change.apply(session, asker) or {}
        if session.entries:
            club.check_room()
        _check_not_locked_out(session, token, asker.caller)
        given = Receipt(request, content, answer, club.version)
        club.receipts = [*club.receipts, given][-MAX_RECEIPTS:]
        session.is_changed = True
        return asker, answer

    session, (asker, answer) = secretary.commit(club_id, once)
    new_token = asker.new_token if "gives_token" in answer else None
    return Done(session, authenticate(session.club, token), answer, new_token)


def _check_not_locked_out(session: Session, token: str | None, before: Caller) -> None:
    """No admin can take away their own role, so a club is never left without one."""
    try:
        keeps_role = authenticate(session.club, token).is_admin or not before.is_admin
    except Refusal:
        keeps_role = False
    if not keeps_role:
        raise Illegal("own_role", "That would end your own role as admin. Ask another admin.")
