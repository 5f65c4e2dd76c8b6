"""The built-in strategies. Each reads only its own view."""

from functools import partial

from tableside.game import Bot
from tableside.games.rummy.bots.expert import expert
from tableside.games.rummy.bots.simple import greedy, nop

BOTS = {
    "nop": Bot(lambda rng: partial(nop, rng)),
    "greedy": Bot(lambda rng: partial(greedy, rng), level="Easy"),
    "expert": Bot(lambda rng: expert, level="Hard"),
}
