"""Play again: carrying people over to the next game, and who may still change the last one."""

from dataclasses import dataclass, replace

from tableside.errors import Illegal
from tableside.room.joining import authenticate_host
from tableside.room.members import ClubLink
from tableside.room.model import RECOVERY, Room
from tableside.room.notices import Notices
from tableside.room.secrets import no_such_game
from tableside.step import Step


def check_play_again(room: Room, token: str | None) -> None:
    authenticate_host(room, token)
    if not room.game.finished:
        raise Illegal("not_finished", "End this game before starting the next.")


def carry_over(old: Room, new: Room, step: Step) -> None:
    """Seat those who were there at the end, under the same tokens. The others can still watch."""
    new.hosts = [replace(host, receipts=[]) for host in old.hosts]
    new.hosts_ever, new.previous_game_id = old.hosts_ever, old.game_id
    new.tickets = {RECOVERY: old.tickets[RECOVERY]}
    new.locked, new.needs_approval = old.locked, old.needs_approval
    new.call_link = old.call_link
    new.club = old.club and ClubLink(club_id=old.club.club_id, sponsor=old.club.sponsor)
    gone = old.gone()
    for player in old.players:
        if player.id not in gone:
            seated = new.seat(step, player.name, bot=player.bot)
            seated.token_hash, seated.bot_level = player.token_hash, player.bot_level
            seated.own_link = player.own_link
            if player.id == old.host_seat:
                new.host_seat = seated.id
            if old.notices and player.id in old.notices.listeners:
                new.notices = new.notices or Notices()
                new.notices.listeners[seated.id] = old.notices.listeners[player.id]
            if old.club and new.club and player.id in old.club.members:
                new.club.members[seated.id] = old.club.members[player.id]
                new.club.links[seated.id] = old.club.links.get(player.id, "")
    for player in old.players:
        if player.id in gone:
            new.turn_out(replace(player, id=new.new_player_id(), receipts=[]))


@dataclass(frozen=True, slots=True)
class PointToNext:
    """The answer is the id of the next game, which another request may have chosen first."""

    token: str | None
    next_game_id: str

    def check(self, room: Room) -> None:
        check_play_again(room, self.token)

    def earlier_answer(self, room: Room, checked: None, now_ms: int) -> str | None:
        return room.next_game_id

    def apply(self, room: Room, checked: None, step: Step) -> str:
        room.next_game_id = self.next_game_id
        room.tickets = {RECOVERY: room.tickets[RECOVERY]}
        step.announce("The host opened the next game.")
        return self.next_game_id


@dataclass(frozen=True, slots=True)
class CopyHosts:
    """Give an earlier game the hosts of a later one, so that a new host can settle its ledger."""

    later: Room
    next_game_id: str
    """The game that must have followed the earlier one."""

    def check(self, room: Room) -> None:
        # On AWS the code of an expired game can be given to a stranger's.
        if room.next_game_id != self.next_game_id:
            raise no_such_game()

    def earlier_answer(self, room: Room, checked: None, now_ms: int) -> bool | None:
        return _keys(room) == _keys(self.later) or None

    def apply(self, room: Room, checked: None, step: Step) -> bool:
        hashes = [host.token_hash for host in self.later.hosts]
        room.hosts = [host for host in room.hosts if host.token_hash in hashes]
        known = [host.token_hash for host in room.hosts]
        for token_hash in hashes:
            if token_hash not in known:
                room.add_host(token_hash, step.wall_ms)
        room.tickets[RECOVERY] = self.later.tickets[RECOVERY]
        return True


def _keys(room: Room) -> set[str | None]:
    return {room.tickets[RECOVERY], *(host.token_hash for host in room.hosts)}
