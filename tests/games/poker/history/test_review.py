import pytest

from tableside.games.poker.history.review import review
from tests.games.poker.helpers import random_evening, started
from tests.games.poker.variant_nights import dealt, play_to


def reviewed(night, who):
    return review([night.history], night.ids[who], has_all_tables=True)


def test_the_biggest_pots_are_those_that_moved_the_most_of_ones_own_chips():
    night = started(format="cash")
    for script in ("C fold; A fold", "A 300; B call; C fold", "B 900; C fold; A call"):
        night.play(script)
        night.call_down()
        night.next_hand()

    own = reviewed(night, "B")

    assert (own["hands"], own["net"], own["all_ins"]["count"]) == (3, -1150, 0)
    assert [(each["hand_number"], each["net"]) for each in own["biggest_won"]] == [(1, 50)]
    assert own["biggest_lost"] == [
        {"table": None, "hand_number": 3, "cards": ["Ks", "Kd"], "pot": 1850, "net": -900},
        {"table": None, "hand_number": 2, "cards": ["Ks", "Kd"], "pot": 700, "net": -300},
    ]


def test_luck_is_counted_pot_by_pot():
    """With the river to come, 42 cards are unseen: two are kings and two are queens."""
    night = started(1400, 3500, 3500, board="2c 7d 9h 3s Qh")
    play_to(night, "turn")
    night.play("A all-in; B all-in; C call")

    all_ins = {who: reviewed(night, who)["all_ins"] for who in "ABC"}

    # The main pot and the side pot are 4,200 each. The record keeps a chance to a thousandth.
    assert {who: each["expected"] for who, each in all_ins.items()} == pytest.approx(
        {"A": 3800 - 1400, "B": 200 + 4000 - 3500, "C": 200 + 200 - 3500}, abs=2
    )
    assert {who: each["net"] for who, each in all_ins.items()} == {
        "A": -1400,
        "B": -3500,
        "C": 4900,
    }
    assert (all_ins["C"]["luck"], all_ins["B"]["biggest"][0]["chance"]) == (
        pytest.approx(8000, abs=2),
        0.5,
    )


def test_running_it_twice_changes_the_result_and_not_what_was_expected():
    cards = {"A": "AsAd", "B": "KsKd"}
    night = dealt(
        "holdem", 2200, 2200, cards=cards, rest="2c7d9h Jc 3s Kh", format="cash", run_it_twice=True
    )
    play_to(night, "turn")
    night.play("B all-in; A call; B run_twice; A run_twice")

    all_ins = reviewed(night, "B")["all_ins"]

    assert (all_ins["net"], all_ins["expected"]) == (0, pytest.approx(200 - 2200, abs=2))


def test_an_all_in_on_the_river_leaves_nothing_to_luck():
    night = started(players=2)
    play_to(night, "river")
    night.play("B all-in; A call")

    assert reviewed(night, "A")["all_ins"]["count"] == 0


def test_in_any_game_one_players_luck_is_the_others_loss(rough_chances, monkeypatch):
    monkeypatch.setattr("tableside.games.poker.history.review.SAMPLES_EACH", (5, 5))
    all_ins = 0
    for seed in range(12):
        *_, (night, _, _) = random_evening(seed, any_game=True)
        reviews = [reviewed(night, who)["all_ins"] for who in night.ids]
        count = sum(each["count"] for each in reviews)
        pots = sum(pot["amount"] for hand in night.records("hands") for pot in hand["hand"]["pots"])
        # Each chance is rounded to a thousandth, and each expectation to a chip.
        assert abs(sum(each["luck"] for each in reviews)) <= count + pots / 200
        all_ins += count
    assert all_ins > 20
