"""The course of a hand: starting it, what follows each move, and taking a move back."""

from collections.abc import Sequence
from dataclasses import fields
from itertools import takewhile

from tableside.cards import Card
from tableside.errors import Illegal
from tableside.games.poker.hand.betting import MOVES, make_move, open_round, owed
from tableside.games.poker.hand.dealing import HOLE_CARDS, deal_street
from tableside.games.poker.hand.showdown import close_pots, finish, table_all_in_hands
from tableside.games.poker.hand.stakes import Stakes, posts
from tableside.games.poker.hand.state import NOT_ACTED, RIVER, Event, Hand, Rules, Seat

CARD_ROOM = Rules()


def start_hand(
    stacks: Sequence[int], stakes: Stakes, pack: Sequence[Card] = (), rules: Rules = CARD_ROOM
) -> Hand:
    """Post the forced bets and deal. If they leave nobody a move, the hand is already over.

    Every stack must hold chips. `pack` is `draw(rng, pack_size(players))`: two cards for each seat
    in turn, then the board. It is empty for real cards, or where `give_cards` will follow.
    """
    hand = _post(stacks, stakes, rules)
    board_at = HOLE_CARDS * len(stacks)
    hand.cards = [list(pack[at : at + HOLE_CARDS]) for at in range(0, board_at, HOLE_CARDS)]
    hand.undealt = list(pack[board_at:])
    _run_until_decision(hand)
    return hand


def act(hand: Hand, seat: Seat, kind: str, to: int = 0) -> None:
    """Make a move: `fold`, `check`, `call`, or `raise` to a total for this street."""
    make_move(hand, seat, kind, to)
    if not hand.queue:
        _run_until_decision(hand)


def check_or_fold(hand: Hand, seat: Seat) -> None:
    """Move for a player who is absent or out of time."""
    act(hand, seat, "fold" if owed(hand, seat) else "check")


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
    """Take back the last move, by playing the hand again without it."""
    if not can_undo(hand):
        raise Illegal("cannot_undo", "There is no move to take back since cards were last dealt.")
    earlier = _post(hand.starting_stacks, hand.stakes, hand.rules)
    earlier.cards = hand.cards
    earlier.undealt = hand.board + hand.undealt
    last_move = max(at for at, (kind, _, _) in enumerate(hand.log) if kind in MOVES)
    for kind, seat, amount in hand.log[:last_move]:
        if kind == "deal":
            deal_street(earlier)
        else:
            make_move(earlier, seat, kind, amount)
    for field in fields(Hand):
        setattr(hand, field.name, getattr(earlier, field.name))


def _post(stacks: Sequence[int], stakes: Stakes, rules: Rules) -> Hand:
    behind, bets, paid, dead_money = [], [], [], []
    for stack, (ante, live, dead) in zip(stacks, posts(stakes, stacks), strict=True):
        matched = live + ante if stakes.antes_matched else live
        behind.append(stack - ante - live - dead)
        bets.append(live)
        paid.append(matched)
        dead_money.append(ante + live + dead - matched)

    seats = range(len(stacks))
    high_bet = max(stakes.live)
    hand = Hand(
        rules=rules,
        stakes=stakes,
        starting_stacks=list(stacks),
        stacks=behind,
        bets=bets,
        paid=paid,
        dead=dead_money,
        cards=[],
        undealt=[],
        live=list(seats),
        able=[seat for seat in seats if behind[seat]],
        acted_at=[NOT_ACTED] * len(stacks),
        high_bet=high_bet,
        raise_size=max(stakes.min_bet, high_bet if rules.straddle_sets_minimum else 0),
    )
    open_round(hand, stakes.opener)
    return hand


def _run_until_decision(hand: Hand) -> None:
    """Deal the streets and pay the pots, for as long as nobody has anything to decide."""
    if hand.rules.on_request:
        return
    if hand.betting_over and not hand.rules.real_cards:
        table_all_in_hands(hand)
    while not hand.queue and hand.street != RIVER and len(hand.live) > 1:
        deal_street(hand)
    if hand.queue:
        return
    if hand.rules.real_cards and len(hand.live) > 1:
        close_pots(hand)
    else:
        finish(hand)
