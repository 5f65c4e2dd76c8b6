"""A join or a purchase that waits for the host's approval."""

from copy import deepcopy
from dataclasses import dataclass
from random import Random

from tableside.errors import Refusal
from tableside.game import Game
from tableside.parts import ChargesToJoin
from tableside.step import Json, PlayerId, Step

JOIN = "join"


@dataclass(slots=True)
class Asking:
    player_id: PlayerId
    type: str
    """`JOIN`, or the name of a `Buying`."""
    fields: Json
    chips: int | None = None
    price: int | None = None

    def carry_out(self, game: Game, step: Step) -> None:
        if self.type != JOIN:
            game.actions[self.type].model_validate(self.fields).apply(game, self.player_id, step)
        elif refusal := game.why_closed():
            raise refusal
        else:
            game.join(self.player_id, step, bot=False, options=self.fields)

    def has_lapsed(self, game: Game, step: Step) -> bool:
        """Anyone can ask to join, so those requests are checked without copying the game."""
        if self.type != JOIN:
            return self.refusal(game, step) is not None
        try:
            terms = (
                game.quote_to_join(self.fields) if isinstance(game, ChargesToJoin) else (None, None)
            )
        except Refusal:
            return True
        return game.why_closed() is not None or terms != (self.chips, self.price)

    def refusal(self, game: Game, step: Step) -> Refusal | None:
        """What the rules would say to it now. It is tried on a copy of the game."""
        try:
            self.carry_out(deepcopy(game), Step(step.now_ms, Random(0), wall_ms=step.wall_ms))
        except Refusal as refusal:
            return refusal
        return None
