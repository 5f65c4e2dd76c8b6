"""Each ranking, for a hand in many deals at once."""

from collections.abc import Callable, Mapping

import numpy as np
from numpy.typing import NDArray

from tableside.games.poker.variants.aces_low import ACE_TO_EIGHT, RANK_BITS
from tableside.games.poker.variants.rankings import ranking_named
from tableside.games.poker.variants.rankings.short_deck import ACES_AS_FIVES, reordered
from tableside.games.poker.variants.strength import ROYAL_FLUSH
from tableside_cli.odds.deals import Cards
from tableside_evaluator import batch

Strengths = NDArray[np.integer]

_LOW_BITS = np.array([bit & ACE_TO_EIGHT for bit in RANK_BITS], np.uint16)
_COUNT_OF_RANK = 5 ** (np.arange(52, dtype=np.int64) // 4)
"""Summed, these have a digit in base five for each rank."""


def _high(hand: Cards, board: Cards) -> Strengths:
    return batch.rank7(np.vstack([hand, board]).T)


def _omaha_high(hand: Cards, board: Cards) -> Strengths:
    return batch.rank_omaha(hand.T, board.T)


def _short_deck(hand: Cards, board: Cards) -> Strengths:
    lowered = np.array(ACES_AS_FIVES, np.uint8)
    usual = np.maximum(_high(hand, board), _high(lowered[hand], lowered[board]))
    return np.array([reordered(each) for each in range(ROYAL_FLUSH + 1)], np.int32)[usual]


def _omaha_low(hand: Cards, board: Cards) -> Strengths:
    return _once_for_each(_low_ranks(hand) << 8 | _low_ranks(board), "omaha_low", hand, board)


def _eight_or_better(hand: Cards, board: Cards) -> Strengths:
    return _once_for_each(_low_ranks(hand) | _low_ranks(board), "eight_or_better", hand, board)


def _ace_to_five(hand: Cards, board: Cards) -> Strengths:
    ranks = _COUNT_OF_RANK[np.vstack([hand, board])].sum(axis=0)
    return _once_for_each(ranks, "ace_to_five", hand, board)


def _low_ranks(cards: Cards) -> NDArray[np.integer]:
    ranks: NDArray[np.uint16] = np.bitwise_or.reduce(_LOW_BITS[cards], axis=0)
    return ranks


def _once_for_each(
    kinds: NDArray[np.integer], ranking: str, hand: Cards, board: Cards
) -> Strengths:
    """Deals of one kind are equally strong, so the dealer's own ranking is asked about one."""
    _, examples, kind_of = np.unique(kinds, return_index=True, return_inverse=True)
    hands, boards = hand.T[examples].tolist(), board.T[examples].tolist()
    return np.array(list(map(ranking_named(ranking).strength, hands, boards)), np.int32)[kind_of]


STRENGTHS: Mapping[str, Callable[[Cards, Cards], Strengths]] = {
    "high": _high,
    "omaha_high": _omaha_high,
    "short_deck": _short_deck,
    "omaha_low": _omaha_low,
    "eight_or_better": _eight_or_better,
    "ace_to_five": _ace_to_five,
}
