"""The night, behind the game interface."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tableside.actions import Actions
from tableside.clock import Clock
from tableside.errors import Illegal
from tableside.game import NEVER_MS, Game, Patience, table_full
from tableside.games.poker.actions import refused
from tableside.games.poker.formats.amendments import AMENDMENTS, MergeRows
from tableside.games.poker.formats.books import Whereabouts
from tableside.games.poker.formats.tournament import chops, departures, levels
from tableside.games.poker.formats.tournament.real_chips import (
    deals,
    moving,
    planning,
    results,
    stacks,
    undoing,
    views,
)
from tableside.games.poker.formats.tournament.real_chips.journal import Journal
from tableside.games.poker.formats.tournament.real_chips.settings import ClockSettings
from tableside.games.poker.formats.tournament.real_chips.shapes import NightStateView
from tableside.games.poker.formats.tournament.real_chips.state import NightState
from tableside.games.poker.settings import MAX_ENTRANTS
from tableside.money.purchases import Purchase
from tableside.parts import Crowded, RunsThroughOutages, SeatsAtTables, TakesNames, Timed
from tableside.step import Json, PlayerId, Step
from tableside.words import Message, listed

_ASK_THE_HOST = Message("The host has the chips. Ask them.")
# The windows can move, since a purchase that was made in time may be recorded late.
_ADJUSTABLE = {
    "chip_set": Message("the chips"),
    "late_entry_levels": Message("when late entry closes"),
    "rebuy_levels": Message("when rebuys close"),
    "max_rebuys": Message("how many rebuys are allowed"),
    "add_on_level": Message("when the add-on is sold"),
    "payouts": Message("the payouts"),
    "prize_rounding": Message("how prizes are rounded"),
}


@dataclass(kw_only=True)
class Night(NightState, Crowded, SeatsAtTables, TakesNames, Timed, RunsThroughOutages):
    kind = "clock"
    settings_model = ClockSettings
    max_players = MAX_ENTRANTS
    patience = Patience(idle_ms=NEVER_MS, late_ms=NEVER_MS, awake_ms=NEVER_MS)
    adjustable_in_play = tuple(_ADJUSTABLE)
    actions = Actions(
        results.KnockOut,
        results.RebuyPlayer,
        results.AddOnPlayer,
        undoing.Undo,
        moving.DrawSeats,
        moving.MoveBigBlind,
        moving.MovePlayer,
        *levels.CLOCK_RULINGS,
        deals.OfferDeal,
        deals.AcceptDeal,
        chops.WithdrawChop,
        deals.Settle,
        *AMENDMENTS,
        MergeRows,
        departures.Leave,
        refused("rebuy", "rebuy_closed", _ASK_THE_HOST),
        refused("add_on", "add_on_closed", _ASK_THE_HOST),
    )

    @classmethod
    def create(cls, settings: Json) -> Game:
        chosen = planning.read_settings(settings, cls.min_players)
        cls.check_settings(chosen)
        return cls(settings=chosen)

    def keep_choices_from(self, earlier: object) -> None:
        super().keep_choices_from(earlier)
        assert isinstance(earlier, Night)
        if earlier.table_size == self.table_size:
            self.floor, self.journal = earlier.floor, earlier.journal

    def after_adjusting(self, changed: Sequence[str], step: Step) -> None:
        if changed:
            self.forget_counts()  # A deal on offer was worked out from the old prizes.
            what = listed(_ADJUSTABLE[name] for name in changed)
            # Translators: {what} is a list, such as "the payouts, when rebuys close".
            step.announce("The host changed {what}.", what=what)

    # Who plays

    def why_full(self) -> Illegal | None:
        return self.why_no_room_for(1)

    def why_no_room_for(self, count: int) -> Illegal | None:
        if len(self.players) + count > MAX_ENTRANTS:
            return table_full(MAX_ENTRANTS)
        if reason := stacks.why_too_few(self.settings, len(self.contest.entries) + count):
            return Illegal.of("too_few_chips", reason)
        return (
            self.why_too_few_chips(count * self.settings.starting_stack) if self.started else None
        )

    def join(self, player: PlayerId, step: Step, *, bot: bool, options: Json) -> None:
        if self.floor.tables:
            with self.correcting(None, step):
                self.enter(player, step, bot=False)
        else:
            self.enter(player, step, bot=False)

    def join_by_name(self, players: Sequence[PlayerId], step: Step) -> None:
        with self.noting("add_players", list(players), step):
            for player in players:
                self.enter(player, step, bot=False)

    def remove(self, player: PlayerId, step: Step) -> None:
        with self.correcting(player, step):
            super().remove(player, step)

    def refund(self, player: PlayerId, step: Step) -> None:
        with self.correcting(player, step):
            super().refund(player, step)

    def reinstate(self, player: PlayerId, step: Step) -> None:
        entry = self.contest.entries[player]
        with self.correcting(player, step):
            self.reopen(step)
            entry.bust = None if entry.left_with else entry.bust
            entry.left, entry.left_with = False, 0

    def strike(self, purchase: Purchase, step: Step) -> None:
        with self.correcting(purchase.player, step):
            super().strike(purchase, step)

    def void(self, player: PlayerId, amount: int, step: Step) -> None:
        """`undo` must not give the same money back again."""
        with self.correcting(player, step):
            super().void(player, amount, step)

    # The course of play

    def start(self, step: Step) -> None:
        self.contest.clock.start_level(self.settings.levels, 0, step.now_ms)
        self.journal, self.starters = Journal(), len(self.players)
        self.arrange_seats(step)

    def to_act(self) -> None:
        return None

    def time_out(self, step: Step) -> None:
        raise AssertionError("The night waits for nobody.")

    def deadlines(self) -> list[int]:
        return self.contest_deadlines()

    def on_deadline(self, step: Step) -> None:
        self.catch_up(step.now_ms)

    def end(self, step: Step) -> None:
        self.forget_counts()  # Hands may have been played since a deal was turned down.
        self.contest.cut_short = self.started
        if not self.started:
            self.contest.settlement = "refund"
        self.stop(step)

    def places(self) -> Mapping[PlayerId, int]:
        """A place is not sure while anyone who went out no later may yet rebuy."""
        places = super().places()
        if self.finished:
            return places
        unsure = max((places[each] for each in places if results.may_rebuy(self, each)), default=0)
        return {each: place for each, place in places.items() if place > unsure}

    def whereabouts(self) -> Mapping[PlayerId, Whereabouts]:
        found = {player: Whereabouts() for player in self.still_in()}
        for player, (table, seat) in self.floor.seats.items():
            found[player] = Whereabouts(table, seat, self.counted.get(player))
        return found

    def seat_of(self, player: PlayerId) -> tuple[int, int] | None:
        seat = self.floor.seats.get(player)
        return (seat.table, seat.number) if seat else None

    def view(self, viewer: PlayerId | None, clock: Clock) -> NightStateView:
        return views.state_view(self, viewer, clock)
