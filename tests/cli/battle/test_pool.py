import multiprocessing
import os
import signal
import sys

import pytest

from tableside_cli.battle import pool


def tell_environment(connection):
    connection.send(os.environ.get("PYTHONSAFEPATH"))


@pytest.mark.skipif(sys.platform == "win32", reason="cannot send Ctrl-C to one process")
def test_a_worker_is_deaf_to_ctrl_c_from_its_start_and_has_the_users_environment():
    before = signal.getsignal(signal.SIGINT)
    others = set(multiprocessing.active_children())

    with pool.working(1, tell_environment) as [connection]:
        [worker] = set(multiprocessing.active_children()) - others
        os.kill(worker.pid, signal.SIGINT)

        assert connection.recv() == os.environ.get("PYTHONSAFEPATH")
    assert signal.getsignal(signal.SIGINT) == before
