"""Games whose answers are known, on which the solver is proved and timed."""

from functools import cache
from typing import Any

import numpy as np

from tableside.games.poker.bots.master.betting import ALL_IN, NOBODY
from tableside.games.poker.bots.master.features import BUCKETS
from tableside_cli.training import holdem, simulator
from tableside_cli.training.compiling import Record, compiled, inner
from tableside_cli.training.ranges import deal_of
from tableside_cli.training.solver import Game

_FIELDS = ("seats", "to_act", "round", "raises", "acted", "folder", "history")
_STATE = np.dtype([*((name, np.int64) for name in _FIELDS), ("paid", np.int64, 2)])
FOLD, CALL, RAISE = 0, 1, 2


def limit_poker(suits: int, bets: tuple[int, ...], most_raises: int) -> Game:
    """Two players ante one chip, and get a card each from a pack of three ranks. Any second round
    has a shared card, and a pair with it wins.

    A node's key is a 1, and then each move so far as a digit in base 4. Its bucket is the player's
    rank, plus three times the shared card's. Its moves are those of fold, call and raise that
    apply.
    """
    has_shared_card = len(bets) > 1
    holdings = 3 * suits - has_shared_card

    @inner
    def begin(state: Record, deal: Record) -> None:
        state.seats, state.history, state.folder = 2, 1, NOBODY
        state.to_act = state.round = state.raises = state.acted = 0
        state.paid[0] = state.paid[1] = 1
        shared, at = int(np.random.random() * 3) if has_shared_card else NOBODY, 0
        for strength in range(6):  # The three ranks, and then each as a pair.
            rank = strength % 3
            if (strength > 2) == (rank == shared):
                for _ in range(suits - (rank == shared)):
                    # A holding has two cards, so each gets a second that no other has.
                    deal.first[at], deal.second[at], deal.strength[at] = at, holdings + at, strength
                    deal.buckets[0, at], deal.buckets[1, at] = rank, rank + 3 * shared
                    at += 1

    @inner
    def is_over(state: Record, _: int) -> bool:
        return state.folder != NOBODY or state.round == len(bets)  # type: ignore[no-any-return]

    @inner
    def settle(state: Record, seat: int, pots: Any) -> tuple[int, float]:
        pots[0].amount = state.paid[0] + state.paid[1]
        pots[0].rivals = 1 << 1 - seat if state.folder == NOBODY else 0
        return int(state.folder != seat), float(state.paid[seat])

    @inner
    def decision(state: Record) -> tuple[int, int, int, int]:
        moves = (state.raises > 0) + 1 + (state.raises < most_raises)
        return state.history, state.round, moves, 9 if state.round else 3

    @inner
    def play(state: Record, _: int, index: int) -> None:
        move, seat = index + (state.raises == 0), state.to_act
        state.history = 4 * state.history + move
        state.to_act = 1 - seat
        if move == FOLD:
            state.folder = seat
            return
        state.paid[seat] = state.paid[1 - seat] + (bets[state.round] if move == RAISE else 0)
        state.raises += move == RAISE
        state.acted += 1
        if move == CALL and state.acted > 1:
            state.round += 1
            state.to_act = state.raises = state.acted = 0

    return Game(_STATE, deal_of(holdings, streets=2), begin, is_over, settle, decision, play)


def kuhn() -> Game:
    return limit_poker(suits=1, bets=(1,), most_raises=1)


@cache
def leduc() -> Game:
    return limit_poker(suits=2, bets=(2, 4), most_raises=2)


def push_or_fold(big_blinds: int) -> Game:
    """Heads-up Hold'em on the simulator, where the small blind can only fold or go all in.

    A node's key is its seat, and its moves are to fold and to stay.
    """
    stack = big_blinds * simulator.BIG_BLIND

    @compiled
    def begin(hand: Record, deal: Record) -> None:
        hand.seats = 2
        hand.starting_stack[0] = hand.starting_stack[1] = stack
        simulator.start(hand, 0)
        holdem.deal_board(deal)

    @inner
    def decision(hand: Record) -> tuple[int, int, int, int]:
        return int(hand.to_act), 0, 2, BUCKETS[0]

    @inner
    def play(hand: Record, _: int, stays: int) -> None:
        if not stays:
            simulator.fold(hand)
        elif simulator.can_raise(hand):
            simulator.make_raise(hand, stack, ALL_IN)
        else:
            simulator.call(hand)

    return Game(
        simulator.HAND, holdem.DEAL, begin, holdem.is_over, simulator.settle, decision, play
    )
