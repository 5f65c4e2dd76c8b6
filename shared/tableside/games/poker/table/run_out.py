"""A run-out is the streets that are dealt after an all-in, with the hands face up."""

from random import Random

from tableside.clock import to_ms
from tableside.games.poker.hand import RIVER, Hand
from tableside.games.poker.variants.equity import equities

BOARD_SIZES = (0, 3, 4, 5)
RUN_OUT_SAMPLES = 1000
"""Enough to be exact after the flop, where at most 990 run-outs remain."""
MAX_STREET_SECONDS = 2


def run_out_chances(hand: Hand) -> list[list[int]]:
    """For each street of the run-out, the chances before it, in thousandths."""
    kinds = [kind for kind, _, _ in hand.log]
    streets = kinds[kinds.index("show") :].count("deal") if hand.shown else 0
    if not streets:
        return []
    tabled = [hand.cards[seat] for seat in hand.live]
    # Not the game's own randomness: an estimate must not draw on the source of its shuffles.
    rng = Random(0)
    return [
        [
            round(1000 * share)
            for share in equities(tabled, hand.board[:size], rng=rng, samples=RUN_OUT_SAMPLES)
        ]
        for size in board_sizes(streets)
    ]


def board_sizes(streets: int) -> tuple[int, ...]:
    """How many cards were up before each street of a run-out this long."""
    return BOARD_SIZES[RIVER - streets : RIVER]


def street_ms(next_hand_delay_seconds: float) -> int:
    """How long the screens show each street. The next hand waits this much longer for each."""
    return to_ms(min(next_hand_delay_seconds / 4, MAX_STREET_SECONDS))
