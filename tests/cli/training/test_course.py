"""A run of training: repeated, taken up again, and shipped."""

from dataclasses import asdict, replace

import numpy as np
import pytest

from tableside.games.poker.bots.master.betting import ALL_IN, CALL, FOLD
from tableside.games.poker.bots.master.features import BUCKETS, HOLDINGS
from tableside.games.poker.bots.master.policy import Policy
from tableside.games.poker.bots.master.spots import move_count, street_of
from tableside_cli.training import course, holdem, shipping, small_games
from tableside_cli.training.buckets import Buckets
from tableside_cli.training.table import Played

pytestmark = pytest.mark.long

ANY_BOARD, ONE_BUCKET = np.array([1 << 52]), np.zeros((1, HOLDINGS), np.uint8)
BLIND = Buckets(
    *(ANY_BOARD, ONE_BUCKET) * 3, np.zeros((1, 7), np.float32), np.zeros((1, 2), np.float32)
)
"""After the flop all holdings are alike. The real buckets take two minutes to make."""
OWING, MAY_RAISE = 1, 2


@pytest.fixture(autouse=True)
def small(monkeypatch):
    for name, book in course.BOOKS.items():
        monkeypatch.setitem(course.BOOKS, name, replace(book, deals_a_round=40))
    monkeypatch.setattr(shipping, "_BOARDS", 10)


def begun(folder, seed=1):
    folder.mkdir(exist_ok=True)
    np.savez(folder / f"seed-{seed}-buckets.npz", **asdict(BLIND))
    return course.Course(folder, seed)


def test_a_run_that_is_taken_up_again_learns_just_what_one_run_does(tmp_path, monkeypatch):
    monkeypatch.setattr(holdem, "holdem", lambda *_: small_games.leduc())

    def learnt(name, stops, seed=1):
        for rounds in stops:
            begun(tmp_path / name, seed).train_book("heads_up", rounds)
        with np.load(tmp_path / name / f"seed-{seed}-heads_up.npz") as saved:
            return saved["values"].tolist()

    whole = learnt("whole", [5])
    assert learnt("stopped", [2, 5, 3]) == whole
    assert learnt("shorter", [4]) != whole != learnt("other", [5], seed=2)


def test_a_short_run_at_full_tables_gives_a_policy_with_every_street(tmp_path):
    run = begun(tmp_path)
    run.train_book("full_table", 20)
    run.write_policy(tmp_path / "policy.bin")

    policy = Policy(memoryview((tmp_path / "policy.bin").read_bytes()))
    assert policy.heading["training"] == {"seed": 1, "rounds": {"heads_up": 0, "full_table": 20}}
    assert {street_of(spot) for spot in policy._spots} == {0, 1, 2, 3}
    assert all(sum(policy.mix(spot, 0).values()) == pytest.approx(1) for spot in policy._spots)


def shipped(*played):
    return Policy(memoryview(shipping.policy_file(BLIND, played, {})))


def played(spot, visits, *rows):
    weights = np.zeros((BUCKETS[0], move_count(spot)), np.float32)
    weights[: len(rows)] = rows
    return Played(spot, visits, weights, np.zeros_like(weights))


def test_shares_are_kept_in_fifteenths_and_what_was_hardly_met_is_left_out():
    spot = OWING | MAY_RAISE
    policy = shipped(played(spot, 30, [2, 3, 10], [1, 0, 99], [7, 0, 0]), played(OWING, 29, [1, 1]))

    assert policy.mix(spot, 0) == {FOLD: 2 / 15, CALL: 3 / 15, ALL_IN: 10 / 15}
    assert (policy.mix(spot, 1), policy.mix(spot, 2)) == ({ALL_IN: 1}, {FOLD: 1})
    assert (policy.mix(spot, 3), policy.mix(OWING, 0)) == (None, None)


def test_a_move_is_dropped_only_if_it_is_both_minor_and_long_given_up():
    weights = np.array([[5, 3, 1, 1], [2, 2, 2, 2]], np.float32)
    regrets = np.array([[4, -9, -5, -3], [-1, -1, -1, -1]], np.float32)

    assert shipping.without_leftovers(weights, regrets).tolist() == [[5, 3, 0, 1], [2, 2, 2, 2]]


def test_when_not_all_fit_the_spots_that_are_met_most_are_kept(monkeypatch):
    spots = [played(number << 6 | OWING, 100 + number, [1, 1]) for number in range(10)]
    most = len(shipping.policy_file(BLIND, spots[:3], {}))
    monkeypatch.setattr(shipping, "MOST_BYTES", most)

    policy = shipped(*spots)
    assert [policy.has(each.key) for each in spots] == [False] * 7 + [True] * 3
