"""A range: a weight for each holding in a deal."""

from typing import Any

import numpy as np

from tableside_cli.training.compiling import Record, inner

CARDS = 52


def deal_of(holdings: int, streets: int) -> np.dtype[Any]:
    """What the shared cards make of each holding. The weakest at a showdown comes first."""
    return np.dtype(
        [
            ("first", np.uint8, holdings),
            ("second", np.uint8, holdings),
            ("strength", np.int16, holdings),
            ("buckets", np.uint8, (streets, holdings)),
            ("by_card", np.float32, CARDS),  # Room to work in.
        ],
        align=True,
    )


@inner
def unblocked(deal: Record, weights: Any, out: Any) -> None:
    """For each holding, the weight of those that share no card with it."""
    first, second, by_card = deal.first, deal.second, deal.by_card
    for card in range(CARDS):
        by_card[card] = 0
    total = np.float32(0)
    for at in range(len(weights)):
        total += weights[at]
        by_card[first[at]] += weights[at]
        by_card[second[at]] += weights[at]
    for at in range(len(weights)):
        out[at] = total - by_card[first[at]] - by_card[second[at]] + weights[at]


@inner
def beaten(deal: Record, weights: Any, out: Any) -> None:
    """Of those, the weight that it beats at a showdown. A tie is half."""
    first, second, strength, by_card = deal.first, deal.second, deal.strength, deal.by_card
    for card in range(CARDS):
        by_card[card] = 0
    total, start = np.float32(0), 0
    while start < len(weights):
        end = start
        while end < len(weights) and strength[end] == strength[start]:
            out[end] = total - by_card[first[end]] - by_card[second[end]]
            end += 1
        for at in range(start, end):
            total += weights[at]
            by_card[first[at]] += weights[at]
            by_card[second[at]] += weights[at]
        for at in range(start, end):
            or_tied = total - by_card[first[at]] - by_card[second[at]] + weights[at]
            out[at] = (out[at] + or_tied) * np.float32(0.5)
        start = end
