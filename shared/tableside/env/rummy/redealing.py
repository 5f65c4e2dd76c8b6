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
    """Everyone knows what a stock that was made from the pile holds, and who has drawn from it."""

    seat: Seat
    card: Card
    shuffle: int
    """How often the pile had become the stock."""


def note_draws(earlier: list[Drawn], deal: Deal, drawer: Seat | None) -> list[Drawn]:
    """After a move, the cards that came from such a stock and are still held."""
    if drawer is not None and deal.reshuffled:
        return [*earlier, Drawn(drawer, deal.holdings[drawer].cards[-1], deal.reshuffled)]
    held = [Counter(holding.cards) for holding in deal.holdings] if earlier else []
    still_held = []
    for each in earlier:
        if held[each.seat][each.card]:
            held[each.seat][each.card] -= 1
            still_held.append(each)
    return still_held


def redeal(game: Rummy, player: PlayerId, drawn: list[Drawn], rng: Random) -> list[Drawn]:
    """A card changes places only with those that were last shuffled with it."""
    deal, viewer = game.deal_in_play(), game.players.index(player)
    unseen = _unseen(deal, viewer, drawn)
    pools = defaultdict(list, {deal.reshuffled: list(deal.stock)})
    for each in unseen:
        pools[each.shuffle].append(each.card)
    while True:
        packs = {shuffle: _shuffled(pools[shuffle], rng) for shuffle in sorted(pools)}
        dealt = [each._replace(card=packs[each.shuffle].pop()) for each in unseen]
        deal.stock = packs[deal.reshuffled]
        for seat, holding in enumerate(deal.holdings):
            if seat != viewer:
                holding.cards = holding.known + [each.card for each in dealt if each.seat == seat]
        # Someone who has dug into the pile has shown that they can play the deepest card.
        if legal(game, game.players[deal.on_turn]):
            own = [each for each in drawn if each.seat == viewer]
            return own + [each for each in dealt if each.shuffle]


def _unseen(deal: Deal, viewer: Seat, drawn: list[Drawn]) -> list[Drawn]:
    unseen = []
    for seat, holding in enumerate(deal.holdings):
        if seat == viewer:
            continue
        hidden = Counter(holding.cards) - Counter(holding.known)
        for each in drawn:
            if each.seat == seat and hidden[each.card]:
                hidden[each.card] -= 1
                unseen.append(each)
        unseen += [Drawn(seat, card, 0) for card in hidden.elements()]
    return unseen


def _shuffled(cards: list[Card], rng: Random) -> list[Card]:
    """Sorted first, so that the result owes nothing to where the cards were."""
    return rng.sample(sorted(cards), len(cards))
