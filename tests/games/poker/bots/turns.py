"""A bot's view of a turn, set up in a line."""

from random import Random

from tableside.clock import Clock
from tableside.game import legal
from tableside.games.poker.formats.single_hand import SingleHand
from tableside.games.poker.table import dealer
from tableside.step import Step


def started(game, players, seed=1):
    step = Step(0, Random(seed))
    for number in range(players):
        game.join(f"p{number}", step, bot=True, options={})
    game.started = True
    game.start(step)
    return game, step


def view_of(game):
    you = game.to_act()
    return {"you": you, "legal": legal(game, you), "state": game.view(you, Clock())}


def facing(cards, moves="", *, board="", players=6, big_blinds=100):
    """The view of whoever is to act after `moves`, such as "fold 150 call", holding `cards`."""
    game, step = started(SingleHand.create({"starting_stack": 50 * big_blinds}), players)
    for move in moves.split():
        kind, to = ("raise", int(move)) if move.isdigit() else (move, 0)
        dealer.move(game, game.to_act(), kind, to, step)
    view = view_of(game)
    state = view["state"]
    assert len(state["board"]) == len(board.split())
    state["board"] = board.split()
    next(s for s in state["seats"] if s["player_id"] == view["you"])["cards"] = cards.split()
    return view
