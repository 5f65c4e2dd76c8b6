"""Dealing again what one seat has not seen. The result depends on no hidden card.

Every deal that agrees with what the seat saw is as likely as it was before the hand. The betting
is taken to say nothing, and the others' discards to be chosen at random.
"""

from collections.abc import Callable, MutableSequence, Sequence
from contextlib import suppress
from itertools import count
from random import Random
from typing import Any

from tableside.cards import Card
from tableside.games.poker.hand import MOVES, Hand, Seat, act, discard, start_hand


def redeal(hand: Hand, seat: Seat, rng: Random) -> None:
    if hand.variant.family == "draw":
        _redeal_draws(hand, seat, rng)
        return
    own_discards = [each.thrown for each in hand.exchanges if each.seat == seat]
    up_cards = map(hand.variant.up_cards, hand.cards)
    seen = set(hand.cards[seat]).union(*hand.boards, *own_discards, *up_cards)
    unseen = [card for card in hand.variant.pack if card not in seen]
    rng.shuffle(unseen)
    _rename(hand, lambda card: card if card in seen else unseen.pop())


def _rename(hand: Hand, new: Callable[[Card], Card]) -> None:
    hand.cards = [[*map(new, cards)] for cards in hand.cards]
    hand.undealt, hand.dead_cards = [*map(new, hand.undealt)], [*map(new, hand.dead_cards)]
    for each in hand.exchanges:
        each.thrown, each.drawn = [*map(new, each.thrown)], [*map(new, each.drawn)]


# In a draw game the pack can run out, and a player's own discards are then shuffled back in. So
# the hand is played again with blank cards, numbered by their place in the first pack. A blank is
# given a name when it comes to the seat, and the rest are named at random afterwards.


def _redeal_draws(hand: Hand, seat: Seat, rng: Random) -> None:
    arrivals = _arrivals(hand, seat)
    while True:
        with suppress(_Contradiction):
            dealer = _Rigged(arrivals, len(hand.variant.pack), rng)
            again = _play_again(hand, seat, dealer, dealer.blanks, rng)
            break
    names = {blank: card for card, blank in dealer.blanks.items()}
    unseen = [card for card in hand.variant.pack if card not in dealer.blanks]
    rng.shuffle(unseen)
    names.update(zip([b for b in hand.variant.pack if b not in names], unseen, strict=True))
    _rename(again, names.__getitem__)
    again.cards[seat] = hand.cards[seat]
    hand.cards, hand.exchanges = again.cards, again.exchanges
    hand.undealt, hand.dead_cards = again.undealt, again.dead_cards


def _arrivals(hand: Hand, seat: Seat) -> dict[int, Card]:
    """The seat's cards, by how many had come off the pack before each. That much is public."""
    own = [each for each in hand.exchanges if each.seat == seat]
    first = set(hand.cards[seat])
    for each in reversed(own):
        first = first.difference(each.drawn).union(each.thrown)
    arrivals = dict(enumerate(sorted(first), seat * len(first)))
    counted = _play_again(hand, None, _Counting(len(hand.variant.pack)), {}, Random(0))
    for real, places in zip(hand.exchanges, counted.exchanges, strict=True):
        if real.seat == seat:
            arrivals.update(zip(places.drawn, real.drawn, strict=True))
    return arrivals


def _play_again(
    hand: Hand, seat: Seat | None, dealer: Random, blanks: dict[Card, int], rng: Random
) -> Hand:
    """With blank cards, which `dealer` reshuffles. Only `seat` throws what it really threw."""
    again = start_hand(hand.starting_stacks, hand.stakes, hand.variant.pack, hand.rules)
    exchanges = iter(hand.exchanges)
    for kind, mover, amount in hand.log:
        if kind == "discard":
            thrown: Sequence[Card] = next(exchanges).thrown
            if mover == seat:
                discard(again, mover, [blanks[card] for card in thrown], dealer)
            else:
                discard(again, mover, rng.sample(again.cards[mover], amount), dealer)
        elif kind in MOVES:
            act(again, mover, kind, amount)
    return again


class _Contradiction(Exception):
    """This try would have shown the seat something other than what it saw."""


class _Counting(Random):
    """In place of shuffling a pile, numbers its cards on from the last."""

    def __init__(self, pack_size: int) -> None:
        self._numbers = count(pack_size)

    def shuffle(self, x: MutableSequence[Any]) -> None:
        x[:] = [next(self._numbers) for _ in x]


class _Rigged(Random):
    """Shuffles so that the seat gets again whichever of its own discards it really got again."""

    def __init__(self, arrivals: dict[int, Card], pack_size: int, rng: Random) -> None:
        self._arrivals, self._rng, self._numbers = arrivals, rng, count(pack_size)
        self.blanks = {card: place for place, card in arrivals.items() if place < pack_size}
        """Which blank each of the seat's cards is."""

    def shuffle(self, x: MutableSequence[Any]) -> None:
        due = [self._arrivals.get(next(self._numbers)) for _ in x]
        returning = {self.blanks[card] for card in due if card in self.blanks}
        if not returning.issubset(x):
            raise _Contradiction
        others = [blank for blank in x if blank not in returning]
        self._rng.shuffle(others)
        for place, card in enumerate(due):
            if card in self.blanks:
                x[place] = self.blanks[card]
                continue
            x[place] = others.pop()
            if card is not None:
                if x[place] in self.blanks.values():
                    raise _Contradiction
                self.blanks[card] = x[place]
