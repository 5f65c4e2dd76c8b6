"""Who can still win at a showdown where some cards are not known."""

from collections.abc import Collection, Sequence
from itertools import combinations
from math import comb, inf
from typing import NamedTuple

from tableside.cards import Card
from tableside.games.poker import hand as engine
from tableside.games.poker.hand import UNKNOWN, Hand, Seat

MAX_GUESSES = 20_000
"""Enough for any three unknown cards. A hand with more could be anything."""

Bounds = tuple[float, float]
"""The weakest and the strongest that a hand can be."""


class Contest(NamedTuple):
    amount: int
    seats: set[Seat]
    """Who wins some of this pot, or would with the right cards."""
    is_settled: bool
    """Whether it is shared in the same way whatever the unknown cards are."""


def contests(hand: Hand, part_shown: Collection[Seat]) -> list[Contest]:
    """One for each pot, once they are closed. Only a hand that was partly shown is guessed at."""
    claimants = [seat for seat in hand.live if seat not in hand.mucked]
    bounds = {seat: _bounds(hand, seat, seat in part_shown) for seat in claimants}
    found = []
    for pot in engine.pots(hand):
        seats = [seat for seat in pot.seats if seat in claimants]
        if len(seats) < 2:
            found.append(Contest(pot.amount, set(seats or pot.seats), True))
            continue
        parts = [
            _contest({seat: bounds[seat][index] for seat in seats}, half == "low")
            for index, (_, half) in enumerate(engine.pot_parts(hand))
        ]
        contenders = {seat for part, _ in parts for seat in part}
        found.append(Contest(pot.amount, contenders, all(settled for _, settled in parts)))
    return found


def finish_with_any_cards(hand: Hand) -> None:
    """Pay pots that are all settled. The unknown cards stay unknown."""
    as_known, spare = hand.cards, _unseen(hand)
    hand.cards = [list(cards) for cards in as_known]
    for seat in hand.live:
        if seat not in hand.mucked:
            hand.cards[seat] = [spare.pop() if card == UNKNOWN else card for card in as_known[seat]]
    engine.finish(hand)
    hand.cards = as_known


def _contest(bounds: dict[Seat, Bounds], must_qualify: bool) -> tuple[list[Seat], bool]:
    to_beat = max(weakest for weakest, _ in bounds.values())
    seats = [seat for seat, (_, strongest) in bounds.items() if strongest >= max(to_beat, 1)]
    if len(seats) == 1:
        return seats, to_beat > 0 or not must_qualify
    return seats, all(bounds[seat][0] == bounds[seat][1] for seat in seats)


def _bounds(hand: Hand, seat: Seat, may_guess: bool) -> list[Bounds]:
    """For each part of a pot."""
    known = [card for card in hand.cards[seat] if card != UNKNOWN]
    missing = len(hand.cards[seat]) - len(known)
    guesses: Sequence[Sequence[Card]] = [()]
    if missing:
        unseen = _unseen(hand)
        is_few = comb(len(unseen), missing) <= MAX_GUESSES
        guesses = list(combinations(unseen, missing)) if may_guess and is_few else []
    bounds: list[Bounds] = []
    for board in hand.boards:
        for ranking in hand.variant.rankings:
            strengths = {
                ranking.strength([*known, *guess], board)
                for guess in (() if UNKNOWN in board else guesses)
            }
            bounds.append((min(strengths, default=0), max(strengths, default=inf)))
    return bounds


def _unseen(hand: Hand) -> list[Card]:
    """A draw game may deal folded and discarded cards again."""
    if hand.variant.family == "draw":
        gone = [hand.cards[seat] for seat in hand.live]
    else:
        gone = [*hand.boards, *hand.cards, *(each.thrown for each in hand.exchanges)]
    return sorted(set(hand.variant.pack).difference(*gone))
