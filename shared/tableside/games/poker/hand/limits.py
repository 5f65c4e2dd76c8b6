"""A limit says how large a raise may be, before the stack is counted, and when it may be made."""

from collections.abc import Mapping
from dataclasses import dataclass

from tableside.errors import Illegal
from tableside.games.poker.hand.state import NOT_ACTED, Hand, Seat
from tableside.words import chips

CAP = 4
SMALL_BET_STREETS = 2

_ANY_AMOUNT = 2**63


class NoLimit:
    def open(self, hand: Hand) -> None:
        """The forced bets are in."""
        if _is_short_of_a_bet(hand):
            hand.raise_size -= hand.high_bet

    def bounds(self, hand: Hand, seat: Seat) -> tuple[int, int]:
        """The least and the most that the seat may raise to."""
        return hand.high_bet + hand.raise_size, _ANY_AMOUNT

    def bar(self, hand: Hand, seat: Seat) -> str | None:
        """The code of the rule that keeps the seat from raising."""
        acted_at = hand.acted_at[seat]
        if acted_at != NOT_ACTED and hand.high_bet - acted_at < hand.raise_size:
            return "not_reopened"
        return None

    def note_raise(self, hand: Hand, to: int) -> None:
        """Called before the raise is put in."""
        if hand.stakes.bring_in and _is_short_of_a_bet(hand):
            # A completion is the street's first bet, and whoever paid the bring-in has but checked.
            hand.raise_size = max(hand.stakes.min_bet, to)
            hand.acted_at = [min(acted_at, 0) for acted_at in hand.acted_at]
        elif to - hand.high_bet > hand.raise_size:
            hand.raise_size = to - hand.high_bet

    def too_large(self, most: int) -> Illegal:
        return Illegal("above_pot", "A raise adds at most the pot: to {most}.", most=chips(most))


class PotLimit(NoLimit):
    def bounds(self, hand: Hand, seat: Seat) -> tuple[int, int]:
        least, call = hand.high_bet + hand.raise_size, hand.high_bet - hand.bets[seat]
        return least, max(least, hand.high_bet + self._pot(hand) + call)

    def _pot(self, hand: Hand) -> int:
        stakes = hand.stakes
        if hand.street or stakes.bring_in:
            return sum(hand.paid) + sum(hand.dead)
        # Before the flop every blind counts in full, even a short or dead one, and no ante does.
        ante = 0 if stakes.big_blind_seat is None else stakes.dead[stakes.big_blind_seat]
        return sum(map(max, hand.bets, stakes.live)) + stakes.unposted + sum(stakes.dead) - ante


class ArenaLimit(NoLimit):
    def bounds(self, hand: Hand, seat: Seat) -> tuple[int, int]:
        """A raise adds at most the pot, not counting its own call."""
        return hand.high_bet + hand.raise_size, hand.high_bet + sum(hand.paid)


@dataclass(frozen=True)
class FixedLimit(NoLimit):
    cap: int | None
    """The most full wagers on a street, unless only two were dealt in."""

    def open(self, hand: Hand) -> None:
        if hand.high_bet and not _is_short_of_a_bet(hand):
            # The big blind is the first wager, and a straddle the second.
            hand.wagers = [hand.high_bet] * min(CAP, max(1, hand.high_bet // hand.stakes.min_bet))

    def bounds(self, hand: Hand, seat: Seat) -> tuple[int, int]:
        to = _last_wager(hand) + fixed_bet(hand)
        return to, to

    def bar(self, hand: Hand, seat: Seat) -> str | None:
        is_capped = self.cap is not None and len(hand.wagers) >= self.cap and len(hand.bets) > 2
        if is_capped or has_run_long(hand):
            return "capped"
        return None if _last_wager(hand) > hand.acted_at[seat] else "not_reopened"

    def note_raise(self, hand: Hand, to: int) -> None:
        if 2 * (to - _last_wager(hand)) >= fixed_bet(hand):
            hand.wagers.append(to)

    def too_large(self, most: int) -> Illegal:
        return Illegal(
            "above_limit", "In fixed limit the bet can only be to {most}.", most=chips(most)
        )


LIMITS: Mapping[str, NoLimit] = {
    "no_limit": NoLimit(),
    "pot_limit": PotLimit(),
    "fixed_limit": FixedLimit(CAP),
    "uncapped_fixed_limit": FixedLimit(None),
    "arena": ArenaLimit(),
}
"""By the name that `Rules.limit` stores."""


def fixed_bet(hand: Hand) -> int:
    """What a bet or a raise adds on this street, in fixed limit."""
    stakes = hand.stakes
    return (
        stakes.min_bet if hand.street < SMALL_BET_STREETS else stakes.big_bet or 2 * stakes.min_bet
    )


def has_run_long(hand: Hand) -> bool:
    limit = hand.rules.all_in_only_after
    return limit is not None and len(hand.log) >= limit


def _last_wager(hand: Hand) -> int:
    return hand.wagers[-1] if hand.wagers else 0


def _is_short_of_a_bet(hand: Hand) -> bool:
    """Whether there is a bring-in that nobody has completed."""
    is_small = 0 < hand.stakes.bring_in < hand.stakes.min_bet
    return is_small and hand.street == 0 and hand.aggressor is None
