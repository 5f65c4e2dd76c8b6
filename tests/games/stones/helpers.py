from random import Random

from tableside.clock import Clock
from tableside.game import legal
from tableside.games.stones.game import Stones
from tableside.step import Step
from tableside.validation import parse

NAMES = ["ann", "bob", "cy", "di", "ed"]


def step(seed=0):
    return Step(0, Random(seed))


def started(players=2, seed=0):
    game = Stones.create({})
    for name in NAMES[:players]:
        game.join(name, step(), bot=False, options={})
    game.started = True
    game.start(step(seed))
    return game


def drawn(picture, players=2, **spent):
    """A game on this board, with Ann to move. Short rows and missing rows are empty."""
    game = started(players)
    rows = [*picture.replace(".", "0").split(), *[""] * 6][:6]
    game.board = [[int(digit) for digit in row.ljust(10, "0")] for row in rows]
    game.spent = {name: cards.split() for name, cards in spent.items()}
    return game


def send(game, action, player=None):
    move = parse(game.actions[action["type"]], action, "action")
    move.apply(game, player or game.to_act(), step())


def as_action(move):
    kind, *cells = move
    return {"type": kind} | dict(zip(["cell", "second"], map(list, cells), strict=False))


def as_move(action):
    return action["type"], *(tuple(action[key]) for key in ("cell", "second") if key in action)


def play(game, *move):
    send(game, as_action(move))


def view_of(game):
    player = game.to_act()
    return {
        "you": player,
        "to_act": player,
        "legal": legal(game, player) if player else [],
        "state": game.view(player, Clock()),
    }


def seat(game, name):
    return game.view(None, Clock())["seats"][NAMES.index(name)]
