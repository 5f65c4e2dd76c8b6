"""An arena tournament, from 500 chips each to one player left."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field

from tableside.actions import Actions
from tableside.cards import Card, draw
from tableside.clock import Clock
from tableside.game import Bot, Game, Settings, not_your_turn
from tableside.games.poker.hand import Hand, check_move, clockwise, pack_size
from tableside.games.poker.legacy.arena import log
from tableside.games.poker.legacy.arena.rules import (
    ArenaHand,
    Reply,
    ante_for,
    begin,
    play,
    resolve,
)
from tableside.games.poker.legacy.arena.view import last_hand_view, state_view
from tableside.games.poker.moves import BETTING_MOVES
from tableside.parts import Duplicate, TellsHands
from tableside.step import Json, PlayerId, Step

MAX_PLAYERS = 23
STARTING_STACK = 500


@dataclass(frozen=True, slots=True, kw_only=True)
class ArenaSettings(Settings):
    max_hands: Annotated[int, Field(ge=1)] | None = None
    """After this many, those still in are placed by their chips."""


@dataclass(kw_only=True)
class ArenaHoldem(Game, Duplicate, TellsHands):
    """A player's id in the arena's messages is their index in `players`."""

    kind = "holdem-arena"
    settings_model = ArenaSettings
    actions = Actions(*BETTING_MOVES)
    max_players = MAX_PLAYERS
    is_one_hand = False

    settings: ArenaSettings
    stacks: list[int] = field(default_factory=list)
    """As the last hand left them."""
    death_rounds: list[int | None] = field(default_factory=list)
    """The first hand that each eliminated player missed."""
    hands_played: int = 0
    current: ArenaHand | None = None
    entries: list[str] = field(default_factory=list)
    """This hand's log."""
    previous_entries: list[str] = field(default_factory=list)
    winners_cards: list[Card] = field(default_factory=list)
    """The results show a sole survivor as dealt into one more hand."""
    just_ended: list[ArenaHand] = field(default_factory=list)
    """The hands that the latest move ended."""

    @classmethod
    def bots(cls) -> Mapping[str, Bot]:
        from tableside.games.poker.bots import BOTS

        return BOTS

    def start(self, step: Step) -> None:
        self.stacks = [STARTING_STACK] * len(self.players)
        self.death_rounds = [None] * len(self.players)
        self.finished = len(self.players) == 1
        if not self.finished:
            self._deal_next(step, last_button=-1)
            self._log_and_deal(step, street=0)

    def to_act(self) -> PlayerId | None:
        player = self.current.to_act if self.current else None
        return None if player is None else self.players[player]

    def hand_awaiting(self, player: PlayerId) -> Hand | None:
        return self.current.hand if self.current and player == self.to_act() else None

    def make_move(self, player: PlayerId, kind: str, to: int, step: Step) -> None:
        """Take only what `legal` offers, as a native game does."""
        hand = self.hand_awaiting(player)
        if hand is None:
            raise not_your_turn()
        check_move(hand, hand.queue[0], kind, to)
        self.answer(Reply(kind, to - hand.high_bet if kind == "raise" else 0), step)

    def answer(self, reply: Reply, step: Step) -> None:
        """Take any reply from `to_act`, as the arena does."""
        assert self.current is not None
        hand = self.current.hand
        seat, street = hand.queue[0], hand.street
        move = resolve(hand, reply)
        self.entries.append(log.moved(self.current.ids[seat], move))
        play(hand, seat, move)
        self._log_and_deal(step, street)

    def time_out(self, step: Step) -> None:
        self.answer(Reply("fold"), step)

    def view(self, viewer: PlayerId | None, clock: Clock) -> Json:
        stacks = self.stacks or [STARTING_STACK] * len(self.players)
        return state_view(self.players, stacks, self.current, viewer)

    def hands_just_ended(self, viewer: PlayerId) -> list[Json]:
        own = [each for each in self.just_ended if self.players.index(viewer) in each.ids]
        return [last_hand_view(self.players, each, viewer) for each in own]

    def end(self, step: Step) -> None:
        self.current = None
        self.finished = True

    def places(self) -> Mapping[PlayerId, int]:
        """Survivors by their chips, then later deaths before earlier. Equals share a place."""
        scores = [
            (1, stack) if death is None else (0, death)
            for stack, death in zip(self.stacks, self.death_rounds, strict=True)
        ]
        return {
            player: 1 + sum(other > score for other in scores)
            for player, score in zip(self.players, scores, strict=False)
            if self.finished or not score[0]
        }

    @property
    def next_ante(self) -> int:
        return ante_for(self.hands_played + 1, len(self.players))

    def _log_and_deal(self, step: Step, street: int) -> None:
        """Log what followed by itself since `street`, and deal until someone has a decision."""
        self.turn += 1
        self.just_ended = []
        while current := self.current:
            self.entries += map(log.advanced, range(street + 1, current.hand.street + 1))
            if not current.hand.finished:
                return
            self.previous_entries = [*self.entries, log.result(current)]
            for player, stack in zip(current.ids, current.hand.stacks, strict=True):
                self.stacks[player] = stack
            self.hands_played += 1
            self.just_ended.append(current)
            self._deal_next(step, current.button)
            street = 0

    def _deal_next(self, step: Step, last_button: int) -> None:
        number, ante = self.hands_played + 1, self.next_ante
        alive = self._eliminate(number, ante)
        # Drawn for the whole table, so that a seed gives a seat the same cards whoever is left.
        pack = draw(step.rng, pack_size(len(self.players)))
        if len(alive) < 2 or self.hands_played == self.settings.max_hands:
            self.winners_cards = pack[:2] if len(alive) == 1 else []
            self.end(step)
            return
        button = clockwise(alive, last_button + 1)[0]
        ids = clockwise(alive, button + 1)
        cards = [card for player in ids for card in pack[2 * player : 2 * player + 2]] + pack[-5:]
        self.current = begin(number, ante, ids, [self.stacks[player] for player in ids], cards)
        self.entries = [log.dealt(self.current)]

    def _eliminate(self, hand_number: int, ante: int) -> list[int]:
        """Put out whoever cannot pay the ante, and say who is left."""
        for player, stack in enumerate(self.stacks):
            if stack < ante and self.death_rounds[player] is None:
                self.death_rounds[player] = hand_number
        return [player for player, death in enumerate(self.death_rounds) if death is None]
