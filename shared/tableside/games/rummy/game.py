"""Rummy 500: deal after deal, until somebody reaches the target."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import cast

from tableside.actions import Actions
from tableside.cards import Card
from tableside.clock import Clock, to_ms
from tableside.errors import Illegal
from tableside.game import Bot, draw_seats, legal, places_by, table_full
from tableside.games.rummy import history
from tableside.games.rummy.cards import JOKER, PACK
from tableside.games.rummy.deal import Deal, seat_after
from tableside.games.rummy.melds import Seat
from tableside.games.rummy.moves import (
    CallRummy,
    Discard,
    Draw,
    LayMeld,
    LayOff,
    Pass,
    RummyMove,
    Take,
    TakeBack,
)
from tableside.games.rummy.options import Options
from tableside.games.rummy.scores import DealScore
from tableside.games.rummy.state import Arrival, PastMove, RummySettings, RummyState
from tableside.games.rummy.take_backs import Trail
from tableside.games.rummy.views import RummyStateView, state_view
from tableside.leaving import Leave
from tableside.parts import DelaysBots, HasLongTurns, LetsPlayersGo, SkipsPlayers
from tableside.step import Json, PlayerId, Step

HAND_SIZE = 7
HAND_SIZE_FOR_TWO = 13
JOKERS_IN_A_PACK = 2
PLAYERS_FOR_TWO_PACKS = 5
MIN_STOCK = 10
MAX_TURNS = 1000
CALL_WINDOW_MS = 3000


@dataclass(kw_only=True)
class Rummy(RummyState, DelaysBots, HasLongTurns, LetsPlayersGo, SkipsPlayers):
    kind = "rummy"
    settings_model = RummySettings
    actions = Actions(Draw, Pass, Take, CallRummy, LayMeld, LayOff, Discard, TakeBack, Leave)
    max_players = 8

    @property
    def options(self) -> Options:
        return Options.of(self.settings)

    @classmethod
    def bots(cls) -> Mapping[str, Bot]:
        from tableside.games.rummy.bots import BOTS

        return BOTS

    def why_closed(self, *, bot: bool = False) -> Illegal | None:
        if not (self.in_play and self.settings.latecomers):
            return super().why_closed(bot=bot)
        if len(self.sheet) + 1 >= self.settings.max_deals:
            return Illegal("already_started", "This is the last deal, so no more players can join.")
        return table_full(self.max_players) if len(self.players) >= self.max_players else None

    def join(self, player: PlayerId, step: Step, *, bot: bool, options: Json) -> None:
        super().join(player, step, bot=bot, options=options)
        if bot:
            self.bot_players.append(player)
        if self.deal:
            step.announce(
                "{name} joins from the next deal, level with the lowest total.",
                name=step.name(player),
            )

    def removable(self) -> list[PlayerId]:
        return [] if self.finished else self._staying()

    def remove(self, player: PlayerId, step: Step) -> None:
        if self.deal is None or player in self.waiting():
            super().remove(player, step)
            self.bot_players = [bot for bot in self.bot_players if bot != player]
            return
        self.left.append(player)
        self.trail.undos.clear()
        seat = self.players.index(player)
        self.turn += seat == self.deal.on_turn
        if len(self._staying()) < 2:
            # The deal is kept as it is, in case this was a mistake.
            self.finished = True
            return
        if seat not in self.deal.gone:
            self.deal.drop(seat)
        if len(self.deal.holdings) - len(self.deal.gone) < 2:
            # The others who are staying joined, or were let back in, after this deal began.
            self._deal_next(step)

    def gone(self) -> list[PlayerId]:
        return self.left

    def reinstatable(self, removed: list[PlayerId]) -> list[PlayerId]:
        """After the end too, if it was their going that left one player."""
        if self.in_play:
            return list(self.left)
        return self.left[-1:] if len(self._staying()) < 2 else []

    def reinstate(self, player: PlayerId, step: Step) -> None:
        """If this deal gave them no cards, they are dealt in from the next."""
        self.left.remove(player)
        seat = self.players.index(player)
        if self.finished:
            self.finished, self.turn = False, self.turn + 1
        deal = self.deal_in_play()
        if seat in deal.gone and deal.holdings[seat].cards:
            deal.gone.remove(seat)

    def start(self, step: Step) -> None:
        draw_seats(self, step)
        self._deal_from(step.rng.randrange(len(self.players)), step)

    def to_act(self) -> PlayerId | None:
        return self.players[self.deal.on_turn] if self.deal and not self.finished else None

    def whole_turn(self) -> str:
        return f"{self.deal_number}.{self.deal_in_play().turns}"

    def skipped(self) -> list[PlayerId]:
        deal = self.deal_in_play()
        return [player for seat, player in enumerate(self.players) if not deal.includes(seat)]

    def after_move(self, move: PastMove, step: Step) -> None:
        deal = self.deal_in_play()
        self.moves.append(move)
        history.file_early_moves(self, step)
        self.turn += 1
        if deal.turns >= MAX_TURNS and self._turns_are_limited():
            deal.stop()
        if deal.phase == "over":
            self._score(deal, step)

    def view(self, viewer: PlayerId | None, clock: Clock) -> RummyStateView:
        return state_view(self, viewer)

    def time_out(self, step: Step) -> None:
        """Finish the turn, playing no card that need not be played."""
        deal = self.deal_in_play()
        player, turns = self.players[deal.on_turn], deal.turns
        self.trail.undos.clear()
        while deal.phase != "over" and deal.turns == turns:
            entries = legal(self, player)
            entry = next((entry for entry in entries if entry["type"] == "discard"), entries[0])
            action = cast(RummyMove, self.actions[entry["type"]].model_validate(entry))
            move = action.make(deal, deal.on_turn, step.rng)
            self.after_move(move._replace(timed_out=True), step)

    def bot_wait_ms(self) -> int:
        deal = self.deal
        if deal is None or deal.discarder is None:
            return 0
        people = (seat for seat, each in enumerate(self.players) if each not in self.bot_players)
        to_call_ms = CALL_WINDOW_MS if any(map(deal.call_counts, people)) else 0
        if self.trail.allows(deal.discarder):
            return max(to_call_ms, to_ms(self.settings.take_back_seconds))
        return to_call_ms

    def end(self, step: Step) -> None:
        """The deal in play is not scored."""
        self.finished = True
        if self.deal:
            self.deal.stop()

    def places(self) -> Mapping[PlayerId, int]:
        if not (self.finished and self.started):
            return {}
        # Whoever left comes after all who stayed longer.
        stayed = {player: order for order, player in enumerate(self.left)}
        totals, waiting = zip(self.players, self.totals(), strict=True), self.waiting()
        return places_by(
            {
                player: (stayed.get(player, len(stayed)), total)
                for player, total in totals
                if player not in waiting
            }
        )

    def _staying(self) -> list[PlayerId]:
        return [player for player in self.players if player not in self.left]

    def _gone_seats(self) -> list[Seat]:
        return [self.players.index(player) for player in self.left]

    def _turns_are_limited(self) -> bool:
        return True

    def _score(self, deal: Deal, step: Step) -> None:
        self.sheet.append(DealScore.of(deal, self.deal_number))
        self.left_in_hand = [holding.cards.copy() for holding in deal.holdings]
        is_won = len(self.leaders_at_target(self.totals())) == 1
        self.finished = is_won or len(self.sheet) >= self.settings.max_deals
        if not self.finished:
            self._deal_next(step)

    def _deal_next(self, step: Step) -> None:
        history.file_deal(self, step)
        self._seat_latecomers()
        self._deal_from(seat_after(self.dealer, len(self.players), self._gone_seats()), step)

    def _seat_latecomers(self) -> None:
        waiting = self.waiting()
        totals = zip(self.players, self.totals(), strict=True)
        lowest = min(total for player, total in totals if player not in (*self.left, *waiting))
        self.arrivals += [
            Arrival(self.players.index(player), self.deal_number + 1, lowest) for player in waiting
        ]

    def _deal_from(self, dealer: Seat, step: Step) -> None:
        self.packs, self.trail = self._packs_needed(), Trail()
        cards, seats = self._pack() * self.packs, len(self.players)
        step.rng.shuffle(cards)
        self.deal = Deal.dealt(
            self.options,
            cards,
            seats=seats,
            hand_size=self._hand_size(),
            first=seat_after(dealer, seats, self._gone_seats()),
            gone=self._gone_seats(),
        )
        self.dealer = dealer
        self.deal_number += 1
        self.turn += 1

    def _packs_needed(self) -> int:
        playing = len(self._staying())
        for_stock = (playing * self._hand_size() + MIN_STOCK) // len(self._pack()) + 1
        return max(for_stock, 1 + (playing >= PLAYERS_FOR_TWO_PACKS))

    def _pack(self) -> list[Card]:
        return [*PACK, *[JOKER] * JOKERS_IN_A_PACK * self.settings.jokers]

    def _hand_size(self) -> int:
        usual = HAND_SIZE_FOR_TWO if len(self._staying()) == 2 else HAND_SIZE
        return self.settings.hand_size or usual
