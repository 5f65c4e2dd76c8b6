"""Who is pushed the game's changes."""

from collections.abc import Collection
from dataclasses import dataclass

from msgspec import UNSET

from tableside.errors import Unavailable
from tableside.room.forwarding import check_present
from tableside.room.members import Watcher
from tableside.room.model import Room
from tableside.room.secrets import fingerprint
from tableside.step import Step

WATCHERS_PER_TOKEN = 2
PUBLIC_WATCHERS = 12
"""Counted apart, so that strangers with the join code cannot crowd out a player."""


def public_watchers(room: Room) -> list[Watcher]:
    return [watcher for watcher in room.watchers if watcher.member_id is None]


def drop_revoked_watchers(room: Room) -> None:
    members = {member.id: member for member in room.members()}

    def is_welcome(watcher: Watcher) -> bool:
        member = members.get(watcher.member_id or "")
        if member is None:
            return watcher.member_id is None
        return not watcher.device or watcher.device in member.devices()

    room.watchers = list(filter(is_welcome, room.watchers))


def cut_off(room: Room, before: list[Watcher]) -> list[str]:
    """The connections that a change has dropped, other than by sending them to another table."""
    kept = {watcher.connection_id for watcher in room.watchers}
    dropped = [watcher.connection_id for watcher in before if watcher.connection_id not in kept]
    if not (dropped and room.mail):
        return dropped
    letters = [letter for each in room.mail.outbox.values() for letter in each]
    travellers = [
        traveller for letter in letters for traveller in letter.body.get("travellers", ())
    ]
    travelling = {each for traveller in travellers for each in traveller["connection_ids"]}
    return [each for each in dropped if each not in travelling]


class TooManyWatchers(Unavailable):
    pass


@dataclass(frozen=True, slots=True)
class Watch:
    connection_id: str
    token: str | None

    def check(self, room: Room) -> Watcher:
        viewer = room.viewer(self.token)
        check_present(room, viewer)
        if viewer is None or self.token is None:
            return Watcher(self.connection_id, None)
        device = viewer.device(fingerprint(self.token))
        return Watcher(self.connection_id, viewer.id, device or UNSET)

    def earlier_answer(self, room: Room, new: Watcher, now_ms: int) -> Watcher | None:
        return new if new in room.watchers else None

    def apply(self, room: Room, new: Watcher, step: Step) -> Watcher:
        others = [w for w in room.watchers if w.connection_id != new.connection_id]
        alike = [w for w in others if (w.member_id, w.device) == (new.member_id, new.device)]
        if new.member_id is None and len(alike) >= PUBLIC_WATCHERS:
            raise TooManyWatchers(
                "too_many_watchers",
                "{most} screens are watching this game already. Poll it over HTTP instead.",
                most=PUBLIC_WATCHERS,
            )
        if new.member_id is not None and len(alike) >= WATCHERS_PER_TOKEN:
            others.remove(alike[0])
        room.watchers = [*others, new]
        room.unseen_commits += 1
        return new


def drop_watchers(room: Room, connection_ids: Collection[str]) -> None:
    room.watchers = [w for w in room.watchers if w.connection_id not in connection_ids]
    room.unseen_commits += 1
