"""The part of the game interface that every tournament answers alike, wherever it is played."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field

from tableside.errors import Illegal, Invalid
from tableside.games.poker.formats.books import Books, Whereabouts
from tableside.games.poker.formats.tournament import (
    bounties,
    chops,
    departures,
    entries,
    prizes,
    purchases,
    striking,
)
from tableside.games.poker.formats.tournament.contest import Contest, Entry
from tableside.games.poker.settings import HoldemSettings
from tableside.games.poker.shapes import MoneyView, StandingRow
from tableside.money.ledger import Ledger
from tableside.money.purchases import Purchase
from tableside.parts import AsksOutOfTurn, Refunds, TakesBreaks
from tableside.step import Json, PlayerId, Step
from tableside.words import Message, money


@dataclass(kw_only=True)
class TournamentBooks(Books, TakesBreaks, AsksOutOfTurn, Refunds):
    """A subclass is a `Venue`: it says where the chips are."""

    contest: Contest = field(default_factory=Contest)

    @classmethod
    def check_settings(cls, settings: HoldemSettings) -> None:
        if settings.add_on_level > len(settings.levels):
            raise Invalid(
                "invalid_settings",
                "The add-on is set for level {level}, past the last one.",
                level=settings.add_on_level,
            )

    # What the rules ask of a venue: see `Venue`

    @abstractmethod
    def chips(self) -> Mapping[PlayerId, int]: ...

    @abstractmethod
    def moment(self) -> int: ...

    @abstractmethod
    def keep_playing(self, step: Step) -> None: ...

    @abstractmethod
    def stop_as_agreed(self, step: Step) -> None: ...

    @abstractmethod
    def send_off(self, player: PlayerId) -> None: ...

    @abstractmethod
    def take_back_chips(self, purchase: Purchase) -> None: ...

    def chips_of(self, player: PlayerId) -> int:
        return self.chips()[player]

    def bring_back(self, player: PlayerId) -> None:
        pass

    def why_chips_are_in_play(self, purchase: Purchase) -> Message | None:
        return None

    def play_without(self, player: PlayerId, step: Step) -> None:
        pass

    def why_no_chop(self) -> Message | None:
        return None

    # Who plays

    def entry_range(self) -> tuple[int, int]:
        return self.settings.starting_stack, self.settings.starting_stack

    def why_too_late(self) -> Illegal | None:
        return super().why_too_late() or entries.why_entry_closed(self)

    def quote_to_join(self, options: Json) -> tuple[int, int]:
        return self.settings.starting_stack, self.price_shown(self.settings.entry_price)

    def enter(self, player: PlayerId, step: Step, *, bot: bool) -> None:
        """The venue must be ready for `give_chips`."""
        self.open_account(player, step, bot=bot)
        self.contest.entries[player] = Entry()
        self.sell(player, "entry", self.settings.starting_stack, self.settings.entry_price)

    def removable(self) -> list[PlayerId]:
        return departures.who_may_leave(self) if self.in_play else super().removable()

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
            return [each for each in self.contest.entries if each in left or each in removed]
        busts = [entry.bust for entry in self.contest.entries.values() if entry.bust]
        is_won = self.contest.settlement == "places"
        return [
            player
            for player, entry in left.items()
            if is_won and entry.left_with and entry.bust == max(busts)
        ]

    def places(self) -> Mapping[PlayerId, int]:
        return entries.places(self)

    # The clock

    def on_break(self) -> bool:
        return self.contest.clock.on_break

    def answers_due(self) -> Mapping[PlayerId, int]:
        return self.contest.deciding()

    def contest_deadlines(self) -> list[int]:
        times, ends_ms = list(self.contest.deciding().values()), self.contest.clock.ends_ms
        return times if ends_ms is None else [*times, ends_ms]

    def catch_up(self, now_ms: int) -> None:
        self.contest.clock.catch_up(self.settings.levels, now_ms)
        purchases.close_lapsed_rebuys(self.contest, now_ms)

    # The money

    def has_prices(self) -> bool:
        settings = self.settings
        return bool(settings.entry_price or (settings.add_on_level and settings.add_on_price))

    def ledger(self) -> Ledger:
        return prizes.ledger(self)

    def why_no_void(self, player: PlayerId, amount: int) -> Message | None:
        on_their_head = self.settings.bounty * (1 + self.contest.entries[player].rebuys)
        if 0 <= self.accounts[player].paid_in - amount < on_their_head:
            return Message("A bounty cannot be voided. Strike out the purchase instead.")
        return super().why_no_void(player, amount)

    def void(self, player: PlayerId, amount: int, step: Step) -> None:
        account = self.accounts[player]
        account.paid_in -= amount
        self.purchases.void(player, amount)
        step.announce(
            "The host voided {amount} of {name}'s buy-ins.", amount=money(amount), name=account.name
        )

    def why_no_strike(self, purchase: Purchase) -> Message | None:
        return striking.why_not(self, purchase)

    def strike(self, purchase: Purchase, step: Step) -> None:
        striking.strike(self, purchase, step)

    def money_view(self) -> MoneyView:
        return self.money_view_with(self.ledger() if self.has_money else None)

    def money_view_with(self, ledger: Ledger | None) -> MoneyView:
        return {
            "has_money": self.has_money,
            "entry": self.entry_terms(),
            "prize_pool": prizes.prize_pool(self),
            "payouts": prizes.payouts(self),
            "deal": chops.chop_view(self.contest.chop) if self.contest.chop else None,
            "ledger": ledger,
        }

    def standings(self, seated: Mapping[PlayerId, Whereabouts]) -> list[StandingRow]:
        """Those who are out with no place yet come in the order that they would finish."""
        rows, order = super().standings(seated), entries.standings(self)
        won, knockouts = prizes.winnings(self), bounties.knockouts(self.contest)
        for row in rows:
            row["prize"], row["bounties"] = won.get(row["player_id"], (0, 0))
            row["knockouts"] = knockouts[row["player_id"]]
        entered = self.contest.entries
        return sorted(
            rows, key=lambda row: order[row["player_id"]] if entered[row["player_id"]].bust else 0
        )
