"""The running balance, the payments that would settle it, and those that have been made."""

from collections.abc import Mapping
from typing import Literal

from typing_extensions import TypedDict

from tableside.clubs import balances
from tableside.clubs.access import Caller
from tableside.clubs.balances import Party, party_of
from tableside.clubs.book import Payment, Result, is_guest
from tableside.clubs.changes.payments import may_confirm
from tableside.clubs.secretary import Session
from tableside.clubs.views.common import ClubPage, ResultHeading, heading, names, paged

BALANCES_PAGE = 2500
"""Only guests can take a club past one page."""


class BalanceRow(TypedDict):
    member_id: str | None
    name: str | None
    party: Literal["member", "guest", "box"]
    net: int


Transfer = TypedDict(
    "Transfer",
    {
        "from": str | None,
        "to": str | None,
        "from_name": str | None,
        "to_name": str | None,
        "amount": int,
    },
)


class PaymentDue(Transfer):
    earlier: int
    can_confirm: bool
    is_yours: bool


class PaymentMade(Transfer):
    payment_id: str
    at_ms: int
    confirmed_by: str | None
    struck: bool
    can_strike: bool


class Balances(ClubPage):
    rows: list[BalanceRow]
    payments: list[PaymentDue]
    your_net: int | None
    unreadable: int


class PaymentsPage(ClubPage):
    payments: list[PaymentMade]


class StatementLine(TypedDict):
    date: str
    amount: int
    balance: int
    result: ResultHeading | None
    payment: PaymentMade | None


class Statement(ClubPage):
    net: int
    lines: list[StatementLine]


def balances_view(session: Session, caller: Caller, first: int) -> Balances:
    nets, known = balances.balances(session.club, session.book), names(session)
    made, you = balances.payments_made(session.club, session.book), caller.member_id
    listed = [(who, net) for who, net in nets.items() if net or not (who is None or is_guest(who))]
    rows, page = paged(listed, first, BALANCES_PAGE)
    due, _ = paged(balances.settle(nets), first, BALANCES_PAGE)
    return {
        **page,
        "rows": [
            {
                "member_id": party,
                "name": known.get(party),
                "party": "box" if party is None else "guest" if is_guest(party) else "member",
                "net": net,
            }
            for party, net in rows
        ],
        "payments": [
            {
                **_transfer(payer, payee, amount, known),
                "earlier": made[payer, payee],
                "can_confirm": may_confirm(caller, payee),
                "is_yours": you is not None and you in (payer, payee),
            }
            for payer, payee, amount in due
        ],
        "your_net": None if you is None else nets.get(you, 0),
        "unreadable": session.book.unreadable,
    }


def payments_page(session: Session, caller: Caller, first: int) -> PaymentsPage:
    """The latest first."""
    shown, page = paged(list(reversed(session.book.payments.values())), first)
    known = names(session)
    return {**page, "payments": [_made(session, caller, each, known) for each in shown]}


def statement(session: Session, caller: Caller, member_id: str, first: int) -> Statement:
    """All that makes up a member's balance, the latest first."""
    own = [
        (
            cause.date if isinstance(cause, Result) else session.club.day_at(cause.at_ms),
            amount,
            cause,
        )
        for party, amount, cause in balances.movements(session.club, session.book)
        if party == member_id
    ]
    net, running = 0, []
    for date, amount, cause in sorted(own, key=lambda each: each[0]):
        net += amount
        running.append((date, amount, net, cause))
    shown, page = paged(running[::-1], first)
    known = names(session)
    lines: list[StatementLine] = [
        {
            "date": date,
            "amount": amount,
            "balance": balance,
            "result": heading(cause) if isinstance(cause, Result) else None,
            "payment": _made(session, caller, cause, known) if isinstance(cause, Payment) else None,
        }
        for date, amount, balance, cause in shown
    ]
    return {**page, "net": net, "lines": lines}


def _made(
    session: Session, caller: Caller, payment: Payment, known: Mapping[Party, str]
) -> PaymentMade:
    people = session.club.people()
    payer, payee = party_of(payment.payer, people), party_of(payment.payee, people)
    return {
        **_transfer(payer, payee, payment.amount, known),
        "payment_id": payment.id,
        "at_ms": payment.at_ms,
        "confirmed_by": known.get(payment.confirmed_by),
        "struck": payment.struck,
        "can_strike": may_confirm(caller, payee),
    }


def _transfer(payer: Party, payee: Party, amount: int, known: Mapping[Party, str]) -> Transfer:
    return {
        "from": payer,
        "to": payee,
        "from_name": known.get(payer),
        "to_name": known.get(payee),
        "amount": amount,
    }
