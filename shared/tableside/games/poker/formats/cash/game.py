"""A cash game: the blinds stay, people come and go, and chips are money."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from tableside.actions import Actions
from tableside.errors import Illegal, Invalid
from tableside.game import places_by
from tableside.games.poker import menu
from tableside.games.poker.formats.amendments import AMENDMENTS, MergeRows
from tableside.games.poker.formats.cash import awards, bank, bomb_pots, forced_bets, seating
from tableside.games.poker.formats.cash.not_here import NOT_HERE
from tableside.games.poker.formats.cash.state import CashState, ForcedBets
from tableside.games.poker.formats.one_table import OF_SEVERAL_TABLES
from tableside.games.poker.formats.undo_award import UndoAward
from tableside.games.poker.hand import Hand
from tableside.games.poker.settings import MAX_PRICE, Blinds, HoldemSettings
from tableside.games.poker.table import rotation
from tableside.games.poker.table.choices import CHOICES
from tableside.games.poker.table.corrections import CorrectionRules
from tableside.games.poker.table.format import SeatNotes
from tableside.games.poker.table.lineup import Lineup
from tableside.games.poker.table.rulings import RULINGS, CorrectStack
from tableside.games.poker.table.state import Occupant
from tableside.games.poker.table.variant_moves import TABLE_MOVES
from tableside.money.ledger import Ledger
from tableside.money.purchases import Purchase
from tableside.step import Json, PlayerId, Step
from tableside.words import Message, chip_count, chips, money

_CHOOSE_THE_GAME = ("variant", "limit", "rotation", "dealers_choice")


@dataclass(kw_only=True)
class CashGame(CashState):
    format = "cash"
    adjustable_in_play = (
        "levels",
        "big_blind_ante",
        "straddle",
        "return_with_stack",
        "min_buy_in_chips",
        "max_buy_in_chips",
        "turn_seconds",
        "time_bank_seconds",
        "bot_delay_seconds",
        "next_hand_delay_seconds",
        *_CHOOSE_THE_GAME,
        "run_it_twice",
        "rabbit_hunt",
        "bomb_pot_every",
        "bomb_pot_ante",
        "bomb_pot_boards",
        "seven_deuce_bounty",
    )
    actions = Actions(
        *TABLE_MOVES,
        *CHOICES,
        seating.TopUp,
        seating.Leave,
        seating.ChangeBuyIn,
        forced_bets.PostBlind,
        forced_bets.Straddle,
        *RULINGS,
        bomb_pots.CallBombPot,
        bomb_pots.CancelBombPot,
        CorrectStack,
        *AMENDMENTS,
        MergeRows,
        UndoAward,
        *NOT_HERE,
        *OF_SEVERAL_TABLES,
    )

    @classmethod
    def check_settings(cls, settings: HoldemSettings) -> None:
        least, most = settings.buy_in_range
        if not least <= settings.starting_stack <= most:
            raise Invalid(
                "invalid_settings",
                "The starting stack must be within the buy-in range, {least} to {most}.",
                least=chips(least),
                most=chip_count(most),
            )
        if settings.show_money and settings.buy_in != settings.starting_stack:
            raise Invalid(
                "invalid_settings",
                "With show_money a chip is a cent: buy_in must be starting_stack.",
            )
        if settings.price(most) > MAX_PRICE:
            raise Invalid(
                "invalid_settings",
                "The largest buy-in can cost at most {most}.",
                most=money(MAX_PRICE),
            )

    def why_not_become(self, other: object) -> Illegal | None:
        assert isinstance(other, CashGame)
        is_too_small = len(self.table.occupants) > other.seat_limit()
        return menu.no_seat_left(other.settings) if is_too_small else None

    def after_adjusting(self, changed: Sequence[str], step: Step) -> None:
        super().after_adjusting(changed, step)
        if "rotation" in changed or "dealers_choice" in changed:
            rotation.start_afresh(self.table)
        if set(changed) & set(_CHOOSE_THE_GAME):
            self.keep_playing(step)

    # Who plays

    def entry_range(self) -> tuple[int, int]:
        return self.settings.buy_in_range

    def join(self, player: PlayerId, step: Step, *, bot: bool, options: Json) -> None:
        count, post = seating.read_join_options(self, options)
        self.open_account(player, step, bot=bot)
        seating.buy_in(self, player, count, step, post=post or bot)
        self.keep_playing(step)

    def quote_to_join(self, options: Json) -> tuple[int, int]:
        count, _ = seating.read_join_options(self, options)
        return count, self.price_shown(self.settings.price(count))

    def keep_choices_from(self, earlier: object) -> None:
        super().keep_choices_from(earlier)
        least, most = self.settings.buy_in_range
        if (
            isinstance(earlier, CashGame)
            and earlier.settings.chip_price == self.settings.chip_price
        ):
            for player, chosen in earlier.table.brought.items():
                if chosen != earlier.settings.starting_stack and least <= chosen <= most:
                    seating.change_buy_in(self, player, chosen)

    def gone(self) -> list[PlayerId]:
        staying = seating.staying(self)
        return [player for player in self.accounts if player not in staying]

    def removable(self) -> list[PlayerId]:
        """That includes someone who has left, since they could otherwise sit down again."""
        if not self.in_play:
            return super().removable()
        people = [player for player in self.gone() if player not in self.bot_players]
        return people + seating.staying(self)

    def remove(self, player: PlayerId, step: Step) -> None:
        if not self.started:
            super().remove(player, step)
            del self.forced_bets[player]
        elif occupant := self.table.find(player):
            seating.leave(self, occupant, step)
            self.keep_playing(step)

    def reinstatable(self, removed: list[PlayerId]) -> list[PlayerId]:
        """Whoever has been cashed out sits down again by themselves, unless they were removed."""
        leaving = [occupant.player for occupant in self.table.occupants if occupant.leaving]
        barred = [player for player in removed if player not in (*self.bot_players, *leaving)]
        return barred + leaving if self.in_play else []

    def reinstate(self, player: PlayerId, step: Step) -> None:
        if occupant := self.table.find(player):
            occupant.leaving = False

    # The hands

    def ready(self) -> list[Occupant]:
        return [occupant for occupant in super().ready() if not occupant.sitting_out]

    def next_hand(self, blinds: Blinds, step: Step) -> Lineup:
        return forced_bets.next_hand(self, blinds, step.rng)

    def deal_in_without_blinds(self, players: list[Occupant]) -> None:
        for occupant in players:
            self.forced_bets[occupant.player] = ForcedBets()

    def after_hand(self, hand: Hand, players: list[PlayerId], step: Step) -> None:
        self.release_leavers(step)
        for occupant in self.table.occupants:
            if occupant.bot and not occupant.stack:
                self.table.add_chips(occupant, self.settings.starting_stack)

    def release_leavers(self, step: Step) -> None:
        for occupant in [each for each in self.table.occupants if each.leaving]:
            seating.cash_out(self, occupant, step)

    def check_outcome(self, step: Step) -> None:
        seating.forget_old_departures(self, step)

    def end(self, step: Step) -> None:
        super().end(step)
        for occupant in self.table.occupants:
            if occupant.leaving:
                occupant.leaving = False
                self.left_at_the_end.append(occupant.player)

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

    def why_no_strike(self, purchase: Purchase) -> Message | None:
        return bank.why_no_strike(self, purchase)

    def strike(self, purchase: Purchase, step: Step) -> None:
        self.table.take_chips(self.table.occupant(purchase.player), purchase.chips)

    def before_award(self) -> None:
        self.saved_award = awards.save(self)

    def keeping_chairs(self) -> list[PlayerId]:
        return seating.staying(self)

    def return_to_award(self, step: Step) -> None:
        assert self.saved_award is not None
        awards.return_to(self, self.saved_award, step)

    def correction_rules(self) -> CorrectionRules:
        return bank.CashCorrections(self.table, self)
