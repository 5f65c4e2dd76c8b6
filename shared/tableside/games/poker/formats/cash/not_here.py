"""What a cash game answers to a tournament's actions."""

from pydantic import Field

from tableside.errors import Illegal
from tableside.game import check_in_play
from tableside.games.poker.actions import OfOtherFormat, refused
from tableside.games.poker.formats.cash.state import CashState
from tableside.games.poker.settings import MAX_LEVELS
from tableside.step import Step
from tableside.words import Message


class SetOnlyLevel(OfOtherFormat):
    """A cash game has one level, and asking for that one is no error."""

    name = "set_level"
    by_host = True
    level: int = Field(ge=1, le=MAX_LEVELS)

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


_NO_CHOP = Message("No deal is on offer.")
_NO_POOL = Message("This game has no prize pool to divide.")

NOT_HERE = (
    SetOnlyLevel,
    refused("add_on", "add_on_closed", Message("This game has no add-on.")),
    refused("accept_deal", "no_deal", _NO_CHOP),
    refused("decline_deal", "no_deal", _NO_CHOP),
    refused("withdraw_deal", "no_deal", _NO_CHOP, host=True, in_play=False),
    refused("offer_deal", "no_deal", _NO_POOL, host=True),
    refused("settle", "nothing_to_settle", _NO_POOL, host=True, in_play=False),
    refused("add_time", "no_countdown", Message("These blinds last to the end."), host=True),
)
