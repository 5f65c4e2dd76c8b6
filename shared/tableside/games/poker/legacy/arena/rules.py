"""One hand in the arena. A player's id is their seat at the table, but not in the hand."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tableside.cards import Card
from tableside.games.poker.hand import (
    Hand,
    Rules,
    Stakes,
    act,
    owed,
    raise_range,
    start_hand,
)

ARENA = Rules(limit="arena", free_raising=True)


class Reply(NamedTuple):
    """What a bot asked for, legal or not."""

    action: str
    by: int = 0
    """For a raise: the increase over the highest bet."""


@dataclass(slots=True)
class ArenaHand:
    number: int
    ante: int
    ids: list[int]
    """Who has each seat of `hand`. The last is the button."""
    hand: Hand

    @property
    def button(self) -> int:
        return self.ids[-1]

    @property
    def to_act(self) -> int | None:
        return self.ids[self.hand.queue[0]] if self.hand.queue else None


def ante_for(hand_number: int, players: int) -> int:
    """The ante rises by one every two orbits of the table as it began.

    >>> [ante_for(number, 3) for number in (1, 6, 7)]
    [1, 1, 2]
    """
    return 1 + (hand_number - 1) // (2 * players)


def begin(
    number: int, ante: int, ids: list[int], stacks: list[int], pack: Sequence[Card]
) -> ArenaHand:
    """`ids` and `stacks` run from the left of the button."""
    seats = len(ids)
    stakes = Stakes(min_bet=1, antes=[ante] * seats, live=[0] * seats, dead=[0] * seats, opener=0)
    return ArenaHand(number, ante, ids, start_hand(stacks, stakes, pack, ARENA))


def resolve(hand: Hand, reply: Reply) -> Reply:
    """The move that a reply makes. A raise is clamped, and a check that is not allowed folds."""
    seat = hand.queue[0]
    if reply.action == "raise":
        bounds = raise_range(hand, seat)
        if bounds is None:
            return Reply("call")
        to = min(hand.high_bet + max(reply.by, 1), bounds[1])
        return Reply("raise", to - hand.high_bet)
    if reply.action == "check" and owed(hand, seat):
        return Reply("fold")
    return reply


def play(hand: Hand, seat: int, move: Reply) -> None:
    """Make a resolved move. In the arena a call of nothing is legal."""
    is_free_call = move.action == "call" and not owed(hand, seat)
    act(hand, seat, "check" if is_free_call else move.action, hand.high_bet + move.by)
