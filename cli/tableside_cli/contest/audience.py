"""The entrants as opponents for people, once the contest is over."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from random import Random

from tableside.game import Strategy
from tableside.step import Json
from tableside_cli.contest.entrants import Entrant
from tableside_cli.contest.remote import RemoteBot, Stopped
from tableside_cli.contest.show.facts import Opponent
from tableside_cli.contest.terms import Terms
from tableside_cli.strategies.faults import Fault
from tableside_cli.strategies.hand_endings import HandEndings, as_told
from tableside_cli.strategies.learner import Learner
from tableside_cli.strategies.user_file import UserStrategy


class Opponents:
    def __init__(
        self, terms: Terms, entrants: Sequence[Entrant], remotes: Mapping[str, RemoteBot]
    ) -> None:
        self._terms, self._remotes = terms, remotes
        self._entrants = {entrant.name: entrant for entrant in entrants}

    def can_play(self, name: str) -> bool:
        return self._remotes[name].is_ready if name in self._remotes else name in self._entrants

    def open(self, name: str) -> Opponent:
        named = self._entrants[name].strategy
        if name in self._remotes:
            return _Learning(self._remotes[name])
        if not named.file:
            return _BuiltIn(self._terms.rules.bots()[named.name].make(Random()))
        strategy = UserStrategy(named.file, named.name, self._terms.move_seconds, is_quiet=True)
        strategy.seed(Random().getrandbits(64))
        strategy.get_ready()
        return _Learning(strategy)


class _Learning:
    def __init__(self, learner: Learner) -> None:
        self._learner, self._endings = learner, HandEndings()

    def __call__(self, view: Json) -> Json:
        if self._endings.is_new(view):
            with suppress(Fault):
                self._learner.end_of_hand(as_told(view))
        try:
            return self._learner(view)
        except Stopped:
            raise Fault("absent", "The contest has closed.") from None

    def close(self) -> None:
        self._learner.close()


class _BuiltIn:
    def __init__(self, strategy: Strategy) -> None:
        self._strategy = strategy

    def __call__(self, view: Json) -> Json:
        return self._strategy(view)

    def close(self) -> None:
        """It holds nothing."""
