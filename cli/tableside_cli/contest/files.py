"""Writing a contest's files, with a plain refusal when that cannot be done."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tableside.errors import Invalid


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Invalid(
            "bad_file", "Cannot write {path}: {reason}.", path=str(path), reason=str(error.strerror)
        ) from None


def write_file(path: Path, text: str) -> None:
    """Whole or not at all, wherever the contest is stopped."""
    draft = path.with_name(f".{path.name}.draft")
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(text.encode(errors="replace"))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
