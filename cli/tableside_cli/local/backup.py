"""`tableside backup` and `tableside restore`."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated

import typer

from tableside.errors import Illegal, Invalid, NotFound, Unavailable
from tableside.ports import DiskFull, PortFailure, StoreDamaged, is_club, is_game
from tableside_cli.local import sqlite_file
from tableside_cli.local.data_folder import DataFolder, expanded
from tableside_cli.local.sqlite_store import FILE_VERSION
from tableside_cli.local.stores import FILE_NAME, DataOption, explaining_failures

_TABLES = {"games", "records", "aliases"}


def backup(
    file: Annotated[
        str,  # A Path would lose the slash that ends a folder's name.
        typer.Argument(metavar="FILE", help="A new file, or a folder to put a dated one in."),
    ],
    data: DataOption = None,
) -> None:
    """Copy every game and club to one file. The server may be running."""
    folder = DataFolder.named(data)
    with explaining_failures(folder.games_file):
        folder.require_games()
        with closing(folder.open()) as store:
            try:
                with sqlite_file.as_port_failure():
                    target = _free_target(file, folder)
                    with sqlite_file.becoming(target) as draft:
                        store.copy_to(draft)
                        sqlite_file.check_and_fold_log(draft)
                        contents = _contents(draft, target)
            except StoreDamaged:
                raise
            except PortFailure as error:
                raise _no_backup(file, error) from None
    print(f"Backed up {contents} to {target}")
    print("It holds every hidden card, so keep it from the players.")


def restore(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A backup, or a copy of a data folder.")
    ],
    data: DataOption = None,
) -> None:
    """Put a backup in the place of the games, which are kept. Stop the server first."""
    folder = DataFolder.named(data)
    with explaining_failures(folder.games_file):
        source = _find_source(expanded(file), folder)
        folder.create()
        with folder.held(), sqlite_file.becoming(folder.games_file) as draft:
            contents = _copy_backup(source, draft)
            kept = _set_aside(folder) if folder.games_file.exists() else None
            _remove_leftovers(folder)
        folder.give_files_to_owner()
    print(f"Restored {contents} to {folder.games_file}")
    if kept:
        print(f"What was there is kept. To go back to it, restore {kept}")
        print("Once the server is running, reload any page that is still open.")
    else:
        print("There were no games in that folder before. Give the server the same one.")


def _free_target(typed: str, folder: DataFolder) -> Path:
    file = expanded(Path(typed))
    if file.is_dir():
        return sqlite_file.dated_file(file, "tableside")
    place = file if typed.endswith(("/", os.sep)) else file.parent
    if not place.is_dir():
        raise NotFound("no_such_folder", "There is no folder {path}.", path=str(place))
    if file.parent.samefile(folder.path) and file.name.lower().startswith(FILE_NAME):
        raise Invalid("name_in_use", "The games themselves use that name. Choose another.")
    # Whoever types `backup` for `restore` must not lose the backup that they need.
    if file.exists() or sqlite_file.log_of(file).exists():
        raise Illegal(
            "file_exists",
            "{path} exists, and a backup never replaces a file. Give a new name, or a folder to"
            " put a dated file in.",
            path=str(file),
        )
    return file


def _no_backup(file: str, error: PortFailure) -> Unavailable:
    cause = "its disk is full" if isinstance(error, DiskFull) else str(error)
    return Unavailable("no_backup", "Cannot back up to {path}: {cause}.", path=file, cause=cause)


def _find_source(file: Path, folder: DataFolder) -> Path:
    source = file / FILE_NAME if file.is_dir() else file
    if file.is_dir() and not source.is_file():
        raise Invalid("not_a_file", "{path} is a folder. Name one backup in it.", path=str(file))
    if not source.is_file():
        raise NotFound("no_such_file", "There is no file {path}.", path=str(file))
    if folder.games_file.exists() and source.samefile(folder.games_file):
        raise Invalid(
            "same_file", "{path} is the file in use, not a backup of it.", path=str(source)
        )
    return source


def _copy_backup(source: Path, draft: Path) -> str:
    """Says what it holds. It is the copy that is checked, as the copy is what is used."""
    try:
        with sqlite_file.as_port_failure():
            sqlite_file.copy_closed(source, draft)
            sqlite_file.check_and_fold_log(draft)
            return _contents(draft, source)
    except DiskFull:
        raise
    except PortFailure as error:
        raise Invalid(
            "bad_backup",
            "{path} is damaged, cannot be read, or is not a backup ({error}). Nothing was changed.",
            path=str(source),
            error=str(error),
        ) from None


def _contents(draft: Path, shown: Path) -> str:
    with closing(sqlite_file.connect(draft)) as db:
        [version] = db.execute("PRAGMA user_version").fetchone()
        tables = {name for [name] in db.execute("SELECT name FROM sqlite_master")}
        if version > FILE_VERSION and "games" in tables:
            raise Unavailable(
                "newer_version",
                "{path} was saved by a newer tableside. Upgrade to restore it.",
                path=str(shown),
            )
        if not tables >= _TABLES:
            raise Invalid(
                "bad_backup",
                "{path} is not a tableside backup. Nothing was changed.",
                path=str(shown),
            )
        ids = [str(item_id) for [item_id] in db.execute("SELECT game_id FROM games")]
    games, clubs = _counted(sum(map(is_game, ids)), "game"), sum(map(is_club, ids))
    return f"{games} and {_counted(clubs, 'club')}" if clubs else games


def _set_aside(folder: DataFolder) -> Path:
    """Keep a copy of the games: as one file if they are sound, or else byte for byte."""
    kept = sqlite_file.kept_file(folder.games_file, "replaced")
    try:
        with sqlite_file.becoming(kept) as draft:
            sqlite_file.copy_closed(folder.games_file, draft)
            sqlite_file.check_and_fold_log(draft)
    except StoreDamaged:
        sqlite_file.copy_closed(folder.games_file, kept)
    if _is_open_elsewhere(folder.games_file):
        kept.unlink()
        raise folder.in_use()
    return kept


def _is_open_elsewhere(file: Path) -> bool:
    """A server of an earlier release does not lock the folder, but SQLite knows of it."""
    with suppress(sqlite3.Error), closing(sqlite3.connect(file, timeout=0)) as db:
        try:
            db.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE;")
        except sqlite3.OperationalError as error:
            return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False


def _remove_leftovers(folder: DataFolder) -> None:
    """SQLite would apply an old log to the new file, and the old heartbeat is of other games."""
    for ending in ("-wal", "-shm", "-journal"):
        (folder.path / f"{FILE_NAME}{ending}").unlink(missing_ok=True)
    folder.heartbeat_file.unlink(missing_ok=True)


def _counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count} {noun}s"
