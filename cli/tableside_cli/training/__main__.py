"""`make master`: trains up to a number of rounds, and writes the policy."""

from pathlib import Path
from typing import Annotated

import typer

import tableside_master
from tableside_cli.training.course import Course


def train(
    rounds: Annotated[int, typer.Option(min=1, help="In all, with those already saved.")],
    seed: Annotated[int, typer.Option(min=0)] = 1,
    progress: Annotated[Path, typer.Option(help="The folder to save in.")] = Path("build/master"),
    out: Annotated[Path, typer.Option(help="The policy's file.")] = tableside_master.PATH,
) -> None:
    course = Course(progress, seed)
    course.train(rounds)
    course.write_policy(out)
    print(f"Wrote {out}, {out.stat().st_size:,} bytes.")


if __name__ == "__main__":
    typer.run(train)
