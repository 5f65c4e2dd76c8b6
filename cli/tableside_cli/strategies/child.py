"""The program that runs a user's file. It reads pickled requests, and answers in lines of JSON.

One is started for every match, so it imports nothing of tableside, and is given no arguments: the
command's own could hold the seed.
"""

import faulthandler
import json
import operator
import os
import pickle
import random
import reprlib
import signal
import sys
from collections.abc import Callable
from types import ModuleType, TracebackType

END_OF_HAND = "end_of_hand"
GRACE_SECONDS = 5
MAX_ACTION_CHARACTERS = 100_000
MAX_DETAIL = 200

Answer = tuple[str | None, str]
"""The cause of a fault and its detail, or None and the result."""


def describe(error: BaseException, file: str | None = None) -> str:
    """The error, and the last line of `file` that led to it."""
    where, frame = "", error.__traceback__
    while isinstance(frame, TracebackType):
        if frame.tb_frame.f_code.co_filename == file:
            where = f" at line {frame.tb_lineno}"
        frame = frame.tb_next
    return f"{type(error).__name__}{where}: {error}".removesuffix(": ")[:MAX_DETAIL]


class LoadedFile:
    def __init__(self) -> None:
        self.file = ""
        self._play: Callable[[object], object]
        self._end_of_hand: Callable[[object], object]

    def load(self, file: str, function: str, search_path: list[str]) -> Answer:
        """The result says whether the file wants to hear how each hand ends."""
        if not os.path.isfile(file):  # noqa: PTH113 - pathlib is slow to import.
            return "exception", "There is no such file."
        self.file = file
        sys.path[:], sys.argv[:] = search_path, [file]
        # Not under the file's own name, which may be that of another module, as random.py is.
        module = sys.modules["__strategy__"] = ModuleType("__strategy__")
        module.__file__ = file
        with open(file, "rb") as source:  # noqa: PTH123
            exec(compile(source.read(), file, "exec"), vars(module))
        if not callable(play := getattr(module, function, None)):
            return "exception", f"The file has no function {function!r}."
        self._play = play
        if not callable(end_of_hand := getattr(module, END_OF_HAND, None)):
            return None, ""
        self._end_of_hand = end_of_hand
        return None, END_OF_HAND

    def move(self, view: object) -> Answer:
        action = self._play(view)
        try:
            # NumPy's integers are welcome.
            text = json.dumps(action, default=operator.index, allow_nan=False)
        except (TypeError, ValueError, RecursionError):
            text = ""
        if not isinstance(action, dict) or not 0 < len(text) <= MAX_ACTION_CHARACTERS:
            return "illegal", f"It returned {reprlib.repr(action)}, which is not an action."
        return None, text

    def end_of_hand(self, view: object) -> Answer:
        self._end_of_hand(view)
        return None, ""


def _serve() -> None:
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # What a strategy reads or prints must not get among the requests and answers.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    loaded = LoadedFile()
    while True:
        method, arguments, seed, seconds = pickle.load(requests)
        if seed is not None:
            _seed_globals(seed)
        # A hang inside C code starves every other thread, and the parent may be gone by then.
        faulthandler.dump_traceback_later(seconds + GRACE_SECONDS, exit=True, file=2)
        try:
            answer = getattr(loaded, method)(*arguments)
        except BaseException as error:
            answer = "exception", describe(error, loaded.file)
        faulthandler.cancel_dump_traceback_later()
        answers.write(json.dumps(answer).encode() + b"\n")
        answers.flush()


def _seed_globals(seed: int) -> None:
    random.seed(seed)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(seed % 2**32)


if __name__ == "__main__":
    try:
        _serve()
    finally:
        # The parent has gone, and no thread or process that the strategy started may live on.
        if sys.platform != "win32" and os.getpgrp() == os.getpid():
            os.killpg(os.getpid(), signal.SIGKILL)
        os._exit(1)
