"""Hold'em's built-in strategies."""

from collections.abc import Mapping
from functools import partial

from tableside.game import Bot
from tableside.games.poker.bots.expert import expert
from tableside.games.poker.bots.simple import call, make_random

BOTS: Mapping[str, Bot] = {
    "expert": Bot(lambda rng: partial(expert, rng), "Expert"),
    "call": Bot(lambda rng: call, "Calls everything"),
    "random": Bot(make_random, "Wild"),
}
