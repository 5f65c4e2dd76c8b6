"""What the expert expects of the cards it cannot see, and of the cards it keeps."""

from tableside.cards import Card
from tableside.games.rummy.bots.sight import Sight, pieces
from tableside.games.rummy.cards import JOKER, PACK, held_as
from tableside.games.rummy.melds import Pieces, openings
from tableside.games.rummy.plays import TRIPLES_WITH

TURNS_PER_CARD = 0.9
"""How many more turns a deal should last, for each card in the shortest hand."""
MAX_TURNS = 7
CARDS_SEEN_A_TURN = 1.5
STAYS_IN_PILE = 0.7
"""The chance that a card in the pile can still be had when it is wanted."""
LATE_LUCK = 0.12
"""The chance, with many turns to come, of a meld or a lay-off that cannot be foreseen."""
SHED_BY_DISCARD = 0.35
SHED_WITH_TIME = 0.5
"""The shares of a useless card's penalty that discards, and a long deal, take away."""
GIFT_WEIGHT = 0.6
SPURNED = 0.5
"""How likely a player is to collect near a card they have thrown away, as against any other."""
CAUGHT_CARD_POINTS = 5

_PARTNERS = {
    corner: [
        [tuple(other for other in triple if other != card) for triple in triples[card]]
        for card in PACK
    ]
    for corner, triples in TRIPLES_WITH.items()
}


class Outlook:
    def __init__(self, sight: Sight) -> None:
        state, self.options = sight.state, sight.options
        self.corner = self.options.round_the_corner
        self.partners = _PARTNERS[self.corner]
        self.unseen = [state["packs"]] * len(PACK) + [2 * state["packs"] * state["jokers"]]
        on_table = [held_as(piece) for meld in sight.table for piece in meld]
        theirs = [card for seat in sight.others for card in pieces(seat["known"])]
        for card in (*sight.hand, *sight.pile, *on_table, *theirs):
            self.unseen[card] -= 1
        self.hidden = max(1, sum(self.unseen))
        counts = [seat["card_count"] for seat in sight.others] or [len(sight.hand)]
        self.rivals = len(counts)
        self.rival_cards = sum(counts) / len(counts)
        self.turns = min(MAX_TURNS, TURNS_PER_CARD * min(counts))
        if state["reshuffles_left"] == 0:
            self.turns = min(self.turns, state["stock"] / (len(counts) + 1))
        following = sight.others[0] if sight.others else sight.own
        self.next_known = set(pieces(following["known"]))
        self.next_spurned = set(pieces(following["discarded"]))
        self.next_share = (following["card_count"] - len(following["known"])) / self.hidden

    def worth(self, hand: list[Card], pile: list[Card], table: list[Pieces]) -> float:
        """The points that these cards should bring, or cost, by the end of the deal."""
        if not hand:
            # Going out catches the others with their cards.
            return self.rival_cards * CAUGHT_CARD_POINTS
        held, lying = set(hand), set(pile)
        open_now = {card for meld in table for card in openings(meld, self.corner)}
        arrival = min(0.9, CARDS_SEEN_A_TURN * self.turns / self.hidden)
        soon = min(1.0, self.turns)
        # With turns to come, some of the cards that never meld can still be thrown away.
        caught = (
            1
            - SHED_BY_DISCARD * min(1.0, self.turns / len(hand) * 2)
            - SHED_WITH_TIME * self.turns / MAX_TURNS
        )
        total = 0.0
        for card in hand:
            misses = 1 - soon if card == JOKER or card in open_now else 1.0
            for pair in self.partners[card] if card != JOKER else ():
                chance = 1.0
                for other in pair:
                    if other in held:
                        continue
                    in_pile = other in lying
                    chance *= STAYS_IN_PILE * soon if in_pile else arrival * self.unseen[other]
                misses *= 1 - min(chance, soon)
            misses *= 1 - LATE_LUCK * self.turns / MAX_TURNS
            total += self.options.value(card) * (1 - misses - misses * caught)
        return total

    def gift(self, card: Card, pile: list[Card], table: list[Pieces]) -> float:
        """The points that the next player should make of this discard."""
        value = self.options.value(card)
        if card == JOKER:
            return 3 * value
        misses, lying = 1.0, set(pile)
        for pair in self.partners[card]:
            chance = 1.0
            for other in pair:
                if other not in lying and other not in self.next_known:
                    chance *= self.next_share * self.unseen[other]
            if self.next_spurned.intersection(pair):
                chance *= SPURNED if chance < 1 else 1
            misses *= 1 - min(1.0, chance)
        laid_off = any(card in openings(meld, self.corner) for meld in table)
        return GIFT_WEIGHT * value * max(3 * (1 - misses), laid_off) / self.rivals
