"""A contest on two workers beside the same contest on one.

Each is the whole command, from start-up to the last report, timed by the clock: eight strategy
files from the examples in a round robin, with the page served and every hand saved. The seed is the
same, and so the results must be. It needs two idle cores.
"""

import subprocess
import sys
import time
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import best_seconds, print_table

EXAMPLES = Path(__file__).parents[1] / "examples" / "holdem.py"
ENTRANTS = (
    "all_in",
    "bully",
    "fit_or_fold",
    "min_raise",
    "pot",
    "pot_odds",
    "tight",
    "tight_all_in",
)
HANDS_A_MATCH = 400


def contest(folder: str, workers: int, results: set[str]) -> None:
    flags = f"--games {HANDS_A_MATCH} --workers {workers} --seed 1 --port 0 --restart --exit --json"
    command = [sys.executable, "-m", "tableside_cli", "contest", folder, *flags.split()]
    results.add(subprocess.run(command, capture_output=True, text=True, check=True).stdout)


def main() -> None:
    results: set[str] = set()
    with TemporaryDirectory() as folder:
        for name in ENTRANTS:
            source = f"{EXAMPLES.read_text(encoding='utf-8')}\nplay = {name}\n"
            Path(folder, f"{name}.py").write_text(source, encoding="utf-8")
        rivals = {str(workers): partial(contest, folder, workers, results) for workers in (1, 2)}
        one, two = best_seconds(rivals, rounds=1, timer=time.perf_counter).values()
    assert len(results) == 1
    hands = HANDS_A_MATCH * len(ENTRANTS) * (len(ENTRANTS) - 1) // 2
    print_table(
        f"A contest of {len(ENTRANTS)} files, {hands:,} hands, whole process",
        ["Two workers", "One worker", "Ratio", "Target"],
        [[f"{two:.1f} s", f"{one:.1f} s", f"{one / two:.2f}×", "1.7×"]],
    )


if __name__ == "__main__":
    main()
