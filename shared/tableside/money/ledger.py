"""Who paid in what, who takes out what, and the host's amendments to that."""

from tableside.errors import Illegal
from tableside.game import Json, PlayerId, Step
from tableside.games.poker.formats.cash.game import bank, stack_values
from tableside.games.poker.table.state import Account, Seat, Table
from tableside.money.payments import fewest_payments
from tableside.money.prizes import divide
from tableside.words import money, write_cents


def ledger(table: Table) -> Json | None:
    if not table.has_money:
        return None
    paid_out = _paid_out(table)
    rows = [
        {
            "player_id": player,
            "name": account.name,
            "paid_in": account.paid_in,
            "paid_out": paid_out[player],
            "net": paid_out[player] - account.paid_in,
            "paid_in_cash": account.paid_in_cash,
        }
        for player, account in table.accounts.items()
    ]
    is_cash = table.settings.is_cash
    return {
        "rows": rows,
        "final": table.finished and (is_cash or table.settlement is not None),
        "settlement": _method(table) if table.finished and not is_cash else None,
        "payments": _payments(rows) if table.finished else None,
    }


def can_void(table: Table, player: PlayerId) -> bool:
    """Whether `void` would accept the usual amount."""
    return _why_no_void(table, player, _one_buy_in(table, player)) is None


def void(table: Table, player: PlayerId, amount: int | None, step: Step) -> None:
    account = _account(table, player)
    amount = _one_buy_in(table, player) if amount is None else amount
    if reason := _why_no_void(table, player, amount):
        raise Illegal("cannot_void", "{reason}", reason=reason)
    account.paid_in -= amount
    sentence = f"The host voided {write_cents(amount)} of {account.name}'s buy-ins"
    if table.settings.is_cash:
        seat = table.seat(player)
        chips = _chips_for(table, seat, amount)
        not_yet_in = min(chips, seat.incoming)
        seat.incoming -= not_yet_in
        seat.stack -= chips - not_yet_in
        account.chips_bought -= chips
        sentence += f", and took back {chips:,} chips"
    step.announce("{sentence}.", sentence=sentence)


def mark_paid(table: Table, player: PlayerId, amount: int | None, step: Step) -> None:
    account = _account(table, player)
    amount = account.paid_in if amount is None else amount
    if amount > account.paid_in:
        raise Illegal("more_than_paid_in", "{reason}", reason=_only_paid(account))
    account.paid_in_cash = amount
    step.announce(
        "The host noted that {name} has paid {amount} in cash.",
        name=account.name,
        amount=money(amount),
    )


def _method(table: Table) -> str:
    return table.settlement or ("refund" if table.finished else "chips")


def _paid_out(table: Table) -> dict[PlayerId, int]:
    if not table.settings.is_cash:
        return divide(table, _method(table))
    values = stack_values(table)
    return {player: table.accounts[player].cashed_out + value for player, value in values.items()}


def _payments(rows: list[Json]) -> list[Json]:
    """Cash already handed over lies in a box, which pays out like any other debtor."""
    parties = [*(row["player_id"] for row in rows), None]
    box = sum(row["paid_in_cash"] for row in rows)
    balances = (*(row["net"] + row["paid_in_cash"] for row in rows), -box)
    return [
        {"from": parties[payer], "to": parties[payee], "amount": amount}
        for payer, payee, amount in fewest_payments(balances)
    ]


def _account(table: Table, player: PlayerId) -> Account:
    if not table.has_money:
        raise Illegal("no_money", "This game has no money in it.")
    return table.account(player)


def _one_buy_in(table: Table, player: PlayerId) -> int:
    paid_in = table.accounts[player].paid_in
    return min(table.settings.buy_in, paid_in) or paid_in


def _chips_for(table: Table, seat: Seat | None, cents: int) -> int:
    """Several numbers of chips can have one price, and the whole stack may be among them."""
    if seat and table.settings.price(seat.chips) == cents:
        return seat.chips
    return cents * table.settings.starting_stack // table.settings.buy_in


def _only_paid(account: Account) -> str:
    return f"{account.name} has paid in {write_cents(account.paid_in)} in all."


def _why_no_void(table: Table, player: PlayerId, amount: int) -> str | None:
    account = table.accounts[player]
    if not 0 < amount <= account.paid_in:
        return f"{write_cents(amount)} cannot be voided: {_only_paid(account)}"
    if not table.settings.is_cash:
        return None
    if not table.started:
        return "Before the start, remove the player instead."
    seat = table.find_seat(player)
    chips = _chips_for(table, seat, amount)
    if table.settings.price(chips) != amount:
        return f"{write_cents(amount)} is not the price of a whole number of chips."
    if seat is None or chips > seat.chips or amount > bank(table):
        return (
            f"{account.name} no longer has the {chips:,} chips that this bought. "
            "Correct their stack first, naming who bears it."
        )
    if seat.in_hand is not None and chips > seat.incoming:
        return f"{account.name}'s chips are in this hand. Void the buy-in once it has ended."
    return None
