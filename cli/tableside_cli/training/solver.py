"""Monte Carlo counterfactual regret minimisation, for any game of betting on two hidden cards.

It samples only what is public: the shared cards, and the opponents' moves. One player at a time
tries all their own moves, with all of a deal's holdings at once, against the opponents' ranges over
those. So one walk teaches hundreds of holdings, where plain external sampling teaches one.
Each round counts in proportion to its number, as in linear CFR (Brown and Sandholm, 2019).

It is exact for two players. With more, opponents' cards are taken not to block each other's.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from tableside.games.poker.bots.master.betting import MOST_SEATS
from tableside.games.poker.bots.master.features import BUCKETS
from tableside_cli.training.compiling import Record, compiled, inner
from tableside_cli.training.ranges import beaten, unblocked
from tableside_cli.training.table import Table, visit

MOST_OWN_TURNS, MOST_OTHER_TURNS = 48, 256
MOST_MOVES = 6
_TINY = np.float32(1e-20)
"""The least weight of a holding. Much smaller numbers are slow to multiply."""

POT = np.dtype([("amount", np.float64), ("rivals", np.int64)])
"""`rivals` has a bit for each other seat that could win it."""


@dataclass(frozen=True)
class Game:
    """Compiled functions over a state, which is a record with `seats` and `to_act`."""

    state: np.dtype[Any]
    deal: np.dtype[Any]
    """As `ranges.deal_of` gives it."""
    begin: Callable[[Record, Record], None]
    """Fills in a state and a deal, at random."""
    is_over: Callable[[Record, int], bool]
    """For this seat."""
    settle: Callable[[Record, int, Any], tuple[int, float]]
    """Writes the `POT`s that a seat can win. It returns their count, and what the seat has paid."""
    decision: Callable[[Record], tuple[int, int, int, int]]
    """The node's key, its street, and its counts of moves and of buckets."""
    play: Callable[[Record, int, int], None]
    """Takes the node's key, and the index of a move."""


class Solver:
    def __init__(self, game: Game, table: Table, seed: int, curiosity: float = 0.1) -> None:
        """`curiosity` is added to each move's chance of being sampled, so that rare lines are
        learnt too. What is found there counts for that much less, so nothing is biased."""
        self.table = table
        self._seed = seed
        self._states = np.zeros(MOST_OWN_TURNS, game.state)
        self._deal = np.zeros(1, game.deal)[0]
        self._pots = np.zeros(MOST_SEATS, POT)
        self._work = np.zeros(1, _work_of(len(self._deal["first"])))[0]
        self._work["curiosity"] = curiosity
        self._run = _runner(game)

    def play_round(self, number: int, deals: int, tremble: float = 0.0) -> None:
        """Rounds count from 1, and each has its own seed, so a run can be taken up again.

        `tremble` is the chance that an opponent makes any move at all. It teaches the answers to
        moves that good players do not make.
        """
        _seed(int(np.random.SeedSequence([self._seed, number]).generate_state(1)[0]))
        nodes, values = self.table.nodes, self.table.values
        self._work["tremble"] = tremble
        self._run(self._work, deals, self._states, self._deal, self._pots, nodes, values)
        self.table.values[: self.table.used] *= np.float32(number / (number + 1))


def _work_of(holdings: int) -> np.dtype[Any]:
    """All that a walk keeps. A level is one of the walker's own turns."""
    by_bucket = (MOST_MOVES, max(BUCKETS))
    return np.dtype(
        [
            ("seat", np.int64),
            ("tremble", np.float64),
            ("curiosity", np.float64),
            # A stack. Each range's weights add up to one.
            ("ranges", np.float32, (MOST_OTHER_TURNS, holdings)),
            ("unblocked", np.float32, (MOST_OTHER_TURNS, holdings)),
            ("range_of", np.int64, (MOST_OWN_TURNS, MOST_SEATS)),
            ("chances", np.float32, (MOST_OWN_TURNS, *by_bucket)),
            ("results", np.float32, (MOST_OWN_TURNS, MOST_MOVES, holdings)),
            ("sums", np.float32, by_bucket),
            ("shares", np.float64, MOST_MOVES),
            ("beaten", np.float32, (MOST_SEATS, holdings)),
            ("product", np.float32, holdings),
        ],
        align=True,
    )


@cache
def _runner(game: Game) -> Callable[..., None]:
    begin, is_over, settle = game.begin, game.is_over, game.settle
    decision, play = game.decision, game.play

    @inner
    def walk(
        work: Record,
        level: int,
        top: int,
        weight: float,
        out: Any,
        states: Any,
        deal: Record,
        pots: Any,
        nodes: Any,
        values: Any,
    ) -> None:
        """Writes what each holding wins from `states[level]` on, and uses that state up.

        `top` is the last range on the stack, and `weight` makes up for the moves sampled so far.
        """
        state, chances, range_of = states[level], work.chances[level], work.range_of[level]
        since = 1.0
        while not is_over(state, work.seat):
            key, street, moves, buckets = decision(state)
            start = visit(nodes, len(values), key, buckets, moves)
            regrets = values[start : start + moves * buckets]
            _match_regrets(regrets, moves, buckets, chances, work.sums[0])
            if state.to_act == work.seat:
                results = work.results[level]
                for move in range(moves):
                    states[level + 1] = state
                    play(states[level + 1], key, move)
                    for seat in range(state.seats):
                        work.range_of[level + 1, seat] = range_of[seat]
                    walk(
                        work,
                        level + 1,
                        top,
                        weight * since,
                        results[move],
                        states,
                        deal,
                        pots,
                        nodes,
                        values,
                    )
                _learn(
                    work, level, deal.buckets[street], moves, buckets, regrets, weight * since, out
                )
                _scale(out, since)
                return
            played = values[start + moves * buckets : start + 2 * moves * buckets]
            before, top = work.ranges[range_of[state.to_act]], top + 1
            _note_play(
                work, before, deal.buckets[street], chances, moves, buckets, played, weight * since
            )
            move, ratio = _sample(work, moves)
            _narrow(work, deal, before, top, deal.buckets[street], chances[move], move, moves)
            range_of[state.to_act], since = top, since * ratio
            play(state, key, move)
        count, paid = settle(state, work.seat, pots)
        _pay(work, deal, range_of[: state.seats], pots[:count], paid, out)
        _scale(out, since)

    @compiled
    def run(
        work: Record, deals: int, states: Any, deal: Record, pots: Any, nodes: Any, values: Any
    ) -> None:
        for _ in range(deals):
            begin(states[0], deal)
            whole = work.ranges[0]
            for at in range(len(whole)):
                whole[at] = 1 / len(whole)
            unblocked(deal, whole, work.unblocked[0])
            for seat in range(states[0].seats):
                work.seat = seat
                states[1] = states[0]
                for other in range(states[0].seats):
                    work.range_of[1, other] = 0
                # Numba would compile the walk again for plain literals.
                one: Any = np.int64(1)
                none: Any = np.int64(0)
                walk(
                    work,
                    one,
                    none,
                    np.float64(1),
                    work.results[0, 0],
                    states,
                    deal,
                    pots,
                    nodes,
                    values,
                )

    return run


@inner
def _seed(seed: int) -> None:
    np.random.seed(seed)


@inner
def _match_regrets(regrets: Any, moves: int, buckets: int, chances: Any, totals: Any) -> None:
    """Each move is played in proportion to its regret, and all alike if none has any."""
    for bucket in range(buckets):
        totals[bucket] = 0
    for move in range(moves):
        own, row = regrets[move * buckets : (move + 1) * buckets], chances[move]
        for bucket in range(buckets):
            row[bucket] = max(own[bucket], _TINY)
            totals[bucket] += row[bucket]
    for move in range(moves):
        row = chances[move]
        for bucket in range(buckets):
            row[bucket] /= totals[bucket]


@inner
def _by_bucket(weights: Any, bucket_of: Any, buckets: int, sums: Any) -> None:
    for bucket in range(buckets):
        sums[bucket] = 0
    for at in range(len(weights)):
        sums[bucket_of[at]] += weights[at]


@inner
def _learn(
    work: Record,
    level: int,
    bucket_of: Any,
    moves: int,
    buckets: int,
    regrets: Any,
    weight: float,
    out: Any,
) -> None:
    """From what each move won, adds to the regrets and writes what the turn is worth."""
    chances, results, sums = work.chances[level], work.results[level], work.sums
    for at in range(len(out)):
        out[at] = 0
    for move in range(moves):
        row, result = chances[move], results[move]
        for at in range(len(out)):
            out[at] += row[bucket_of[at]] * result[at]
        _by_bucket(result, bucket_of, buckets, sums[move])
    for bucket in range(buckets):
        worth = np.float32(0)
        for move in range(moves):
            worth += chances[move, bucket] * sums[move, bucket]
        for move in range(moves):
            regrets[move * buckets + bucket] += np.float32(weight) * (sums[move, bucket] - worth)


@inner
def _note_play(
    work: Record,
    weights: Any,
    bucket_of: Any,
    chances: Any,
    moves: int,
    buckets: int,
    played: Any,
    weight: float,
) -> None:
    """Adds to an opponent's average strategy, and writes each move's share of their range."""
    held = work.sums[0]
    _by_bucket(weights, bucket_of, buckets, held)
    for move in range(moves):
        share, row, own = (
            np.float32(0),
            chances[move],
            played[move * buckets : (move + 1) * buckets],
        )
        for bucket in range(buckets):
            share += held[bucket] * row[bucket]
            own[bucket] += np.float32(weight) * held[bucket] * row[bucket]
        work.shares[move] = (1 - work.tremble) * share + work.tremble / moves


@inner
def _sample(work: Record, moves: int) -> tuple[int, float]:
    """A move, and its true chance over its chance of being sampled."""
    total = 1 + moves * work.curiosity
    left, move = np.random.random() * total, 0
    while move < moves - 1 and left >= work.shares[move] + work.curiosity:
        left -= work.shares[move] + work.curiosity
        move += 1
    return move, work.shares[move] * total / (work.shares[move] + work.curiosity)


@inner
def _narrow(
    work: Record,
    deal: Record,
    before: Any,
    top: int,
    bucket_of: Any,
    chances: Any,
    move: int,
    moves: int,
) -> None:
    """Puts on the stack the range that is left after a move, by Bayes' rule."""
    share, after = max(work.shares[move], 1e-30), work.ranges[top]
    meant, by_accident = (
        np.float32((1 - work.tremble) / share),
        np.float32(work.tremble / moves / share),
    )
    for at in range(len(after)):
        after[at] = max(before[at] * (meant * chances[bucket_of[at]] + by_accident), _TINY)
    unblocked(deal, after, work.unblocked[top])


@inner
def _pay(work: Record, deal: Record, range_of: Any, pots: Any, paid: float, out: Any) -> None:
    """Each amount is weighted by the chance that the opponents hold cards that go with it."""
    rivals, sure = 0, -paid
    for pot in pots:
        rivals |= pot.rivals
        sure += 0.0 if pot.rivals else pot.amount
    for other in range(len(range_of)):
        if rivals >> other & 1:
            beaten(deal, work.ranges[range_of[other]], work.beaten[other])
    _weighted(work, range_of, sure, 0, out)
    for pot in pots:
        if pot.rivals:
            product = work.product
            _weighted(work, range_of, pot.amount, pot.rivals, product)
            for at in range(len(out)):
                out[at] += product[at]


@inner
def _weighted(work: Record, range_of: Any, amount: float, to_beat: int, out: Any) -> None:
    for at in range(len(out)):
        out[at] = amount
    for other in range(len(range_of)):
        if other != work.seat:
            factors = (
                work.beaten[other] if to_beat >> other & 1 else work.unblocked[range_of[other]]
            )
            for at in range(len(out)):
                out[at] *= factors[at]


@inner
def _scale(out: Any, factor: float) -> None:
    for at in range(len(out)):
        out[at] *= np.float32(factor)
