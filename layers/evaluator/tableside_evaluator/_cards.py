"""From a card's name, as views give it, to its number."""

_NUMBERS = {
    rank + suit: 4 * rank_number + suit_number
    for rank_number, rank in enumerate("23456789tjqka")
    for suit_number, suit in enumerate("cdhs")
}


def card(name: str) -> int:
    """
    >>> card("As"), card("2c"), card(" 10D ")
    (51, 0, 33)
    """
    if not isinstance(name, str):
        raise TypeError(f"A card's name is a string such as 'As', not {type(name).__name__}.")
    try:
        return _NUMBERS[name.strip().lower().replace("10", "t")]
    except KeyError:
        raise ValueError(f"{name[:12]!r} is not a card. Write rank then suit, as in As.") from None
