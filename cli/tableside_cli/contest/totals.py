"""Adding up a contest's matches: the leaderboard, and who beats whom."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from tableside_cli.battle.scoring import scores_shares
from tableside_cli.battle.standings import Tally, is_clear_gap, is_clear_share
from tableside_cli.contest.match import Result
from tableside_cli.contest.show.facts import Pairing, Presence, Standing
from tableside_cli.contest.terms import Terms
from tableside_cli.intervals import Mean


@dataclass(slots=True)
class Rivalry:
    """The games in which two entrants sat at one table."""

    games: int = 0
    first_wins: float = 0
    second_wins: float = 0
    gap: Mean = field(default_factory=Mean)


class Totals:
    def __init__(self, terms: Terms, results: Iterable[Result] = ()) -> None:
        self.games = 0
        self._is_shared = scores_shares(terms.rules)
        self._tallies = defaultdict[str, Tally](Tally)
        self._rivalries = defaultdict[tuple[str, str], Rivalry](Rivalry)
        # In one order, so that not even the rounding depends on which match ended first.
        for result in sorted(results, key=lambda each: each.number):
            self.add(result)

    def add(self, result: Result) -> None:
        self.games += result.games
        wins = {showing.name: showing.tally.wins for showing in result.showings}
        for showing in result.showings:
            self._tallies[showing.name].absorb(showing.tally)
        for first, second, gap in result.gaps:
            if second < first:
                first, second, gap = second, first, gap.negated()
            rivalry = self._rivalries[first, second]
            rivalry.games += result.games
            rivalry.first_wins += wins[first]
            rivalry.second_wins += wins[second]
            rivalry.gap.absorb(gap)

    def standings(self, presences: Mapping[str, Presence]) -> list[Standing]:
        """The best first, and last those who have not played."""
        rows = [self._standing(name, presence) for name, presence in presences.items()]
        return sorted(rows, key=lambda r: (r.presence == "failed", not r.games, -(r.score or 0)))

    def pairings(self) -> list[Pairing]:
        return [self._pairing(*names, each) for names, each in sorted(self._rivalries.items())]

    def _standing(self, name: str, presence: Presence) -> Standing:
        tally = self._tallies[name]
        if not tally.games:
            return Standing(name, presence)
        interval = tally.interval(is_shared=self._is_shared)
        forfeits = sum(tally.forfeits.values())
        return Standing(name, presence, tally.games, tally.score, interval, forfeits)

    def _pairing(self, first: str, second: str, rivalry: Rivalry) -> Pairing:
        if not self._is_shared:
            # Half the gap, which between two alone is what the first won.
            score, is_clear = rivalry.gap.value / 2, is_clear_gap(rivalry.gap)
        else:
            ours, theirs = rivalry.first_wins, rivalry.second_wins
            score = ours / (ours + theirs) if ours + theirs else 0.5
            is_clear = is_clear_share(ours, theirs)
        return Pairing(first, second, rivalry.games, score, is_clear)
