"""What a cash game and a tournament share: who may join, and each player's account."""

from abc import abstractmethod
from dataclasses import dataclass, field

from tableside.errors import Illegal
from tableside.game import table_full
from tableside.games.poker.formats.saved_award import SavedAward
from tableside.games.poker.settings import SEATS, HoldemSettings
from tableside.games.poker.shapes import EntryTerms, MoneyView
from tableside.games.poker.table import chairs
from tableside.games.poker.table.choices import set_sitting_out
from tableside.games.poker.table.game import TableGame
from tableside.money.ledger import Account, Ledger, LedgerRow, ledger_rows, why_not_voidable
from tableside.money.purchases import Kind, Purchase, Purchases
from tableside.parts import (
    Adjustable,
    ChargesToJoin,
    HasFormats,
    KeepsPastSecrets,
    LetsPlayersGo,
    LimitsStandIns,
)
from tableside.step import PlayerId, Step
from tableside.words import Message

MAX_ACCOUNTS = 200
"""Everyone who plays in a cash game stays in its ledger, and so in the stored game."""


@dataclass(kw_only=True)
class Evening(
    TableGame,
    HasFormats,
    LetsPlayersGo,
    ChargesToJoin,
    LimitsStandIns,
    KeepsPastSecrets,
    Adjustable,
):
    accounts: dict[PlayerId, Account] = field(default_factory=dict)
    bot_players: list[PlayerId] = field(default_factory=list)
    purchases: Purchases = field(default_factory=Purchases)
    saved_award: SavedAward | None = None
    awards_undone: int = 0

    @classmethod
    @abstractmethod
    def check_settings(cls, settings: HoldemSettings) -> None:
        """Refuse settings that are each in range, but do not go together in this format."""

    @property
    def has_money(self) -> bool:
        """Nobody plays a bot for money."""
        return self.has_prices() and not self.bot_players

    def has_prices(self) -> bool:
        return bool(self.settings.buy_in)

    def price_shown(self, cents: int) -> int:
        return cents if self.has_money else 0

    @abstractmethod
    def entry_range(self) -> tuple[int, int]:
        """The least and the most chips that a newcomer can buy."""

    def why_too_late(self) -> Illegal | None:
        if self.finished:
            return Illegal("already_started", "This game is over, so no more players can join.")
        return None

    def why_closed(self, *, bot: bool = False) -> Illegal | None:
        return self.why_too_late() or self._why_full() or (self._why_no_bots() if bot else None)

    def open_account(self, player: PlayerId, step: Step, *, bot: bool) -> None:
        self.players.append(player)
        self.accounts[player] = Account(step.name(player))
        if bot:
            self.bot_players.append(player)

    def sell(self, player: PlayerId, kind: Kind, chips: int, price: int) -> None:
        self.purchases.add(player, kind, chips, price)
        self.accounts[player].paid_in += price
        self.table.add_chips(self.table.occupant(player), chips)

    def remove(self, player: PlayerId, step: Step) -> None:
        """Take a player out of the lobby, as if they had never joined."""
        chairs.stand(self.table, self.table.occupant(player))
        del self.table.brought[player], self.accounts[player]
        self.players.remove(player)
        self.purchases.forget(player)
        self.bot_players = [bot for bot in self.bot_players if bot != player]

    def keep_choices_from(self, earlier: object) -> None:
        assert isinstance(earlier, Evening)
        for player, account in self.accounts.items():
            account.paid_in_cash = earlier.accounts[player].paid_in_cash

    # Someone is away

    def why_no_stand_in(self) -> Illegal | None:
        if self.settings.real_cards or self.has_money:
            return Illegal("no_bots", "A bot cannot play for money, or with real cards.")
        return None

    def out_of_play(self) -> list[PlayerId]:
        return [player for player in self.accounts if not self.still_in(player)]

    def set_away(self, player: PlayerId, away: bool, step: Step) -> None:
        set_sitting_out(self, player, away)
        self.keep_playing(step)

    def hide_past_secrets(self, player: PlayerId) -> None:
        self.table.hide_past_cards(player)

    # Putting mistakes right

    @abstractmethod
    def return_to_award(self, step: Step) -> None:
        """Go back to `saved_award`."""

    @abstractmethod
    def keeping_chairs(self) -> list[PlayerId]:
        """Who will still need a chair when this hand is over."""

    @abstractmethod
    def why_no_strike(self, purchase: Purchase) -> Message | None: ...

    @abstractmethod
    def strike(self, purchase: Purchase, step: Step) -> None:
        """Take back its chips. Its price has been taken off the account."""

    def why_chips_are_in_play(self, purchase: Purchase) -> Message | None:
        if self.table.can_take_chips(self.table.occupant(purchase.player), purchase.chips):
            return None
        return Message("These chips are needed in this hand. Wait for it to end.")

    # The ledger

    @abstractmethod
    def ledger(self) -> Ledger:
        """Asked only of a game that `has_money`."""

    def ledger_rows(self) -> list[LedgerRow]:
        """A game with no money has the same rows, all zero."""
        if self.has_money:
            return self.ledger()["rows"]
        empty = {player: Account(account.name) for player, account in self.accounts.items()}
        return ledger_rows(empty, dict.fromkeys(empty, 0))

    def why_no_void(self, player: PlayerId, amount: int) -> Message | None:
        return why_not_voidable(self.accounts[player], amount)

    @abstractmethod
    def void(self, player: PlayerId, amount: int, step: Step) -> None:
        """Take back a payment that `why_no_void` allowed."""

    def money_view(self) -> MoneyView:
        return {
            **super().money_view(),
            "entry": None if self.why_closed() else self._entry_terms(),
            "ledger": self.ledger() if self.has_money else None,
        }

    def _entry_terms(self) -> EntryTerms:
        least, most = self.entry_range()
        price = self.price_shown(self.settings.buy_in)
        return {"chips": self.settings.starting_stack, "min": least, "max": most, "price": price}

    def _why_full(self) -> Illegal | None:
        if chairs.is_full(self.table):
            return table_full(SEATS)
        if len(self.players) >= MAX_ACCOUNTS:
            return Illegal(
                "table_full",
                "A game takes {most} different players. Start a new one.",
                most=MAX_ACCOUNTS,
            )
        return None

    def _why_no_bots(self) -> Illegal | None:
        if self.settings.real_cards:
            return Illegal("no_bots", "A bot cannot play with real cards.")
        if self.started and self.has_money:
            return Illegal(
                "no_bots", "This game is being played for money, so a bot cannot join it."
            )
        return None
