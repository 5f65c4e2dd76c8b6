"""Poker's built-in strategies."""

from collections.abc import Mapping
from functools import partial
from random import Random

from tableside.game import Bot
from tableside.games.poker.bots.expert import expert as holdem
from tableside.games.poker.bots.simple import call, make_random
from tableside.games.poker.settings import HoldemSettings
from tableside.games.poker.variants.games import NO_LIMIT_HOLDEM, PokerGame
from tableside.step import Json

NOVICE_THINKS = 0.4
"""The share of its turns to bet on which the novice plays as the expert does."""


def _novice(rng: Random, view: Json) -> Json:
    """Like most beginners, it calls too much and bets too little."""
    is_to_bet = any(entry["type"] in ("check", "call") for entry in view["legal"])
    return call(view) if is_to_bet and rng.random() > NOVICE_THINKS else _expert(rng, view)


def _expert(rng: Random, view: Json) -> Json:
    if _is_plain_holdem(view["state"]):
        return holdem(rng, view)
    from tableside.games.poker.bots.any_variant import play

    return play(rng, view)


def _master(rng: Random, view: Json) -> Json:
    """Where it has no trained answer, it plays as the expert does."""
    if "game" in view["state"] and _is_plain_holdem(view["state"]):
        from tableside.games.poker.bots import master

        if mix := master.trained_mix(view):
            return master.drawn(mix, rng)
    return _expert(rng, view)


def _is_plain_holdem(state: Json) -> bool:
    """Whether it is a turn to bet in no-limit Hold'em. An arena's view names no game."""
    if (game := state.get("game")) is None:
        return True
    is_holdem = (game["variant"], game["limit"]) == ("holdem", "no_limit")
    return is_holdem and game["asking"] == "bet" and not game["bomb_pot"]


def _is_all_holdem(settings: object) -> bool:
    """An arena has settings of its own."""
    if not isinstance(settings, HoldemSettings) or settings.is_mixed:
        return False
    return PokerGame.of(settings.variant, settings.limit) == NO_LIMIT_HOLDEM


BOTS: Mapping[str, Bot] = {
    "expert": Bot(lambda rng: partial(_expert, rng), "Medium", label="Expert"),
    "call": Bot(lambda rng: call, label="Calls everything"),
    "random": Bot(make_random, label="Wild"),
    "novice": Bot(lambda rng: partial(_novice, rng), "Easy"),
    "master": Bot(lambda rng: partial(_master, rng), "Hard", suits=_is_all_holdem),
}
