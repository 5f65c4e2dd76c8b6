"""What the expert's betting has in common, in every game."""

from tableside.games.poker.bots.situation import Situation
from tableside.step import Json

COMMITTED = 0.45
"""A raise that takes this much of the stack goes all in, since it could not fold afterwards."""


def edge_of(equity: float, rivals: int) -> float:
    """Equity above an even share, on the scale of two players: from 0 for even to 0.5."""
    even = 1 / (rivals + 1)
    return (equity - even) / (1 - even) / 2


def raise_by(now: Situation, pots: float) -> Json:
    """Call, and add so many times the pot; as near to that as is allowed."""
    if now.raise_range is None or now.stack <= now.to_call:
        return stay(now)
    chips = now.to_call + pots * (now.pot + now.to_call)
    if chips >= COMMITTED * now.stack:
        chips = now.stack
    else:
        # Round amounts, as people bet.
        unit = max(1, now.big_blind // 2)
        chips = min(now.stack, unit * round(chips / unit))
    least, most = now.raise_range
    return {"type": "raise", "to": min(max(now.bet + chips, least), most)}


def stay(now: Situation) -> Json:
    return {"type": "call" if now.to_call else "check"}


def give_up(now: Situation) -> Json:
    return {"type": "fold" if now.to_call else "check"}
