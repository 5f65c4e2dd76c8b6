"""What a tournament remembers, and what it needs from wherever it is played."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Protocol

from tableside.errors import Illegal
from tableside.game import Progress
from tableside.games.poker.formats.tournament.blind_clock import BlindClock
from tableside.games.poker.settings import HoldemSettings
from tableside.money.ledger import Account
from tableside.money.purchases import Kind, Purchase, Purchases
from tableside.step import PlayerId, Step
from tableside.words import Message

Bust = tuple[int, int]
"""A `Venue.moment`, and what ranks those who went out at it. The greater finishes higher."""


@dataclass(slots=True)
class Entry:
    """A player's part in the tournament, wherever they sit."""

    bust: Bust | None = None
    rebuy_by_ms: int | None = None
    rebuys: int = 0
    added_on: bool = False
    former_bust: Bust | None = None
    """The one before the latest rebuy, in case that is struck out."""
    asked_to_rebuy: bool = False
    """Only the first request to the host lengthens the countdown."""
    left: bool = False
    left_with: int = 0
    """The chips that left play with them."""
    taken_by: list[list[PlayerId]] = field(default_factory=list)
    """Who won their last chips, for the entry and then for each rebuy."""

    def note_takers(self, takers: list[PlayerId]) -> None:
        earlier = [*self.taken_by, *[[] for _ in range(self.rebuys)]][: self.rebuys]
        self.taken_by = [*earlier, takers]

    def rebuy(self) -> None:
        self.former_bust, self.bust, self.rebuy_by_ms = self.bust, None, None
        self.rebuys, self.asked_to_rebuy = self.rebuys + 1, False


@dataclass(slots=True)
class Chop:
    """An offer to divide the prizes and stop. The API and the pages call it a deal."""

    method: str
    shares: dict[PlayerId, int]
    accepted: list[PlayerId] = field(default_factory=list)


@dataclass(slots=True, kw_only=True)
class Contest:
    """These fields are stored."""

    entries: dict[PlayerId, Entry] = field(default_factory=dict)
    clock: BlindClock = field(default_factory=BlindClock)
    chop: Chop | None = None
    cut_short: bool = False
    settlement: str | None = None
    """How the prize pool was divided, once that is decided."""
    chips_uncapped: bool = False
    """Format 1 let a chop by chips pay more than the first prize. One made then must stand."""

    def deciding(self) -> dict[PlayerId, int]:
        """Who has busted and may yet rebuy, and until when."""
        return {
            player: entry.rebuy_by_ms
            for player, entry in self.entries.items()
            if entry.rebuy_by_ms is not None
        }

    def is_won(self) -> bool:
        survivors = sum(entry.bust is None for entry in self.entries.values())
        return survivors == 1 and not self.deciding()

    def close(self, now_ms: int) -> None:
        """Play is over, so the clock stops and every offer lapses."""
        for entry in self.entries.values():
            entry.rebuy_by_ms = None
        self.chop = None
        self.clock.stop(now_ms)

    def reopen(self, now_ms: int) -> None:
        self.cut_short, self.settlement = False, None
        self.clock.restart(now_ms)


class Scheduled(Protocol):
    """All that is needed to show the clock."""

    @property
    def settings(self) -> HoldemSettings: ...

    @property
    def contest(self) -> Contest: ...


class Venue(Progress, Protocol):
    """Wherever the chips are. The rules in this folder ask it, and never a table."""

    contest: Contest
    accounts: dict[PlayerId, Account]
    bot_players: list[PlayerId]
    purchases: Purchases

    @property
    def settings(self) -> HoldemSettings: ...

    @property
    def has_money(self) -> bool: ...

    def price_shown(self, cents: int) -> int: ...

    def why_closed(self) -> Illegal | None: ...

    def chips(self) -> Mapping[PlayerId, int]:
        """Of every entry, as they were before any hand in play. Odd cents go in this order."""

    def chips_of(self, player: PlayerId) -> int: ...

    def places(self) -> Mapping[PlayerId, int]: ...

    def moment(self) -> int:
        """It grows as play goes on, such as the number of the hand."""

    def sell(self, player: PlayerId, kind: Kind, chips: int, price: int) -> None: ...

    def send_off(self, player: PlayerId) -> None:
        """This player is out, or has no entry any more, so their chips must leave play."""

    def take_back_chips(self, purchase: Purchase) -> None:
        """Of a player who has more besides."""

    def why_chips_are_in_play(self, purchase: Purchase) -> Message | None: ...

    def play_without(self, player: PlayerId, step: Step) -> None:
        """This player was sent off because a purchase was struck out."""

    def why_no_chop(self) -> Message | None: ...

    def keep_playing(self, step: Step) -> None: ...

    def bring_back(self, player: PlayerId) -> None:
        """This player had busted, and has rebought."""

    def stop_as_agreed(self, step: Step) -> None:
        """End the tournament with the chips as they stand."""
