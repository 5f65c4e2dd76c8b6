"""The command's options, and what it prints."""

import json
from collections.abc import Mapping, Sequence
from math import ceil
from typing import Annotated

import typer

from tableside.cards import card_names
from tableside_cli.odds.chances import Chances, chances_over
from tableside_cli.odds.deals import deals_for
from tableside_cli.odds.question import Question, read_question, run_together


def odds(
    hands: Annotated[
        list[str],
        typer.Argument(help="Two hands or more: cards as AsKs, a range as QQ+,AKs, or random."),
    ],
    board: Annotated[str, typer.Option(help="The board so far, such as 2c7d9h.")] = "",
    variant: Annotated[
        str, typer.Option(help="The game, such as omaha, omaha_hi_lo, short_deck or razz.")
    ] = "holdem",
    dead: Annotated[str, typer.Option(help="Cards that are out, such as folded up cards.")] = "",
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Each hand's share of the pot: exact where that is quick, otherwise sampled."""
    question = read_question(hands, board=board, dead=dead, variant=variant)
    chances = chances_over(deals_for(question), question.variant)
    rows = [(hand.name, row) for hand, row in zip(question.hands, chances.figures, strict=True)]
    if as_json:
        answer = {
            "board": card_names(question.board),
            "run_outs": chances.deals,
            **({} if chances.error is None else {"error": chances.error}),
            "results": [{"hand": name, **figures} for name, figures in rows],
        }
        print(json.dumps(answer))
    else:
        _print_table(rows)
        print(_basis(question, chances))


def _print_table(rows: Sequence[tuple[str, Mapping[str, float]]]) -> None:
    width = max(len("Hand"), *(len(name) for name, _ in rows))
    print("Hand".ljust(width), *(f"{title.capitalize():>8}" for title in rows[0][1]))
    for name, figures in rows:
        print(name.ljust(width), *(f"{figure:8.2%}" for figure in figures.values()))


def _basis(question: Question, chances: Chances) -> str:
    start = f" from {run_together(question.board)}" if question.board else ""
    if chances.error is not None:
        points = ceil(chances.error * 10_000) / 100
        return (
            f"Sampled, over {chances.deals:,} deals{start}. "
            f"Each equity is within {points:.2f} points, 19 times in 20."
        )
    if not all(hand.is_given for hand in question.hands):
        return f"Exact, over all {chances.deals:,} deals{start}."
    if len(question.board) == 5:
        return f"The board {run_together(question.board)} is complete."
    if chances.deals == 1:
        return "No card is left to chance."
    return f"Exact, over all {chances.deals:,} run-outs{start}."
