"""What a shown hand makes, in the format's own words. Trackers read only English."""

from collections.abc import Sequence

from tableside.cards import RANKS, Card
from tableside.games.poker.table.holdings import made
from tableside.games.poker.variants.variant import Variant

_ONE = (
    "Deuce", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Jack", "Queen",
    "King", "Ace",
)  # fmt: skip
_ACE = _ONE.index("Ace")


def describe(variant: Variant, cards: Sequence[Card], board: Sequence[Card]) -> str:
    playing = made(variant, cards, board).playing
    assert playing is not None
    if "low" in variant.halves:
        low = made(variant, cards, board, "low").playing
        return f"HI: {_high(playing)}" + (f"; LO: {_spelled(low)}" if low else "")
    match variant.ranked_by[0]:
        case "badugi":
            size = "Badugi" if len(playing) == 4 else f"{len(playing)}-card"
            return f"{size}: {_spelled(playing)}"
        case "ace_to_five":
            return f"Lo: {_groups(playing) or _spelled(playing)}"
        case "deuce_to_seven":
            return f"Lo: {_groups(playing) or _run_or_flush(playing) or _spelled(playing)}"
    return _high(playing)


def _high(five: Sequence[Card]) -> str:
    return _groups(five) or _run_or_flush(five) or f"high card {_ONE[five[0] // 4]}"


def _spelled(cards: Sequence[Card]) -> str:
    return ",".join(RANKS[card // 4] for card in cards)


def _groups(five: Sequence[Card]) -> str | None:
    ranks = [card // 4 for card in five]
    groups = sorted(dict.fromkeys(ranks), key=ranks.count, reverse=True)
    first, second = ("Sixes" if _ONE[rank] == "Six" else f"{_ONE[rank]}s" for rank in groups[:2])
    return {
        (2, 1): f"a pair of {first}",
        (2, 2): f"two pair, {first} and {second}",
        (3, 1): f"three of a kind, {first}",
        (3, 2): f"a full house, {first} full of {second}",
        (4, 1): f"four of a kind, {first}",
    }.get((ranks.count(groups[0]), ranks.count(groups[1])))


def _run_or_flush(five: Sequence[Card]) -> str | None:
    """Five different ranks, laid out from the top. An ace that plays low comes last."""
    top, bottom = five[0] // 4, five[-1] // 4
    is_flush = len({card % 4 for card in five}) == 1
    if top - bottom != 4 and bottom != _ACE:
        return f"a flush, {_ONE[top]} high" if is_flush else None
    if is_flush and top == _ACE:
        return "a Royal Flush"
    return f"a straight{' flush' if is_flush else ''}, {_ONE[bottom]} to {_ONE[top]}"
