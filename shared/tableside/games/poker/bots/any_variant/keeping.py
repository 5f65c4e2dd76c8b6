"""Which cards a sound player keeps in each draw game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from itertools import combinations
from random import Random

from tableside.cards import Card
from tableside.games.poker.bots.any_variant.model import Cards
from tableside.games.poker.bots.any_variant.promise import LOW_POINTS, high_promise, rank_bits
from tableside.games.poker.bots.holdings import straight_outs
from tableside.games.poker.variants.aces_low import RANK_BITS, RANK_COUNT
from tableside.games.poker.variants.strength import ACE, STRAIGHT, category
from tableside_evaluator import rank

DEUCE, SEVEN, EIGHT, NINE, TEN, JACK, QUEEN = 0, *range(5, 11)
SUITS = range(4)
_MADE = 100
"""Less a little for its ranks, the promise of a made low: more than that of any draw."""


class Style(ABC):
    @abstractmethod
    def keep(self, cards: Cards, draws_left: int) -> Cards:
        """By rule of thumb, whatever the others do. `draws_left` counts this one."""

    def instead_of(self, usual: Cards, cards: Cards) -> list[Cards]:
        """What else may be right, depending on the others: breaking a hand, or standing on it."""
        return []

    @abstractmethod
    def typical(self, size: int, draws: int, rng: Random) -> Cards:
        """What someone who keeps so many cards may have, in a game of so many draws."""

    @abstractmethod
    def kept_promise(self, kept: Cards) -> float:
        """Higher for cards that are better to draw to."""

    def promise(self, cards: Cards, draws_left: int) -> float:
        return self.kept_promise(self.keep(cards, draws_left))


class High(Style):
    def keep(self, cards: Cards, draws_left: int) -> Cards:
        if category(rank(cards)) >= STRAIGHT:
            return cards
        ranks = [card // 4 for card in cards]
        if grouped := [card for card in cards if ranks.count(card // 4) > 1]:
            return grouped
        fours = list(combinations(cards, 4))
        flushes = [four for four in fours if len({card % 4 for card in four}) == 1]
        if draws := flushes or [four for four in fours if straight_outs(rank_bits(four)) >= 2]:
            return list(draws[0])
        return sorted(cards)[-1 if ACE in ranks else -2 :]

    def typical(self, size: int, draws: int, rng: Random) -> Cards:
        # Low pairs are more often folded.
        first, second = sorted(rng.sample(range(RANK_COUNT), 2), reverse=True)
        pair, trips = _of_rank(first, 2, rng), _of_rank(first, 3, rng)
        chance = rng.random()
        if size < 2:
            return _of_rank(ACE, size, rng)
        if size == 2:
            return pair
        if size == 3:
            return trips if chance < 0.5 else pair + _of_rank(second, 1, rng)
        if size == 4 and chance < 0.65:
            return pair + _of_rank(second, 2, rng)
        if size == 5 and chance < 0.2:
            return trips + _of_rank(second, 2, rng)
        # A flush or a straight, or the draw to one.
        if rng.random() < 0.45:
            suit = rng.choice(SUITS)
            return [4 * each + suit for each in rng.sample(range(RANK_COUNT), size)]
        lowest = rng.randrange(RANK_COUNT - 4)
        return _in_any_suits(range(lowest, lowest + size), rng)

    def kept_promise(self, kept: Cards) -> float:
        ranks = [card // 4 for card in kept]
        return max([RANK_COUNT * ranks.count(each) + each for each in ranks], default=0)

    def promise(self, cards: Cards, draws_left: int) -> float:
        return high_promise(cards, more_to_come=True)


class DeuceToSeven(Style):
    _POINTS = (10, 8.6, 8.2, 7.8, 6.4, 7.4, 5.6, 4, 2.5, 1.5, 0, 0, 0)
    """From the deuce up. A six makes too many straights."""
    _PAT = (JACK, NINE, EIGHT)
    """The worst top card to stand on, with one, two and three draws left."""

    def keep(self, cards: Cards, draws_left: int) -> Cards:
        if max(cards) // 4 <= self._PAT[draws_left - 1] and _is_lowball(cards):
            return cards
        worst = NINE if draws_left == 1 else EIGHT
        low = list({card // 4: card for card in sorted(cards) if card // 4 <= worst}.values())
        if len(low) == 5 and low[0] // 4 != DEUCE and low[3] // 4 - low[0] // 4 == 3:
            # Four in a row would too often make a straight again.
            del low[3]
        return low[:4]

    def instead_of(self, usual: Cards, cards: Cards) -> list[Cards]:
        if len(usual) == 5:
            return [sorted(cards)[:4]] if max(cards) // 4 >= NINE else []
        return [cards] if max(cards) // 4 <= QUEEN and _is_lowball(cards) else []

    def typical(self, size: int, draws: int, rng: Random) -> Cards:
        if size < 5:
            worst = rng.choice((EIGHT, NINE, TEN) if draws == 1 else (SEVEN, EIGHT, EIGHT))
            return _in_any_suits(rng.sample(range(worst + 1), size), rng)
        # The few straights that this makes stand for those who stand pat as a bluff.
        tops = (1, 3, 6, 6, 4) if draws == 1 else (4, 9, 5, 1.5, 0.5)
        (top,) = rng.choices(range(SEVEN, QUEEN), tops)
        return _in_any_suits([top, *rng.sample(range(top), 4)], rng)

    def kept_promise(self, kept: Cards) -> float:
        if len(kept) == 5:
            return _MADE - rank_bits(kept) / 100
        return sum([self._POINTS[card // 4] for card in kept])


class Badugi(Style):
    _EIGHT = 7
    """As an index, with the ace lowest."""

    def keep(self, cards: Cards, draws_left: int) -> Cards:
        playing = _badugi_cards(cards)
        if len(playing) == 4 or (len(playing) == 3 and draws_left == 1):
            return playing
        return [card for card in playing if _ace_low(card) <= self._EIGHT + 1]

    def instead_of(self, usual: Cards, cards: Cards) -> list[Cards]:
        is_rough = len(usual) == 4 and _ace_low(max(usual, key=_ace_low)) > self._EIGHT + 1
        return [sorted(usual, key=_ace_low)[:3]] if is_rough else []

    def typical(self, size: int, draws: int, rng: Random) -> Cards:
        tops = range(self._EIGHT, RANK_COUNT) if size == 4 else range(5, self._EIGHT + 3)
        ranks = rng.sample(range(rng.choice(tops) + 1), size)
        suits = rng.sample(SUITS, size)
        return [4 * ((at - 1) % RANK_COUNT) + suit for at, suit in zip(ranks, suits, strict=True)]

    def kept_promise(self, kept: Cards) -> float:
        if len(kept) == 4:
            return _MADE - sum([RANK_BITS[card] for card in kept]) / 200
        return sum([LOW_POINTS[_ace_low(card)] for card in kept])


STYLES: Mapping[str, Style] = {"high": High(), "deuce_to_seven": DeuceToSeven(), "badugi": Badugi()}
"""By the name of the ranking."""


def _of_rank(of: int, count: int, rng: Random) -> Cards:
    return [4 * of + suit for suit in rng.sample(SUITS, count)]


def _in_any_suits(ranks: Sequence[int], rng: Random) -> Cards:
    return [4 * each + rng.getrandbits(2) for each in ranks]


def _is_lowball(five: Cards) -> bool:
    """No pair, straight or flush."""
    ranks = {card // 4 for card in five}
    return len(ranks) == 5 and max(ranks) - min(ranks) > 4 and len({c % 4 for c in five}) > 1


def _ace_low(card: Card) -> int:
    return (card // 4 + 1) % RANK_COUNT


def _badugi_cards(cards: Cards) -> Cards:
    """The most that repeat no rank or suit, and then the lowest."""
    choices: list[tuple[int, int, int, Cards]] = [(0, 0, 0, [])]
    for card in cards:
        bit, suit = RANK_BITS[card], 1 << card % 4
        choices += [
            (fewer - 1, ranks | bit, suits | suit, [*playing, card])
            for fewer, ranks, suits, playing in choices
            if not (ranks & bit or suits & suit)
        ]
    return min(choices)[-1]
