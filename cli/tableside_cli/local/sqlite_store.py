"""The store in one SQLite file. Games are kept until they are deleted."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import astuple
from pathlib import Path

from tableside.errors import Unavailable
from tableside.ports import Conflict, PortFailure, StoredGame, StoredRecord

FILE_VERSION = 1
_LARGEST_INTEGER = 2**63 - 1
_TABLES = f"""
CREATE TABLE IF NOT EXISTS games (
    game_id TEXT PRIMARY KEY, version INTEGER NOT NULL, schema_version INTEGER NOT NULL,
    state BLOB NOT NULL, created_ms INTEGER NOT NULL, updated_ms INTEGER NOT NULL
);
CREATE TABLE IF NOT EXISTS records (
    game_id TEXT, stream TEXT, number INTEGER, body BLOB NOT NULL,
    PRIMARY KEY (game_id, stream, number)
);
CREATE TABLE IF NOT EXISTS aliases (alias TEXT PRIMARY KEY, game_id TEXT NOT NULL);
PRAGMA user_version = {FILE_VERSION};
"""


class SqliteStore:
    def __init__(self, path: Path | str) -> None:
        self._lock = threading.Lock()
        with self._guarded():
            self._db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
            if self._db.execute("PRAGMA user_version").fetchone()[0] > FILE_VERSION:
                self._db.close()
                raise Unavailable(
                    "newer_version",
                    "{path} was saved by a newer tableside. Upgrade to open it.",
                    path=str(path),
                )
            # FULL, so that an acknowledged action outlives a flat battery too.
            self._db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;")
            self._db.executescript(_TABLES)

    def close(self) -> None:
        with self._guarded():
            self._db.close()

    def load(self, game_id: str, now_ms: int) -> StoredGame | None:
        with self._guarded():
            row = self._db.execute("SELECT * FROM games WHERE game_id = ?", [game_id]).fetchone()
        return None if row is None else StoredGame(*row)

    def save(self, game: StoredGame) -> None:
        with self._guarded():
            if game.version == 1:
                written = self._db.execute(
                    "INSERT OR IGNORE INTO games VALUES (?, ?, ?, ?, ?, ?)", astuple(game)
                )
            else:
                written = self._db.execute(
                    "UPDATE games SET version = version + 1, schema_version = ?, state = ?,"
                    " updated_ms = ? WHERE game_id = ? AND version + 1 = ?",
                    [game.schema_version, game.state, game.updated_ms, game.game_id, game.version],
                )
        if not written.rowcount:
            raise Conflict(game.game_id)

    def put_record(self, game_id: str, record: StoredRecord, now_ms: int) -> None:
        with self._guarded():
            self._db.execute(
                "REPLACE INTO records VALUES (?, ?, ?, ?)", [game_id, *astuple(record)]
            )

    def records(self, game_id: str, stream: str, first: int, last: int) -> list[StoredRecord]:
        with self._guarded():
            rows = self._db.execute(
                "SELECT stream, number, body FROM records"
                " WHERE game_id = ? AND stream = ? AND number BETWEEN ? AND ? ORDER BY number",
                [game_id, stream, min(first, _LARGEST_INTEGER), min(last, _LARGEST_INTEGER)],
            )
            return [StoredRecord(*row) for row in rows]

    def claim_alias(self, alias: str, game_id: str, now_ms: int) -> bool:
        with self._guarded():
            claim = self._db.execute(
                "INSERT OR IGNORE INTO aliases VALUES (?, ?)", [alias, game_id]
            )
        return claim.rowcount == 1

    def resolve_alias(self, alias: str) -> str | None:
        with self._guarded():
            row = self._db.execute(
                "SELECT game_id FROM aliases WHERE alias = ?", [alias]
            ).fetchone()
        return None if row is None else str(row[0])

    def games(self) -> list[StoredGame]:
        with self._guarded():
            return [StoredGame(*row) for row in self._db.execute("SELECT * FROM games")]

    def delete(self, game_id: str) -> None:
        with self._guarded(), self._db:
            self._db.execute("BEGIN")
            for table in ("games", "records", "aliases"):
                self._db.execute(f"DELETE FROM {table} WHERE game_id = ?", [game_id])

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            with self._lock:
                yield
        except sqlite3.Error as error:
            raise PortFailure(str(error)) from error
