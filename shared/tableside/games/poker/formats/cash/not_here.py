"""What a cash game answers to a tournament's actions."""

from pydantic import Field

from tableside.errors import Illegal
from tableside.game import check_in_play
from tableside.games.poker.actions import OfOtherFormat
from tableside.games.poker.formats.cash.state import CashState
from tableside.step import Step
from tableside.words import Message


class AddOn(OfOtherFormat):
    name = "add_on"
    refusal = "add_on_closed", Message("This game has no add-on.")


class AcceptChop(OfOtherFormat):
    name = "accept_deal"
    refusal = "no_deal", Message("No deal is on offer to you.")


class DeclineChop(AcceptChop):
    name = "decline_deal"


class OfferChop(OfOtherFormat):
    name = "offer_deal"
    by_host = True
    refusal = "no_deal", Message("This game has no prize pool to divide.")


class WithdrawChop(OfferChop):
    name = "withdraw_deal"
    needs_play = False
    refusal = "no_deal", Message("No deal is on offer.")


class Settle(WithdrawChop):
    name = "settle"
    refusal = "nothing_to_settle", Message("Only a prize pool left by an early end is settled so.")


class AddTime(OfOtherFormat):
    name = "add_time"
    by_host = True
    refusal = (
        "no_countdown",
        Message("These blinds last to the end, so there is no time to change."),
    )


class SetLevel(OfOtherFormat):
    """A cash game has one level, and asking for that one is no error."""

    name = "set_level"
    by_host = True
    level: int = Field(ge=1)

    def apply(self, game: CashState, actor: str, step: Step) -> None:
        check_in_play(game)
        if self.level > 1:
            raise Illegal("no_such_level", "The last level is {count}.", count=1)
        small_blind, big_blind, _ = game.next_blinds()
        step.announce(
            "The host started level {level}: {small_blind}/{big_blind}.",
            level=1,
            small_blind=small_blind,
            big_blind=big_blind,
        )


NOT_HERE = (AddOn, AcceptChop, DeclineChop, OfferChop, WithdrawChop, Settle, AddTime, SetLevel)
