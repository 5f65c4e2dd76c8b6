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
    merged_into: PlayerId | None = None
    """The ledger adds this account to that player's row."""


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


def row_holders(accounts: Mapping[PlayerId, Account]) -> list[PlayerId]:
    return [player for player, account in accounts.items() if account.merged_into is None]


def ledger_rows(
    accounts: Mapping[PlayerId, Account], paid_out: Mapping[PlayerId, int]
) -> list[LedgerRow]:
    rows: dict[PlayerId, LedgerRow] = {
        player: {
            "player_id": player,
            "name": accounts[player].name,
            "paid_in": 0,
            "paid_out": 0,
            "net": 0,
            "paid_in_cash": 0,
        }
        for player in row_holders(accounts)
    }
    for player, account in accounts.items():
        row = rows[account.merged_into or player]
        row["paid_in"] += account.paid_in
        row["paid_out"] += paid_out[player]
        row["net"] += paid_out[player] - account.paid_in
        row["paid_in_cash"] += account.paid_in_cash
    return list(rows.values())


def merge(
    accounts: Mapping[PlayerId, Account], player: PlayerId, into: PlayerId | None, step: Step
) -> None:
    """With no `into`, the player has a row of their own again."""
    account = accounts[player]
    if into is None:
        account.merged_into = None
        step.announce("The host gave {name} a row of their own in the ledger.", name=account.name)
        return
    holder = accounts[into].merged_into or into
    if holder == player:
        raise Illegal("same_row", "Choose two different rows.")
    for each in accounts.values():
        if each is account or each.merged_into == player:
            each.merged_into = holder
    step.announce(
        "The host merged {name}'s row of the ledger into {holder}'s.",
        name=account.name,
        holder=accounts[holder].name,
    )


def payments(rows: list[LedgerRow]) -> list[Payment]:
    """The box pays out like any other debtor."""
    parties = [*(row["player_id"] for row in rows), None]
    box = sum(row["paid_in_cash"] for row in rows)
    balances = (*(row["net"] + row["paid_in_cash"] for row in rows), -box)
    return [
        {"from": parties[payer], "to": parties[payee], "amount": amount}
        for payer, payee, amount in fewest_payments(balances)
    ]


def mark_paid(
    accounts: Mapping[PlayerId, Account], player: PlayerId, amount: int | None, step: Step
) -> None:
    """With no amount, all that the player's row has paid in."""
    holder = accounts[player].merged_into or player
    row = [each for owner, each in accounts.items() if holder in (owner, each.merged_into)]
    account = Account(accounts[holder].name, paid_in=sum(each.paid_in for each in row))
    left = amount = account.paid_in if amount is None else amount
    if amount > account.paid_in:
        raise Illegal.of("more_than_paid_in", _only_paid(account))
    for each in row:
        each.paid_in_cash = min(left, each.paid_in)
        left -= each.paid_in_cash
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
