"""One seeded season of a club: several nights at once, while two admins change the club."""

from collections import Counter
from contextlib import suppress
from functools import partial
from random import Random
from unittest.mock import patch

from tableside import routing
from tableside.clubs import founding, games, inbox
from tableside.clubs.changes.actions import parse_action
from tableside.clubs.changes.base import make
from tableside.clubs.changes.importing import ImportNights
from tableside.clubs.changes.results import AddResult
from tableside.clubs.model import MAX_GAMES_LISTED, Scoring
from tableside.clubs.reading.nights import read_nights
from tableside.clubs.secretary import Secretary
from tableside.errors import Refusal
from tableside.referee import Referee
from tableside.room.actions import legal_for
from tableside.room.joining import Join
from tableside.room.requests import Act
from tableside.room.secrets import new_secret
from tests.games.poker.formats.real_chips.hosting import random_action, random_settings
from tests.simulation.club_audit import ClubAudit
from tests.simulation.devices import NO_ANSWER
from tests.simulation.world import Faults, FaultyAlarms, FaultyStore, World
from tests.support.fakes import FakeMetrics, FakePush

MOST_STEPS = 100_000
NAMES = ("Ann", "Bob", "Cy", "Di", "Eve", "Flo")


class WatchedReferee(Referee):
    def tell_club(self, sender, revision):
        self.store.audit.delivering(sender, revision, self.now_ms())
        super().tell_club(sender, revision)
        self.store.audit.delivered[sender.game_id].add(revision)


class ClubSeason:
    def __init__(self, seed):
        self.rng = rng = Random(seed)
        self.world, self.audit, self.actions = World(rng, Faults()), ClubAudit(), Counter()
        self.alarms = FaultyAlarms(self.world)
        self.referee = WatchedReferee(
            store=FaultyStore(self.world, self.audit, self.audit.store),
            alarms=self.alarms,
            push=FakePush(),
            metrics=FakeMetrics(),
            now_ms=self.world.clock,
            sleep=lambda seconds: self.world.give_way(),
            rng=rng,
        )
        self.secretary = Secretary(self.referee)
        keys = founding.found(self.secretary, "Fridays", Scoring(), None)
        self.club_id, self.admin = keys["club_id"], keys["admin_token"]
        added = [self._change(parse_action({"type": "add_member", "name": n})) for n in NAMES]
        self.tokens = {done.answer["id"]: done.token for done in added}
        self.ids = list(self.tokens)

    def counts(self):
        return {f"letter {fate}": times for fate, times in self.audit.letters.items()}

    def run(self):
        world = self.world
        world.faults = Faults.drawn(self.rng)
        people = [self._host] * self.rng.randint(1, 3) + [self._keep_books, self._merge_members]
        working = [world.spawn(each) for each in people]
        for _ in range(MOST_STEPS):
            if all(task.dead for task in working):
                break
            self._step()
            if self.audit.old_senders and self.rng.random() < 0.02:
                world.spawn(self._deliver_an_old_letter)
        else:
            raise AssertionError("the season never ended")
        self._let_the_mail_arrive()
        self.audit.check_end(self.secretary.open(self.club_id))
        return self

    def _step(self):
        for wake_up in self.alarms.take_due():
            self.world.spawn(partial(self._wake, wake_up))
        self.world.step()
        if self.rng.random() < 0.01:
            self.world.clock.now_ms += self.rng.randrange(3000)

    def _wake(self, wake_up):
        try:
            self.referee.wake(wake_up)
        except NO_ANSWER:
            self.alarms.pending.append((self.world.clock.now_ms + 30_000, wake_up))

    def _let_the_mail_arrive(self):
        """By wake-ups alone. Only where one was lost does someone have to look at the game."""
        self.world.faults = Faults()
        for _ in range(200):
            while self.world.tasks:
                self.world.step()
            if not any(room.mail and room.mail.outbox for room in self.audit.rooms.values()):
                return
            self.world.clock.now_ms += 60_000
            for wake_up in self.alarms.take_due():
                self._wake(wake_up)
            for game_id in list(self.audit.rooms) if self.alarms.lost else ():
                self.referee.read(game_id)
        raise AssertionError("a result was never delivered")

    def _until_answered(self, call):
        """The answer, or None for a refusal."""
        while True:
            try:
                return call()
            except NO_ANSWER:
                self.world.give_way()
            except Refusal:
                return None

    def _change(self, change):
        request_id = new_secret(self.rng)
        done = self._until_answered(
            lambda: make(self.secretary, self.club_id, self.admin, request_id, change)
        )
        if done:
            self.audit.acknowledged.append(change)
        return done

    def _host(self):
        rng, settings = self.rng, random_settings(self.rng) | {"chip_set": None}
        new = self._until_answered(
            lambda: games.open_game(self.referee, self.club_id, self.admin, "clock", "X", settings)
        )
        for token in rng.sample(list(self.tokens.values()), rng.randint(2, 5)):
            join = Join(new_secret(rng), None)
            self._until_answered(
                partial(games.join_as_member, self.referee, new.game_id, token, join)
            )
        for _ in range(rng.randint(10, 50)):
            room = self.audit.rooms[new.game_id]
            offered = [e for e in legal_for(room, room.hosts[0]) if e["type"] != "merge_rows"]
            if action := random_action(offered, [player.id for player in room.players], rng):
                act = Act(new.host_token, new_secret(rng), action)
                if self._until_answered(partial(routing.act, self.referee, new.game_id, None, act)):
                    self.actions[action["type"]] += 1

    def _merge_members(self):
        for _ in range(self.rng.randint(0, 6)):
            self._wait()
            member_id, into = self.rng.sample(self.ids, 2)
            merge = {"type": "merge_members", "into": into}
            action = self.rng.choice([merge, {"type": "unmerge_member"}])
            if self._change(parse_action(action | {"member_id": member_id})):
                self.actions[action["type"]] += 1
                self.audit.letters["after a merge during its game"] += any(
                    room.game.in_play for room in self.audit.rooms.values()
                )

    def _keep_books(self):
        for night in range(self.rng.randint(0, 6)):
            self._wait()
            one, other = self.rng.sample(self.ids, 2)
            rows = [
                {"member_id": one, "place": 1, "paid_out": 600},
                {"member_id": other, "place": 2},
            ]
            payment = {"type": "confirm_payment", "from": one, "to": other, "amount": 100 + night}
            # Long enough to be written as parcels.
            lines = (f"{2000 + night}-01-01,New {n},{n}" for n in range(1, 801))
            choice = self.rng.random()
            if choice < 0.1:
                content = "\n".join(["date,name,place", *lines]).encode()
                self._change(ImportNights(reading=read_nights(content)))
            elif choice < 0.6:
                self._change(AddResult(date="2026-01-01", buy_in=300, rows=rows))
            else:
                self._change(parse_action(payment))

    def _wait(self):
        for _ in range(self.rng.randrange(60)):
            self.world.give_way()

    def _deliver_an_old_letter(self):
        """As a process that stalled long ago might."""
        sender = self.rng.choice(self.audit.old_senders)
        [[letter]] = sender.mail.outbox.values()
        with suppress(*NO_ANSWER):
            self.referee.tell_club(sender, letter.number)


def simulate_club(seed):
    # With room for one game, the club forgets what it has had, and only the book can tell.
    listed = MAX_GAMES_LISTED if seed % 2 else 1
    try:
        with patch.object(inbox, "MAX_GAMES_LISTED", listed):
            return ClubSeason(seed).run()
    except Exception as error:
        error.add_note(f"Seed {seed}. Repeat it with: make simulate-clubs FIRST={seed} SEEDS=1")
        raise
