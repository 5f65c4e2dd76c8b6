"""`make simulate` and `make simulate-fields`: many seeds on every core, and what happened."""

import gc
import logging
import sys
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tests.simulation.club import simulate_club
from tests.simulation.evening import simulate
from tests.simulation.field import simulate_field
from tests.simulation.kinds import RealChips

SIMULATIONS = {
    "games": simulate,
    "fields": simulate_field,
    "nights": partial(simulate, kind=RealChips()),
    "clubs": simulate_club,
}


def tally(simulation, seed):
    logging.disable(logging.WARNING)
    # Most of what a game allocates is freed at once, so frequent collections find nothing.
    gc.set_threshold(100_000)
    try:
        evening = SIMULATIONS[simulation](seed)
    except Exception:
        traceback.print_exc()
        return Counter(failures=1)
    return Counter(
        {
            **evening.counts(),
            "acknowledged requests": len(evening.audit.acknowledged),
            "conflicts": evening.referee.metrics.counts["Conflicts"],
            **{f"fault {name}": times for name, times in evening.world.injected.items()},
            **{f"action {name}": times for name, times in evening.actions.items()},
        }
    )


def main(simulation, first, seeds):
    with ProcessPoolExecutor() as pool:
        tallies = pool.map(partial(tally, simulation), range(first, first + seeds), chunksize=20)
        totals = sum(tallies, Counter())
    for name, total in sorted(totals.items()):
        print(f"{total:>12,} {name}")
    print(f"{totals['failures']} of {seeds:,} seeds failed.")
    return totals["failures"]


if __name__ == "__main__":
    sys.exit(bool(main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))))
