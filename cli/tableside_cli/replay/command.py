"""The command's arguments."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from tableside_cli.replay.report import report


def replay(
    file: Annotated[Path, typer.Argument(help="A .phh or .phhs file of no-limit Hold'em.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON a hand.")] = False,
    hand: Annotated[
        str | None, typer.Option(metavar="NAME", help="Only the hand of this name.")
    ] = None,
) -> None:
    """Replay PHH hands by our rules. Exits 1 if one is refused or differs from its record."""
    status = report(file, as_json, hand)
    sys.stdout.flush()  # Here, a closed pipe is Typer's to handle.
    raise typer.Exit(status)
