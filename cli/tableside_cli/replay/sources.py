"""The files that were asked for, and the hands in each."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from tableside.errors import Invalid, NotFound, TooLarge
from tableside.games.poker.history.phh.files import Fields, read_hands
from tableside_cli.replay.verdict import printable

MAX_FILE_CHARACTERS = 50_000_000
SUFFIXES = (".phh", ".phhs")

_DIGITS = re.compile(r"([0-9]+)")


def find_files(paths: Sequence[Path]) -> list[Path]:
    """Each once: those named, and the PHH files at any depth in the folders."""
    files: dict[str, Path] = {}
    for named in paths:
        for path in _matching(named):
            found = sorted(_inside(path), key=_as_numbered) if _is_folder(path) else [path]
            if not found:
                raise NotFound(
                    "no_files", "{name} holds no .phh or .phhs file.", name=printable(str(path))
                )
            for file in found:
                files.setdefault(os.path.normpath(file.absolute()), file)
    return list(files.values())


def load(file: Path) -> dict[str, Fields]:
    try:
        # Only names and comments go beyond ASCII, so another encoding cannot change a result.
        with file.open(encoding="utf-8-sig", errors="replace") as stream:
            text = stream.read(MAX_FILE_CHARACTERS + 1)
    except OSError as error:
        raise NotFound(
            "unreadable",
            "Cannot read {name}: {reason}.",
            name=printable(str(file)),
            reason=str(error.strerror),
        ) from None
    if len(text) > MAX_FILE_CHARACTERS:
        raise TooLarge(
            "too_large",
            "{name} is over {most} MB. Split it.",
            name=printable(str(file)),
            most=MAX_FILE_CHARACTERS // 10**6,
        )
    try:
        return read_hands(text)
    except Invalid as refusal:
        raise Invalid(
            refusal.code,
            "{name} is not a PHH file. {reason}",
            name=printable(str(file)),
            reason=printable(refusal.detail),
        ) from None


def is_one_file(paths: Sequence[Path], files: Sequence[Path]) -> bool:
    return len(paths) == 1 and list(paths) == list(files)


def _matching(path: Path) -> list[Path]:
    """Windows leaves a pattern such as *.phh for the program to expand."""
    if "*" not in path.name or not _is_folder(path.parent):
        return [path]
    with suppress(ValueError):
        return sorted(path.parent.glob(path.name), key=_as_numbered) or [path]
    return [path]


def _is_folder(path: Path) -> bool:
    """If it cannot even be looked at, `load` will say why."""
    with suppress(OSError):
        return path.is_dir()
    return False


def _inside(folder: Path) -> Iterator[Path]:
    """A folder that cannot be listed is given as a file, so that it is reported as unreadable."""
    errors: list[OSError] = []
    for parent, folders, names in os.walk(folder, onerror=errors.append):
        # Hidden files include the ._ twin that macOS leaves beside each file of an archive.
        folders[:] = [name for name in folders if not name.startswith(".")]
        for name in names:
            if name.lower().endswith(SUFFIXES) and not name.startswith("."):
                yield Path(parent, name)
    yield from (Path(error.filename) for error in errors)


def _as_numbered(path: Path) -> list[int | str]:
    """So that 9.phh comes before 10.phh."""
    return [int(part) if at % 2 else part for at, part in enumerate(_DIGITS.split(str(path)))]
