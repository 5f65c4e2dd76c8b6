"""A format is a game that is played at a table. The table deals, and asks it all the rest.

The defaults are those of a table that has fixed blinds and no money.
"""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from tableside.game import Game
from tableside.games.poker.hand import Hand
from tableside.games.poker.settings import Blinds, HoldemSettings
from tableside.games.poker.shapes import BlindsOwed, Waiting
from tableside.games.poker.table import rotation
from tableside.games.poker.table.corrections import CorrectionRules
from tableside.games.poker.table.lineup import Lineup, line_up, place_button
from tableside.games.poker.table.run_out import run_out_chances
from tableside.games.poker.table.state import Occupant, Table
from tableside.games.poker.variants.games import PokerGame
from tableside.step import PlayerId, Step


class SeatNotes(NamedTuple):
    """The format's part of a seat in a view."""

    straddle: bool = False
    owes: BlindsOwed | None = None
    posting: bool = False
    rebuy_by_ms: int | None = None


@dataclass(kw_only=True)
class Format(Game):
    """The questions that the dealer asks."""

    settings: HoldemSettings
    table: Table = field(default_factory=Table)

    def ready(self) -> list[Occupant]:
        """Who wants cards in the next hand."""
        return [occupant for occupant in self.table.occupants if occupant.stack]

    def next_blinds(self) -> Blinds:
        return self.settings.levels[0].blinds

    def upcoming_game(self) -> PokerGame | None:
        """None if it has yet to be chosen."""
        return rotation.upcoming(self.settings, self.table, len(self.ready()))

    def upcoming_blinds(self) -> Blinds:
        game, level = self.upcoming_game(), self.next_blinds()
        return rotation.blinds_for(self.settings, game, level) if game else level

    def next_hand(self, blinds: Blinds, step: Step) -> Lineup:
        """Of a game with blinds. Asked only when `holding_up` is None, and dealt at once."""
        positions, players = place_button(self.table, self.ready(), step.rng)
        return line_up(positions, players, blinds, big_blind_ante=self.settings.big_blind_ante)

    def deal_in_without_blinds(self, players: list[Occupant]) -> None:
        """These are about to be dealt a game that has none."""

    def holding_up(self) -> Waiting | None:
        """What the next hand waits for."""
        return "players" if len(self.ready()) < 2 else None

    def run_out_chances(self, hand: Hand) -> list[list[int]]:
        return run_out_chances(hand)

    def before_award(self) -> None:
        """The host has named the winners of a showdown of real cards, and they will now be paid."""

    def release_leavers(self, step: Step) -> None:
        """The hand that they were in is over."""

    @abstractmethod
    def after_hand(self, hand: Hand, players: list[PlayerId], step: Step) -> None:
        """The pots have been paid into the stacks, and the hand is recorded."""

    def check_outcome(self, step: Step) -> None:
        """Called after every change in play. End the game here if it has been decided."""

    def still_in(self, player: PlayerId) -> bool:
        """Whether someone in a chair can have more hands."""
        return True

    def seat_notes(self) -> Mapping[PlayerId, SeatNotes]:
        """Only for those who have any."""
        return {}

    def correction_rules(self) -> CorrectionRules:
        return CorrectionRules(self.table)
