"""Places as people write them down."""

from collections import Counter
from collections.abc import Sequence


def with_ties_counted(places: Sequence[int]) -> list[int]:
    """After two seconds comes fourth, even if it was written as third.

    >>> with_ties_counted([1, 2, 2, 3]), with_ties_counted([1, 2, 2, 4]), with_ties_counted([5, 1])
    ([1, 2, 2, 4], [1, 2, 2, 4], [5, 1])
    """
    counted, free = {}, 1
    for place, tied in sorted(Counter(places).items()):
        counted[place] = max(place, free)
        free = counted[place] + tied
    return [counted[place] for place in places]


def first_beyond(places: Sequence[int], entrants: int) -> int | None:
    """The index of the first place that a night of so many cannot have."""
    tied = Counter(places)
    return next((at for at, p in enumerate(places) if p + tied[p] - 1 > entrants), None)
