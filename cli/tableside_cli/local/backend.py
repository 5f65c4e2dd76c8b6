"""What the handlers need on a laptop: the store, the timers and the referee, wired together."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from threading import Thread

from tableside.errors import Unavailable
from tableside.ports import DiskFull, Push, StoredGame
from tableside.referee import Referee, wall_clock_ms
from tableside.room.model import Room
from tableside.storage import codec
from tableside_cli.client import server_address
from tableside_cli.local.alarms import LocalAlarms
from tableside_cli.local.caretaker import Caretaker
from tableside_cli.local.data_folder import DataFolder
from tableside_cli.local.errands import Errands
from tableside_cli.local.notices import about_damaged_game, tell_host
from tableside_cli.local.referee import local_referee
from tableside_cli.local.stopping import exiting_cleanly, undisturbed
from tableside_cli.local.stores import explaining_failures, open_dynamodb
from tableside_cli.local.uptime import LocalUptime, read_heartbeat
from tableside_functions import wiring
from tableside_functions.telemetry import logger
from tableside_functions.timer import handler as timer


@contextmanager
def running_backend(
    data: Path | None, dynamodb_endpoint: str | None, create_key: str, push: Push
) -> Iterator[str]:
    """Yields where the games are kept. Call it on the main thread, which is given the signals."""
    logger.setLevel("WARNING")
    alarms = LocalAlarms(timer.handler, wall_clock_ms)
    config = wiring.Config(create_key=create_key, legacy_protocols="off" if create_key else "on")
    with exiting_cleanly():
        running = ExitStack()
        try:
            if dynamodb_endpoint:
                place = server_address(dynamodb_endpoint)
                referee = _on_dynamodb(place, alarms, push, running)
            else:
                folder = DataFolder.named(data)
                place = str(folder.games_file)
                referee = _in_folder(folder, alarms, push, running)
            errands = running.enter_context(closing(Errands()))
            wiring.install(wiring.Wiring(referee, config, wiring.real_push_services, errands.run))
            running.enter_context(_thread("timers", alarms.run, alarms.stop))
            yield place
        finally:
            with undisturbed():
                running.close()


def _on_dynamodb(endpoint: str, alarms: LocalAlarms, push: Push, running: ExitStack) -> Referee:
    """Other servers may share these games, so this one's being away stops no clock."""
    with explaining_failures(endpoint):
        store = running.enter_context(closing(open_dynamodb(endpoint)))
        alarms.rearm(_readable(store.games()))
    return local_referee(store, alarms, push)


def _in_folder(folder: DataFolder, alarms: LocalAlarms, push: Push, running: ExitStack) -> Referee:
    with explaining_failures(folder.games_file):
        folder.create()
        running.enter_context(folder.held())
        store = running.enter_context(closing(folder.open()))
        alarms.rearm(_readable(store.games()))
        with suppress(DiskFull):
            store.prepare_to_write()
    stopped_ms = read_heartbeat(folder.heartbeat_file)
    uptime = LocalUptime(stopped_ms, wall_clock_ms, lambda: store.is_full)
    referee = local_referee(store, alarms, push, uptime)
    caretaker = Caretaker(referee, store, alarms, uptime, folder.heartbeat_file)
    running.enter_context(_thread("caretaker", caretaker.run, caretaker.stop))
    return referee


def _readable(games: Iterable[StoredGame]) -> Iterator[Room]:
    """The others are named, and left as they are."""
    for stored in games:
        try:
            yield codec.decode(stored)
        except codec.DamagedGame:
            tell_host(about_damaged_game(stored.game_id))
        except Unavailable:
            tell_host(f"Game {stored.game_id} needs a newer tableside and was skipped.")


@contextmanager
def _thread(name: str, run: Callable[[], None], stop: Callable[[], None]) -> Iterator[None]:
    thread = Thread(target=run, name=name)
    thread.start()
    try:
        yield
    finally:
        stop()
        thread.join()
