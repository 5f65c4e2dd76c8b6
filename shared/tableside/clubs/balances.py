"""Who owes what. A party is a member's id, a guest's, or None for the cash box."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from tableside.clubs.book import Book, Payment, Result
from tableside.clubs.model import Charter, Member
from tableside.money.payments import fewest_payments

Party = str | None


class Movement(NamedTuple):
    party: Party
    amount: int
    """Above zero, it adds to what the party is owed."""
    cause: Result | Payment


def party_of(who: Party, people: Mapping[str, Member]) -> Party:
    return people[who].id if who and who in people else who


def is_owed(result: Result) -> bool:
    return result.counts and result.outcome.has_money and not result.settled


def movements(club: Charter, book: Book) -> Iterator[Movement]:
    """Cash that was handed over on the night is owed by the box, and no longer by who paid it."""
    people = club.people()
    for result in filter(is_owed, book.in_order()):
        for row in result.outcome.rows:
            amount = row.paid_out - row.paid_in + row.paid_in_cash
            yield Movement(party_of(row.who, people), amount, result)
        if cash := sum(row.paid_in_cash for row in result.outcome.rows):
            yield Movement(None, -cash, result)
    for payment in book.payments.values():
        if not payment.struck:
            yield Movement(party_of(payment.payer, people), payment.amount, payment)
            yield Movement(party_of(payment.payee, people), -payment.amount, payment)


def balances(club: Charter, book: Book) -> dict[Party, int]:
    """They sum to zero. Whoever is owed most comes first."""
    nets: dict[Party, int] = defaultdict(int)
    for party, amount, _ in movements(club, book):
        nets[party] += amount
    return dict(sorted(nets.items(), key=lambda each: (-each[1], each[0] or "")))


def settle(nets: Mapping[Party, int]) -> list[tuple[Party, Party, int]]:
    parties = list(nets)
    found = fewest_payments(tuple(nets.values()))
    return [(parties[payer], parties[payee], amount) for payer, payee, amount in found]


def payments_made(club: Charter, book: Book) -> dict[tuple[Party, Party], int]:
    """How many each payer has made to each payee."""
    people, counts = club.people(), defaultdict[tuple[Party, Party], int](int)
    for payment in book.payments.values():
        counts[party_of(payment.payer, people), party_of(payment.payee, people)] += 1
    return counts
