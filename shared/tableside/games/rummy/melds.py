"""What makes a set or a run, and what can be added to one.

`corner` says whether a run may go round the corner, as K-A-2 does.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

from tableside.cards import Card
from tableside.errors import Illegal
from tableside.games.rummy.cards import (
    ACE,
    JOKER,
    PACK,
    WILD,
    Piece,
    ace_low_rank,
    face,
    rank,
    spoken,
    suit,
)
from tableside.games.rummy.options import Options
from tableside.words import Message, listed

MIN_MELD = 3
MAX_MELD = 13
MAX_READINGS_SHOWN = 4

Seat = int
Pieces = tuple[Piece, ...]


@dataclass(frozen=True, slots=True)
class Meld:
    owner: Seat
    pieces: Pieces
    """A set in the order laid; a run ascending."""
    laid_by: tuple[Seat, ...]
    """Who scores each piece."""

    @classmethod
    def new(cls, pieces: Sequence[Piece], seat: Seat, corner: bool = False) -> "Meld":
        arranged = arrange(pieces, corner)
        if arranged is None:
            raise Illegal(
                "not_a_meld",
                "{cards} is not a meld. {rule}",
                cards=spoken(*pieces),
                rule=_fault(pieces, corner),
            )
        return cls(seat, arranged, (seat,) * len(arranged))

    def extended(self, pieces: Sequence[Piece], seat: Seat, corner: bool = False) -> "Meld":
        together = (*self.pieces, *pieces)
        arranged = arrange(together, corner)
        if arranged is None:
            rule = _fault(together, corner, as_set=is_set(self.pieces))
            raise Illegal(
                "does_not_fit",
                "{cards} does not fit {meld}. {rule}",
                cards=spoken(*pieces),
                meld=spoken(*self.pieces),
                rule=rule,
            )
        before = dict(zip(self.pieces, self.laid_by, strict=True))
        return Meld(self.owner, arranged, tuple(before.get(piece, seat) for piece in arranged))

    def without(self, pieces: Sequence[Piece]) -> "Meld":
        staying = [at for at, piece in enumerate(self.pieces) if piece not in pieces]
        return Meld(
            self.owner,
            tuple(self.pieces[at] for at in staying),
            tuple(self.laid_by[at] for at in staying),
        )

    def points(self, options: Options) -> Iterator[tuple[Seat, int]]:
        return zip(self.laid_by, values(self.pieces, options), strict=True)


def is_set(meld: Pieces) -> bool:
    return rank(meld[0]) == rank(meld[1])


def values(meld: Pieces, options: Options) -> list[int]:
    lowest = None if is_set(meld) else meld[0]
    return [options.value(piece, low_in_run=piece == lowest) for piece in meld]


def arrange(pieces: Sequence[Piece], corner: bool = False) -> Pieces | None:
    """The pieces as they lie on the table, if they are a meld."""
    if len(pieces) < MIN_MELD or len(set(map(face, pieces))) < len(pieces):
        return None
    if len(set(map(rank, pieces))) == 1:
        return tuple(pieces)
    if len(set(map(suit, pieces))) == 1:
        if corner:
            return _circular_run(pieces)
        # In a run of all thirteen an ace fits either end: it is high unless it was laid first.
        for height in (ace_low_rank, rank) if rank(pieces[0]) == ACE else (rank, ace_low_rank):
            run = sorted(pieces, key=height)
            if height(run[-1]) - height(run[0]) == len(run) - 1:
                return tuple(run)
    return None


def _circular_run(pieces: Sequence[Piece]) -> Pieces | None:
    """All thirteen have no lowest card, so they begin with the one that was laid first."""
    ranks = set(map(rank, pieces))
    lowest = [each for each in ranks if (each - 1) % MAX_MELD not in ranks] or [rank(pieces[0])]
    if len(lowest) > 1:
        return None
    return tuple(sorted(pieces, key=lambda piece: (rank(piece) - lowest[0]) % MAX_MELD))


@lru_cache(maxsize=4096)
def openings(meld: Pieces, corner: bool = False) -> tuple[Card, ...]:
    """The cards that could each be laid off on a meld."""
    return tuple(card for card in _relatives(meld[0]) if arrange((*meld, card), corner))


def name_jokers(pieces: Sequence[Piece], beside: Pieces = (), corner: bool = False) -> list[Piece]:
    """Name each bare joker, provided there is only one card that it can stand for."""
    named = [piece for piece in pieces if piece != JOKER]
    bare = len(pieces) - len(named)
    if not bare:
        return named
    known = (*beside, *named)
    if not known:
        raise Illegal("name_the_joker", "Say which card each joker stands for, as in Jk=7h.")
    readings = [
        cards
        for cards in combinations(_relatives(known[0]), bare)
        if arrange((*known, *cards), corner)
    ]
    if not readings:
        raise Illegal(
            "does_not_fit" if beside else "not_a_meld",
            "No card that a joker can stand for makes {cards} a set or a run.",
            cards=spoken(*beside, *pieces),
        )
    if len(readings) > 1:
        shown = listed((spoken(*cards) for cards in readings[:MAX_READINGS_SHOWN]), "or")
        raise Illegal(
            "name_the_joker",
            "Say which card a joker stands for, as in Jk=7h: here {shown}.",
            shown=shown,
        )
    return [*named, *(WILD + card for card in readings[0])]


def _relatives(piece: Piece) -> list[Card]:
    return [card for card in PACK if rank(card) == rank(piece) or suit(card) == suit(piece)]


def _fault(pieces: Sequence[Piece], corner: bool, *, as_set: bool | None = None) -> Message:
    """The rule that these pieces break. `as_set` says which kind they join, if any."""
    ranks = set(map(rank, pieces))
    if len(pieces) < MIN_MELD:
        return Message("A meld needs at least three cards.")
    if len(ranks) == 1:
        return Message("A set holds one card of each suit at most.")
    if as_set:
        return Message("A set takes only cards of its own rank.")
    if len(set(map(suit, pieces))) > 1:
        if as_set is None:
            return Message("A set is all of one rank, and a run is all of one suit.")
        return Message("A run takes only cards of its own suit.")
    if not corner and {12, 0, 1} <= set(map(ace_low_rank, pieces)):
        return Message("An ace is high or low, never both: a run cannot go from king to two.")
    return Message("The cards of a run follow one another, with no gap and no repeat.")
