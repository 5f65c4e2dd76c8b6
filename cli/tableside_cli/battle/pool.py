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


def usual_workers() -> int:
    has_affinity = hasattr(os, "sched_getaffinity")
    return min(len(os.sched_getaffinity(0)) if has_affinity else os.cpu_count() or 1, MAX_WORKERS)


def worker_lost() -> Unavailable:
    return Unavailable("worker_lost", "A worker process ended before its games did.")


@contextmanager
def working(count: int, work: Callable[[Connection], None]) -> Iterator[list[Connection]]:
    """A connection to each of `count` processes, which run `work` on its other end."""
    context = multiprocessing.get_context("spawn")
    processes, connections = [], []
    try:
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


def _run(work: Callable[[Connection], None], connection: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        work(connection)


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
