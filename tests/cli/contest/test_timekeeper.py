from contextlib import closing

import pytest

from tableside_cli.contest import timekeeper
from tableside_cli.contest.terms import checked_terms
from tableside_cli.contest.timekeeper import Dropped, Timekeeper
from tableside_cli.strategies.faults import Fault
from tableside_cli.strategies.user_file import UserStrategy

TERMS = checked_terms("holdem", "{}", 2, 10, move_seconds=2, mean_seconds=0.1)


class Scripted:
    """Each step is the seconds that a call takes, and the fault that it ends in, if any."""

    is_ready = True

    def __init__(self, steps):
        self.steps, self.now = list(steps), 0

    def get_ready(self):
        pass

    def __call__(self, view):
        seconds, fault = self.steps.pop(0)
        self.now += seconds
        if fault:
            raise fault
        return {"type": "call"}


def causes(keeper, calls):
    found = []
    for _ in range(calls):
        try:
            keeper({})
            found.append(None)
        except Fault as fault:
            found.append(fault.cause)
    return found


def causes_of(steps, calls, **options):
    bot = Scripted(steps)
    return causes(Timekeeper(bot, TERMS, now=lambda: bot.now, **options), calls)


LATE, WRONG = Fault("timeout", "Late."), Fault("exception", "KeyError")


def test_a_bot_that_is_always_just_in_time_runs_out_of_its_reserve():
    assert causes_of([(1.9, None)] * 9, 8) == [None] * 6 + ["barred"] * 2


def test_quick_moves_pay_for_a_slow_one():
    assert set(causes_of(([(0, None)] * 19 + [(1.9, None)]) * 50, 1000)) == {None}


def test_five_time_outs_bar_a_bot_but_exceptions_do_not():
    assert causes_of([(2, LATE)] * 9, 6) == ["timeout"] * 5 + ["barred"]
    assert causes_of([(0, WRONG)] * 9, 9) == ["exception"] * 9


def test_a_bot_that_seemed_dead_gets_one_chance_to_show_otherwise():
    assert causes_of([(2, LATE)], 2, seems_dead=True) == ["timeout", "barred"]
    steps = [(0, None), (2, LATE), (0, None)]
    assert causes_of(steps, 3, seems_dead=True) == [None, "timeout", None]


def test_a_bot_that_drops_is_asked_again_but_not_for_ever():
    dropped = Dropped("absent", "Gone.")

    assert causes_of([(1, dropped), (0, None)], 1) == [None]
    assert causes_of([(1, dropped)] * 99, 1) == ["barred"]


def test_a_game_that_would_never_end_is_forfeit(monkeypatch):
    monkeypatch.setattr(timekeeper, "MAX_MOVES_A_GAME", 2)

    assert causes_of([(0, None)] * 3, 3) == [None, None, "illegal"]


@pytest.mark.parametrize(
    ("body", "seconds", "cause"),
    [("os._exit(1)", 120, "exception"), ("\n while 1: print('x' * 999)", 0.05, "timeout")],
)
def test_a_file_that_crashes_or_floods_is_stopped_and_barred(tmp_path, body, seconds, cause):
    file = tmp_path / "bot.py"
    file.write_text(f"import os\ndef play(view): {body}")

    with closing(UserStrategy(file, "play", seconds, is_quiet=True)) as strategy:
        assert causes(Timekeeper(strategy, TERMS, seems_dead=True), 2) == [cause, "barred"]
