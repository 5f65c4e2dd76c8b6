"""Whoever holds a token for a game, their sockets and their votes. These fields are stored."""

from dataclasses import dataclass, field, fields
from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from tableside.step import Json, PlayerId

Standing = Literal["asking", "refused", "removed", "left"]
PauseReason = Literal["host", "idle", "late"]
BY_NAME = ""
"""In place of a member's id: the host vouches for the name, and the club looks it up."""


DEVICE_TAG_LENGTH = 6


class OwnLink(Struct, kw_only=True, omit_defaults=True, frozen=True):
    """A player's own link to their seat, and the devices that came by it."""

    link_id: str | None = None
    """How its ticket begins, which is no secret. None once it is revoked."""
    ticket_hash: str | None = None
    token_hashes: tuple[str, ...] = ()
    """Oldest first."""


@dataclass(slots=True, kw_only=True)
class Member:
    """The holder of a token."""

    id: str
    token_hash: str | None = None
    issued_ms: int = 0
    receipts: list[str] = field(default_factory=list)

    def linked_hashes(self) -> tuple[str, ...]:
        """Of their further tokens."""
        return ()

    def has_token(self, token_hash: str) -> bool:
        return token_hash == self.token_hash or token_hash in self.linked_hashes()

    def device(self, token_hash: str) -> str:
        """Tells the receipts and sockets of these tokens apart. The first token's is empty."""
        return "" if token_hash == self.token_hash else token_hash[:DEVICE_TAG_LENGTH]

    def devices(self) -> set[str]:
        return {"", *map(self.device, self.linked_hashes())}


@dataclass(slots=True, kw_only=True)
class Host(Member):
    pass


@dataclass(slots=True, kw_only=True)
class Player(Member):
    """A person or a bot who has joined."""

    name: str
    bot: str | None = None
    bot_level: str | None = None
    """Stored, so that a view need not import the bots."""
    stand_in: str | None = None
    """The strategy that plays for this person while they are away."""
    removed: bool = False
    bank_spent_ms: int = 0
    timed_out_turn: int | None = None
    """The turn that the shot clock last played for them, until they next move."""
    moves: int = 0
    """How often they have gone between a head and a branch."""
    branch_receipts: list[str] = field(default_factory=list)
    """At a head: those that they brought back, for a request that is repeated after that."""
    own_link: OwnLink | UnsetType = UNSET
    """What is `UNSET` takes no room in the stored item."""

    def linked_hashes(self) -> tuple[str, ...]:
        return self.own_link.token_hashes if self.own_link else ()

    @property
    def strategy(self) -> str | None:
        return self.bot or self.stand_in


@dataclass(slots=True, kw_only=True)
class Outsider(Member):
    """Someone who is not in the game, but whose token can read it."""

    name: str
    standing: Standing


@dataclass(slots=True)
class Vote:
    """To move past whoever is holding up this turn, or this pause."""

    turn: int
    pause_reason: PauseReason | None
    voters: list[PlayerId] = field(default_factory=list)
    ends_ms: int | None = None
    """Once it is carried: when it takes effect, by the wall clock."""


@dataclass(slots=True)
class Watcher:
    """A socket that is pushed its view."""

    connection_id: str
    member_id: str | None
    device: str | UnsetType = UNSET
    """See `Member.device`."""


class Lasting(Struct, omit_defaults=True):
    """Only a game that has been played over days has one."""

    unattended_steps: int = 0
    """The deadlines taken since the game last waited for a person."""


class ClubLink(Struct, kw_only=True, omit_defaults=True):
    """A `Struct`, because defining a dataclass would slow the cold start of every game."""

    club_id: str
    sponsor: str = ""
    """The hash of the admin's token that gave the game to the club."""
    members: dict[PlayerId, str] = {}
    """Whoever is not here is a guest."""
    links: dict[PlayerId, str] = {}
    """A short hash of the personal link that each seat was last taken with."""
    returned: dict[PlayerId, str] = {}
    """The token's hash of each seat that was taken again with the same link. It hides no cards."""
    began_ms: int | None = None
    digest: str = ""
    """Of the last report that was posted."""
    has_had_result: bool = False


def credentials(member: Member) -> Json:
    """What stays the same when a player becomes an outsider, or an outsider a player."""
    return {each.name: getattr(member, each.name) for each in fields(Member)}
