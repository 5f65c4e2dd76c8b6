"""Handing a seat or the host's role to another device.

A ticket is exchanged for a token by the new device alone. Were the token itself shown as a QR
code, the host could keep a copy and go on watching that seat's cards.
"""

from dataclasses import dataclass, field

from tableside.errors import Illegal, Unauthorized
from tableside.game import Step
from tableside.room.joining import authenticate_host, check_repeat_window, check_secret_request_id
from tableside.room.model import RECOVERY, Host, Member, Room
from tableside.room.requests import Receipt
from tableside.room.secrets import derive_secret, fingerprint

MAX_HOSTS = 4
SHARE, MOVE = "share", "move"

_HOST_NOTICES = {
    SHARE: "The host's role was shared with another device.",
    MOVE: "The host's role moved to another device.",
    RECOVERY: "The host's role was recovered on another device.",
}


def add_host(room: Room, token: str, now_ms: int) -> Host:
    room.hosts_ever += 1
    host = Host(id=f"h{room.hosts_ever}", token_hash=fingerprint(token), issued_ms=now_ms)
    room.hosts = [*room.hosts, host][-MAX_HOSTS:]
    return host


@dataclass(slots=True)
class IssueTicket:
    token: str | None
    request_id: str
    purpose: str
    """A player's id, `SHARE` or `MOVE`."""
    ticket: str = field(init=False)

    def is_done(self, room: Room, now_ms: int) -> bool:
        host = authenticate_host(room, self.token)
        self.ticket = derive_secret(room.salt, "ticket", host.id, self.purpose, self.request_id)
        return Receipt(self.request_id, self.purpose).is_held_by(host)

    def apply(self, room: Room, step: Step, now_ms: int) -> None:
        if room.next_game_id:
            # It would be logged where nobody looks any more, and give a token for this game alone.
            raise Illegal(
                "game_replaced", "Play has moved to {code}. Ask there.", code=room.next_game_id
            )
        if self.purpose in (SHARE, MOVE):
            step.announce(
                "The host made a link to {purpose} the host's role.", purpose=self.purpose
            )
        else:
            player = room.player(self.purpose)
            if player is None or player.bot:
                raise Illegal("no_such_seat", "No person holds that seat in this game.")
            room.revoke(player)
            step.announce("The host released {name}'s seat for a new device.", name=player.name)
        room.tickets[self.purpose] = fingerprint(self.ticket)
        Receipt(self.request_id, self.purpose).give_to(room.authenticate(self.token))
        room.acted_ms = step.now_ms


@dataclass(slots=True)
class RedeemTicket:
    ticket: str
    request_id: str
    token: str = ""
    """Given only to make it the token that the ticket gave in the game before."""
    member: Member = field(init=False)

    def is_done(self, room: Room, now_ms: int) -> bool:
        check_secret_request_id(self.request_id)
        self.token = self.token or derive_secret(room.salt, "redeem", self.ticket, self.request_id)
        member = room.holder(self.token)
        if member is None:
            return False
        check_repeat_window(member, now_ms)
        self.member = member
        return True

    def apply(self, room: Room, step: Step, now_ms: int) -> None:
        purposes = {ticket_hash: purpose for purpose, ticket_hash in room.tickets.items()}
        purpose = purposes.get(fingerprint(self.ticket))
        if player := room.player(purpose):
            del room.tickets[player.id]
            player.token_hash, player.issued_ms = fingerprint(self.token), now_ms
            self.member = player
            step.announce("{name}'s seat was taken up on a new device.", name=player.name)
        elif purpose in _HOST_NOTICES:
            self._take_host_role(room, purpose, now_ms)
            step.announce(_HOST_NOTICES[purpose])
        else:
            raise Unauthorized(
                "wrong_ticket", "This link has been used or replaced. Ask the host for a new one."
            )
        room.acted_ms = step.now_ms

    def is_recovery(self, room: Room) -> bool:
        return room.tickets[RECOVERY] == fingerprint(self.ticket)

    def new_recovery_ticket(self, room: Room) -> str | None:
        """The one that replaced the old host's, if this was a move."""
        ticket = self._recovery_ticket(room)
        return ticket if room.tickets[RECOVERY] == fingerprint(ticket) else None

    def _take_host_role(self, room: Room, purpose: str, now_ms: int) -> None:
        if purpose == MOVE:
            # Unused tickets go too: the old host has seen them all.
            room.hosts, room.tickets = [], {RECOVERY: fingerprint(self._recovery_ticket(room))}
        elif purpose == SHARE:
            del room.tickets[SHARE]
        self.member = add_host(room, self.token, now_ms)

    def _recovery_ticket(self, room: Room) -> str:
        return derive_secret(room.salt, RECOVERY, self.token)


@dataclass(slots=True)
class ReissueRecovery:
    """For whoever can open the store itself. No route leads here."""

    ticket: str

    def is_done(self, room: Room, now_ms: int) -> bool:
        if room.game.legacy:
            raise Illegal("no_host", "A game of a legacy protocol has no host to recover.")
        return room.tickets[RECOVERY] == fingerprint(self.ticket)

    def apply(self, room: Room, step: Step, now_ms: int) -> None:
        room.tickets[RECOVERY] = fingerprint(self.ticket)
        step.announce("A new recovery link was made on the server.")
