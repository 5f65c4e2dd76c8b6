"""What PokerStars calls each game and its streets, and which hands it has no way to write."""

from collections.abc import Mapping
from typing import NamedTuple

from tableside.games.poker.table.records import recorded_game
from tableside.games.poker.variants.catalogue import VARIANTS
from tableside.step import Json


class StreetWords(NamedTuple):
    heading: str | None
    folded: str


class GameWords(NamedTuple):
    title: str
    streets: tuple[StreetWords, ...]


_BOARD = (
    StreetWords("HOLE CARDS", "before Flop"),
    StreetWords("FLOP", "on the Flop"),
    StreetWords("TURN", "on the Turn"),
    StreetWords("RIVER", "on the River"),
)
_STUD = (
    *(StreetWords(f"{nth} STREET", f"on the {nth} Street") for nth in ("3rd", "4th", "5th", "6th")),
    StreetWords("RIVER", "on the River"),
)
_BEFORE_THE_DRAW = StreetWords("DEALING HANDS", "before the Draw")
_ONE_DRAW = (_BEFORE_THE_DRAW, StreetWords(None, "after the Draw"))
_THREE_DRAWS = (
    _BEFORE_THE_DRAW,
    StreetWords("FIRST DRAW", "after the 1st Draw"),
    StreetWords("SECOND DRAW", "after the 2nd Draw"),
    StreetWords("THIRD DRAW", "after the 3rd Draw"),
)

GAMES: Mapping[str, GameWords] = {
    "holdem": GameWords("Hold'em", _BOARD),
    "short_deck": GameWords("6+ Hold'em", _BOARD),
    "omaha": GameWords("Omaha", _BOARD),
    "omaha5": GameWords("5 Card Omaha", _BOARD),
    "omaha_hi_lo": GameWords("Omaha Hi/Lo", _BOARD),
    "big_o": GameWords("5 Card Omaha Hi/Lo", _BOARD),
    "stud": GameWords("7 Card Stud", _STUD),
    "stud_hi_lo": GameWords("7 Card Stud Hi/Lo", _STUD),
    "razz": GameWords("Razz", _STUD),
    "draw": GameWords("5 Card Draw", _ONE_DRAW),
    "single_draw": GameWords("Single Draw 2-7 Lowball", _ONE_DRAW),
    "triple_draw": GameWords("Triple Draw 2-7 Lowball", _THREE_DRAWS),
    "badugi": GameWords("Badugi", _THREE_DRAWS),
}
LIMITS = {"no_limit": "No Limit", "pot_limit": "Pot Limit", "fixed_limit": "Limit"}


def why_left_out(hand: Json) -> str | None:
    """What the hand has that the format lacks."""
    game = recorded_game(hand)
    variant = VARIANTS[game.variant]
    if not any(hand["cards"]):
        return "real cards"
    if game.variant not in GAMES:
        return str(variant.title)
    if variant.family == "stud" and game.limit != "fixed_limit":
        return str(game.title)
    if "second_board" in hand and all(kind != "run_twice" for kind, _, _ in hand["log"]):
        return "bomb pots with two boards"
    return None
