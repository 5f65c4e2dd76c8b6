"""Each player's account, in any format that can be played for money. It knows no table."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from tableside.errors import Illegal
from tableside.game import Game
from tableside.games.poker.settings import HoldemSettings
from tableside.games.poker.shapes import EntryTerms, StandingRow
from tableside.money.ledger import Account, Ledger, LedgerRow, ledger_rows, why_not_voidable
from tableside.money.purchases import Kind, Purchase, Purchases
from tableside.parts import Adjustable, ChargesToJoin, LetsPlayersGo
from tableside.step import PlayerId, Step
from tableside.words import Message


class Whereabouts(NamedTuple):
    """Tables and seats count from 1."""

    table: int | None = None
    seat: int | None = None
    stack: int | None = None
    """As it was before any hand in play."""


@dataclass(kw_only=True)
class Books(Game, LetsPlayersGo, ChargesToJoin, Adjustable):
    """What each player has paid, and for what."""

    settings: HoldemSettings
    accounts: dict[PlayerId, Account] = field(default_factory=dict)
    bot_players: list[PlayerId] = field(default_factory=list)
    purchases: Purchases = field(default_factory=Purchases)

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

    # Who may join

    def why_closed(self, *, bot: bool = False) -> Illegal | None:
        return self.why_too_late() or self.why_full() or (self._why_no_bots() if bot else None)

    def why_too_late(self) -> Illegal | None:
        if self.finished:
            return Illegal("already_started", "This game is over, so no more players can join.")
        return None

    @abstractmethod
    def why_full(self) -> Illegal | None: ...

    def _why_no_bots(self) -> Illegal | None:
        if self.settings.real_cards:
            return Illegal("no_bots", "A bot cannot play with real cards.")
        if self.started and self.has_money:
            return Illegal(
                "no_bots", "This game is being played for money, so a bot cannot join it."
            )
        return None

    @abstractmethod
    def entry_range(self) -> tuple[int, int]:
        """The least and the most chips that a newcomer can buy."""

    def entry_terms(self) -> EntryTerms | None:
        if self.why_closed():
            return None
        (least, most), (chips, price) = self.entry_range(), self.quote_to_join({})
        return {"chips": chips, "min": least, "max": most, "price": price}

    # The accounts

    def open_account(self, player: PlayerId, step: Step, *, bot: bool) -> None:
        self.players.append(player)
        self.accounts[player] = Account(step.name(player))
        if bot:
            self.bot_players.append(player)

    def has_account(self, player: PlayerId) -> bool:
        return player in self.accounts

    def sell(self, player: PlayerId, kind: Kind, chips: int, price: int) -> None:
        self.purchases.add(player, kind, chips, price)
        self.accounts[player].paid_in += price
        self.give_chips(player, chips)

    @abstractmethod
    def give_chips(self, player: PlayerId, chips: int) -> None: ...

    def remove(self, player: PlayerId, step: Step) -> None:
        """Take a player out of the lobby, as if they had never joined."""
        del self.accounts[player]
        self.players.remove(player)
        self.purchases.forget(player)
        self.bot_players = [bot for bot in self.bot_players if bot != player]

    def keep_choices_from(self, earlier: object) -> None:
        assert isinstance(earlier, Books)
        for player, account in self.accounts.items():
            account.paid_in_cash = earlier.accounts[player].paid_in_cash

    # Putting mistakes right

    @abstractmethod
    def why_no_strike(self, purchase: Purchase) -> Message | None: ...

    def before_strike(self, purchase: Purchase) -> None:
        pass

    @abstractmethod
    def strike(self, purchase: Purchase, step: Step) -> None:
        """Take back its chips. Its price has been taken off the account."""

    def why_no_void(self, player: PlayerId, amount: int) -> Message | None:
        return why_not_voidable(self.accounts[player], amount)

    @abstractmethod
    def void(self, player: PlayerId, amount: int, step: Step) -> None:
        """Take back a payment that `why_no_void` allowed."""

    # The result

    @abstractmethod
    def ledger(self) -> Ledger:
        """Asked only of a game that `has_money`."""

    def ledger_rows(self) -> list[LedgerRow]:
        """A game with no money has the same rows, all zero."""
        if self.has_money:
            return self.ledger()["rows"]
        empty = {player: Account(account.name) for player, account in self.accounts.items()}
        return ledger_rows(empty, dict.fromkeys(empty, 0))

    @abstractmethod
    def whereabouts(self) -> Mapping[PlayerId, Whereabouts]:
        """Of those who are still playing."""

    def standings(self, seated: Mapping[PlayerId, Whereabouts]) -> list[StandingRow]:
        """Best first: those with no place yet by their stacks, and then the rest by place."""
        places = self.places()
        rows: list[StandingRow] = []
        for player, account in self.accounts.items():
            table, seat, stack = seated.get(player, Whereabouts(stack=0))
            rows.append(
                {
                    "player_id": player,
                    "name": account.name,
                    "table": table,
                    "seat": seat,
                    "stack": stack,
                    "place": places.get(player),
                    "prize": 0,
                    "knockouts": 0,
                    "bounties": 0,
                }
            )
        return sorted(rows, key=lambda row: (row["place"] or 0, -(row["stack"] or 0)))
