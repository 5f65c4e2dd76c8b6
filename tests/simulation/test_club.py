"""Whole seasons of a club under faults, and the proof that the checks can fail."""

from collections import Counter

import pytest

from tableside.clubs import book
from tableside.clubs.changes import base
from tableside.clubs.model import Charter
from tableside.clubs.storage import Receipt
from tableside.mail import Mailbox
from tests.simulation.club import simulate_club


@pytest.mark.parametrize("seeds", [8, pytest.param(100, marks=pytest.mark.long)])
def test_each_result_counts_once_through_every_fault(seeds):
    played = [simulate_club(seed) for seed in range(seeds)]
    assert sum((each.audit.letters for each in played), Counter()).keys() == {
        "handed over again",
        "handed over after a later one",
        "delayed",
        "after a merge during its game",
    }


def assert_caught(complaint):
    with pytest.raises(AssertionError, match=complaint):  # noqa: PT012
        for seed in range(100):
            simulate_club(seed)


def test_it_fails_when_the_last_letter_wins(monkeypatch):
    take = book.Book.take

    def forgetful(self, entries):
        take(self, [getattr(entry, "result", entry) for entry in entries])

    monkeypatch.setattr(book.Book, "take", forgetful)
    assert_caught("a result went back")


def test_it_fails_when_a_correction_is_ignored(monkeypatch):
    monkeypatch.setattr(book, "_revised", lambda old, new: old)
    assert_caught("are wrong")


@pytest.mark.long
def test_it_fails_without_receipts(monkeypatch):
    monkeypatch.setattr(base, "Receipt", lambda *fields: Receipt("", "", {}))
    assert_caught("are wrong")


def test_it_fails_when_a_merge_does_not_reach_the_results(monkeypatch):
    monkeypatch.setattr(Charter, "people", lambda club: {each.id: each for each in club.members})
    assert_caught("are wrong")


def test_it_fails_without_the_wake_up_for_an_outbox(monkeypatch):
    monkeypatch.setattr(Mailbox, "wake_ups", lambda mail: [])
    assert_caught("never delivered")
