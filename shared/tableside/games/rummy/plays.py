"""Finding the smallest plays that some cards allow. A longer meld is one of these, extended."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from tableside.cards import RANKS, SUITS, Card
from tableside.games.rummy.cards import ACE, JOKER, PACK, WILD, Piece, suit
from tableside.games.rummy.melds import MIN_MELD, Pieces, is_set, openings

_LADDER = (ACE, *range(len(RANKS)))
TRIPLES: tuple[Pieces, ...] = (
    *(
        tuple(rank * 4 + suit for suit in suits)
        for rank in range(len(RANKS))
        for suits in combinations(range(len(SUITS)), MIN_MELD)
    ),
    *(
        tuple(rank * 4 + suit for rank in _LADDER[low : low + MIN_MELD])
        for suit in range(len(SUITS))
        for low in range(len(_LADDER) - MIN_MELD + 1)
    ),
)
"""Every meld of three cards, under the usual rules."""
_CORNERS = tuple(
    tuple(RANKS.index(rank) * 4 + suit for rank in "KA2") for suit in range(len(SUITS))
)
_ALL_TRIPLES = {False: TRIPLES, True: TRIPLES + _CORNERS}
TRIPLES_WITH = {
    corner: [[triple for triple in triples if card in triple] for card in PACK]
    for corner, triples in _ALL_TRIPLES.items()
}
"""By whether runs go round the corner, and then by card."""


class Play(NamedTuple):
    pieces: Pieces
    onto: int | None = None
    """The index of the meld that the pieces are laid off on; None for a new meld."""


class Pool:
    """Cards that could be played, in a form that is quick to search."""

    __slots__ = ("cards", "corner", "jokers")

    def __init__(self, cards: Iterable[Card] = (), corner: bool = False) -> None:
        self.corner = corner
        listed = list(cards)
        self.cards = set(listed)
        self.jokers = listed.count(JOKER)

    def add(self, card: Card) -> None:
        self.cards.add(card)
        self.jokers += card == JOKER

    def melds(self) -> Iterator[Play]:
        return self._fill(_ALL_TRIPLES[self.corner])

    def lay_offs(self, table: Sequence[Pieces]) -> Iterator[Play]:
        """Every way to lay off one card."""
        for index, meld in enumerate(table):
            for card in openings(meld, self.corner):
                if card in self.cards:
                    yield Play((card,), index)
                if self.jokers:
                    yield Play((WILD + card,), index)

    def plays_of(self, card: Card, table: Sequence[Pieces], *, chain: bool) -> Iterator[Play]:
        """The plays that hold `card`. With `chain`, it may reach a run by way of another card."""
        if card == JOKER:
            yield from (play for play in self.lay_offs(table) if play.pieces[0] >= WILD)
            for (first, *rest), _ in self.melds():
                uses_joker = max(first, *rest) >= WILD
                yield Play((first if uses_joker else WILD + first, *rest))
            return
        yield from self._fill(TRIPLES_WITH[self.corner][card])
        for index, meld in enumerate(table):
            if card in openings(meld, self.corner):
                yield Play((card,), index)
            elif chain and suit(card) == suit(meld[0]) and not is_set(meld):
                # One card between is enough to look for: two would make a run of their own.
                for link in map(self._piece, openings(meld, self.corner)):
                    is_held = link < WILD or self.jokers
                    if is_held and card in openings((*meld, link), self.corner):
                        yield Play((link, card), index)

    def _fill(self, triples: Iterable[Pieces]) -> Iterator[Play]:
        cards, needed = self.cards, MIN_MELD - self.jokers
        for triple in triples:
            if (triple[0] in cards) + (triple[1] in cards) + (triple[2] in cards) >= needed:
                yield Play(tuple(map(self._piece, triple)))

    def _piece(self, card: Card) -> Piece:
        return card if card in self.cards else WILD + card


def plain_target(card: Card, table: Sequence[Pieces]) -> int | None:
    """Where a lay-off goes when the player has no say: a set, or else the first run it fits."""
    fitting = [index for index, meld in enumerate(table) if card in openings(meld)]
    return min(fitting, key=lambda index: not is_set(table[index]), default=None)
