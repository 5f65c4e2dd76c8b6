"""However a server is stopped, it closes its file and lets the next one in."""

import signal
from threading import Event, Thread

import pytest

from tableside.errors import Unavailable
from tableside_cli.client import Client
from tableside_cli.local import data_folder, stopping
from tableside_cli.local.data_folder import DataFolder
from tableside_cli.local.sqlite_file import log_of
from tableside_cli.local.uptime import read_heartbeat
from tests.cli.local.laptop import serve_for_a_moment
from tests.cli.local.players import seat_players
from tests.support.live import PATIENCE_SECONDS, wait_until

CTRL_C_EVENT, CTRL_CLOSE_EVENT = 0, 2


@pytest.mark.long
def test_a_real_server_keeps_its_folder_and_its_players_time_through_every_stop(
    server, monkeypatch
):
    monkeypatch.setattr(data_folder, "LOCK_WAIT_SECONDS", 0)
    folder = DataFolder(server.data)
    with Client(server.url) as client:
        game_id = seat_players(client, 2, turn_seconds=1000).game_id
        with pytest.raises(Unavailable, match="already running"):
            serve_for_a_moment(folder)

        for stop in (signal.SIGKILL, signal.SIGTERM, signal.SIGHUP):
            before = client.view(game_id)
            wait_until(lambda seen=before: read_heartbeat(folder.heartbeat_file) > seen["now_ms"])
            server.process.send_signal(stop)
            ending = server.process.wait(PATIENCE_SECONDS), log_of(folder.games_file).exists()
            assert ending == ((-stop, True) if stop == signal.SIGKILL else (0, False))
            assert "Traceback" not in server.output()

            server.start()
            after = client.view(game_id)
            given_ms = after["deadline_ms"] - before["deadline_ms"]
            assert 0 < given_ms <= after["now_ms"] - before["now_ms"]


def test_a_hang_up_is_still_ignored_under_nohup():
    before = signal.signal(signal.SIGHUP, signal.SIG_IGN)
    try:
        with stopping.exiting_cleanly():
            assert signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
    finally:
        signal.signal(signal.SIGHUP, before)


def test_more_signals_do_not_interrupt_the_closing():
    closed = []
    with pytest.raises(SystemExit), stopping.exiting_cleanly():  # noqa: PT012
        try:
            signal.raise_signal(signal.SIGHUP)
        finally:
            with stopping.undisturbed():
                for again in (signal.SIGHUP, signal.SIGTERM, signal.SIGINT):
                    signal.raise_signal(again)
                closed.append(True)
    assert closed


def test_windows_is_kept_waiting_until_the_server_has_stopped(monkeypatch):
    was_told, has_stopped = Event(), Event()
    monkeypatch.setattr(stopping, "CLOSE_WAIT_SECONDS", PATIENCE_SECONDS)
    monkeypatch.setattr(signal, "raise_signal", lambda number: was_told.set())
    assert not stopping.on_console_event(CTRL_C_EVENT, has_stopped)
    assert not was_told.is_set()

    console = Thread(target=stopping.on_console_event, args=(CTRL_CLOSE_EVENT, has_stopped))
    console.start()
    assert was_told.wait(PATIENCE_SECONDS)
    console.join(0.01)
    assert console.is_alive()
    has_stopped.set()
    console.join()
