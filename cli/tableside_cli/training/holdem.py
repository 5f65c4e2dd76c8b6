"""No-limit Hold'em as the solver sees it: the simulator, in spots and buckets."""

from collections.abc import Callable
from typing import Any

import numpy as np

from tableside.games.poker.bots.master.betting import CALL, FOLD, NOBODY, STREETS
from tableside.games.poker.bots.master.features import (
    BUCKETS,
    canonical,
    holding_index,
    renamed,
)
from tableside.games.poker.bots.master.spots import move_at, move_count, raise_to, spot_of
from tableside_cli.training import simulator
from tableside_cli.training.buckets import PAIRS, STARTING, Buckets, by_strength
from tableside_cli.training.compiling import Record, compiled, inner
from tableside_cli.training.ranges import deal_of
from tableside_cli.training.ranking import shuffle, summed
from tableside_cli.training.simulator import BIG_BLIND, HAND
from tableside_cli.training.solver import Game

BOARD_CARDS = (0, 3, 4, 5)
DEAL = deal_of(holdings=256, streets=STREETS)
"""A sample of the 1,081 that a board allows. Most of a walk's noise is in the board and the
opponents' moves, which all holdings share, so more walks teach more than wider ones."""

Seating = Callable[[Record], int]
"""Compiled. It sets `seats` and `starting_stack` at random, and returns each seat's ante."""


@inner
def heads_up(hand: Record) -> int:
    hand.seats = 2
    hand.starting_stack[0] = hand.starting_stack[1] = _any_stack()
    return _any_ante(2)


@inner
def full_table(hand: Record) -> int:
    hand.seats = (3, 3, 4, 4, 5, 5, 6, 6, 6, 6, 7, 8, 9, 9, 10, 10)[int(np.random.random() * 16)]
    usual, spread = _any_stack(), 0.7 * np.random.random() ** 2
    for seat in range(hand.seats):
        hand.starting_stack[seat] = max(BIG_BLIND, usual * np.exp(np.random.normal(0, spread)))
    return _any_ante(hand.seats)


@inner
def _any_stack() -> int:
    """From 2 big blinds to 220. Deep stacks have far more to learn, so they come more often."""
    least = 2 if np.random.random() < 0.45 else 40
    return int(BIG_BLIND * least * (220 / least) ** np.random.random())


@inner
def _any_ante(seats: int) -> int:
    """Together, about a big blind."""
    has_antes = np.random.random() < 0.35
    return int(BIG_BLIND * (0.6 + 0.6 * np.random.random()) / seats) if has_antes else 0


def holdem(sorting: Buckets, seating: Seating) -> Game:
    flops, flop_buckets = sorting.flops, sorting.flop_buckets
    turns, turn_buckets = sorting.turns, sorting.turn_buckets
    rivers, river_buckets = sorting.rivers, sorting.river_buckets

    @compiled
    def begin(hand: Record, deal: Record) -> None:
        simulator.start(hand, seating(hand))
        board = deal_board(deal)
        _sort_holdings(deal, board, 1, flops, flop_buckets)
        _sort_holdings(deal, board, 2, turns, turn_buckets)
        _sort_holdings(deal, board, 3, rivers, river_buckets)

    return Game(HAND, DEAL, begin, is_over, simulator.settle, decision, play)


@compiled
def deal_board(deal: Record) -> Any:
    """Fills in all but the buckets after the flop, and returns the cards."""
    deck = np.arange(52)
    shuffle(deck, 0, 5)
    key, bits = summed(deck, 0, 5)
    entries, at = by_strength(key, bits), 0
    for passed, entry in enumerate(entries):
        # Every sample is as likely as any other, and it stays in order of strength.
        if np.random.random() * (len(entries) - passed) < len(deal.first) - at:
            holding = entry & 2047
            deal.first[at], deal.second[at] = PAIRS[holding, 0], PAIRS[holding, 1]
            deal.strength[at], deal.buckets[0, at] = entry >> 11, STARTING[holding]
            at += 1
    return deck[:5]


@inner
def is_over(hand: Record, seat: int) -> bool:
    return hand.to_act == NOBODY or hand.folded[seat] == 1  # type: ignore[no-any-return]


@inner
def decision(hand: Record) -> tuple[int, int, int, int]:
    spot = spot_of(hand, hand.to_act, simulator.can_raise(hand))
    return spot, hand.street, move_count(spot), BUCKETS[hand.street]


@inner
def play(hand: Record, spot: int, index: int) -> None:
    move = move_at(spot, index)
    if move == FOLD:
        simulator.fold(hand)
    elif move == CALL:
        simulator.call(hand)
    else:
        to = max(raise_to(hand, hand.to_act, move), simulator.least_raise(hand))
        simulator.make_raise(hand, to, move)


@compiled
def _sort_holdings(deal: Record, board: Any, street: int, boards: Any, buckets: Any) -> None:
    bits, order = canonical(board, BOARD_CARDS[street])
    row = buckets[np.searchsorted(boards, bits)]
    for at in range(len(deal.first)):
        cards: Any = np.int64(deal.first[at]), np.int64(deal.second[at])
        first, second = renamed(cards[0], order), renamed(cards[1], order)
        deal.buckets[street, at] = row[holding_index(first, second)]
