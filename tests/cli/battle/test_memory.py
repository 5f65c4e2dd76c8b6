"""What a strategy's process is told, and what it never meets."""

import json
import shutil
from contextlib import closing
from itertools import pairwise
from pathlib import Path

import pytest

from tableside.registry import battle_game_class
from tableside_cli.battle.plan import Plan
from tableside_cli.battle.playing import Dealer
from tableside_cli.strategies.naming import Named
from tests.cli.battle.test_command import PATIENT, battle, column, text_of

REMEMBERING = Path(__file__).with_name("remembering.py")
DIARIST = f"{REMEMBERING}:diarist"


@pytest.fixture
def diaries(tmp_path, monkeypatch):
    """A function that gives what each process wrote down."""
    folder = tmp_path / "diaries"
    folder.mkdir()
    monkeypatch.setenv("DIARIES", str(folder))
    return lambda: [[*map(json.loads, file.read_text().splitlines())] for file in folder.iterdir()]


def views(diary, call):
    return [entry["view"] for entry in diary if entry["call"] == call]


def test_remembering_the_last_deal_wins_nothing():
    summary = battle("holdem", f"{REMEMBERING}:cheat,call", 400, *PATIENT)

    # It won 2,623 when one process played both sides of a deal.
    assert summary["results"][0]["ci95"][0] < 0
    assert column(summary, "forfeits") == [0, 0]


def poker_deals(diary):
    return [tuple(view["state"]["last_hand"]["board"]) for view in views(diary, "end")]


def stones_deals(diary):
    moves = [entry["view"] for entry in diary if entry["call"] == "move"]
    first_moves = [b for a, b in pairwise([None, *moves]) if not a or b["turn"] <= a["turn"]]
    # The last seat's first stone is where it began, whoever has moved before the viewer.
    return [str([[cell == 2 for cell in row] for row in v["state"]["board"]]) for v in first_moves]


@pytest.mark.long
@pytest.mark.parametrize(
    ("game", "seats", "settings", "deals_in", "workers"),
    [
        ("holdem", 2, {}, poker_deals, 1),
        ("holdem", 3, {"variant": "omaha"}, poker_deals, 2),
        ("arena", 2, {"max_hands": 2}, poker_deals, 1),
        ("stones", 2, {}, stones_deals, 1),
    ],
)
def test_no_process_meets_a_deal_twice_though_one_file_has_every_seat(
    diaries, game, seats, settings, deals_in, workers
):
    flags = ["--settings", json.dumps(settings), "--workers", workers, *PATIENT]

    battle(game, ",".join([DIARIST] * seats), 3 * seats, *flags)

    deals = [deals_in(diary) for diary in diaries()]
    assert len(deals) == seats * seats
    assert len(deals[0]) == len(set(deals[0])) >= 3
    assert all(each == deals[0] for each in deals)


def test_a_game_that_is_played_again_gets_a_new_process(diaries):
    entrants = [Named("a", "diarist", REMEMBERING), Named("call", "call")]
    plan = Plan(battle_game_class("holdem"), {}, entrants, 8, 1, move_seconds=120)

    with closing(Dealer(plan)) as dealer:
        for number in (0, 3, 3, 4, 5):
            dealer.play(number)

    assert sorted(len(views(diary, "end")) for diary in diaries()) == [1, 2, 2]


@pytest.mark.parametrize(("games", "seats", "memory"), [(1, 3, 1), (20, 3, 2), (12, 2, None)])
def test_the_legs_hold_every_game_once(games, seats, memory):
    plan = Plan(battle_game_class("stones"), {}, [Named("a", "a")] * seats, games, 1, memory=memory)

    legs = [plan.leg(index) for index in range(plan.leg_count())]

    assert sorted(number for leg in legs for number in leg) == list(range(games))
    assert all(plan.leg_of(number) == index for index, leg in enumerate(legs) for number in leg)


def test_a_strategy_is_told_each_result_and_knows_its_opponents(diaries, tmp_path):
    rival = tmp_path / "ann.py"
    rival.write_text("def play(view): return view['legal'][0]")

    summary = battle("holdem", f"{DIARIST},{rival}:play,call", 18, "--seed", 987654321, *PATIENT)

    won = 0
    for diary in diaries():
        ends = views(diary, "end")
        results = {0: None} | {
            end["state"]["hand_number"]: end["state"]["last_hand"] for end in ends
        }
        assert list(results) == [0, 1, 2, 3, 4, 5, 6]
        assert diary[-1]["notes"] == len(diary)
        assert "987654321" not in json.dumps(diary)
        for view in views(diary, "move"):
            assert view["state"]["last_hand"] == results[view["state"]["hand_number"] - 1]
        for view in ends + views(diary, "move"):
            known = {player["player_id"]: player["name"] for player in view["players"]}
            assert (view["you"], known) == ("p1", {"p1": "diarist", "p2": "ann", "p3": "call"})
        for end in ends:
            last = end["state"]["last_hand"]
            assert (end["legal"], last["hand_number"]) == ([], end["state"]["hand_number"])
            assert "p2" not in [shown["player_id"] for shown in last["shown"]]
            won += last["net"]["p1"]
        assert len({end["players"][0]["name"] for end in ends}) == 3
    assert won / 50 * 100 / 18 == pytest.approx(column(summary, "score")[0])


@pytest.mark.long
def test_a_strategy_that_learns_repeats_with_any_number_of_workers(tmp_path):
    shutil.copy(REMEMBERING, tmp_path / "beside.py")
    file = tmp_path / "learner.py"
    file.write_text("from beside import cheat as play")

    results = [
        battle("holdem", f"{file}:play,random", 40, "--memory", 12, "--workers", workers, *PATIENT)
        for workers in (1, 2)
    ]

    assert results[0] == results[1]


def test_a_fault_at_the_end_of_a_hand_is_reported_and_forfeits_nothing(tmp_path):
    file = tmp_path / "ann.py"
    file.write_text("def play(view): return view['legal'][0]\ndef end_of_hand(view): 1 / 0")

    text = text_of("holdem", f"{file}:play,call", 4, *PATIENT)

    assert (
        "failed in end_of_hand in 4 games.\n  First in game 1: ZeroDivisionError at line 2" in text
    )
    assert "forfeited" not in text
