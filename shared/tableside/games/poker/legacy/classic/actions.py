"""The settings and the actions. The controller is the host."""

from collections.abc import Mapping

from tableside.game import Action, HostAction, Move, Settings
from tableside.games.poker.legacy.classic.structures import STRUCTURES


class ClassicSettings(Settings):
    structure: str = next(iter(STRUCTURES))


class Fold(Move):
    pass


class Check(Move):
    pass


class Call(Move):
    pass


class Bet(Move):
    amount: int
    """On top of the call."""


class SitIn(Action):
    pass


class StartHand(HostAction):
    hand_id: int


class HandAction(HostAction):
    """It names its hand, so that a delayed one cannot land on the next."""

    hand_id: int


class DealStreet(HandAction):
    street: str


class EndHand(HandAction):
    pass


class SitOutCurrent(HandAction):
    pass


ACTIONS: Mapping[str, type[Action]] = {
    "fold": Fold,
    "check": Check,
    "call": Call,
    "bet": Bet,
    "sit_in": SitIn,
    "start_hand": StartHand,
    "deal_street": DealStreet,
    "end_hand": EndHand,
    "sit_out_current": SitOutCurrent,
}
