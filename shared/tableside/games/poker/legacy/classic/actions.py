"""The actions that only the classic game has. The controller is the host."""

from tableside.actions import Action, HostAction, Move
from tableside.games.poker.hand import move_terms
from tableside.games.poker.legacy.classic import dealer
from tableside.games.poker.legacy.classic.state import ClassicTable
from tableside.step import Json, PlayerId, Step


class Bet(Move):
    name = "bet"
    amount: int
    """On top of the call."""

    @classmethod
    def offer(cls, game: ClassicTable, actor: PlayerId) -> Json | None:
        hand = game.hand_awaiting(actor)
        terms = hand and move_terms(hand, "raise")
        return {"amount": terms["to"] - hand.high_bet} if hand and terms else None

    def apply(self, game: ClassicTable, actor: PlayerId, step: Step) -> None:
        dealer.bet(game, actor, self.amount)


class SitIn(Action):
    name = "sit_in"

    @classmethod
    def offer(cls, game: ClassicTable, actor: PlayerId) -> Json | None:
        return {} if game.entrants[actor].sitting_out else None

    def apply(self, game: ClassicTable, actor: PlayerId, step: Step) -> None:
        game.entrants[actor].sitting_out = False


class HandAction(HostAction):
    """It names its hand, so that a delayed one cannot land on the next."""

    hand_id: int


class StartHand(HandAction):
    name = "start_hand"

    def apply(self, game: ClassicTable, actor: str, step: Step) -> None:
        dealer.start_hand(game, self.hand_id, step)


class DealStreet(HandAction):
    name = "deal_street"
    street: str

    def apply(self, game: ClassicTable, actor: str, step: Step) -> None:
        dealer.deal_street(game, self.hand_id, self.street)


class EndHand(HandAction):
    name = "end_hand"

    def apply(self, game: ClassicTable, actor: str, step: Step) -> None:
        dealer.end_hand(game, self.hand_id)


class SitOutCurrent(HandAction):
    name = "sit_out_current"

    def apply(self, game: ClassicTable, actor: str, step: Step) -> None:
        dealer.sit_out_current(game, self.hand_id)
