"""A limit says how large a raise may be, and when it may be made."""

from collections.abc import Mapping

from tableside.errors import Illegal
from tableside.games.poker.hand.state import NOT_ACTED, Hand, Seat
from tableside.words import chips

CAP = 4
SMALL_BET_STREETS = 2


class NoLimit:
    def open(self, hand: Hand) -> None:
        """The forced bets are in."""
        if _is_short_of_a_bet(hand):
            hand.raise_size -= hand.high_bet

    def bounds(self, hand: Hand, seat: Seat, most: int) -> tuple[int, int]:
        """The least and the most that the seat may raise to, if it can afford `most`."""
        least = hand.high_bet + hand.raise_size
        return most if least > most or has_run_long(hand) else least, most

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
    def bounds(self, hand: Hand, seat: Seat, most: int) -> tuple[int, int]:
        call = hand.high_bet - hand.bets[seat]
        by_pot = hand.high_bet + max(hand.raise_size, self._pot(hand) + call)
        if hand.asking == "bring_in":
            # Nothing has been posted, so there is no call to count.
            by_pot = max(hand.high_bet + hand.raise_size, self._pot(hand))
        return super().bounds(hand, seat, min(most, by_pot))

    def _pot(self, hand: Hand) -> int:
        stakes = hand.stakes
        if hand.street or stakes.bring_in:
            return sum(hand.paid) + sum(hand.dead)
        # Before the flop every blind counts in full, even a short or dead one, and no ante does.
        return sum(map(max, hand.bets, stakes.live)) + stakes.dead_blinds


class ArenaLimit(NoLimit):
    def bounds(self, hand: Hand, seat: Seat, most: int) -> tuple[int, int]:
        """A raise adds at most the pot, not counting its own call."""
        return min(most, hand.high_bet + hand.raise_size), min(most, hand.high_bet + sum(hand.paid))


class FixedLimit(NoLimit):
    is_capped = True
    """A street has at most `CAP` full wagers, unless only two were dealt in."""

    def open(self, hand: Hand) -> None:
        if hand.high_bet and not _is_short_of_a_bet(hand):
            # The big blind is the first wager, and a straddle the second.
            hand.wagers = [hand.high_bet] * min(CAP, max(1, hand.high_bet // hand.stakes.min_bet))

    def bounds(self, hand: Hand, seat: Seat, most: int) -> tuple[int, int]:
        to = (hand.wagers[-1] if hand.wagers else 0) + fixed_bet(hand)
        return (to, to) if to < most else (most, most)

    def bar(self, hand: Hand, seat: Seat) -> str | None:
        wagers = hand.wagers
        if len(wagers) >= CAP and ((self.is_capped and len(hand.bets) > 2) or has_run_long(hand)):
            return "capped"
        return None if (wagers[-1] if wagers else 0) > hand.acted_at[seat] else "not_reopened"

    def note_raise(self, hand: Hand, to: int) -> None:
        wagers = hand.wagers
        if 2 * (to - (wagers[-1] if wagers else 0)) >= fixed_bet(hand):
            wagers.append(to)

    def too_large(self, most: int) -> Illegal:
        return Illegal(
            "above_limit", "In fixed limit the bet can only be to {most}.", most=chips(most)
        )


class UncappedFixedLimit(FixedLimit):
    is_capped = False


LIMITS: Mapping[str, NoLimit] = {
    "no_limit": NoLimit(),
    "pot_limit": PotLimit(),
    "fixed_limit": FixedLimit(),
    "uncapped_fixed_limit": UncappedFixedLimit(),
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


def _is_short_of_a_bet(hand: Hand) -> bool:
    """Whether there is a bring-in that nobody has completed."""
    is_small = 0 < hand.stakes.bring_in < hand.stakes.min_bet
    return is_small and hand.street == 0 and hand.aggressor is None
