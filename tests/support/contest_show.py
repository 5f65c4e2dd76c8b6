"""What a contest's engine would give the show."""

from random import Random

from tableside.registry import battle_game_class
from tableside.room.model import Room
from tableside.room.view import view
from tableside.step import Step
from tableside_cli.battle import scoring
from tableside_cli.contest.show import Billing, PlayedGame
from tableside_cli.strategies.faults import ask


def billing(kind="holdem", **settings):
    return Billing("Spring open", battle_game_class(kind), settings)


def played_game(billed, bots, seed=1, names=None, forfeits=()):
    """Between built-in bots. The seats in `forfeits` fail at their first turn."""
    names = names or [f"{bot} {seat}" for seat, bot in enumerate(bots)]
    game, step = billed.rules.create(billed.settings), Step(0, Random(seed))
    room = Room(game_id="BATTLE", name="", game=game)
    players = [room.seat(step, name) for name in names]
    strategies = [billed.rules.bots()[bot].make(Random(seed)) for bot in bots]
    game.seating_chosen = True
    room.start(step)
    moves, failed = [], set()
    while not game.finished:
        seat = game.players.index(game.to_act())
        if seat in forfeits:
            failed.add(game.to_act())
            scoring.move_for_forfeit(game, step)
            continue
        chosen, action = ask(strategies[seat], view(room, players[seat], 0), billed.rules)
        action.apply(game, players[seat].id, step)
        moves.append((seat, chosen))
    scores = scoring.scores(game, failed)
    return PlayedGame(names, seed, moves, [scores[player.id] for player in players])


class Entrants:
    """`Opponents` that all play one strategy."""

    def __init__(self, strategy, absent=()):
        self.strategy, self.absent, self.open_games = strategy, set(absent), []

    def can_play(self, name):
        return name not in self.absent

    def open(self, name):
        def opponent(seen):
            return self.strategy(seen)

        opponent.close = lambda: self.open_games.remove(opponent)
        self.open_games.append(opponent)
        return opponent
