"""What the trained player remembers of a hand's betting.

Training compiles this module and `spots.py` with Numba, so that both see a hand in the same way.
They therefore keep to numbers, loops and plain functions.
"""

from dataclasses import dataclass, field

MOST_SEATS = 10
STREETS = 4
NOBODY = -1

FOLD, CALL, FIRST_SIZE, ALL_IN = 0, 1, 2, 5
"""The moves. A check is a call, and the three from `FIRST_SIZE` raise by a share of the pot."""

COLD, CALLER, RAISER = 0, 1, 2
"""What a seat last did before the flop."""


@dataclass(slots=True)
class Betting:
    """Seats count from the left of the button, as in `hand/`. Heads-up, 0 is the big blind."""

    seats: int
    stack: list[int]
    bet: list[int]
    folded: list[int]
    role: list[int]
    high_bet: int
    pot: int
    """With this street's bets."""
    has_antes: int
    players: int
    """How many began this street."""
    street: int = 0
    opener: int = NOBODY
    """Who raised first before the flop."""
    last_raise: int = 0
    """Which move that was, on this street."""
    high_bet_before: int = 0
    pot_before: int = 0
    """As they stood when the last raiser had called, and had not yet added to it."""
    callers: int = 0
    """Since the last raise."""
    raises: list[int] = field(default_factory=lambda: [0] * STREETS)
    aggressor: list[int] = field(default_factory=lambda: [NOBODY] * STREETS)
    starting_pot: list[int] = field(default_factory=lambda: [0] * STREETS)


def note_call(now: Betting, seat: int, chips: int) -> None:
    _put_in(now, seat, chips)
    if chips:
        now.callers += 1
        if now.street == 0:
            now.role[seat] = CALLER


def note_raise(now: Betting, seat: int, to: int, move: int) -> None:
    now.high_bet_before = now.high_bet
    now.pot_before = now.pot + now.high_bet - now.bet[seat]
    _put_in(now, seat, to - now.bet[seat])
    now.high_bet = to
    now.last_raise = move
    now.callers = 0
    now.raises[now.street] += 1
    now.aggressor[now.street] = seat
    if now.street == 0:
        now.role[seat] = RAISER
        if now.opener == NOBODY:
            now.opener = seat


def begin_street(now: Betting) -> None:
    now.street += 1
    now.starting_pot[now.street] = now.pot
    now.high_bet = 0
    now.callers = 0
    now.players = 0
    for seat in range(now.seats):
        now.bet[seat] = 0
        now.players += 1 - now.folded[seat]


def richest_rival(now: Betting, seat: int) -> int:
    """The most that anyone else could have in front of them on this street."""
    most = 0
    for other in range(now.seats):
        if other != seat and not now.folded[other]:
            most = max(most, now.stack[other] + now.bet[other])
    return most


def _put_in(now: Betting, seat: int, chips: int) -> None:
    now.stack[seat] -= chips
    now.bet[seat] += chips
    now.pot += chips
