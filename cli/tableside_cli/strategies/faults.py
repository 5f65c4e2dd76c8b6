"""Asking a strategy for a move, and saying what went wrong if it gives none."""

import json
from typing import Literal

from tableside.actions import Action
from tableside.errors import Invalid
from tableside.game import Game, Strategy
from tableside.step import Json
from tableside.validation import parse
from tableside_cli.strategies.child import MAX_DETAIL, describe

MAX_ACTION_SHOWN = 80
MAX_ACTION_DEPTH = 20

Cause = Literal["exception", "timeout", "illegal", "absent", "barred"]
"""The last two arise only in a contest."""


class Fault(Exception):
    def __init__(self, cause: Cause, detail: str) -> None:
        super().__init__(cause, detail)
        self.cause = cause
        self.detail = "".join(c if c.isprintable() else " " for c in detail[:MAX_DETAIL])


def ask(strategy: Strategy, view: Json, rules: type[Game]) -> tuple[Json, Action]:
    """A well-formed move, as given and as parsed. The rules may still refuse it."""
    try:
        chosen = strategy(view)
    except Fault:
        raise
    except Exception as error:
        raise Fault("exception", describe(error)) from error
    model = rules.actions.get(str(chosen.get("type")).strip().lower())
    if model is None or not model.is_move:
        moves = ", ".join(name for name, each in rules.actions.items() if each.is_move)
        raise illegal(chosen, f"Its type must be one of: {moves}.")
    try:
        return chosen, parse(model, chosen, "action")
    except Invalid as refusal:
        raise illegal(chosen, refusal.detail) from None


def shallow(move: Json) -> Json:
    """A move from outside. One that could only just be read would overflow what next walks it."""
    level: list[object] = [move]
    for _ in range(MAX_ACTION_DEPTH):
        level = [
            inner
            for each in level
            if isinstance(each, dict | list)
            for inner in (each.values() if isinstance(each, dict) else each)
        ]
        if not level:
            return move
    raise Fault("illegal", f"Its action is nested more than {MAX_ACTION_DEPTH} deep.")


def illegal(move: Json, reason: str) -> Fault:
    return Fault("illegal", f"{json.dumps(move)[:MAX_ACTION_SHOWN]}: {reason}")
