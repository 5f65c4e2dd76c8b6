"""The protocol's spelling of a card, and ours."""

from collections.abc import Iterable

from tableside.step import Json

SUITS = {"HEARTS": "h", "DIAMONDS": "d", "CLUBS": "c", "SPADES": "s"}
RANKS = {
    "ACE": "A",
    "TWO": "2",
    "THREE": "3",
    "FOUR": "4",
    "FIVE": "5",
    "SIX": "6",
    "SEVEN": "7",
    "EIGHT": "8",
    "NINE": "9",
    "TEN": "T",
    "JACK": "J",
    "QUEEN": "Q",
    "KING": "K",
}
"""Both are in the order of the protocol's numbers, which start at 1."""

_SPELLINGS = {
    rank_letter + suit_letter: {"suit": suit, "rank": rank}
    for suit, suit_letter in SUITS.items()
    for rank, rank_letter in RANKS.items()
}


def spelt(names: Iterable[str]) -> list[Json]:
    return [_SPELLINGS[name] for name in names]


def in_hand_order(names: list[str]) -> list[str]:
    return [name for name in _SPELLINGS if name in names]
