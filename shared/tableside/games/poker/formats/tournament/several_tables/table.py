"""A table that the director runs, behind the game interface."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import msgspec

from tableside.actions import Actions
from tableside.branching import HEAD, Branch
from tableside.clock import Clock
from tableside.errors import Illegal
from tableside.game import NEVER_MS, PAUSES_ITSELF, already_started
from tableside.games.poker.formats.evening import no_stand_in
from tableside.games.poker.formats.tournament import chops, departures, levels, purchases
from tableside.games.poker.formats.tournament.several_tables import (
    arriving,
    awards,
    obeying,
    releasing,
    table_corrections,
    table_view,
)
from tableside.games.poker.formats.tournament.several_tables.letters import (
    Elimination,
    News,
    Orders,
    Parcel,
)
from tableside.games.poker.formats.tournament.several_tables.table_state import TableState
from tableside.games.poker.formats.undo_award import UndoAward
from tableside.games.poker.hand import Hand, last_pot_winners, stack_risked
from tableside.games.poker.settings import SEATS, Blinds
from tableside.games.poker.shapes import LevelView, MoneyView, PokerStateView, Waiting
from tableside.games.poker.table import dealer
from tableside.games.poker.table.choices import CHOICES, set_sitting_out
from tableside.games.poker.table.corrections import CorrectionRules
from tableside.games.poker.table.format import SeatNotes
from tableside.games.poker.table.lineup import Lineup, line_up
from tableside.games.poker.table.rulings import RULINGS, CorrectStack
from tableside.games.poker.table.state import Occupant
from tableside.games.poker.table.variant_moves import TABLE_MOVES
from tableside.parts import HasFormats, KeepsPastSecrets, LimitsStandIns
from tableside.step import Json, PlayerId, Step

ROUTINE_REPORT_MS = 5 * 60_000
"""A report also tells the director that people are playing, so that it does not pause as idle."""

OWN_ACTIONS = Actions(
    *TABLE_MOVES,
    *CHOICES,
    arriving.Arrive,
    *RULINGS,
    CorrectStack,
    UndoAward,
    awards.ConfirmAward,
)


@dataclass(kw_only=True)
class DirectedTable(TableState, Branch, HasFormats, LimitsStandIns, KeepsPastSecrets):
    format = "table"
    patience = replace(PAUSES_ITSELF, idle_ms=NEVER_MS)
    own_actions = OWN_ACTIONS
    actions = Actions(
        *OWN_ACTIONS.values(),
        purchases.Rebuy,
        departures.Leave,
        purchases.AddOn,
        chops.AcceptChop,
        chops.DeclineChop,
    )

    # What the director's actions ask, when they are offered here

    def has_account(self, player: PlayerId) -> bool:
        return player in self.contest.entries

    def price_shown(self, cents: int) -> int:
        return cents if self.news.has_money else 0

    def removable(self) -> list[PlayerId]:
        entries = self.contest.entries if self.in_play else {}
        has_rivals = self.news.remaining > 1
        return [p for p, entry in entries.items() if not entry.left and (entry.bust or has_rivals)]

    def seat_limit(self) -> int:
        return self.settings.table_size or SEATS

    def why_closed(self, *, bot: bool = False) -> Illegal | None:
        return None if self.money_view()["entry"] and not bot else already_started()

    # Someone is away

    def why_no_stand_in(self) -> Illegal | None:
        return no_stand_in() if self.settings.real_cards or self.news.has_money else None

    def out_of_play(self) -> list[PlayerId]:
        return [player for player in self.players if not self.still_in(player)]

    def set_away(self, player: PlayerId, away: bool, step: Step) -> None:
        set_sitting_out(self, player, away)
        self.keep_playing(step)

    def hide_past_secrets(self, player: PlayerId, step: Step) -> None:
        self.table.hide_past_cards(player)

    # The director

    def obey(self, orders: Json, news: Json, notes: list[Json], head_ms: int, step: Step) -> None:
        self.news = msgspec.convert(news, News)
        obeying.take_orders(self, msgspec.convert(orders, Orders), head_ms, step)
        for note in notes:
            obeying.take_parcel(self, msgspec.convert(note, Parcel), step)
        obeying.follow_the_end(self, step)
        obeying.do_chores(self, step)
        self.keep_playing(step)

    def report(self, step: Step) -> None:
        table_corrections.meet_claims(self)
        if self.table.chooser:  # A choice is dealt at once, and the table may now have to wait.
            self.keep_playing(step)
        if self._must_pass_the_round():
            self.round_done = self.orders.round or 0
            self.tell()
        if (report := self.draft) is None:
            return
        report.stacks = {
            each.player: (each.chips, self.stays[each.player].received)
            for each in self.table.occupants
        }
        report.unsettled, report.round_done = self.unsettled, self.round_done
        report.stopped = self.finished
        self.draft, self.reports_sent, self.reported_ms = None, report.number, step.now_ms
        step.send(HEAD, msgspec.to_builtins(report), [mover.player for mover in report.released])

    def _must_pass_the_round(self) -> bool:
        """A table that cannot deal says so at once, so that the others need not wait."""
        orders = self.orders
        if self.table.hand or not self.is_heard or self.round_done >= (orders.round or 0):
            return False
        return orders.breaking or bool(orders.waits_for) or len(self._with_chips()) < 2

    # The clock

    def next_blinds(self) -> Blinds:
        return self.settings.levels[self.contest.clock.index].blinds

    def deadlines(self) -> list[int]:
        level_ms = self.contest.clock.ends_ms if self.table.occupants else None
        arrivals = [stay.arrive_by_ms for stay in self.stays.values() if self.in_play]
        times = (level_ms, obeying.next_chore_ms(self), *arrivals)
        return super().deadlines() + [at_ms for at_ms in times if at_ms is not None]

    def on_deadline(self, step: Step) -> None:
        self.contest.clock.catch_up(self.settings.levels, step.now_ms)
        arriving.stop_waiting(self, step.now_ms)
        obeying.do_chores(self, step)
        super().on_deadline(step)

    # The hands

    def _with_chips(self) -> list[Occupant]:
        return [each for each in super().ready() if each.player not in self.orders.dismissed]

    def ready(self) -> list[Occupant]:
        return [each for each in self._with_chips() if self.stays[each.player].arrive_by_ms is None]

    def holding_up(self) -> Waiting | None:
        orders = self.orders
        if self.contest.chop:
            return "deal"
        if self.contest.clock.on_break:
            return "break"
        if not self.is_heard:
            return "tables"
        if obeying.is_changing_seats(self):
            return "confirmation" if self.saved_award else "tables"
        if orders.waits_for:
            return orders.waits_for
        if orders.round is not None and self.round_done >= orders.round:
            return "hand_for_hand"
        if arriving.is_final_table_gathering(self):
            return "arrivals"
        if len(self.ready()) < 2:
            is_on_the_way = len(self._with_chips()) > 1
            return (
                "arrivals" if is_on_the_way else "rebuy" if self.contest.deciding() else "players"
            )
        return None

    def keep_playing(self, step: Step) -> None:
        """A wait for the director is no reason to show the last hand for longer."""
        was_held_up = self.table.next_hand_ms is None
        super().keep_playing(step)
        if was_held_up and self.table.next_hand_ms is not None:
            self.table.next_hand_ms = max(step.now_ms, self.rest_until_ms)

    def next_hand(self, blinds: Blinds, step: Step) -> Lineup:
        ready = self.ready()
        positions, players = arriving.place_blinds(self, ready, step.rng)
        for occupant in ready:
            self.stays[occupant.player].placed_by_host = False
        for occupant in players:
            self.stays[occupant.player].skips_small_blind = False
        return line_up(positions, players, blinds, big_blind_ante=self.settings.big_blind_ante)

    def deal_in_without_blinds(self, players: list[Occupant]) -> None:
        for occupant in players:
            stay = self.stays[occupant.player]
            stay.placed_by_host = stay.skips_small_blind = False

    def after_hand(self, hand: Hand, players: list[PlayerId], step: Step) -> None:
        table, saved = self.table, self.saved_award
        assert table.last_hand is not None
        self.former_players = []
        self.hand_ended_ms = max(step.wall_ms, self.hand_ended_ms + 1)
        self.rest_until_ms = step.now_ms + dealer.rest_ms(self, len(table.last_hand.chances))
        obeying.mark_leavers(self)
        for player in players:
            self.stays[player].came_for = self.stays[player].last_net = None
        corrected = self.draft.corrected if self.draft else []
        busts = [
            Elimination(
                player,
                stack_risked(hand, seat),
                [players[winner] for winner in last_pot_winners(hand.awards, seat)],
            )
            for seat, player in enumerate(players)
            if not table.occupant(player).stack and player not in corrected
        ]
        if saved and saved.table.hand_number == table.hand_number:
            self.unsettled = [bust.player for bust in busts]
            self.award_final_ms = step.now_ms + awards.OPEN_MS
        if busts:
            self._report_busts(busts, step)
        if self.orders.round is not None:
            self.round_done = self.orders.round
            self.tell()
        is_routine_due = step.now_ms - self.reported_ms >= ROUTINE_REPORT_MS
        if is_routine_due or self._do_stacks_matter(hand, players):
            self.tell()

    def _do_stacks_matter(self, hand: Hand, players: list[PlayerId]) -> bool:
        """To the director: for a deal, a correction, or whether an add-on is all someone has."""
        entries, (add_on_chips, _) = self.contest.entries, self.settings.add_on
        return (
            self.orders.is_final
            or self.settings.real_cards
            or any(
                min(hand.starting_stacks[seat], hand.stacks[seat]) <= add_on_chips
                for seat, player in enumerate(players)
                if player in entries and entries[player].added_on
            )
        )

    def _report_busts(self, busts: list[Elimination], step: Step) -> None:
        report = self.tell(and_wait=True)
        report.busts, report.hand_ended_ms = busts, self.hand_ended_ms
        report.in_round = self.orders.round is not None
        for bust in busts:
            occupant = self.table.occupant(bust.player)
            occupant.sitting_out, occupant.timeouts = False, 0
            # A bot needs no time to see the hand out, and this saves the director a change.
            if occupant.bot and not self.orders.is_final:
                releasing.release(self, occupant, "entry", step)

    def places(self) -> Mapping[PlayerId, int]:
        return self.orders.places

    # Putting mistakes right

    def correction_rules(self) -> CorrectionRules:
        return table_corrections.TableCorrections(self.table, self)

    def before_award(self) -> None:
        awards.save(self)

    def why_award_stands(self) -> Illegal | None:
        if self.finished and not self.orders.may_reopen:
            return Illegal("game_over", "This game is over.")
        return None

    def return_to_award(self, step: Step) -> None:
        assert self.saved_award is not None
        awards.return_to(self, self.saved_award)

    # The view

    def seat_notes(self) -> Mapping[PlayerId, SeatNotes]:
        deciding = self.contest.deciding()
        return {player: SeatNotes(rebuy_by_ms=until_ms) for player, until_ms in deciding.items()}

    def level_view(self, clock: Clock) -> LevelView:
        return levels.level_view(self, clock)

    def money_view(self) -> MoneyView:
        return self.news.money or super().money_view()

    def view(self, viewer: PlayerId | None, clock: Clock) -> PokerStateView:
        seen = super().view(viewer, clock)
        seen["table"], seen["tournament"] = self.number, table_view.summary(self)
        seen["seating"] = table_view.seating(self, viewer, clock)
        return seen
