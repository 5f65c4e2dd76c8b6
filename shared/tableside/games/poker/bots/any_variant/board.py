"""Games with a board: Hold'em, short deck, the Pineapples and the Omahas."""

from collections.abc import Sequence
from functools import cache, lru_cache, partial
from itertools import combinations
from random import Random

from tableside.cards import Card
from tableside.games.poker.bots.any_variant.model import HANDS_COMPARED, Cards, Guesses, Model
from tableside.games.poker.bots.any_variant.promise import (
    grades_of,
    low_promise,
    over_all_parts,
    rank_bits,
)
from tableside.games.poker.bots.any_variant.sight import Sight
from tableside.games.poker.bots.holdings import has_draw, starting_score, straight_outs
from tableside.games.poker.bots.situation import Opponent
from tableside.games.poker.variants.aces_low import ACE_TO_EIGHT, ranks_of
from tableside_evaluator import rank

FULL_BOARD = 5
DRAW_GRADES = {3: 25, 4: 35}
"""By the size of the board: a good draw is played like a modest made hand."""
_MIDDLE_PAIR = 3000
"""On the evaluator's scale."""


class BoardModel(Model):
    def __init__(self, sight: Sight, rng: Random) -> None:
        super().__init__(sight, rng)
        self._dealt = sight.variant.hand_sizes[0]
        self._guesses: Guesses | None = None

    def standing(self) -> int:
        others = [self.deal(self._dealt) for _ in range(HANDS_COMPARED)]
        return self._grades([self.sight.now.cards, *others], 0)[0]

    def guess(self, opponent: Opponent, count: int) -> Guesses:
        """Nobody shows a card, so the same guesses serve for everyone."""
        if self._guesses is None:
            hands = [self.deal(self._dealt) for _ in range(count)]
            self._guesses = Guesses(hands, cache(partial(self._grades, hands)))
        return self._guesses

    def play_out(
        self, own: Cards, rivals: Sequence[Opponent], theirs: Sequence[Cards]
    ) -> tuple[list[Cards], list[Cards]]:
        taken, boards = set().union(*theirs), []
        for board in self.sight.boards:
            rest = self.deal(FULL_BOARD - len(board), taken)
            taken.update(rest)
            boards.append(board + rest)
        return [self._kept(cards, boards) for cards in (own, *theirs)], boards

    def worth_keeping(self) -> list[Cards]:
        cards = self.sight.now.cards
        usual = self._kept(cards, self.sight.boards)
        if not self.sight.now.board:
            return [usual]
        return [usual, *[list(two) for two in combinations(cards, 2) if list(two) != usual]]

    def _kept(self, cards: Cards, boards: list[Cards]) -> Cards:
        """In the Pineapples, the two that look best when the third must go."""
        variant = self.sight.variant
        if len(cards) == variant.hand_sizes[-1]:
            return cards
        shown = variant.board_sizes[variant.last_discard - 1]
        return list(_best_two(tuple(cards), *[tuple(board[:shown]) for board in boards]))

    def _grades(self, hands: list[Cards], street: int) -> Sequence[int]:
        variant = self.sight.variant
        boards = [board[: variant.board_sizes[street]] for board in self.sight.boards]
        if street:
            hands = [self._kept(cards, boards) for cards in hands]
        parts = [self._high_grades(hands, board) for board in boards]
        if "low" in variant.halves:
            parts += [_low_grades(hands, board) for board in boards if _may_make_a_low(board)]
        return over_all_parts(parts)

    def _high_grades(self, hands: list[Cards], board: Cards) -> list[int]:
        if not board:
            return grades_of(list(map(_starting_promise, hands)))
        strength = self.sight.variant.rankings[0].strength
        grades = grades_of([strength(cards, board) for cards in hands])
        if len(board) == FULL_BOARD:
            return grades
        is_drawing = has_draw if len(hands[0]) == 2 else _has_omaha_draw
        as_draw = DRAW_GRADES[len(board)]
        return [
            as_draw if grade > as_draw and is_drawing(cards, board) else grade
            for cards, grade in zip(hands, grades, strict=True)
        ]


@cache
def _two_card_score(first: Card, second: Card) -> float:
    return starting_score(min(first, second), max(first, second))


def _starting_promise(cards: Cards) -> float:
    """Every two cards count, and the best twos most. A third of a rank only spoils the pair."""
    ranks = [card // 4 for card in cards]
    useful = [card for at, card in enumerate(cards) if ranks[:at].count(ranks[at]) < 2]
    return sum([_two_card_score(*two) ** 3 for two in combinations(useful, 2)])


@lru_cache(maxsize=512)
def _best_two(cards: tuple[Card, ...], *flops: tuple[Card, ...]) -> tuple[Card, Card]:
    """Before the flop, `flops` are empty."""
    return max(combinations(cards, 2), key=lambda two: sum([_on_flop(two, flop) for flop in flops]))


def _on_flop(two: Sequence[Card], flop: Sequence[Card]) -> float:
    if not flop:
        return _two_card_score(*two)
    made = rank([*two, *flop])
    return _MIDDLE_PAIR + made // 10 if made < _MIDDLE_PAIR and has_draw(two, flop) else made


def _has_omaha_draw(cards: Sequence[Card], board: Sequence[Card]) -> bool:
    """A flush draw, or a straight draw with three ranks to hit."""
    own, shown = [card % 4 for card in cards], [card % 4 for card in board]
    if any(shown.count(suit) == 2 and own.count(suit) >= 2 for suit in shown):
        return True
    return straight_outs(rank_bits([*cards, *board])) >= 3


def _may_make_a_low(board: Cards) -> bool:
    return (ranks_of(board) & ACE_TO_EIGHT).bit_count() + FULL_BOARD - len(board) >= 3


def _low_grades(hands: list[Cards], board: Cards) -> list[int]:
    """By the two lowest cards that the board has not paired."""
    wanted = ACE_TO_EIGHT & ~ranks_of(board)
    return grades_of([low_promise(ranks_of(cards) & wanted, 2) for cards in hands])
