"""The showdown as histories write it: shows of all, some or none of the cards, and mucks."""

from typing import NamedTuple

from tableside.cards import Card
from tableside.games.poker import hand as engine
from tableside.games.poker.hand import UNKNOWN, Hand, Seat
from tableside.games.poker.history.phh.boards import Boards
from tableside.games.poker.history.phh.contenders import Contest, contests, finish_with_any_cards


class PartShow(NamedTuple):
    """Of some cards only, or of a stud hand that has more to come."""

    at: int
    """The length of the hand's log at the time."""
    seat: Seat
    cards: list[Card]


class Shows:
    def __init__(self, hand: Hand, boards: Boards) -> None:
        self.hand, self.boards = hand, boards
        self.partial: list[PartShow] = []
        self.hiding: list[Seat] = []
        """Who has "shown" without turning a card up: neither a show nor, until the end, a muck."""

    def show_or_muck(self, seat: Seat, cards: tuple[Card, ...] | None) -> None:
        hand = self.hand
        if cards and hand.live == [seat] and seat not in hand.shown:
            # Named before the payout, since a bounty can turn on them.
            engine.name_cards(hand, seat, self._padded(seat, cards))
        if self._is_decided():
            engine.finish(hand)
        if cards != ():
            self._show(seat, hand.cards[seat] if cards is None else self._padded(seat, cards))
        elif not (hand.finished and seat in hand.live):
            engine.muck(hand, seat)

    @property
    def are_awaited(self) -> bool:
        """Whether the pots are contested, and someone has yet to show or muck."""
        hand = self.hand
        spoken = {*hand.shown, *self.hiding, *(show.seat for show in self.partial)}
        claimants = set(hand.live).difference(hand.mucked)
        return len(claimants) > 1 and not claimants <= spoken

    def settle(self) -> list[Contest] | None:
        """Pay the pots. If unknown cards could change that, say instead who might win each."""
        hand = self.hand
        engine.close_pots(hand)
        part_shown = {show.seat for show in self.partial}
        self._muck_hidden_hands(part_shown)
        held = [hand.cards[seat] for seat in hand.live if seat not in hand.mucked]
        if len(held) < 2 or not any(UNKNOWN in cards for cards in (*held, *hand.boards)):
            engine.finish(hand)
            return None
        pots = contests(hand, part_shown)
        if any(UNKNOWN in board for board in hand.boards) or not all(p.is_settled for p in pots):
            return pots
        finish_with_any_cards(hand)
        return None

    def _muck_hidden_hands(self, part_shown: set[Seat]) -> None:
        """A hand that stays face down loses any pot in which another is seen."""
        hand = self.hand
        hiding = [s for s in self.hiding if s not in part_shown and engine.can_show(hand, s)]
        if not hiding:
            return
        known = [seat for seat in hand.live if UNKNOWN not in hand.cards[seat]]
        seen = part_shown.union(known).difference(hiding)
        for pot in engine.pots(hand):
            claimants = set(pot.seats).difference(hand.mucked)
            if len(claimants) > 1 and claimants.isdisjoint(seen):
                return
        for seat in hiding:
            engine.muck(hand, seat)

    def _show(self, seat: Seat, cards: list[Card]) -> None:
        hand, variant = self.hand, self.hand.variant
        held = hand.cards[seat]
        if seat in hand.shown and set(cards) - {UNKNOWN} <= set(held):
            engine.name_cards(hand, seat, cards)
            return
        is_early = variant.family == "stud" and hand.street < variant.last_street
        if UNKNOWN not in cards and (hand.finished or not is_early):
            engine.show(hand, seat, cards)
            return
        engine.check_show(hand, seat)
        is_hidden = set(cards) <= {UNKNOWN, *variant.up_cards(held)}
        engine.name_cards(hand, seat, cards)
        if not is_hidden:
            self.partial.append(PartShow(len(hand.log), seat, list(cards)))
        elif seat not in self.hiding:
            self.hiding.append(seat)

    def _padded(self, seat: Seat, cards: tuple[Card, ...]) -> list[Card]:
        """A part-show may leave out the cards that stay face down."""
        return [*cards, *[UNKNOWN] * (len(self.hand.cards[seat]) - len(cards))]

    def _is_decided(self) -> bool:
        """Whether the hand is over but for the payout, so that anyone may show."""
        hand = self.hand
        if hand.finished or hand.queue:
            return False
        if len(hand.live) == 1:
            return True
        return (
            len(hand.shown) + len(hand.mucked) == len(hand.live)
            and self.boards.are_complete
            and not self.boards.deals_left
            and not any(UNKNOWN in board for board in hand.boards)
        )
