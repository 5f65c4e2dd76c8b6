"""A user's strategy, in a process of its own: the one portable way to stop code that hangs.

This is no sandbox. The file runs with all of the user's rights.
"""

import faulthandler
import json
import multiprocessing
import operator
import os
import random
import reprlib
import sys
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from types import ModuleType
from typing import cast

from tableside.errors import Invalid
from tableside.game import Strategy
from tableside.step import Json
from tableside_cli.strategies.children import end_with_parent
from tableside_cli.strategies.faults import Cause, Fault, describe

LOAD_SECONDS = 30
GRACE_SECONDS = 5
MAX_ACTION_CHARACTERS = 100_000


class UserStrategy:
    """Starts on first use, and again after it was stopped."""

    def __init__(self, file: Path, function: str, move_seconds: float) -> None:
        self._file, self._function, self._move_seconds = file, function, move_seconds
        self._child: tuple[BaseProcess, Connection] | None = None
        self._seed: int | None = None

    def load(self) -> None:
        """Start now, so that a file that cannot play at all is refused before any game."""
        try:
            self._connection()
        except Fault as fault:
            raise Invalid(
                "bad_strategy",
                "Cannot load {file}:{function}. {detail}",
                file=str(self._file),
                function=self._function,
                detail=fault.detail,
            ) from None

    def seed(self, seed: int) -> None:
        """Seed the file's global random numbers before its next move."""
        self._seed = seed

    def __call__(self, view: Json) -> Json:
        request, self._seed = (self._seed, view), None
        action: Json = json.loads(self._exchange(self._connection(), request, self._move_seconds))
        return action

    def close(self) -> None:
        if self._child:
            (process, connection), self._child = self._child, None
            process.kill()
            process.join()
            connection.close()

    def _connection(self) -> Connection:
        if self._child is None:
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs, self._move_seconds))
            process.start()
            theirs.close()
            self._child = process, ours
            try:
                self._exchange(ours, (self._file, self._function), LOAD_SECONDS)
            except Fault:
                self.close()
                raise
        return self._child[1]

    def _exchange(self, connection: Connection, request: object, seconds: float) -> str:
        try:
            connection.send(request)
            if not connection.poll(seconds):
                self.close()
                raise Fault("timeout", f"It gave no answer within {seconds:g} s.")
            cause, text = connection.recv()
        except (EOFError, OSError):
            self.close()
            raise Fault("exception", "Its process ended.") from None
        if cause:
            raise Fault(cause, text)
        return str(text)


def _serve(connection: Connection, move_seconds: float) -> None:
    end_with_parent()
    # What a strategy prints must not land among the results.
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    file, function = connection.recv()
    try:
        strategy = _load(file, function)
    except BaseException as error:
        detail = error.detail if isinstance(error, Fault) else describe(error, file)
        connection.send(("exception", detail))
        return
    connection.send((None, ""))
    while True:
        try:
            seed, view = connection.recv()
        except EOFError:
            return
        if seed is not None:
            _seed_globals(seed)
        # A hang inside C code starves every other thread, and the parent may be gone by then.
        faulthandler.dump_traceback_later(move_seconds + GRACE_SECONDS, exit=True, file=2)
        answer = _answer(strategy, view, file)
        faulthandler.cancel_dump_traceback_later()
        connection.send(answer)


def _load(file: Path, function: str) -> Strategy:
    if not file.is_file():
        raise Fault("exception", "There is no such file.")
    sys.path.append(str(file.parent))
    # Not under the file's own name, which may be that of another module, as random.py is.
    module = sys.modules["__strategy__"] = ModuleType("__strategy__")
    module.__file__ = str(file)
    _seed_globals(0)
    exec(compile(file.read_bytes(), file, "exec"), vars(module))
    strategy = getattr(module, function, None)
    if not callable(strategy):
        raise Fault("exception", f"The file has no function {function!r}.")
    return cast(Strategy, strategy)


def _seed_globals(seed: int) -> None:
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(seed % 2**32)


def _answer(strategy: Strategy, view: Json, file: Path) -> tuple[Cause | None, str]:
    try:
        action: object = strategy(view)
    except BaseException as error:
        return "exception", describe(error, file)
    try:
        # NumPy's integers are welcome.
        text = json.dumps(action, default=operator.index, allow_nan=False)
    except (TypeError, ValueError, RecursionError):
        text = ""
    if not isinstance(action, dict) or not 0 < len(text) <= MAX_ACTION_CHARACTERS:
        return "illegal", f"It returned {reprlib.repr(action)}, which is not an action."
    return None, text
