"""`tableside replay` of pluribus.phhs beside pokerkit, and of ten times the hands.

Each run is a whole process, start-up and parsing included, that plays every hand and prints its
finishing stacks as a line of JSON; the two outputs must agree to within a split chip. Time is the
process's CPU time and memory its peak resident size, both as the operating system reports them.
Ours is the best of five runs. The longer ones, from one file and from a folder with a file a hand,
are the best of two, as is pokerkit's.

Give the path of another `.phhs` file to use that instead.
"""

import json
import re
import subprocess
import sys
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.measure import print_table

PLURIBUS = Path(__file__).resolve().parents[2] / "shared" / "hands" / "pluribus.phhs"
TABLESIDE = Path(sys.executable).with_name("tableside")
POKERKIT = """
import json, sys
from pokerkit import HandHistory
with open(sys.argv[1], "rb") as file:
    for history in HandHistory.load_all(file):
        *_, state = history
        print(json.dumps({"finishing_stacks": state.stacks}, default=float))
"""
# A child's peak memory starts at its parent's, so the parent must be small.
METER = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True)
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print([usage.ru_utime + usage.ru_stime, usage.ru_maxrss])
"""


class Run(NamedTuple):
    seconds: float
    megabytes: float
    stacks: list[list[float]]


def run(*command: str | Path) -> Run:
    done = subprocess.run([sys.executable, "-c", METER, *command], capture_output=True, check=True)
    *hands, (seconds, peak) = map(json.loads, done.stdout.splitlines())
    megabytes = peak * (1 if sys.platform == "darwin" else 1024) / 1e6
    return Run(seconds, megabytes, [hand["finishing_stacks"] for hand in hands])


def ten_times(text: str) -> str:
    numbers = count(1)
    return re.sub(r"(?m)^\[.+\]$", lambda _: f"[{next(numbers)}]", f"{text}\n" * 10)


def write_a_file_a_hand(text: str, folder: Path) -> None:
    folder.mkdir()
    for number, hand in enumerate(re.split(r"(?m)^\[.+\]$", text)[1:]):
        (folder / f"{number}.phh").write_text(hand, encoding="utf-8")


def main(file: Path) -> None:
    if not file.exists():
        print(f"\nReplay is not measured: there is no {file}.")
        return
    runs: dict[str, list[Run]] = {"ours": [], "theirs": [], "long": [], "many": []}
    with TemporaryDirectory() as folder:
        long_file = Path(folder, "long.phhs")
        long_file.write_text(ten_times(file.read_text(encoding="utf-8")), encoding="utf-8")
        many_files = Path(folder, "many")
        write_a_file_a_hand(long_file.read_text(encoding="utf-8"), many_files)
        for turn in range(5):
            runs["ours"].append(run(TABLESIDE, "replay", file, "--json"))
            if turn % 2:
                runs["theirs"].append(run(sys.executable, "-c", POKERKIT, file))
                runs["long"].append(run(TABLESIDE, "replay", long_file, "--json"))
                runs["many"].append(run(TABLESIDE, "replay", many_files, "--json"))
    ours, theirs, long, many = map(min, runs.values())
    assert many.stacks == long.stacks == ours.stacks * 10
    for our_stacks, their_stacks in zip(ours.stacks, theirs.stacks, strict=True):
        assert all(abs(a - b) < 1 for a, b in zip(our_stacks, their_stacks, strict=True))

    slower, larger = long.seconds / ours.seconds, long.megabytes / ours.megabytes
    rows = [
        ("tableside replay", ours, "", ""),
        ("pokerkit", theirs, f"tableside is {theirs.seconds / ours.seconds:.1f}× as fast", "5×"),
        (
            "tableside replay, ten times the hands",
            long,
            f"{slower:.1f}× the time, {larger:.1f}× the memory",
            "at most about 10×",
        ),
        (
            "the same, as a file a hand",
            many,
            f"{many.seconds / long.seconds:.1f}× the time of one file",
            "",
        ),
    ]
    print_table(
        f"Replaying {file.name}, whole process",
        ["Program", "Hands", "CPU seconds", "Peak MB", "Ratio", "Target"],
        [
            [name, f"{len(each.stacks):,}", f"{each.seconds:.2f}", f"{each.megabytes:.0f}", *rest]
            for name, each, *rest in rows
        ],
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else PLURIBUS)
