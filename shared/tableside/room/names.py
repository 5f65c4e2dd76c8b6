"""The names of players and games, as typed."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import count

from tableside.errors import Invalid

MAX_PLAYER_NAME = 40
MAX_GAME_NAME = 60

_BOT_NAMES = (
    "Otter", "Badger", "Heron", "Lynx", "Magpie", "Walrus", "Falcon", "Gecko", "Raven", "Panda",
)  # fmt: skip
"""Short, and each with its own initial. Numbers would be mistaken for seats or stones."""

# These would reorder the text around a name.
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
# Fillers, the blank Braille cell and variation selectors draw nothing.
_BLANKS = re.compile("[\u034f\u115f\u1160\u2800\u3164\uffa0\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# A phone curls an apostrophe as it is typed, and a laptop does not.
_PUNCTUATION = str.maketrans("‘’ʼ´`“”‐‑–", "'''''\"\"---")


def clean_name(text: str, limit: int) -> str:
    """
    >>> clean_name("  Ann \\t Lee ", 40)
    'Ann Lee'
    """
    name = unicodedata.normalize("NFC", " ".join(text.split()))
    if not name_key(name):
        raise Invalid("name_empty", "Enter a name.")
    if len(name) > limit:
        raise Invalid(
            "name_too_long", "That name is too long: use at most {limit} characters.", limit=limit
        )
    if any(map(_is_control, name)):
        raise Invalid("name_unprintable", "A name cannot hold control characters.")
    return name


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """Names with the same key would be mistaken for each other.

    >>> name_key("STRASSE") == name_key("Stra\\u200bße")
    True
    """
    visible = "".join(char for char in _BLANKS.sub("", name) if unicodedata.category(char) != "Cf")
    plain = unicodedata.normalize("NFKC", visible.translate(_PUNCTUATION))
    return " ".join(plain.casefold().split())


def numbered_name(name: str, number: int) -> str:
    """
    >>> numbered_name("Ann", 1), numbered_name("Ann", 2)
    ('Ann', 'Ann (2)')
    """
    suffix = f" ({number})" if number > 1 else ""
    return name[: MAX_PLAYER_NAME - len(suffix)] + suffix


def bot_names() -> Iterator[str]:
    return (numbered_name(name, number) for number in count(1) for name in _BOT_NAMES)


def is_given_for(name: str, wanted: str) -> bool:
    """Whether this is the name that was wanted, with or without a number."""
    found = re.search(r" \(([0-9]{1,3})\)$", name)
    given = {name_key(wanted), name_key(numbered_name(wanted, int(found[1]) if found else 1))}
    return name_key(name) in given


def _is_control(char: str) -> bool:
    return (
        unicodedata.category(char) in {"Cc", "Cs"}
        or unicodedata.bidirectional(char) in _DIRECTION_CONTROLS
    )
