"""The fields of every action, by its `type`."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from tableside.game import Action, HostAction, Move
from tableside.games.poker.settings import (
    ANY_CASE,
    MAX_CHIPS,
    MAX_LEVELS,
    MAX_SECONDS,
    SEATS,
    Chips,
)
from tableside.money.cents import Cents
from tableside.validation import Model

Id = Annotated[str, Field(max_length=64)]


class JoinOptions(Model, extra="ignore"):
    chips: Chips | None = None
    post: bool = False


class BettingMove(Move):
    kind: ClassVar[str]

    def total(self) -> int:
        """What a raise is to."""
        return 0


class Fold(BettingMove):
    kind = "fold"


class Check(BettingMove):
    kind = "check"


class Call(BettingMove):
    kind = "call"


class Raise(BettingMove):
    kind = "raise"
    to: int = Field(ge=0, lt=2**53)

    def total(self) -> int:
        return self.to


class SeatAction(Action):
    """A pause is when people step out, come back and buy chips."""

    while_paused = True


class SitOut(SeatAction):
    pass


class SitIn(SeatAction):
    pass


class Show(SeatAction):
    pass


class Rebuy(SeatAction):
    chips: Chips | None = None


class AddOn(SeatAction):
    pass


class Leave(SeatAction):
    pass


class PostBlind(SeatAction):
    pass


class Straddle(SeatAction):
    on: bool = True


class AcceptDeal(SeatAction):
    pass


class DeclineDeal(SeatAction):
    pass


class Undo(HostAction):
    pass


class CancelHand(HostAction):
    pass


class SitOutPlayer(HostAction):
    player_id: Id


class SitInPlayer(HostAction):
    player_id: Id


class CorrectStack(HostAction):
    player_id: Id
    chips: int = Field(ge=-MAX_CHIPS, le=MAX_CHIPS)
    borne_by: Id | None = None


class AddTime(HostAction):
    seconds: float = Field(ge=-MAX_SECONDS, le=MAX_SECONDS)


class SetLevel(HostAction):
    level: int = Field(ge=1, le=MAX_LEVELS)


class Award(HostAction):
    winners: list[Annotated[list[Id], Field(max_length=SEATS)]] = Field(max_length=SEATS)


class OfferDeal(HostAction):
    method: Annotated[Literal["icm", "chips"], ANY_CASE]


class WithdrawDeal(HostAction):
    pass


class Settle(HostAction):
    method: Annotated[Literal["icm", "chips", "refund"], ANY_CASE]


class VoidBuyIn(HostAction):
    player_id: Id
    amount: Cents | None = None


class MarkPaid(HostAction):
    player_id: Id
    amount: Cents | None = None


ACTIONS: Mapping[str, type[Action]] = {
    "fold": Fold,
    "check": Check,
    "call": Call,
    "raise": Raise,
    "sit_out": SitOut,
    "sit_in": SitIn,
    "show": Show,
    "rebuy": Rebuy,
    "add_on": AddOn,
    "leave": Leave,
    "post_blind": PostBlind,
    "straddle": Straddle,
    "accept_deal": AcceptDeal,
    "decline_deal": DeclineDeal,
    "undo": Undo,
    "cancel_hand": CancelHand,
    "sit_out_player": SitOutPlayer,
    "sit_in_player": SitInPlayer,
    "correct_stack": CorrectStack,
    "add_time": AddTime,
    "set_level": SetLevel,
    "award": Award,
    "offer_deal": OfferDeal,
    "withdraw_deal": WithdrawDeal,
    "settle": Settle,
    "void_buy_in": VoidBuyIn,
    "mark_paid": MarkPaid,
}
