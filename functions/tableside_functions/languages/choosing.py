"""Which language a browser gets."""

import re
from collections.abc import Collection, Iterable

from tableside_functions.languages import ENGLISH

_WISH = re.compile(r"(?:^|,)\s*([a-z]+)[a-z0-9-]*\s*(?:;\s*q=([01](?:\.\d{0,3})?))?\s*(?=,|$)")


def language_for(offered: Collection[str], cookies: Iterable[str], accept_language: str) -> str:
    """The device's own choice, or else the browser's favourite among those offered.

    >>> language_for(["en", "de", "fr"], [], "gsw, fr;q=0.7, DE-ch;q=0.9, en;q=0.5")
    'de'
    >>> language_for(["en", "de", "fr"], ["theme=dark", "language=fr"], "de")
    'fr'
    """
    chosen = [each.removeprefix("language=") for each in cookies if each.startswith("language=")]
    wishes = [(code, float(weight or 1)) for code, weight in _WISH.findall(accept_language.lower())]
    wished = [code for code, weight in sorted(wishes, key=lambda wish: -wish[1]) if weight]
    return next((code for code in chosen + wished if code in offered), ENGLISH)
