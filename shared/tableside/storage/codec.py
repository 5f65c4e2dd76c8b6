"""The stored format: a room or a record as JSON, compressed with zlib.

This is the largest part of an action's CPU, so it uses msgspec and zlib-ng. msgspec checks types
and knows nothing of pydantic's limits, so stored settings are not held to today's.
"""

import logging
from collections.abc import Iterable, Iterator
from dataclasses import field, make_dataclass
from functools import cache

import msgspec
from zlib_ng import zlib_ng as zlib

from tableside import __version__
from tableside.branching import BRANCH_SPARE_MS, Branch
from tableside.errors import Unavailable
from tableside.game import MAX_BANK_SECONDS, MAX_TURN_SECONDS, NEVER_MS, Game
from tableside.ports import StoredGame, StoredRecord
from tableside.registry import stored_game_class, stored_name
from tableside.room.model import Record, Room
from tableside.step import Json
from tableside.storage.migrations import SCHEMA_VERSION, migrations_from
from tableside.storage.packing import pack, unpack

LONGEST_TURN_MS = 1000 * (MAX_TURN_SECONDS + MAX_BANK_SECONDS)

logger = logging.getLogger("tableside.storage")


class DamagedGame(Unavailable):
    """It is left as it is, for a backup to replace or the host to delete."""


def encode(room: Room) -> StoredGame:
    # The name of the rules comes first, on a line of its own, as it says how to read the rest.
    text = stored_name(room.game).encode() + b"\n" + msgspec.json.encode(room)
    return StoredGame(
        game_id=room.game_id,
        version=room.version,
        schema_version=SCHEMA_VERSION,
        state=pack(text),
        created_ms=room.created_ms,
        updated_ms=room.updated_ms,
        spare_ms=_spare_ms(room),
        is_lasting=bool(room.lasting) or room.game.settings.is_over_days,
    )


def _spare_ms(room: Room) -> int:
    turn_ms = LONGEST_TURN_MS if room.game.settings.is_over_days else 0
    if room.mail is None:
        return turn_ms
    if room.mail.outbox:
        return NEVER_MS
    return turn_ms + (BRANCH_SPARE_MS if isinstance(room.game, Branch) else 0)


def decode(stored: StoredGame) -> Room:
    _check_not_newer(stored.schema_version)
    try:
        room = _decode(stored)
    except Exception as error:  # Damage can trip zlib, msgspec or any line of a migration.
        raise _damaged(stored) from error
    # With another id or version inside it, the game would be written to the wrong place or never.
    if (room.game_id, room.version) != (stored.game_id, stored.version):
        raise _damaged(stored)
    return room


def _decode(stored: StoredGame) -> Room:
    first_line, _, text = unpack(stored.state).partition(b"\n")
    name = first_line.decode()
    for migration in migrations_from(stored.schema_version):
        name, plain = migration.upgrade_room(name, msgspec.json.decode(text))
        text = msgspec.json.encode(plain)
    return _decoder(stored_game_class(name)).decode(text)


def _damaged(stored: StoredGame) -> DamagedGame:
    return DamagedGame(
        "damaged_game",
        "The saved copy of game {code} is damaged, so it cannot be opened. It has been kept,"
        " and other games are not affected. Whoever runs the server can restore a backup.",
        code=stored.game_id,
    )


def stored_stream(stream: str, edition: int) -> str:
    return f"{stream}.{edition}" if edition else stream


def encode_record(record: Record, game: Game) -> StoredRecord:
    envelope = {
        "format": SCHEMA_VERSION,
        "written_by": f"tableside {__version__} {stored_name(game)}",
        "body": record.body,
    }
    stream = stored_stream(record.stream, record.edition)
    body = zlib.compress(msgspec.json.encode(envelope))
    return StoredRecord(stream, record.number, body, is_lasting=game.settings.is_over_days)


def decode_record(stored: StoredRecord) -> Json:
    plain = msgspec.json.decode(zlib.decompress(stored.body), type=Json)
    # Format 1 stored the body alone.
    version, body = (plain["format"], plain["body"]) if "format" in plain else (1, plain)
    _check_not_newer(version)
    for migration in migrations_from(version):
        body = migration.upgrade_record(stored.stream, body)
    return dict(body)


def readable_records(records: Iterable[StoredRecord], shape: type) -> Iterator[Json]:
    """One record that is damaged must not cost a game the rest of its history."""
    for stored in records:
        try:
            body = decode_record(stored)
            msgspec.convert(body, shape)
        except Exception:
            extra = {"stream": stored.stream, "number": stored.number}
            logger.exception("A record cannot be read", extra=extra)
        else:
            yield body


def _check_not_newer(version: int) -> None:
    if version > SCHEMA_VERSION:
        raise Unavailable(
            "newer_version",
            "This game was saved by a newer tableside and is safe. Upgrade the server to open it.",
        )


@cache
def _decoder(rules: type[Game]) -> msgspec.json.Decoder[Room]:
    """For a room whose `game` is of this class."""
    narrowed = [("game", rules, field(kw_only=True))]
    return msgspec.json.Decoder(make_dataclass("StoredRoom", narrowed, bases=(Room,), slots=True))
