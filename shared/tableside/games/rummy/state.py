"""What a game of Rummy remembers. These fields are stored."""

from abc import abstractmethod
from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from tableside.cards import Card
from tableside.game import Game, Settings, check_in_play
from tableside.games.rummy import scores
from tableside.games.rummy.cards import Piece
from tableside.games.rummy.deal import Deal
from tableside.games.rummy.melds import Seat
from tableside.games.rummy.scores import DealScore
from tableside.games.rummy.take_backs import Trail
from tableside.step import PlayerId, Step

MOVES_IN_VIEW = 8
PAGE_LENGTH = 48


@dataclass(frozen=True, slots=True, kw_only=True)
class RummySettings(Settings):
    target_score: Annotated[int, Field(ge=1, le=5000)] = 500
    max_deals: Annotated[int, Field(ge=1, le=200)] = 50
    jokers: bool = False
    hand_size: Annotated[int, Field(ge=1, le=15)] | None = None
    # `Options` explains these.
    simple_scoring: bool = False
    ace_points: Annotated[int, Field(ge=1, le=100)] = 15
    low_ace_points: Annotated[int, Field(ge=1, le=100)] | None = None
    round_the_corner: bool = False
    discard_to_go_out: bool = False
    min_first_meld: Annotated[int, Field(ge=0, le=100)] = 0
    reshuffles: Annotated[int, Field(ge=0, le=10)] = 0
    calling_rummy: bool = True

    take_backs: bool = True
    take_back_seconds: Annotated[float, Field(ge=0, le=60)] = 0.0
    """The least time that a bot leaves for a person's discard to be taken back."""
    latecomers: bool = False
    """Whether someone who joins during play is dealt in from the next deal."""


class PastMove(NamedTuple):
    """A move as everybody saw it."""

    seat: Seat
    kind: str
    pieces: list[Piece]
    timed_out: bool = False
    note: Literal["", "reshuffled", "takes_back"] = ""
    """The draw was from a new stock; or this is no move, but the taking back of one like it."""


class Arrival(NamedTuple):
    """How a latecomer began."""

    seat: Seat
    deal_number: int
    total: int


@dataclass(kw_only=True)
class RummyState(Game):
    settings: RummySettings
    bot_players: list[PlayerId] = field(default_factory=list)
    left: list[PlayerId] = field(default_factory=list)
    """In the order that they went."""
    packs: int = 1
    dealer: Seat = 0
    deal_number: int = 0
    deal: Deal | None = None
    moves: list[PastMove] = field(default_factory=list)
    """This deal's latest. The earlier ones are in pages: see `history`."""
    pages_of_deal: int = 0
    earlier_pages: int = 0
    """How many pages the deals before this one filled."""
    sheet: list[DealScore] = field(default_factory=list)
    left_in_hand: list[list[Card]] = field(default_factory=list)
    """By seat, the cards that were shown to score the last deal."""
    arrivals: list[Arrival] = field(default_factory=list)
    trail: Trail = field(default_factory=Trail)

    def totals(self) -> list[int]:
        totals = scores.totals(self.sheet, len(self.players))
        for arrival in self.arrivals:
            totals[arrival.seat] += arrival.total
        return totals

    def waiting(self) -> list[PlayerId]:
        """The latecomers who have yet to be dealt in. They are the last of `players`."""
        return self.players[len(self.deal.holdings) :] if self.deal else []

    def leaders_at_target(self, totals: list[int]) -> list[PlayerId]:
        """Of those still playing. One alone has won, and several are tied."""
        if max(totals, default=0) < self.settings.target_score:
            return []
        out = {*self.left, *self.waiting()}
        staying = {
            player: total
            for player, total in zip(self.players, totals, strict=True)
            if player not in out
        }
        best = max(self.settings.target_score, *staying.values())
        return [player for player, total in staying.items() if total == best]

    def deal_is_scored(self) -> bool:
        return bool(self.sheet) and self.deal_number == (
            self.sheet[-1].deal_number or len(self.sheet)
        )

    def deal_in_play(self) -> Deal:
        check_in_play(self)
        assert self.deal is not None
        return self.deal

    @abstractmethod
    def after_move(self, move: PastMove, step: Step) -> None:
        """The move has been made in the deal, and may have ended it."""
