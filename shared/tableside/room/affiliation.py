"""Giving a game to a club, and seating the club's members."""

from collections.abc import Mapping
from dataclasses import dataclass

from tableside.errors import Forbidden, Illegal, Invalid
from tableside.parts import KeepsPastSecrets
from tableside.room.joining import Join, Joined, Joiner, authenticate_host, check_repeat_window
from tableside.room.members import BY_NAME, ClubLink, Outsider, Player
from tableside.room.model import Room
from tableside.room.names import name_key
from tableside.room.secrets import fingerprint
from tableside.step import PlayerId, Step

LINK_HASH_BYTES = 6


@dataclass(frozen=True, slots=True)
class Affiliate:
    """The caller has been found to be an admin of the club. Here they must be the host."""

    host_token: str | None
    club_id: str
    sponsor: str
    members: Mapping[PlayerId, str | None]
    """None for a guest. A player who is left out is the member of that name, if there is one."""

    def check(self, room: Room) -> None:
        authenticate_host(room, self.host_token)
        if room.club and room.club.club_id != self.club_id:
            raise Illegal("other_club", "This game belongs to another club.")

    def earlier_answer(self, room: Room, checked: None, now_ms: int) -> bool | None:
        return bool(room.club and room.club.digest) or None

    def apply(self, room: Room, checked: None, step: Step) -> bool:
        if room.club:  # It came with "play again", and this commit sends the first report.
            return True
        people = dict.fromkeys((player.id for player in room.players if not player.bot), BY_NAME)
        if not self.members.keys() <= people.keys():
            raise Invalid("no_such_player", "members names someone who is not in this game.")
        marks = {**people, **self.members}
        room.club = ClubLink(
            club_id=self.club_id,
            sponsor=self.sponsor,
            members={player: mark for player, mark in marks.items() if mark is not None},
            began_ms=room.created_ms if room.game.started else None,
        )
        if room.players:
            step.announce("The host added this game to a club.")
        return True


@dataclass(frozen=True, slots=True)
class JoinAsMember:
    """A member has one seat. Joining again moves it to this device, in the open."""

    join: Join
    member_token: str
    member_id: str
    member_name: str
    same_person: frozenset[str]
    """Their own id, and those that were merged into it."""

    def check(self, room: Room) -> Joiner:
        return self.join.check(room)

    def earlier_answer(self, room: Room, joiner: Joiner, now_ms: int) -> Joined | None:
        holder = room.holder(joiner.token)
        if holder is None:
            return None
        if _link(room).members.get(holder.id) not in self.same_person:
            raise Illegal("request_id_reused", "This request_id has joined under another name.")
        check_repeat_window(holder, now_ms)
        return Joined(holder.id, joiner.token, pending=isinstance(holder, Outsider))

    def apply(self, room: Room, joiner: Joiner, step: Step) -> Joined:
        club, link_hash = _link(room), fingerprint(self.member_token, LINK_HASH_BYTES)
        if seat := self._own_seat(room):
            joined = _move(room, seat, joiner, step)
            if club.links.get(seat.id) == link_hash:
                club.returned[seat.id] = fingerprint(joiner.token)
            # An admin can make a link for any member, and may be the one who is using it.
            elif isinstance(seat, Player) and isinstance(room.game, KeepsPastSecrets):
                room.game.hide_past_secrets(seat.id, step)
        else:
            joined = self.join.apply(room, joiner, step)
        # A seat keeps the id that it was taken under, so that a merge can still be undone.
        club.members[joined.player_id] = club.members.get(joined.player_id) or self.member_id
        club.links[joined.player_id] = link_hash
        present = {each.id for each in room.members()}
        for marks in (club.members, club.links, club.returned):
            for gone in marks.keys() - present:
                del marks[gone]
        return joined

    def _own_seat(self, room: Room) -> Player | Outsider | None:
        marks, key = _link(room).members, name_key(self.member_name)
        asking = [each for each in room.outsiders if each.standing == "asking"]
        people: list[Player | Outsider] = [*room.players, *asking]
        own = [each for each in people if marks.get(each.id) in self.same_person]
        unclaimed = [e for e in people if marks.get(e.id) == BY_NAME and e.token_hash is None]
        entered = [each for each in unclaimed if name_key(each.name) == key]
        return next(iter(own or entered), None)


def _move(room: Room, seat: Player | Outsider, joiner: Joiner, step: Step) -> Joined:
    """Also in a game that has been replaced, for a look at it the morning after."""
    if isinstance(seat, Player):
        if seat.removed:
            raise Forbidden("removed", "The host removed you from this game. Ask them about it.")
        room.revoke(seat)
        if joiner.by_host:
            room.host_seat = seat.id
        step.announce("{name}'s seat was taken up on a new device.", name=seat.name)
    else:
        room.take_connections(seat.id)
    seat.token_hash, seat.issued_ms = fingerprint(joiner.token), step.wall_ms
    room.acted_ms = step.now_ms
    return Joined(seat.id, joiner.token, pending=isinstance(seat, Outsider))


def _link(room: Room) -> ClubLink:
    assert room.club is not None
    return room.club
