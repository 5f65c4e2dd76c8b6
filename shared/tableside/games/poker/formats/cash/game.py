"""A cash game: the blinds stay, people come and go, and chips are money."""

from collections.abc import Mapping
from dataclasses import dataclass

from tableside.actions import Actions
from tableside.errors import Invalid
from tableside.game import places_by, table_full
from tableside.games.poker.formats.amendments import AMENDMENTS
from tableside.games.poker.formats.cash import bank, forced_bets, seating
from tableside.games.poker.formats.cash.not_here import NOT_HERE
from tableside.games.poker.formats.cash.state import CashState
from tableside.games.poker.hand import Hand
from tableside.games.poker.moves import BETTING_MOVES
from tableside.games.poker.settings import MAX_PRICE, SEATS, HoldemSettings
from tableside.games.poker.table import chairs
from tableside.games.poker.table.choices import CHOICES
from tableside.games.poker.table.corrections import CorrectionRules
from tableside.games.poker.table.format import SeatNotes
from tableside.games.poker.table.lineup import Lineup
from tableside.games.poker.table.rulings import RULINGS, CorrectStack
from tableside.games.poker.table.state import Occupant
from tableside.money.ledger import Ledger
from tableside.parts import Readmits
from tableside.step import Json, PlayerId, Step
from tableside.words import Message, money


@dataclass(kw_only=True)
class CashGame(CashState, Readmits):
    format = "cash"
    actions = Actions(
        *BETTING_MOVES,
        *CHOICES,
        seating.TopUp,
        seating.Leave,
        forced_bets.PostBlind,
        forced_bets.Straddle,
        *RULINGS,
        CorrectStack,
        *AMENDMENTS,
        *NOT_HERE,
    )

    @classmethod
    def check_settings(cls, settings: HoldemSettings) -> None:
        least, most = settings.buy_in_range
        if not least <= settings.starting_stack <= most:
            raise Invalid(
                "invalid_settings",
                "The starting stack must be within the buy-in range, {least} to {most} chips.",
                least=least,
                most=most,
            )
        if settings.price(most) > MAX_PRICE:
            raise Invalid(
                "invalid_settings",
                "The largest buy-in can cost at most {most}.",
                most=money(MAX_PRICE),
            )

    # Who plays

    def entry_range(self) -> tuple[int, int]:
        return self.settings.buy_in_range

    def join(self, player: PlayerId, step: Step, *, bot: bool, options: Json) -> None:
        chips, post = seating.read_join_options(self, options)
        self.open_account(player, step, bot=bot)
        seating.buy_in(self, player, chips, step, post=post or bot)
        self.keep_playing(step)

    def departed(self) -> list[PlayerId]:
        people = [player for player in self.accounts if player not in self.bot_players]
        return [player for player in people if self.table.find(player) is None]

    def readmit(self, player: PlayerId, step: Step, options: Json) -> None:
        if chairs.is_full(self.table):
            raise table_full(SEATS)
        chips, post = seating.read_join_options(self, options)
        self.table.first_own_hand[player] = self.table.hand_number + 1
        step.announce("{name} joined again, on a new device.", name=self.accounts[player].name)
        seating.buy_in(self, player, chips, step, post=post)
        self.keep_playing(step)

    def removable(self) -> list[PlayerId]:
        if not self.in_play:
            return super().removable()
        return [occupant.player for occupant in self.table.occupants if not occupant.leaving]

    def remove(self, player: PlayerId, step: Step) -> None:
        if self.started:
            seating.leave(self, player)
            self.keep_playing(step)
        else:
            super().remove(player, step)
            del self.forced_bets[player]

    # The hands

    def ready(self) -> list[Occupant]:
        return [occupant for occupant in super().ready() if not occupant.sitting_out]

    def next_hand(self, step: Step) -> Lineup:
        return forced_bets.next_hand(self, step.rng)

    def after_hand(self, hand: Hand, players: list[PlayerId], step: Step) -> None:
        for occupant in list(self.table.occupants):
            if occupant.leaving:
                seating.cash_out(self, occupant)
            elif occupant.bot and not occupant.stack:
                self.sell(occupant.player, self.settings.starting_stack, self.settings.buy_in)

    def seat_notes(self) -> Mapping[PlayerId, SeatNotes]:
        return forced_bets.seat_notes(self)

    def places(self) -> Mapping[PlayerId, int]:
        return places_by(self.table.chips_won()) if self.started and self.finished else {}

    # The money

    def ledger(self) -> Ledger:
        return bank.ledger(self)

    def why_no_void(self, player: PlayerId, amount: int) -> Message | None:
        return super().why_no_void(player, amount) or bank.why_chips_stay(self, player, amount)

    def void(self, player: PlayerId, amount: int, step: Step) -> None:
        bank.void(self, player, amount, step)

    def correction_rules(self) -> CorrectionRules:
        return bank.CashCorrections(self.table, self)
