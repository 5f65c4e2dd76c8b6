"""The games that can be dealt, by the names that settings, views and stored hands use."""

from collections.abc import Mapping

from tableside.games.poker.variants.variant import SIX_TO_ACE, Street, Variant
from tableside.words import Message

_FLOP, _TURN, _RIVER = Street("flop", board=3), Street("turn", board=1), Street("river", board=1)
_STUD = (
    Street("third", down=2, up=1),
    Street("fourth", up=1),
    Street("fifth", up=1),
    Street("sixth", up=1),
    Street("seventh", down=1),
)
_OMAHA_SPLIT = ("omaha_high", "omaha_low")


def _board(cards: int, flop: Street = _FLOP, turn: Street = _TURN) -> tuple[Street, ...]:
    return Street("preflop", down=cards), flop, turn, _RIVER


def _draws(cards: int, *names: str) -> tuple[Street, ...]:
    return Street("predraw", down=cards), *(Street(name, draw=cards) for name in names)


_THREE_DRAWS = ("first_draw", "second_draw", "third_draw")

VARIANTS: Mapping[str, Variant] = {
    "holdem": Variant(Message("Hold'em"), _board(2), ("high",), "no_limit", seats=10),
    "omaha": Variant(Message("Omaha"), _board(4), ("omaha_high",), "pot_limit", seats=10),
    "omaha5": Variant(Message("Five-card Omaha"), _board(5), ("omaha_high",), "pot_limit", seats=8),
    "omaha_hi_lo": Variant(
        Message("Omaha hi-lo"), _board(4), _OMAHA_SPLIT, "fixed_limit", seats=10
    ),
    "big_o": Variant(Message("Big O"), _board(5), _OMAHA_SPLIT, "pot_limit", seats=8),
    "short_deck": Variant(
        Message("Short deck"),
        _board(2),
        ("short_deck",),
        "no_limit",
        seats=9,
        opening="button_blind",
        pack=SIX_TO_ACE,
    ),
    "pineapple": Variant(
        Message("Pineapple"),
        _board(3, flop=Street("flop", throw_away=1, board=3)),
        ("high",),
        "no_limit",
        seats=10,
    ),
    "crazy_pineapple": Variant(
        Message("Crazy Pineapple"),
        _board(3, turn=Street("turn", throw_away=1, board=1)),
        ("high",),
        "no_limit",
        seats=10,
    ),
    "stud": Variant(
        Message("Seven-card stud"), _STUD, ("high",), "fixed_limit", seats=8, opening="low_card"
    ),
    "stud_hi_lo": Variant(
        Message("Stud hi-lo"),
        _STUD,
        ("high", "eight_or_better"),
        "fixed_limit",
        seats=8,
        opening="low_card",
    ),
    "razz": Variant(
        Message("Razz"), _STUD, ("ace_to_five",), "fixed_limit", seats=8, opening="high_card"
    ),
    "draw": Variant(Message("Five-card draw"), _draws(5, "draw"), ("high",), "no_limit", seats=7),
    "single_draw": Variant(
        Message("2-7 single draw"), _draws(5, "draw"), ("deuce_to_seven",), "no_limit", seats=7
    ),
    "triple_draw": Variant(
        Message("2-7 triple draw"),
        _draws(5, *_THREE_DRAWS),
        ("deuce_to_seven",),
        "fixed_limit",
        seats=6,
    ),
    "badugi": Variant(
        Message("Badugi"), _draws(4, *_THREE_DRAWS), ("badugi",), "fixed_limit", seats=8
    ),
}

HOLDEM = VARIANTS["holdem"]
