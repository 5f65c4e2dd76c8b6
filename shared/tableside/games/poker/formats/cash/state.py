"""What a cash game remembers beside its table and its accounts. These fields are stored."""

from dataclasses import dataclass, field

from tableside.games.poker.formats.evening import Evening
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


@dataclass(kw_only=True)
class CashState(Evening):
    forced_bets: dict[PlayerId, ForcedBets] = field(default_factory=dict)
    """For everyone in a chair."""
