from random import Random

import pytest

from tableside.games.rummy.bots import BOTS
from tableside.games.rummy.bots.simple import listed_melds
from tableside.games.rummy.cards import names
from tableside.games.rummy.classic import ClassicRummy
from tableside.games.rummy.game import MAX_TURNS
from tests.games.rummy.helpers import PLAYERS, Table, cards, random_rules, set_table

MANY = "2d 4c 6s 8d Tc Qs 3s 5d Jd"


def move(strategy, table):
    action = BOTS[strategy].make(Random(0))(table.view("ann"))
    table.send("ann", action)
    return action


@pytest.mark.parametrize("strategy", BOTS)
@pytest.mark.parametrize(
    "setup",
    [
        {"seats": 2},
        {"seats": 3, "jokers": True, "hand_size": 3},
        {"seats": 8, "jokers": True},
        {"seats": 1, "rules": ClassicRummy},
        {"seats": 4, "rules": ClassicRummy},
    ],
)
def test_a_bot_makes_only_legal_moves_and_finishes(strategy, setup):
    for seed in range(1 if strategy == "nop" else 4):
        table = Table(seed=seed, bots=PLAYERS, max_deals=2, **setup)
        table.play_out(dict.fromkeys(PLAYERS, BOTS[strategy].make(Random(seed))))

        assert table.game.finished
        assert any(table.game.sheet[0].melded) == (strategy != "nop")


@pytest.mark.long
def test_the_bots_finish_under_any_house_rules():
    for seed in range(30):
        rng = Random(seed)
        table = Table(2 + seed % 4, seed=seed, bots=PLAYERS, max_deals=1, **random_rules(rng))
        names = ["expert", "greedy", "nop", "greedy", "expert"]
        table.play_out(
            {each: BOTS[name].make(rng) for each, name in zip(PLAYERS, names, strict=False)}
        )

        assert table.game.deal.turns < MAX_TURNS, seed


@pytest.mark.parametrize("strategy", ["greedy", "expert"])
def test_a_bot_melds_round_the_corner_and_holds_back_a_meld_that_is_too_small(strategy):
    rules = {"round_the_corner": True, "min_first_meld": 25}
    table = set_table("Kh Ah 2h 3c 3d 3s 9d 7c", MANY, drawn=True, **rules)

    assert move(strategy, table) == {"type": "meld", "cards": ["Kh", "Ah", "2h"]}
    assert sorted(move(strategy, table)["cards"]) == ["3c", "3d", "3s"]


@pytest.mark.parametrize(("ace_points", "thrown"), [(1, "9d"), (50, "As")])
def test_the_expert_throws_what_would_cost_most_under_these_rules(ace_points, thrown):
    table = set_table("As 9d", "2d", stock="", drawn=True, ace_points=ace_points)

    assert move("expert", table)["card"] == thrown


def test_greedy_lists_sets_by_rank_and_then_runs_by_suit():
    hand = cards("Ac Ad As 9c 9d 9h 9s 3h 4h 5h 6h 2s 3s Qd Kd")

    assert [" ".join(names(meld)) for meld in listed_melds(hand)] == [
        "Ad Ac As",
        "9h 9d 9c 9s",
        "9h 9d 9c",
        "3h 4h 5h 6h",
        "4h 5h 6h",
        "As 2s 3s",
    ]


@pytest.mark.parametrize("options", [{}, {"rules": ClassicRummy}])
def test_greedy_takes_the_fewest_cards_it_can_meld_and_plays_them_first(options):
    hand = "2c 2d 2h 5s 6s Kc Kd 9h Jh"
    table = set_table(hand, "3c", pile="Kh 7s Qd", melds=["9c 9d 9s"], **options)

    assert [move("greedy", table) for _ in range(4)] == [
        {"type": "take", "count": 2},
        {"type": "meld", "cards": ["5s", "6s", "7s"]},
        {"type": "meld", "cards": ["2h", "2d", "2c"]},
        {"type": "lay_off", "cards": ["9h"], "meld": 2},
    ]
    assert move("greedy", table)["type"] == "discard"


def test_the_expert_digs_deep_early_but_not_when_it_would_be_caught():
    layout = {"pile": "4h Ks Qc Jd Th Ac 9s", "stock": "3c 3d 6c 6d 7c 7d 8c 8s 9c 9d"}
    early = set_table("2h 3h Kh Qd Jc 8h", MANY, **layout)
    late = set_table("2h 3h Kh Qd Jc 8h", "2d", **layout)

    assert move("expert", early) == {"type": "take", "count": 7}
    assert move("expert", late) == {"type": "draw"}


@pytest.mark.parametrize(("picked_up", "safe"), [("Kc Kd", "Qh"), ("Qc Qd", "Ks")])
def test_the_expert_does_not_feed_what_the_next_player_picked_up(picked_up, safe):
    table = set_table("Ks Qh", f"{picked_up} {MANY}", drawn=True)
    table.game.deal.holdings[1].known = cards(picked_up)

    assert move("expert", table)["card"] == safe


def test_the_expert_beats_greedy():
    wins = 0
    for seed in range(20):
        table, expert = Table(seed=seed), PLAYERS[seed % 2]
        strategies = dict.fromkeys(PLAYERS, BOTS["greedy"].make(Random(seed)))
        table.play_out(strategies | {expert: BOTS["expert"].make(Random(seed))})
        wins += table.game.places()[expert] == 1

    assert wins >= 16
