"""Taking a move back."""

from dataclasses import fields
from itertools import takewhile

from tableside.errors import Illegal
from tableside.games.poker.hand.betting import BETS, make_move
from tableside.games.poker.hand.dealing import open_street
from tableside.games.poker.hand.discards import open_discards, take_back_discard
from tableside.games.poker.hand.moves import MOVES
from tableside.games.poker.hand.opening import open_first_round
from tableside.games.poker.hand.play import post_forced_bets
from tableside.games.poker.hand.running_twice import VOTES, open_vote, vote
from tableside.games.poker.hand.state import Event, Hand

_CARDS = ("cards", "undealt", "board", "exchanges", "dead_cards")


def undoable_events(hand: Hand) -> list[Event]:
    """The end of the log that `undo` can reach. Real cards were seen anyway, so it is all there."""
    if hand.finished:
        return []
    if hand.rules.real_cards:
        return hand.log
    since_cards = takewhile(lambda event: event[0] in MOVES, reversed(hand.log))
    return list(since_cards)[::-1]


def can_undo(hand: Hand) -> bool:
    return any(kind in MOVES for kind, _, _ in undoable_events(hand))


def undo(hand: Hand) -> None:
    """Take back the last move, by playing the hand again without it. No card is dealt again."""
    if not can_undo(hand):
        raise Illegal("cannot_undo", "There is no move to take back since cards were last dealt.")
    last_move = max(at for at, (kind, _, _) in enumerate(hand.log) if kind in MOVES)
    undone = hand.log[last_move][0]
    if undone == "discard":
        take_back_discard(hand)
    earlier = post_forced_bets(hand.starting_stacks, hand.stakes, hand.rules)
    for name in _CARDS:
        setattr(earlier, name, getattr(hand, name))
    if hand.rules.boards == "two":
        earlier.second_board = hand.second_board
    open_first_round(earlier)
    for event in hand.log[:last_move]:
        _repeat(earlier, event)
    _ask_for(earlier, undone)
    for field in fields(Hand):
        setattr(hand, field.name, getattr(earlier, field.name))


def _repeat(hand: Hand, event: Event) -> None:
    kind, seat, amount = event
    _ask_for(hand, kind)
    if kind in BETS:
        make_move(hand, seat, kind, amount)
    elif kind in VOTES:
        vote(hand, seat, kind)
    elif kind == "discard":
        del hand.queue[0]
        hand.log.append(event)
    else:
        open_street(hand)


def _ask_for(hand: Hand, kind: str) -> None:
    if kind == "discard" and not hand.queue:
        open_discards(hand)
    elif kind in VOTES and not hand.queue:
        open_vote(hand)
