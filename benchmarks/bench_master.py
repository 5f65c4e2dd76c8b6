"""`master`'s CPU time beside `expert`'s on the same turns, and how many turns are untrained.

One seat is `master`, and it moves round the table. Unequal stacks are from 3 to 200 big blinds,
with an ante in a third of the hands. Times include the turns that it leaves to `expert`. The
slowest kind of turn, a short stack's among ten near the money, is timed as the first of a new
process, whose peak memory is taken after it has also read every page of the policy.
"""

import json
import subprocess
import sys
import time
from collections.abc import Iterator
from random import Random
from statistics import mean

from benchmarks.measure import print_table
from tableside.games.poker.bots import BOTS
from tableside.games.poker.bots.master import trained_mix
from tableside.games.poker.hand import act, blinds, start_hand
from tableside.games.poker.history.turns import turn_view
from tableside.step import Json
from tests.games.poker.helpers import started

TURNS = 2000
TABLES = [
    (2, "expert", False),
    (6, "expert", False),
    (10, "expert", False),
    (2, "expert", True),
    (6, "expert", True),
    (10, "expert", True),
    (6, "call", True),
    (6, "random", True),
]
FIRST_DECISION = """
import json, random, sys, time
from tableside.games.poker.bots import BOTS
view, began = json.load(sys.stdin), time.process_time()
BOTS["master"].make(random.Random(1))(view)
spent = time.process_time() - began
import tableside_master
every_page = tableside_master.mapped()
sum(every_page[::4096])
peak = next(line for line in open("/proc/self/status") if line.startswith("VmHWM"))
print(1000 * spent, int(peak.split()[1]) / 1024)
"""


def turns(seats: int, opponent: str, is_unequal: bool) -> Iterator[tuple[Json, float]]:
    rng, players, count = Random(1), [f"p{seat}" for seat in range(seats)], 0
    own, other = BOTS["master"].make(rng), BOTS[opponent].make(rng)
    while count < TURNS:
        stacks = [round(300 * (200 / 3) ** rng.random()) if is_unequal else 10_000 for _ in players]
        ante = rng.choice([0, 0, 100 // seats]) if is_unequal else 0
        hand = start_hand(stacks, blinds(seats, 50, 100, ante=ante), rng.sample(range(52), 52))
        own_seat = rng.randrange(seats)
        while (seat := hand.to_act) is not None and own_seat in hand.live:
            view, began = turn_view(hand, players), time.process_time()
            move = (own if seat == own_seat else other)(view)
            if seat == own_seat:
                count += 1
                yield view, 1000 * (time.process_time() - began)
            act(hand, seat, move["type"], move.get("to", 0))


def row(seats: int, opponent: str, is_unequal: bool) -> list[str]:
    views, times = zip(*turns(seats, opponent, is_unequal), strict=True)
    expert, began = BOTS["expert"].make(Random(1)), time.process_time()
    for view in views:
        expert(view)
    experts_ms = 1000 * (time.process_time() - began) / len(views)
    untrained = mean(trained_mix(view) is None for view in views)
    table = f"{seats}, `{opponent}`, {'unequal' if is_unequal else '100 big blinds'}"
    ratio = f"{mean(times) / experts_ms:.2f}×"
    return [table, f"{untrained:.1%}", f"{mean(times):.2f} ms", ratio, f"{max(times):.0f} ms"]


def in_a_new_process(view: Json) -> list[str]:
    command = [sys.executable, "-c", FIRST_DECISION]
    first_ms, peak_mb = subprocess.check_output(command, input=json.dumps(view), text=True).split()
    return [f"{float(first_ms):.0f} ms", f"{float(peak_mb):.0f} MB"]


def main() -> None:
    print_table(
        "Decisions (targets: 3 ms on average, 200 ms at worst)",
        ["Table", "Untrained", "Mean", "Of `expert`'s", "Slowest"],
        (row(*table) for table in TABLES),
    )
    payouts = [25, 18, 14, 11, 9, 8, 6, 5, 4]
    night = started(*range(500, 1200, 70), buy_in=1000, payouts=payouts)
    opening = night.raw_view(night.to_act)
    night.play(f"{night.to_act} all-in")
    print_table(
        "On the bubble among ten, in a new process (targets: 200 ms, 128 MB)",
        ["Turn", "CPU", "Peak memory"],
        [
            ["First to act", *in_a_new_process(opening)],
            ["Facing an all-in", *in_a_new_process(night.raw_view(night.to_act))],
        ],
    )


if __name__ == "__main__":
    main()
