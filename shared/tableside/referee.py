"""The commit loop: the one path by which a phone, a bot or a timer changes a game."""

import logging
import time
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import cache, partial
from random import Random, SystemRandom
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from pydantic_core import to_json

from tableside.branching import Head, branch_number
from tableside.courier import Committed, Courier
from tableside.errors import Refusal, Unavailable
from tableside.game import Game
from tableside.ports import (
    Alarms,
    Conflict,
    DiskFull,
    Metrics,
    NeverAway,
    Outage,
    PortFailure,
    Push,
    Store,
    Uptime,
    WakeUp,
)
from tableside.room import outages, timing
from tableside.room.crowds import to_push
from tableside.room.members import Watcher
from tableside.room.model import Room
from tableside.room.requests import LegacyChange, Look, Request
from tableside.room.secrets import new_code, new_secret, no_such_game
from tableside.room.view import view
from tableside.room.watching import (
    TooManyWatchers,
    Watch,
    cut_off,
    drop_revoked_watchers,
    drop_watchers,
    public_watchers,
)
from tableside.step import Step
from tableside.storage import codec

if TYPE_CHECKING:
    from tableside.notifications.planning import Notification

MAX_CONFLICTS = 12
MAX_DEADLINE_STEPS = 12
"""For one call. What is left is done by the wake-ups that those steps armed."""
MAX_UNWRITTEN_RECORDS = 16
MAX_WAKE_ATTEMPTS = 6
BACKOFF_SECONDS = 0.004

T = TypeVar("T")
logger = logging.getLogger("tableside.referee")


def wall_clock_ms() -> int:
    return time.time_ns() // 1_000_000


def _busy() -> Unavailable:
    return Unavailable("busy", "The game is busy. Nothing was lost: try again.")


def _sent(room: Room) -> Mapping[str, int]:
    return dict(room.mail.sent) if room.mail else {}


class _Outcome(NamedTuple, Generic[T]):
    room: Room
    answer: T
    is_repeat: bool


def _always(room: Room) -> bool:
    return True


def _is_armed(wake_up: WakeUp, room: Room) -> bool:
    return room.armed.get(wake_up.at_ms) == wake_up.version


@dataclass(frozen=True, slots=True, kw_only=True)
class Referee:
    """Holds no state of any game. A port's failure reaches the caller as `PortFailure`."""

    store: Store
    alarms: Alarms
    push: Push
    metrics: Metrics
    uptime: Uptime = field(default_factory=NeverAway)
    now_ms: Callable[[], int] = wall_clock_ms
    sleep: Callable[[float], None] = time.sleep
    rng: Random = field(default_factory=SystemRandom)

    def create(
        self,
        game: Game,
        name: str,
        *,
        game_id: str | None = None,
        prepare: Callable[[Room, Step], object] = lambda room, step: None,
    ) -> Room:
        """Store a new game under a fresh join code, or under `game_id` (`Conflict` if taken)."""
        now_ms = self.now_ms()
        room = Room(game_id="", name=name, game=game, created_ms=now_ms, version=0)
        room.salt, room.acted_ms = new_secret(self.rng), now_ms
        with room.changing(now_ms, self.rng) as step:
            prepare(room, step)
        for _ in range(MAX_CONFLICTS):
            room.game_id = game_id or new_code(self.rng)
            try:
                self.store.save(codec.encode(room))
            except Conflict:
                holder = self._load(room.game_id)
                if holder is not None and holder.salt == room.salt:
                    return holder
                if game_id is not None:
                    raise
            else:
                return room
        raise _busy()

    def read(self, game_id: str) -> Room:
        """The game, once any deadline that has passed is committed."""
        return self._look(self._require(game_id), self._courier.after_reading)

    def commit(self, game_id: str, request: Request[Any, T]) -> tuple[Room, T]:
        """Apply a request exactly once, and give its answer. When this returns, it is stored."""
        room = self._require(game_id)
        sent = _sent(room)
        room, answer, is_repeat = self._run(room, request)
        if is_repeat:  # Its first try may have died before the push, or before its letters went.
            self._send(room, to_push(room))
        if room.mail:
            self._courier.after_request(room, {} if is_repeat else sent)
        return room, answer

    def commit_alone(self, item_id: str, request: Request[Any, Any]) -> Committed:
        """For the courier, which carries the letters that this stores."""
        room = self._require(item_id)
        sent = _sent(room)
        room, answer, _ = self._run(room, request)
        return Committed(room, answer, room.mail.posted_since(sent) if room.mail else [])

    def open_branch(self, head: Room, item_id: str) -> None:
        assert isinstance(head.game, Head)
        with suppress(Conflict):
            self.create(head.game.new_branch(branch_number(item_id)), head.name, game_id=item_id)

    def tell_club(self, sender: Room, revision: int) -> None:
        from tableside.archives import read_tally  # A game with no club never loads these.
        from tableside.clubs.inbox import receive
        from tableside.room.reporting import report

        assert sender.club is not None
        tally = cache(partial(read_tally, self.store, sender, self.now_ms()))
        receive(self, sender.club.club_id, report(sender), revision, tally)

    def deliver(self, sender_id: str, to: str) -> None:
        """Carry these letters now, without waiting for the sender's timer."""
        sender = self._require(sender_id)
        if sender.mail and to in sender.mail.outbox:
            self._courier.carry(sender, [to])

    def change(self, game_id: str, change: Callable[[Room, Step], T]) -> tuple[Room, T]:
        """Commit a legacy protocol's change, which may be run again after a conflict."""
        tries: list[T] = []
        request = LegacyChange(
            new_secret(self.rng), lambda room, step: tries.append(change(room, step))
        )
        room, _ = self.commit(game_id, request)
        return room, tries[-1]

    def watch(self, game_id: str, connection_id: str, token: str | None) -> None:
        """Push the present view to a connection, and every later one."""
        request = Watch(connection_id, token)
        try:
            room, watcher, _ = self._run(self._require(game_id), request)
        except TooManyWatchers:
            # Some of the watchers may be dead connections. Only a push finds that out, so make one.
            room = self.read(game_id)
            self._forget(room, self._send(room, public_watchers(room)))
            room, watcher, _ = self._run(self._require(game_id), request)
        if watcher in room.watchers:
            self._send(room, [watcher])

    def wake(self, wake_up: WakeUp) -> list["Notification"]:
        """Act on a wake-up, which may be early, late, doubled, stale or ahead of its write.

        Returns the notifications that have fallen due, which are the caller's alone to send.
        """
        room, now_ms = self._load(wake_up.game_id), self.now_ms()
        if room is None:
            return []
        is_written = room.version >= wake_up.version
        if is_written and not _is_armed(wake_up, room):
            return []
        if is_written and now_ms >= wake_up.at_ms:
            self.metrics.timer_lag(now_ms - wake_up.at_ms)
            room = self._look(room, self._courier.after_wake_up, partial(_is_armed, wake_up))
            if any(at_ms <= now_ms for at_ms in timing.notice_times(room)):
                return self._take_notices(room.game_id)
        elif wake_up.attempt < MAX_WAKE_ATTEMPTS:
            wait_ms = 0 if is_written else 250 * 2**wake_up.attempt
            self.alarms.arm(
                replace(wake_up, attempt=wake_up.attempt + 1),
                deliver_ms=max(wake_up.at_ms, now_ms + wait_ms),
                now_ms=now_ms,
            )
        return []

    def _take_notices(self, game_id: str) -> list["Notification"]:
        from tableside.notifications.planning import TakeDue

        return self._run(self._require(game_id), TakeDue(new_secret(self.rng)[:6])).answer

    @property
    def _courier(self) -> Courier:
        return Courier(self)

    def _load(self, game_id: str) -> Room | None:
        stored = self.store.load(game_id, self.now_ms())
        return None if stored is None else codec.decode(stored)

    def _require(self, game_id: str) -> Room:
        room = self._load(game_id)
        if room is None:
            raise no_such_game()
        return room

    def _look(
        self,
        room: Room,
        post: Callable[[Room, Mapping[str, int]], None],
        is_needed: Callable[[Room], bool] = _always,
    ) -> Room:
        """On a full disk nothing can be committed, so the game is shown with its clocks held."""
        if not self.uptime.is_disk_full():
            try:
                sent = _sent(room)
                room = self._run(room, Look(), is_needed).room
                if room.mail:
                    post(room, sent)
                return room
            except DiskFull:
                room = self._require(room.game_id)
        outages.hold_clocks(room, self._uncounted_outages(room, self.now_ms()))
        return room

    def _uncounted_outages(self, room: Room, now_ms: int) -> list[Outage]:
        return outages.uncounted(room, self.uptime.outages(room.updated_ms), now_ms)

    def _run(
        self, room: Room, request: Request[Any, T], is_needed: Callable[[Room], bool] = _always
    ) -> _Outcome[T]:
        """Take the passed deadlines, then the request, then the deadlines it made due at once.

        After losing a race it takes no more deadlines unless `is_needed`. Each try arms a wake-up,
        so copies of one that went on racing each other would multiply.
        """
        began_ms = self.now_ms()
        steps = conflicts = 0
        while True:
            # Another machine's clock may be ahead of ours.
            now_ms = max(self.now_ms(), room.updated_ms)
            # Asked after the clock is read, so that a sleep just before the reading is known.
            uncounted = self._uncounted_outages(room, now_ms)
            due_ms = timing.due_ms(room, now_ms)
            is_backlog = due_ms is not None and due_ms < min(began_ms, room.updated_ms)
            if steps >= MAX_DEADLINE_STEPS and (uncounted or is_backlog):
                raise _busy()
            take_step = steps < MAX_DEADLINE_STEPS and (bool(uncounted) or due_ms is not None)
            try:
                if not take_step:
                    return self._take_request(room, request, now_ms)
                steps += 1
                room = self._take_step(room, uncounted, now_ms)
            except Conflict:
                self.metrics.count("Conflicts")
                if not take_step:
                    conflicts += 1
                    if conflicts > MAX_CONFLICTS:
                        raise _busy() from None
                    self.sleep(self.rng.uniform(0, BACKOFF_SECONDS * conflicts))
                room = self._require(room.game_id)
                if not is_needed(room):
                    return self._take_request(room, request, now_ms)

    def _take_step(self, room: Room, uncounted: list[Outage], now_ms: int) -> Room:
        """An outage comes first: until it is counted, deadlines look passed that are not."""
        with self._committing(room):
            if uncounted:
                outages.give_time_back(room, uncounted, now_ms, self.rng)
            else:
                timing.take_due_step(room, now_ms, self.rng)
        return self._push(room)

    def _take_request(self, room: Room, request: Request[Any, T], now_ms: int) -> _Outcome[T]:
        checked, shown_version = request.check(room), room.shown_version
        if (answer := request.earlier_answer(room, checked, now_ms)) is not None:
            return _Outcome(room, answer, is_repeat=True)
        with self._committing(room), room.changing(now_ms, self.rng) as step:
            answer = request.apply(room, checked, step)
        if room.shown_version != shown_version:
            self.metrics.count("Actions")
            room = self._push(room)
        return _Outcome(self._follow_up(room), answer, is_repeat=False)

    def _follow_up(self, room: Room) -> Room:
        """Take the steps that have no delay. The request is stored, so nothing here may fail it."""
        if timing.due_ms(room, max(self.now_ms(), room.updated_ms)) is None:
            return room
        try:
            return self._run(codec.decode(codec.encode(room)), Look()).room
        except (PortFailure, Refusal):
            return room

    @contextmanager
    def _committing(self, room: Room) -> Iterator[None]:
        """Store the change that this wraps. If that fails, `room` must not be used again."""
        earlier_records, watchers = len(room.unwritten), room.watchers
        yield
        drop_revoked_watchers(room)
        self._archive(room, earlier_records)
        # Armed before the write: a crash between the two leaves a spare wake-up, which is
        # harmless, and never a deadline that nothing will fire.
        self._arm(room)
        self.store.save(codec.encode(room))

        if dropped := cut_off(room, watchers):
            with suppress(PortFailure):
                self.push.close(dropped)

    def _push(self, room: Room) -> Room:
        return self._forget(room, self._send(room, to_push(room)))

    def _archive(self, room: Room, count: int) -> None:
        """Write out the records of earlier commits. This step's own may yet lose a conflict."""
        try:
            for _ in range(count):
                record = codec.encode_record(room.unwritten[0], room.game)
                self.store.put_record(room.game_id, record, room.updated_ms)
                del room.unwritten[0]
        except DiskFull:
            raise
        except PortFailure:
            if len(room.unwritten) > MAX_UNWRITTEN_RECORDS:
                raise
            self._note_failure("A record stays in the game for now")

    def _arm(self, room: Room) -> None:
        pending = timing.deadlines_to_arm(room)
        if room.mail:
            pending = sorted({*pending, *room.mail.wake_ups()})
        armed = {at_ms: self._arm_once(room, at_ms) for at_ms in pending}
        # A notification is not worth failing a move for. The next commit tries again.
        for at_ms in timing.notice_times(room) - armed.keys():
            with suppress(PortFailure):
                armed[at_ms] = self._arm_once(room, at_ms)
        room.armed = armed

    def _arm_once(self, room: Room, at_ms: int) -> int:
        """Returns the version that it is armed for."""
        if at_ms not in room.armed:
            wake_up = WakeUp(room.game_id, at_ms, room.version)
            self.alarms.arm(wake_up, deliver_ms=at_ms, now_ms=room.updated_ms)
        return room.armed.get(at_ms, room.version)

    def _send(self, room: Room, watchers: Iterable[Watcher]) -> Collection[str]:
        """Push each watcher its own view. Returns the connections that are gone."""
        now_ms = self.now_ms()
        texts: dict[str | None, str] = {}
        messages = {}
        for watcher in watchers:
            if watcher.member_id not in texts:
                seen = view(room, room.member(watcher.member_id), now_ms)
                texts[watcher.member_id] = to_json(seen).decode()
            messages[watcher.connection_id] = texts[watcher.member_id]
        try:
            return self.push.send(messages) if messages else ()
        except PortFailure:
            self._note_failure("A push failed")
            return ()

    def _forget(self, room: Room, gone: Collection[str]) -> Room:
        """Try once to drop dead connections: the next push finds them again."""
        if gone:
            with suppress(Conflict, PortFailure):
                copy = codec.decode(codec.encode(room))
                with self._committing(copy), copy.changing(room.updated_ms, self.rng):
                    drop_watchers(copy, gone)
                return copy
        return room

    def _note_failure(self, message: str) -> None:
        self.metrics.count("PortFailures")
        logger.warning(message)
