"""Poker's built-in strategies."""

from collections.abc import Mapping
from functools import partial
from random import Random

from tableside.game import Bot
from tableside.games.poker.bots.expert import expert as holdem
from tableside.games.poker.bots.simple import call, make_random
from tableside.step import Json


def _expert(rng: Random, view: Json) -> Json:
    if _is_plain_holdem(view["state"]):
        return holdem(rng, view)
    from tableside.games.poker.bots.any_variant import play

    return play(rng, view)


def _master(rng: Random, view: Json) -> Json:
    """Where it has no trained answer, it plays as the expert does."""
    from tableside.games.poker.bots import master

    mix = (
        master.trained_mix(view)
        if "game" in view["state"] and _is_plain_holdem(view["state"])
        else None
    )
    return master.drawn(mix, rng) if mix else _expert(rng, view)


def _is_plain_holdem(state: Json) -> bool:
    """Whether it is a turn to bet in no-limit Hold'em. An arena's view names no game."""
    if (game := state.get("game")) is None:
        return True
    is_holdem = (game["variant"], game["limit"]) == ("holdem", "no_limit")
    return is_holdem and game["asking"] == "bet" and not game["bomb_pot"]


BOTS: Mapping[str, Bot] = {
    "expert": Bot(lambda rng: partial(_expert, rng), "Expert"),
    "master": Bot(lambda rng: partial(_master, rng), "Hard"),
    "call": Bot(lambda rng: call, "Calls everything"),
    "random": Bot(make_random, "Wild"),
}
