"""A whole game of Rummy. Whoever could call rummy out of turn is asked, one at a time."""

from collections.abc import Sequence
from random import Random

from tableside.env.encoding import Encoding
from tableside.env.episode import Episode
from tableside.env.rummy.encoding import NO_CALL, RummyEncoding
from tableside.env.rummy.redealing import Drawn, note_draws, redeal
from tableside.game import Game, Strategy
from tableside.games.rummy.game import Rummy
from tableside.games.rummy.moves import CallRummy
from tableside.step import Json, PlayerId


class RummyEpisode(Episode):
    rules = Rummy
    encoding_class = RummyEncoding
    game: Rummy

    def __init__(self, game: Game, players: Sequence[PlayerId], encoding: Encoding, rng: Random):
        super().__init__(game, players, encoding, rng)
        # A copy shares these lists, so they are replaced and never changed.
        self._callers: list[PlayerId] = []
        self._drawn: list[Drawn] = []

    def to_act(self) -> PlayerId | None:
        return self._callers[0] if self._callers else self.game.to_act()

    def play(self, player: PlayerId, move: Json) -> None:
        if self._callers and move.get("type") == NO_CALL:
            self._callers = self._callers[1:]
            return
        game, deal = self.game, self.game.deal_in_play()
        super().play(player, move)
        if game.finished or game.deal is not deal:
            self._callers, self._drawn = [], []
            return
        drawer = deal.on_turn if move["type"] == "draw" else None
        self._drawn = note_draws(self._drawn, deal, drawer)
        # The player on turn can call too, but is asked last: by picking up, they end the chance.
        others = game.players[deal.on_turn + 1 :] + game.players[: deal.on_turn]
        self._callers = [other for other in others if CallRummy.offer(game, other) is not None]

    @staticmethod
    def as_opponent(bot: Strategy) -> Strategy:
        return lambda view: bot(view) if view["to_act"] == view["you"] else {"type": NO_CALL}

    def redeal(self, player: PlayerId) -> None:
        self._drawn = redeal(self.game, player, self._drawn, self.rng)

    def text(self) -> str:
        states = [self.view(player)["state"] for player in self.game.players]
        state = states[0]
        lines = [
            f"Deal {state['deal_number']}: {state['phase']}, stock {state['stock']}",
            f"Pile: {' '.join(state['pile'])}",
            *(f"Meld {at}: {' '.join(meld['cards'])}" for at, meld in enumerate(state["melds"])),
        ]
        for seat in (own["seats"][number] for number, own in enumerate(states)):
            marker = ">" if seat["player_id"] == self.to_act() else " "
            points = f"melded {seat['melded']}  total {seat['total']}"
            lines.append(f"{marker} {seat['player_id']}  {points}  {' '.join(seat['cards'])}")
        return "\n".join(lines)
