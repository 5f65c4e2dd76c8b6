"""The course of a contest: loading the files, playing the matches, and giving out the results."""

import json
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from multiprocessing.connection import Connection

from tableside.errors import Invalid
from tableside.step import Json
from tableside_cli.battle.progress import progress_bar
from tableside_cli.contest import reports
from tableside_cli.contest.audience import Opponents
from tableside_cli.contest.director import Director
from tableside_cli.contest.entrants import Entrant, failures_to_load
from tableside_cli.contest.files import write_file
from tableside_cli.contest.ledger import Ledger
from tableside_cli.contest.match import Highlight, Result
from tableside_cli.contest.remote import RemoteBot
from tableside_cli.contest.schedule import Table, tables
from tableside_cli.contest.show import PlayedGame, Scoreboard, Show
from tableside_cli.contest.show.facts import Presence
from tableside_cli.contest.terms import Terms
from tableside_cli.contest.totals import Totals

HIGHLIGHTS_KEPT = 60


class Event:
    def __init__(
        self,
        terms: Terms,
        entrants: Sequence[Entrant],
        remotes: Mapping[str, RemoteBot],
        ledger: Ledger,
        earlier: list[Result],
        show: Show,
        say: Callable[[str], None],
    ) -> None:
        self._terms, self._entrants, self._remotes = terms, entrants, remotes
        self._ledger, self._results, self._show, self._say = ledger, earlier, show, say
        self._totals = Totals(terms, earlier)
        self._failures: Mapping[str, str] = {}
        self._tables: list[Table] = []
        self._highlights: deque[Highlight] = deque(maxlen=HIGHLIGHTS_KEPT)

    def progress_text(self) -> str:
        return f"{len(self._results):,} of {len(self._tables):,} matches are played"

    def prepare(self, rounds: int, files_at_once: int) -> None:
        """Find which files load, and draw up the matches between the rest."""
        self._show.update(self._scoreboard(has_begun=False))
        charter = self._ledger.charter
        is_new = charter.failures is None
        if charter.failures is None:
            charter.failures = failures_to_load(self._entrants, files_at_once)
        self._failures = charter.failures
        for name, why in self._failures.items():
            self._say(f"{name}.py does not load, and takes no part. {why}")
        if self._failures and not is_new:
            self._say("That was found at the start. --restart tries again, and discards results.")
        playing = [at for at, each in enumerate(self._entrants) if each.name not in self._failures]
        if len(playing) < self._terms.seats:
            raise Invalid(
                "bad_entrants",
                "A table has {seats} seats, and only {count} of the entrants can play.",
                seats=self._terms.seats,
                count=len(playing),
            )
        self._tables = tables(playing, self._terms.seats, rounds, charter.seed)
        if is_new:
            self._ledger.discard_earlier()
        elif self._results:
            self._say(f"Resuming: {self.progress_text()}.")

    def play(self, workers: list[Connection], threads: ThreadPoolExecutor) -> None:
        done = {result.number for result in self._results}
        left = {number: each for number, each in enumerate(self._tables, 1) if number not in done}
        director = Director(self._terms, self._entrants, self._remotes, self._ledger, workers)
        awaited: list[str] = []
        with progress_bar(len(self._tables) * self._terms.games) as progress:
            progress(self._totals.games)
            for finished in director.run(left, threads):
                for played in finished:
                    self._results.append(played.result)
                    self._totals.add(played.result)
                    # Its match is saved, so these cards will never be dealt again.
                    self._highlights += played.highlights
                    progress(played.result.games)
                self._show.update(self._scoreboard(has_begun=director.has_begun or bool(done)))
                self._feature()
                if not finished and (now := director.awaited()) != awaited:
                    awaited = now
                    self._say_awaited(awaited)

    def finish(self) -> Json:
        """Write every report, and put up the podium. Returns the results."""
        terms, ledger, self._totals = self._terms, self._ledger, Totals(self._terms, self._results)
        board, seed = self._scoreboard(has_begun=True), ledger.charter.seed
        results = reports.summary(terms, board, seed, self._failures)
        write_file(ledger.standings_file, json.dumps(results, indent=2) + "\n")
        for name in (each.name for each in self._entrants if not each.is_built_in):
            write_file(ledger.folder_of(name) / "report.txt", self._report(name))
        playing = [each for each in self._entrants if each.name not in self._failures]
        self._show.finish(board, seed, Opponents(terms, playing, self._remotes))
        return results

    def _report(self, name: str) -> str:
        if name in self._failures:
            return f"{name}.py did not load, and took no part.\n{self._failures[name]}\n"
        return reports.entrant_text(name, self._terms, self._results)

    def _feature(self) -> None:
        if self._highlights and self._show.wants_game():
            game = self._highlights.pop()
            self._show.feature(PlayedGame(game.seats, game.card_seed, game.moves, game.scores))

    def _say_awaited(self, names: list[str]) -> None:
        if names:
            seconds = max(self._remotes[name].patience_seconds for name in names)
            self._say(f"Waiting up to {seconds:.0f} s for {', '.join(names)} to connect.")

    def _scoreboard(self, *, has_begun: bool) -> Scoreboard:
        presences = {entrant.name: self._presence(entrant.name) for entrant in self._entrants}
        return Scoreboard(
            self._totals.standings(presences),
            self._totals.pairings(),
            self._totals.games,
            len(self._tables) * self._terms.games,
            has_begun,
        )

    def _presence(self, name: str) -> Presence:
        if name in self._failures:
            return "failed"
        return "awaited" if name in self._remotes and not self._remotes[name].is_ready else "ready"
