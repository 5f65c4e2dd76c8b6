"""What a game of Rummy remembers. These fields are stored."""

from abc import abstractmethod
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from pydantic import Field

from tableside.cards import Card
from tableside.game import Game, Settings, check_in_play
from tableside.games.rummy import scores
from tableside.games.rummy.cards import Piece
from tableside.games.rummy.deal import Deal
from tableside.games.rummy.melds import Seat
from tableside.games.rummy.scores import DealScore
from tableside.step import PlayerId, Step


@dataclass(frozen=True, slots=True, kw_only=True)
class RummySettings(Settings):
    target_score: Annotated[int, Field(ge=1, le=5000)] = 500
    max_deals: Annotated[int, Field(ge=1, le=200)] = 50
    jokers: bool = False
    hand_size: Annotated[int, Field(ge=1, le=15)] | None = None


class PastMove(NamedTuple):
    """A move as everybody saw it."""

    seat: Seat
    kind: str
    pieces: list[Piece]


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
    sheet: list[DealScore] = field(default_factory=list)
    left_in_hand: list[list[Card]] = field(default_factory=list)
    """By seat, the cards that were shown to score the last deal."""

    def totals(self) -> list[int]:
        return scores.totals(self.sheet, len(self.players))

    def deal_in_play(self) -> Deal:
        check_in_play(self)
        assert self.deal is not None
        return self.deal

    @abstractmethod
    def after_move(self, move: PastMove, step: Step) -> None:
        """The move has been made in the deal, and may have ended it."""
