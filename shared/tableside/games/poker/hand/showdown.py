"""The end of a hand: who shows, who mucks and who wins each pot."""

from collections.abc import Collection, Sequence

from tableside.cards import Card
from tableside.errors import Illegal
from tableside.games.poker.hand.betting import check_round_over, gather_bets, imply_checks
from tableside.games.poker.hand.dealing import check_two, check_unseen
from tableside.games.poker.hand.pots import pay, pots, return_uncalled
from tableside.games.poker.hand.state import RIVER, UNKNOWN, Hand, Pot, Seat, clockwise
from tableside.words import Message
from tableside_evaluator import rank7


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
        hand.cards[seat] = _identify(hand, seat, cards)
    _turn_up(hand, seat)


def muck(hand: Hand, seat: Seat) -> None:
    """Give up every pot that someone else still claims."""
    if hand.finished or not can_show(hand, seat):
        raise _cannot_show(hand, seat)
    _throw_away(hand, seat)


def table_all_in_hands(hand: Hand) -> None:
    """With anyone all in, every live hand is turned up once the betting is over."""
    if len(hand.live) > max(len(hand.able), 1):
        for seat in _yet_to_show(hand):
            _turn_up(hand, seat)


def check_finish(hand: Hand) -> None:
    """Refuse if the pots cannot be paid now."""
    check_round_over(hand)
    claimants = _claimants(hand)
    if len(hand.live) > 1 and hand.street != RIVER:
        raise Illegal("board_incomplete", "The hand cannot end before the river is dealt.")
    if len(claimants) > 1 and not _all_known(hand, claimants):
        raise Illegal("cards_unknown", "The winner cannot be told without seeing the cards.")


def finish(hand: Hand) -> None:
    """Hold the showdown, if there is one, and pay the pots."""
    check_finish(hand)
    imply_checks(hand)
    claimants = _claimants(hand)
    strengths = dict.fromkeys(claimants, 0)
    if len(claimants) > 1:
        strengths = {seat: rank7(*hand.cards[seat], *hand.board) for seat in claimants}
        table_all_in_hands(hand)
        _show_in_turn(hand, strengths)
    close_pots(hand)
    for pot in pots(hand):
        pay(hand, pot, _best(hand, pot, strengths))
    hand.finished = True


def close_pots(hand: Hand) -> None:
    gather_bets(hand)
    return_uncalled(hand)


def awaits_winners(hand: Hand) -> bool:
    """Whether a hand of real cards has reached its showdown."""
    showdown = hand.street == RIVER and not hand.queue and len(hand.live) > 1
    return showdown and hand.rules.real_cards and not hand.finished


def check_winners(hand: Hand, winners: Sequence[Collection[Seat]]) -> None:
    if not awaits_winners(hand):
        raise Illegal("no_showdown", "No showdown is waiting for its winners.")
    close_pots(hand)  # Done already, unless the streets are dealt on request.
    contested = pots(hand)
    if len(winners) != len(contested):
        raise Illegal(
            "wrong_pot_count", "Name the winners of each pot: {count} in all.", count=len(contested)
        )
    for number, (pot, seats) in enumerate(zip(contested, winners, strict=True)):
        name = Message("side pot {number}", number=number) if number else Message("the main pot")
        if not seats:
            raise Illegal("no_winner", "Name at least one winner of {pot}.", pot=name)
        if not set(seats) <= set(pot.seats):
            raise Illegal("not_in_pot", "Only a player who is in {pot} can win it.", pot=name)


def name_winners(hand: Hand, winners: Sequence[Collection[Seat]]) -> None:
    """Pay a showdown of real cards. `winners` has an entry for each of `pots(hand)`."""
    check_winners(hand, winners)
    for pot, seats in zip(pots(hand), winners, strict=True):
        pay(hand, pot, list(set(seats)))
    hand.finished = True


def _claimants(hand: Hand) -> list[Seat]:
    return [seat for seat in hand.live if seat not in hand.mucked]


def _all_known(hand: Hand, seats: list[Seat]) -> bool:
    groups = [hand.board, *[hand.cards[seat] for seat in seats]]
    return all(cards and UNKNOWN not in cards for cards in groups)


def _yet_to_show(hand: Hand) -> list[Seat]:
    order = clockwise(_claimants(hand), hand.aggressor or 0)
    return [seat for seat in order if seat not in hand.shown]


def _show_in_turn(hand: Hand, strengths: dict[Seat, int]) -> None:
    """Each shows unless already beaten. With nobody all in, there is only one pot to lose."""
    best = max([strengths[seat] for seat in hand.shown], default=0)
    for seat in _yet_to_show(hand):
        if strengths[seat] >= best:
            best = strengths[seat]
            _turn_up(hand, seat)
        else:
            _throw_away(hand, seat)


def _best(hand: Hand, pot: Pot, strengths: dict[Seat, int]) -> list[Seat]:
    claimants = [seat for seat in pot.seats if seat in strengths]
    if not claimants:
        # Everyone in this pot mucked. The last of them had no opponent left, so wins it.
        return [max(pot.seats, key=hand.mucked.index)]
    best = max([strengths[seat] for seat in claimants])
    return [seat for seat in claimants if strengths[seat] == best]


def _turn_up(hand: Hand, seat: Seat) -> None:
    hand.shown.append(seat)
    hand.log.append(("show", seat, 0))


def _throw_away(hand: Hand, seat: Seat) -> None:
    hand.mucked.append(seat)
    hand.log.append(("muck", seat, 0))


def _identify(hand: Hand, seat: Seat, shown: Sequence[Card]) -> list[Card]:
    """The seat's cards, with those that were unknown filled in from `shown`."""
    check_two(shown)
    known = [card for card in hand.cards[seat] if card != UNKNOWN]
    new = [card for card in shown if card != UNKNOWN and card not in known]
    if len(known) + len(new) > len(shown) or shown[0] == shown[1] != UNKNOWN:
        raise Illegal("wrong_cards_shown", "These are not the cards that the player was dealt.")
    check_unseen(hand, new)
    return [*known, *new, UNKNOWN, UNKNOWN][: len(shown)]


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
