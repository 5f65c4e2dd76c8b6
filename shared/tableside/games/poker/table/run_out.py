"""A run-out is the streets that are dealt after an all-in, with the hands face up."""

from collections.abc import Sequence
from random import Random

from tableside.cards import Card
from tableside.clock import to_ms
from tableside.games.poker.hand import Hand
from tableside.games.poker.table.state import PlayedHand
from tableside.games.poker.variants.equity import equities

RUN_OUT_SAMPLES = 1000
"""Enough to be exact after the flop, where at most 990 run-outs remain."""
MAX_STREET_SECONDS = 2


def run_out_chances(hand: Hand) -> list[list[int]]:
    """For each street of the run-out, the chances before it, in thousandths."""
    kinds = [kind for kind, _, _ in hand.log]
    streets = kinds[kinds.index("show") :].count("deal") if hand.shown else 0
    if not streets:
        return []
    # Not the game's own randomness: an estimate must not draw on the source of its shuffles.
    rng, last = Random(0), hand.variant.last_street
    return [_chances_after(hand, street, rng) for street in range(last - streets, last)]


def _chances_after(hand: Hand, street: int, rng: Random) -> list[int]:
    """Of all the pot, over every board. They use no card that was not face up by then."""
    variant = hand.variant
    tabled = [hand.cards[seat][: variant.hand_sizes[street]] for seat in hand.live]
    boards = list(dict.fromkeys(tuple(each[: variant.board_sizes[street]]) for each in hand.boards))
    seen = face_up(hand, boards)
    by_board = [
        equities(
            tabled,
            board,
            rng=rng,
            samples=RUN_OUT_SAMPLES,
            variant=variant,
            dead=sorted(seen.difference(board)),
            buried=folded_face_down(hand),
        )
        for board in boards
    ]
    return [round(1000 * sum(shares) / len(boards)) for shares in zip(*by_board, strict=True)]


def face_up(hand: Hand, boards: Sequence[Sequence[Card]]) -> set[Card]:
    """The cards that everyone has seen, apart from those in live hands."""
    folded = [cards for seat, cards in enumerate(hand.cards) if seat not in hand.live]
    return {card for cards in (*boards, *map(hand.variant.up_cards, folded)) for card in cards}


def folded_face_down(hand: Hand | PlayedHand) -> int:
    folded = [cards for seat, cards in enumerate(hand.cards) if seat not in hand.live]
    return sum(len(cards) - len(hand.variant.up_cards(cards)) for cards in folded)


def street_ms(next_hand_delay_seconds: float) -> int:
    """How long the screens show each street. The next hand waits this much longer for each."""
    return to_ms(min(next_hand_delay_seconds / 4, MAX_STREET_SECONDS))
