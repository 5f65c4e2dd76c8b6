"""What a server does by itself about outages, so that games go on with nobody asking."""

import threading
from pathlib import Path

from tableside.errors import Refusal
from tableside.ports import PortFailure, StoreDamaged, StoredGame
from tableside.referee import Referee
from tableside.storage import codec
from tableside_cli.local.alarms import LocalAlarms
from tableside_cli.local.notices import tell_host
from tableside_cli.local.sqlite_store import SqliteStore
from tableside_cli.local.uptime import LocalUptime, write_heartbeat
from tableside_functions.telemetry import logger, note_game

ROUND_SECONDS = 0.5
SLOW_HEARTBEAT_MS = 5 * 60_000
"""While every wait is long. A game over days would otherwise keep the disk busy for weeks."""


class Caretaker:
    def __init__(
        self,
        referee: Referee,
        store: SqliteStore,
        alarms: LocalAlarms,
        uptime: LocalUptime,
        heartbeat_file: Path,
    ) -> None:
        self._referee, self._store, self._alarms, self._uptime = referee, store, alarms, uptime
        self._heartbeat_file = heartbeat_file
        self._settled_ms = 0
        """Every game has been given back the time of the outages that ended by then."""
        self._beat_ms = 0
        self._told_disk_full = False
        self._stopped = threading.Event()

    def run(self) -> None:
        """Do a round now and then, until `stop`."""
        while not self._stopped.is_set():
            self.do_round()
            self._stopped.wait(ROUND_SECONDS)
        self.do_round()

    def stop(self) -> None:
        self._stopped.set()

    def do_round(self) -> None:
        now_ms = self._referee.now_ms()
        self._settled_ms = min(self._settled_ms, now_ms)  # The clock may have been put back.
        if outages := self._uptime.outages(self._settled_ms):
            is_settled = self._bring_games_up_to_date()
            self._tell_of_disk()
            if not is_settled:
                return  # With the old heartbeat, a later server would still know of the outage.
            self._settled_ms = outages[-1].ended_ms
            self._uptime.forget_settled(self._settled_ms)
        if self._needs_heartbeat(now_ms):
            write_heartbeat(self._heartbeat_file, now_ms)
            self._beat_ms = now_ms

    def _needs_heartbeat(self, now_ms: int) -> bool:
        """An idle server leaves its disk alone. One that is stopping notes when it did."""
        is_recent = 0 <= now_ms - self._beat_ms < SLOW_HEARTBEAT_MS
        return self._alarms.is_waiting() and (
            not is_recent or self._alarms.has_short_wait() or self._stopped.is_set()
        )

    def _bring_games_up_to_date(self) -> bool:
        """False if the next round must try again."""
        try:
            self._store.prepare_to_write()
            for stored in self._store.games():
                if self._stopped.is_set():
                    return False
                self._uptime.outages(self._settled_ms)  # A long list must not look like a sleep.
                self._look_at(stored)
        except PortFailure:
            return False
        return not self._store.is_full

    def _look_at(self, stored: StoredGame) -> None:
        """A read moves the game's deadlines, arms them and pushes them."""
        note_game(stored.game_id)
        try:
            if codec.decode(stored).armed:
                self._referee.read(stored.game_id)
        except (Refusal, StoreDamaged):
            pass  # It was named at the start, or will be to whoever opens it.
        except PortFailure:
            raise
        except Exception:  # One game's fault must not keep the others waiting.
            logger.exception("A game cannot go on")

    def _tell_of_disk(self) -> None:
        is_full = self._store.is_full
        if is_full and not self._told_disk_full:
            tell_host(
                f"The disk that holds {self._heartbeat_file.parent} is full. Games can be read"
                " but not played, and their clocks are waiting. Make room, and they will go on."
            )
        elif self._told_disk_full and not is_full:
            tell_host("There is room on the disk again, and the games are going on.")
        self._told_disk_full = is_full
