"""Members, their links, and who is an admin."""

from typing import Literal

from msgspec.structs import replace

from tableside.clubs.access import add_admin_link
from tableside.clubs.book import Outcome, Payment, Result, name_hash
from tableside.clubs.changes.base import Asker, Change
from tableside.clubs.fields import Id, PersonName
from tableside.clubs.model import (
    MAX_ADMIN_LINKS,
    MAX_FORMER_NAMES,
    MAX_LINKS,
    MAX_MEMBERS,
    MAX_MEMBERS_WITH_MERGED,
    Charter,
    Member,
)
from tableside.clubs.secretary import Session
from tableside.errors import Illegal, NotFound
from tableside.room.names import name_key
from tableside.room.secrets import fingerprint
from tableside.step import Json


def check_room_for(club: Charter, count: int) -> None:
    if len(club.listed()) + count > MAX_MEMBERS:
        raise Illegal("club_full", "A club has at most {most} members.", most=MAX_MEMBERS)
    if len(club.members) + count > MAX_MEMBERS_WITH_MERGED:
        raise Illegal(
            "club_full",
            "A club has at most {most} members, counting those that were merged.",
            most=MAX_MEMBERS_WITH_MERGED,
        )


def _check_name_free(club: Charter, name: str, own: Member | None = None) -> None:
    for member in club.listed():
        if member is not own and name_key(member.name) == name_key(name):
            raise Illegal(
                "name_taken",
                "The club has a member called {name}. For another person, add an initial.",
                name=member.name,
            )


def _enrol(club: Charter, name: str, token: str) -> Member:
    _check_name_free(club, name)
    check_room_for(club, 1)
    member = Member(id=club.new_id("m"), name=name, token_hashes=[fingerprint(token)])
    club.members.append(member)
    return member


class AddMember(Change):
    type: Literal["add_member"]
    name: PersonName

    def apply(self, session: Session, asker: Asker) -> Json:
        return {"id": _enrol(session.club, self.name, asker.new_token).id, "gives_token": True}


class RenameMember(Change):
    type: Literal["rename_member"]
    member_id: Id
    name: PersonName

    def apply(self, session: Session, asker: Asker) -> None:
        member = session.club.member(self.member_id)
        _check_name_free(session.club, self.name, member)
        member.former_names = [*member.former_names, name_hash(member.name)][-MAX_FORMER_NAMES:]
        member.name = self.name


class NewMemberLink(Change):
    """The member's other links go on working."""

    type: Literal["new_link"]
    member_id: Id

    def apply(self, session: Session, asker: Asker) -> Json:
        member = session.club.member(self.member_id)
        if len(member.token_hashes) >= MAX_LINKS:
            raise Illegal(
                "too_many_links",
                "{name} has {most} links already. Revoke them, and then make a new one.",
                name=member.name,
                most=MAX_LINKS,
            )
        member.token_hashes.append(fingerprint(asker.new_token))
        return {"id": member.id, "gives_token": True}


class RevokeMemberLinks(Change):
    type: Literal["revoke_links"]
    member_id: Id

    def apply(self, session: Session, asker: Asker) -> None:
        member, people = session.club.member(self.member_id), session.club.people()
        for each in session.club.members:
            if people[each.id] is member:
                each.token_hashes = []


class RetireMember(Change):
    """Their results and their balance stay, and their links stop working."""

    type: Literal["retire_member"]
    member_id: Id
    retired: bool = True

    def apply(self, session: Session, asker: Asker) -> None:
        session.club.member(self.member_id).retired = self.retired


class MergeMembers(Change):
    type: Literal["merge_members"]
    member_id: Id
    into: Id

    def apply(self, session: Session, asker: Asker) -> None:
        member, into = session.club.member(self.member_id), session.club.member(self.into)
        if member is into:
            raise Illegal("same_member", "Choose two different members.")
        member.merged_into = into.id


class UnmergeMember(Change):
    type: Literal["unmerge_member"]
    member_id: Id

    def apply(self, session: Session, asker: Asker) -> None:
        club = session.club
        member = next((each for each in club.members if each.id == self.member_id), None)
        if member is None or member.merged_into is None:
            raise Illegal("not_merged", "That member has not been merged into another.")
        if len(club.listed()) >= MAX_MEMBERS:
            raise Illegal("club_full", "A club has at most {most} members.", most=MAX_MEMBERS)
        _check_name_free(club, member.name)
        member.merged_into = None


class AdoptGuest(Change):
    """Give a guest's results and payments to a member, who is a new one if none is named."""

    type: Literal["adopt_guest"]
    guest_id: Id
    member_id: Id | None = None
    name: PersonName | None = None

    def apply(self, session: Session, asker: Asker) -> Json:
        club, book = session.club, session.book
        guest_name = book.guest_names().get(self.guest_id)
        if guest_name is None:
            raise NotFound("no_such_guest", "There is no such guest. They may be a member by now.")
        answer: Json
        if self.member_id:
            answer = {"id": club.member(self.member_id).id}
        else:
            member = _enrol(club, self.name or guest_name, asker.new_token)
            answer = {"id": member.id, "gives_token": True}
        results = (self._result_for(each, answer["id"]) for each in book.results.values())
        session.write(*(each for each in results if each != book.results[each.id]))
        paid = (each for each in book.payments.values() if self.guest_id in each.guest_names)
        session.write(*(self._payment_for(each, answer["id"]) for each in paid))
        return answer

    def _result_for(self, result: Result, member_id: str) -> Result:
        def given(outcome: Outcome) -> Outcome:
            rows = [
                replace(row, who=member_id, name="") if row.who == self.guest_id else row
                for row in outcome.rows
            ]
            return replace(outcome, rows=rows)

        return replace(
            result,
            outcome=given(result.outcome),
            overridden=result.overridden and given(result.overridden),
            identities={
                player: member_id if who == self.guest_id else who
                for player, who in result.identities.items()
            },
        )

    def _payment_for(self, payment: Payment, member_id: str) -> Payment:
        return replace(
            payment,
            payer=member_id if payment.payer == self.guest_id else payment.payer,
            payee=member_id if payment.payee == self.guest_id else payment.payee,
            guest_names={who: n for who, n in payment.guest_names.items() if who != self.guest_id},
        )


class SetAdmin(Change):
    """The member's personal link is then an admin's."""

    type: Literal["set_admin"]
    member_id: Id
    admin: bool = True

    def apply(self, session: Session, asker: Asker) -> None:
        session.club.member(self.member_id).is_admin = self.admin


class NewAdminLink(Change):
    type: Literal["new_admin_link"]

    def apply(self, session: Session, asker: Asker) -> Json:
        if len(session.club.admin_links) >= MAX_ADMIN_LINKS:
            raise Illegal(
                "too_many_links",
                "The club has {most} admin links already. Revoke one first.",
                most=MAX_ADMIN_LINKS,
            )
        link = add_admin_link(session.club, asker.new_token, session.now_ms)
        return {"id": link.id, "gives_token": True}


class RevokeAdminLink(Change):
    type: Literal["revoke_admin_link"]
    link_id: Id

    def apply(self, session: Session, asker: Asker) -> None:
        kept = [link for link in session.club.admin_links if link.id != self.link_id]
        if len(kept) == len(session.club.admin_links):
            raise NotFound("no_such_link", "There is no such link. It may be revoked already.")
        session.club.admin_links = kept


class NewRecoveryTicket(Change):
    """The old one stops working."""

    type: Literal["new_recovery_ticket"]

    def apply(self, session: Session, asker: Asker) -> Json:
        session.club.recovery_hash = fingerprint(asker.new_token)
        return {"gives_token": True}
