"""Small items beside the games: a seat's subscriptions, and the server's key.

They are stored as games are, so that a backup has them and a write has a condition.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

import msgspec

from tableside.errors import Unavailable
from tableside.game import NEVER_MS
from tableside.ports import Conflict, Store, StoredGame
from tableside.storage.migrations import SCHEMA_VERSION

MAX_CONFLICTS = 12

T = TypeVar("T")


def read(store: Store, item_id: str, shape: type[T], now_ms: int) -> T | None:
    return _content(store.load(item_id, now_ms), shape)


def update(
    store: Store, item_id: str, shape: type[T], change: Callable[[T | None], T], now_ms: int
) -> T:
    """`change` is run again after a conflict. If it changes nothing, nothing is written."""
    for _ in range(MAX_CONFLICTS):
        stored = store.load(item_id, now_ms)
        before = _content(stored, shape)
        after = change(before)
        if after == before:
            return after
        with suppress(Conflict):
            store.save(
                StoredGame(
                    game_id=item_id,
                    version=stored.version + 1 if stored else 1,
                    schema_version=SCHEMA_VERSION,
                    state=msgspec.json.encode(after),
                    created_ms=now_ms,
                    updated_ms=now_ms,
                    spare_ms=NEVER_MS,  # It must outlast its game, whose moves do not renew it.
                )
            )
            return after
    raise Unavailable("busy", "The game is busy. Nothing was lost: try again.")


def _content(stored: StoredGame | None, shape: type[T]) -> T | None:
    """A damaged item counts as none: each page subscribes again when it is next opened."""
    with suppress(msgspec.DecodeError, UnicodeDecodeError):
        return msgspec.json.decode(stored.state, type=shape) if stored else None
    return None
