"""The course of a hand: starting it, and what follows each move."""

from collections.abc import Sequence
from random import Random

from tableside.cards import Card
from tableside.games.poker.hand.betting import make_move, owed
from tableside.games.poker.hand.dealing import deal_first_cards, deal_street
from tableside.games.poker.hand.discards import (
    are_discards_due,
    least_discard,
    open_discards,
    replace_discards,
    throw_away,
)
from tableside.games.poker.hand.limits import LIMITS
from tableside.games.poker.hand.pack import CARD_ROOM
from tableside.games.poker.hand.running_twice import VOTES, is_vote_due, open_vote, vote
from tableside.games.poker.hand.showdown import close_pots, finish, table_all_in_hands
from tableside.games.poker.hand.stakes import Stakes, posts
from tableside.games.poker.hand.state import NOT_ACTED, Hand, Rules, Seat


def start_hand(
    stacks: Sequence[int], stakes: Stakes, pack: Sequence[Card] = (), rules: Rules = CARD_ROOM
) -> Hand:
    """Post the forced bets and deal. If they leave nobody a move, the hand is already over.

    Every stack must hold chips. `pack` is as `shuffle` gives it: each seat's first cards in turn,
    and then the rest. It is empty for real cards, or where `give_cards` will follow.
    """
    hand = post_forced_bets(stacks, stakes, rules)
    deal_first_cards(hand, pack)
    if not hand.queue:
        run_until_decision(hand)
    return hand


def act(hand: Hand, seat: Seat, kind: str, to: int = 0) -> None:
    """Make any move but a discard. A `raise` is to a total for this street."""
    if kind in VOTES:
        vote(hand, seat, kind)
    else:
        make_move(hand, seat, kind, to)
    if not hand.queue:
        run_until_decision(hand)


def discard(hand: Hand, seat: Seat, cards: Sequence[Card], rng: Random | None) -> None:
    """`rng` shuffles the dead cards if the pack runs out. A hand with no pack has None."""
    throw_away(hand, seat, cards)
    if not hand.queue:
        if rng is not None:
            replace_discards(hand, rng)
        run_until_decision(hand)


def check_or_fold(hand: Hand, seat: Seat) -> None:
    act(hand, seat, "fold" if owed(hand, seat) else "check")


def pass_turn(hand: Hand, rng: Random) -> None:
    """Do the least that can be done, for a player who is absent or out of time."""
    seat = hand.queue[0]
    if hand.asking == "bet":
        check_or_fold(hand, seat)
    elif hand.asking == "discard":
        discard(hand, seat, least_discard(hand), rng)
    else:
        act(hand, seat, "bring_in" if hand.asking == "bring_in" else "run_once")


def give_up(hand: Hand, rng: Random) -> None:
    """Fold for the seat on turn, if it is asked to bet."""
    if hand.asking == "bet":
        act(hand, hand.queue[0], "fold")
    else:
        pass_turn(hand, rng)


def post_forced_bets(stacks: Sequence[int], stakes: Stakes, rules: Rules) -> Hand:
    behind, bets, paid, dead_money = [], [], [], []
    for stack, (ante, live, dead) in zip(stacks, posts(stakes, stacks), strict=True):
        matched = live + ante if stakes.antes_matched else live
        behind.append(stack - ante - live - dead)
        bets.append(live)
        paid.append(matched)
        dead_money.append(ante + live + dead - matched)

    seats = range(len(stacks))
    high_bet = stakes.bring_in or max(stakes.live)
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
        second_board=[] if rules.boards == "two" else None,
    )
    LIMITS[rules.limit].open(hand)
    return hand


def run_until_decision(hand: Hand) -> None:
    """Deal the streets and pay the pots, for as long as nobody has anything to decide.

    On request it only asks for discards.
    """
    rules, variant = hand.rules, hand.variant
    while not hand.queue and hand.street < variant.last_street and len(hand.live) > 1:
        if variant.last_discard and are_discards_due(hand):
            open_discards(hand)
        elif rules.on_request:
            return
        elif len(hand.able) > 1 or not hand.betting_over:
            deal_street(hand)
        elif is_vote_due(hand):
            open_vote(hand)
        else:
            _run_out(hand)
    if hand.queue or rules.on_request:
        return
    if rules.real_cards and len(hand.live) > 1:
        close_pots(hand)
    else:
        finish(hand)


def _run_out(hand: Hand) -> None:
    if not hand.rules.real_cards:
        table_all_in_hands(hand)
    for _ in range(hand.street, hand.variant.last_street):
        deal_street(hand)
