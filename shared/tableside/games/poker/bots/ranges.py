"""What an opponent may hold, by Bayes' rule from their moves in this hand.

Most players act on the strength of their cards, but some raise or call with anything. Each move is
evidence of the cards, of the kind of player and of the kind of table: five raises in a row come
from a wild table far more often than from five great hands.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, islice
from math import log, prod
from operator import add, itemgetter, mul
from random import Random

from tableside.cards import Card
from tableside.games.poker.bots.holdings import GRADES, HOLDINGS, grades, opening_percent
from tableside.games.poker.bots.situation import PastMove
from tableside.games.poker.variants.catalogue import HOLDEM
from tableside_evaluator import rank7

MOVES_READ_A_STREET = 4
MOST_SIMULATED = 9
REDRAWS = 8
OVERBET = 2
"""In pots. Few who look at their cards bet more, unless they are short."""
ERRATIC = 8
"""In pots. Almost none bet more and yet keep chips back."""


@dataclass(frozen=True, slots=True)
class Habit:
    """A kind of player whose moves say nothing of their cards."""

    share_of_players: float
    chances: dict[str, float]
    sizes: tuple[float, float, float]
    """The shares of their raises that are usual, overbets and erratic."""

    def share(self, dealt: int) -> float:
        """Raising with anything is common between two players, and rare at a full table."""
        return self.share_of_players * (1 if self is CALLER else 2 / dealt)


RAISER = Habit(0.04, {"raise": 0.9, "call": 0.3, "check": 0.1, "fold": 0}, (0.97, 0.03, 0))
SHOVER = Habit(0.014, {"raise": 0.7, "call": 0.4, "check": 0.25, "fold": 0}, (0.25, 0.75, 0))
CALLER = Habit(0.08, {"raise": 0.005, "call": 0.95, "check": 0.99, "fold": 0}, (0.95, 0.05, 0))
GAMBLER = Habit(0.02, {"raise": 0.4, "call": 0.4, "check": 0.4, "fold": 0.3}, (0.4, 0.15, 0.45))
HABITS = (RAISER, SHOVER, CALLER, GAMBLER)
SOUND_SIZES = (0.9, 0.1, 0.001)
SOUND_FOLDS = 0.75
ALIKE = 0.8
"""At a table where a habit is the custom, the share of players who have it."""


@dataclass(frozen=True, slots=True)
class Range:
    weights: list[float]
    """One for each of `HOLDINGS`."""
    stubborn: float
    """The chance that this player does not look at their cards, and so cannot be bluffed."""


@dataclass(frozen=True, slots=True)
class Evidence:
    """How likely one player's moves were."""

    by_holding: list[float]
    """For a sound player, with each holding."""
    sound: float
    by_habit: list[float]


def read(
    players: Sequence[Sequence[PastMove]],
    board: Sequence[Card],
    own: Sequence[Card],
    dealt: int,
    folded: int,
) -> list[Range]:
    """A range for each player's moves."""

    def grades_on(street: int) -> Sequence[int]:
        return grades(tuple(board[: HOLDEM.board_sizes[street]]))

    possible = _possible(frozenset((*board, *own)))
    evidence = [weigh(moves, grades_on, possible, dealt) for moves in players]
    return [
        Range(
            [chance and chance + blind for chance in each.by_holding],
            stubborn=blind / (blind + each.sound),
        )
        for each, blind in zip(evidence, chances_by_habit(evidence, dealt, folded), strict=True)
    ]


def chances_by_habit(evidence: list[Evidence], dealt: int, folded: int) -> list[float]:
    """For each player, the weight of having moved so by habit, to set against `sound`.

    Those who have `folded` show that the table is careful.
    """
    # Half of those with a habit sit among their like, and half at ordinary tables.
    shares = [habit.share(dealt) / 2 for habit in HABITS]
    signs = [_signs_of_a_like_table(each, shares) for each in evidence]
    a_fold = Evidence([], SOUND_FOLDS, [habit.chances["fold"] for habit in HABITS])
    signs += [_signs_of_a_like_table(a_fold, shares)] * folded
    chances = []
    for at, each in enumerate(evidence):
        others = signs[:at] + signs[at + 1 :]
        like_tables = [
            share * prod(sign[habit] for sign in others) for habit, share in enumerate(shares)
        ]
        blind = sum(map(mul, map(add, shares, like_tables), each.by_habit))
        chances.append(blind / (1 + sum(like_tables) * (1 - ALIKE) / ALIKE))
    return chances


def weigh(
    moves: Sequence[PastMove],
    grades_on: Callable[[int], Sequence[int]],
    possible: list[float],
    dealt: int,
) -> Evidence:
    """`grades_on` gives each holding's grade on a street, and `possible` its weight at the deal."""
    by_holding, by_habit = possible, [1.0] * len(HABITS)
    for street, on_street in groupby(moves, key=lambda move: move.street):
        curve = [1.0] * GRADES
        for move in islice(on_street, MOVES_READ_A_STREET):
            curve = list(map(mul, curve, _chances(move, dealt)))
            by_habit = list(map(mul, by_habit, [_habit_chance(habit, move) for habit in HABITS]))
        by_holding = list(map(mul, by_holding, itemgetter(*grades_on(street))(curve)))
    return Evidence(by_holding, sum(by_holding) / sum(possible), by_habit)


def _signs_of_a_like_table(evidence: Evidence, shares: list[float]) -> list[float]:
    """For each habit, how much likelier these moves are at a table where most have it."""
    ordinary = evidence.sound + sum(map(mul, shares, evidence.by_habit))
    return [(ALIKE * each + (1 - ALIKE) * evidence.sound) / ordinary for each in evidence.by_habit]


def equity(
    own: Sequence[Card], board: Sequence[Card], ranges: Sequence[Range], trials: int, rng: Random
) -> float:
    """Our share of the pot at a showdown against all of these, estimated."""
    simulated = sorted(ranges, key=lambda each: sum(each.weights))[:MOST_SIMULATED]
    draws = [rng.choices(HOLDINGS, each.weights, k=trials) for each in simulated]
    known, won = {*own, *board}, 0.0
    for trial in range(trials):
        used, hands = set(known), []
        for drawn in draws:
            for redraw in range(REDRAWS):
                if used.isdisjoint(cards := drawn[trial - redraw]):
                    used.update(cards)
                    hands.append(cards)
                    break
        full_board = list(board)
        while len(full_board) < 5:
            if (card := int(rng.random() * 52)) not in used:
                used.add(card)
                full_board.append(card)
        a, b, c, d, e = full_board
        ours = rank7(a, b, c, d, e, own[0], own[1])
        theirs = [rank7(a, b, c, d, e, first, second) for first, second in hands]
        if ours >= max(theirs, default=0):
            won += 1 / (1 + theirs.count(ours))

    # Only some opponents were simulated. This power scales an equal share among those to an equal
    # share of the whole field.
    return float((won / trials) ** (log(len(ranges) + 1) / log(len(simulated) + 1)))


@lru_cache(maxsize=8)
def _possible(seen: frozenset[Card]) -> list[float]:
    return [0.0 if a in seen or b in seen else 1.0 for a, b in HOLDINGS]


def _size_chance(sizes: tuple[float, float, float], move: PastMove) -> float:
    usual, overbet, erratic = sizes
    if move.size <= OVERBET or move.is_short:
        return usual
    return erratic if move.size > ERRATIC and not move.is_all_in else overbet


def _habit_chance(habit: Habit, move: PastMove) -> float:
    sizing = _size_chance(habit.sizes, move) if move.kind == "raise" else 1
    return habit.chances[move.kind] * sizing


@lru_cache(maxsize=256)
def _chances(move: PastMove, dealt: int) -> list[float]:
    """For each grade, the chance that a sound player who held it would make this move."""
    if move.kind == "check":
        return [1 - 0.6 * strong for strong in _best(20)]
    percent, otherwise = _after_flop(move) if move.street else _before_flop(move, dealt)
    if move.kind == "call":
        # The very best would often have raised.
        return [
            (otherwise + (1 - otherwise) * good) * (1 - 0.5 * best)
            for good, best in zip(_best(percent), _best(percent / 6), strict=True)
        ]
    sizing = _size_chance(SOUND_SIZES, move)
    return [sizing * (otherwise + (1 - otherwise) * good) for good in _best(percent)]


def _before_flop(move: PastMove, dealt: int) -> tuple[float, float]:
    """The best percentage of holdings that make this move, and how often the others do."""
    if move.kind == "raise" and not move.raises_before:
        # Most players are a little tighter than the book.
        percent = 0.8 * opening_percent(dealt - 1 - move.moves_before)
    else:
        by_raises = (6, 6, 3) if move.kind == "raise" else (35, 22, 4 if move.is_all_in else 10)
        percent = by_raises[min(move.raises_before, 2)] * (1 + 2 / dealt)
    if move.is_short:
        percent *= 1.6
    elif move.size > OVERBET:
        percent = min(percent, 25) / 2.5
    return percent, percent / 1000


def _after_flop(move: PastMove) -> tuple[float, float]:
    by_raises = (26, 9, 4) if move.kind == "raise" else (50, 45, 18)
    later_streets = move.street - 1
    usual_size = 0.66
    by_size = (usual_size / max(move.size, 0.25)) ** 0.4
    percent = by_raises[min(move.raises_before, 2)] * 0.8**later_streets * by_size
    is_first_bet = move.kind == "raise" and not move.raises_before
    return percent, percent / (130 if is_first_bet else 300)


def _best(percent: float) -> list[float]:
    """For each grade, how surely it is among the best `percent`: the edge is soft."""
    return [1 / (1 + ((grade + 0.5) / percent) ** 4) for grade in range(GRADES)]
