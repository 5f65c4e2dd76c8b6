"""Finding the hands in a `.phh` or `.phhs` text."""

import re
from contextlib import suppress
from typing import Any

# Five times as fast as tomllib, which would be half of a replay. Only the command line loads it.
import rtoml

from tableside.errors import Invalid

Fields = dict[str, Any]

_HAND_FIELDS = {"variant", "actions"}
_BOOLEAN = r"(?m)=[ \t]*(?:T[Rr][Uu][Ee]|F[Aa][Ll][Ss][Ee])(?=[ \t]*(?:#|$))"
"""With a capital, which TOML does not allow."""


def read_hands(text: str) -> dict[str, Fields]:
    """Each hand's fields, by its table's name. A file of one hand calls it "1".

    >>> read_hands("Variant = 'NT'")
    {'1': {'variant': 'NT'}}
    """
    text = text.replace("\N{NO-BREAK SPACE}", " ")
    document = _parse_toml(text)
    if _HAND_FIELDS & _lower_keys(document).keys():
        return {"1": _lower_keys(document)}
    tables = {name: _lower_keys(table) for name, table in document.items() if type(table) is dict}
    if not any(_HAND_FIELDS & table.keys() for table in tables.values()):
        raise Invalid("not_phh", "It holds no hand: a hand has a variant and actions.")
    return tables


def _parse_toml(text: str) -> Fields:
    with suppress(rtoml.TomlParsingError):
        return rtoml.loads(text)
    try:
        return rtoml.loads(re.sub(_BOOLEAN, lambda found: found[0].lower(), text))
    except rtoml.TomlParsingError as error:
        raise Invalid(
            "not_phh", "PHH is TOML in UTF-8, and this is not: {error}.", error=str(error)
        ) from None


def _lower_keys(table: Fields) -> Fields:
    if "".join(table).islower():
        return table
    return {key.lower(): value for key, value in table.items()}
