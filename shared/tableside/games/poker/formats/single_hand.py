"""One hand and no more, as `battle` plays it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache

from tableside.actions import Actions
from tableside.cards import Card
from tableside.errors import Illegal, Invalid
from tableside.game import Game, already_started, places_by
from tableside.games.poker.formats.same_cards import line_up_draws, set_aside_stud_cards
from tableside.games.poker.hand import Hand, give_up
from tableside.games.poker.history.phh.export import export_hand
from tableside.games.poker.history.phh.export_actions import EVERY_SEAT, Viewer
from tableside.games.poker.menu import check_games, games_played, no_seat_left
from tableside.games.poker.settings import HoldemSettings
from tableside.games.poker.table import chairs, dealer
from tableside.games.poker.table.game import TableGame
from tableside.games.poker.table.next_hand import usual_bomb_pot
from tableside.games.poker.table.records import HANDS
from tableside.games.poker.table.state import Mix
from tableside.games.poker.table.variant_moves import TABLE_MOVES, Discard
from tableside.games.poker.table.views import last_hand_view
from tableside.games.poker.variants.games import NO_LIMIT_HOLDEM, PRESETS
from tableside.parts import Duplicate, Notated, ScoredByAmount, TellsHands, Titled
from tableside.step import Json, PlayerId, Step
from tableside.validation import parse_dataclass
from tableside.words import Message

USUAL_BIG_BLINDS = 100


class DuplicateDiscard(Discard):
    def apply(self, game: TableGame, actor: PlayerId, step: Step) -> None:
        assert isinstance(game, SingleHand)
        hand = game.hand_awaiting(actor)
        if hand and hand.variant.family == "draw" and hand.asking == "discard":
            game.stub = game.stub or list(hand.undealt)
            if len(hand.queue) == 1:
                line_up_draws(hand, game.stub, len(self.cards))
        super().apply(game, actor, step)


@dataclass(kw_only=True)
class SingleHand(TableGame, Duplicate, ScoredByAmount, Notated, Titled, TellsHands):
    actions = Actions(*[DuplicateDiscard if move is Discard else move for move in TABLE_MOVES])
    score_unit = "big blinds per 100 hands"
    is_one_hand = True

    stub: list[Card] = field(default_factory=list)
    """In a draw game, the pack as it was before the first draw."""

    @classmethod
    def create(cls, settings: Json) -> Game:
        return cls(settings=_settings(json.dumps(settings)))

    def title(self) -> Message | None:
        settings, games = self.settings, tuple(games_played(self.settings))
        if settings.dealers_choice:
            return Message("Dealer's choice")
        if len(games) == 1:
            return None if games[0] == NO_LIMIT_HOLDEM else games[0].title
        named = (preset.title for preset in PRESETS.values() if preset.games == games)
        return next(named, Message("A rotation of {count} games", count=len(games)))

    def why_closed(self, *, bot: bool = False) -> Illegal | None:
        if self.started:
            return already_started()
        return no_seat_left(self.settings) if len(self.players) >= self.seat_limit() else None

    def join(self, player: PlayerId, step: Step, *, bot: bool, options: Json) -> None:
        self.players.append(player)
        occupant = chairs.sit(self.table, player, step.rng, bot=bot)
        self.table.add_chips(occupant, self.settings.starting_stack)

    def start(self, step: Step) -> None:
        """The seed picks one hand of what a table with these settings would deal in time."""
        settings, table = self.settings, self.table
        if settings.rotation and not settings.dealers_choice:
            table.mix = Mix(game=step.rng.choice(games_played(settings)), hands_left=1)
        if settings.bomb_pot_every and not step.rng.randrange(settings.bomb_pot_every):
            table.bomb_pot = usual_bomb_pot(self, self.upcoming_blinds())
        super().start(step)

    def make_move(self, player: PlayerId, kind: str, to: int, step: Step) -> None:
        if kind == "fold" and (hand := self.hand_awaiting(player)):
            set_aside_stud_cards(hand)
        super().make_move(player, kind, to, step)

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
        if hand := self.table.hand:
            set_aside_stud_cards(hand)
            give_up(hand, step.rng)
            dealer.next_turn(self, hand, step)
        elif self.to_act():
            self.time_out(step)

    def hands_just_ended(self, viewer: PlayerId) -> list[Json]:
        played = self.table.last_hand
        return [dict(last_hand_view(played, viewer))] if played else []

    def notation(self, number: int, step: Step, notes: list[str], viewer: PlayerId | None) -> str:
        record = next(body for stream, body in step.records if stream == HANDS)
        names = [step.name(player) for player in record["players"]]
        seat: Viewer = EVERY_SEAT if viewer is None else record["players"].index(viewer)
        text = export_hand(record["hand"], number, seat, names)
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
    check_games(replace(chosen, format="cash", table_size=None))
    return replace(chosen, format="tournament", levels=[level], starting_stack=stack, buy_in=0)
