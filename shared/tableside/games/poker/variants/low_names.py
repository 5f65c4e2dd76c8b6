"""What a dealer would call a low. Every card is named, since every card can decide."""

from collections.abc import Sequence

from tableside.cards import RANKS, Card
from tableside.games.poker.variants.hand_names import HandName, name_groups
from tableside.words import Message


def name_low(cards: Sequence[Card]) -> HandName:
    """Up to five cards, laid out with groups first and then from the highest.

    >>> from tableside.cards import parse_cards
    >>> name_low(parse_cards("8s 6d 4c 2h Ad"))
    HandName(full=<Message '8-6-4-2-A low'>, short=<Message '8-6 low'>)
    >>> name_low(parse_cards("4s 4d Tc 2h Ad"))
    HandName(full=<Message 'Pair of fours, 10-2-A'>, short=<Message 'Pair of fours'>)
    """
    ranks = [card // 4 for card in cards]
    unpaired = [card for card in cards if ranks.count(card // 4) == 1]
    if len(unpaired) < len(cards):
        name = name_groups(cards)
        if not unpaired:
            return name
        return HandName(
            Message("{hand}, {ranks}", hand=name.full, ranks=spell(unpaired)), name.short
        )
    if len(cards) < 5:
        # Translators: a low hand that lacks cards yet. {ranks} is like "7-4-2".
        so_far = Message("{ranks} so far", ranks=spell(cards))
        return HandName(so_far, so_far)
    return HandName(
        # Translators: the name of a low hand. {ranks} is like "8-6-4-2-A".
        Message("{ranks} low", ranks=spell(cards)),
        Message("{ranks} low", ranks=spell(cards[:2])),
    )


def spell(cards: Sequence[Card]) -> str:
    """The ranks as the cards' faces have them."""
    return "-".join(RANKS[card // 4] for card in cards).replace("T", "10")
