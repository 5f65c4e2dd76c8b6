"""In a cash game chips are money: what a stack is worth, and what changing it costs."""

from dataclasses import dataclass

from tableside.errors import Illegal
from tableside.games.poker.formats.cash.state import CashState
from tableside.games.poker.settings import MAX_PRICE
from tableside.games.poker.table.corrections import CorrectionRules
from tableside.money.cents import apportion
from tableside.money.ledger import Ledger, ledger_rows, payments
from tableside.money.purchases import Purchase
from tableside.step import PlayerId, Step
from tableside.words import Message, chip_count, money


def bank(game: CashState) -> int:
    """The money not yet cashed out."""
    return sum(account.paid_in - account.cashed_out for account in game.accounts.values())


def stack_values(game: CashState) -> dict[PlayerId, int]:
    """The bank is divided in proportion to chips, so rounding can never lose a cent."""
    held = dict.fromkeys(game.accounts, 0)
    held |= {occupant.player: occupant.chips for occupant in game.table.occupants}
    return dict(zip(held, apportion(bank(game), list(held.values())), strict=True))


def ledger(game: CashState) -> Ledger:
    values = stack_values(game)
    paid_out = {player: game.accounts[player].cashed_out + values[player] for player in values}
    rows = ledger_rows(game.accounts, paid_out)
    return {
        "rows": rows,
        "final": game.finished,
        "settlement": None,
        "payments": payments(rows) if game.finished else None,
    }


def why_chips_stay(game: CashState, player: PlayerId, amount: int) -> Message | None:
    """Why the chips that this amount bought cannot be taken back."""
    if not game.started:
        return Message("Before the start, remove the player instead.")
    name, occupant = game.accounts[player].name, game.table.find(player)
    chips = _chips_for(game, player, amount)
    if game.settings.price(chips) != amount:
        return Message(
            "{amount} is not the price of a whole number of chips.", amount=money(amount)
        )
    if occupant is None or chips > occupant.chips or amount > bank(game):
        return Message(
            "{name} no longer has the {chips} that this bought. "
            "Correct their stack first, naming who bears it.",
            name=name,
            chips=chip_count(chips),
        )
    if occupant.seat is not None and chips > occupant.incoming:
        return Message(
            "{name}'s chips are in this hand. Void the buy-in once it has ended.", name=name
        )
    return None


def void(game: CashState, player: PlayerId, amount: int, step: Step) -> None:
    account, occupant = game.accounts[player], game.table.occupant(player)
    chips = _chips_for(game, player, amount)
    game.table.take_chips(occupant, chips)
    game.purchases.void(player, amount, chips)
    game.saved_award = None
    account.paid_in -= amount
    step.announce(
        "The host voided {amount} of {name}'s buy-ins, and took back {chips}.",
        amount=money(amount),
        name=account.name,
        chips=chip_count(chips),
    )


def why_no_strike(game: CashState, purchase: Purchase) -> Message | None:
    occupant, paid_in = game.table.find(purchase.player), game.accounts[purchase.player].paid_in
    if occupant is None:
        return Message("They have cashed out.")
    if purchase.chips > occupant.chips or purchase.price > min(paid_in, bank(game)):
        return Message("They no longer have the chips that this bought. Correct their stack first.")
    return game.why_chips_are_in_play(purchase)


def _chips_for(game: CashState, player: PlayerId, cents: int) -> int:
    """Prices are rounded up, so if this is the price of the whole stack, it means all of it."""
    occupant, settings = game.table.find(player), game.settings
    if occupant and settings.price(occupant.chips) == cents:
        return occupant.chips
    return cents * settings.starting_stack // settings.buy_in


@dataclass
class CashCorrections(CorrectionRules):
    """Someone bears each correction, with their stack or on their row of the ledger."""

    game: CashState

    def allows_after_the_end(self) -> bool:
        """A mistake would otherwise stay in the ledger."""
        return self.game.started

    def bearers(self) -> list[PlayerId]:
        return list(self.game.accounts)

    def needs_bearer(self) -> bool:
        return True

    def check_size(self, chips: int) -> None:
        if self.game.settings.price(chips) > MAX_PRICE:
            raise Illegal(
                "too_many_chips",
                "A correction can be worth {amount} at most.",
                amount=money(MAX_PRICE),
            )

    def charge(self, bearer: PlayerId, chips: int) -> None:
        account, price = self.game.accounts[bearer], self.game.settings.price(chips)
        if chips > 0:
            account.paid_in += price
        else:
            account.cashed_out += min(-price, bank(self.game))
