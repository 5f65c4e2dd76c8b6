"""The director, behind the game interface. Its view is the overview."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

import msgspec

from tableside.actions import Actions
from tableside.branching import Head
from tableside.clock import Clock
from tableside.errors import Illegal
from tableside.game import Bot, table_full
from tableside.games.poker.formats.amendments import AMENDMENTS, MergeRows
from tableside.games.poker.formats.books import Whereabouts
from tableside.games.poker.formats.evening import no_stand_in
from tableside.games.poker.formats.tournament import chops, departures, levels, overview, purchases
from tableside.games.poker.formats.tournament.not_here import OF_CASH_GAMES
from tableside.games.poker.formats.tournament.several_tables import (
    balancing,
    director_corrections,
    hand_for_hand,
    hearing,
    ordering,
)
from tableside.games.poker.formats.tournament.several_tables.director_state import (
    DirectorState,
    Entrant,
)
from tableside.games.poker.formats.tournament.several_tables.letters import Parcel, Report
from tableside.games.poker.formats.tournament.several_tables.table import (
    OWN_ACTIONS,
    DirectedTable,
)
from tableside.games.poker.settings import MAX_ENTRANTS, HoldemSettings
from tableside.games.poker.shapes import PokerStateView
from tableside.games.poker.table.views import empty_table_view
from tableside.parts import (
    HasFormats,
    KeepsPastSecrets,
    LimitsStandIns,
    SeatsAtTables,
    Tallied,
    Timed,
)
from tableside.step import Json, PlayerId, Step

if TYPE_CHECKING:
    from tableside.tallies import OpenArchive, Tally

IDLE_CHECK_MS = 10 * 60_000
"""A game is found to be idle at a deadline, and on the last level it would have no other."""


@dataclass(kw_only=True)
class Director(
    DirectorState, Head, HasFormats, Timed, LimitsStandIns, KeepsPastSecrets, SeatsAtTables, Tallied
):
    kind = "holdem"
    format = "director"
    settings_model = HoldemSettings
    max_players = MAX_ENTRANTS
    branch_actions = OWN_ACTIONS
    actions = Actions(
        purchases.Rebuy,
        departures.Leave,
        purchases.AddOn,
        *levels.CLOCK_RULINGS,
        balancing.MovePlayer,
        director_corrections.CorrectStack,
        *chops.CHOPS,
        *AMENDMENTS,
        MergeRows,
        *OF_CASH_GAMES,
    )

    @classmethod
    def bots(cls) -> Mapping[str, Bot]:
        return DirectedTable.bots()

    # Who plays

    def why_full(self) -> Illegal | None:
        return table_full(MAX_ENTRANTS) if len(self.players) >= MAX_ENTRANTS else None

    def join(self, player: PlayerId, step: Step, *, bot: bool, options: Json) -> None:
        self.entrants[player] = Entrant()
        self.enter(player, step, bot=bot)

    def remove(self, player: PlayerId, step: Step) -> None:
        self.latest_ms = max(self.latest_ms, step.wall_ms)
        super().remove(player, step)
        if not self.started:
            self.chips_issued -= self.entrants.pop(player).stack

    def reinstate(self, player: PlayerId, step: Step) -> None:
        entry, entrant = self.contest.entries[player], self.entrants[player]
        if entrant.table is None:
            entrant.stack += entry.left_with
            self.chips_issued += entry.left_with
        entry.left, entry.left_with = False, 0
        if entrant.chips:
            entry.bust = None
        if self.finished:
            self.reopen(step)

    def why_no_stand_in(self) -> Illegal | None:
        return no_stand_in() if self.settings.real_cards or self.has_money else None

    def out_of_play(self) -> list[PlayerId]:
        return [player for player in self.entrants if not self.is_in(player)]

    def set_away(self, player: PlayerId, away: bool, step: Step) -> None:
        raise AssertionError("Only a table waits for a player.")

    def tally(self, open_archive: "OpenArchive") -> "Tally":
        from tableside.games.poker.history.statistics import tally_tables  # Seldom needed.

        return tally_tables(sorted(self.tables), open_archive)

    def hide_past_secrets(self, player: PlayerId, step: Step) -> None:
        self.entrants[player].rejoined_ms = step.wall_ms

    # The course of play

    def start(self, step: Step) -> None:
        self.contest.clock.start_level(self.settings.levels, 0, step.now_ms)
        self.idle_check_ms = step.now_ms + self.settings.time_to_answer_ms(IDLE_CHECK_MS)
        balancing.draw_first_tables(self, step)

    def to_act(self) -> None:
        return None

    def time_out(self, step: Step) -> None:
        raise AssertionError("Only a table waits for a player.")

    def deadlines(self) -> list[int]:
        if not self.in_play:
            return []
        news = [] if self.news_due_ms is None else [self.news_due_ms]
        return [*self.contest_deadlines(), *news, self.idle_check_ms]

    def on_deadline(self, step: Step) -> None:
        self.catch_up(step.now_ms)
        if self.idle_check_ms <= step.now_ms:
            self.idle_check_ms = step.now_ms + self.settings.time_to_answer_ms(IDLE_CHECK_MS)

    def end(self, step: Step) -> None:
        """It can be settled once every table has stopped and given its stacks."""
        self.ended_early = self.started
        if not self.started:
            self.contest.settlement = "refund"
        self.stop(step)

    def places(self) -> Mapping[PlayerId, int]:
        if self.ended_early and not self.contest.cut_short:
            return {}
        places = super().places()
        return {each: place for each, place in places.items() if each not in self.rounds.busts}

    def whereabouts(self) -> Mapping[PlayerId, Whereabouts]:
        return {
            player: Whereabouts(entrant.table, None, entrant.chips)
            for player, entrant in self.entrants.items()
            if self.is_in(player)
        }

    # The tables

    def branches(self) -> Collection[int]:
        return self.tables_in_play().keys()

    def sent_to(self) -> Mapping[PlayerId, int]:
        return {player: each.table for player, each in self.entrants.items() if each.table}

    def seat_of(self, player: PlayerId) -> tuple[int, None] | None:
        entrant = self.entrants.get(player)
        return (entrant.table, None) if entrant and entrant.table else None

    def new_branch(self, number: int) -> DirectedTable:
        return DirectedTable(settings=self.settings, number=number, started=True)

    def is_held(self, number: int) -> bool:
        return self.tables[number].paused and not self.finished

    def hold(self, number: int, held: bool) -> None:
        self.tables[number].paused = held

    def hear(self, number: int, note: Json, step: Step) -> None:
        hearing.hear(self, number, msgspec.convert(note, Report), step)

    def orders(self, numbers: Collection[int]) -> Mapping[int, object]:
        return ordering.orders(self, numbers) if numbers else {}

    def news(self) -> object:
        return ordering.news(self)

    def direct(self, step: Step) -> None:
        if not self.started:
            return
        self._retire_chips()
        self._check_outcome(step)
        parcels: dict[int, Parcel] = {}
        if self.in_play:
            parcels = {n: Parcel(movers) for n, movers in balancing.arrange(self, step).items()}
            hand_for_hand.keep_rounds(self, step)
            chops.recalculate(self)
        for sale in self.unsent:
            table = self.entrants[sale.player].table
            assert table is not None
            parcels.setdefault(table, Parcel()).sales.append(sale)
        for claim in self.unsent_claims:
            table = self.entrants[claim.giver].table
            assert table is not None
            parcels.setdefault(table, Parcel()).claims.append(claim)
        self.passing, self.unsent, self.unsent_claims = {}, [], []
        for number, parcel in parcels.items():
            step.send(number, msgspec.to_builtins(parcel), [each.player for each in parcel.movers])
        ordering.publish(self, step)

    def _retire_chips(self) -> None:
        """Those of players who are out, and have come back from their table."""
        for player, entrant in self.entrants.items():
            if entrant.table is None and entrant.stack and not self.is_in(player):
                if (entry := self.contest.entries.get(player)) and entry.left:
                    entry.left_with = entrant.chips
                self.chips_issued -= entrant.stack
                entrant.stack = 0

    def _check_outcome(self, step: Step) -> None:
        contest = self.contest
        if not overview.remaining(self) and not contest.deciding():
            # One gave up while their last rival was busting. Whoever lasted longer is still in.
            max(contest.entries.values(), key=lambda entry: entry.bust or ()).bust = None
        if self.in_play and contest.is_won():
            contest.settlement = "places"
            self.stop(step)
        if self.finished and self.rounds.is_open:
            hand_for_hand.close_round(self, step)
        if self.ended_early:
            contest.cut_short = all(table.stopped for table in self.tables_in_play().values())

    def view(self, viewer: PlayerId | None, clock: Clock) -> PokerStateView:
        seated, blinds = (
            balancing.sizes(self),
            self.settings.levels[self.contest.clock.index].blinds,
        )
        summary = overview.summary(
            self,
            chips_in_play=self.chips_issued,
            hand_for_hand=self.rounds.on,
            tables=[
                {
                    "number": number,
                    "players": seated[number],
                    "paused": self.is_held(number),
                    "breaking": table.status == "breaking",
                }
                for number, table in sorted(self.tables_in_play().items())
            ],
            seat_changes=self.seat_changes,
        )
        return {
            **empty_table_view(self.settings, blinds),
            **levels.level_view(self, clock),
            **overview.money_view(self),
            "table": None,
            "tournament": summary,
            "seating": None,
        }
