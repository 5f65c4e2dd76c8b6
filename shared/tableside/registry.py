"""Every set of rules, by name. A game is imported when it is first played."""

from functools import cache
from pkgutil import resolve_name

from tableside.errors import Invalid
from tableside.game import Game
from tableside.parts import HasFormats
from tableside.words import listed

NATIVE = {
    "holdem": "tableside.games.poker.game:Holdem",
    "rummy": "tableside.games.rummy.game:Rummy",
    "stones": "tableside.games.stones.game:Stones",
}
UNDEALT = {"clock": "tableside.games.poker.formats.tournament.real_chips.game:Night"}
"""Native too, but played with real things: there are no moves for a bot or a terminal to make."""
_SEVERAL_TABLES = "tableside.games.poker.formats.tournament.several_tables"
FORMATS = {
    "holdem/cash": "tableside.games.poker.formats.cash.game:CashGame",
    "holdem/tournament": "tableside.games.poker.formats.tournament.single_table.game:Tournament",
    "holdem/director": f"{_SEVERAL_TABLES}.director:Director",
    "holdem/table": f"{_SEVERAL_TABLES}.table:DirectedTable",
}
LEGACY = {
    "holdem-classic": "tableside.games.poker.legacy.classic:ClassicHoldem",
    "rummy-classic": "tableside.games.rummy.classic:ClassicRummy",
}
_ARENA = "tableside.games.poker.legacy.arena.game:ArenaHoldem"
BATTLE_ONLY = {
    "holdem": "tableside.games.poker.formats.single_hand:SingleHand",
    "arena": _ARENA,
    "holdem-arena": _ARENA,
}
"""These are never stored."""
BATTLE_KINDS = ", ".join([*NATIVE, "arena"])


def stored_name(game: Game) -> str:
    return f"{game.kind}/{game.format}" if isinstance(game, HasFormats) else game.kind


def stored_game_class(name: str) -> type[Game]:
    return _load(FORMATS.get(name) or (NATIVE | UNDEALT | LEGACY)[name])


def native_game_class(kind: str) -> type[Game]:
    """The rules that a request or a command names."""
    kind = kind.strip().lower()
    if kind not in (known := NATIVE | UNDEALT):
        raise Invalid(
            "unknown_kind", "The kind of game must be one of: {choices}.", choices=listed(known)
        )
    return _load(known[kind])


def battle_game_class(kind: str) -> type[Game]:
    """The rules that `battle --game` names."""
    kind = kind.strip().lower()
    if kind not in (known := NATIVE | LEGACY | BATTLE_ONLY):
        raise Invalid("unknown_kind", "--game must be one of: {choices}.", choices=BATTLE_KINDS)
    return _load(known[kind])


def by_equity(rules: type[Game]) -> type[Game]:
    """The same rules, with `battle --all-in-equity`."""
    if rules is not _load(BATTLE_ONLY["holdem"]):
        raise Invalid("bad_flag", "--all-in-equity is only for --game holdem.")
    return _load("tableside.games.poker.formats.by_equity:HandByEquity")


@cache
def _load(path: str) -> type[Game]:
    found: type[Game] = resolve_name(path)
    return found
