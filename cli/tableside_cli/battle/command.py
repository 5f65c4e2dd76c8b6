"""The command: its flags, and the course of a run."""

import json
import os
import secrets
import sys
from collections.abc import Generator, Iterator
from contextlib import closing
from itertools import chain
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from tableside.errors import Invalid
from tableside.game import Game
from tableside.registry import BATTLE_KINDS, battle_game_class
from tableside.step import Json
from tableside.words import listed
from tableside_cli.battle import original_rummy, report
from tableside_cli.battle.plan import Plan, games_to_play
from tableside_cli.battle.playing import Outcome
from tableside_cli.battle.standings import Standings
from tableside_cli.battle.workers import outcomes
from tableside_cli.settings_option import parse_settings
from tableside_cli.strategies.naming import Named, find_strategy

DEFAULT_GAMES = 1000
MAX_GAMES = 100_000_000
MAX_WORKERS = 60
"""Windows can wait on little more at once."""
MAX_MOVE_SECONDS = 3600
ORIGINAL = "The original Rummy program's flags: single deals, and its result lines"


def battle(
    game: Annotated[
        str | None, typer.Option(metavar="KIND", help=f"One of: {BATTLE_KINDS}.")
    ] = None,
    strategies: Annotated[
        str | None,
        typer.Option(metavar="A,B", help="One a seat: a built-in name, or file.py:function."),
    ] = None,
    games: Annotated[int | None, typer.Option(help="How many to play; 1000 by default.")] = None,
    seed: Annotated[int | None, typer.Option(help="Repeat a battle.")] = None,
    settings: Annotated[
        str,
        typer.Option(metavar="JSON", help='The game\'s settings, such as {"variant": "omaha"}.'),
    ] = "{}",
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    hands: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Save the games: in their notation, or as JSON lines."),
    ] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, max=MAX_WORKERS, help="Processes; one a core by default.")
    ] = None,
    move_seconds: Annotated[
        float, typer.Option(help="How long a strategy from a file may take over a move.")
    ] = 2,
    original_strategies: Annotated[
        str | None, typer.Option("-strategies", metavar="A,B", rich_help_panel=ORIGINAL)
    ] = None,
    original_games: Annotated[
        int | None, typer.Option("-num_games", "--num_games", rich_help_panel=ORIGINAL)
    ] = None,
    original_seed: Annotated[int | None, typer.Option("-seed", rich_help_panel=ORIGINAL)] = None,
) -> None:
    """Play strategies against each other. A strategy from a file runs unsandboxed."""
    is_original = (original_strategies, original_games, original_seed) != (None, None, None)
    rules = original_rummy.rules(game) if is_original else battle_game_class(game or "")
    entrants = _entrants(original_strategies or strategies or "", rules)
    asked = _first_given(original_games, games, DEFAULT_GAMES)
    if not 1 <= asked <= MAX_GAMES:
        raise Invalid("bad_games", "The number of games must be from 1 to {most}.", most=MAX_GAMES)
    if not 0 < move_seconds <= MAX_MOVE_SECONDS:
        raise Invalid(
            "bad_time", "--move-seconds must be above 0 and at most {most}.", most=MAX_MOVE_SECONDS
        )
    plan = Plan(
        rules=rules,
        settings=parse_settings(settings),
        entrants=entrants,
        games=games_to_play(rules, asked, len(entrants)),
        seed=_first_given(original_seed, seed, 1 if is_original else secrets.randbelow(10**9)),
        move_seconds=move_seconds,
        rotate=not is_original,
        keep_hands=hands is not None,
    )
    summary = run(plan, workers or min(_cores(), MAX_WORKERS), hands)
    if as_json:
        print(json.dumps(summary))
    elif is_original:
        print(original_rummy.result_lines(summary))
        sys.stderr.writelines(f"{line}\n" for line in report.forfeit_lines(summary))
    else:
        print(report.table(summary))


def run(plan: Plan, workers: int, hands: Path | None = None) -> Json:
    # A strategy that walks a set of strings must find them in the same order in every process.
    os.environ.setdefault("PYTHONHASHSEED", "0")
    standings = Standings(plan)
    with closing(outcomes(plan, workers)) as played, closing(_saved(played, hands)) as saved:
        for outcome in _with_progress(saved, plan):
            standings.add(outcome)
    return standings.summary()


def _with_progress(played: Iterator[Outcome], plan: Plan) -> Iterator[Outcome]:
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        yield from bar.track(played, total=plan.games, description="Playing")


def _saved(played: Iterator[Outcome], path: Path | None) -> Generator[Outcome, None, None]:
    if path is None:
        yield from played
        return
    # Played before the file is opened, so that a refused battle leaves an earlier one as it was.
    first = next(played)
    try:
        with path.open("w", encoding="utf-8", newline="\n") as file:
            for outcome in chain([first], played):
                file.write(outcome.transcript)
                yield outcome
    except OSError as error:
        raise Invalid(
            "bad_file", "Cannot write {path}: {reason}.", path=str(path), reason=str(error.strerror)
        ) from None


def _entrants(text: str, rules: type[Game]) -> list[Named]:
    entrants = [find_strategy(name, rules) for name in text.split(",") if name.strip()]
    least = max(2, rules.min_players)
    if not least <= len(entrants) <= rules.max_players:
        raise Invalid(
            "bad_strategies",
            "Name {least} to {most} strategies with commas between them, not {count}. "
            "Built in: {choices}.",
            least=least,
            most=rules.max_players,
            count=len(entrants),
            choices=listed(rules.bots()),
        )
    return entrants


def _first_given(*choices: int | None) -> int:
    return next(choice for choice in choices if choice is not None)


def _cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
