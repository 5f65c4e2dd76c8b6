"""Opening a native game and the one after it, and getting back into them."""

from contextlib import suppress
from dataclasses import dataclass, replace

from tableside.errors import NotFound, Unauthorized
from tableside.referee import Referee
from tableside.registry import native_game_class
from tableside.room.joining import PointToNext, carry_over, check_play_again
from tableside.room.model import RECOVERY, Room
from tableside.room.names import MAX_GAME_NAME, clean_name
from tableside.room.secrets import fingerprint, new_secret
from tableside.room.tickets import Granted, RedeemTicket, add_host
from tableside.step import Json, Step

MAX_GAMES_RECOVERED = 20


@dataclass(frozen=True, slots=True)
class NewGame:
    game_id: str
    host_token: str
    recovery_ticket: str


def open_game(referee: Referee, kind: str, name: str, settings: Json) -> NewGame:
    game = native_game_class(kind).create(settings)
    host_token, recovery_ticket = new_secret(referee.rng), new_secret(referee.rng)

    def appoint_host(room: Room, step: Step) -> None:
        add_host(room, host_token, room.created_ms)
        room.tickets[RECOVERY] = fingerprint(recovery_ticket)

    room = referee.create(game, clean_name(name, MAX_GAME_NAME), prepare=appoint_host)
    return NewGame(room.game_id, host_token, recovery_ticket)


def play_again(referee: Referee, game_id: str, token: str | None) -> str:
    """The id of the next game. If two requests race, both make one, but only one is used."""
    old = referee.read(game_id)
    check_play_again(old, token)
    if old.next_game_id is None:
        game = type(old.game)(settings=old.game.settings)
        new = referee.create(game, old.name, prepare=lambda room, step: carry_over(old, room, step))
        return referee.commit(game_id, PointToNext(token, new.game_id))[1]
    return old.next_game_id


def redeem(referee: Referee, game_id: str, request: RedeemTicket) -> Granted:
    """A recovery link names the evening's first game, so its token is good for the later ones."""
    room, granted = referee.commit(game_id, request)
    # A later game may have been deleted, or have a recovery ticket of its own.
    with suppress(NotFound, Unauthorized):
        for _ in range(MAX_GAMES_RECOVERED - 1):
            if room.next_game_id is None or not request.is_recovery(room):
                break
            room, _ = referee.commit(room.next_game_id, replace(request, token=granted["token"]))
    return granted
