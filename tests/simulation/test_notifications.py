"""The simulator's evenings and faults, with every player listening. Its own checks hold too."""

from collections import Counter

import pytest

from tableside.notifications import planning
from tableside.room.model import Room
from tableside.room.notices import Notices
from tests.simulation.devices import NO_ANSWER
from tests.simulation.evening import REDELIVERY_MS, Evening


class ListenedEvening(Evening):
    def __init__(self, seed):
        super().__init__(seed)
        self.told = Counter()

    def _wake(self, wake_up):
        try:
            for each in self.referee.wake(wake_up):
                self.told[each.player, each.occasion, each.content["about"]] += 1
        except NO_ANSWER:
            self.alarms.pending.append((self.world.clock.now_ms + REDELIVERY_MS, wake_up))


@pytest.mark.long
def test_no_fault_has_a_turn_or_a_start_told_twice(monkeypatch):
    start, notification = Room.start, planning._notification

    def start_with_listeners(room, step):
        room.notices = Notices(listeners={player.id: "push-none" for player in room.players})
        start(room, step)

    def naming_its_turn(room, notices, player, occasion):
        made = notification(room, notices, player, occasion)
        made.content["about"] = None if occasion == "start" else room.game.turn
        return made

    monkeypatch.setattr(planning, "ABSENCE_MS", 300)  # So that notices race with moves.
    monkeypatch.setattr(Room, "start", start_with_listeners)
    monkeypatch.setattr(planning, "_notification", naming_its_turn)
    occasions = Counter()
    for seed in range(9):
        told = ListenedEvening(seed).run().told
        assert set(told.values()) <= {1}, f"seed {seed}"
        occasions.update(occasion for _, occasion, _ in told)
    assert min(occasions["start"], occasions["turn"]) >= 10, occasions
