"""The bucket of a holding. The flop's are in the policy, and the later streets' are worked out."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import dist

from tableside.cards import Card
from tableside.games.poker.bots.master.features import (
    RIVER_FEATURES,
    TURN_FEATURES,
    describe_outcomes,
    describe_river,
    is_strong,
    starting_bucket,
    stretched,
)
from tableside.games.poker.bots.master.policy import Policy
from tableside_evaluator import rank7

Cards = tuple[Card, ...]
_STRONG = [[is_strong(first >> 2, second >> 2) for second in range(52)] for first in range(52)]


@lru_cache(maxsize=64)  # A street often has several turns.
def bucket_of(policy: Policy, cards: Cards, board: Cards) -> int:
    if not board:
        return starting_bucket(*cards)
    if len(board) == 3:
        return policy.flop_bucket(cards, board)
    if len(board) == 4:
        return _nearest(turn_features(cards, board), policy.turn_centres)
    return _nearest(river_features(cards, board), policy.river_centres)


def river_features(cards: Cards, board: Cards) -> list[float]:
    features = [0.0] * RIVER_FEATURES
    describe_river(*_shares_beaten(cards, board), features)
    return features


def turn_features(cards: Cards, board: Cards) -> list[float]:
    outcomes: list[tuple[float, float]] = []
    for rivers in _alike(cards + board, _suits_with(2, board)):
        outcomes += [_shares_beaten(cards, (*board, rivers[0]))] * len(rivers)
    features = [0.0] * TURN_FEATURES
    against_strong = sum(share for _, share in outcomes) / len(outcomes)
    describe_outcomes(sorted(stretched(share) for share, _ in outcomes), against_strong, features)
    return features


def _shares_beaten(cards: Cards, board: Cards) -> tuple[float, float]:
    """Of all holdings, and of the strong. A tie is half. One holding stands for its like."""
    a, b, c, d, e = board
    own = rank7(cards[0], cards[1], a, b, c, d, e)
    groups = _alike(cards + board, _suits_with(3, board))
    met, halves = [0, 0], [0, 0]
    for at, group in enumerate(groups):
        first, size = group[0], len(group)
        is_strong_with = _STRONG[first]
        for other in groups[at:]:
            count = size * (size - 1) // 2 if other is group else size * len(other)
            if count:
                second = other[-1]
                theirs, strong = rank7(first, second, a, b, c, d, e), is_strong_with[second]
                met[strong] += count
                if own >= theirs:
                    halves[strong] += count if own == theirs else 2 * count
    return sum(halves) / (2 * sum(met)), halves[True] / (2 * met[True])


def _suits_with(least: int, board: Cards) -> set[int]:
    return {suit for suit, count in Counter(card & 3 for card in board).items() if count >= least}


def _alike(seen: Cards, flush_suits: set[int]) -> list[list[Card]]:
    """The unseen cards in groups that play alike: by rank, unless they could make a flush."""
    groups: dict[int, list[Card]] = {}
    for card in range(52):
        if card not in seen:
            groups.setdefault(card if card & 3 in flush_suits else ~(card >> 2), []).append(card)
    return list(groups.values())


def _nearest(point: Sequence[float], centres: Sequence[Sequence[float]]) -> int:
    distances = [dist(point, centre) for centre in centres]
    return distances.index(min(distances))
