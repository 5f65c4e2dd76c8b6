"""A club's commit loop. It has no deadlines, pushes or outbox, so it is shorter than a game's."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Protocol, TypeVar

from tableside.clubs import storage
from tableside.clubs.access import Caller, authenticate
from tableside.clubs.book import Book, Entry
from tableside.clubs.model import Season
from tableside.clubs.storage import Club
from tableside.errors import Unavailable
from tableside.ports import Conflict, Metrics, Store

MAX_CONFLICTS = 12
BACKOFF_SECONDS = 0.01

T = TypeVar("T")


class Ports(Protocol):
    """The referee has these."""

    @property
    def store(self) -> Store: ...
    @property
    def metrics(self) -> Metrics: ...
    @property
    def now_ms(self) -> Callable[[], int]: ...
    @property
    def sleep(self) -> Callable[[float], None]: ...
    @property
    def rng(self) -> Random: ...


@dataclass
class Session:
    """A club as it was loaded once, to be read or to be changed."""

    store: Store
    club: Club
    now_ms: int
    entries: list[Entry] = field(default_factory=list)
    is_changed: bool = False

    @cached_property
    def book(self) -> Book:
        """As of the loaded version. Only what needs it reads it: a game's letter does not."""
        return storage.read_book(self.store, self.club)

    @property
    def today(self) -> str:
        return self.club.day_at(self.now_ms)

    def season(self, season_id: str | None) -> Season:
        return self.club.season(season_id, self.now_ms)

    def write(self, *entries: Entry) -> None:
        self.entries += entries
        self.club.journal_bytes += storage.weight_of(entries)


@dataclass(frozen=True, slots=True)
class Secretary:
    ports: Ports

    def open(self, club_id: str) -> Session:
        now_ms = self.ports.now_ms()
        club = storage.load(self.ports.store, club_id, now_ms)
        if club is None:
            raise storage.no_such_club()
        return Session(self.ports.store, club, now_ms)

    def read(self, club_id: str, token: str | None) -> tuple[Session, Caller]:
        session = self.open(club_id)
        return session, authenticate(session.club, token)

    def commit(self, club_id: str, change: Callable[[Session], T]) -> tuple[Session, T]:
        """Run `change` again after each conflict. It must know a club that it has changed already.

        It sets `is_changed` to be stored, and a refusal stores nothing.
        """
        for conflicts in range(MAX_CONFLICTS + 1):
            session = self.open(club_id)
            answer = change(session)
            try:
                if session.is_changed:
                    storage.save(session.store, session.club, session.entries, session.now_ms)
            except Conflict:
                self.ports.metrics.count("Conflicts")
                self.ports.sleep(self.ports.rng.uniform(0, BACKOFF_SECONDS * (conflicts + 1)))
            else:
                return Session(session.store, session.club, session.now_ms), answer
        raise Unavailable("busy", "The club is busy. Nothing was lost: try again.")

    def create(self, club: Club, entries: list[Entry]) -> bool:
        """False if its id is another club's."""
        store, now_ms = self.ports.store, self.ports.now_ms()
        # Looked for first, or its parcels would be written for nothing.
        if storage.load(store, club.club_id, now_ms):
            return False
        try:
            storage.save(store, club, entries, now_ms)
        except Conflict:  # Perhaps against its own first try.
            holder = storage.load(store, club.club_id, now_ms)
            return holder is not None and holder.salt == club.salt
        return True
