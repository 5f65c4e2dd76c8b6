"""One seeded tournament of several tables, from the lobby to its last place."""

from collections import Counter
from functools import lru_cache
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

from tableside.branching import RENEWAL_MS
from tableside.errors import Refusal
from tableside.games.poker.table import run_out
from tableside.games.poker.table.dealer import waiting_for
from tableside.hosting import open_game
from tableside.referee import Referee
from tableside.room.deadlines import deadlines
from tableside.room.delivery import Deliver
from tableside.room.secrets import fingerprint
from tableside.storage import codec
from tests.games.poker.evenings import random_games, random_settings
from tests.simulation.devices import NO_ANSWER
from tests.simulation.evening import Evening
from tests.simulation.field_audit import FieldAudit
from tests.simulation.field_devices import FieldDevice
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

MOST_STEPS = 200_000
REAL_CARDS_SHARE = 0.2
VARIANTS_EVERY = 3
"""In seeds. Half of those fields play dealer's choice."""
HOSTS_LAST_COMMIT = 400
"""After this the host only keeps the game going, and it must finish by itself."""

_hash_of = lru_cache(64)(fingerprint)


def field_settings(rng):
    settings = random_settings(rng, format="tournament", real_cards=rng.random() < REAL_CARDS_SHARE)
    return settings | {
        "table_size": rng.choice([2, 3, 3, 4, 6]),
        "starting_stack": rng.choice([2, 4]) * settings["levels"][0]["big_blind"]
        + rng.randint(0, 7),
        "max_rebuys": 1,
        "rebuy_levels": rng.choice([0, 0, 2]),
        "bounty": rng.choice([0, 501]),
        "arrival_seconds": rng.choice([0, 0, 5]),
        "bot_delay_seconds": rng.choice([0, 1]),
    }


class WatchedReferee(Referee):
    """It counts what befalls letters, which the faults of the ports bring about."""

    def commit_alone(self, item_id, request):
        if not isinstance(request, Deliver):
            return super().commit_alone(item_id, request)
        self.store.audit.delivering(item_id, request)
        try:
            return super().commit_alone(item_id, request)
        except NO_ANSWER:
            self.store.audit.delivery_failed(item_id, request)
            raise


class Field(Evening):
    def __init__(self, seed):
        self.rng = rng = Random(seed)
        self.world, self.audit = World(rng, Faults()), FieldAudit()
        self.alarms, self.push = FaultyAlarms(self.world), FaultyPush(self.world, self.audit)
        self.uptime = FaultyUptime(self.world)
        self.referee = WatchedReferee(
            store=FaultyStore(self.world, self.audit),
            alarms=self.alarms,
            push=self.push,
            metrics=FakeMetrics(),
            uptime=self.uptime,
            now_ms=self.world.clock,
            sleep=lambda seconds: self.world.give_way(),
            rng=rng,
        )
        settings = field_settings(rng)
        if seed % VARIANTS_EVERY == 0:
            settings |= random_games(rng, settings) | {"dealers_choice": seed % 2 == 0}
            # Draws and limits make a hand take more moves, so there are fewer hands.
            settings["starting_stack"] = settings["levels"][0]["big_blind"] + rng.randint(1, 7)
        new = open_game(self.referee, "holdem", "Simulated", settings)
        self.game_id = new.game_id
        self.host = FieldDevice(self, "host", new.host_token)
        self.players, self.guests, self.actions = [], 0, Counter()
        self.size = settings["table_size"] + rng.choice([1, 1, 2, 3, 4, 7])
        self.takes_bots = not settings["real_cards"] and rng.random() < 0.3
        self.meddling = rng.choice([0.01, 0.05, 0.2])

    def run(self):
        for _ in range(self.size):
            self._invite()
            while self.world.tasks:
                self.world.step()
        self.world.faults = Faults.drawn(self.rng)
        self.host.begin(self.host.act, {"type": "start"})
        for _ in range(MOST_STEPS):
            if self._is_over():
                self.audit.check_the_end()
                return self
            self._step()
        raise AssertionError("the game stalled: it did not finish")

    def counts(self):
        director = self.audit.head.game
        return {
            f"fields settled by {director.contest.settlement or 'nobody'}": 1,
            "entrants": len(director.entrants),
            "commits": self.audit.commits,
            "letters": sum(sum(room.mail.sent.values()) for room in self.audit.items.values()),
            **{f"letters {fate}": count for fate, count in self.audit.letters.items()},
            "moves meant for another table": self.audit.moves_for_another_table,
            "hands": sum(room.game.table.hand_number for room in self.audit.tables()),
            **features_reached(self.audit.versions.values()),
        }

    def _is_over(self):
        if self.world.tasks or not self.audit.head.game.finished:
            return False
        return not any(room.mail.outbox for room in self.audit.items.values())

    def table_to_visit(self):
        """Where the host is needed, or else anywhere."""
        waiting = [
            room.game.number for room in self.audit.tables() if waiting_for(room.game) == "award"
        ]
        anywhere = [None, None, *self.audit.head.game.branches()]
        return self.rng.choice(waiting if waiting and self.rng.random() < 0.8 else anywhere)

    def _step(self):
        is_quiet = not self.world.tasks
        if is_quiet:
            self._check_wake_ups()
            self._let_time_pass()
        if is_quiet or self.rng.random() < 0.1:
            self.uptime.maybe_go_away()
        for wake_up in self.alarms.take_due():
            self.world.spawn(lambda wake_up=wake_up: self._wake(wake_up))
        if self.rng.random() < (1 if is_quiet else 0.05):
            self._someone_does_something()
        if self.audit.saved_letters and self.rng.random() < 0.1 and self.world.happens("double"):
            self.world.spawn(self._deliver_an_old_letter)
        if self.world.tasks:
            self.world.step()

    def _someone_does_something(self):
        rng, head = self.rng, self.audit.head
        anyone, chance = rng.choice([self.host, *self.players]), rng.random()
        may_meddle = self.audit.commits < HOSTS_LAST_COMMIT and not head.game.finished
        if chance < 0.05:
            # The clock's screen and the tables' screens poll, which makes up for a lost wake-up.
            item_id = rng.choice(list(self.audit.items.values())).game_id
            self.world.spawn(lambda: self.host._once(lambda: self.referee.read(item_id)))
        elif may_meddle and chance < 0.06 and self.guests < self.size + 3:
            self._invite()
        elif may_meddle and chance < 0.07:
            self._begin(self.host, self._hand_over, anyone)
        elif chance < 0.11:
            self._begin(anyone, anyone.watch)
        elif may_meddle and rng.random() < self.meddling:
            self._begin(self.host, self.host.play)
        elif needed := self._needed_of_the_host():
            self._begin(self.host, self.host.act, needed)
        elif head.game.in_play and self.players:
            awaited = self._awaited()
            device = rng.choice(awaited if awaited and rng.random() < 0.85 else self.players)
            self._begin(device, device.play)

    def _begin(self, device, work, *arguments):
        if not device.is_busy:
            device.begin(work, *arguments)

    def _awaited(self):
        hashes = {
            player.token_hash
            for room in self.audit.tables()
            for player in room.players
            if player.id == room.game.to_act() or player.id in room.game.contest.deciding()
        }
        return [device for device in self.players if _hash_of(device.token) in hashes]

    def _needed_of_the_host(self):
        head, rng = self.audit.head, self.rng
        if not head.game.in_play or rng.random() < 0.5:
            return None
        needs = [{"type": "resume"}] if head.pause_reason else []
        needs += (
            [{"type": "withdraw_deal"}] if head.game.contest.chop and rng.random() < 0.2 else []
        )
        for number in head.game.branches():
            room = self.audit.items.get(number)
            if head.game.is_held(number):
                needs.append({"type": "resume", "table": number})
            if room and (terms := room.game.actions["award"].terms(room.game)):
                winners = [[rng.choice(pot["eligible"])] for pot in terms["pots"]]
                needs.append({"type": "award", "table": number, "winners": winners})
            if room and (player := room.player(room.game.to_act())) and self._has_no_phone(player):
                needs.append({"type": "sit_out_player", "player_id": player.id})
        return needs and rng.choice(needs)

    def _has_no_phone(self, player):
        """A join or a ticket gives no token if its reply is lost and an outage delays the retry."""
        return not player.bot and all(
            _hash_of(device.token) != player.token_hash for device in self.players
        )

    def _hand_over(self, old):
        self.host.hand_over(old)
        if old is not self.host and old not in self.players:
            old.check_cut_off()

    def _invite(self):
        self.guests += 1
        name = f"Guest {self.guests}"
        if self.takes_bots and self.rng.random() < 0.5 and not self.host.is_busy:
            self.host.begin(self.host.join, name, "random")
        else:
            guest = FieldDevice(self, name)
            guest.begin(guest.join, name)

    def _deliver_an_old_letter(self):
        """As a process that stalled long ago might."""
        sender = self.rng.choice(self.audit.saved_letters)
        to, letters = self.rng.choice(list(sender.mail.outbox.items()))
        try:
            self.referee.commit_alone(to, Deliver(sender.game_id, letters, 0))
        except (*NO_ANSWER, Refusal):
            return

    def _let_time_pass(self):
        clock, chance = self.world.clock, self.rng.random()
        is_anyone_awaited = any(room.game.to_act() for room in self.audit.tables())
        if chance < 0.0002:  # Long enough for the director to renew its tables.
            clock.now_ms += RENEWAL_MS
        elif chance < 0.001:
            clock.now_ms += 45 * 60_000
        elif chance < (0.1 if is_anyone_awaited else 0.9):
            next_ms = min((at_ms for at_ms, _ in self.alarms.pending), default=0)
            clock.now_ms = max(clock.now_ms, min(next_ms, clock.now_ms + 20_000))
        else:
            clock.now_ms += self.rng.randrange(500)

    def _check_wake_ups(self):
        coming = {(each.at_ms, each.version) for _, each in self.alarms.pending} | self.alarms.lost
        for room in self.audit.items.values():
            for at_ms in deadlines(room):
                assert (at_ms, room.armed.get(at_ms)) in coming, "the game stalled: no wake-up"
            if room.mail.outbox:
                retry_ms = room.mail.retry_ms
                assert (retry_ms, room.armed.get(retry_ms)) in coming, "an outbox has no wake-up"


def simulate_field(seed):
    try:
        # A run-out's chances and compression would take half of the time, and decide nothing.
        with (
            patch.object(run_out, "RUN_OUT_SAMPLES", 1),
            patch.object(codec, "zlib", SimpleNamespace(compress=bytes, decompress=bytes)),
        ):
            return Field(seed).run()
    except Exception as error:
        error.add_note(f"Seed {seed}. Repeat it with: make simulate-fields FIRST={seed} SEEDS=1")
        raise
