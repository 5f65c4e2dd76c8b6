"""Games whose answers are known, on which the solver is proved and timed."""

import numpy as np

from tableside.games.poker.bots.master.betting import ALL_IN, NOBODY
from tableside.games.poker.bots.master.features import BUCKETS
from tableside_cli.training import holdem, simulator
from tableside_cli.training.compiling import Record, inner
from tableside_cli.training.ranking import shuffle
from tableside_cli.training.solver import Game

_FIELDS = ("seats", "to_act", "round", "raises", "acted", "folder", "history")
_STATE = np.dtype([*((name, np.int64) for name in _FIELDS), ("paid", np.int64, 2)])
FOLD, CALL, RAISE = 0, 1, 2


def limit_poker(suits: int, bets: tuple[int, ...], most_raises: int) -> Game:
    """Two players ante one chip, and get a card each from a pack of three ranks. Any second round
    has a shared card, and a pair with it wins.

    A node's key is a 1, and then each move so far as a digit in base 4. Its bucket is the player's
    rank, plus three times the shared card's. Its moves are those of fold, call and raise that apply.
    """
    cards = 3 * suits

    @inner
    def begin(state: Record, deal: Record) -> None:
        state.seats, state.history, state.folder = 2, 1, NOBODY
        state.to_act = state.round = state.raises = state.acted = 0
        state.paid[0] = state.paid[1] = 1
        for card in range(cards):
            deal.ranks[card] = card // suits
        shuffle(deal.ranks, 0, 3)

    @inner
    def is_over(state: Record, _: int) -> bool:
        return state.folder != NOBODY or state.round == len(bets)  # type: ignore[no-any-return]

    @inner
    def strength(deal: Record, seat: int) -> int:
        is_pair = len(bets) > 1 and deal.ranks[seat] == deal.ranks[2]
        return int(deal.ranks[seat] + 3 * is_pair)

    @inner
    def payoff(state: Record, deal: Record, seat: int) -> float:
        lead = strength(deal, seat) - strength(deal, 1 - seat)
        if state.folder != NOBODY:
            lead = -1 if state.folder == seat else 1
        return float(np.sign(lead) * min(state.paid[0], state.paid[1]))

    @inner
    def decision(state: Record, deal: Record) -> tuple[int, int, int, int]:
        moves = (state.raises > 0) + 1 + (state.raises < most_raises)
        bucket = deal.ranks[state.to_act] + 3 * deal.ranks[2] * state.round
        return state.history, moves, 9 if state.round else 3, bucket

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

    return Game(_STATE, np.dtype([("ranks", np.int64, cards)]), begin, is_over, payoff, decision, play)


def kuhn() -> Game:
    return limit_poker(suits=1, bets=(1,), most_raises=1)


def leduc() -> Game:
    return limit_poker(suits=2, bets=(2, 4), most_raises=2)


def push_or_fold(big_blinds: int) -> Game:
    """Heads-up Hold'em on the simulator, where the small blind can only fold or go all in.

    A node's key is its seat, and its moves are to fold and to stay.
    """
    stack = big_blinds * simulator.BIG_BLIND

    @inner
    def begin(hand: Record, deal: Record) -> None:
        hand.seats = 2
        hand.starting_stack[0] = hand.starting_stack[1] = stack
        simulator.start(hand, 0)
        holdem.deal_cards(deal, 2)

    @inner
    def decision(hand: Record, deal: Record) -> tuple[int, int, int, int]:
        return int(hand.to_act), 2, BUCKETS[0], deal.buckets[0, hand.to_act]

    @inner
    def play(hand: Record, _: int, stays: int) -> None:
        if not stays:
            simulator.fold(hand)
        elif simulator.can_raise(hand):
            simulator.make_raise(hand, stack, ALL_IN)
        else:
            simulator.call(hand)

    return Game(simulator.HAND, holdem.DEAL, begin, holdem.is_over, holdem.payoff, decision, play)
