"""The protocol's ids, and the games they lead to. All are random: they are its only guard."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar
from uuid import UUID

from tableside.errors import NotFound, Unavailable
from tableside.games.poker.legacy.classic import ClassicHoldem
from tableside.ports import Conflict
from tableside.room.members import Member
from tableside.room.model import Room
from tableside.room.secrets import fingerprint
from tableside_functions import wiring
from tableside_functions.telemetry import note_game

MAX_ID = 2**31 - 1
MAX_DRAWS = 8

T = TypeVar("T")


def game_key(game_id: int) -> str:
    """The id in the store. No join code has this shape, so no native game can be reached."""
    return _noted(f"classic-{game_id}")


def game_key_of_hand(hand_id: int) -> str:
    key = wiring.referee().store.resolve_alias(_hand_alias(hand_id))
    if key is None:
        raise NotFound("no_such_hand", "There is no hand with that id.")
    return _noted(key)


def game_key_of_player(secret: str) -> str:
    key = wiring.referee().store.resolve_alias(_player_alias(secret))
    if key is None:
        raise _no_such_player()
    return _noted(key)


def player_in(room: Room, secret: str) -> Member:
    player = room.holder(secret)
    if player is None:
        raise _no_such_player()
    return player


def store_new_game(game: ClassicHoldem, name: str) -> int:
    for _ in range(MAX_DRAWS):
        game_id = _draw_number()
        with suppress(Conflict):
            wiring.referee().create(game, name, game_id=game_key(game_id))
            return game_id
    raise _no_free_id()


def claim_hand_id(room: Room) -> int:
    return _claim(room, _draw_number, _hand_alias)


def claim_player_secret(room: Room) -> str:
    return _claim(room, _draw_uuid, _player_alias)


def _claim(room: Room, draw: Callable[[], T], alias: Callable[[T], str]) -> T:
    """Before the game is written, so that no client holds an id that leads nowhere."""
    referee = wiring.referee()
    for _ in range(MAX_DRAWS):
        drawn = draw()
        if referee.store.claim_alias(alias(drawn), room.game_id, referee.now_ms()):
            return drawn
    raise _no_free_id()


def _draw_number() -> int:
    return wiring.referee().rng.randint(1, MAX_ID)


def _draw_uuid() -> str:
    return str(UUID(bytes=wiring.referee().rng.randbytes(16), version=4))


def _hand_alias(hand_id: int) -> str:
    return f"classic-hand-{hand_id}"


def _player_alias(secret: str) -> str:
    return f"classic-player-{fingerprint(secret)}"


def _noted(key: str) -> str:
    note_game(key)
    return key


def _no_such_player() -> NotFound:
    return NotFound("no_such_player", "That player is not in this game.")


def _no_free_id() -> Unavailable:
    return Unavailable("busy", "No free id was found. Nothing was lost: try again.")
