"""Whole fields under faults, and the proof that the checks can fail."""

from collections import Counter
from contextlib import suppress
from dataclasses import fields

import pytest

from tableside import routing
from tableside.mail import Mailbox
from tableside.room import forwarding, requests, view
from tests.simulation.field import simulate_field
from tests.simulation.world import Faults


@pytest.mark.long
def test_fields_survive_every_fault(caplog):
    played = [simulate_field(seed) for seed in range(25)]
    injected = sum((each.world.injected for each in played), Counter())
    letters = sum((each.audit.letters for each in played), Counter())

    assert injected.keys() == {fault.name for fault in fields(Faults)}
    assert letters.keys() == {
        "lost on the way",
        "applied and not acknowledged",
        "handed over again",
        "handed over after a later one",
        "delayed",
        "overtaken by another table's",
    }
    assert "A bot failed" not in caplog.text


def assert_caught(complaint):
    with pytest.raises(AssertionError, match=complaint):  # noqa: PT012
        for seed in range(25):
            # The broken rule may trip the game first, as a doubled player with no chair does.
            with suppress(LookupError):
                simulate_field(seed)


def test_it_fails_without_the_cursor(monkeypatch):
    monkeypatch.setattr(Mailbox, "unread", lambda mail, sender, letters: list(letters))
    assert_caught("not conserved|exactly one place|no chair|share a chair")


def test_it_fails_without_the_wake_up_for_an_outbox(monkeypatch):
    monkeypatch.setattr(Mailbox, "wake_ups", lambda mail: [])
    assert_caught("an outbox has no wake-up")


def test_it_fails_when_a_turn_can_repeat_at_another_table(monkeypatch):
    for module in (forwarding, view):
        monkeypatch.setattr(module, "counter_offset", lambda viewer: 0)
    assert_caught("version went back|repeated at another table|wrong table")


@pytest.mark.long
def test_it_fails_when_a_move_need_not_name_its_turn(monkeypatch):
    monkeypatch.setattr(requests, "is_stale", lambda room, member, turn: False)
    assert_caught("wrong table")


def test_it_fails_when_a_table_may_call_a_token_wrong(monkeypatch):
    monkeypatch.setattr(routing, "_NOT_HERE", ("no_such_game",))
    assert_caught("a good token got 401")
