"""From guesses and moves to ranges, and from ranges to our share of the pot."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tableside.games.poker.bots.any_variant.model import Cards, Guesses, Model
from tableside.games.poker.bots.ranges import Evidence, chances_by_habit, weigh
from tableside.games.poker.bots.situation import Opponent
from tableside.games.poker.variants.rankings import Ranking

GUESSES, TRIALS = 100, 160
"""Counted, not timed, so that a seed repeats."""
MOST_HANDS_PLAYED_OUT = 1200
"""In one estimate, which bounds the time at a full table."""
LOOSER = 0.8
"""People play more hands in these games than in no-limit Hold'em, whose ranges are used."""
MISREAD = 0.1
"""How often even a sound player's bets say nothing of their cards."""


@dataclass(frozen=True, slots=True)
class Range:
    opponent: Opponent
    hands: list[Cards]
    weights: list[float]
    stubborn: float
    """The chance that this player does not look at their cards, and so cannot be bluffed."""


def read(model: Model, rivals: Sequence[Opponent], effort: int = 1) -> list[Range]:
    now = model.sight.now
    guesses = [model.guess(rival, GUESSES * effort) for rival in rivals]
    evidence = [_weigh(*pair, now.players_dealt) for pair in zip(rivals, guesses, strict=True)]
    by_habit = chances_by_habit(evidence, now.players_dealt, now.folded)
    return [_range(model, *each) for each in zip(rivals, guesses, evidence, by_habit, strict=True)]


def equity(model: Model, own: Cards, ranges: Sequence[Range], effort: int = 1) -> float:
    """Our share of the pot at a showdown against all of these, estimated."""
    trials = min(TRIALS * effort, MOST_HANDS_PLAYED_OUT // (len(ranges) + 1))
    rivals, rankings = [each.opponent for each in ranges], model.sight.variant.rankings
    drawn = [model.rng.choices(each.hands, each.weights, k=trials) for each in ranges]
    won = 0.0
    for theirs in zip(*drawn, strict=True):
        hands, boards = model.play_out(own, rivals, theirs)
        for board in boards:
            won += _share(rankings, hands, board) / len(boards)
    return won / trials


def _weigh(rival: Opponent, guesses: Guesses, dealt: int) -> Evidence:
    def grades_on(street: int) -> Sequence[int]:
        return [int(grade * LOOSER) for grade in guesses.grades_on(street)]

    evidence = weigh(rival.moves, grades_on, [1.0] * len(guesses.hands), dealt)
    odds = guesses.careless_odds
    return replace(evidence, by_habit=[chance * (1 + odds) for chance in evidence.by_habit])


def _range(
    model: Model, rival: Opponent, guesses: Guesses, evidence: Evidence, by_habit: float
) -> Range:
    hands, odds = guesses.hands, guesses.careless_odds
    with_any_hand = by_habit / (1 + odds) + MISREAD * evidence.sound
    weights = [chance + with_any_hand for chance in evidence.by_holding]
    if odds:
        weights += [by_habit * odds / (1 + odds)] * len(hands)
        hands = hands + [model.deal(len(cards)) for cards in hands]
    return Range(rival, hands, weights, stubborn=by_habit / (by_habit + evidence.sound))


def _share(rankings: Sequence[Ranking], hands: list[Cards], board: Cards) -> float:
    """The first hand's. A low that nobody makes leaves all to the high."""
    won, halves = 0.0, 0
    for ranking in rankings:
        strengths = [ranking.strength(cards, board) for cards in hands]
        if best := max(strengths):
            halves += 1
            if strengths[0] == best:
                won += 1 / strengths.count(best)
    return won / halves
