"""Deciding which match begins when, and where it is played."""

import time
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from multiprocessing.connection import Connection

from tableside.errors import Refusal
from tableside_cli.battle.pool import worker_lost
from tableside_cli.contest.entrants import Entrant
from tableside_cli.contest.ledger import Ledger
from tableside_cli.contest.match import Match, Played, Result, Seat, match_seed, play
from tableside_cli.contest.remote import RemoteBot
from tableside_cli.contest.schedule import Table
from tableside_cli.contest.terms import Terms

TICK_SECONDS = 0.25


@dataclass(frozen=True, slots=True)
class Fixture:
    number: int
    table: Table
    remotes: frozenset[str]


class Director:
    """Matches between files go to the workers. One with a remote bot has a thread here."""

    def __init__(
        self,
        terms: Terms,
        entrants: Sequence[Entrant],
        remotes: Mapping[str, RemoteBot],
        ledger: Ledger,
        workers: list[Connection],
    ) -> None:
        self._terms, self._entrants, self._remotes, self._ledger = terms, entrants, remotes, ledger
        self._idle, self._worker_count = list(workers), len(workers)
        self._local: deque[Fixture] = deque()
        self._with_remotes: list[Fixture] = []
        self._running: dict[Future[Played], Fixture] = {}
        self._seem_dead: set[str] = set()
        self.has_begun = False

    def run(
        self, tables: Mapping[int, Table], threads: ThreadPoolExecutor
    ) -> Iterator[list[Played]]:
        """Several times a second, the matches that have just been finished and saved."""
        for number, table in tables.items():
            seated = [self._entrants[index] for index in table]
            fixture = Fixture(number, table, frozenset(e.name for e in seated if e.is_remote))
            (self._with_remotes if fixture.remotes else self._local).append(fixture)
        while self._local or self._with_remotes or self._running:
            self._begin_matches(threads)
            yield self._finished() if self._running else self._wait_for_remotes()

    def awaited(self) -> list[str]:
        """The remote bots without whom nothing more can be played."""
        if self._running or self._local:
            return []
        needed = {name for fixture in self._with_remotes for name in fixture.remotes}
        return sorted(name for name in needed if not self._can_begin(name))

    def _begin_matches(self, threads: ThreadPoolExecutor) -> None:
        while self._idle and self._local:
            fixture = self._local.popleft()
            match, worker = self._match(fixture), self._idle.pop()
            self._running[threads.submit(self._in_worker, match, worker)] = fixture
        seated = {name for fixture in self._running.values() for name in fixture.remotes}
        free = {name for name in self._remotes if name not in seated and self._can_begin(name)}
        for fixture in list(self._with_remotes):
            if fixture.remotes <= free and self._has_room_for(fixture):
                free -= fixture.remotes
                self._with_remotes.remove(fixture)
                self._running[threads.submit(play, self._match(fixture), self._remotes)] = fixture

    def _can_begin(self, name: str) -> bool:
        return self._remotes[name].is_ready or self._remotes[name].patience_seconds <= 0

    def _has_room_for(self, fixture: Fixture) -> bool:
        """Files are timed by the clock, so they must not be crowded. A held-up match is no load."""

        def is_mixed(each: Fixture) -> bool:
            return 0 < len(each.remotes) < len(each.table)

        busy = [
            each
            for each in self._running.values()
            if is_mixed(each) and all(map(self._can_begin, each.remotes))
        ]
        return not is_mixed(fixture) or len(busy) < self._worker_count

    def _match(self, fixture: Fixture) -> Match:
        ledger, self.has_begun = self._ledger, True
        attempt = ledger.begin(fixture.number, has_remote=bool(fixture.remotes))
        seats = [self._seat(index) for index in fixture.table]
        seed = match_seed(ledger.charter.seed, fixture.number, attempt)
        return Match(fixture.number, self._terms, seats, seed)

    def _seat(self, index: int) -> Seat:
        entrant = self._entrants[index]
        folder = None if entrant.is_built_in else self._ledger.folder_of(entrant.name)
        return Seat(index + 1, entrant, folder, entrant.name in self._seem_dead)

    def _in_worker(self, match: Match, worker: Connection) -> Played:
        try:
            worker.send(match)
            played: Played | Refusal = worker.recv()
        except (EOFError, OSError):
            raise worker_lost() from None
        if isinstance(played, Refusal):
            raise played
        self._idle.append(worker)
        return played

    def _finished(self) -> list[Played]:
        finished = []
        for future in wait(self._running, TICK_SECONDS, FIRST_COMPLETED).done:
            del self._running[future]
            finished.append(future.result())
            self._ledger.add(finished[-1].result)
            self._note_who_seems_dead(finished[-1].result)
        return finished

    def _note_who_seems_dead(self, result: Result) -> None:
        for showing in result.showings:
            if showing.timing.barred and not showing.timing.moves:
                self._seem_dead.add(showing.name)
            else:
                self._seem_dead.discard(showing.name)

    def _wait_for_remotes(self) -> list[Played]:
        for name in self.awaited():
            self._remotes[name].patience_seconds -= TICK_SECONDS
        time.sleep(TICK_SECONDS)
        return []
