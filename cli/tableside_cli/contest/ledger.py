"""What a contest keeps in its folder, so that it can be stopped at any moment and resumed."""

import secrets
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import TypeVar

import msgspec
from filelock import FileLock, Timeout

from tableside.errors import Invalid, Unavailable
from tableside.step import Json
from tableside.words import listed
from tableside_cli.battle.plan import secret_seed
from tableside_cli.contest.entrants import Entrant
from tableside_cli.contest.files import write_file, writing
from tableside_cli.contest.match import Result
from tableside_cli.contest.terms import Terms

RESULTS_FOLDER = "contest-results"

T = TypeVar("T")


@dataclass(slots=True)
class Charter:
    """All that decides the matches. These fields are stored."""

    conditions: Json
    """By the flag or file that sets each."""
    seed: int
    failures: dict[str, str] | None = None
    """Why each file that does not load does not, once they have been tried."""
    attempts: dict[int, int] = field(default_factory=dict)
    """By number, how often each unfinished match with a remote bot has been begun."""


class Ledger:
    def __init__(self, folder: Path) -> None:
        self.path = folder / RESULTS_FOLDER
        self.standings_file = self.path / "standings.json"
        self._entrants = self.path / "entrants"
        self._private = self.path / "private"
        self._charter_file = self._private / "charter.json"
        self._matches = self._private / "matches"
        self.charter = Charter({}, 0)

    @contextmanager
    def held(self) -> Iterator[None]:
        with writing(self._private):
            self.path.mkdir(exist_ok=True)
            # It holds the seed and the tokens, so other users of the machine are kept out.
            self._private.mkdir(mode=0o700, exist_ok=True)
        lock = FileLock(self._private / "lock", timeout=0)
        try:
            lock.acquire()
        except Timeout:
            raise Unavailable(
                "folder_in_use",
                "A contest is already running in {path}.",
                path=str(self.path.parent),
            ) from None
        try:
            yield
        finally:
            lock.release()

    def open(self, conditions: Json, seed: int | None, *, restart: bool) -> list[Result]:
        """The matches that were finished before. A contest on other conditions is refused."""
        if not restart and self._has_begun():
            self.charter = self._read(self._charter_file, Charter)
            before = self.charter.conditions | {"--seed": self.charter.seed}
            _check_same(
                before, conditions | {"--seed": self.charter.seed if seed is None else seed}
            )
            return [self._read(file, Result) for file in self._matches.glob("*.json")]
        self.charter = Charter(conditions, secret_seed() if seed is None else seed)
        return []

    def discard_earlier(self) -> None:
        """Only once the new contest is sure to begin, so that a refused one costs no results."""
        with writing(self.path):
            self._charter_file.unlink(missing_ok=True)
            self.standings_file.unlink(missing_ok=True)
            for folder in (self._matches, self._entrants):
                with suppress(FileNotFoundError):
                    shutil.rmtree(folder)

    def tokens(self, names: Sequence[str]) -> dict[str, str]:
        """By name. They outlast a restart, since they may have been handed out."""
        file = self._private / "tokens.json"
        known = self._read(file, dict[str, str]) if file.exists() else {}
        known = {name: secrets.token_hex(12) for name in names} | known
        _write(file, known)
        return {name: known[name] for name in names}

    def begin(self, number: int, *, has_remote: bool) -> int:
        """Which attempt at this match it is. A remote bot remembers the cards of earlier ones."""
        attempt = self.charter.attempts.get(number, 0)
        if has_remote:
            self.charter.attempts[number] = attempt + 1
        if has_remote or not self._has_begun():
            _write(self._charter_file, self.charter)
        return attempt

    def add(self, result: Result) -> None:
        _write(self._matches / f"{result.number}.json", result)
        self.charter.attempts.pop(result.number, None)

    def folder_of(self, name: str) -> Path:
        return self._entrants / name

    def _has_begun(self) -> bool:
        return self._charter_file.exists()

    def _read(self, file: Path, shape: type[T]) -> T:
        try:
            return msgspec.json.decode(file.read_bytes(), type=shape)
        except (OSError, msgspec.DecodeError):
            raise Invalid(
                "bad_file",
                "Cannot read {file}. To begin the contest again, remove {folder}.",
                file=str(file),
                folder=str(self.path),
            ) from None


def conditions_of(terms: Terms, rounds: int, entrants: Sequence[Entrant]) -> Json:
    return {
        "--game": terms.rules.kind,
        "--settings": terms.settings,
        "--seats": terms.seats,
        "--games": terms.games_asked,
        "--rounds": rounds,
        "--move-seconds": terms.move_seconds,
        "--mean-seconds": terms.mean_seconds,
        "--fresh-deals": terms.fresh_deals,
        "--remote": [each.name for each in entrants if each.is_remote],
        "--built-in": [each.name for each in entrants if each.is_built_in],
        **{file.name: _digest(file) for each in entrants if (file := each.strategy.file)},
    }


def _check_same(before: Json, now: Json) -> None:
    if changed := [name for name in before | now if before.get(name) != now.get(name)]:
        raise Invalid(
            "other_contest",
            "This folder holds a contest that differs in {changed}. To resume it, put that back."
            " To discard its results and begin again, add --restart.",
            changed=listed(changed),
        )


def _digest(file: Path) -> str:
    try:
        return sha256(file.read_bytes()).hexdigest()
    except OSError:
        return "unreadable"


def _write(file: Path, value: object) -> None:
    write_file(file, msgspec.json.encode(value).decode())
