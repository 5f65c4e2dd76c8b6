"""Playing a finished game again, a move at a time."""

from collections import deque
from collections.abc import Iterator
from math import isclose
from random import Random

from tableside.errors import Refusal
from tableside.game import Game
from tableside.parts import Timed
from tableside.room.model import Room
from tableside.step import PlayerId, Step
from tableside.validation import parse
from tableside_cli.battle import scoring
from tableside_cli.contest.show.facts import PlayedGame


class Unrepeatable(Exception):
    """The moves do not lead to the scores that were given with them."""


def replay(game: Game, played: PlayedGame) -> Iterator[Room]:
    """The same room, as dealt and then after each move. `game` is one that has not begun."""
    step = Step(0, Random(played.card_seed))
    room = Room(game_id="CONTEST", name="", game=game)
    players = [room.seat(step, name).id for name in played.seats]
    game.seating_chosen = True
    room.start(step)
    yield room

    moves = deque((players[seat], action) for seat, action in played.moves)
    forfeited: set[PlayerId] = set()
    is_shared = scoring.scores_shares(type(game))
    while not game.finished:
        player = game.to_act()
        if player is None:
            assert isinstance(game, Timed)
            step.now_ms = max(step.now_ms, min(game.deadlines()))
            game.on_deadline(step)
        elif moves and moves[0][0] == player:
            action = moves.popleft()[1]
            try:
                model = game.actions[str(action["type"]).strip().lower()]
                parse(model, action, "action").apply(game, player, step)
            except Refusal as refusal:
                raise Unrepeatable(refusal.detail) from None
        else:
            forfeited.add(player)
            if is_shared and len(forfeited) == len(players) - 1:
                break
            scoring.move_for_forfeit(game, step)
        room.version += 1
        yield room

    scores = scoring.scores(game, forfeited)
    if moves or not all(map(isclose, [scores[player] for player in players], played.scores)):
        raise Unrepeatable("It ended in another way.")
