"""A table behind the game interface. Each format extends this."""

from collections.abc import Mapping

from tableside.clock import Clock
from tableside.game import Bot
from tableside.games.poker import menu
from tableside.games.poker.hand import Hand
from tableside.games.poker.settings import SEATS, HoldemSettings
from tableside.games.poker.shapes import LevelView, MoneyView, PokerStateView
from tableside.games.poker.table import chairs, dealer
from tableside.games.poker.table.format import Format
from tableside.games.poker.table.views import table_view
from tableside.parts import Timed
from tableside.step import PlayerId, Step


class TableGame(Format, Timed):
    kind = "holdem"
    settings_model = HoldemSettings
    max_players = SEATS

    @classmethod
    def bots(cls) -> Mapping[str, Bot]:
        from tableside.games.poker.bots import BOTS

        return BOTS

    def seat_limit(self) -> int:
        return menu.seat_limit(self.settings)

    def start(self, step: Step) -> None:
        # `players` keeps its order, which is the order of the ledger.
        order = list(self.players)
        if not self.seating_chosen:
            step.rng.shuffle(order)
        chairs.spread_out(self.table, order)
        dealer.deal_next_hand(self, step)

    def to_act(self) -> PlayerId | None:
        hand = self.table.hand
        return self.table.dealt[hand.queue[0]] if hand and hand.queue else self.table.chooser

    def hand_awaiting(self, player: PlayerId) -> Hand | None:
        hand = self.table.hand
        return hand if hand and hand.queue and self.table.dealt[hand.queue[0]] == player else None

    def make_move(self, player: PlayerId, kind: str, to: int, step: Step) -> None:
        dealer.move(self, player, kind, to, step)

    def time_out(self, step: Step) -> None:
        dealer.time_out(self, step)

    def keep_playing(self, step: Step) -> None:
        dealer.keep_playing(self, step)

    def deadlines(self) -> list[int]:
        return [] if self.table.next_hand_ms is None else [self.table.next_hand_ms]

    def on_deadline(self, step: Step) -> None:
        self.keep_playing(step)
        if self.table.next_hand_ms is not None and self.table.next_hand_ms <= step.now_ms:
            dealer.deal_next_hand(self, step)

    def end(self, step: Step) -> None:
        dealer.stop(self, step)

    def view(self, viewer: PlayerId | None, clock: Clock) -> PokerStateView:
        level = self.level_view(clock)
        return {
            **table_view(self, viewer, clock, level),
            **level,
            **self.money_view(),
            "table": None,
            "tournament": None,
            "seating": None,
        }

    def level_view(self, clock: Clock) -> LevelView:
        small_blind, big_blind, ante = self.next_blinds()
        return {
            "level": 1,
            "level_blinds": {"small_blind": small_blind, "big_blind": big_blind, "ante": ante},
            "next_blinds": None,
            "level_ends_ms": None,
            "level_left_ms": None,
            "on_break": False,
            "break_next_seconds": None,
        }

    def money_view(self) -> MoneyView:
        return {
            "has_money": False,
            "entry": None,
            "prize_pool": None,
            "payouts": None,
            "deal": None,
            "ledger": None,
        }
