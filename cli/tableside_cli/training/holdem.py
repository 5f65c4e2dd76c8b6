"""No-limit Hold'em as the solver sees it: the simulator, in spots and buckets."""

from collections.abc import Callable
from typing import Any

import numpy as np

from tableside.games.poker.bots.master.betting import CALL, FOLD, MOST_SEATS, NOBODY, STREETS
from tableside.games.poker.bots.master.features import (
    BUCKETS,
    canonical,
    holding_index,
    renamed,
    starting_bucket,
)
from tableside.games.poker.bots.master.spots import move_at, move_count, raise_to, spot_of
from tableside_cli.training import simulator
from tableside_cli.training.buckets import Buckets
from tableside_cli.training.compiling import Record, inner
from tableside_cli.training.ranking import shuffle, strength, summed
from tableside_cli.training.simulator import BIG_BLIND, HAND
from tableside_cli.training.solver import Game

RUN_OUTS = 8
"""An all-in before the river is worth its mean over this many, which steadies the regrets."""
BOARD_CARDS = (0, 3, 4, 5)
_UNKNOWN = -1

DEAL = np.dtype(
    [
        ("deck", np.int64, 52),  # Two cards for each seat, and then the board.
        ("spare_deck", np.int64, 52),
        # The rest are worked out when first needed.
        ("buckets", np.int32, (STREETS, MOST_SEATS)),
        ("showdowns", np.int32, (STREETS, RUN_OUTS, MOST_SEATS)),
    ],
    align=True,
)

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

    @inner
    def begin(hand: Record, deal: Record) -> None:
        simulator.start(hand, seating(hand))
        deal_cards(deal, hand.seats)

    @inner
    def decision(hand: Record, deal: Record) -> tuple[int, int, int, int]:
        seat, street = hand.to_act, hand.street
        if deal.buckets[street, 0] == _UNKNOWN:
            if street == 1:
                _sort_holdings(deal, hand.seats, street, flops, flop_buckets)
            elif street == 2:
                _sort_holdings(deal, hand.seats, street, turns, turn_buckets)
            else:
                _sort_holdings(deal, hand.seats, street, rivers, river_buckets)
        spot = spot_of(hand, seat, simulator.can_raise(hand))
        return spot, move_count(spot), BUCKETS[street], deal.buckets[street, seat]

    return Game(HAND, DEAL, begin, is_over, payoff, decision, play)


@inner
def deal_cards(deal: Record, seats: int) -> None:
    for card in range(52):
        deal.deck[card] = card
    shuffle(deal.deck, 0, 2 * seats + 5)
    for street in range(STREETS):
        deal.showdowns[street, 0, 0] = deal.buckets[street, 0] = _UNKNOWN
    for seat in range(seats):
        deal.buckets[0, seat] = starting_bucket(deal.deck[2 * seat], deal.deck[2 * seat + 1])


@inner
def is_over(hand: Record, seat: int) -> bool:
    return hand.to_act == NOBODY or hand.folded[seat] == 1  # type: ignore[no-any-return]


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


@inner
def payoff(hand: Record, deal: Record, seat: int) -> float:
    """In big blinds."""
    won = 0.0
    if hand.live == 1 and not hand.folded[seat]:
        won = hand.pot
    elif not hand.folded[seat]:
        run_outs = 1 if hand.street == STREETS - 1 else RUN_OUTS
        if deal.showdowns[hand.street, 0, 0] == _UNKNOWN:
            _run_out(deal, hand.seats, hand.street, run_outs)
        for run in range(run_outs):
            won += simulator.winnings(hand, seat, deal.showdowns[hand.street, run]) / run_outs
    return (won - simulator.paid(hand, seat)) / BIG_BLIND


@inner
def _run_out(deal: Record, seats: int, street: int, run_outs: int) -> None:
    deck, end = deal.spare_deck, 2 * seats + 5
    for card in range(52):
        deck[card] = deal.deck[card]
    for run in range(run_outs):
        key, bits = summed(deck, 2 * seats, end)
        for seat in range(seats):
            deal.showdowns[street, run, seat] = strength(key, bits, deck[2 * seat], deck[2 * seat + 1])
        shuffle(deck, 2 * seats + BOARD_CARDS[street], end)


@inner
def _sort_holdings(deal: Record, seats: int, street: int, boards: Any, buckets: Any) -> None:
    bits, order = canonical(deal.deck[2 * seats :], BOARD_CARDS[street])
    board = _index_of(boards, bits)
    for seat in range(seats):
        first, second = renamed(deal.deck[2 * seat], order), renamed(deal.deck[2 * seat + 1], order)
        deal.buckets[street, seat] = buckets[board, holding_index(first, second)]


@inner
def _index_of(ascending: Any, value: int) -> int:
    low, high = 0, len(ascending)
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if ascending[middle] <= value else (low, middle)
    return low
