"""The store in one SQLite file. Games are kept until they are deleted."""

import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tableside.errors import Unavailable
from tableside.ports import (
    Conflict,
    DiskFull,
    StoreDamaged,
    StoredGame,
    StoredRecord,
    is_club,
    is_game,
)
from tableside.storage.migrations import SCHEMA_VERSION
from tableside_cli.local import sqlite_file
from tableside_cli.local.notices import tell_host

FILE_VERSION = 1
ROOM_TO_GO_ON_BYTES = 256 * 1024
"""A full disk counts as full until this much fits, so that play does not stop at every move."""

_LARGEST_INTEGER = 2**63 - 1
_TABLES = f"""
BEGIN;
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
COMMIT;
"""
# SQLite keeps a value of any type in any column. Cast, a damaged one fails only its own game.
_GAME = """
SELECT CAST(version AS INTEGER), CAST(schema_version AS INTEGER), CAST(state AS BLOB),
    CAST(created_ms AS INTEGER), CAST(updated_ms AS INTEGER)
FROM games WHERE game_id = ?
"""
_RECORDS = """
FROM records WHERE game_id = ? AND stream = ? AND number BETWEEN ? AND ? ORDER BY number
"""


class SqliteStore:
    def __init__(self, path: Path | str) -> None:
        self._file = Path(path)
        self._lock = threading.RLock()
        self._may_need_backup = True
        self.is_full = False
        """From a write that found no room, until `prepare_to_write` finds enough."""
        with self._guarded():
            try:
                self._open(alone=False)
            except DiskFull:
                self._open(alone=True)
                self.is_full = True

    def close(self) -> None:
        with self._guarded():
            self._db.close()

    def load(self, game_id: str, now_ms: int) -> StoredGame | None:
        with self._guarded():
            row = self._db.execute(_GAME, [game_id]).fetchone()
        return None if row is None else StoredGame(game_id, *row)

    def save(self, game: StoredGame) -> None:
        with self._writing():
            if game.version == 1:
                times = game.created_ms, game.updated_ms
                written = self._db.execute(
                    "INSERT OR IGNORE INTO games VALUES (?, 1, ?, ?, ?, ?)",
                    [game.game_id, game.schema_version, game.state, *times],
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
        with self._writing():
            self._db.execute(
                "REPLACE INTO records VALUES (?, ?, ?, ?)",
                [game_id, record.stream, record.number, record.body],
            )

    def records(self, game_id: str, stream: str, first: int, last: int) -> list[StoredRecord]:
        span = [game_id, stream, min(first, _LARGEST_INTEGER), min(last, _LARGEST_INTEGER)]
        with suppress(StoreDamaged), self._guarded():
            rows = self._db.execute(f"SELECT number, CAST(body AS BLOB) {_RECORDS}", span)
            return [StoredRecord(stream, *row) for row in rows]
        # Some are on a damaged page of the file. The index still has their numbers.
        with self._guarded():
            numbers = [number for [number] in self._db.execute(f"SELECT number {_RECORDS}", span)]
        if len(numbers) == 1:
            return [StoredRecord(stream, numbers[0], b"")]
        return [record for n in numbers for record in self.records(game_id, stream, n, n)]

    def claim_alias(self, alias: str, game_id: str, now_ms: int) -> bool:
        with self._writing():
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
        return self._items(is_game)

    def clubs(self) -> list[StoredGame]:
        return self._items(is_club)

    def _items(self, is_wanted: Callable[[str], bool]) -> list[StoredGame]:
        """One on a damaged page of the file is listed too, with no state."""
        with self._guarded():
            rows = self._db.execute("SELECT CAST(game_id AS BLOB) FROM games ORDER BY game_id")
            ids = [raw.decode(errors="replace") for [raw] in rows if raw]
        games = []
        for game_id in filter(is_wanted, ids):
            try:
                games.append(self.load(game_id, 0))
            except StoreDamaged:
                games.append(StoredGame(game_id, 0, SCHEMA_VERSION, b"", 0, 0))
        return [game for game in games if game]

    def delete(self, game_id: str) -> None:
        with self._guarded(), self._db:
            self._db.execute("BEGIN")
            for table in ("games", "records", "aliases"):
                self._db.execute(f"DELETE FROM {table} WHERE game_id = ?", [game_id])

    def copy_to(self, draft: Path) -> None:
        with self._guarded():
            sqlite_file.copy_open(self._db, draft)

    def prepare_to_write(self) -> None:
        """Do now what the next write would do first: look for room, and back up older games."""
        with self._writing():
            pass

    def _open(self, *, alone: bool) -> None:
        with sqlite_file.as_port_failure():
            db = sqlite_file.connect(self._file, alone=alone)
            try:
                _set_up(db, self._file)
            except BaseException:
                db.close()
                raise
        self._db, self._is_alone = db, alone

    def _find_room(self) -> None:
        """Raises as any write does while there is none."""
        self._db.execute("REPLACE INTO records VALUES ('', '', 0, ?)", [bytes(ROOM_TO_GO_ON_BYTES)])
        self._db.execute("DELETE FROM records WHERE game_id = ''")
        if self._is_alone:
            self._db.close()
            try:
                self._open(alone=False)
            except DiskFull:
                self._open(alone=True)

    def _back_up_older_games(self) -> None:
        """A game is upgraded by its next write, and then the release that made it cannot open it.

        A finished game may never be written again, so the file notes that it has been backed up.
        """
        if not any(0 < game.schema_version < SCHEMA_VERSION for game in self.games()):
            return
        self._db.execute("CREATE TABLE IF NOT EXISTS upgrades (to_format INTEGER PRIMARY KEY)")
        noted = self._db.execute("SELECT 1 FROM upgrades WHERE to_format = ?", [SCHEMA_VERSION])
        if noted.fetchone():
            return
        backup = sqlite_file.kept_file(self._file, f"before-format-{SCHEMA_VERSION}")
        with sqlite_file.becoming(backup) as draft:
            sqlite_file.copy_open(self._db, draft)
        self._db.execute("REPLACE INTO upgrades VALUES (?)", [SCHEMA_VERSION])
        tell_host(f"Some games are from an older tableside, so all were backed up to {backup}")

    @contextmanager
    def _writing(self) -> Iterator[None]:
        with self._lock:
            try:
                with sqlite_file.as_port_failure():
                    if self.is_full:
                        self._find_room()
                    if self._may_need_backup:
                        self._back_up_older_games()
                    self.is_full = self._may_need_backup = False
                    yield
            except DiskFull:
                self.is_full = True
                raise

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        with self._lock, sqlite_file.as_port_failure():
            yield


def _set_up(db: sqlite3.Connection, file: Path) -> None:
    """This writes nothing to a file that is set up already, so it works on a full disk."""
    [version] = db.execute("PRAGMA user_version").fetchone()
    if version > FILE_VERSION:
        raise Unavailable(
            "newer_version",
            "{path} was saved by a newer tableside. Upgrade to open it.",
            path=str(file),
        )
    db.execute("PRAGMA journal_mode = WAL")
    if version < FILE_VERSION:
        db.executescript(_TABLES)
