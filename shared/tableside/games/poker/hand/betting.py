"""A round of betting: whose turn it is, which moves are legal, and what each one does."""

from tableside.errors import Illegal
from tableside.games.poker.hand.limits import LIMITS, has_run_long
from tableside.games.poker.hand.state import NOT_ACTED, Hand, Seat, clockwise
from tableside.words import Message, chips, listed

BETS = ("fold", "check", "call", "bring_in", "raise")

_RAISE_BARS = {
    "cannot_cover": Message("You have no chips beyond the call, so you can only call or fold."),
    "nobody_to_raise": Message("No opponent has the chips to answer a raise, so you cannot raise."),
    "not_reopened": Message(
        "A short all-in does not reopen the betting, so you can only call or fold."
    ),
    "capped": Message("The betting is capped for this round, so you can only call or fold."),
}
_ASKED_INSTEAD = {
    "bring_in": Message("You have the bring-in, so you must post it or make a full bet."),
    "discard": Message("It is time to choose discards, not to bet."),
    "run_twice": Message("The betting is over. Choose whether to run the board once or twice."),
}


def owed(hand: Hand, seat: Seat) -> int:
    """What a call would cost this seat, on turn or not: at most its stack."""
    if seat not in hand.able or hand.finished:
        return 0
    bets = hand.bets
    # With nobody left to bet against, the part of a big blind that was never posted is not owed.
    target = hand.high_bet if len(hand.able) > 1 else max([bets[other] for other in hand.live])
    price, stack = target - bets[seat], hand.stacks[seat]
    return price if price < stack else stack


def raise_range(hand: Hand, seat: Seat) -> tuple[int, int] | None:
    """The least and the most that the seat on turn may raise to; None if it may not raise."""
    bounds = _raise_terms(hand, seat)
    return None if isinstance(bounds, str) else bounds


def raise_bounds(hand: Hand, seat: Seat) -> tuple[int, int]:
    """The same, before asking whether the seat may raise at all."""
    return LIMITS[hand.rules.limit].bounds(hand, seat, hand.bets[seat] + hand.stacks[seat])


def bet_terms(hand: Hand, kind: str) -> dict[str, int] | None:
    """The fields of this bet's entry in `legal`; None if the seat on turn cannot make it."""
    seat = hand.queue[0]
    if kind == "raise" and hand.asking in ("bet", "bring_in"):
        bounds = raise_range(hand, seat)
        return bounds and {"to": bounds[0], "min": bounds[0], "max": bounds[1]}
    if hand.asking != "bet" or kind == "bring_in":
        return {"amount": owed(hand, seat)} if kind == hand.asking else None
    if kind == "fold":
        return {}
    if price := owed(hand, seat):
        return {"amount": price} if kind == "call" else None
    return {} if kind == "check" else None


def check_move(hand: Hand, seat: Seat, kind: str, to: int = 0) -> int:
    """Refuse a bet that `act` would refuse, or else give the chips that it would put in."""
    if not hand.queue or seat != hand.queue[0]:
        raise not_on_turn(hand, seat)
    if hand.asking != "bet" and (hand.asking != "bring_in" or kind not in ("bring_in", "raise")):
        raise Illegal.of("other_move_due", _ASKED_INSTEAD[hand.asking])
    if kind == "fold":
        return 0
    if kind == "raise":
        _check_raise(hand, seat, to)
        return to - hand.bets[seat]
    price = owed(hand, seat)
    if kind == "check":
        if price:
            raise Illegal(
                "cannot_check", "You cannot check: it is {price} to call.", price=chips(price)
            )
    elif kind == "call":
        if not price:
            raise Illegal("nothing_to_call", "There is nothing to call. You can check.")
    elif kind != "bring_in":
        raise Illegal("unknown_move", "A move is one of: {choices}.", choices=listed(BETS))
    elif hand.asking != "bring_in":
        raise Illegal("no_bring_in", "No bring-in is due.")
    return price


def make_move(hand: Hand, seat: Seat, kind: str, to: int = 0) -> None:
    """Check a move and make it, going no further than the end of the round."""
    price, able = check_move(hand, seat, kind, to), hand.able
    if kind == "raise":
        if not hand.rules.free_raising:
            LIMITS[hand.rules.limit].note_raise(hand, to)
        hand.high_bet, hand.aggressor = to, seat
        at = able.index(seat)
        hand.queue = able[at + 1 :] + able[:at]
        hand.log.append((kind, seat, to))
    else:
        del hand.queue[0]
        hand.log.append((kind, seat, price))
    if price:
        hand.stacks[seat] -= price
        hand.bets[seat] += price
        hand.paid[seat] += price
        if not hand.stacks[seat]:
            able.remove(seat)
    elif kind == "fold":
        hand.live.remove(seat)
        able.remove(seat)
    hand.asking = "bet"
    hand.acted_at[seat] = hand.high_bet
    if hand.queue and len(able) == 1:
        _close_if_unopposed(hand)


def open_round(hand: Hand, first: Seat) -> None:
    hand.asking = "bet"
    hand.queue = clockwise(hand.able, first)
    if len(hand.able) == 1:
        _close_if_unopposed(hand)


def gather_bets(hand: Hand) -> None:
    """Move the street's bets to the middle."""
    players = len(hand.bets)
    hand.bets = [0] * players
    hand.acted_at = [NOT_ACTED] * players
    hand.high_bet = 0
    hand.wagers = []
    hand.raise_size = hand.stakes.min_bet


def check_round_over(hand: Hand) -> None:
    if hand.finished:
        raise Illegal("hand_over", "This hand is over.")
    if hand.queue and (not hand.rules.checks_implied or any(owed(hand, s) for s in hand.queue)):
        if hand.asking == "discard":
            raise Illegal("discards_not_over", "Not everyone has chosen their discards.")
        raise Illegal("betting_not_over", "The betting round has not ended.")


def imply_checks(hand: Hand) -> None:
    """Take the turns that `check_round_over` let pass."""
    while hand.queue:
        make_move(hand, hand.queue[0], "check")


def not_on_turn(hand: Hand, seat: Seat) -> Illegal:
    if seat not in hand.live:
        return Illegal("already_folded", "You have folded, so you cannot act in this hand.")
    if seat not in hand.able and (hand.asking in ("bet", "bring_in") or not hand.queue):
        return Illegal("already_all_in", "You are all in, so you have no more moves to make.")
    if hand.finished:
        return Illegal("hand_over", "This hand is over.")
    return Illegal("not_your_turn", "It is not your turn.")


def _raise_terms(hand: Hand, seat: Seat) -> tuple[int, int] | str:
    """The bounds of a raise, or the code of the rule that keeps this seat from making one."""
    bets, stacks, high_bet = hand.bets, hand.stacks, hand.high_bet
    all_in, limit = bets[seat] + stacks[seat], LIMITS[hand.rules.limit]
    if all_in <= high_bet:
        return "cannot_cover"
    if hand.rules.free_raising:
        return limit.bounds(hand, seat, all_in)
    for other in hand.able:
        if other != seat and bets[other] + stacks[other] > high_bet:
            return limit.bar(hand, seat) or limit.bounds(hand, seat, all_in)
    return "nobody_to_raise"


def _check_raise(hand: Hand, seat: Seat, to: int) -> None:
    bounds = _raise_terms(hand, seat)
    if not isinstance(bounds, str) and bounds[0] <= to <= bounds[1]:
        return
    if to > (all_in := hand.bets[seat] + hand.stacks[seat]):
        raise Illegal(
            "above_stack", "That is more than your stack. All in is {most}.", most=chips(all_in)
        )
    if isinstance(bounds, str):
        raise Illegal.of(bounds, _RAISE_BARS[bounds])
    least, most = bounds
    if to > most:
        raise LIMITS[hand.rules.limit].too_large(most)
    if has_run_long(hand) and most == all_in:
        raise Illegal(
            "all_in_only",
            "This hand has run long, so a raise must be all in: {most}.",
            most=chips(most),
        )
    if hand.high_bet:
        raise Illegal("raise_too_small", "The minimum raise is to {least}.", least=chips(least))
    raise Illegal("bet_too_small", "The minimum bet is {least}.", least=chips(least))


def _close_if_unopposed(hand: Hand) -> None:
    """The only player with chips is asked nothing but whether to call."""
    if not owed(hand, hand.able[0]):
        hand.queue.clear()
