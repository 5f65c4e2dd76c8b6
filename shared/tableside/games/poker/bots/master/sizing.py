"""Which trained spots a real decision stands for, when the bet faced can be of any size.

A bet between two trained sizes is taken for each of them in the shares that the pseudo-harmonic
mapping gives (Ganzfried and Sandholm, 2013). So no size just past a threshold is worth choosing.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from tableside.games.poker.bots.master.betting import ALL_IN, FIRST_SIZE, Betting
from tableside.games.poker.bots.master.spots import DEPTHS, size_of, spot_of

SMALLEST_ALL_IN = 0.15
"""About what the shallowest spots were trained against, in pots."""


class Reading(NamedTuple):
    spot: int
    share: float
    faced: int | None = None
    """The move that the last raise is taken for."""
    is_as_check: bool = False
    """The bet is taken for none at all, so nothing folds to it."""


def readings(
    now: Betting, seat: int, can_raise: bool, is_trained: Callable[[int], bool]
) -> list[Reading]:
    raises = now.raises[now.street]
    if not raises:
        return [Reading(spot_of(now, seat, can_raise), 1.0)]
    raiser = now.aggressor[now.street]
    at_stake = min(now.stack[each] + now.bet[each] for each in (seat, raiser))
    size, all_in = (
        (chips - now.high_bet_before) / now.pot_before
        for chips in (min(now.high_bet, at_stake), at_stake)
    )

    # An all-in was trained with a raise on offer only where a third player had more chips.
    facing_all_in = [
        spot_of(replace(now, last_raise=ALL_IN), seat, may) for may in (can_raise, not can_raise)
    ]
    spot = next((each for each in facing_all_in if is_trained(each)), facing_all_in[0])
    known = {max(all_in, SMALLEST_ALL_IN): Reading(spot, 1.0, ALL_IN)}
    for move in range(FIRST_SIZE, ALL_IN) if size < all_in else ():
        if 0 < (usual := size_of(now.street, raises - 1, move)) < all_in:
            spot = spot_of(replace(now, last_raise=move), seat, True)
            if is_trained(spot):
                known[usual] = Reading(spot, 1.0, move)

    above = min(each for each in known if each >= size)
    below = max((each for each in known if each < size), default=0.0)
    if not below and now.bet[seat] < now.high_bet_before:
        return [known[above]]  # It owed chips before the raise, so it could not have checked.
    smaller = known.get(below) or known[above]._replace(is_as_check=True)
    share = share_of_smaller(below, above, size)
    both = [smaller._replace(share=share), known[above]._replace(share=1 - share)]
    return [each for each in both if each.share > 0]


def is_barely_a_raise(now: Betting, seat: int) -> bool:
    """Whether the last raise adds little to one that this seat has yet to call.

    Its spot would then be the shallowest, and hide whether the price is one blind or a hundred.
    """
    if now.raises[now.street] < 2 or now.bet[seat] >= now.high_bet_before:
        return False
    at_stake = min(now.stack[each] + now.bet[each] for each in (seat, now.aggressor[now.street]))
    return at_stake - now.high_bet_before < DEPTHS[1] * now.pot_before


def share_of_smaller(smaller: float, larger: float, size: float) -> float:
    """
    >>> share_of_smaller(0, 1, 0.25), share_of_smaller(0.5, 1, 0.5), share_of_smaller(0.5, 1, 1)
    (0.6, 1.0, 0.0)
    """
    return (larger - size) * (1 + smaller) / ((larger - smaller) * (1 + size))
