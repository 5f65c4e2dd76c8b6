"""`master` against its marks, at 100 big blinds. It takes about 45 minutes of CPU.

Matches are `tableside battle --all-in-equity`. Training plays only against itself, so no opponent
or deal here had a part in it. Local best response is tried in each of `FIRST_STREETS`, and a target
is judged by the one that takes most from it.
"""

import json
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Annotated

import typer

from benchmarks.measure import print_table
from tableside_cli.intervals import Mean
from tableside_cli.training.response.responder import Responder
from tableside_cli.training.response.targets import Expert, Master

EXAMPLES = Path(__file__).parents[1] / "examples" / "holdem.py"
HANDS_AGAINST_EXAMPLES = {
    "all_in": 4000,
    "min_raise": 6000,
    "pot": 10_000,
    "tight": 10_000,
    "tight_all_in": 10_000,
    "bully": 10_000,
    "fit_or_fold": 10_000,
    "pot_odds": 10_000,
}
MATCHES = {
    "`expert`": (["expert"], 80_000, 10),
    "Five `expert`s": (["expert"] * 5, 60_000, 0),
    **{
        f"`{name}`": ([f"{EXAMPLES}:{name}"], hands, 0)
        for name, hands in HANDS_AGAINST_EXAMPLES.items()
    },
}
"""Each has its opponents, its hands and its mark."""
FIRST_STREETS = {"the start": 0, "the turn": 2}
TARGETS = {"master": Master, "expert": Expert}
RESPONSE_DEALS = 3000


def match(opponents: list[str], hands: int, mark: int, seed: int) -> list[str]:
    flags = f"--game holdem --all-in-equity --json --games {hands} --seed {seed}".split()
    command = [sys.executable, "-m", "tableside_cli", "battle", *flags]
    output = subprocess.check_output([*command, "--strategies", ",".join(["master", *opponents])])
    results = json.loads(output)["results"]
    assert not any(each["forfeits"] for each in results)
    score, (low, high) = results[0]["score"], results[0]["ci95"]
    return [f"{hands:,}", with_interval(score, low, high), str(mark), verdict(low > mark)]


def response(target: str, first_street: int, deals: int, seed: int) -> Mean:
    return Responder(TARGETS[target](seed), first_street).winnings(deals, seed)


def with_interval(value: float, low: float, high: float) -> str:
    return f"{value:+,.0f} ({low:+,.0f} to {high:+,.0f})"


def verdict(is_met: bool) -> str:
    return "met" if is_met else "**missed**"


def main(
    seed: int = 2027,
    share: Annotated[float, typer.Option(help="Of the usual hands, for a quick look.")] = 1,
) -> None:
    print_table(
        "Big blinds per 100 hands, with 95% intervals",
        ["Against", "Hands", "`master` wins", "Mark", ""],
        (
            [name, *match(opponents, round(share * hands), mark, seed)]
            for name, (opponents, hands, mark) in MATCHES.items()
        ),
    )
    deals = round(share * RESPONSE_DEALS)
    with ProcessPoolExecutor() as pool:
        runs = {
            target: [
                pool.submit(response, target, at, deals, seed) for at in FIRST_STREETS.values()
            ]
            for target in TARGETS
        }
        taken = {target: [run.result() for run in each] for target, each in runs.items()}
    print_table(
        f"What local best response takes, in {2 * deals:,} hands each",
        ["From", *(f"Betting from {name}" for name in FIRST_STREETS)],
        (
            [target, *(with_interval(mean.value, *mean.interval()) for mean in means)]
            for target, means in taken.items()
        ),
    )
    most = max(mean.interval()[1] for mean in taken["master"])
    least = max(mean.interval()[0] for mean in taken["expert"])
    print(
        f"\nAt most {most:.0f}, against half of at least {least:.0f}: {verdict(most <= least / 2)}"
    )


if __name__ == "__main__":
    typer.run(main)
