"""How PHH names a game. One that it has no code for goes by our own names, after an underscore."""

from collections.abc import Mapping

from tableside.errors import Invalid
from tableside.games.poker.variants.catalogue import VARIANTS
from tableside.games.poker.variants.games import LIMIT_TITLES, PokerGame

GAMES: Mapping[str, PokerGame] = {
    "NT": PokerGame("holdem", "no_limit"),
    "FT": PokerGame("holdem", "fixed_limit"),
    "NS": PokerGame("short_deck", "no_limit"),
    "PO": PokerGame("omaha", "pot_limit"),
    "FO/8": PokerGame("omaha_hi_lo", "fixed_limit"),
    "F7S": PokerGame("stud", "fixed_limit"),
    "F7S/8": PokerGame("stud_hi_lo", "fixed_limit"),
    "FR": PokerGame("razz", "fixed_limit"),
    "N2L1D": PokerGame("single_draw", "no_limit"),
    "F2L3D": PokerGame("triple_draw", "fixed_limit"),
    "FB": PokerGame("badugi", "fixed_limit"),
}
CODES = {game: code for code, game in GAMES.items()}


def game_fields(game: PokerGame) -> dict[str, str]:
    """
    >>> game_fields(PokerGame.of("omaha")), game_fields(PokerGame.of("big_o"))
    ({'variant': 'PO'}, {'variant': '_big_o', '_limit': 'pot_limit'})
    """
    if game in CODES:
        return {"variant": CODES[game]}
    return {"variant": f"_{game.variant}", "_limit": game.limit}


def read_game(variant: object, limit: object) -> PokerGame:
    code = str(variant).strip().upper()
    if code in GAMES:
        return GAMES[code]
    name = code[1:].lower()
    if code[:1] != "_" or name not in VARIANTS:
        raise Invalid(
            "other_variant",
            "The variant is {name}. Those of PHH are {codes}.",
            name=repr(code[:20]),
            codes=", ".join(GAMES),
        )
    limit_name = str(limit).strip().lower()
    if limit_name not in LIMIT_TITLES:
        raise Invalid("bad_field", "_limit must be one of {names}.", names=", ".join(LIMIT_TITLES))
    return PokerGame(name, limit_name)
