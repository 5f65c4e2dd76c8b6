"""Taking back a move that showed its player nothing new, until someone else moves."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from tableside.cards import Card
from tableside.errors import Illegal
from tableside.games.rummy.cards import Piece, held_as
from tableside.games.rummy.deal import DISCARDS_REMEMBERED, Deal
from tableside.games.rummy.melds import Meld, Seat

MOST_IN_A_TURN = 5
"""For each player. Every move restarts the shot clock, so there must be a limit."""
_PICK_UPS = ("take", "call_rummy")


class Before(NamedTuple):
    """What a move loses for good. The rest is worked out from the move itself."""

    on_turn: Seat
    turns: int
    owed: Card | None
    kept: Card | None
    discarder: Seat | None
    known: list[Card]
    oldest_discard: list[Card]
    """The one that a discard would push out of memory, if any."""

    @classmethod
    def of(cls, deal: Deal, seat: Seat) -> "Before":
        known, discarded = deal.holdings[seat].known, deal.holdings[seat].discarded
        oldest = discarded[:1] if len(discarded) == DISCARDS_REMEMBERED else []
        return cls(
            deal.on_turn, deal.turns, deal.owed, deal.kept, deal.discarder, known.copy(), oldest
        )


class Undo(NamedTuple):
    seat: Seat
    kind: str
    pieces: list[Piece]
    meld: int
    """The index of the meld that it made or added to, if it did."""
    before: Before


class Trail(msgspec.Struct, omit_defaults=True):
    undos: list[Undo] = msgspec.field(default_factory=list)
    """One seat's latest moves, the newest last."""
    spent_by: list[Seat] = msgspec.field(default_factory=list)
    """A seat for each take-back in the turn `spent_in`."""
    spent_in: int = 0

    def add(self, undo: Undo) -> None:
        own = [each for each in self.undos if each.seat == undo.seat]
        self.undos = [*own, undo][-MOST_IN_A_TURN:]

    def allows(self, seat: Seat) -> bool:
        return self._is_newest(seat) and self._spent().count(seat) < MOST_IN_A_TURN

    def take_back(self, deal: Deal, seat: Seat) -> Undo:
        if not self._is_newest(seat):
            raise Illegal(
                "nothing_to_take_back",
                "You have no move to take back. A draw from the stock stands, and so does "
                "any move once someone else has moved or the deal has ended.",
            )
        if not self.allows(seat):
            raise Illegal(
                "too_many_take_backs",
                "You have reached the limit on take-backs in one turn, which is {most}.",
                most=MOST_IN_A_TURN,
            )
        self.spent_by = [*self._spent(), seat]
        undo = self.undos.pop()
        self.spent_in = undo.before.turns
        _reverse(deal, undo)
        return undo

    def _is_newest(self, seat: Seat) -> bool:
        return bool(self.undos) and self.undos[-1].seat == seat

    def _spent(self) -> list[Seat]:
        """In the turn that the newest move belongs to."""
        return self.spent_by if self.spent_in == self.undos[-1].before.turns else []


def changed_meld(before: Sequence[Meld], after: Sequence[Meld]) -> int:
    pairs = enumerate(zip(before, after, strict=False))
    return next((at for at, (old, new) in pairs if old is not new), len(before))


def _reverse(deal: Deal, undo: Undo) -> None:
    holding, before = deal.holdings[undo.seat], undo.before
    if undo.kind in _PICK_UPS:
        deal.pile += undo.pieces
        for card in undo.pieces:
            holding.cards.remove(card)
    else:
        holding.cards += map(held_as, undo.pieces)
    if undo.kind == "discard":
        deal.pile.pop()
        holding.discarded = before.oldest_discard + holding.discarded[:-1]
    elif undo.kind == "meld":
        del deal.melds[undo.meld]
    elif undo.kind == "lay_off":
        deal.melds[undo.meld] = deal.melds[undo.meld].without(undo.pieces)
    holding.known = before.known
    deal.phase = "draw" if undo.kind in _PICK_UPS else "play"
    deal.on_turn, deal.turns, deal.discarder = before.on_turn, before.turns, before.discarder
    deal.owed, deal.kept = before.owed, before.kept
