"""The tournament's rules and the table's, behind the game interface."""

from collections.abc import Mapping
from dataclasses import dataclass

from tableside.actions import Actions
from tableside.clock import Clock
from tableside.errors import Illegal, Invalid
from tableside.games.poker.actions import refused
from tableside.games.poker.formats.amendments import AMENDMENTS, MergeRows
from tableside.games.poker.formats.tournament import (
    chops,
    departures,
    entries,
    levels,
    prizes,
    purchases,
)
from tableside.games.poker.formats.tournament.contest import Entry
from tableside.games.poker.formats.tournament.single_table import awards, striking
from tableside.games.poker.formats.tournament.single_table.corrections import TournamentCorrections
from tableside.games.poker.formats.tournament.single_table.state import TableVenue
from tableside.games.poker.formats.undo_award import UndoAward
from tableside.games.poker.hand import Hand
from tableside.games.poker.moves import BETTING_MOVES
from tableside.games.poker.settings import Blinds, HoldemSettings
from tableside.games.poker.shapes import LevelView, MoneyView, Waiting
from tableside.games.poker.table import chairs
from tableside.games.poker.table.choices import CHOICES
from tableside.games.poker.table.corrections import CorrectionRules
from tableside.games.poker.table.format import SeatNotes
from tableside.games.poker.table.rulings import RULINGS, CorrectStack
from tableside.money.ledger import Ledger
from tableside.money.purchases import Purchase
from tableside.parts import Refunds, TakesBreaks
from tableside.step import Json, PlayerId, Step
from tableside.words import Message, money


@dataclass(kw_only=True)
class Tournament(TableVenue, TakesBreaks, Refunds):
    format = "tournament"
    actions = Actions(
        *BETTING_MOVES,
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
        refused(
            "change_buy_in",
            "outside_buy_in_range",
            Message("Every entry costs the same."),
            in_play=False,
        ),
        refused("post_blind", "no_blind_owed", Message("You owe no blind.")),
        refused("straddle", "no_straddle", Message("This game has no straddle.")),
    )

    @classmethod
    def check_settings(cls, settings: HoldemSettings) -> None:
        if settings.add_on_level > len(settings.levels):
            raise Invalid(
                "invalid_settings",
                "The add-on is set for level {level}, past the last one.",
                level=settings.add_on_level,
            )

    # Who plays

    def entry_range(self) -> tuple[int, int]:
        return self.settings.starting_stack, self.settings.starting_stack

    def why_too_late(self) -> Illegal | None:
        return super().why_too_late() or entries.why_entry_closed(self)

    def join(self, player: PlayerId, step: Step, *, bot: bool, options: Json) -> None:
        self.open_account(player, step, bot=bot)
        self.contest.entries[player] = Entry()
        chairs.sit(self.table, player, step.rng, bot=bot)
        self.sell(player, "entry", self.settings.starting_stack, self.settings.buy_in)
        self.keep_playing(step)

    def quote_to_join(self, options: Json) -> tuple[int, int]:
        return self.settings.starting_stack, self.price_shown(self.settings.buy_in)

    def removable(self) -> list[PlayerId]:
        if not self.in_play:
            return super().removable()
        return [player for player in self.contest.entries if departures.may_leave(self, player)]

    def remove(self, player: PlayerId, step: Step) -> None:
        if self.started:
            departures.leave(self, player)
            self.keep_playing(step)
        else:
            super().remove(player, step)
            del self.contest.entries[player]

    def refund(self, player: PlayerId, step: Step) -> None:
        striking.strike_entry(self, player, step)
        self.keep_playing(step)

    def gone(self) -> list[PlayerId]:
        entries = self.contest.entries
        return [player for player in self.players if player not in entries or entries[player].left]

    def reinstatable(self, removed: list[PlayerId]) -> list[PlayerId]:
        """After the end too, if it was their going that decided it."""
        left = {player: entry for player, entry in self.contest.entries.items() if entry.left}
        if self.in_play:
            return [player for player in self.contest.entries if player in (*left, *removed)]
        busts = [entry.bust for entry in self.contest.entries.values() if entry.bust]
        is_won = self.contest.settlement == "places"
        return [
            p
            for p, entry in left.items()
            if is_won and entry.left_with and entry.bust == max(busts)
        ]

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

    def on_break(self) -> bool:
        return self.contest.clock.on_break

    def deadlines(self) -> list[int]:
        times = [*super().deadlines(), *self.contest.deciding().values()]
        ends_ms = self.contest.clock.ends_ms
        return times if ends_ms is None else [*times, ends_ms]

    def on_deadline(self, step: Step) -> None:
        self.contest.clock.catch_up(self.settings.levels, step.now_ms)
        purchases.close_lapsed_rebuys(self.contest, step.now_ms)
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
            # A big-blind ante is paid for the whole table, so it is no part of their stack.
            bust = self.table.hand_number, hand.starting_stacks[seat] - hand.dead[seat]
            level_index = awards.level_of_showdown(self)
            entries.eliminate(self, occupant.player, bust, step.now_ms, level_index)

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

    def places(self) -> Mapping[PlayerId, int]:
        return entries.places(self)

    # The money

    def has_prices(self) -> bool:
        settings = self.settings
        return bool(settings.buy_in or (settings.add_on_level and settings.add_on_price))

    def ledger(self) -> Ledger:
        return prizes.ledger(self)

    def void(self, player: PlayerId, amount: int, step: Step) -> None:
        account = self.accounts[player]
        account.paid_in -= amount
        self.purchases.void(player, amount)
        step.announce(
            "The host voided {amount} of {name}'s buy-ins.", amount=money(amount), name=account.name
        )

    def money_view(self) -> MoneyView:
        return {
            **super().money_view(),
            "prize_pool": prizes.prize_pool(self),
            "payouts": prizes.payouts(self),
            "deal": chops.chop_view(self.contest.chop) if self.contest.chop else None,
        }

    # Putting mistakes right

    def why_no_strike(self, purchase: Purchase) -> Message | None:
        return striking.why_not(self, purchase)

    def strike(self, purchase: Purchase, step: Step) -> None:
        striking.strike(self, purchase, step)

    def before_award(self) -> None:
        self.saved_award = awards.save(self)

    def keeping_chairs(self) -> list[PlayerId]:
        return list(self.contest.entries)

    def return_to_award(self, step: Step) -> None:
        assert self.saved_award is not None
        awards.return_to(self, self.saved_award, step)

    def correction_rules(self) -> CorrectionRules:
        return TournamentCorrections(self.table, self)
