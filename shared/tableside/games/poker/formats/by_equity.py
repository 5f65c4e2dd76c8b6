"""A battle's hand in which an all-in scores what it was worth, whichever way the cards fell."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from tableside.games.poker.formats.single_hand import SingleHand
from tableside.games.poker.hand import Hand
from tableside.games.poker.history import luck
from tableside.games.poker.table.run_out import RUN_OUT_SAMPLES, run_out_chances
from tableside.games.poker.table.state import PlayedHand
from tableside.step import PlayerId


@dataclass(kw_only=True)
class HandByEquity(SingleHand):
    def run_out_chances(self, hand: Hand) -> list[list[int]]:
        return run_out_chances(hand)

    def scores(self) -> Mapping[PlayerId, float]:
        scores, played = dict(super().scores()), self.table.last_hand
        if played and played.chances:
            for player, chips in zip(played.players, lucky_chips(played), strict=True):
                scores[player] -= 100 * chips / self.next_blinds().big_blind
        return scores


def lucky_chips(played: PlayedHand) -> list[float]:
    """By seat, what the run-out paid above its average. No way of playing gains by this.

    So folded cards count, since players fold low cards more than high. And each deal has its own
    sample of boards, since one sample for all would favour the same holdings every time.
    """
    chips, rng = [0.0] * len(played.players), Random(str(played.cards))
    for pot in played.pots:
        if len(pot.seats) > 1:
            chances = luck.chances_in(played, pot, RUN_OUT_SAMPLES, rng, sees_folded=True)
            taken = dict(zip(pot.winners, pot.shares, strict=True))
            for seat, chance in zip(pot.seats, chances, strict=True):
                chips[seat] += taken.get(seat, 0) - pot.amount * chance
    return chips
