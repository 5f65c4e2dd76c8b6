"""`tableside odds`: exact equities, by ranking every run-out."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from math import comb
from typing import Annotated

import numpy as np
import typer
from numpy.typing import NDArray

from tableside.cards import CARD_NAMES, Card, card_names, parse_cards
from tableside.errors import Invalid
from tableside_evaluator import batch

MAX_HANDS = 10


@dataclass(frozen=True, slots=True)
class Chances:
    """Fractions of all run-outs. `equity` is the share of the pot, with splits divided."""

    equity: float
    win: float
    tie: float


def odds(
    hands: Annotated[list[str], typer.Argument(help="Two to ten hands, such as AsKs QdQh.")],
    board: Annotated[str, typer.Option(help="The board so far, such as 2c7d9h.")] = "",
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Exact Hold'em equities."""
    held = [hand for text in hands for hand in _parse_hands(text)]
    shared = parse_cards(board)
    _check(held, shared)
    run_outs, chances = exact_chances(held, shared)
    rows = [(_run_together(hand), chance) for hand, chance in zip(held, chances, strict=True)]
    if as_json:
        results = [{"hand": h, "equity": c.equity, "win": c.win, "tie": c.tie} for h, c in rows]
        print(json.dumps({"board": card_names(shared), "run_outs": run_outs, "results": results}))
        return
    print(f"Hand {'Equity':>8} {'Win':>8} {'Tie':>8}")
    for name, chance in rows:
        print(f"{name} {chance.equity:8.2%} {chance.win:8.2%} {chance.tie:8.2%}")
    if len(shared) == 5:
        print(f"The board {_run_together(shared)} is complete.")
    else:
        start = f" from {_run_together(shared)}" if shared else ""
        print(f"Exact, over all {run_outs:,} run-outs{start}.")


def exact_chances(
    hands: Sequence[Sequence[Card]], board: Sequence[Card]
) -> tuple[int, list[Chances]]:
    """The number of run-outs, and each hand's chances over them."""
    unseen = np.setdiff1d(np.arange(len(CARD_NAMES)), np.concatenate([board, *hands]))
    run_outs = _combinations(unseen.astype(np.uint8), 5 - len(board))
    sevens = np.empty((len(run_outs), 7), np.uint8)
    sevens[:, 2 : 2 + len(board)] = board
    sevens[:, 2 + len(board) :] = run_outs
    strengths = np.empty((len(hands), len(run_outs)), np.int16)
    for index, hand in enumerate(hands):
        sevens[:, :2] = hand
        strengths[index] = batch.rank7(sevens)

    is_best = strengths == strengths.max(axis=0)
    winners = is_best.sum(axis=0, dtype=np.uint8)
    chances = []
    for wins in is_best:
        _, alone, *split = np.bincount(winners[wins], minlength=2).tolist()
        pots = alone + sum(count / ways for ways, count in enumerate(split, 2))
        chances.append(Chances(*(count / len(run_outs) for count in (pots, alone, sum(split)))))
    return len(run_outs), chances


def _combinations(cards: NDArray[np.uint8], size: int) -> NDArray[np.uint8]:
    """A row for each choice of `size` cards. `itertools` would take most of the command's time."""
    rows = np.empty((1, 0), np.uint8)
    for width in range(size):
        # Rows are ordered by their last card, so those that can precede a card come first.
        counts = [comb(index, width) for index in range(len(cards))]
        heads = np.concatenate([rows[:count] for count in counts])
        rows = np.column_stack([heads, cards.repeat(counts)])
    return rows


def _parse_hands(text: str) -> list[list[Card]]:
    """One argument holds one hand, or several if it was quoted or has commas."""
    cards = parse_cards(text)
    several = [parse_cards(part) for part in text.replace(",", " ").split()] if cards[2:] else []
    for hand in several or [cards]:
        if len(hand) != 2:
            shown = _run_together(hand[:7]) or "An empty argument"
            raise Invalid(
                "bad_hand",
                "{shown} is not a hand. "
                "Write two cards together, as in AsKs, and put the board after --board.",
                shown=shown,
            )
    return several or [cards]


def _check(hands: list[list[Card]], board: list[Card]) -> None:
    if not 2 <= len(hands) <= MAX_HANDS:
        raise Invalid(
            "bad_hands", "Give 2 to {most} hands, not {count}.", most=MAX_HANDS, count=len(hands)
        )
    if len(board) not in (0, 3, 4, 5):
        raise Invalid("bad_board", "A board has 3, 4 or 5 cards, not {count}.", count=len(board))
    cards = [*board, *(card for hand in hands for card in hand)]
    for card in cards:
        if cards.count(card) > 1:
            raise Invalid("repeated_card", "{card} appears more than once.", card=CARD_NAMES[card])


def _run_together(cards: Sequence[Card]) -> str:
    return "".join(card_names(cards))
