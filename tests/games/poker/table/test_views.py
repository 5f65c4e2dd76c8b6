from tests.games.poker.helpers import started


def still_to_act(night):
    return "".join(name for name in night.ids if night.view(name)["state"]["you_will_act"])


def test_the_high_bet_is_the_total_to_match_on_this_street():
    night = started()
    assert night.state["high_bet"] == 100
    night.play("C 300")
    assert night.state["high_bet"] == 300
    night.call_round()
    assert night.state["high_bet"] == 0
    night.play("A 500; B fold; C fold")
    assert night.state["high_bet"] == 0


def test_a_short_big_blind_does_not_lower_the_high_bet():
    assert started(5000, 30, 5000).state["high_bet"] == 100


def test_a_player_will_act_until_they_move_and_again_after_a_raise():
    night = started()
    assert still_to_act(night) == "ABC"
    assert not night.state["you_will_act"]
    night.play("C call; A fold")
    assert still_to_act(night) == "B"
    night.play("B 300")
    assert still_to_act(night) == "C"
    night.play("C fold")
    assert still_to_act(night) == ""
