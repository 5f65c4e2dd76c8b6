"""Who sits in the arena: training bots, and bots at the far end of a socket."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from tableside.games.poker.legacy.arena.game import ArenaHoldem
from tableside.games.poker.legacy.arena.messages import FOLD, parse_reply
from tableside.games.poker.legacy.arena.rules import Reply
from tableside_cli.arena.remote import RemoteBot

_CALL = Reply("call")
_RANDOM_REPLIES = (FOLD, _CALL, Reply("check"), Reply("raise", 5))
TRAINING_BOTS: dict[str, Callable[[Random], Reply]] = {
    "call": lambda rng: _CALL,
    "random": lambda rng: rng.choice(_RANDOM_REPLIES),
    "fail": lambda rng: parse_reply(b"hi"),
}


@dataclass(slots=True)
class TrainingBot:
    name: str
    choose: Callable[[Random], Reply]
    rng: Random
    timeouts: int = 0

    async def decide(self, game: ArenaHoldem) -> Reply:
        return self.choose(self.rng)


Entrant = TrainingBot | RemoteBot
