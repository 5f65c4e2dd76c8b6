"""One seeded game, from the lobby to its end, through the real referee."""

from collections import Counter
from random import Random
from unittest.mock import patch

from tableside.archives import read_records
from tableside.games.poker.table import run_out
from tableside.hosting import open_game
from tableside.referee import Referee
from tableside.room.deadlines import deadlines
from tests.simulation.audit import Audit
from tests.simulation.devices import NO_ANSWER, Device
from tests.simulation.kinds import KINDS
from tests.simulation.poker_audit import features_reached
from tests.simulation.world import (
    Faults,
    FaultyAlarms,
    FaultyPush,
    FaultyStore,
    FaultyUptime,
    World,
)
from tests.support.fakes import FakeMetrics

MOST_VERSIONS = (30, 50, 150)
"""Then the host ends the game, if it has not finished by itself."""
MOST_STEPS = 30_000
REDELIVERY_MS = 2000


class Evening:
    def __init__(self, seed, store=None, kind=None):
        self.rng = rng = Random(seed)
        self.kind = kind or KINDS[seed % len(KINDS)]
        self.world = World(rng, Faults())
        self.uptime = FaultyUptime(self.world)
        self.audit = Audit(self.kind, self.uptime)
        self.alarms, self.push = FaultyAlarms(self.world), FaultyPush(self.world, self.audit)
        self.referee = Referee(
            store=FaultyStore(self.world, self.audit, store),
            alarms=self.alarms,
            push=self.push,
            metrics=FakeMetrics(),
            uptime=self.uptime,
            now_ms=self.world.clock,
            sleep=lambda seconds: self.world.give_way(),
            rng=rng,
        )
        settings = self.kind.settings(rng) | {"bot_delay_seconds": rng.choice([0, 1])}
        new = open_game(self.referee, self.kind.name, "Simulated", settings)
        self.game_id = new.game_id
        self.host, self.screen = Device(self, "host", new.host_token), Device(self, "screen")
        self.players, self.guests = [], 0
        self.last_version = rng.choice(MOST_VERSIONS)
        self.actions = Counter()

    def run(self):
        self.world.faults = Faults.drawn(self.rng)
        for _ in range(self.rng.randint(2, self.kind.most_players)):
            self._invite()
        for _ in range(MOST_STEPS):
            if self.audit.room.game.finished and not self.world.tasks:
                return self._check_the_end()
            self._step()
        raise AssertionError("the game stalled: it did not finish")

    def counts(self):
        return {
            f"games of {self.kind.name}": 1,
            "commits": self.audit.room.version,
            "hands archived": self.audit.room.record_counts.get("hands", 0),
            **features_reached(self.audit.rooms.values()),
        }

    def replace(self, old, new):
        if old is self.host:
            self.host = new
        else:
            self.players = [new if device is old else device for device in self.players]

    def _step(self):
        is_quiet = not self.world.tasks
        if is_quiet:
            self._check_wake_ups()
            self._let_time_pass()
        self.uptime.maybe_go_away()
        for wake_up in self.alarms.take_due():
            self.world.spawn(lambda wake_up=wake_up: self._wake(wake_up))
        if not self.audit.room.game.finished and self.rng.random() < (1 if is_quiet else 0.05):
            self._someone_does_something()
        if self.world.tasks:
            self.world.step()

    def _someone_does_something(self):
        room, rng = self.audit.room, self.rng
        member = room.player(room.game.to_act())
        awaited = [d for d in self.players if member and room.holder(d.token) is member]
        anyone = rng.choice([self.host, *self.players])
        is_prompt = awaited and not room.pause_reason and rng.random() < 0.7
        device = rng.choice(awaited) if is_prompt else anyone
        if room.version >= self.last_version or (room.status == "waiting" and self.guests > 12):
            device, work = self.host, (self.host.act, {"type": "end"})
        elif (chance := rng.random()) < 0.02 or len(room.players) < 2:
            return self._invite()
        elif chance < 0.03:
            device, work = self.host, (self.host.hand_over, anyone)
        elif chance < 0.08:
            device = rng.choice([anyone, self.screen])
            work = (device.watch,)
        elif chance < 0.1:
            work = (device.open_own_link if chance < 0.093 else device.revoke_own_link,)
        else:
            work = (device.play,)
        if not device.is_busy:
            device.begin(*work)
        return None

    def _invite(self):
        if len(self.audit.room.players) >= self.kind.most_players:
            return
        self.guests += 1
        name = f"Guest {self.guests}"
        if self.rng.random() < 0.1 and not self.host.is_busy:
            self.host.begin(self.host.join, name, self.kind.bot)
        else:
            guest = Device(self, name)
            guest.begin(guest.join, name)

    def _let_time_pass(self):
        clock, chance = self.world.clock, self.rng.random()
        if chance < 0.002:  # Everyone walks away, or the server stalls and does not know it.
            clock.now_ms += 45 * 60_000
        elif chance < (0.1 if self.audit.room.game.to_act() else 0.7):
            next_ms = min((at_ms for at_ms, _ in self.alarms.pending), default=0)
            clock.now_ms = max(clock.now_ms, min(next_ms, clock.now_ms + 20_000))
        else:
            clock.now_ms += self.rng.randrange(1500)

    def _wake(self, wake_up):
        try:
            self.referee.wake(wake_up)
        except NO_ANSWER:
            self.alarms.pending.append((self.world.clock.now_ms + REDELIVERY_MS, wake_up))

    def _check_wake_ups(self):
        """The game would move on with nobody there, unless the queue itself lost a wake-up."""
        room = self.audit.room
        coming = {(wake_up.at_ms, wake_up.version) for _, wake_up in self.alarms.pending}
        for at_ms in deadlines(room):
            wake_up = (at_ms, room.armed.get(at_ms))
            assert wake_up in coming or wake_up in self.alarms.lost, "the game stalled: no wake-up"

    def _check_the_end(self):
        self.world.faults = Faults()
        self.audit.check_requests()
        room = self.referee.read(self.game_id)
        self.audit.check_history(
            lambda stream: read_records(self.referee.store, room, stream, 1, 10**6)
        )
        return self


def simulate(seed, store=None, kind=None):
    try:
        # A run-out's chances are slow to work out, and decide nothing.
        with patch.object(run_out, "RUN_OUT_SAMPLES", 1):
            return Evening(seed, store, kind).run()
    except Exception as error:
        target = kind.target if kind else "simulate"
        error.add_note(f"Seed {seed}. Repeat it with: make {target} FIRST={seed} SEEDS=1")
        raise
