"""Playing cards. A card is `rank * 4 + suit`, as in the evaluator."""

from collections.abc import Iterable
from random import Random

from tableside.errors import Invalid

Card = int

RANKS = "23456789TJQKA"
SUITS = "cdhs"
CARD_NAMES = tuple(rank + suit for rank in RANKS for suit in SUITS)
_CARDS_BY_NAME = {name.lower(): card for card, name in enumerate(CARD_NAMES)}


def parse_card(text: str) -> Card:
    """Read one card, in any letter case.

    >>> parse_card("As"), parse_card(" 10D ")
    (51, 33)
    """
    try:
        return _CARDS_BY_NAME[text.strip().lower().replace("10", "t")]
    except KeyError:
        raise Invalid(
            "bad_card",
            "{text} is not a card. Write the rank, then the suit, as in As.",
            text=repr(text[:12]),
        ) from None


def parse_cards(text: str) -> list[Card]:
    """Read cards that are run together, or parted by spaces or commas.

    >>> parse_cards("AsKd") == parse_cards("as, KD") == [51, 45]
    True
    """
    packed = "".join(text.replace(",", " ").split()).replace("10", "T")
    return [parse_card(packed[at : at + 2]) for at in range(0, len(packed), 2)]


def card_names(cards: Iterable[Card]) -> list[str]:
    return [CARD_NAMES[card] for card in cards]


def ace_low(card: Card) -> int:
    """A card's place in the pack when aces are below twos.

    >>> ace_low(parse_card("Ac")), ace_low(parse_card("Ks"))
    (0, 51)
    """
    return (card + len(SUITS)) % len(CARD_NAMES)


def draw(rng: Random, count: int) -> list[Card]:
    """The top `count` cards of a fairly shuffled pack."""
    return rng.sample(range(len(CARD_NAMES)), count)
