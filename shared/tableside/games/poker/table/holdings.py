"""What a player's cards make: on each board, and for high and for low."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tableside.cards import Card, card_names
from tableside.games.poker.hand import Hand, Seat
from tableside.games.poker.result_shapes import HeldPart, NamedHand, OwnHand
from tableside.games.poker.variants.hand_names import HandName
from tableside.games.poker.variants.rankings import ranking_named
from tableside.games.poker.variants.variant import Half, Variant
from tableside.words import Message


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


def _unmade(name: Message) -> Made:
    return Made(HandName(name, name), str(name), None)


_NO_LOW, _NO_LOW_YET = _unmade(Message("No low")), _unmade(Message("No low yet"))


def made(
    variant: Variant, cards: Sequence[Card], board: Sequence[Card], half: Half = "high"
) -> Made:
    if variant.last_discard and not board:
        cards = _playable(variant, cards)
    return _made(variant.ranked_by[half == "low"], tuple(cards), tuple(board)) or _NO_LOW


def own_hand(hand: Hand, seat: Seat) -> OwnHand:
    variant, cards = hand.variant, hand.cards[seat]
    first = made(variant, cards, hand.board)
    parts: list[HeldPart] = []
    if hand.second_board is not None or len(variant.ranked_by) > 1:
        can_improve = seat in hand.live and hand.street < variant.last_street
        parts = held_parts(variant, cards, hand.boards, _NO_LOW_YET if can_improve else _NO_LOW)
    return {
        "name": first.english,
        "message": first.name.full.as_json(),
        "best_five": first.best_five,
        "parts": parts,
    }


def held_parts(
    variant: Variant,
    cards: Sequence[Card],
    boards: Sequence[Sequence[Card]],
    no_low: Made = _NO_LOW,
) -> list[HeldPart]:
    """Empty where there is one board and one ranking."""
    if len(boards) == len(variant.ranked_by) == 1:
        return []
    parts: list[HeldPart] = []
    for number, board in enumerate(boards, 1):
        for half in variant.halves:
            if (held := made(variant, cards, board, half)) is _NO_LOW:
                held = no_low
            parts.append({"board": number, "half": half, "best_five": held.best_five, **held.named})
    return parts


def _playable(variant: Variant, cards: Sequence[Card]) -> Sequence[Card]:
    """Three of a kind in Pineapple will be a pair, once a card has been thrown away."""
    return cards[: variant.hand_sizes[-1]] if len({card // 4 for card in cards}) == 1 else cards


@lru_cache(maxsize=4096)
def _made(ranking: str, cards: tuple[Card, ...], board: tuple[Card, ...]) -> Made | None:
    """Cached, since every watcher's view of every change asks again."""
    holding = ranking_named(ranking).holding(cards, board)
    return holding and Made(holding.name, str(holding.name.full), holding.playing)
