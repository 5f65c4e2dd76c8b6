"""A user's strategy, in a process of its own: the one portable way to stop code that hangs.

This is no sandbox. The file runs with all of the user's rights.
"""

import json
import sys
from hashlib import sha256
from pathlib import Path

from tableside.errors import Invalid
from tableside.step import Json
from tableside_cli.strategies.child import END_OF_HAND
from tableside_cli.strategies.faults import Fault, shallow
from tableside_cli.strategies.learner import Learner
from tableside_cli.strategies.process import Process

LOAD_SECONDS = 30


class UserStrategy(Learner):
    """Starts on first use, and again after it was stopped."""

    def __init__(
        self, file: Path, function: str, move_seconds: float, *, is_quiet: bool = False
    ) -> None:
        self._file, self._function, self._move_seconds = file, function, move_seconds
        self._is_quiet = is_quiet
        self._process: Process | None = None
        self._listens = True
        self._seed: int | None = None

    @property
    def is_ready(self) -> bool:
        return self._process is not None and not self._process.is_closed

    @property
    def listens(self) -> bool:
        return self._listens

    def get_ready(self) -> None:
        self._running()

    def load(self) -> None:
        """Start now, so that a file that cannot play at all is refused before any game."""
        try:
            self._running()
        except Fault as fault:
            raise Invalid(
                "bad_strategy",
                "Cannot load {file}:{function}. {detail}",
                file=str(self._file),
                function=self._function,
                detail=fault.detail,
            ) from None

    def seed(self, seed: int) -> None:
        # A strategy can read its generator's state, which must lead back to nothing of the deals.
        self._seed = int.from_bytes(sha256(str(seed).encode()).digest()[:8])

    def __call__(self, view: Json) -> Json:
        return shallow(json.loads(self._ask("move", view)))

    def end_of_hand(self, view: Json) -> None:
        if self._listens:
            self._running()
        if self._listens:
            self._ask(END_OF_HAND, view)

    def note_fault(self, fault: Fault) -> None:
        """Its author reads of it in the report."""

    def close(self) -> None:
        if self._process:
            self._process.close()

    def _ask(self, method: str, view: Json) -> str:
        seed, self._seed = self._seed, None
        return self._running().call(method, view, seed=seed, seconds=self._move_seconds)

    def _running(self) -> Process:
        if self._process and not self._process.is_closed:
            return self._process
        process = Process(min(self._move_seconds, LOAD_SECONDS), is_quiet=self._is_quiet)
        self._process = process
        source = str(self._file), self._function, [*sys.path, str(self._file.parent)]
        try:
            self._listens = bool(process.call("load", *source, seed=0, seconds=LOAD_SECONDS))
        except Fault:
            process.close()
            raise
        return process
