"""Writes what was learnt as a policy file: see `master/policy.py` for its layout."""

import json
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from tableside.games.poker.bots.master.features import HOLDINGS, RANGE_STEPS
from tableside.games.poker.bots.master.policy import UNTRAINED, VERSION, WHOLE
from tableside.step import Json
from tableside_cli.training.buckets import STARTING, STRONG, Buckets
from tableside_cli.training.equities import each_against, whole_boards
from tableside_cli.training.table import Played

MOST_BYTES = 9_900_000
LEAST_VISITS = 30
"""A spot that was met less often is left to `expert`."""
MINOR_SHARE = 0.25
_HEADING_BYTES = 512
_INDEX_BYTES = 8
_BOARDS = 4000


def policy_file(sorting: Buckets, played: Iterable[Played], training: Json) -> bytes:
    """It has as many spots as fit, those that are met most often first."""
    sections = {
        "flops": sorting.flops.astype("<i8").tobytes(),
        "turn_centres": sorting.turn_centres.astype("<f4").tobytes(),
        "river_centres": sorting.river_centres.astype("<f4").tobytes(),
        "against_best": against_best().astype("<f4").tobytes(),
    }
    flop_buckets = sorting.flop_buckets.tobytes()
    room = MOST_BYTES - _HEADING_BYTES - sum(map(len, sections.values())) - len(flop_buckets)
    kept: dict[int, bytes] = {}
    for spot, visits, weights, regrets in sorted(played, key=lambda each: (-each.visits, each.key)):
        rows = quantised(without_leftovers(weights, regrets))
        room -= len(rows) + _INDEX_BYTES
        if room < 0 or visits < LEAST_VISITS:
            break
        kept[spot] = rows
    spots = sorted(kept)
    sizes = np.array([len(kept[spot]) for spot in spots], np.int64)
    sections |= {
        "spots": np.array(spots, "<u4").tobytes(),
        "starts": (sizes.cumsum() - sizes).astype("<u4").tobytes(),
        "flop_buckets": flop_buckets,
        "rows": b"".join(kept[spot] for spot in spots),
    }
    lengths = {name: len(section) for name, section in sections.items()}
    heading = json.dumps({"version": VERSION, "training": training, "sections": lengths})
    return b"".join([heading.ljust(_HEADING_BYTES - 1).encode(), b"\n", *sections.values()])


def against_best() -> NDArray[np.float64]:
    """For `Policy.against_best`. The best holdings are those that fare best against the strong."""
    boards = whole_boards([], [], _BOARDS, np.random.default_rng(0))

    def by_bucket(weights: NDArray[np.floating]) -> NDArray[np.float64]:
        return np.bincount(STARTING, each_against(weights, boards)) / np.bincount(STARTING)

    places = np.argsort(np.argsort(-by_bucket(STRONG + 0.15)[STARTING], kind="stable"))
    counts = (round(step * HOLDINGS / RANGE_STEPS) for step in range(1, RANGE_STEPS + 1))
    # The trace of every other holding keeps a range from being blocked altogether.
    return np.array([by_bucket((places < count) + 1e-6) for count in counts])


def without_leftovers(
    weights: NDArray[np.float32], regrets: NDArray[np.float32]
) -> NDArray[np.float32]:
    """The average strategy keeps a share of each move that noise once favoured. So a minor move is
    dropped if its regret is further below zero than the best move's is above."""
    is_minor = weights < MINOR_SHARE * weights.sum(axis=1, keepdims=True)
    is_given_up = regrets < -np.maximum(regrets.max(axis=1, keepdims=True), 0)
    kept = weights * ~(is_minor & is_given_up)
    return np.where(kept.any(axis=1, keepdims=True), kept, weights)


def quantised(weights: NDArray[np.float32]) -> bytes:
    """A move that is made under one time in 30 is dropped, and never rounded up."""
    totals = weights.sum(axis=1, keepdims=True)
    kept = np.where(2 * WHOLE * weights >= totals, weights, 0).astype(np.float64)
    running = kept.cumsum(axis=1)
    running = np.rint(WHOLE * running / np.maximum(running[:, -1:], 1e-60)).astype(np.uint8)
    moves = weights.shape[1]
    rows = running[:, 0 : moves - 1 : 2] | running[:, 1:moves:2] << 4
    rows[totals[:, 0] == 0, 0] = UNTRAINED
    return bytes(rows.tobytes())
