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
_NO_LOW_YET = HandName(Message("No low yet"), Message("No low yet"))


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
    if found := _made(
        variant.ranked_by[half == "low"], _playable(variant, cards, board), tuple(board)
    ):
        return found
    is_complete = len(cards) + len(board) == variant.hand_sizes[-1] + variant.board_sizes[-1]
    name = _NO_LOW if is_complete else _NO_LOW_YET
    return Made(name, str(name.full), None)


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


def _playable(variant: Variant, cards: Sequence[Card], board: Sequence[Card]) -> tuple[Card, ...]:
    """Three of a kind in Pineapple will be a pair, once a card has been thrown away."""
    keeps = variant.hand_sizes[-1]
    if len(cards) > keeps and not board and len({card // 4 for card in cards}) == 1:
        return tuple(cards[:keeps])
    return tuple(cards)


@lru_cache(maxsize=4096)
def _made(ranking: str, cards: tuple[Card, ...], board: tuple[Card, ...]) -> Made | None:
    """Cached, since every watcher's view of every change asks again."""
    holding = ranking_named(ranking).holding(cards, board)
    return holding and Made(holding.name, str(holding.name.full), holding.playing)
