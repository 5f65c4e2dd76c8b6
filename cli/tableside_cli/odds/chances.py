"""Who wins what, added up over the deals."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import sqrt

import numpy as np
from numpy.typing import NDArray

from tableside.games.poker.variants.variant import Variant
from tableside_cli.odds.deals import Deals
from tableside_cli.odds.strengths import STRENGTHS

_STANDARD_ERRORS = 1.96
"""The error holds 19 times in 20."""

Splits = NDArray[np.uint8]
"""For each deal, how many share the win with this hand, counting itself; 0 if it loses."""


@dataclass(frozen=True, slots=True)
class Chances:
    deals: int
    figures: Sequence[Mapping[str, float]]
    """For each hand: `equity`, then `win` and `tie`, or `scoop`, `high` and `low`."""
    error: float | None
    """The widest of any hand's equity; None if they are exact."""


def chances_over(deals: Deals, variant: Variant) -> Chances:
    count = deals.board.shape[1]
    halves = [_splits(deals, ranking) for ranking in variant.ranked_by]
    if len(halves) == 1:
        low_halves = highs = halves[0]
        totals = list(map(_whole_pot, highs))
    else:
        highs, lows = halves
        low_halves = np.where(lows.any(axis=0), lows, highs)
        totals = list(map(_split_pot, highs, lows, low_halves))
    return Chances(
        count,
        [{name: total / count for name, total in each.items()} for each in totals],
        None if deals.is_exact else max(map(_error, highs, low_halves)),
    )


def _splits(deals: Deals, ranking: str) -> Splits:
    """A row for each hand."""
    strengths = np.array([STRENGTHS[ranking](hand, deals.board) for hand in deals.hands])
    wins = (strengths == strengths.max(axis=0)) & (strengths > 0)
    splits: Splits = wins * wins.sum(axis=0, dtype=np.uint8)
    return splits


def _whole_pot(splits: Splits) -> dict[str, float]:
    alone = int(np.count_nonzero(splits == 1))
    return {"equity": _pots(splits), "win": alone, "tie": int(np.count_nonzero(splits)) - alone}


def _split_pot(high: Splits, low: Splits, low_half: Splits) -> dict[str, float]:
    """`low_half` is like `low`, but goes by the high where there is no low."""
    return {
        "equity": (_pots(high) + _pots(low_half)) / 2,
        "scoop": int(np.count_nonzero((high == 1) & (low_half == 1))),
        "high": _pots(high),
        "low": _pots(low),
    }


def _pots(splits: Splits) -> float:
    counts: list[int] = np.bincount(splits, minlength=2).tolist()
    return counts[1] + sum(count / ways for ways, count in enumerate(counts[2:], 2))


def _error(*halves: Splits) -> float:
    shares = np.mean([(splits > 0) / np.maximum(splits, 1) for splits in halves], axis=0)
    # What no sample showed may still happen in three deals of that many.
    return max(_STANDARD_ERRORS * float(shares.std()) / sqrt(len(shares)), 3 / len(shares))
