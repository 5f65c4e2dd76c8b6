"""Telling a rake from a wrong payout.

A rake is small, comes out of the pots, and costs the winners of one pot in proportion to their
shares. So it can never explain chips that reached the wrong player, or a pot that was not paid.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction

from tableside.games.poker.hand import Pot, Seat

USUAL_RATE = Fraction(1, 10)
"""The most that rooms charge. A jackpot's drop, of up to a big blind, comes on top."""
HIGHEST_RATE = Fraction(1, 4)
"""Of any one pot, however small."""

Takings = Sequence[Fraction | None]
"""The chips that each seat is said to have had from the pots; None where that is not known."""


def most_rake(total: int, big_blind: int) -> Fraction:
    return min(total * USUAL_RATE + big_blind, total * HIGHEST_RATE)


def rake_taken(pots: Sequence[Pot], takings: Takings, big_blind: int) -> Fraction | None:
    """The rake that leaves each seat with its takings; None if no rake could."""
    left = {seat: chips for seat, chips in enumerate(takings) if chips is not None}
    winners = {seat for pot in pots for seat in pot.winners}
    if any(chips for seat, chips in left.items() if seat not in winners):
        return None
    rake, rounding = -sum(left.values(), Fraction(0)), Fraction(0)
    for shares, splits, leaving in _layers(pots):
        rake += sum(chips for seat, chips in shares.items() if seat in left)
        witnesses = [seat for seat in leaving if seat in left]
        if not (due := sum(shares[seat] for seat in witnesses)):
            continue
        kept = sum(left[seat] for seat in witnesses) / Fraction(due)
        rounding += Fraction(splits * shares.total(), due)
        if not (1 - HIGHEST_RATE) * due - rounding <= kept * due <= due + rounding:
            return None
        for seat in shares.keys() & left.keys():
            left[seat] -= kept * shares[seat]
        if any(abs(left[seat]) > rounding for seat in witnesses):
            return None
    return rake if 0 < rake <= most_rake(sum(pot.amount for pot in pots), big_blind) else None


def _layers(pots: Sequence[Pot]) -> Iterator[tuple[Counter[Seat], int, list[Seat]]]:
    """The pots, joined up to each one that is some winner's last.

    Each comes as its shares, the times that it was split, and the winners who win nothing after it.
    What those were paid shows how much of it was raked.
    """
    shares: Counter[Seat] = Counter()
    splits = 0
    for index, pot in enumerate(pots):
        shares.update(dict(zip(pot.winners, pot.shares, strict=True)))
        splits += max(1, len(pot.parts)) if len(pot.winners) > 1 else 0
        later = {seat for each in pots[index + 1 :] for seat in each.winners}
        if leaving := [seat for seat in shares if seat not in later]:
            yield shares, splits, leaving
            shares, splits = Counter(), 0
