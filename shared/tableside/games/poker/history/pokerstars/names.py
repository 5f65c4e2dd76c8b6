"""The format has no way to quote a name, so one that could be read as part of it is changed."""

import re
from collections.abc import Mapping
from itertools import count

from tableside.step import PlayerId

_MARKS = str.maketrans("([]):#*|", "{{}};___")
_KEYWORD = re.compile(
    r"\b(pokerstars|table|seat|dealt|uncalled|collected|total|board|showed|mucked|folded|said"
    r"|hold'em|\d+-max|hand (was|cancelled)|is (the button|sitting out))\b",
    re.IGNORECASE,
)


def plain_name(name: str) -> str:
    """A name is always changed in the same way, so a tracker knows its owner on another night.

    >>> [plain_name(name) for name in ("Ann Lee", "李 (2)", "Bob: folds", "Dealt to Cy")]
    ['Ann Lee', '李 {2}', 'Bob; folds', 'Dealt_to_Cy_']
    """
    name = name.translate(_MARKS)
    return name.replace(" ", "_") + "_" if _KEYWORD.search(name) else name


def plain_names(names: Mapping[PlayerId, str]) -> dict[PlayerId, str]:
    """If two become the same, one that had to be changed gets a number."""
    plain = {player: plain_name(name) for player, name in names.items()}
    taken = {name.casefold() for player, name in plain.items() if name == names[player]}
    for player, name in plain.items():
        if name != names[player]:
            tries = (f"{name}{number}" if number > 1 else name for number in count(1))
            plain[player] = next(each for each in tries if each.casefold() not in taken)
            taken.add(plain[player].casefold())
    return plain
