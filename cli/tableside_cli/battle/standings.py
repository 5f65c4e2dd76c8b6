"""Adding up a battle's games: scores, their intervals, and which differences are real."""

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
    forfeits: dict[str, int] = field(default_factory=dict)
    first_forfeits: dict[str, tuple[int, str]] = field(default_factory=dict)
    slips: int = 0
    first_slip: tuple[int, str] | None = None

    @property
    def games(self) -> int:
        return self.by_game.count

    @property
    def score(self) -> float:
        return self.total / self.games

    def interval(self, *, is_shared: bool) -> Interval:
        if is_shared:
            return share_interval(self.score, self.games)
        low, high = (self.by_shuffle if self.by_shuffle.count > 1 else self.by_game).interval()
        return min(low, self.score), max(high, self.score)

    def absorb(self, other: "Tally") -> None:
        """Add another battle's scores and forfeits."""
        self.wins += other.wins
        self.total += other.total
        self.by_game.absorb(other.by_game)
        self.by_shuffle.absorb(other.by_shuffle)
        for cause, count in other.forfeits.items():
            self.forfeits[cause] = self.forfeits.get(cause, 0) + count


class Standings:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.games = 0
        self._is_shared = scores_shares(plan.rules)
        self.tallies = [Tally() for _ in plan.entrants]
        self.gaps = {pair: Mean() for pair in combinations(range(len(plan.entrants)), 2)}
        self._this_shuffle: list[list[float]] = []

    def add(self, outcome: Outcome, shown_as: int | None = None) -> None:
        """In the order of the games' numbers. Reports may number a game in another way."""
        self.games += 1
        number = shown_as or self.games
        for tally, score in zip(self.tallies, outcome.scores, strict=True):
            tally.wins += score if self._is_shared else score > 0
            tally.total += score
            tally.by_game.add(score)
        for forfeit in outcome.forfeits:
            tally = self.tallies[forfeit.entrant]
            tally.forfeits[forfeit.cause] = tally.forfeits.get(forfeit.cause, 0) + 1
            case = number, forfeit.detail
            tally.first_forfeits[forfeit.cause] = min(
                tally.first_forfeits.get(forfeit.cause, case), case
            )
        for slip in outcome.slips:
            tally = self.tallies[slip.entrant]
            tally.slips += 1
            case = number, slip.detail
            tally.first_slip = min(tally.first_slip or case, case)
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
                for named, tally in zip(plan.entrants, self.tallies, strict=True)
            ],
            "not_significant": [list(pair) for pair in self.gaps if not self._differ(*pair)],
        }

    def _close_shuffle(self) -> None:
        means = [sum(scores) / len(scores) for scores in zip(*self._this_shuffle, strict=True)]
        self._this_shuffle = []
        for tally, mean in zip(self.tallies, means, strict=True):
            tally.by_shuffle.add(mean)
        for (first, second), gap in self.gaps.items():
            gap.add(means[first] - means[second])

    def _result(self, tally: Tally) -> Json:
        wins = round(tally.wins, 6)
        return {
            "wins": int(wins) if wins == int(wins) else wins,
            "score": tally.score,
            "ci95": list(tally.interval(is_shared=self._is_shared)),
            "forfeits": sum(tally.forfeits.values()),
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

    def _differ(self, first: int, second: int) -> bool:
        if self._is_shared:
            return is_clear_share(self.tallies[first].wins, self.tallies[second].wins)
        return is_clear_gap(self.gaps[first, second])


def is_clear_share(ours: float, theirs: float) -> bool:
    """Of the games that either won, was the split further from even than chance allows?"""
    low, high = share_interval(ours / (ours + theirs or 1), round(ours + theirs))
    return not low <= 0.5 <= high


def is_clear_gap(gap: Mean) -> bool:
    low, high = gap.interval()
    return not low <= 0 <= high
