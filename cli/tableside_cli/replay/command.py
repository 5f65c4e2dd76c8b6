"""The command's arguments.

argparse reads them. Typer would load pydantic to do it, which makes a replay of 1,500 hands take
about half as long again.
"""

import sys
from argparse import ArgumentParser
from pathlib import Path

import typer

from tableside_cli.replay.report import report


def replay(context: typer.Context) -> None:
    """Replay PHH hands by our rules. Exits 1 if one is refused or differs from its record."""
    parser = ArgumentParser(context.command_path, description=replay.__doc__, allow_abbrev=False)
    parser.add_argument("file", type=Path, help="a .phh or .phhs file of no-limit Hold'em")
    parser.add_argument("--json", action="store_true", help="print a line of JSON a hand")
    parser.add_argument("--hand", metavar="NAME", help="only the hand of this name")
    arguments = parser.parse_args(context.args)
    status = report(arguments.file, arguments.json, arguments.hand)
    sys.stdout.flush()  # Here, a closed pipe is Typer's to handle.
    raise typer.Exit(status)
