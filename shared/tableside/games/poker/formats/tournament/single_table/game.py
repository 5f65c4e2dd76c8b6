"""The tournament's rules and the table's, behind the game interface."""

from collections.abc import Mapping

from tableside.actions import Actions
from tableside.clock import Clock
from tableside.games.poker.formats.amendments import AMENDMENTS, MergeRows
from tableside.games.poker.formats.one_table import OF_SEVERAL_TABLES
from tableside.games.poker.formats.tournament import (
    chops,
    departures,
    entries,
    levels,
    purchases,
)
from tableside.games.poker.formats.tournament.not_here import OF_CASH_GAMES
from tableside.games.poker.formats.tournament.single_table import awards
from tableside.games.poker.formats.tournament.single_table.corrections import TournamentCorrections
from tableside.games.poker.formats.tournament.single_table.state import TableVenue
from tableside.games.poker.formats.undo_award import UndoAward
from tableside.games.poker.hand import Hand, last_pot_winners, stack_risked
from tableside.games.poker.settings import Blinds
from tableside.games.poker.shapes import LevelView, Waiting
from tableside.games.poker.table import chairs
from tableside.games.poker.table.choices import CHOICES
from tableside.games.poker.table.corrections import CorrectionRules
from tableside.games.poker.table.format import SeatNotes
from tableside.games.poker.table.rulings import RULINGS, CorrectStack
from tableside.games.poker.table.variant_moves import TABLE_MOVES
from tableside.step import Json, PlayerId, Step


class Tournament(TableVenue):
    format = "tournament"
    actions = Actions(
        *TABLE_MOVES,
        *CHOICES,
        purchases.Rebuy,
        departures.Leave,
        purchases.AddOn,
        *RULINGS,
        *levels.CLOCK_RULINGS,
        CorrectStack,
        *chops.CHOPS,
        *AMENDMENTS,
        MergeRows,
        UndoAward,
        *OF_CASH_GAMES,
        *OF_SEVERAL_TABLES,
    )

    # Who plays

    def join(self, player: PlayerId, step: Step, *, bot: bool, options: Json) -> None:
        chairs.sit(self.table, player, step.rng, bot=bot)
        self.enter(player, step, bot=bot)
        self.keep_playing(step)

    def reinstate(self, player: PlayerId, step: Step) -> None:
        entry, occupant = self.contest.entries[player], self.table.occupant(player)
        self.table.add_chips(occupant, entry.left_with)
        entry.left, entry.left_with, occupant.leaving, self.saved_award = False, 0, False, None
        if occupant.chips:
            entry.bust = None
        if self.finished:
            self.finished = False
            self.contest.reopen(step.now_ms)
        self.keep_playing(step)

    def seat_notes(self) -> Mapping[PlayerId, SeatNotes]:
        deciding = self.contest.deciding()
        return {player: SeatNotes(rebuy_by_ms=until_ms) for player, until_ms in deciding.items()}

    # The clock

    def start(self, step: Step) -> None:
        self.contest.clock.start_level(self.settings.levels, 0, step.now_ms)
        super().start(step)

    def next_blinds(self) -> Blinds:
        return self.settings.levels[self.contest.clock.index].blinds

    def deadlines(self) -> list[int]:
        return super().deadlines() + self.contest_deadlines()

    def on_deadline(self, step: Step) -> None:
        self.catch_up(step.now_ms)
        super().on_deadline(step)

    def level_view(self, clock: Clock) -> LevelView:
        return levels.level_view(self, clock)

    # The hands, and the end

    def holding_up(self) -> Waiting | None:
        if self.contest.chop:
            return "deal"
        if self.on_break():
            return "break"
        return "rebuy" if len(self.ready()) < 2 else None

    def after_hand(self, hand: Hand, players: list[PlayerId], step: Step) -> None:
        dealt = dict(enumerate(map(self.table.occupant, players)))
        losers = {seat: o for seat, o in dealt.items() if not o.stack and self.still_in(o.player)}
        leaves_nobody_in = len(losers) == len(entries.survivors(self))
        if leaves_nobody_in:
            step.announce("A player who had left won the hand, so the others keep their chips.")
            for seat, occupant in dealt.items():
                occupant.stack += hand.starting_stacks[seat] - hand.stacks[seat]
            losers = {}
        self.release_leavers(step)
        for seat, occupant in losers.items():
            occupant.sitting_out = False
            bust = self.table.hand_number, stack_risked(hand, seat)
            takers = [players[winner] for winner in last_pot_winners(hand.awards, seat)]
            entries.eliminate(
                self,
                occupant.player,
                bust,
                takers,
                step.now_ms,
                awards.level_of_showdown(self),
            )

    def check_outcome(self, step: Step) -> None:
        if self.table.hand is None and self.contest.is_won():
            self.contest.settlement = "places"
            self.stop(step)
        else:
            chops.recalculate(self)

    def end(self, step: Step) -> None:
        self.contest.cut_short = self.started
        if not self.started:
            self.contest.settlement = "refund"
        self.stop(step)

    # Putting mistakes right

    def before_award(self) -> None:
        self.saved_award = awards.save(self)

    def keeping_chairs(self) -> list[PlayerId]:
        return list(self.contest.entries)

    def return_to_award(self, step: Step) -> None:
        assert self.saved_award is not None
        awards.return_to(self, self.saved_award, step)

    def correction_rules(self) -> CorrectionRules:
        return TournamentCorrections(self.table, self)
