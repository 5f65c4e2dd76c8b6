"""What the rooms of a head and its branches write to each other. These fields are stored."""

from dataclasses import dataclass, field

from msgspec import UNSET, UnsetType

from tableside.clock import Clock
from tableside.room.asking import Asking
from tableside.room.members import OwnLink, PauseReason, Player, Vote, Watcher
from tableside.step import Json, PlayerId

RENEWAL: Json = {"travellers": [], "notes": []}
"""A letter that says nothing. Storing its number puts off the receiver's expiry."""


@dataclass(slots=True)
class Traveller:
    """Receipts and sockets go with a player, so that they notice nothing but the new table."""

    player: Player
    connection_ids: list[str]
    devices: dict[str, str] | UnsetType = UNSET
    """By connection, for those that came by the player's own link."""

    @classmethod
    def of(cls, player: Player, watchers: list[Watcher]) -> "Traveller":
        devices = {each.connection_id: each.device for each in watchers if each.device}
        return cls(player, [each.connection_id for each in watchers], devices or UNSET)

    def watchers(self) -> list[Watcher]:
        devices = self.devices or {}
        return [Watcher(c, self.player.id, devices.get(c, UNSET)) for c in self.connection_ids]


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
    own_links: dict[PlayerId, OwnLink] | UnsetType = UNSET
    call_link: str | UnsetType = UNSET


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
