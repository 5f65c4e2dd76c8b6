"""What a cash game remembers beside its table and its accounts. These fields are stored."""

from dataclasses import dataclass, field
from typing import NamedTuple

from tableside.games.poker.formats.evening import Evening
from tableside.games.poker.formats.saved_award import SavedAward
from tableside.money.ledger import Account
from tableside.step import PlayerId


@dataclass(slots=True)
class ForcedBets:
    """What a player owes, or has asked to post, beyond the blinds that their position brings."""

    straddle: bool = False
    owes_big_blind: bool = False
    owes_small_blind: bool = False
    posting: bool = False
    """They pay what they owe in the next hand, instead of waiting for the big blind."""

    @property
    def owes_blinds(self) -> bool:
        return self.owes_big_blind or self.owes_small_blind


class Departure(NamedTuple):
    chips: int
    wall_ms: int


@dataclass(kw_only=True)
class CashAward(SavedAward):
    forced_bets: dict[PlayerId, ForcedBets]
    accounts: dict[PlayerId, Account]


@dataclass(kw_only=True)
class CashState(Evening):
    forced_bets: dict[PlayerId, ForcedBets] = field(default_factory=dict)
    """For everyone in a chair."""
    departures: dict[PlayerId, Departure] = field(default_factory=dict)
    """Those of the last hour, for `return_with_stack`."""
    left_at_the_end: list[PlayerId] = field(default_factory=list)
    """Who was leaving when the game ended, and so is still shown in a chair."""
    saved_award: CashAward | None = None
