"""Ranges of two-card hands, as players write them: QQ+, AKs, A5s-A2s, KQo."""

import re
from itertools import product

from tableside.cards import RANKS, Card
from tableside.errors import Invalid

_KIND = f"([{RANKS}])([{RANKS}])([SO]?)"
_RANGE = re.compile(rf"{_KIND}(?:(\+)|-{_KIND})?")
_START_OF_A_RANGE = re.compile(f"[{RANKS}]{{2}}")
_ACE = len(RANKS) - 1


def is_range(text: str) -> bool:
    """Cards never begin with two ranks."""
    return bool(_START_OF_A_RANGE.match(text.upper()))


def tidy(text: str) -> str:
    return text.upper().replace("S", "s").replace("O", "o")


def hands_in(text: str) -> list[tuple[Card, Card]]:
    """Every two cards in one part of a range.

    >>> [len(hands_in(text)) for text in ("QQ+", "AKs", "A5s-A2s", "KQo", "KT+")]
    [18, 4, 16, 12, 48]
    """
    found = _RANGE.fullmatch(text.upper())
    if not found:
        raise _refusal(text, "Write one as in QQ+, AKs, KQo or A5s-A2s.")
    high, low = _ranks(found[1], found[2])
    suits = found[3]
    if high == low and suits == "S":
        raise _refusal(text, "A pair cannot be suited.")
    if found[4]:
        end = (_ACE, _ACE) if high == low else (high, high - 1)
    else:
        end = _ranks(found[5], found[6]) if found[5] else (high, low)
    if found[5] and found[7] != suits:
        raise _refusal(text, "Its ends must both be suited or both offsuit, as in A5s-A2s.")
    return [
        (first, second)
        for ranks in _between(text, *sorted([(high, low), end]))
        for first, second in product(*(range(4 * rank, 4 * rank + 4) for rank in ranks))
        if first > second and suits != ("O" if first % 4 == second % 4 else "S")
    ]


def _ranks(*letters: str) -> tuple[int, int]:
    low, high = sorted(map(RANKS.index, letters))
    return high, low


def _between(text: str, bottom: tuple[int, int], top: tuple[int, int]) -> list[tuple[int, int]]:
    gap = bottom[0] - bottom[1]
    if top[0] - top[1] == gap:
        return [(low + gap, low) for low in range(bottom[1], top[1] + 1)]
    if top[0] == bottom[0] != top[1]:
        return [(top[0], low) for low in range(bottom[1], top[1] + 1)]
    raise _refusal(text, "Its ends must share a top card, as in A5s-A2s, or a gap, as in T9s-65s.")


def _refusal(text: str, why: str) -> Invalid:
    return Invalid("bad_range", "{text} is not a range. {why}", text=repr(text[:12]), why=why)
