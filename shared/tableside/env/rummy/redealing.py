"""Dealing again the stock, and those of the others' cards that one player has not seen."""

from collections import Counter, defaultdict
from random import Random
from typing import NamedTuple

from tableside.cards import Card
from tableside.game import legal
from tableside.games.rummy.deal import Deal
from tableside.games.rummy.game import Rummy
from tableside.games.rummy.melds import Seat
from tableside.step import PlayerId


class Drawn(NamedTuple):
    seat: Seat
    card: Card
    shuffle: int


class Shuffles(NamedTuple):
    """Everyone knows what a stock that was made from the pile holds, and who has drawn from it."""

    made: int = 0
    """How often in this deal the pile has become the stock."""
    drawn: tuple[Drawn, ...] = ()
    """The cards from such a stock that are still held."""

    def after(self, deal: Deal, seat: Seat, drew: bool, stock_before: int) -> "Shuffles":
        """The seat has made a move."""
        made = self.made + (len(deal.stock) > stock_before - drew)
        shuffle = self.made if stock_before else made
        drawn = list(self.drawn)
        if drew and shuffle:
            drawn.append(Drawn(seat, deal.holdings[seat].cards[-1], shuffle))
        held = [Counter(holding.cards) for holding in deal.holdings] if drawn else []
        still_held = []
        for each in drawn:
            if held[each.seat][each.card]:
                held[each.seat][each.card] -= 1
                still_held.append(each)
        return Shuffles(made, tuple(still_held))


def redeal(game: Rummy, player: PlayerId, shuffles: Shuffles, rng: Random) -> Shuffles:
    """A card changes places only with those that were last shuffled with it."""
    deal, viewer = game.deal_in_play(), game.players.index(player)
    unseen = _unseen(deal, viewer, shuffles)
    pools = defaultdict(list, {shuffles.made: list(deal.stock)})
    for each in unseen:
        pools[each.shuffle].append(each.card)
    while True:
        packs = {shuffle: _shuffled(pools[shuffle], rng) for shuffle in sorted(pools)}
        dealt = [each._replace(card=packs[each.shuffle].pop()) for each in unseen]
        deal.stock = packs[shuffles.made]
        for seat, holding in enumerate(deal.holdings):
            if seat != viewer:
                holding.cards = holding.known + [each.card for each in dealt if each.seat == seat]
        # Someone who has dug into the pile has shown that they can play the deepest card.
        if legal(game, game.players[deal.on_turn]):
            own = [each for each in shuffles.drawn if each.seat == viewer]
            return shuffles._replace(drawn=(*own, *(each for each in dealt if each.shuffle)))


def _unseen(deal: Deal, viewer: Seat, shuffles: Shuffles) -> list[Drawn]:
    unseen = []
    for seat, holding in enumerate(deal.holdings):
        if seat == viewer:
            continue
        hidden = Counter(holding.cards) - Counter(holding.known)
        for each in shuffles.drawn:
            if each.seat == seat and hidden[each.card]:
                hidden[each.card] -= 1
                unseen.append(each)
        unseen += [Drawn(seat, card, 0) for card in hidden.elements()]
    return unseen


def _shuffled(cards: list[Card], rng: Random) -> list[Card]:
    """Sorted first, so that the result owes nothing to where the cards were."""
    return rng.sample(sorted(cards), len(cards))
