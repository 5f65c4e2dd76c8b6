"""Worker processes, which never outlive the command."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection

from tableside.errors import Unavailable

MAX_WORKERS = 60
"""Windows can wait on little more at once."""

_SAFE_PATH, _SET_BY_US = "PYTHONSAFEPATH", "tableside"


def usual_workers() -> int:
    has_affinity = hasattr(os, "sched_getaffinity")
    return min(len(os.sched_getaffinity(0)) if has_affinity else os.cpu_count() or 1, MAX_WORKERS)


def worker_lost() -> Unavailable:
    return Unavailable("worker_lost", "A worker process ended before its games did.")


@contextmanager
def working(count: int, work: Callable[[Connection], None]) -> Iterator[list[Connection]]:
    """A connection to each of `count` processes, which run `work` on its other end.

    Enter it on the main thread.
    """
    context = multiprocessing.get_context("spawn")
    processes, connections = [], []
    try:
        with _safe_start():
            for _ in range(count):
                ours, theirs = context.Pipe()
                process = context.Process(target=_run, args=(work, theirs))
                process.start()
                theirs.close()
                processes.append(process)
                connections.append(ours)
        yield connections
    finally:
        for process in processes:
            process.kill()
            process.join()


@contextmanager
def _safe_start() -> Iterator[None]:
    """What a worker must inherit, since its Python runs for a while before `_run` does.

    It would print a traceback at Ctrl-C, and take a strategy in the current folder, such as
    `signal.py`, for the module of that name.
    """
    on_interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.environ.setdefault(_SAFE_PATH, _SET_BY_US)
    try:
        yield
    finally:
        _restore_environment()
        signal.signal(signal.SIGINT, on_interrupt)


def _restore_environment() -> None:
    if os.environ.get(_SAFE_PATH) == _SET_BY_US:
        del os.environ[_SAFE_PATH]


def _run(work: Callable[[Connection], None], connection: Connection) -> None:
    _restore_environment()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        work(connection)


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
