"""Recording that money has changed hands. We never move it."""

from typing import Annotated, Literal

from msgspec.structs import replace
from pydantic import Field

from tableside.clubs.access import Caller
from tableside.clubs.balances import Party, party_of, payments_made
from tableside.clubs.book import Payment
from tableside.clubs.changes.base import Asker, Change
from tableside.clubs.fields import Id
from tableside.clubs.model import no_such_member
from tableside.clubs.secretary import Session
from tableside.errors import Forbidden, Illegal, Invalid, NotFound
from tableside.money.cents import Cents
from tableside.step import Json


def may_confirm(caller: Caller, payee: Party) -> bool:
    return caller.is_admin or (payee is not None and payee == caller.member_id)


def _check_may_confirm(caller: Caller, payee: Party) -> None:
    if not may_confirm(caller, payee):
        raise Forbidden("receiver_only", "Only whoever is paid, or an admin, can do that.")


class ConfirmPayment(Change, extra="ignore"):
    """A party is a member's id, a guest's, or null for the cash box.

    A payment of the balances can be sent back as it is.
    """

    for_members = True

    type: Literal["confirm_payment"]
    payer: Id | None = Field(alias="from")
    payee: Id | None = Field(alias="to")
    amount: Cents
    earlier: Annotated[int, Field(ge=0)] | None = Field(
        default=None,
        description="How many payments the one had made to the other, as the balances gave it."
        " With it, two people who confirm one payment record it once.",
    )

    def apply(self, session: Session, asker: Asker) -> Json:
        club, guests = session.club, session.book.guest_names()
        people = club.people()
        payer, payee = party_of(self.payer, people), party_of(self.payee, people)
        _check_may_confirm(asker.caller, payee)
        if not {payer, payee} <= {None, *people, *guests}:
            raise no_such_member()
        if payer == payee or not self.amount:
            raise Invalid("empty_payment", "A payment needs two different people and an amount.")
        if self.earlier not in (None, payments_made(club, session.book)[payer, payee]):
            raise Illegal("already_confirmed", "That payment has just been confirmed. Look again.")
        payment = Payment(
            id=club.new_id("y"),
            payer=self.payer,
            payee=self.payee,
            amount=self.amount,
            at_ms=session.now_ms,
            confirmed_by=asker.caller.member_id,
            guest_names={who: guests[who] for who in (payer, payee) if who and who in guests},
        )
        session.write(payment)
        return {"id": payment.id}


class StrikePayment(Change):
    for_members = True

    type: Literal["strike_payment"]
    payment_id: Id
    struck: bool = True

    def apply(self, session: Session, asker: Asker) -> None:
        payment = session.book.payments.get(self.payment_id)
        if payment is None:
            raise NotFound("no_such_payment", "This club has no such payment.")
        _check_may_confirm(asker.caller, party_of(payment.payee, session.club.people()))
        session.write(replace(payment, struck=self.struck))
