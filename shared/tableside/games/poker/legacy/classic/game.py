"""The classic table behind the game interface."""

from collections.abc import Mapping
from dataclasses import dataclass

from tableside.actions import Actions
from tableside.clock import Clock
from tableside.game import CANNOT_PAUSE, draw_seats
from tableside.games.poker.hand import owed
from tableside.games.poker.legacy.classic import dealer, views
from tableside.games.poker.legacy.classic.actions import (
    Bet,
    DealStreet,
    EndHand,
    SitIn,
    SitOutCurrent,
    StartHand,
)
from tableside.games.poker.legacy.classic.state import ClassicSettings, ClassicTable, Entrant
from tableside.games.poker.moves import Call, Check, Fold
from tableside.games.poker.settings import SEATS
from tableside.parts import Timed
from tableside.step import Json, PlayerId, Step


@dataclass(kw_only=True)
class ClassicHoldem(ClassicTable, Timed):
    kind = "holdem-classic"
    settings_model = ClassicSettings
    actions = Actions(Fold, Check, Call, Bet, SitIn, StartHand, DealStreet, EndHand, SitOutCurrent)
    max_players = SEATS
    patience = CANNOT_PAUSE

    def join(self, player: PlayerId, step: Step, *, bot: bool, options: Json) -> None:
        super().join(player, step, bot=bot, options=options)
        self.entrants[player] = Entrant(self.structure.starting_stack)

    def removable(self) -> list[PlayerId]:
        return []

    def start(self, step: Step) -> None:
        draw_seats(self, step)

    def to_act(self) -> PlayerId | None:
        latest = self.in_progress
        if latest is None or latest.hand.to_act is None:
            return None
        return latest.dealt[latest.hand.to_act]

    def make_move(self, player: PlayerId, kind: str, to: int, step: Step) -> None:
        dealer.move(self, player, kind)

    def check_start_hand(self) -> None:
        dealer.check_start_hand(self)

    def untouched_hand_id(self) -> int | None:
        """The hand that a repeated request to deal is answered with."""
        return self.latest.hand_id if self.latest and self.latest.untouched else None

    def view(self, viewer: PlayerId | None, clock: Clock) -> Json:
        return views.state(self, viewer, clock)

    def time_out(self, step: Step) -> None:
        if self.latest and (seat := self.latest.hand.to_act) is not None:
            kind = "fold" if owed(self.latest.hand, seat) else "check"
            dealer.move(self, self.latest.dealt[seat], kind)

    def deadlines(self) -> list[int]:
        ends_ms = self.blind_clock.ends_ms
        return [] if ends_ms is None or self.finished else [ends_ms]

    def on_deadline(self, step: Step) -> None:
        self.blind_clock.catch_up(self.structure.levels, step.now_ms)

    def places(self) -> Mapping[PlayerId, int]:
        return {
            player: entrant.place or 1
            for player, entrant in self.entrants.items()
            if entrant.place or self.finished
        }
