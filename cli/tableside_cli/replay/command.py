"""The command's arguments.

argparse reads them. Typer would load pydantic to do it, which makes a replay of 1,500 hands take
about half as long again.
"""

import gc
import sys
from argparse import ArgumentParser
from pathlib import Path

import typer

from tableside.games.poker.hand import CAP
from tableside_cli.replay.report import report

OBJECTS_BETWEEN_COLLECTIONS = 100_000
"""A file is very many small objects, and none of them is garbage until it has been played."""


def replay(context: typer.Context) -> None:
    """Replay PHH hands by our rules. Exits 1 if one is refused or differs from its record."""
    parser = ArgumentParser(context.command_path, description=replay.__doc__, allow_abbrev=False)
    parser.add_argument(
        "paths", nargs="+", type=Path, metavar="PATH", help="a PHH file, or a folder of them"
    )
    parser.add_argument("--json", action="store_true", help="print a line of JSON a hand")
    parser.add_argument("--hand", metavar="NAME", help="only the hand of this name")
    parser.add_argument(
        "--cap",
        type=int,
        default=CAP,
        metavar="WAGERS",
        help="the most bets and raises on a street of fixed limit (default: %(default)s)",
    )
    arguments = parser.parse_intermixed_args(context.args)
    if arguments.cap < 1:
        parser.error("--cap must be 1 or more")
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    status = report(arguments.paths, arguments.json, arguments.hand, arguments.cap)
    sys.stdout.flush()  # Here, a closed pipe is Typer's to handle.
    raise typer.Exit(status)
