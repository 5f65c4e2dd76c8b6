"""Every kind of move, and which of them the seat on turn may make."""

from typing import Any

from tableside.cards import card_names
from tableside.games.poker.hand.betting import BETS, bet_terms
from tableside.games.poker.hand.discards import discard_range, least_discard
from tableside.games.poker.hand.running_twice import VOTES
from tableside.games.poker.hand.state import Hand

MOVES = (*BETS, "discard", *VOTES)


def move_terms(hand: Hand, kind: str) -> dict[str, Any] | None:
    """The fields of this move's entry in `legal`; None if the seat on turn cannot make it."""
    if kind in BETS:
        return bet_terms(hand, kind)
    if kind in VOTES:
        return {} if hand.asking == "run_twice" else None
    if hand.asking != "discard":
        return None
    least, most = discard_range(hand)
    return {"cards": card_names(least_discard(hand)), "min": least, "max": most}


def legal_moves(hand: Hand) -> list[dict[str, Any]]:
    """The moves open to `to_act`, as the API's `legal` lists them."""
    return [
        {"type": kind, **terms}
        for kind in MOVES
        if hand.queue and (terms := move_terms(hand, kind)) is not None
    ]
