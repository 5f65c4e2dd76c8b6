"""Calls of a short big blind, written so that every reader puts in the same chips.

We charge the full blind. PokerKit charges what was posted, and PHH cannot give a call's amount. So
the blinds are written as posted, and a call above them as what PHH names a completion: `cbr`.
"""

from dataclasses import dataclass, replace

from tableside.errors import Illegal
from tableside.games.poker.hand import (
    Event,
    Rules,
    Stakes,
    act,
    owed,
    posts,
    raise_range,
    start_hand,
)

_ANY_READER = Rules(on_request=True, straddle_sets_minimum=False)


@dataclass(slots=True)
class Completed:
    stakes: Stakes
    """With the blinds as posted, and a `min_bet` small enough to allow the completion."""
    log: list[Event]
    """With `complete`, and the seat's total, in place of each such call."""


def complete_short_blind(stacks: list[int], stakes: Stakes, log: list[Event]) -> Completed | None:
    """None if no call needs it, or if a later raise would then look too small."""
    bets = [live for _, live, _ in posts(stakes, stacks)]
    if max(bets) == max(stakes.live):
        return None
    written = Completed(replace(stakes, live=list(bets)), list(log))
    hand = start_hand(stacks, replace(written.stakes, min_bet=1), rules=_ANY_READER)
    try:
        for index, (kind, seat, amount) in enumerate(log):
            if kind not in ("fold", "call", "raise"):
                break
            total = bets[seat] = bets[seat] + amount if kind == "call" else amount
            if kind == "call" and total > hand.high_bet and raise_range(hand, seat):
                written.log[index] = ("complete", seat, total)
                if amount < hand.stacks[seat]:
                    written.stakes.min_bet = total - hand.high_bet
                kind = "raise"
            elif kind == "call" and not owed(hand, seat):
                kind = "check"
            act(hand, seat, kind, total)
    except Illegal:
        return None
    return None if written.log == log else written
