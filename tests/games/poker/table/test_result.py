from tests.games.poker.helpers import HOST, started


def last_hand(night, who=None):
    return night.view(who)["state"]["last_hand"]


def outcomes(night):
    told = {name: last_hand(night, name)["your_outcome"] for name in night.ids}
    return {name: (outcome["type"], outcome["lost_pot"]) for name, outcome in told.items()}


def test_a_hand_with_no_showdown_is_folded_or_uncontested_and_has_no_winning_cards():
    night = started()
    night.fold_round()
    night.act("B", "show")
    assert outcomes(night) == {
        "A": ("folded", None),
        "B": ("uncontested", None),
        "C": ("folded", None),
    }
    assert last_hand(night)["winning_cards"] == []
    assert last_hand(night, HOST)["your_outcome"] is None


def test_a_loser_whose_hand_has_the_winners_name_lost_on_a_kicker():
    night = started(cards={"A": "JsAd", "B": "JhKd", "C": "9s4d"})
    night.call_down()
    assert outcomes(night) == {"A": ("won", None), "B": ("lost_on_kicker", 0), "C": ("lost", 0)}
    assert last_hand(night)["winning_cards"] == ["Js", "Jc", "Ad", "9h", "7d"]


def test_a_split_pot_is_won_by_the_cards_of_both_players():
    night = started(players=2, cards={"A": "JsAd", "B": "JhAc"})
    night.call_down()
    assert outcomes(night) == {"A": ("split", None), "B": ("split", None)}
    winning = last_hand(night)["winning_cards"]
    assert sorted(winning) == ["7d", "9h", "Ac", "Ad", "Jc", "Jh", "Js"]


def test_a_short_stack_with_the_best_hand_wins_without_the_side_pot():
    night = started(1000, 5000, 5000)
    night.all_in("ABC")
    assert outcomes(night) == {
        "A": ("won_without_side_pot", None),
        "B": ("lost", 0),
        "C": ("lost", 0),
    }


def test_with_real_cards_nobody_loses_on_a_kicker():
    night = started(players=2, real_cards=True)
    night.call_down()
    night.host("award", winners=[["B"]])
    assert outcomes(night) == {"A": ("lost", 0), "B": ("won", None)}
    assert last_hand(night)["winning_cards"] == []


def test_a_run_out_has_the_stacks_from_before_the_payout():
    night = started(5000, 1000, 5000)
    night.all_in("AB")
    stacks = [street["stacks"] for street in last_hand(night)["run_out"]]
    assert stacks == [{"A": 4000, "B": 0}] * 3
