"""What the benchmarks share: timing rivals in turn, and printing a table."""

import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain


def best_seconds(
    rivals: Mapping[str, Callable[[], object]],
    rounds: int = 5,
    timer: Callable[[], float] = time.process_time,
) -> dict[str, float]:
    """Each rival's best time. They take turns, so that a busy moment cannot favour one."""
    best = dict.fromkeys(rivals, float("inf"))
    for _ in range(rounds):
        for name, run in rivals.items():
            began = timer()
            run()
            best[name] = min(best[name], timer() - began)
    return best


def print_table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Markdown, as it stands in the docs."""
    print(f"\n## {title}\n")
    for row in chain([header, ["---"] * len(header)], rows):
        print("|", " | ".join(map(str, row)), "|", flush=True)
