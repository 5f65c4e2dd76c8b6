"""One hand and no more, as `battle` plays it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from tableside.actions import Actions
from tableside.errors import Invalid
from tableside.game import Game, places_by
from tableside.games.poker.hand import Hand
from tableside.games.poker.history.phh.export import export_hand
from tableside.games.poker.moves import BETTING_MOVES
from tableside.games.poker.settings import HoldemSettings
from tableside.games.poker.table import chairs
from tableside.games.poker.table.game import TableGame
from tableside.games.poker.table.records import HANDS
from tableside.parts import Duplicate, Notated, ScoredByAmount
from tableside.step import Json, PlayerId, Step
from tableside.validation import parse_dataclass

USUAL_BIG_BLINDS = 100


@dataclass(kw_only=True)
class SingleHand(TableGame, Duplicate, ScoredByAmount, Notated):
    actions = Actions(*BETTING_MOVES)
    score_unit = "big blinds per 100 hands"

    @classmethod
    def create(cls, settings: Json) -> Game:
        return cls(settings=_settings(json.dumps(settings)))

    def join(self, player: PlayerId, step: Step, *, bot: bool, options: Json) -> None:
        self.players.append(player)
        occupant = chairs.sit(self.table, player, step.rng, bot=bot)
        self.table.add_chips(occupant, self.settings.starting_stack)

    def run_out_chances(self, hand: Hand) -> list[list[int]]:
        """Nobody watches, and they would take longer than the hand."""
        return []

    def after_hand(self, hand: Hand, players: list[PlayerId], step: Step) -> None:
        self.end(step)

    def places(self) -> Mapping[PlayerId, int]:
        return places_by(self.table.chips_won()) if self.finished else {}

    def scores(self) -> Mapping[PlayerId, float]:
        big_blind = self.next_blinds().big_blind
        return {player: 100 * won / big_blind for player, won in self.table.chips_won().items()}

    def forfeit(self, step: Step) -> None:
        """Fold, since a time-out may check, and so go on to win."""
        if player := self.to_act():
            self.make_move(player, "fold", 0, step)

    def notation(self, number: int, step: Step, notes: list[str]) -> str:
        record = next(body for stream, body in step.records if stream == HANDS)
        names = [step.name(player) for player in record["players"]]
        text = export_hand(record["hand"], number, None, names)
        # An export hides what its reader did not see, but debugging needs every card.
        for seat, cards in enumerate(record["hand"]["cards"], 1):
            text = text.replace(f'"d dh p{seat} ????"', f'"d dh p{seat} {cards}"')
        return "".join(f"# {note}\n" for note in notes) + text


@lru_cache(maxsize=8)
def _settings(text: str) -> HoldemSettings:
    """Cached, since a battle asks for the same settings for each of its hands."""
    given = json.loads(text)
    chosen = parse_dataclass(HoldemSettings, given, "settings")
    if chosen.real_cards:
        raise Invalid("invalid_settings", "A battle cannot be played with real cards.")
    level = chosen.levels[0]
    stack = given.get("starting_stack", USUAL_BIG_BLINDS * level.big_blind)
    return replace(chosen, format="tournament", levels=[level], starting_stack=stack, buy_in=0)
