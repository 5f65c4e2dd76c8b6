"""Adding up a battle's games: scores, their intervals, and which differences are real."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import combinations

from tableside.step import Json
from tableside_cli.battle.plan import Plan
from tableside_cli.battle.playing import Outcome
from tableside_cli.battle.scoring import score_unit, scores_shares
from tableside_cli.intervals import Interval, Mean, share_interval


@dataclass(slots=True)
class Tally:
    wins: float = 0
    total: float = 0
    by_game: Mean = field(default_factory=Mean)
    by_shuffle: Mean = field(default_factory=Mean)
    """Games with the same cards are not independent, so in duplicate a rotation is one sample."""
    forfeits: Counter[str] = field(default_factory=Counter)
    first_forfeits: dict[str, tuple[int, str]] = field(default_factory=dict)
    slips: int = 0
    first_slip: tuple[int, str] | None = None


class Standings:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.games = 0
        self._is_shared = scores_shares(plan.rules)
        self._tallies = [Tally() for _ in plan.entrants]
        self._gaps = {pair: Mean() for pair in combinations(range(len(plan.entrants)), 2)}
        self._this_shuffle: list[list[float]] = []

    def add(self, outcome: Outcome) -> None:
        self.games += 1
        for tally, score in zip(self._tallies, outcome.scores, strict=True):
            tally.wins += score if self._is_shared else score > 0
            tally.total += score
            tally.by_game.add(score)
        for forfeit in outcome.forfeits:
            tally = self._tallies[forfeit.entrant]
            tally.forfeits[forfeit.cause] += 1
            tally.first_forfeits.setdefault(forfeit.cause, (self.games, forfeit.detail))
        for slip in outcome.slips:
            tally = self._tallies[slip.entrant]
            tally.slips += 1
            tally.first_slip = tally.first_slip or (self.games, slip.detail)
        self._this_shuffle.append(outcome.scores)
        if self.plan.sample(self.games) != self.plan.sample(self.games - 1):
            self._close_shuffle()

    def summary(self) -> Json:
        plan = self.plan
        return {
            "game": plan.rules.kind,
            "title": plan.title(),
            "games": self.games,
            "seed": plan.seed,
            "score_unit": score_unit(plan.rules),
            "results": [
                {"strategy": named.text, **self._result(tally)}
                for named, tally in zip(plan.entrants, self._tallies, strict=True)
            ],
            "not_significant": [list(pair) for pair in self._gaps if not self._differ(*pair)],
        }

    def _close_shuffle(self) -> None:
        means = [sum(scores) / len(scores) for scores in zip(*self._this_shuffle, strict=True)]
        self._this_shuffle = []
        for tally, mean in zip(self._tallies, means, strict=True):
            tally.by_shuffle.add(mean)
        for (first, second), gap in self._gaps.items():
            gap.add(means[first] - means[second])

    def _result(self, tally: Tally) -> Json:
        wins = round(tally.wins, 6)
        return {
            "wins": int(wins) if wins == int(wins) else wins,
            "score": tally.total / self.games,
            "ci95": list(self._interval(tally)),
            "forfeits": tally.forfeits.total(),
            "forfeit_causes": [
                {"cause": cause, "count": tally.forfeits[cause], "first_game": game, "detail": why}
                for cause, (game, why) in tally.first_forfeits.items()
            ],
            "end_of_hand_faults": tally.first_slip
            and {
                "count": tally.slips,
                "first_game": tally.first_slip[0],
                "detail": tally.first_slip[1],
            },
        }

    def _interval(self, tally: Tally) -> Interval:
        score = tally.total / self.games
        if self._is_shared:
            return share_interval(score, self.games)
        low, high = (tally.by_shuffle if tally.by_shuffle.count > 1 else tally.by_game).interval()
        return min(low, score), max(high, score)

    def _differ(self, first: int, second: int) -> bool:
        if self._is_shared:
            # Of the games that either won, was the split further from even than chance allows?
            ours, theirs = self._tallies[first].wins, self._tallies[second].wins
            low, high = share_interval(ours / (ours + theirs or 1), round(ours + theirs))
            return not low <= 0.5 <= high
        low, high = self._gaps[first, second].interval()
        return not low <= 0 <= high
