"""A limit gives the least and the most that a raise may be to, before the stack is counted."""

from collections.abc import Callable, Mapping

from tableside.games.poker.hand.state import Hand

Limit = Callable[[Hand], tuple[int, int]]

_ANY_AMOUNT = 2**63


def _no_limit(hand: Hand) -> tuple[int, int]:
    return hand.high_bet + hand.raise_size, _ANY_AMOUNT


def _arena(hand: Hand) -> tuple[int, int]:
    """A raise adds at most the pot, not counting its own call."""
    return hand.high_bet + hand.raise_size, hand.high_bet + sum(hand.paid)


LIMITS: Mapping[str, Limit] = {"no_limit": _no_limit, "arena": _arena}
"""By the name that `Rules.limit` stores."""
