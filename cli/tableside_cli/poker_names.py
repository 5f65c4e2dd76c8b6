"""Games of poker, as people name them."""

import re
from typing import NamedTuple

from tableside.errors import Invalid
from tableside.games.poker.variants.catalogue import VARIANTS
from tableside.games.poker.variants.games import PRESETS
from tableside.step import Json
from tableside.words import listed

SHORTEST_PREFIX = 3


def _key(text: str) -> str:
    return re.sub(r"high?(?=lo)", "hi", re.sub(r"[\W_]", "", text).lower()).replace("hilow", "hilo")


_VARIANTS = {
    **{_key(name): name for name in VARIANTS},
    **{_key(str(variant.title)): name for name, variant in VARIANTS.items()},
    **dict.fromkeys(("texasholdem", "he", "h"), "holdem"),
    **dict.fromkeys(("shortdeckholdem", "6plus", "6", "6holdem"), "short_deck"),
    **dict.fromkeys(("o", "o4"), "omaha"),
    **dict.fromkeys(("o5", "5cardomaha"), "omaha5"),
    **dict.fromkeys(("o8", "omaha8"), "omaha_hi_lo"),
    "7cardstud": "stud",
    "stud8": "stud_hi_lo",
    "5carddraw": "draw",
    "27sd": "single_draw",
    "27td": "triple_draw",
}
_LIMITS = {
    **dict.fromkeys(("nolimit", "nl"), "no_limit"),
    **dict.fromkeys(("potlimit", "pot", "pl"), "pot_limit"),
    **dict.fromkeys(("fixedlimit", "fixed", "limit", "fl", "l"), "fixed_limit"),
}
_MIXES: dict[str, Json] = {
    **{_key(name): {"rotation": name} for name in PRESETS},
    "8game": {"rotation": "eight_game"},
    "dealerschoice": {"dealers_choice": True},
}


class Named(NamedTuple):
    variant: str
    limit: str | None


def read_game(text: str) -> Named:
    """A variant, by its name or the start of it, with or without a limit before or after.

    >>> [tuple(read_game(text)) for text in ("Omaha high-low", "PLO8", "razz, no limit")]
    [('omaha_hi_lo', None), ('omaha_hi_lo', 'pot_limit'), ('razz', 'no_limit')]
    """
    key = _key(text)
    readings: list[tuple[str, str | None]] = [(key, None)]
    for word, limit in _LIMITS.items():
        readings += [(key.removeprefix(word), limit), (key.removesuffix(word), limit)]
    for name, limit_named in readings:
        if name in _VARIANTS:
            return Named(_VARIANTS[name], limit_named)
    for name, limit_named in readings:
        begun = {variant for known, variant in _VARIANTS.items() if known.startswith(name)}
        if len(begun) == 1 and len(name) >= SHORTEST_PREFIX:
            return Named(begun.pop(), limit_named)
    raise Invalid(
        "unknown_variant",
        "“{text}” does not name one game. The games: {names}.",
        text=text.strip()[:20],
        names=listed(name.replace("_", " ") for name in VARIANTS),
    )


def game_settings(games: str | None, limit: str | None = None, *, choice: bool = False) -> Json:
    """For one game, several parted by commas, or a mix that has a name.

    >>> game_settings("stud, razz", "pot")["rotation"]
    [{'variant': 'stud', 'limit': 'pot_limit'}, {'variant': 'razz', 'limit': 'pot_limit'}]
    """
    usual = None if limit is None else _read_limit(limit)
    settings: Json = {"limit": usual} if usual else {}
    if choice:
        settings["dealers_choice"] = True
    if games is None:
        return settings
    if mix := _MIXES.get(_key(games)):
        if usual and "rotation" in mix:
            raise Invalid("both", "That rotation has its own limits: leave out --limit.")
        return settings | mix
    named = [{"variant": variant, "limit": own or usual} for variant, own in _read_games(games)]
    if len(named) > 1 or choice:
        return settings | {"rotation": named}
    return {name: value for name, value in named[0].items() if value} | {"rotation": None}


def _read_games(text: str) -> list[Named]:
    """A game's own title has a comma before its limit."""
    parts: list[str] = []
    for part in re.split(r"[,;]", text.strip(",; ")):
        if parts and _key(part) in _LIMITS:
            parts[-1] += part
        else:
            parts.append(part)
    return [read_game(part) for part in parts]


def _read_limit(text: str) -> str:
    if limit := _LIMITS.get({"no": "nl", "none": "nl"}.get(_key(text), _key(text))):
        return limit
    raise Invalid("unknown_limit", "--limit must be no-limit, pot-limit or fixed-limit.")
