"""The end of a hand: who shows, who mucks and who wins each pot."""

from collections.abc import Sequence

from tableside.cards import Card, ace_low
from tableside.errors import Illegal
from tableside.games.poker.hand.betting import check_round_over, gather_bets, imply_checks
from tableside.games.poker.hand.dealing import name_cards
from tableside.games.poker.hand.opening import first_to_speak
from tableside.games.poker.hand.pots import pay, pots, return_uncalled
from tableside.games.poker.hand.seven_deuce import collect_bounty
from tableside.games.poker.hand.state import UNKNOWN, Hand, Pot, Seat, clockwise
from tableside.games.poker.variants.rankings import Ranking

Strengths = dict[Seat, int]
"""Of those who claim the pots, for one board and one half."""


def can_show(hand: Hand, seat: Seat) -> bool:
    """Whether the seat has cards that it may still turn up. Anyone may, once the hand is over."""
    if not hand.cards[seat] or seat in hand.shown:
        return False
    return hand.finished or (hand.betting_over and seat in hand.live and seat not in hand.mucked)


def check_show(hand: Hand, seat: Seat) -> None:
    if not can_show(hand, seat):
        raise _cannot_show(hand, seat)


def show(hand: Hand, seat: Seat, cards: Sequence[Card] | None = None) -> None:
    """Turn a seat's cards up. `cards` names them, where they were dealt `UNKNOWN`."""
    check_show(hand, seat)
    if cards is not None:
        name_cards(hand, seat, cards)
    _turn_up(hand, seat)


def muck(hand: Hand, seat: Seat) -> None:
    """Give up every pot that someone else still claims."""
    if hand.finished or not can_show(hand, seat):
        raise _cannot_show(hand, seat)
    _throw_away(hand, seat)


def table_all_in_hands(hand: Hand) -> None:
    """With anyone all in, every live hand is turned up once the betting is over."""
    if len(hand.live) > max(len(hand.able), 1, len(hand.shown)):
        for seat in _yet_to_show(hand):
            _turn_up(hand, seat)


def check_finish(hand: Hand) -> None:
    """Refuse if the pots cannot be paid now."""
    check_round_over(hand)
    if len(hand.live) == 1:
        return
    if hand.street != hand.variant.last_street:
        if hand.variant.family == "board":
            raise Illegal("board_incomplete", "The hand cannot end before the river is dealt.")
        raise Illegal("board_incomplete", "The hand cannot end before the last cards are dealt.")
    claimants = _claimants(hand)
    if len(claimants) > 1 and not _all_known(hand, claimants):
        raise Illegal("cards_unknown", "The winner cannot be told without seeing the cards.")


def finish(hand: Hand) -> None:
    """Hold the showdown, if there is one, and pay the pots."""
    check_finish(hand)
    imply_checks(hand)
    parts = _show_down(hand) if len(hand.live) - len(hand.mucked) > 1 else []
    close_pots(hand)
    for pot in pots(hand):
        pay(hand, pot, _winners(hand, pot, parts))
    # A big blind that everyone folds to, behind a dead small blind, wins no pot.
    if hand.stakes.seven_deuce and hand.awards:
        collect_bounty(hand)
    hand.finished = True


def close_pots(hand: Hand) -> None:
    gather_bets(hand)
    return_uncalled(hand)


def _claimants(hand: Hand) -> list[Seat]:
    return [seat for seat in hand.live if seat not in hand.mucked] if hand.mucked else hand.live


def _all_known(hand: Hand, seats: list[Seat]) -> bool:
    for seat in seats:
        if not hand.cards[seat] or UNKNOWN in hand.cards[seat]:
            return False
    return UNKNOWN not in hand.board and UNKNOWN not in (hand.second_board or ())


def _show_down(hand: Hand) -> list[Strengths]:
    claimants, cards = _claimants(hand), hand.cards
    parts = [
        {seat: ranking.strength(cards[seat], board) for seat in claimants}
        for board in hand.boards
        for ranking in hand.variant.rankings
    ]
    table_all_in_hands(hand)
    if len(hand.shown) < len(claimants):
        _show_in_turn(hand, parts)
    return parts


def _yet_to_show(hand: Hand) -> list[Seat]:
    first = first_to_speak(hand) if hand.aggressor is None else hand.aggressor
    return [seat for seat in clockwise(_claimants(hand), first) if seat not in hand.shown]


def _show_in_turn(hand: Hand, parts: list[Strengths]) -> None:
    """Each shows unless already beaten in every part. With nobody all in there is only one pot."""
    for seat in _yet_to_show(hand):
        for part in parts:
            if part[seat] and part[seat] >= max(map(part.__getitem__, hand.shown), default=0):
                _turn_up(hand, seat)
                break
        else:
            _throw_away(hand, seat)


def _winners(hand: Hand, pot: Pot, parts: list[Strengths]) -> list[list[Seat]]:
    """For `pay`."""
    claimants = (
        [seat for seat in pot.seats if seat not in hand.mucked] if hand.mucked else pot.seats
    )
    if len(claimants) < 2:
        # If everyone in this pot mucked, the last of them had no opponent left, so wins it.
        return [claimants or [max(pot.seats, key=hand.mucked.index)]]
    winners = []
    for index, strengths in enumerate(parts):
        best = max([strengths[seat] for seat in claimants])
        seats = [seat for seat in claimants if strengths[seat] == best] if best else []
        if len(seats) > 1 and hand.variant.family == "stud":
            seats = _by_highest_card(hand, seats, hand.variant.rankings[index])
        winners.append(seats)
    return winners


def _by_highest_card(hand: Hand, seats: list[Seat], ranking: Ranking) -> list[Seat]:
    """Stud has no button, so the cards that play decide who gets an odd chip."""

    def from_the_top(seat: Seat) -> list[Card]:
        holding = ranking.holding(hand.cards[seat], hand.board)
        assert holding is not None
        five = holding.playing or ()
        return sorted(map(ace_low, five) if ranking.aces_low else five, reverse=True)

    return sorted(seats, key=from_the_top, reverse=True)


def _turn_up(hand: Hand, seat: Seat) -> None:
    hand.shown.append(seat)
    hand.log.append(("show", seat, 0))


def _throw_away(hand: Hand, seat: Seat) -> None:
    hand.mucked.append(seat)
    hand.log.append(("muck", seat, 0))


def _cannot_show(hand: Hand, seat: Seat) -> Illegal:
    if not hand.cards[seat]:
        return Illegal("no_cards", "You have no cards to show.")
    if seat in hand.shown:
        return Illegal("already_shown", "Your cards are face up already.")
    if hand.finished:
        return Illegal("hand_over", "This hand is over.")
    if seat not in hand.live or seat in hand.mucked:
        return Illegal("already_folded", "You gave up your cards, so wait until the hand is over.")
    return Illegal("too_early_to_show", "Cards stay face down until all the betting is over.")
