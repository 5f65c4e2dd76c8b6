"""Sorts the holdings of each street into buckets, by k-means over `features`."""

from dataclasses import dataclass
from itertools import combinations
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from tableside.games.poker.bots.master.features import (
    BUCKETS,
    GROUP_ENDS,
    HOLDINGS,
    RIVER_FEATURES,
    TURN_FEATURES,
    canonical,
    describe_outcomes,
    describe_river,
    holding_index,
    is_strong,
    renamed,
    starting_bucket,
    stretched,
)
from tableside_cli.training.compiling import compiled, inner
from tableside_cli.training.ranking import BITS, KEYS, strength, summed

PAIRS = np.array([(low, high) for high in range(52) for low in range(high)])
"""Each holding's cards, by its index."""
STRONG = np.array([is_strong(low >> 2, high >> 2) for low, high in PAIRS], np.float64)
STARTING = np.array([starting_bucket(*cards) for cards in PAIRS])
SAMPLED_BOARDS = 200
K_MEANS_STEPS = 40
_RIVERS = GROUP_ENDS[-1]


@dataclass(frozen=True)
class Buckets:
    """Boards are those of `canonical`, in order, and their buckets are by board and holding."""

    flops: NDArray[np.int64]
    flop_buckets: NDArray[np.uint8]
    turns: NDArray[np.int64]
    turn_buckets: NDArray[np.uint8]
    rivers: NDArray[np.int64]
    river_buckets: NDArray[np.uint8]
    turn_centres: NDArray[np.float32]
    river_centres: NDArray[np.float32]

    @classmethod
    def make(cls, seed: int) -> Self:
        rng = np.random.default_rng(seed)
        boards = [rng.permutation(52)[:5] for _ in range(SAMPLED_BOARDS)]
        river_centres = k_means([describe_rivers(each) for each in boards], BUCKETS[3], rng)
        turn_centres = k_means([describe_turns(each[:4]) for each in boards], BUCKETS[2], rng)

        turns = _boards(4)
        turn_buckets = np.zeros((len(turns), HOLDINGS), np.uint8)
        outlooks = np.zeros((len(turns), HOLDINGS, 3), np.float32)
        for at, bits in enumerate(turns):
            described = describe_turns(_cards(bits))
            turn_buckets[at] = nearest_each(described, turn_centres)
            outlooks[at] = _outlook(described)

        flops = _boards(3)
        samples = [_describe_flops(each[:3], turns, outlooks) for each in boards]
        centres = k_means(samples, BUCKETS[1], rng)
        flop_buckets = np.array(
            [
                nearest_each(_describe_flops(_cards(each), turns, outlooks), centres)
                for each in flops
            ]
        )
        rivers = _boards(5)
        river_buckets = _sort_rivers(rivers, river_centres)
        return cls(
            flops,
            flop_buckets,
            turns,
            turn_buckets,
            rivers,
            river_buckets,
            turn_centres,
            river_centres,
        )


def _sort_rivers(rivers: NDArray[np.int64], centres: NDArray[np.float32]) -> NDArray[np.uint8]:
    return np.array([nearest_each(describe_rivers(_cards(each)), centres) for each in rivers])


def k_means(samples: list[Any], count: int, rng: np.random.Generator) -> NDArray[np.float32]:
    """Centres, weakest first. Each first centre is drawn far from the rest, as in k-means++."""
    points = np.concatenate(samples)
    points = points[~np.isnan(points[:, 0])]
    centres = np.empty((count, points.shape[1]), np.float32)
    squares = np.ones(len(points))
    for at in range(count):
        centres[at] = points[rng.choice(len(points), p=squares / squares.sum())]
        squares = np.minimum(squares, ((points - centres[at]) ** 2).sum(axis=1))
    for _ in range(K_MEANS_STEPS):
        members = nearest_each(points, centres)
        sizes = np.bincount(members, minlength=count)
        sums = np.transpose([np.bincount(members, column, count) for column in points.T])
        centres[sizes > 0] = sums[sizes > 0] / sizes[sizes > 0, None]
    return centres[np.argsort(centres.sum(axis=1))]


@compiled
def nearest_each(points: Any, centres: Any) -> NDArray[np.uint8]:
    """An axis at a time over all the points, which the processor does several at once."""
    axes = np.ascontiguousarray(points.T)
    least, best = np.full(len(points), np.inf), np.zeros(len(points), np.int64)
    squares = np.empty(len(points))
    for at, centre in enumerate(centres):
        squares[:] = 0
        for axis in range(len(axes)):
            for point in range(len(points)):
                squares[point] += (axes[axis, point] - centre[axis]) ** 2
        for point in range(len(points)):
            best[point] = at if squares[point] < least[point] else best[point]
            least[point] = min(least[point], squares[point])
    return best.astype(np.uint8)


@compiled
def describe_rivers(board: Any) -> NDArray[np.float64]:
    """A row for each holding, which is NaN if the board has one of its cards."""
    described = np.empty((HOLDINGS, RIVER_FEATURES))
    key, bits = summed(board, 0, 5)
    shares = _shares_beaten(key, bits)
    for holding in range(HOLDINGS):
        describe_river(shares[0, holding], shares[1, holding], described[holding])
    return described


@compiled
def describe_turns(board: Any) -> NDArray[np.float64]:
    key, bits = summed(board, 0, 4)
    outcomes, against_strong = np.empty((HOLDINGS, _RIVERS)), np.zeros(HOLDINGS)
    counts = np.zeros(HOLDINGS, np.int64)
    for river in range(52):
        if not bits & BITS[river]:
            shares = _shares_beaten(key + KEYS[river], bits + BITS[river])
            for holding in range(HOLDINGS):
                if not np.isnan(shares[0, holding]):
                    _insert(outcomes[holding], counts[holding], stretched(shares[0, holding]))
                    against_strong[holding] += shares[1, holding] / _RIVERS
                    counts[holding] += 1
    described = np.full((HOLDINGS, TURN_FEATURES), np.nan)
    for holding in range(HOLDINGS):
        if counts[holding]:
            describe_outcomes(outcomes[holding], against_strong[holding], described[holding])
    return described


def _outlook(described: NDArray[np.float64]) -> NDArray[np.float64]:
    """A turn holding's mean strength: in all, on its best rivers, and against the strong."""
    weights = np.sqrt(np.diff(GROUP_ENDS) / _RIVERS)
    best = described[:, -3:-1] @ weights[-2:] / (weights[-2:] ** 2).sum()
    return np.transpose([described[:, :-1] @ weights, best, described[:, -1]])


@compiled
def _describe_flops(board: Any, turns: Any, outlooks: Any) -> NDArray[np.float64]:
    """By where each turn card leaves the holding, and by how well its best rivers then end."""
    with_turn: Any = np.append(board, 0)
    outcomes, others = np.empty((HOLDINGS, _RIVERS + 1)), np.zeros((HOLDINGS, 2))
    counts = np.zeros(HOLDINGS, np.int64)
    for turn in range(52):
        if turn not in board:
            with_turn[3] = turn
            bits, order = canonical(with_turn, 4)
            seen = outlooks[np.searchsorted(turns, bits)]
            for holding, (low, high) in enumerate(PAIRS):
                outlook = seen[holding_index(renamed(low, order), renamed(high, order))]
                if not np.isnan(outlook[0]):
                    _insert(outcomes[holding], counts[holding], outlook[0])
                    others[holding] += outlook[1:] / (_RIVERS + 1)
                    counts[holding] += 1
    described = np.full((HOLDINGS, TURN_FEATURES + 1), np.nan)
    for holding in range(HOLDINGS):
        if counts[holding]:
            describe_outcomes(outcomes[holding][1:], 0.0, described[holding])
            described[holding, -2] = others[holding, 1]
            described[holding, -1] = others[holding, 0] / 2
    return described


@compiled
def _shares_beaten(key: int, bits: int) -> NDArray[np.float64]:
    """For every holding on a whole board, of all holdings and then of the strong. A tie is half."""
    order, shares = by_strength(key, bits), np.full((2, HOLDINGS), np.nan)
    sweep(order, np.ones(HOLDINGS), shares[0])
    sweep(order, STRONG.copy(), shares[1])
    return shares


@compiled
def by_strength(key: int, bits: int) -> Any:
    """The holdings that a whole board allows, weakest first: a strength above 11 bits of index."""
    entries, count = np.empty(HOLDINGS, np.int32), 0
    for holding, (low, high) in enumerate(PAIRS):
        if not bits & (BITS[low] | BITS[high]):
            entries[count] = strength(key, bits, low, high) << 11 | holding
            count += 1
    entries = entries[:count]
    # Two passes of counting are quicker here than a general sort.
    for shift in (11, 18):
        starts, result = np.zeros(129, np.int32), np.empty_like(entries)
        for entry in entries:
            starts[(entry >> shift & 127) + 1] += 1
        starts = np.cumsum(starts).astype(np.int32)
        for entry in entries:
            result[starts[entry >> shift & 127]] = entry
            starts[entry >> shift & 127] += 1
        entries = result
    return entries


@compiled
def sweep(order: Any, weights: Any, shares: Any) -> None:
    """Counts the weaker holdings as it goes, and takes off those that share a card with each."""
    seen, doubled = np.zeros(53), np.zeros(HOLDINGS)
    first = 0
    while first < len(order):
        end = first
        while end < len(order) and order[end] >> 11 == order[first] >> 11:
            end += 1
        for at in range(first, end):
            doubled[order[at] & 2047] = _apart(seen, order[at] & 2047)
        for at in range(first, end):
            holding = order[at] & 2047
            seen[52] += weights[holding]
            seen[PAIRS[holding, 0]] += weights[holding]
            seen[PAIRS[holding, 1]] += weights[holding]
        for at in range(first, end):
            holding = order[at] & 2047
            doubled[holding] += _apart(seen, holding) + weights[holding]
        first = end
    for entry in order:
        holding = entry & 2047
        shares[holding] = doubled[holding] / (2 * (_apart(seen, holding) + weights[holding]))


@inner
def _apart(seen: Any, holding: int) -> Any:
    return seen[52] - seen[PAIRS[holding, 0]] - seen[PAIRS[holding, 1]]


@inner
def _insert(ascending: Any, count: int, value: float) -> None:
    while count and ascending[count - 1] > value:
        ascending[count] = ascending[count - 1]
        count -= 1
    ascending[count] = value


def _boards(size: int) -> NDArray[np.int64]:
    return np.unique(_canonical_each(np.fromiter(combinations(range(52), size), (np.int64, size))))


@compiled
def _canonical_each(boards: Any) -> NDArray[np.int64]:
    return np.array([canonical(board, len(board))[0] for board in boards])


@compiled
def _cards(bits: int) -> NDArray[np.int64]:
    return np.array([card for card in range(52) if bits >> card & 1])
