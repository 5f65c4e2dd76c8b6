"""A battle's hand in which an all-in scores what it was worth, whichever way the cards fell."""

from collections.abc import Mapping
from dataclasses import dataclass

from tableside.games.poker.formats.single_hand import SingleHand
from tableside.games.poker.hand import Hand
from tableside.games.poker.history import luck
from tableside.games.poker.table.run_out import RUN_OUT_SAMPLES, run_out_chances
from tableside.step import PlayerId


@dataclass(kw_only=True)
class HandByEquity(SingleHand):
    def run_out_chances(self, hand: Hand) -> list[list[int]]:
        return run_out_chances(hand)

    def scores(self) -> Mapping[PlayerId, float]:
        scores, played = dict(super().scores()), self.table.last_hand
        if played and played.chances:
            for seat in played.live:
                luck_chips = luck.taken_chips(played, seat) - luck.expected_chips(
                    played, seat, RUN_OUT_SAMPLES
                )
                scores[played.players[seat]] -= 100 * luck_chips / self.next_blinds().big_blind
        return scores
