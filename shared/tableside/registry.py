"""Every set of rules, by the name it is stored under. A game is imported when first played."""

from pkgutil import resolve_name

from tableside.errors import Invalid
from tableside.game import Game
from tableside.words import listed

NATIVE = {
    "holdem": "tableside.games.poker.game:Holdem",
    "rummy": "tableside.games.rummy.game:Rummy",
    "stones": "tableside.games.stones.game:Stones",
}
LEGACY = {
    "holdem-classic": "tableside.games.poker.legacy.classic:ClassicHoldem",
    "rummy-classic": "tableside.games.rummy.classic:ClassicRummy",
}
NEVER_STORED = dict.fromkeys(
    ("arena", "holdem-arena"), "tableside.games.poker.legacy.arena.game:ArenaHoldem"
)
"""Rules that no table plays, though `battle` does."""
BATTLE_KINDS = ", ".join([*NATIVE, "arena"])


def game_class(kind: str) -> type[Game]:
    found: type[Game] = resolve_name(NATIVE.get(kind) or LEGACY[kind])
    return found


def native_game_class(kind: str) -> type[Game]:
    """The rules that a request or a command names."""
    kind = kind.strip().lower()
    if kind not in NATIVE:
        raise Invalid(
            "unknown_kind", "The kind of game must be one of: {choices}.", choices=listed(NATIVE)
        )
    return game_class(kind)


def battle_game_class(kind: str) -> type[Game]:
    """The rules that `battle --game` names."""
    kind = kind.strip().lower()
    if kind not in (known := NATIVE | LEGACY | NEVER_STORED):
        raise Invalid("unknown_kind", "--game must be one of: {choices}.", choices=BATTLE_KINDS)
    found: type[Game] = resolve_name(known[kind])
    return found
