"""Rummy's cards: the common pack, plus jokers. Twins from two packs are the same number."""

from collections.abc import Iterable
from functools import cache

from tableside.cards import CARD_NAMES, RANKS, Card, parse_card
from tableside.words import Items, Message, listed

Piece = int
"""A card as it lies in a meld: itself, or `WILD` plus the card that a joker stands for."""

PACK = range(len(CARD_NAMES))
JOKER: Card = len(PACK)
WILD = 100
ACE = RANKS.index("A")

NAMES: dict[Piece, str] = {
    **dict(enumerate(CARD_NAMES)),
    JOKER: "Jk",
    **{WILD + card: f"Jk={name}" for card, name in enumerate(CARD_NAMES)},
}
BY_NAME = {name: piece for piece, name in NAMES.items()}

_RANK_LABELS = [*"23456789", "10", *"JQKA"]
_SUIT_SIGNS = "♣♦♥♠"


def face(piece: Piece) -> Card:
    """The card that a piece counts as."""
    return piece % WILD


def held_as(piece: Piece) -> Card:
    """The card that a piece is in the hand."""
    return JOKER if piece >= WILD else piece


def rank(piece: Piece) -> int:
    return piece % WILD // 4


def suit(piece: Piece) -> int:
    return piece % WILD % 4


def ace_low_rank(piece: Piece) -> int:
    """0 for an ace, up to 12 for a king."""
    return (rank(piece) + 1) % len(RANKS)


@cache
def by_suit(card: Card) -> tuple[int, int]:
    """The order in which a hand is shown. Jokers come last."""
    return (len(_SUIT_SIGNS), 0) if card == JOKER else (suit(card), ace_low_rank(card))


def parse_piece(text: str) -> Piece:
    """Read a card, a joker, or a joker with the card it stands for.

    >>> names(map(parse_piece, ["10H", " joker", "JK = 7s"]))
    ['Th', 'Jk', 'Jk=7s']
    """
    card, equals, stands_for = text.partition("=")
    if card.strip().lower() not in ("jk", "joker"):
        return parse_card(text)
    return WILD + parse_card(stands_for) if equals else JOKER


def names(pieces: Iterable[Piece]) -> list[str]:
    return [NAMES[piece] for piece in pieces]


def spoken(*pieces: Piece) -> Items:
    """Cards as they stand in a sentence.

    >>> from tableside.words import in_english
    >>> in_english(spoken(34, JOKER, WILD + 51))
    '10♥ joker joker (A♠)'
    """
    return listed(map(_spoken, pieces), "spaces")


def _spoken(piece: Piece) -> str | Message:
    if piece == JOKER:
        return Message("joker")
    label = _RANK_LABELS[rank(piece)] + _SUIT_SIGNS[suit(piece)]
    return Message("joker ({card})", card=label) if piece >= WILD else label
