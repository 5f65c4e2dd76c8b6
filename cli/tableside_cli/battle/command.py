"""The command: its flags, and the course of a run."""

import json
import sys
from collections.abc import Generator, Iterator
from contextlib import closing
from itertools import chain
from pathlib import Path
from typing import Annotated

import typer

from tableside.errors import Invalid
from tableside.game import Game
from tableside.registry import BATTLE_KINDS, battle_game_class, by_equity
from tableside.step import Json
from tableside.words import listed
from tableside_cli.battle import original_rummy, report
from tableside_cli.battle.options import check_games, check_seconds
from tableside_cli.battle.plan import Plan, games_to_play, secret_seed
from tableside_cli.battle.playing import Outcome
from tableside_cli.battle.pool import MAX_WORKERS, usual_workers
from tableside_cli.battle.progress import progress_bar
from tableside_cli.battle.standings import Standings
from tableside_cli.battle.workers import outcomes
from tableside_cli.settings_option import parse_settings
from tableside_cli.strategies.naming import Named, find_strategy

DEFAULT_GAMES = 1000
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
    memory: Annotated[
        int | None,
        typer.Option(
            min=1,
            metavar="GAMES",
            help="How long a file's process lasts: by default 1000 hands, or 100 other games.",
        ),
    ] = None,
    all_in_equity: Annotated[
        bool,
        typer.Option("--all-in-equity", help="Score poker's all-ins by their chances: less luck."),
    ] = False,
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
    check_games(asked)
    check_seconds(move_seconds, "--move-seconds")
    plan = Plan(
        rules=by_equity(rules) if all_in_equity else rules,
        settings=parse_settings(settings),
        entrants=entrants,
        games=games_to_play(rules, asked, len(entrants)),
        seed=_first_given(original_seed, seed, 1 if is_original else secret_seed()),
        move_seconds=move_seconds,
        rotate=not is_original,
        keep_hands=hands is not None,
        memory=memory,
    )
    summary = run(plan, workers or usual_workers(), hands)
    if as_json:
        print(json.dumps(summary))
    elif is_original:
        print(original_rummy.result_lines(summary))
        sys.stderr.writelines(f"{line}\n" for line in report.forfeit_lines(summary))
    else:
        print(report.table(summary))


def run(plan: Plan, workers: int, hands: Path | None = None) -> Json:
    standings = Standings(plan)
    with (
        progress_bar(plan.games) as progress,
        closing(outcomes(plan, workers, progress)) as played,
        closing(_saved(played, hands)) as saved,
    ):
        for outcome in saved:
            standings.add(outcome)
    return standings.summary()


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
