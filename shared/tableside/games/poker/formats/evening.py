"""What a cash game and a tournament at one table share: the books, joined to the table."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import TYPE_CHECKING

from tableside.branching import HEAD
from tableside.errors import Illegal
from tableside.games.poker.formats.books import Books, Whereabouts
from tableside.games.poker.formats.undo_award import UndoesAwards, too_much_since
from tableside.games.poker.menu import no_seat_left
from tableside.games.poker.shapes import MoneyView
from tableside.games.poker.table import chairs
from tableside.games.poker.table.choices import set_sitting_out
from tableside.money.purchases import MAX_LISTED, Purchase
from tableside.parts import HasFormats, KeepsPastSecrets, LimitsStandIns, SkipsPlayers, Tallied
from tableside.step import PlayerId, Step
from tableside.words import Message

if TYPE_CHECKING:
    from tableside.tallies import OpenArchive, Tally

MAX_ACCOUNTS = 200
"""Everyone who plays in a cash game stays in its ledger, and so in the stored game."""


class Evening(
    UndoesAwards, Books, HasFormats, LimitsStandIns, SkipsPlayers, KeepsPastSecrets, Tallied
):
    def why_full(self) -> Illegal | None:
        if len(self.table.occupants) >= self.seat_limit():
            return no_seat_left(self.settings)
        if len(self.players) >= MAX_ACCOUNTS:
            return Illegal(
                "table_full",
                "A game takes {most} different players. Start a new one.",
                most=MAX_ACCOUNTS,
            )
        return None

    def give_chips(self, player: PlayerId, chips: int) -> None:
        self.table.add_chips(self.table.occupant(player), chips)

    def remove(self, player: PlayerId, step: Step) -> None:
        chairs.stand(self.table, self.table.occupant(player))
        del self.table.brought[player]
        super().remove(player, step)

    def whereabouts(self) -> Mapping[PlayerId, Whereabouts]:
        return {
            each.player: Whereabouts(1, each.chair + 1 if self.started else None, each.chips)
            for each in self.table.occupants
            if self.still_in(each.player)
        }

    def money_view(self) -> MoneyView:
        return {
            **super().money_view(),
            "has_money": self.has_money,
            "entry": self.entry_terms(),
            "ledger": self.ledger() if self.has_money else None,
        }

    # Someone is away

    def why_no_stand_in(self) -> Illegal | None:
        return no_stand_in() if self.settings.real_cards or self.has_money else None

    def out_of_play(self) -> list[PlayerId]:
        return [player for player in self.accounts if not self.still_in(player)]

    def skipped(self) -> list[PlayerId]:
        return [each.player for each in self.table.occupants if each.sitting_out]

    def set_away(self, player: PlayerId, away: bool, step: Step) -> None:
        set_sitting_out(self, player, away)
        self.keep_playing(step)

    def tally(self, open_archive: "OpenArchive") -> "Tally":
        from tableside.games.poker.history.statistics import tally_tables  # Seldom needed.

        return tally_tables([HEAD], open_archive)

    def hide_past_secrets(self, player: PlayerId, step: Step) -> None:
        self.table.hide_past_cards(player)

    # Putting mistakes right

    def why_award_stands(self) -> Illegal | None:
        assert self.saved_award is not None
        if self.purchases.ever - self.saved_award.purchases_ever > MAX_LISTED:
            return too_much_since()
        if len({*self.saved_award.table.dealt, *self.keeping_chairs()}) > self.seat_limit():
            return Illegal("table_full", "Someone in that hand has left, and their seat is taken.")
        return None

    @abstractmethod
    def keeping_chairs(self) -> list[PlayerId]:
        """Who will still need a chair when this hand is over."""

    def before_strike(self, purchase: Purchase) -> None:
        if self.saved_award and purchase.number <= self.saved_award.purchases_ever:
            self.saved_award = None

    def why_chips_are_in_play(self, purchase: Purchase) -> Message | None:
        if self.table.can_take_chips(self.table.occupant(purchase.player), purchase.chips):
            return None
        return Message("These chips are needed in this hand. Wait for it to end.")


def no_stand_in() -> Illegal:
    return Illegal("no_bots", "A bot cannot play for money, or with real cards.")
