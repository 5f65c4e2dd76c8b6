"""The policy file, which training writes and the bot reads.

It is a line of JSON, padded to a multiple of eight bytes, and then the sections that the line
lists, as little-endian numbers. A spot has a row for each bucket. A row gives its moves' running
totals, in fifteenths, two to a byte and low half first; the last total is always 15, and is left
out.
"""

import json
from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise

from tableside.games.poker.bots.master.features import (
    BUCKETS,
    HOLDINGS,
    RANGE_STEPS,
    RIVER_FEATURES,
    TURN_FEATURES,
    canonical,
    holding_index,
    renamed,
)
from tableside.games.poker.bots.master.spots import move_at, move_count

VERSION = 1
"""Of the layout, and of what `spots.py` and `features.py` mean by a spot and a bucket."""
WHOLE = 15
UNTRAINED = 0x0F
"""The first byte of a row that training never met. Totals cannot fall, so no other starts so."""
LONGEST_HEADING = 4096


class Policy:
    def __init__(self, data: memoryview) -> None:
        line = bytes(data[:LONGEST_HEADING]).partition(b"\n")[0]
        self.heading = json.loads(line)
        if self.heading["version"] != VERSION:
            raise ValueError(f"The policy is version {self.heading['version']}, not {VERSION}.")
        sections, start = {}, len(line) + 1
        for name, size in self.heading["sections"].items():
            sections[name], start = data[start : start + size], start + size
        self._flops, self._flop_buckets = sections["flops"].cast("q"), sections["flop_buckets"]
        self._spots, self._starts = sections["spots"].cast("I"), sections["starts"].cast("I")
        self._rows = sections["rows"]
        self._against_best = _points(sections["against_best"], BUCKETS[0])
        self.turn_centres = _points(sections["turn_centres"], TURN_FEATURES)
        self.river_centres = _points(sections["river_centres"], RIVER_FEATURES)

    def has(self, spot: int) -> bool:
        at = bisect_left(self._spots, spot)
        return at < len(self._spots) and self._spots[at] == spot

    def mix(self, spot: int, bucket: int) -> dict[int, float] | None:
        """How often each move is made. None if that was not trained."""
        if not self.has(spot):
            return None
        moves = move_count(spot)
        start = self._starts[bisect_left(self._spots, spot)] + bucket * (moves // 2)
        row = self._rows[start : start + moves // 2]
        if row[0] == UNTRAINED:
            return None
        totals = [half for byte in row for half in (byte & 15, byte >> 4)][: moves - 1]
        steps = enumerate(pairwise([0, *totals, WHOLE]))
        return {
            move_at(spot, at): (end - begin) / WHOLE for at, (begin, end) in steps if end > begin
        }

    def against_best(self, share: float) -> Sequence[float]:
        """Each starting bucket's chance at a showdown against this share of the best holdings."""
        return self._against_best[max(1, round(share * RANGE_STEPS)) - 1]

    def flop_bucket(self, cards: Sequence[int], board: Sequence[int]) -> int:
        bits, order = canonical(board, 3)
        holding = holding_index(renamed(cards[0], order), renamed(cards[1], order))
        return self._flop_buckets[bisect_left(self._flops, bits) * HOLDINGS + holding]


def _points(section: memoryview, width: int) -> list[tuple[float, ...]]:
    numbers = section.cast("f")
    return [tuple(numbers[at : at + width]) for at in range(0, len(numbers), width)]
