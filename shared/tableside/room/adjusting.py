"""Changing the settings of a game that exists."""

from typing import Any

from msgspec import to_builtins

from tableside.errors import Illegal
from tableside.game import Game
from tableside.parts import Adjustable
from tableside.registry import native_game_class
from tableside.room.controls import Control, require
from tableside.room.model import Room
from tableside.step import Json, Step
from tableside.words import Message, listed


class SetSettings(Control):
    """Settings that are left out stay as they are."""

    name = "set_settings"
    settings: dict[str, Any]

    @classmethod
    def offer(cls, room: Room, actor: str) -> Json | None:
        changeable = [] if room.game.finished else _changeable(room.game)
        return {"settings": {}, "changeable": changeable} if changeable else None

    def apply(self, room: Room, actor: str, step: Step) -> None:
        require(room, "waiting", "playing", "paused")
        game, before = room.game, to_builtins(room.game.settings)
        new = native_game_class(game.kind).create(before | self.settings)
        changed = [
            name for name, value in to_builtins(new.settings).items() if value != before[name]
        ]
        if fixed := [name for name in changed if name not in _changeable(game)]:
            raise Illegal(
                "already_started",
                "Once play has begun, {names} cannot change.",
                names=listed(Message("{field}", field=name) for name in fixed),
            )
        if game.started:
            if isinstance(game, Adjustable) and (refusal := game.why_not_become(new)):
                raise refusal
            game.settings = new.settings
            if "turn_seconds" in changed or "time_bank_seconds" in changed:
                room.asked_ms = step.now_ms
            if isinstance(game, Adjustable):
                game.after_adjusting(changed, step)
        else:
            _seat_again(room, new, step)
            room.game = new
            step.announce("The host changed the settings.")


def _changeable(game: Game) -> list[str]:
    if not game.started:
        return list(to_builtins(game.settings))
    return list(game.adjustable_in_play) if isinstance(game, Adjustable) else []


def _seat_again(room: Room, new: Game, step: Step) -> None:
    bots = {player.id for player in room.players if player.bot}
    for player in room.game.players:
        if refusal := new.why_closed(bot=player in bots):
            raise refusal
        new.join(player, step, bot=player in bots, options={})
    new.seating_chosen = room.game.seating_chosen
    if isinstance(new, Adjustable):
        new.keep_choices_from(room.game)
