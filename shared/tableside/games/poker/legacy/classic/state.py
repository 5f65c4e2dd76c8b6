"""What a classic game remembers: the seats and the latest hand. These fields are stored."""

from dataclasses import dataclass, field

from tableside.game import Game, Settings
from tableside.games.poker.formats.tournament.blind_clock import BlindClock
from tableside.games.poker.hand import Hand, Seat
from tableside.games.poker.legacy.classic.structures import STRUCTURES, Structure
from tableside.games.poker.table.button import Chair, Positions
from tableside.step import PlayerId


@dataclass(frozen=True, slots=True, kw_only=True)
class ClassicSettings(Settings):
    structure: str = next(iter(STRUCTURES))


@dataclass(slots=True)
class Entrant:
    stack: int
    """During a hand, what the player had before it."""
    sitting_out: bool = False
    place: int | None = None
    """Once eliminated."""


@dataclass(slots=True)
class LatestHand:
    hand_id: int
    hand: Hand
    dealt: list[PlayerId]
    """The player in each of the hand's seats."""
    positions: Positions
    level_index: int
    level_ends_ms: int
    untouched: bool = True
    """Nothing has been asked of it since the deal. Moves made for absent players do not count."""
    closing_bets: list[int] = field(default_factory=list)
    """The last street's bets, once the payout has gathered them."""

    def seat(self, player: PlayerId) -> Seat | None:
        return self.dealt.index(player) if player in self.dealt else None


@dataclass(kw_only=True)
class ClassicTable(Game):
    """Once started, `players` is in the order of the chairs."""

    settings: ClassicSettings
    entrants: dict[PlayerId, Entrant] = field(default_factory=dict)
    blind_clock: BlindClock = field(default_factory=BlindClock)
    clock_started_ms: int = 0
    latest: LatestHand | None = None

    @property
    def structure(self) -> Structure:
        return STRUCTURES[self.settings.structure]

    @property
    def in_progress(self) -> LatestHand | None:
        return self.latest if self.latest and not self.latest.hand.finished else None

    def hand_awaiting(self, player: PlayerId) -> Hand | None:
        return self.latest.hand if self.latest and player == self.to_act() else None

    def chairs_with_chips(self) -> list[Chair]:
        return [chair for chair, player in enumerate(self.players) if self.entrants[player].stack]
