"""Opening a native game and the one after it, and getting back into them."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from tableside.errors import Illegal, NotFound, Refusal, Unauthorized
from tableside.ports import PortFailure
from tableside.referee import Referee
from tableside.registry import native_game_class
from tableside.room.joining import authenticate_host
from tableside.room.model import RECOVERY, Room
from tableside.room.names import MAX_GAME_NAME, clean_name
from tableside.room.next_game import CopyHosts, PointToNext, carry_over, check_play_again
from tableside.room.requests import Act, Superseded
from tableside.room.secrets import fingerprint, new_secret
from tableside.step import Json, Step
from tableside.storage.codec import DamagedGame

if TYPE_CHECKING:
    from tableside.room.own_link import RevokeOwnLink, UseOwnLink
    from tableside.room.tickets import Granted, RedeemTicket

MAX_GAMES_FOLLOWED = 20
"""From one game to the next by "play again", or back."""


@dataclass(frozen=True, slots=True)
class NewGame:
    game_id: str
    host_token: str
    recovery_ticket: str


def open_game(referee: Referee, kind: str, name: str, settings: Json) -> NewGame:
    game = native_game_class(kind).create(settings)
    host_token, recovery_ticket = new_secret(referee.rng), new_secret(referee.rng)

    def appoint_host(room: Room, step: Step) -> None:
        room.add_host(fingerprint(host_token), room.created_ms)
        room.tickets[RECOVERY] = fingerprint(recovery_ticket)

    room = referee.create(game, clean_name(name, MAX_GAME_NAME), prepare=appoint_host)
    return NewGame(room.game_id, host_token, recovery_ticket)


def play_again(referee: Referee, game_id: str, token: str | None) -> str:
    """The id of the next game. If two requests race, both make one, but only one is used."""
    old = referee.read(game_id)
    check_play_again(old, token)
    next_id = old.next_game_id
    if next_id is None:
        new = _next_game(referee, old)
        _, next_id = referee.commit(game_id, PointToNext(token, new.game_id))
        if new.club:
            from tableside.room.affiliation import Affiliate

            # This only lists the game at the club before its first change would.
            with suppress(Refusal, PortFailure):
                referee.commit(next_id, Affiliate(token, new.club.club_id, new.club.sponsor, {}))
    return next_id


def _next_game(referee: Referee, old: Room) -> Room:
    leaves_club = False
    if old.club:
        from tableside.clubs.inbox import takes_games_from  # A game with no club never loads it.

        leaves_club = not takes_games_from(referee, old.club.club_id, old.club.sponsor)

    def prepare(room: Room, step: Step) -> None:
        carry_over(old, room, step)
        if leaves_club:
            room.club = None
            step.announce("This game is not the club's. An admin can add it when it has ended.")

    return referee.create(type(old.game)(settings=old.game.settings), old.name, prepare=prepare)


def act(referee: Referee, game_id: str, request: Act) -> tuple[Room, str]:
    """To change a game that has been replaced, a host must still be a host of the latest one."""
    try:
        return referee.commit(game_id, request)
    except Superseded:
        *_, latest = _later_games(referee, referee.read(game_id))
        authenticate_host(latest, request.token)
        return referee.commit(game_id, replace(request, hosts_latest_game=True))


def redeem(referee: Referee, game_id: str, request: "RedeemTicket") -> "Granted":
    """A host's new token is good for the earlier games too and, from a recovery link, the later."""
    room, granted = referee.commit(game_id, request)
    if granted["player_id"] is None:
        _copy_hosts_back(referee, room)
    # A later game may have been deleted or damaged, or have a recovery ticket of its own.
    with suppress(NotFound, DamagedGame, Unauthorized):
        for _ in range(MAX_GAMES_FOLLOWED - 1):
            if room.next_game_id is None or not request.is_recovery(room):
                break
            room, _ = referee.commit(room.next_game_id, replace(request, token=granted["token"]))
    return granted


def use_own_link(referee: Referee, game_id: str, request: "UseOwnLink") -> "Granted":
    """The new token is good for the games that followed too, as far as the link is."""
    room, (player, token) = referee.commit(game_id, request)
    with suppress(NotFound, DamagedGame, Unauthorized):
        for _ in range(MAX_GAMES_FOLLOWED - 1):
            if room.next_game_id is None:
                break
            onward = replace(request, token=token, seat_token=None)
            room, _ = referee.commit(room.next_game_id, onward)
    return {"token": token, "player_id": player.id, "recovery_ticket": None}


def revoke_own_link(referee: Referee, game_id: str, request: "RevokeOwnLink") -> None:
    from tableside.room.own_link import RevokeEarlier

    room, player = referee.commit(game_id, request)
    with suppress(NotFound, DamagedGame):
        for _ in range(MAX_GAMES_FOLLOWED - 1):
            if room.previous_game_id is None:
                return
            earlier = RevokeEarlier(player, room.game_id, request.token or "")
            room, _ = referee.commit(room.previous_game_id, earlier)


def _later_games(referee: Referee, room: Room) -> Iterator[Room]:
    """This game, and those that followed it and have not been deleted."""
    with suppress(NotFound):
        for _ in range(MAX_GAMES_FOLLOWED):
            yield room
            if room.next_game_id is None:
                return
            room = referee.read(room.next_game_id)
        raise Illegal("game_replaced", "Too many games have followed this one to change it now.")


def _copy_hosts_back(referee: Referee, latest: Room) -> None:
    room = latest
    with suppress(NotFound, DamagedGame):
        for _ in range(MAX_GAMES_FOLLOWED - 1):
            if room.previous_game_id is None:
                return
            room, _ = referee.commit(room.previous_game_id, CopyHosts(latest, room.game_id))
