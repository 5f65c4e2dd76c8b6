"""Asking, after an all-in, whether to deal the rest of the board twice."""

from collections.abc import Sequence

from tableside.cards import Card
from tableside.errors import Illegal
from tableside.games.poker.hand.betting import not_on_turn
from tableside.games.poker.hand.pack import can_run_twice, check_unseen
from tableside.games.poker.hand.state import Hand, Seat

VOTES = ("run_once", "run_twice")


def is_vote_due(hand: Hand) -> bool:
    """Asked when the betting is over and cards are still to come."""
    is_offered = hand.rules.boards == "twice_if_agreed" and hand.asking != "run_twice"
    return is_offered and can_run_twice(hand)


def open_vote(hand: Hand) -> None:
    hand.asking, hand.queue = "run_twice", list(hand.live)


def vote(hand: Hand, seat: Seat, kind: str) -> None:
    """Everyone must agree, so the first refusal settles it."""
    if hand.asking != "run_twice" or not hand.queue:
        raise Illegal("no_run_out", "Nobody is being asked how often to run the board.")
    if seat != hand.queue[0]:
        raise not_on_turn(hand, seat)
    hand.log.append((kind, seat, 0))
    del hand.queue[0]
    if kind == "run_once":
        hand.queue.clear()
    elif not hand.queue:
        add_second_board(hand)


def add_second_board(hand: Hand) -> None:
    """The cards that are already out serve both."""
    hand.second_board = list(hand.board)


def run_again(hand: Hand, shared: int, cards: Sequence[Card]) -> None:
    """A hand history gives the second run after the first. `shared` cards serve both boards."""
    check_unseen(hand, cards)
    hand.second_board = [*hand.board[:shared], *cards]
