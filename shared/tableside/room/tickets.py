"""Handing a seat or the host's role to another device.

A ticket is exchanged for a token by the new device alone. Were the token itself shown as a QR
code, the host could keep a copy and go on watching that seat's cards.
"""

from dataclasses import dataclass

from typing_extensions import TypedDict

from tableside.errors import Illegal, Unauthorized
from tableside.parts import KeepsPastSecrets
from tableside.room.controls import check_not_replaced
from tableside.room.joining import authenticate_host, check_repeat_window, check_secret_request_id
from tableside.room.members import Host, Member, Player
from tableside.room.model import RECOVERY, Room
from tableside.room.own_link import check_keeps_no_other_seat
from tableside.room.requests import Receipt
from tableside.room.secrets import derive_secret, fingerprint
from tableside.step import PlayerId, Step

SHARE, MOVE = "share", "move"


@dataclass(frozen=True, slots=True)
class IssueTicket:
    """The answer is the ticket."""

    token: str | None
    request_id: str
    purpose: str
    """A player's id, `SHARE` or `MOVE`."""

    def check(self, room: Room) -> Host:
        return authenticate_host(room, self.token)

    def earlier_answer(self, room: Room, host: Host, now_ms: int) -> str | None:
        is_repeat = Receipt(self.request_id, self.purpose).is_held_by(host)
        return self._ticket(room, host) if is_repeat else None

    def apply(self, room: Room, host: Host, step: Step) -> str:
        # A ticket for a replaced game would give a token that does not work in the next one.
        check_not_replaced(room)
        if self.purpose == SHARE:
            step.announce("The host made a link to share the host's role.")
        elif self.purpose == MOVE:
            step.announce("The host made a link to move the host's role.")
        else:
            player = room.player(self.purpose)
            if player is None or player.bot:
                raise Illegal("no_such_seat", "No person holds that seat in this game.")
            room.revoke(player)
            step.announce("The host released {name}'s seat for a new device.", name=player.name)
        ticket = self._ticket(room, host)
        room.tickets[self.purpose] = fingerprint(ticket)
        Receipt(self.request_id, self.purpose).give_to(host)
        room.acted_ms = step.now_ms
        return ticket

    def _ticket(self, room: Room, host: Host) -> str:
        return derive_secret(room.salt, "ticket", host.id, self.purpose, self.request_id)


class Granted(TypedDict):
    token: str
    player_id: PlayerId | None
    recovery_ticket: str | None
    """The one that replaced the old host's, if the role was moved."""


@dataclass(frozen=True, slots=True)
class RedeemTicket:
    ticket: str
    request_id: str
    token: str | None = None
    """Set when a recovery link follows "play again", so that one token works in every game."""
    caller_token: str | None = None
    """If it is a host's, a seat that is taken is the host's own."""
    seat_token: str | None = None
    """The one that this device holds already."""

    def check(self, room: Room) -> str:
        """The new token."""
        check_secret_request_id(self.request_id)
        return self.token or derive_secret(room.salt, "redeem", self.ticket, self.request_id)

    def earlier_answer(self, room: Room, token: str, now_ms: int) -> Granted | None:
        member = room.holder(token)
        if member is None:
            return None
        check_repeat_window(member, now_ms)
        return _granted(room, member, token)

    def apply(self, room: Room, token: str, step: Step) -> Granted:
        purposes = {ticket_hash: purpose for purpose, ticket_hash in room.tickets.items()}
        purpose = purposes.get(fingerprint(self.ticket))
        member: Member
        if player := room.player(purpose):
            check_keeps_no_other_seat(room, self.seat_token, player)
            del room.tickets[player.id]
            member, player.token_hash, player.issued_ms = player, fingerprint(token), step.wall_ms
            if self.caller_token and isinstance(room.holder(self.caller_token), Host):
                room.host_seat = player.id
            # The host saw the ticket, and may be the one who is using it.
            if isinstance(room.game, KeepsPastSecrets):
                room.game.hide_past_secrets(player.id, step)
            step.announce("{name}'s seat was taken up on a new device.", name=player.name)
        elif purpose in (SHARE, MOVE, RECOVERY):
            _pass_host_role(room, purpose, token, step)
            member = room.add_host(fingerprint(token), step.wall_ms)
        else:
            raise Unauthorized(
                "wrong_ticket", "This link has been used or replaced. Ask the host for a new one."
            )
        room.acted_ms = step.now_ms
        return _granted(room, member, token)

    def is_recovery(self, room: Room) -> bool:
        return room.tickets[RECOVERY] == fingerprint(self.ticket)


@dataclass(frozen=True, slots=True)
class ReissueRecovery:
    """Used by `tableside games`, which opens the store directly. No route can ask for it."""

    ticket: str

    def check(self, room: Room) -> None:
        if RECOVERY not in room.tickets:
            raise Illegal("no_host", "A game of a legacy protocol has no host to recover.")

    def earlier_answer(self, room: Room, checked: None, now_ms: int) -> str | None:
        return self.ticket if room.tickets[RECOVERY] == fingerprint(self.ticket) else None

    def apply(self, room: Room, checked: None, step: Step) -> str:
        room.tickets[RECOVERY] = fingerprint(self.ticket)
        step.announce("A new recovery link was made on the server.")
        return self.ticket


def _pass_host_role(room: Room, purpose: str | None, token: str, step: Step) -> None:
    if purpose == MOVE:
        # Unused tickets go too: the old host has seen them all.
        room.hosts, room.tickets = [], {RECOVERY: fingerprint(_recovery_ticket(room, token))}
        step.announce("The host's role moved to another device.")
    elif purpose == SHARE:
        del room.tickets[SHARE]
        step.announce("The host's role was shared with another device.")
    else:
        step.announce("The host's role was recovered on another device.")


def _granted(room: Room, member: Member, token: str) -> Granted:
    ticket = _recovery_ticket(room, token)
    return {
        "token": token,
        "player_id": member.id if isinstance(member, Player) else None,
        "recovery_ticket": ticket if room.tickets[RECOVERY] == fingerprint(ticket) else None,
    }


def _recovery_ticket(room: Room, token: str) -> str:
    return derive_secret(room.salt, RECOVERY, token)
