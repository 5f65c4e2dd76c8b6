"""How good unfinished hands look, by rule of thumb. Only the order of the scores matters."""

from collections.abc import Sequence

from tableside.cards import Card
from tableside.games.poker.bots.holdings import GRADES, grade_of, straight_outs
from tableside.games.poker.variants.aces_low import RANK_COUNT, ranks_of
from tableside_evaluator import rank

LOW_POINTS = (10, 9.7, 9.3, 8.8, 8.2, 7.4, 6.4, 5, 3, 2, 1, 0.5, 0)
"""From the ace up."""

# On the evaluator's scale: the weakest of each kind of hand, and the step for each rank above.
_PAIR, _TWO_PAIR, _TRIPS = (1278, 220), (4138, 66), (4996, 66)
_THREE_IN_A_ROW, _THREE_OF_A_SUIT, _STRAIGHT_DRAW, _FLUSH_DRAW = 1300, 2200, 2800, 3600


def grades_of(scores: Sequence[float]) -> list[int]:
    """For each score, the percentage that are better.

    >>> grades_of([3, 9, 3, 1])
    [50, 12, 50, 87]
    """
    return list(map(grade_of(scores).__getitem__, scores))


def over_all_parts(parts: Sequence[Sequence[int]]) -> Sequence[int]:
    """One grade from those for each half or board. A lock on one beats a fair hand in both."""
    if len(parts) == 1:
        return parts[0]
    return grades_of([sum([(GRADES - g) ** 4 for g in each]) for each in zip(*parts, strict=True)])


def high_promise(cards: Sequence[Card], *, more_to_come: bool) -> float:
    """Of three to seven cards, any five of which may play."""
    made = rank(cards) if len(cards) >= 5 else _few_cards(cards)
    if not more_to_come:
        return made
    suits = [card % 4 for card in cards]
    suited, ranks = max(map(suits.count, range(4))), rank_bits(cards)
    if suited >= 4:
        return max(made, _FLUSH_DRAW)
    if straight_outs(ranks) >= 2:
        return max(made, _STRAIGHT_DRAW)
    if len(cards) == 3 and suited == 3:
        return made + _THREE_OF_A_SUIT
    if len(cards) == 3 and ranks & ranks >> 1 & ranks >> 2:
        return made + _THREE_IN_A_ROW
    return made


def low_promise(ranks: int, count: int) -> float:
    """Of the lowest `count` of these ranks, which are bits with the ace lowest."""
    return sum([LOW_POINTS[at] for at in range(RANK_COUNT) if ranks >> at & 1][:count])


def five_low_promise(cards: Sequence[Card]) -> float:
    return low_promise(ranks_of(cards), 5)


def rank_bits(cards: Sequence[Card]) -> int:
    """With the ace highest."""
    return sum({1 << card // 4 for card in cards})


def _few_cards(cards: Sequence[Card]) -> int:
    ranks = [card // 4 for card in cards]
    grouped = [each for each in ranks if ranks.count(each) > 1]
    if not grouped:
        return 25 * sum(ranks)
    weakest, step = _PAIR if len(grouped) == 2 else _TWO_PAIR if len(set(grouped)) == 2 else _TRIPS
    return weakest + step * max(grouped) + max(ranks)
