"""Finishing places."""

from tableside.games.poker.hand import Hand, Seat

Bust = tuple[int, int]
"""The hand's number, and the stack the player began it with. The greater finishes higher."""


def bust(hand_number: int, hand: Hand, seat: Seat) -> Bust:
    """A big-blind ante is paid for the whole table, so it is no part of the player's stack."""
    return hand_number, hand.starting_stacks[seat] - hand.dead[seat]
