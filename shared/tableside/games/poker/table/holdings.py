"""What a player's cards make: on each board, and for high and for low."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tableside.cards import Card, card_names
from tableside.games.poker.shapes import HeldPart, NamedHand, OwnHand
from tableside.games.poker.variants.hand_names import HandName
from tableside.games.poker.variants.rankings import ranking_named
from tableside.games.poker.variants.variant import Half, Variant
from tableside.words import Message

_NO_LOW = HandName(Message("No low"), Message("No low"))


class Made(NamedTuple):
    name: HandName
    english: str
    playing: Sequence[Card] | None

    @property
    def best_five(self) -> list[str] | None:
        return card_names(self.playing) if self.playing else None

    @property
    def named(self) -> NamedHand:
        return {
            "hand_name": self.english,
            "hand_message": self.name.full.as_json(),
            "short_hand_message": self.name.short.as_json(),
        }


def made(
    variant: Variant, cards: Sequence[Card], board: Sequence[Card], half: Half = "high"
) -> Made:
    return _made(variant.ranked_by[half == "low"], tuple(cards), tuple(board))


def own_hand(variant: Variant, cards: Sequence[Card], boards: Sequence[Sequence[Card]]) -> OwnHand:
    first = made(variant, cards, boards[0])
    return {
        "name": first.english,
        "message": first.name.full.as_json(),
        "best_five": first.best_five,
        "parts": held_parts(variant, cards, boards),
    }


def held_parts(
    variant: Variant, cards: Sequence[Card], boards: Sequence[Sequence[Card]]
) -> list[HeldPart]:
    """Empty where there is one board and one ranking."""
    if len(boards) == len(variant.ranked_by) == 1:
        return []
    parts: list[HeldPart] = []
    for number, board in enumerate(boards, 1):
        for half in variant.halves:
            held = made(variant, cards, board, half)
            parts.append({"board": number, "half": half, "best_five": held.best_five, **held.named})
    return parts


@lru_cache(maxsize=4096)
def _made(ranking: str, cards: tuple[Card, ...], board: tuple[Card, ...]) -> Made:
    """Cached, since every watcher's view of every change asks again."""
    name, playing = ranking_named(ranking).holding(cards, board) or (_NO_LOW, None)
    return Made(name, str(name.full), playing)
