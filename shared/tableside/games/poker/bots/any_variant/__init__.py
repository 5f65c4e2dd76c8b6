"""The expert at every game but no-limit Hold'em. Imported when one is first dealt."""

from random import Random

from tableside.games.poker.bots.simple import call, choice_of
from tableside.step import Json


def play(rng: Random, view: Json) -> Json:
    legal = {entry["type"]: entry for entry in view["legal"]}
    if "choose_variant" in legal:
        return choice_of(rng.choice(legal["choose_variant"]["choices"]))
    if "run_twice" in legal:
        return {"type": "run_twice"}
    return call(view)
