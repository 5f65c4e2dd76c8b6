"""A player's `leave`, which every native game takes."""

from typing import Any

from tableside.actions import Action
from tableside.errors import Illegal
from tableside.game import check_in_play
from tableside.step import Json, PlayerId, Step


class Leave(Action):
    name = "leave"
    while_paused = True

    @classmethod
    def is_aside(cls, game: Any, actor: PlayerId) -> bool:
        return True

    @classmethod
    def offer(cls, game: Any, actor: PlayerId) -> Json | None:
        return {} if actor in game.removable() else None

    def apply(self, game: Any, actor: PlayerId, step: Step) -> None:
        if game.finished:
            check_in_play(game)
        if self.offer(game, actor) is None:
            raise Illegal("cannot_leave", "You have left already, or are the last player in.")
        step.announce("{name} left the game.", name=step.name(actor))
        game.remove(actor, step)
