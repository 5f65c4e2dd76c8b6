"""Giving out the cards, street by street: to the seats, and to the board."""

from collections.abc import Sequence

from tableside.cards import Card
from tableside.errors import Illegal
from tableside.games.poker.hand.betting import (
    check_round_over,
    gather_bets,
    imply_checks,
    open_round,
)
from tableside.games.poker.hand.opening import first_to_speak, open_first_round
from tableside.games.poker.hand.pack import check_unseen, needs_common_card
from tableside.games.poker.hand.state import DEALER, UNKNOWN, Hand, Seat
from tableside.words import Message


def deal_first_cards(hand: Hand, pack: Sequence[Card]) -> None:
    each = hand.variant.hand_sizes[0]
    rest = each * len(hand.stacks)
    hand.cards = [list(pack[at : at + each]) for at in range(0, rest, each)]
    hand.undealt = list(pack[rest:])
    if pack or not hand.stakes.bring_in:
        open_first_round(hand)


def check_deal(hand: Hand) -> None:
    """Refuse if the next street cannot be dealt now."""
    if hand.queue or hand.finished:
        check_round_over(hand)
    if len(hand.live) == 1:
        raise Illegal("hand_won", "All but one have folded, so no more cards are dealt.")
    variant = hand.variant
    if hand.street == variant.last_street:
        if variant.family == "board":
            raise Illegal("board_complete", "The river has been dealt already.")
        raise Illegal("board_complete", "The last cards have been dealt already.")


def deal_street(hand: Hand, cards: Sequence[Card] | None = None) -> None:
    """Deal the next street from the hand's own pack. A draw's cards came with its last discard.

    A hand with no pack takes the board's `cards`, and then the second board's, from the caller, who
    has already used `give_cards` for any that go to a seat.
    """
    check_deal(hand)
    count = board_cards_due(hand)
    if cards is not None:
        _check_given(hand, cards, count)
        hand.undealt = list(cards)
    undealt = hand.undealt
    if count:
        for board in hand.boards:
            board += undealt[:count]
            del undealt[:count]
    elif undealt and hand.variant.family == "stud":
        for seat in hand.live:
            hand.cards[seat].append(undealt.pop(0))
    open_street(hand)


def open_street(hand: Hand) -> None:
    """Begin the betting on the next street, whose cards are out."""
    if hand.queue:
        imply_checks(hand)
    gather_bets(hand)
    hand.street += 1
    hand.aggressor = None
    hand.log.append(("deal", DEALER, hand.street))
    if len(hand.able) > 1:
        open_round(hand, first_to_speak(hand))
    else:
        hand.asking = "bet"


def board_cards_due(hand: Hand) -> int:
    """For each board, on the next street."""
    return hand.variant.streets[hand.street + 1].board or int(needs_common_card(hand))


def cards_to_come(hand: Hand) -> list[list[Card]]:
    """What each board would have had, if the hand had gone on."""
    boards: list[list[Card]] = [[] for _ in hand.boards]
    undealt = iter(hand.undealt)
    for street in hand.variant.streets[hand.street + 1 :]:
        for board in boards:
            board += [next(undealt) for _ in range(street.board)]
    return boards


# For a hand that was started with no pack, as from a hand history. A card may be `UNKNOWN`.


def is_dealt(hand: Hand) -> bool:
    """Whether every seat has had its first cards."""
    if hand.street or hand.exchanges:
        return True
    size = hand.variant.hand_sizes[0]
    # The last seat is usually the last to be served, which spares a look at the others.
    return len(hand.cards[-1]) >= size and min(map(len, hand.cards)) >= size


def cards_due(hand: Hand, seat: Seat) -> int:
    """How many cards the seat is waiting for: its first, its next in stud, or its replacements."""
    sizes, held = hand.variant.hand_sizes, len(hand.cards[seat])
    if (held < sizes[0] and not hand.exchanges) or not is_dealt(hand):
        return sizes[0] - held
    is_between_streets = not hand.queue and hand.street + 1 < len(sizes) and len(hand.live) > 1
    if not is_between_streets or seat not in hand.live or board_cards_due(hand):
        return 0
    return sizes[hand.street + 1] - held


def give_cards(hand: Hand, seat: Seat, cards: Sequence[Card]) -> None:
    """Some or all of the seat's `cards_due`."""
    due = cards_due(hand, seat)
    if not due:
        if is_dealt(hand) and hand.variant.family != "board":
            check_deal(hand)
        raise Illegal("already_dealt", "This player has been dealt cards already.")
    if not 0 < len(cards) <= due:
        raise Illegal(
            "wrong_card_count",
            "The number of cards due to this player is {due}, not {count}.",
            due=due,
            count=len(cards),
        )
    check_unseen(hand, cards)
    hand.cards[seat] += cards
    if hand.exchanges:
        next(each for each in reversed(hand.exchanges) if each.seat == seat).drawn += cards
    if hand.stakes.bring_in and _has_just_been_dealt(hand):
        open_first_round(hand)


def name_cards(hand: Hand, seat: Seat, cards: Sequence[Card]) -> None:
    """Fill in the seat's unknown cards. `cards` is all that it holds, in any order."""
    held = hand.cards[seat]
    if len(cards) != len(held):
        raise Illegal(
            "wrong_card_count",
            "This player holds {held} cards, not {count}.",
            held=len(held),
            count=len(cards),
        )
    named = [card for card in cards if card != UNKNOWN]
    new = [card for card in named if card not in held]
    if len(new) > held.count(UNKNOWN) or len(set(named)) < len(named):
        raise Illegal("wrong_cards_shown", "These are not the cards that the player was dealt.")
    if new:
        check_unseen(hand, new)
    filling = iter(new)
    hand.cards[seat] = [next(filling, UNKNOWN) if card == UNKNOWN else card for card in held]


def _has_just_been_dealt(hand: Hand) -> bool:
    return set(map(len, hand.cards)) == {hand.variant.hand_sizes[0]}


def _check_given(hand: Hand, cards: Sequence[Card], count: int) -> None:
    if len(cards) != count * len(hand.boards):
        raise Illegal.of("wrong_card_count", _wrong_count(hand, count, len(cards)))
    if not count and any(cards_due(hand, seat) for seat in hand.live):
        raise Illegal("not_dealt", "Not everyone has been dealt their cards.")
    check_unseen(hand, cards)


def _wrong_count(hand: Hand, due: int, given: int) -> Message:
    street = hand.variant.streets[hand.street + 1].name
    if hand.second_board is not None or hand.variant.family != "board":
        due *= len(hand.boards)
        return Message("The number of board cards due is {due}, not {count}.", due=due, count=given)
    if street == "river":
        return Message("The river is one card, not {count}.", count=given)
    if street == "turn":
        return Message("The turn is one card, not {count}.", count=given)
    return Message("The flop is three cards, not {count}.", count=given)
