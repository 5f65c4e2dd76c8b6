"""No-limit Hold'em for training, compiled. Tests play it in step with the real engine, `hand/`."""

from dataclasses import fields
from typing import Any

import numpy as np

from tableside.games.poker.bots.master.betting import (
    MOST_SEATS,
    NOBODY,
    STREETS,
    Betting,
    begin_street,
    note_call,
    note_raise,
    richest_rival,
)
from tableside_cli.training.compiling import Record, inner

BIG_BLIND = 100
_BY_STREET = ("raises", "aggressor", "starting_pot")
_OWN_FIELDS = [
    ("to_act", np.int32),  # `NOBODY` once the betting is over.
    ("waiting", np.int32),  # How many have yet to act in this round.
    ("live", np.int32),  # How many have not folded,
    ("able", np.int32),  # and how many of those have chips.
    ("raise_size", np.int32),
    ("starting_stack", np.int32, MOST_SEATS),
    ("acted_at", np.int32, MOST_SEATS),  # The high bet when each last acted.
]
HAND = np.dtype(
    [
        (
            each.name,
            np.int32,
            () if each.type is int else STREETS if each.name in _BY_STREET else MOST_SEATS,
        )
        for each in fields(Betting)
    ]
    + _OWN_FIELDS,
    align=True,
)


@inner
def start(hand: Record, ante: int) -> None:
    """Posts the forced bets. `seats` and `starting_stack` are set, and each exceeds the ante."""
    seats = hand.players = hand.live = hand.able = hand.seats
    big_blind = 0 if seats == 2 else 1
    hand.street = hand.callers = hand.pot = 0
    hand.opener = NOBODY
    hand.high_bet = hand.raise_size = BIG_BLIND
    hand.has_antes = 3 * ante * seats >= BIG_BLIND
    for street in range(STREETS):
        hand.raises[street], hand.aggressor[street] = 0, NOBODY
    for seat in range(seats):
        blind = BIG_BLIND if seat == big_blind else BIG_BLIND // 2 if seat < 2 else 0
        hand.bet[seat] = min(blind, hand.starting_stack[seat] - ante)
        hand.stack[seat] = hand.starting_stack[seat] - ante - hand.bet[seat]
        hand.folded[seat] = hand.role[seat] = 0
        hand.acted_at[seat] = NOBODY
        hand.pot += ante + hand.bet[seat]
        hand.able -= hand.stack[seat] == 0
    hand.waiting = hand.able
    _move_on(hand, big_blind)


@inner
def owed(hand: Record, seat: int) -> int:
    target = hand.high_bet
    if hand.able == 1:  # The part of a big blind that was never posted is then not owed.
        target = min(target, richest_rival(hand, seat))
    return max(0, min(target - hand.bet[seat], hand.stack[seat]))


@inner
def can_raise(hand: Record) -> bool:
    seat = hand.to_act
    acted_at = hand.acted_at[seat]
    is_open = acted_at == NOBODY or hand.high_bet - acted_at >= hand.raise_size
    most = min(hand.stack[seat] + hand.bet[seat], richest_rival(hand, seat))
    return is_open and most > hand.high_bet  # type: ignore[no-any-return]


@inner
def least_raise(hand: Record) -> int:
    seat = hand.to_act
    return min(hand.high_bet + hand.raise_size, hand.stack[seat] + hand.bet[seat])  # type: ignore[no-any-return]


@inner
def fold(hand: Record) -> None:
    hand.folded[hand.to_act] = 1
    hand.live -= 1
    hand.able -= 1
    hand.waiting -= 1
    _move_on(hand, hand.to_act)


@inner
def call(hand: Record) -> None:
    note_call(hand, hand.to_act, owed(hand, hand.to_act))
    hand.waiting -= 1
    _after_staying(hand)


@inner
def make_raise(hand: Record, to: int, move: int) -> None:
    hand.raise_size = max(hand.raise_size, to - hand.high_bet)
    note_raise(hand, hand.to_act, to, move)
    hand.waiting = hand.able - 1
    _after_staying(hand)


@inner
def settle(hand: Record, seat: int, pots: Any) -> tuple[int, float]:
    """As `Game.settle`. A bet of its own that was not called is a pot with no rivals."""
    own, taken, count = paid(hand, seat), 0, 0
    while taken < own and not hand.folded[seat]:
        pot, cap = pots[count], own
        pot.rivals = pot.amount = 0
        for other in range(hand.seats):
            if other != seat and not hand.folded[other] and paid(hand, other) > taken:
                cap = min(cap, paid(hand, other))
                pot.rivals |= 1 << other
        for other in range(hand.seats):
            pot.amount += max(0, min(paid(hand, other), cap) - taken)
        taken, count = cap, count + 1
    return count, float(own)


@inner
def winnings(hand: Record, seat: int, strengths: Any, pots: Any) -> float:
    """What it takes from those pots, when each seat's strength is known. Odd chips are cut up."""
    won = 0.0
    for pot in pots[: settle(hand, seat, pots)[0]]:
        sharers, is_beaten = 1, False
        for other in range(hand.seats):
            if pot.rivals >> other & 1:
                sharers += strengths[other] == strengths[seat]
                is_beaten |= strengths[other] > strengths[seat]
        won += 0.0 if is_beaten else pot.amount / sharers
    return won


@inner
def paid(hand: Record, seat: int) -> int:
    return hand.starting_stack[seat] - hand.stack[seat]  # type: ignore[no-any-return]


@inner
def _after_staying(hand: Record) -> None:
    hand.acted_at[hand.to_act] = hand.high_bet
    hand.able -= hand.stack[hand.to_act] == 0
    _move_on(hand, hand.to_act)


@inner
def _move_on(hand: Record, last: int) -> None:
    hand.to_act = NOBODY
    if hand.live == 1:
        return
    if hand.waiting == 0:
        if hand.able < 2 or hand.street == STREETS - 1:
            return
        begin_street(hand)
        hand.waiting, hand.raise_size, last = hand.able, BIG_BLIND, -1
        for seat in range(hand.seats):
            hand.acted_at[seat] = NOBODY
    seat = last + 1 if last + 1 < hand.seats else 0
    while hand.folded[seat] or hand.stack[seat] == 0:
        seat = seat + 1 if seat + 1 < hand.seats else 0
    if hand.able > 1 or owed(hand, seat):
        hand.to_act = seat
