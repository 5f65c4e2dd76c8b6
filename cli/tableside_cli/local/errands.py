"""Work that waits on the internet, kept off the thread that runs every game's timers."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from threading import BoundedSemaphore

from tableside_functions.telemetry import logger

AT_ONCE = 4
MAX_WAITING = 200


class Errands:
    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(AT_ONCE, "errand")
        self._places = BoundedSemaphore(MAX_WAITING)

    def run(self, errand: Callable[[], None]) -> None:
        """Returns at once."""
        if self._places.acquire(blocking=False):
            self._threads.submit(errand).add_done_callback(lambda _: self._places.release())
        else:
            logger.warning("Too many notifications are waiting, so one was dropped")

    def close(self) -> None:
        """Those that have begun are finished."""
        self._threads.shutdown(cancel_futures=True)
