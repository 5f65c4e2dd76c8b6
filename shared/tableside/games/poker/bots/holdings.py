"""How each of the 1,326 pairs of hole cards stands among the others, on a given board."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations

from tableside.cards import Card
from tableside_evaluator import rank

HOLDINGS = list(combinations(range(52), 2))
GRADES = 100
"""A holding's grade is the percentage of holdings that are better."""

_OPENING_PERCENT = (25, 80, 50, 32, 24, 19, 16, 14, 13, 12)
_TEN = 8
_DRAW_GRADES = {3: 25, 4: 35}
"""By the size of the board: a good draw is played like a modest pair."""


def opening_percent(waiting: int) -> int:
    """The best holdings that are worth a first raise, with so many players yet to act."""
    return _OPENING_PERCENT[min(max(waiting, 0), len(_OPENING_PERCENT) - 1)]


def grade(cards: Sequence[Card], board: Sequence[Card] = ()) -> int:
    """
    >>> from tableside.cards import parse_cards
    >>> [grade(parse_cards(cards)) for cards in ("AsAd", "AsKd", "7s2d")]
    [0, 4, 93]
    """
    low, high = sorted(cards)
    return grades(tuple(board))[HOLDINGS.index((low, high))]


@lru_cache(maxsize=64)
def grades(board: tuple[Card, ...]) -> tuple[int, ...]:
    """One for each of `HOLDINGS`. Those that clash with the board are graded last."""
    if not board:
        scores = [starting_score(*cards) for cards in HOLDINGS]
        return tuple(map(grade_of(scores).__getitem__, scores))
    # Only a suit that can still make a flush matters, so most holdings are alike.
    counts, _ = _texture(board)
    needed = 3 if len(board) == 5 else 2
    kinds = [card | 3 if counts[card % 4] < needed else 52 + card for card in range(52)]
    shapes = [None if a in board or b in board else (kinds[a], kinds[b]) for a, b in HOLDINGS]
    examples = {shape: cards for shape, cards in zip(shapes, HOLDINGS, strict=True) if shape}
    strengths = {shape: rank((*cards, *board)) for shape, cards in examples.items()}
    made = grade_of([strengths[shape] for shape in shapes if shape])
    by_shape = {
        shape: min(made[strengths[shape]], _DRAW_GRADES[len(board)])
        if has_draw(cards, board)
        else made[strengths[shape]]
        for shape, cards in examples.items()
    }
    return tuple([by_shape[shape] if shape else GRADES - 1 for shape in shapes])


def has_draw(cards: Sequence[Card], board: Sequence[Card]) -> bool:
    """Whether the hole cards make a flush draw, or a straight draw with two ranks to hit."""
    if len(board) == 5:
        return False
    first, second = cards
    suits, ranks = _texture(tuple(board))
    is_suited = first % 4 == second % 4
    if 3 - is_suited in (suits[first % 4], suits[second % 4]):
        return True
    held = 1 << first // 4 | 1 << second // 4
    return straight_outs(ranks | held) - straight_outs(ranks) >= 2


@lru_cache(maxsize=8)
def _texture(board: tuple[Card, ...]) -> tuple[list[int], int]:
    """The count of each suit, and a bit for each rank."""
    suits = [sum(card % 4 == suit for card in board) for suit in range(4)]
    return suits, sum({1 << card // 4 for card in board})


@cache
def straight_outs(ranks: int) -> int:
    """How many ranks would each give a straight."""
    straights = [0b1_0000_0000_1111, *(0b11111 << low for low in range(9))]
    missing = {straight & ~ranks for straight in straights}
    return sum(bits.bit_count() == 1 for bits in missing)


def starting_score(first: Card, second: Card) -> float:
    """High cards count most; then pairs, suits and the reach for a straight."""
    low, high = first // 4, second // 4
    if low == high:
        return 27 + 1.9 * high
    reach = {1: 2, 2: 1.5, 3: 1}.get(high - low, 0)
    suited = 4 + 1.5 * reach * (high <= _TEN) if first % 4 == second % 4 else 0
    return 2 * high + low + reach + suited + 2 * (low >= _TEN)


def grade_of(scores: Sequence[float]) -> dict[float, int]:
    """Equal scores share the grade of their middle."""
    by_score, better = {}, 0
    for score, count in sorted(Counter(scores).items(), reverse=True):
        by_score[score] = int(GRADES * (better + count / 2) / len(scores))
        better += count
    return by_score
