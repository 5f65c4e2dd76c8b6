"""What the rooms of a head and its branches write to each other. These fields are stored."""

from dataclasses import dataclass, field

from tableside.clock import Clock
from tableside.room.asking import Asking
from tableside.room.members import PauseReason, Player, Vote
from tableside.step import Json, PlayerId

RENEWAL: Json = {"travellers": [], "notes": []}
"""A letter that says nothing. Storing its number puts off the receiver's expiry."""


@dataclass(slots=True)
class Traveller:
    """Receipts and sockets go with a player, so that they notice nothing but the new table."""

    player: Player
    connection_ids: list[str]


@dataclass(slots=True, kw_only=True)
class House:
    """The head's room, as far as it concerns one branch."""

    pause_reason: PauseReason | None
    clock: Clock
    vote: Vote | None
    votes_needed: int
    hosts: dict[str, str | None]
    """Each one's token hash."""
    token_hashes: dict[PlayerId, str | None]
    removed: list[PlayerId]
    askings: list[Asking]
    host_seat: PlayerId | None
    locked: bool
    needs_approval: bool
    next_game_id: str | None
    previous_game_id: str | None
    club_id: str | None = None
    returned: list[PlayerId] = field(default_factory=list)
    """Those whose new token is known to be the same person's."""
    listeners: dict[PlayerId, str] = field(default_factory=dict)


@dataclass(slots=True, kw_only=True)
class ToBranch:
    house: House
    log: list[Json]
    orders: Json
    news: Json
    travellers: list[Traveller]
    notes: list[Json]


@dataclass(slots=True, kw_only=True)
class ToHead:
    travellers: list[Traveller]
    notes: list[Json]
    log: list[Json]
    acted_wall_ms: int
    host_receipts: dict[str, list[str]]
    """The new ones, since the branch may have closed by the time that a request is repeated."""
    pause_change: tuple[PauseReason | None, PauseReason | None] | None
    """From and to, if the branch paused or resumed by itself."""
