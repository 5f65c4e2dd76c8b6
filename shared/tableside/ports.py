"""What the referee needs from the outside. A port that fails raises `PortFailure`."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, Protocol

CLUB_PREFIX = "club-"
PUSH_PREFIX = "push-"
"""Of the items that hold a seat's subscriptions to Web Push, and the server's key for it."""
PUSH_KEY_ID = f"{PUSH_PREFIX}key"


def club_item_id(club_id: str) -> str:
    return CLUB_PREFIX + club_id


def is_club(item_id: str) -> bool:
    return item_id.startswith(CLUB_PREFIX)


def is_game(item_id: str) -> bool:
    return not item_id.startswith((CLUB_PREFIX, PUSH_PREFIX))


class PortFailure(Exception):
    """The service was throttled, failed or did not answer. A write may have happened."""


class DiskFull(PortFailure):
    """Nothing was written, and nothing will be until someone makes room. Reading still works."""


class StoreDamaged(PortFailure):
    """The store's own file cannot be read. Trying again will not help."""


class Conflict(Exception):
    """The condition failed: against another's write, or a retry against its own first try."""


@dataclass(frozen=True, slots=True)
class StoredGame:
    """An item, as a store keeps it."""

    game_id: str
    version: int
    schema_version: int
    state: bytes
    created_ms: int
    updated_ms: int
    spare_ms: int = field(default=0, compare=False)
    """Where games expire, this one is kept so much longer. It is not read back."""
    is_lasting: bool = field(default=False, compare=False)
    """It is played over days, so its whole life may be years. Nor is this read back."""


@dataclass(frozen=True, slots=True)
class StoredRecord:
    stream: str
    number: int
    body: bytes
    is_lasting: bool = field(default=False, compare=False)
    """As its game is."""


@dataclass(frozen=True, slots=True)
class WakeUp:
    """Says "look at this game", with the deadline and version it was armed for."""

    game_id: str
    at_ms: int
    version: int
    attempt: int = 0


@dataclass(frozen=True, slots=True)
class Outage:
    """A stretch of wall time in which no move could be taken."""

    began_ms: int
    ended_ms: int
    cause: Literal["away", "disk_full"]


class Store(Protocol):
    """Where games expire, their records and aliases outlive them.

    A club is stored as a game is, under `club_item_id`. It and its records never expire.
    So is whatever has `PUSH_PREFIX`, of which the key never expires.
    """

    def load(self, game_id: str, now_ms: int) -> StoredGame | None:
        """A consistent read. An expired game is not there."""

    def save(self, game: StoredGame) -> None:
        """Write over the version before this one, or raise `Conflict`.

        Version 1 creates the game, and needs its id to be free or expired at `updated_ms`.
        """

    def put_record(self, game_id: str, record: StoredRecord, now_ms: int) -> None:
        """Write a record, over any of the same stream and number."""

    def records(self, game_id: str, stream: str, first: int, last: int) -> list[StoredRecord]:
        """A consistent read of the records from `first` to `last` inclusive, in order."""

    def claim_alias(self, alias: str, game_id: str, now_ms: int) -> bool:
        """Point a free alias at a game. False if it is taken, even by the same game."""

    def resolve_alias(self, alias: str) -> str | None: ...


class Alarms(Protocol):
    def arm(self, wake_up: WakeUp, *, deliver_ms: int, now_ms: int) -> None:
        """Have `Referee.wake` called at about `deliver_ms`, which may have passed."""


class Push(Protocol):
    def send(self, messages: Mapping[str, str]) -> Collection[str]:
        """Send each connection its text, none waiting on another. Returns those that are gone."""

    def close(self, connection_ids: Collection[str]) -> None: ...


class PushServices(Protocol):
    """The browsers' services for Web Push."""

    def post(self, endpoint: str, headers: Mapping[str, str], body: bytes) -> int:
        """The reply's status, or 503 if there was no connection.

        It follows no redirect, and is called from several threads.
        """


class NoPushServices:
    def post(self, endpoint: str, headers: Mapping[str, str], body: bytes) -> int:
        raise PortFailure("No push service is wired in.")


class Uptime(Protocol):
    """Asked at every step, so it answers from memory."""

    def outages(self, since_ms: int) -> Sequence[Outage]:
        """Those that ended after this time, in order. One that is still going on ends now."""

    def is_disk_full(self) -> bool: ...


class NeverAway:
    """Where many machines serve the games, as on AWS, none of them knows of an outage."""

    def outages(self, since_ms: int) -> Sequence[Outage]:
        return ()

    def is_disk_full(self) -> bool:
        return False


class Metrics(Protocol):
    def count(self, name: str) -> None:
        """One more of `Actions`, `Conflicts` or `PortFailures`."""

    def timer_lag(self, lag_ms: int) -> None:
        """How long after its deadline a wake-up came."""
