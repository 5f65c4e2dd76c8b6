"""The responder. It knows how its target plays each holding, so it follows the target's range
exactly. At each turn it makes the move that would win most if the hand were then checked down.
"""

from copy import deepcopy
from dataclasses import dataclass

import numpy as np

from tableside.games.poker.bots.master.decision import Move
from tableside.games.poker.hand import Hand, Seat, act, blinds, owed, raise_range, start_hand
from tableside.games.poker.history.turns import turn_view
from tableside_cli.intervals import Mean
from tableside_cli.training.equities import (
    Floats,
    against_each,
    against_one,
    whole_boards,
    without,
)
from tableside_cli.training.response.targets import Target

BIG_BLIND = 100
PLAYERS = ("big blind", "button")
RUN_OUTS, RUN_OUTS_FOR_LUCK = 300, 1000
UNEXPECTED = 0.002
"""The weight that a holding keeps through a move that it should never have made."""


@dataclass(frozen=True)
class Responder:
    target: Target
    first_street: int
    """Before this one it only checks and calls, which keeps the target's weak holdings in."""
    sizes: tuple[float, ...] = (1.0,)
    """The raises that it weighs, in pots, besides going all in."""
    big_blinds: int = 100

    def winnings(self, deals: int, seed: int) -> Mean:
        """In big blinds per 100 hands. Each deal is played from both seats."""
        rng, mean = np.random.default_rng(seed), Mean()
        for _ in range(deals):
            deck = rng.permutation(52).tolist()
            mean.add(sum(self._play(deck, seat, rng) for seat in (0, 1)) / 2 * 100 / BIG_BLIND)
        return mean

    def _play(self, deck: list[int], seat: Seat, rng: np.random.Generator) -> float:
        """Its winnings, less the luck of the board, which is nothing on average."""
        stack = self.big_blinds * BIG_BLIND
        hand = start_hand([stack] * 2, blinds(2, BIG_BLIND // 2, BIG_BLIND), deck)
        own, both = hand.cards[seat], [*hand.cards[seat], *hand.cards[1 - seat]]
        weights, luck = without(own).astype(np.float64), 0.0
        shares: dict[int, Floats] = {}

        def true_share(board: list[int]) -> float:
            return against_one(np.array(both), whole_boards(board, both, RUN_OUTS_FOR_LUCK, rng))

        while not hand.finished:
            board, mover = list(hand.board), hand.queue[0]
            if mover != seat:
                view = turn_view(hand, PLAYERS)
                move = Move(**self.target.move(view))
                weights *= self.target.chances(view).get(move, 0) + UNEXPECTED
            elif hand.street < self.first_street:
                move = _stay(hand)
            else:
                if hand.street not in shares:
                    boards = whole_boards(board, own, RUN_OUTS, rng)
                    shares[hand.street] = against_each(own[0], own[1], boards)
                move = self._best_move(hand, weights * without(board), shares[hand.street])
            pot = 2 * max(hand.paid)
            act(hand, mover, move.type, move.to or 0)
            if len(hand.board) > len(board):
                luck += pot * (true_share(hand.board) - true_share(board))
        return hand.stacks[seat] - stack - luck

    def _best_move(self, hand: Hand, weights: Floats, shares: Floats) -> Move:
        """Each move is valued against folding."""
        seat, weights = hand.queue[0], weights / weights.sum()
        pot, price = sum(hand.paid), owed(hand, seat)
        worth = {_stay(hand): float(weights @ shares) * (pot + price) - price}
        if price:
            worth[Move("fold")] = 0.0
        if bounds := raise_range(hand, seat):
            wanted = (hand.high_bet + round(size * (pot + price)) for size in self.sizes)
            for to in sorted(
                {min(max(each, bounds[0]), bounds[1]) for each in wanted} | {bounds[1]}
            ):
                raised = deepcopy(hand)
                act(raised, seat, "raise", to)
                folds = (
                    self.target.chances(turn_view(raised, PLAYERS)).get(Move("fold"), 0) * weights
                )
                added = to - hand.bets[seat]
                if_called = shares * (pot + 2 * added - price) - added
                worth[Move("raise", to)] = float(folds.sum() * pot + (weights - folds) @ if_called)
        return max(worth, key=worth.__getitem__)


def _stay(hand: Hand) -> Move:
    return Move("call" if owed(hand, hand.queue[0]) else "check")
