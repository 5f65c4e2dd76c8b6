"""Strategies that never look at their cards."""

from random import Random

from tableside.game import Strategy
from tableside.step import Json

MOVES = frozenset({"fold", "check", "call", "raise"})


def call(view: Json) -> Json:
    """Check, or call whatever it costs."""
    owes = any(entry["type"] == "call" for entry in view["legal"])
    return {"type": "call" if owes else "check"}


def make_random(rng: Random) -> Strategy:
    """Any move on offer with equal chance, and a raise to any legal amount."""

    def choose(view: Json) -> Json:
        move = rng.choice([entry for entry in view["legal"] if entry["type"] in MOVES])
        if move["type"] == "raise":
            return {"type": "raise", "to": rng.randint(move["min"], move["max"])}
        return {"type": move["type"]}

    return choose
