"""Who is pushed the game's changes."""

from collections.abc import Collection
from dataclasses import dataclass

from tableside.errors import Unavailable
from tableside.room.model import Room, Watcher
from tableside.step import Step

WATCHERS_PER_TOKEN = 2
PUBLIC_WATCHERS = 12
"""Counted apart, so that strangers with the join code cannot crowd out a player."""


def public_watchers(room: Room) -> list[Watcher]:
    return [watcher for watcher in room.watchers if watcher.member_id is None]


def drop_revoked_watchers(room: Room) -> None:
    room.watchers = [w for w in room.watchers if w.member_id is None or room.member(w.member_id)]


class TooManyWatchers(Unavailable):
    pass


@dataclass(frozen=True, slots=True)
class Watch:
    connection_id: str
    token: str | None

    def check(self, room: Room) -> Watcher:
        viewer = room.viewer(self.token)
        return Watcher(self.connection_id, viewer.id if viewer else None)

    def earlier_answer(self, room: Room, new: Watcher, now_ms: int) -> Watcher | None:
        return new if new in room.watchers else None

    def apply(self, room: Room, new: Watcher, step: Step) -> Watcher:
        others = [w for w in room.watchers if w.connection_id != new.connection_id]
        alike = [watcher for watcher in others if watcher.member_id == new.member_id]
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
