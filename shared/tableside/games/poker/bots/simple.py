"""Strategies that never look at their cards."""

from random import Random

from tableside.game import Strategy
from tableside.step import Json

BETS = frozenset({"fold", "check", "call", "bring_in", "raise"})
MOVES = BETS | {"discard", "run_once", "run_twice", "choose_variant"}
_PASSIVE_MOVES = ("call", "check", "bring_in", "discard", "run_once", "choose_variant")


def call(view: Json) -> Json:
    """Check, or call whatever it costs. Asked anything else, do as the clock would."""
    legal = {entry["type"]: entry for entry in view["legal"]}
    kind = next((kind for kind in _PASSIVE_MOVES if kind in legal), "check")
    if kind == "discard":
        return {"type": kind, "cards": legal[kind]["cards"]}
    if kind == "choose_variant":
        return {"type": kind, "variant": legal[kind]["variant"]}
    return {"type": kind}


def make_random(rng: Random) -> Strategy:
    """Any move on offer with equal chance, with any legal amount, cards or game."""

    def choose(view: Json) -> Json:
        move = rng.choice([entry for entry in view["legal"] if entry["type"] in MOVES])
        kind = move["type"]
        if kind == "raise":
            return {"type": kind, "to": rng.randint(move["min"], move["max"])}
        if kind == "discard":
            own = next(seat for seat in view["state"]["seats"] if seat["player_id"] == view["you"])
            count = rng.randint(move["min"], move["max"])
            return {"type": kind, "cards": rng.sample(own["cards"], count)}
        if kind == "choose_variant":
            return choice_of(rng.choice(move["choices"]))
        return {"type": kind}

    return choose


def choice_of(game: Json) -> Json:
    """The move that picks one of `choose_variant`'s `choices`."""
    return {"type": "choose_variant", "variant": game["variant"], "limit": game["limit"]}
