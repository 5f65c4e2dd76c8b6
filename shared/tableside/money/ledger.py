"""Who paid in what, who takes out what, and the payments that settle it."""

from collections.abc import Mapping
from dataclasses import dataclass

from typing_extensions import TypedDict

from tableside.errors import Illegal
from tableside.money.payments import fewest_payments
from tableside.step import PlayerId, Step
from tableside.words import Message, money


@dataclass(slots=True)
class Account:
    """One player's money for the evening. It outlasts their seat."""

    name: str
    paid_in: int = 0
    paid_in_cash: int = 0
    """The part of `paid_in` that has been handed over already."""
    cashed_out: int = 0


class LedgerRow(TypedDict):
    player_id: PlayerId
    name: str
    paid_in: int
    paid_out: int
    net: int
    paid_in_cash: int


Payment = TypedDict("Payment", {"from": PlayerId | None, "to": PlayerId | None, "amount": int})
"""None is the box that holds the cash already handed over."""


class Ledger(TypedDict):
    rows: list[LedgerRow]
    final: bool
    settlement: str | None
    payments: list[Payment] | None


def ledger_rows(
    accounts: Mapping[PlayerId, Account], paid_out: Mapping[PlayerId, int]
) -> list[LedgerRow]:
    return [
        {
            "player_id": player,
            "name": account.name,
            "paid_in": account.paid_in,
            "paid_out": paid_out[player],
            "net": paid_out[player] - account.paid_in,
            "paid_in_cash": account.paid_in_cash,
        }
        for player, account in accounts.items()
    ]


def payments(rows: list[LedgerRow]) -> list[Payment]:
    """The box pays out like any other debtor."""
    parties = [*(row["player_id"] for row in rows), None]
    box = sum(row["paid_in_cash"] for row in rows)
    balances = (*(row["net"] + row["paid_in_cash"] for row in rows), -box)
    return [
        {"from": parties[payer], "to": parties[payee], "amount": amount}
        for payer, payee, amount in fewest_payments(balances)
    ]


def mark_paid(account: Account, amount: int | None, step: Step) -> None:
    """With no amount, all that the player has paid in."""
    amount = account.paid_in if amount is None else amount
    if amount > account.paid_in:
        raise Illegal.of("more_than_paid_in", _only_paid(account))
    account.paid_in_cash = amount
    step.announce(
        "The host noted that {name} has paid {amount} in cash.",
        name=account.name,
        amount=money(amount),
    )


def why_not_voidable(account: Account, amount: int) -> Message | None:
    if 0 < amount <= account.paid_in:
        return None
    return Message(
        "{amount} cannot be voided: {why}", amount=money(amount), why=_only_paid(account)
    )


def _only_paid(account: Account) -> Message:
    return Message(
        "{name} has paid in {amount} in all.", name=account.name, amount=money(account.paid_in)
    )
