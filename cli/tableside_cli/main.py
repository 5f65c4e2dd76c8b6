"""The entry point. It imports only the command that was asked for, to start quickly."""

import gc
import sys
from pkgutil import resolve_name
from typing import Annotated

import typer

from tableside import __version__
from tableside.errors import Refusal
from tableside_cli.streams import plain_streams

SUMMARY = "The dealer for a game night. With no command, it hosts tonight's game."
COMMANDS = {
    "host": "tableside_cli.local.host:host",
    "serve": "tableside_cli.local.serve:serve",
    "games": "tableside_cli.local.games:games",
    "backup": "tableside_cli.local.backup:backup",
    "restore": "tableside_cli.local.backup:restore",
    "play": "tableside_cli.terminal.play:play",
    "replay": "tableside_cli.replay.command:replay",
    "odds": "tableside_cli.odds.command:odds",
    "battle": "tableside_cli.battle.command:battle",
    "contest": "tableside_cli.contest.command:contest",
    "check-bot": "tableside_cli.contest.check:check_bot",
    "bot": "tableside_cli.bot:bot",
    "arena": "tableside_cli.arena.command:arena",
}
BRIDGES = {
    "rummy": "tableside_cli.bridges.rummy.command:rummy",
    "stones": "tableside_cli.bridges.stones.command:stones",
}
_UNPARSED = {"allow_extra_args": True, "ignore_unknown_options": True, "help_option_names": []}
"""For a command that reads its own arguments."""


def build_app(arguments: list[str]) -> typer.Typer:
    asked = arguments[0] if arguments else None
    # Typer loads pydantic for any option, even an unused --help, and `replay` has no time for that.
    app = _group(SUMMARY, has_help=asked not in COMMANDS)
    if asked not in ("bridge", "--version"):
        _add_commands(app, COMMANDS, asked)
    if asked not in COMMANDS:
        app.callback(help=SUMMARY)(_own_options)
    if asked not in (*COMMANDS, "--version"):
        bridge = _group("Serve gRPC or raw TCP in front of a local or deployed stack.")
        _add_commands(bridge, BRIDGES, arguments[1] if len(arguments) > 1 else None)
        app.add_typer(bridge, name="bridge")
    return app


def _group(summary: str, *, has_help: bool = True) -> typer.Typer:
    group = typer.Typer(
        no_args_is_help=True,
        add_help_option=has_help,
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    # Without a callback, Typer would make a lone command the whole program.
    group.callback(help=summary)(lambda: None)
    return group


def _add_commands(group: typer.Typer, commands: dict[str, str], asked: str | None) -> None:
    for name in [asked] if asked in commands else commands:
        settings = _UNPARSED if name == "replay" else None
        group.command(name, context_settings=settings)(resolve_name(commands[name]))


def _print_version(is_asked: bool) -> None:
    if is_asked:
        print(f"tableside {__version__}")
        raise typer.Exit


def _own_options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    pass


def _with_default_command(typed: list[str]) -> list[str]:
    first = typed[0] if typed else "--"
    has_none = first.startswith("--") and first not in ("--help", "--version")
    # Outside a terminal nobody would see that a server had started, so that gets the help.
    return ["host", *typed] if has_none and sys.stdout.isatty() else typed


def main() -> None:
    with plain_streams():
        arguments = _with_default_command(sys.argv[1:])
        try:
            # What is imported is never garbage, so the collector need not look at it.
            gc.disable()
            app = build_app(arguments)
            gc.freeze()
            gc.enable()
            app(arguments, prog_name="tableside")
        except Refusal as refusal:
            sys.exit(f"tableside: {refusal.detail}")
