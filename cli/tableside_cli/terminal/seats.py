"""The seats that this computer holds, one file each, so that leaving does not lose them."""

import hashlib
import os
import tempfile
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path
from pydantic import BaseModel, ValidationError

from tableside.room.names import name_key

MAX_SEATS = 100
"""With more seats saved than this, those unused for longest are forgotten."""


class SavedSeat(BaseModel):
    """With no `token`, its holder only watches or hosts."""

    server: str
    game_id: str
    name: str = ""
    token: str | None = None
    host_token: str | None = None


def folder() -> Path:
    chosen = os.environ.get("TABLESIDE_SEATS")
    return Path(chosen) if chosen else user_data_path("tableside", appauthor=False) / "seats"


def saved_seats() -> list[SavedSeat]:
    """The latest first."""
    seats = []
    for path in _files():
        with suppress(OSError, ValidationError):
            seats.append(SavedSeat.model_validate_json(path.read_bytes()))
    return seats


def save(seat: SavedSeat) -> None:
    folder().mkdir(parents=True, exist_ok=True)
    # A temporary file is readable by its owner alone, and replacing it leaves no half a seat.
    with tempfile.NamedTemporaryFile(dir=folder(), delete=False) as file:
        file.write(seat.model_dump_json().encode())
    Path(file.name).replace(_path(seat))
    for old in _files()[MAX_SEATS:]:
        old.unlink(missing_ok=True)


def forget(seat: SavedSeat) -> None:
    with suppress(OSError):
        _path(seat).unlink()


def _path(seat: SavedSeat) -> Path:
    identity = repr((seat.server, seat.game_id, name_key(seat.name))).encode()
    return folder() / f"{hashlib.sha256(identity).hexdigest()[:24]}.seat"


def _files() -> list[Path]:
    try:
        return sorted(folder().glob("*.seat"), key=lambda path: -path.stat().st_mtime_ns)
    except OSError:
        return []
