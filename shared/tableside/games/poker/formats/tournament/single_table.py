"""A tournament that is played at one table."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tableside.actions import Actions
from tableside.clock import Clock
from tableside.errors import Illegal, Invalid
from tableside.games.poker.actions import refused
from tableside.games.poker.formats.amendments import AMENDMENTS
from tableside.games.poker.formats.evening import Evening
from tableside.games.poker.formats.tournament import chops, entries, levels, prizes, purchases
from tableside.games.poker.formats.tournament.contest import Contest, Entry
from tableside.games.poker.hand import Hand
from tableside.games.poker.moves import BETTING_MOVES
from tableside.games.poker.settings import Blinds, HoldemSettings
from tableside.games.poker.shapes import LevelView, MoneyView, Waiting
from tableside.games.poker.table import chairs, dealer
from tableside.games.poker.table.choices import CHOICES
from tableside.games.poker.table.corrections import CorrectionRules
from tableside.games.poker.table.format import SeatNotes
from tableside.games.poker.table.rulings import RULINGS, CorrectStack
from tableside.games.poker.table.state import Occupant
from tableside.money.ledger import Ledger
from tableside.parts import TakesBreaks
from tableside.step import Json, PlayerId, Step
from tableside.words import Message, money


@dataclass(kw_only=True)
class Tournament(Evening, TakesBreaks):
    format = "tournament"
    actions = Actions(
        *BETTING_MOVES,
        *CHOICES,
        *purchases.PURCHASES,
        *RULINGS,
        *levels.CLOCK_RULINGS,
        CorrectStack,
        *chops.CHOPS,
        *AMENDMENTS,
        refused("post_blind", "no_blind_owed", Message("You owe no blind.")),
        refused("straddle", "no_straddle", Message("This game has no straddle.")),
    )

    contest: Contest = field(default_factory=Contest)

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
        self.sell(player, self.settings.starting_stack, self.settings.buy_in)
        self.keep_playing(step)

    def remove(self, player: PlayerId, step: Step) -> None:
        super().remove(player, step)
        del self.contest.entries[player]

    def still_in(self, player: PlayerId) -> bool:
        return self.contest.entries[player].bust is None

    def bring_back(self, player: PlayerId) -> None:
        self.table.occupant(player).timeouts = 0

    def chips(self) -> Mapping[PlayerId, int]:
        return {occupant.player: occupant.chips for occupant in self.table.occupants}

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
        for seat, occupant in enumerate(map(self.table.occupant, players)):
            if not occupant.stack:
                occupant.sitting_out = False
                # A big-blind ante is paid for the whole table, so it is no part of their stack.
                bust = self.table.hand_number, hand.starting_stacks[seat] - hand.dead[seat]
                entries.eliminate(self, occupant.player, bust, step.now_ms)

    def check_outcome(self, step: Step) -> None:
        if self.table.hand is None and self.contest.is_won():
            self.contest.settlement = "places"
            self._stop(step)
        else:
            chops.recalculate(self)

    def stop_as_agreed(self, step: Step) -> None:
        self.table.corrections.clear()
        self._stop(step)

    def end(self, step: Step) -> None:
        self.contest.cut_short = self.started
        if not self.started:
            self.contest.settlement = "refund"
        self._stop(step)

    def places(self) -> Mapping[PlayerId, int]:
        return entries.places(self)

    def _stop(self, step: Step) -> None:
        dealer.stop(self, step)
        self.contest.close()

    # The money

    def has_prices(self) -> bool:
        settings = self.settings
        return bool(settings.buy_in or (settings.add_on_level and settings.add_on_price))

    def ledger(self) -> Ledger:
        return prizes.ledger(self)

    def void(self, player: PlayerId, amount: int, step: Step) -> None:
        account = self.accounts[player]
        account.paid_in -= amount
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

    def correction_rules(self) -> CorrectionRules:
        return TournamentCorrections(self.table, self.contest, self.settings.real_cards)


@dataclass
class TournamentCorrections(CorrectionRules):
    """With real cards the host may have named the wrong winner, so the busted can come back."""

    contest: Contest
    real_cards: bool

    def allows_after_the_end(self) -> bool:
        """A chop that the players agreed stands."""
        return self.real_cards and (self.contest.cut_short or self.contest.settlement == "places")

    def correctable(self) -> list[PlayerId]:
        return super().correctable() if self.real_cards else self.bearers()

    def bearers(self) -> list[PlayerId]:
        return [player for player in super().correctable() if not self.contest.entries[player].bust]

    def spare(self, giver: Occupant) -> int:
        """A correction never puts a player out."""
        return max(0, giver.stack - 1)

    def after_change(self, occupant: Occupant) -> None:
        """A finished game stays finished, so one that was won in error counts as ended early."""
        contest, entry = self.contest, self.contest.entries[occupant.player]
        if entry.bust and occupant.stack:
            entry.bust = entry.rebuy_by_ms = None
            if contest.settlement == "places":
                contest.cut_short, contest.settlement = True, None
