"""Sticks: take one to three in turn, and whoever takes the last wins."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from tableside.actions import Actions, Move
from tableside.errors import Illegal
from tableside.game import Bot, Game, Settings, check_turn


@dataclass(frozen=True, kw_only=True)
class SticksSettings(Settings):
    sticks: Annotated[int, Field(ge=1, le=100)] = 21


class SticksView(TypedDict):
    sticks: int


class Take(Move):
    name = "take"
    count: int = Field(ge=1, le=3)

    @classmethod
    def offer(cls, game, actor):
        return {"count": 1, "max": min(3, game.sticks)} if actor == game.to_act() else None

    def apply(self, game, actor, step):
        check_turn(game, actor)
        if self.count > game.sticks:
            raise Illegal("too_many", "Only {count} sticks are left.", count=game.sticks)
        game.sticks -= self.count
        game.finished = game.sticks == 0
        game.mover = 1 - game.mover
        game.turn += 1


def perfect(view):
    return {"type": "take", "count": view["state"]["sticks"] % 4 or 1}


def timid(view):
    return view["legal"][0]


@dataclass(kw_only=True)
class Sticks(Game):
    kind = "sticks"
    settings_model = SticksSettings
    actions = Actions(Take)
    max_players = 2

    settings: SticksSettings
    sticks: int = 0
    mover: int = 0

    @classmethod
    def bots(cls):
        return {"perfect": Bot(lambda rng: perfect, "Hard"), "timid": Bot(lambda rng: timid)}

    def start(self, step):
        self.sticks = self.settings.sticks
        self.turn += 1

    def to_act(self):
        return self.players[self.mover] if self.started and not self.finished else None

    def time_out(self, step):
        Take(count=1).apply(self, self.to_act(), step)

    def view(self, viewer, clock) -> SticksView:
        return {"sticks": self.sticks}

    def places(self):
        if not self.started or self.sticks:
            return {}
        return {self.players[1 - self.mover]: 1, self.players[self.mover]: 2}
