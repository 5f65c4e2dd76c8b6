"""Whole games under faults, and the proof that the checks can fail."""

from collections import Counter
from dataclasses import fields

import pytest

from tableside.games.poker.table import views
from tableside.referee import Referee
from tableside.room.requests import Receipt
from tests.simulation.evening import simulate
from tests.simulation.kinds import RealChips, Rummy
from tests.simulation.world import Faults
from tests.support.fakes import MemoryStore

BATCH = 50


@pytest.mark.parametrize("first", range(0, 200, BATCH))
@pytest.mark.long
def test_games_survive_every_fault(first, caplog):
    injected = Counter()
    for seed in range(first, first + BATCH):
        injected += simulate(seed).world.injected

    assert injected.keys() == {fault.name for fault in fields(Faults)}
    assert "A bot failed" not in caplog.text


def test_a_night_with_real_chips_survives_every_fault_and_waits_for_no_outage():
    nights = [simulate(seed, kind=RealChips()) for seed in range(12)]

    assert sum(night.actions["knock_out"] for night in nights) > 5
    assert any(night.uptime.past for night in nights)


@pytest.mark.long
def test_rummy_survives_take_backs_and_latecomers_under_any_house_rules():
    class Forgiving(Rummy):
        target = "simulate"

        def settings(self, rng):
            return super().settings(rng) | {
                "latecomers": True,
                "take_backs": True,
                "target_score": 500,
            }

    games = (simulate(seed, kind=Forgiving()) for seed in range(200))

    assert any(game.actions["take_back"] and game.audit.room.game.arrivals for game in games)


def test_a_seed_repeats():
    assert simulate(3).audit.room == simulate(3).audit.room


def assert_caught(complaint, make_store=MemoryStore):
    with pytest.raises(AssertionError, match=complaint) as caught:  # noqa: PT012
        for seed in range(200):
            simulate(seed, make_store())
    assert "make simulate FIRST=" in caught.value.__notes__[0]


def test_it_fails_without_the_version_condition():
    class LastWriteWins(MemoryStore):
        def save(self, game):
            self.games[game.game_id] = game

    assert_caught("action was lost|recorded twice|not of what was stored", LastWriteWins)


def test_it_fails_without_the_request_id_check(monkeypatch):
    monkeypatch.setattr(Receipt, "is_held_by", lambda receipt, member: False)
    assert_caught("applied twice|refused action was applied")


def test_it_fails_when_unwritten_records_are_not_kept(monkeypatch):
    archive = Referee._archive

    def try_once(referee, room, count):
        own = room.unwritten[count:]
        archive(referee, room, count)
        room.unwritten = own

    monkeypatch.setattr(Referee, "_archive", try_once)
    assert_caught("a record of .* was lost")


def test_it_fails_when_an_early_wake_up_is_dropped(monkeypatch):
    monkeypatch.setattr("tableside.referee.MAX_WAKE_ATTEMPTS", 0)
    assert_caught("stalled")


def test_it_fails_when_the_clocks_run_through_an_outage(monkeypatch):
    monkeypatch.setattr(Referee, "_uncounted_outages", lambda referee, room, now_ms: [])
    assert_caught("an outage was counted")


def test_it_fails_when_a_view_shows_anothers_cards(monkeypatch):
    seats = views._seats

    def each_as_its_owner(occupants, hand, notes, _viewer, clock):
        return [seats([who], hand, notes, who.player, clock)[0] for who in occupants]

    monkeypatch.setattr(views, "_seats", each_as_its_owner)
    assert_caught("a hidden card was shown")
