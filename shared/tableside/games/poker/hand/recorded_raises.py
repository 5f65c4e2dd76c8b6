"""Two raises that a table never offers, but that hand histories hold.

Each comes to the same as a legal move, once the uncalled chips have gone back.
"""

from tableside.games.poker.hand.betting import raise_bounds
from tableside.games.poker.hand.limits import LIMITS, FixedLimit
from tableside.games.poker.hand.state import Hand, Seat, clockwise


def is_recorded_raise(hand: Hand, seat: Seat, to: int) -> bool:
    """Whether no opponent can answer it, or it is a fixed raise cut to what any can call."""
    if seat != hand.to_act or hand.asking not in ("bet", "bring_in") or len(hand.able) < 2:
        return False
    limit = LIMITS[hand.rules.limit]
    if to <= hand.high_bet or limit.bar(hand, seat):
        return False
    least, most = raise_bounds(hand, seat)
    deepest = max(hand.bets[other] + hand.stacks[other] for other in hand.able if other != seat)
    if deepest <= hand.high_bet:
        return least <= to <= most
    return isinstance(limit, FixedLimit) and to == deepest < least


def make_recorded_raise(hand: Hand, seat: Seat, to: int) -> None:
    """It leaves the others only a call or a fold, so it has no bearing on a later raise."""
    price = to - hand.bets[seat]
    hand.queue = clockwise(hand.able, seat)[1:]
    hand.stacks[seat] -= price
    hand.paid[seat] += price
    hand.bets[seat] = hand.acted_at[seat] = hand.high_bet = to
    if not hand.stacks[seat]:
        hand.able.remove(seat)
    hand.asking, hand.aggressor = "bet", seat
    hand.log.append(("raise", seat, to))
