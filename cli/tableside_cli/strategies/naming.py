"""From what was typed to the strategy that it means."""

import unicodedata
from dataclasses import dataclass
from pathlib import Path

from tableside.errors import Invalid
from tableside.game import Game
from tableside.room.names import MAX_PLAYER_NAME

USUAL_FUNCTION = "play"


@dataclass(frozen=True, slots=True)
class Named:
    text: str
    """As reports show it."""
    name: str
    """The built-in's, or the function's."""
    file: Path | None = None

    @property
    def player_name(self) -> str:
        """What its opponents know it as, wherever it plays."""
        name = self.file.stem if self.file and self.name == USUAL_FUNCTION else self.name
        # As a live game would tidy it.
        return unicodedata.normalize("NFC", " ".join(name.split()))[:MAX_PLAYER_NAME].rstrip()


def find_strategy(text: str, rules: type[Game]) -> Named:
    text, known = text.strip(), rules.bots()
    if text.lower() in known:
        return Named(text.lower(), text.lower())
    if text.lower().endswith(".py"):
        raise Invalid("bad_strategy", "Name the function too, as in {text}:play.", text=text)
    # From the right, because a path on Windows has a colon of its own.
    path, _, function = (part.strip() for part in text.rpartition(":"))
    if not path:
        choices = " or ".join(filter(None, [", ".join(known), "path/to/file.py:function"]))
        raise Invalid(
            "unknown_strategy",
            "There is no strategy {text}. Use {choices}.",
            text=repr(text[:60]),
            choices=choices,
        )
    return Named(text, function, Path(path).expanduser().absolute())


def numbered(names: list[str]) -> list[str]:
    """Tell repeats apart by their place in the list.

    >>> numbered(["call", "expert", "call"])
    ['call #1', 'expert', 'call #3']
    """
    return [f"{name} #{at}" if names.count(name) > 1 else name for at, name in enumerate(names, 1)]
