"""The classic table behind the game interface."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from tableside.clock import Clock
from tableside.game import Action, Json, PlayerId, Settings, Step
from tableside.games.poker.hand import legal_moves, owed
from tableside.games.poker.legacy.classic import actions, dealer, views
from tableside.games.poker.legacy.classic.actions import ACTIONS, ClassicSettings
from tableside.games.poker.legacy.classic.state import ClassicTable, Entrant
from tableside.games.poker.settings import SEATS


@dataclass(slots=True, kw_only=True)
class ClassicHoldem(ClassicTable):
    kind: ClassVar[str] = "holdem-classic"
    settings_model: ClassVar[type[Settings]] = ClassicSettings
    actions: ClassVar[Mapping[str, type[Action]]] = ACTIONS
    max_players: ClassVar[int] = SEATS
    legacy: ClassVar[bool] = True

    def join(self, player: PlayerId, step: Step, *, bot: bool, options: Json) -> None:
        ClassicTable.join(self, player, step, bot=bot, options=options)
        self.entrants[player] = Entrant(self.structure.starting_stack)

    def removable(self) -> list[PlayerId]:
        return []

    def start(self, step: Step) -> None:
        self.draw_seats(step)

    def to_act(self) -> PlayerId | None:
        latest = self.in_progress
        if latest is None or latest.hand.to_act is None:
            return None
        return latest.dealt[latest.hand.to_act]

    def legal(self, player: PlayerId) -> list[Json]:
        if self.latest is None or player != self.to_act():
            return [{"type": "sit_in"}] if self.entrants[player].sitting_out else []
        hand = self.latest.hand
        return [
            {"type": "bet", "amount": move["to"] - hand.high_bet} if "to" in move else move
            for move in legal_moves(hand)
        ]

    def apply(self, player: PlayerId, action: Action, step: Step) -> None:
        match action:
            case actions.SitIn():
                self.entrants[player].sitting_out = False
            case actions.Bet(amount=amount):
                dealer.bet(self, player, amount)
            case actions.Fold():
                dealer.move(self, player, "fold")
            case actions.Check():
                dealer.move(self, player, "check")
            case actions.Call():
                dealer.move(self, player, "call")

    def apply_host(self, action: Action, step: Step) -> None:
        match action:
            case actions.StartHand(hand_id=hand_id):
                dealer.start_hand(self, hand_id, step)
            case actions.DealStreet(hand_id=hand_id, street=street):
                dealer.deal_street(self, hand_id, street)
            case actions.EndHand(hand_id=hand_id):
                dealer.end_hand(self, hand_id)
            case actions.SitOutCurrent(hand_id=hand_id):
                dealer.sit_out_current(self, hand_id)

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
