"""A player's own link, which opens their seat on further devices until they revoke it.

Each device gets a token of its own, so that one can stay while the others are shut out.
"""

from dataclasses import dataclass

from msgspec import UNSET
from msgspec.structs import replace

from tableside.errors import Forbidden, Unauthorized
from tableside.room.controls import check_not_replaced
from tableside.room.joining import check_secret_request_id
from tableside.room.members import OwnLink, Player
from tableside.room.model import Room
from tableside.room.requests import Receipt
from tableside.room.secrets import derive_secret, fingerprint, no_such_game
from tableside.step import Step

MAX_LINKED_DEVICES = 4
"""Past it the oldest is shut out. That is mostly a browser which has erased its token."""
LINK_ID_BYTES = 3


@dataclass(frozen=True, slots=True)
class MakeOwnLink:
    """The answer is the ticket. It replaces any earlier one, whose devices stay."""

    token: str | None
    request_id: str

    def check(self, room: Room) -> Player:
        return _authenticate_player(room, self.token)

    def earlier_answer(self, room: Room, player: Player, now_ms: int) -> str | None:
        return self._ticket(room) if self._receipt(player).is_held_by(player) else None

    def apply(self, room: Room, player: Player, step: Step) -> str:
        check_not_replaced(room)
        if player.removed:
            raise Forbidden("not_in_game", "You are not in this game, so you can only watch.")
        ticket = self._ticket(room)
        player.own_link = OwnLink(
            link_id=ticket.partition(".")[0],
            ticket_hash=fingerprint(ticket),
            token_hashes=player.linked_hashes(),
        )
        self._receipt(player).give_to(player)
        return ticket

    def _receipt(self, player: Player) -> Receipt:
        return Receipt(self.request_id, "own link", player.device(fingerprint(self.token or "")))

    def _ticket(self, room: Room) -> str:
        """It takes the caller's token, so nothing that is stored can give it again."""
        secret = derive_secret(room.salt, "own link", self.token or "", self.request_id)
        return f"{fingerprint(secret, LINK_ID_BYTES)}.{secret}"


@dataclass(frozen=True, slots=True)
class UseOwnLink:
    """The answer is the player, and this device's token."""

    ticket: str
    request_id: str
    token: str | None = None
    """Set when the link follows "play again", so that one token works in every game."""
    seat_token: str | None = None
    """The one that this device holds already."""

    def check(self, room: Room) -> tuple[Player, str]:
        check_secret_request_id(self.request_id)
        ticket_hash = fingerprint(self.ticket)
        for player in room.players:
            if player.own_link and player.own_link.ticket_hash == ticket_hash:
                return player, self._token_for(room, player)
        raise Unauthorized(
            "wrong_ticket",
            "This link no longer works. Make a new one, or ask the host for your seat.",
        )

    def earlier_answer(
        self, room: Room, found: tuple[Player, str], now_ms: int
    ) -> tuple[Player, str] | None:
        player, token = found
        return found if room.holder(token) is player else None

    def apply(self, room: Room, found: tuple[Player, str], step: Step) -> tuple[Player, str]:
        player, token = found
        assert player.own_link
        hashes = (*player.linked_hashes(), fingerprint(token))[-MAX_LINKED_DEVICES:]
        player.own_link = replace(player.own_link, token_hashes=hashes)
        if not player.removed:
            step.announce("{name}'s own link was opened on another device.", name=player.name)
        return found

    def _token_for(self, room: Room, player: Player) -> str:
        check_keeps_no_other_seat(room, self.seat_token, player)
        if self.seat_token and room.holder(self.seat_token) is player:
            return self.seat_token
        return self.token or derive_secret(room.salt, "redeem", self.ticket, self.request_id)


@dataclass(frozen=True, slots=True)
class RevokeOwnLink:
    """The caller's device stays, and so does the one that took the seat."""

    token: str | None
    request_id: str

    def check(self, room: Room) -> Player:
        return _authenticate_player(room, self.token)

    def earlier_answer(self, room: Room, player: Player, now_ms: int) -> Player | None:
        return player if self._receipt(player).is_held_by(player) else None

    def apply(self, room: Room, player: Player, step: Step) -> Player:
        check_not_replaced(room)
        if player.own_link and player.own_link.ticket_hash and not player.removed:
            step.announce("{name} revoked their own link.", name=player.name)
        _keep_only(player, fingerprint(self.token or ""))
        self._receipt(player).give_to(player)
        return player

    def _receipt(self, player: Player) -> Receipt:
        return Receipt(self.request_id, "revoke", player.device(fingerprint(self.token or "")))


@dataclass(frozen=True, slots=True)
class RevokeEarlier:
    """The link came from an earlier game, where it would still show the player's past cards."""

    later: Player
    next_game_id: str
    token: str

    def check(self, room: Room) -> Player | None:
        # On AWS the code of an expired game can be given to a stranger's.
        if room.next_game_id != self.next_game_id:
            raise no_such_game()
        same = (each for each in room.players if each.token_hash == self.later.token_hash)
        return next(same, None)

    def earlier_answer(self, room: Room, player: Player | None, now_ms: int) -> bool | None:
        return not (player and player.own_link) or None

    def apply(self, room: Room, player: Player | None, step: Step) -> bool:
        assert player is not None
        _keep_only(player, fingerprint(self.token))
        return True


def is_own_link(ticket: str) -> bool:
    """No other ticket has a dot."""
    return "." in ticket


def check_keeps_no_other_seat(room: Room, seat_token: str | None, wanted: Player) -> None:
    """A device holds one seat in a game, so taking this one would lose it the other."""
    held = room.holder(seat_token) if seat_token else None
    if isinstance(held, Player) and held is not wanted:
        raise Forbidden(
            "other_seat",
            "This link opens {wanted}'s seat, but this device holds {held}'s.",
            wanted=wanted.name,
            held=held.name,
        )


def _keep_only(player: Player, token_hash: str) -> None:
    is_linked = token_hash in player.linked_hashes()
    player.own_link = OwnLink(token_hashes=(token_hash,)) if is_linked else UNSET


def _authenticate_player(room: Room, token: str | None) -> Player:
    member = room.authenticate(token)
    if not isinstance(member, Player):
        raise Forbidden("players_only", "Only someone with a seat has a link of their own.")
    return member
