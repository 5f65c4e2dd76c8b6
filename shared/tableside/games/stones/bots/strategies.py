"""The bots as strategies: from a view to an action."""

from collections.abc import Callable
from random import Random

from tableside.game import Bot, BotLevel, Strategy
from tableside.games.stones.board import coordinates
from tableside.games.stones.bots import mcts
from tableside.games.stones.bots.alphabeta import AlphaBeta
from tableside.games.stones.bots.candidates import Stone
from tableside.games.stones.bots.chance import random_move
from tableside.games.stones.position import WAYS, Position
from tableside.step import Json

_NAMES = {way: name for name, way in WAYS.items()}


def position_in(view: Json) -> Position:
    seats = view["state"]["seats"]
    return Position.of(
        view["state"]["board"],
        [None if seat["left"] else seat["cards"] for seat in seats],
        [seat["player_id"] for seat in seats].index(view["to_act"]),
    )


def action_for(stones: list[Stone]) -> Json:
    (way, cell), *rest = stones
    action = {"type": _NAMES[way], "cell": coordinates(cell)}
    return action | {"second": coordinates(rest[0][1])} if rest else action


def _bot(level: BotLevel, choose: Callable[[Position, Random], list[Stone]]) -> Bot:
    def make(rng: Random) -> Strategy:
        return lambda view: action_for(choose(position_in(view), rng))

    return Bot(make, level)


BOTS = {
    "random": _bot("Easy", lambda position, rng: [random_move(position, rng)]),
    "mcts": _bot("Medium", mcts.best_move),
    "alphabeta": _bot("Hard", lambda position, rng: AlphaBeta(position, rng).best_move()),
}
