"""Child processes that never outlive the command."""

import multiprocessing
import os
import signal
import threading


def end_with_parent() -> None:
    """Call first in a child process. It then ignores Ctrl-C, and exits when its parent does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    assert parent is not None

    def watch() -> None:
        parent.join()
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
