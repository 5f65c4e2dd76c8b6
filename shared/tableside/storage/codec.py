"""The stored format: a room or a record as JSON, compressed with zlib.

This is the largest part of an action's CPU, so it uses msgspec and zlib-ng, which give the same
format as pydantic and zlib in about half the time. Only a game's settings are a pydantic model.
"""

from dataclasses import field, make_dataclass
from functools import cache

import msgspec
from zlib_ng import zlib_ng as zlib

from tableside.errors import Unavailable
from tableside.game import Game, Json, Settings
from tableside.ports import StoredGame, StoredRecord
from tableside.registry import game_class
from tableside.room.model import Record, Room

SCHEMA_VERSION = 1
"""Raise it with any change to a stored field, migrate in `decode`, and add a stored sample."""

_ENCODER = msgspec.json.Encoder(enc_hook=Settings.model_dump)


def encode(room: Room) -> StoredGame:
    # The kind comes first, on a line of its own, as it says how to read the rest.
    text = room.game.kind.encode() + b"\n" + _ENCODER.encode(room)
    return StoredGame(
        game_id=room.game_id,
        version=room.version,
        schema_version=SCHEMA_VERSION,
        state=zlib.compress(text),
        created_ms=room.created_ms,
        updated_ms=room.updated_ms,
    )


def decode(stored: StoredGame) -> Room:
    if stored.schema_version > SCHEMA_VERSION:
        raise Unavailable(
            "newer_version",
            "This game was saved by a newer tableside and is safe. Upgrade the server to open it.",
        )
    kind, _, text = zlib.decompress(stored.state).partition(b"\n")
    return _decoder(game_class(kind.decode())).decode(text)


def encode_record(record: Record) -> StoredRecord:
    return StoredRecord(record.stream, record.number, zlib.compress(_ENCODER.encode(record.body)))


def decode_record(stored: StoredRecord) -> Json:
    body: Json = msgspec.json.decode(zlib.decompress(stored.body))
    return body


@cache
def _decoder(rules: type[Game]) -> msgspec.json.Decoder[Room]:
    """For a room whose `game` is of this class."""
    narrowed = [("game", rules, field(kw_only=True))]
    stored_room = make_dataclass("StoredRoom", narrowed, bases=(Room,), slots=True)
    return msgspec.json.Decoder(stored_room, dec_hook=_read_settings)


def _read_settings(model: type[Settings], raw: object) -> Settings:
    return model.model_validate(raw)
