"""A running `child`, and the watch that stops it when an answer is late."""

import json
import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress

from tableside_cli.strategies import child
from tableside_cli.strategies.faults import Fault

MAX_ANSWER_BYTES = 8 * child.MAX_ACTION_CHARACTERS


class Process:
    def __init__(self, shortest_seconds: float, *, is_quiet: bool) -> None:
        """No request may allow less time than `shortest_seconds`."""
        self._popen = subprocess.Popen(
            [sys.executable, "-P", child.__file__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL if is_quiet else None,
            # A strategy that walks a set of strings must find them in the same order every time.
            env={"PYTHONHASHSEED": "0", **os.environ},
            # In a group of its own it does not hear Ctrl-C, and what it starts ends with it.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._deadline: float | None = None
        self._was_late = False
        self._closed = threading.Event()
        # Windows cannot wait on a pipe for a limited time, so a thread ends the wait instead.
        self._watch = threading.Thread(
            target=self._keep_watch, args=[shortest_seconds], daemon=True
        )
        self._watch.start()

    @property
    def is_closed(self) -> bool:
        return self._closed.is_set()

    def call(self, method: str, *arguments: object, seed: int | None, seconds: float) -> str:
        requests, answers = self._popen.stdin, self._popen.stdout
        assert requests
        assert answers
        self._deadline = time.monotonic() + seconds
        try:
            requests.write(pickle.dumps((method, arguments, seed, seconds)))
            requests.flush()
            cause, text = json.loads(answers.readline(MAX_ANSWER_BYTES))
        except (OSError, ValueError, TypeError):
            self.close()
        self._deadline = None
        if self._was_late:
            self.close()
            raise Fault("timeout", f"It gave no answer within {seconds:g} s.")
        if self.is_closed:
            raise Fault("exception", "Its process ended.")
        if cause:
            raise Fault("illegal" if cause == "illegal" else "exception", str(text))
        return str(text)

    def close(self) -> None:
        if self.is_closed:
            return
        self._closed.set()
        self._watch.join()
        self._kill()
        # Leaving closes the pipes and waits. A request that was cut short cannot be flushed.
        with suppress(OSError), self._popen:
            pass

    def _keep_watch(self, shortest_seconds: float) -> None:
        pause = shortest_seconds
        while not self._closed.wait(min(pause, shortest_seconds)):
            deadline = self._deadline
            pause = shortest_seconds if deadline is None else deadline - time.monotonic()
            if pause <= 0:
                self._was_late = True
                self._kill()
                return

    def _kill(self) -> None:
        with suppress(OSError):
            if sys.platform == "win32":
                self._popen.kill()
            else:
                os.killpg(self._popen.pid, signal.SIGKILL)
