"""The ledger, and the host's corrections to it and to the stacks."""

import pytest

from tests.games.poker.helpers import HOST, Night, started


def between_hands(**settings):
    """A has 4,950, B 5,050 and C 5,000, and a chip is worth a cent."""
    night = started(buy_in=5000, **settings)
    night.fold_round()
    return night


def test_a_correction_borne_by_another_player_moves_their_chips():
    night = between_hands(format="cash")
    night.host("correct_stack", player_id="A", chips=300, borne_by="C")
    assert night.stacks == {"A": 5250, "B": 5050, "C": 4700}
    assert night.by_row("net") == {"A": 250, "B": 50, "C": -300}
    assert night.log[-1] == "The host corrected A's stack by +300, borne by C."


@pytest.mark.parametrize("chips", [300, -300])
def test_a_correction_borne_by_the_player_changes_nobodys_result(chips):
    night = between_hands(format="cash")
    night.host("correct_stack", player_id="A", chips=chips, borne_by="A")
    assert night.stacks["A"] == 4950 + chips
    assert night.by_row("net") == {"A": -50, "B": 50, "C": 0}


def test_a_player_who_has_left_can_bear_a_correction_even_after_the_end():
    night = between_hands(format="cash")
    night.act("C", "leave")
    night.host("end")
    night.host("correct_stack", player_id="A", chips=300, borne_by="C")
    assert night.by_row("net") == {"A": 250, "B": 50, "C": -300}


@pytest.mark.parametrize(
    ("game_format", "fields", "code"),
    [
        ("cash", {"chips": 300}, "bearer_required"),
        ("cash", {"chips": 5001, "borne_by": "C"}, "not_enough_chips"),
        ("cash", {"chips": 1, "borne_by": "nobody"}, "not_playing"),
        ("cash", {"chips": 10**9, "borne_by": "A"}, "too_many_chips"),
        ("tournament", {"chips": -4950}, "not_enough_chips"),
        ("tournament", {"chips": 1, "player_id": "nobody"}, "not_playing"),
        ("tournament", {"chips": 10**9 + 1}, "invalid_action"),
    ],
)
def test_a_correction_that_cannot_be_made_is_refused(game_format, fields, code):
    night = between_hands(format=game_format)
    with night.refuses(code):
        night.host("correct_stack", **{"player_id": "A"} | fields)


def test_a_tournaments_chips_can_be_corrected_with_no_bearer_and_no_money():
    night = between_hands()
    night.host("correct_stack", player_id="A", chips=50)
    assert (night.state["chips_in_play"], night.state["prize_pool"]) == (15_050, 15_000)


def test_a_correction_waits_for_the_hand_and_takes_only_what_is_left():
    night = started(format="cash")
    night.host("correct_stack", player_id="B", chips=3000, borne_by="C")
    assert night.stacks["B"] == 4900
    night.play("C 4000; A call; B fold")
    night.call_down()
    assert night.stacks == {"A": 9100, "B": 5900, "C": 0}
    assert night.log[-1].endswith("corrected B's stack by +1,000, borne by C.")


@pytest.mark.parametrize("rebuy_levels", [0, 1])
def test_with_real_cards_a_correction_brings_back_a_player_busted_by_a_wrong_award(rebuy_levels):
    night = started(600, 1500, 5000, real_cards=True, rebuy_levels=rebuy_levels)
    night.all_in("AC")
    night.host("award", winners=[["C"]])
    offered = night.legal(HOST)["correct_stack"]
    assert (offered["players"], offered["bearers"]) == (["A", "B", "C"], ["B", "C"])
    night.host("correct_stack", player_id="A", chips=1300, borne_by="C")
    assert (night.stacks, night.places) == ({"A": 1300, "B": 1400, "C": 4400}, {})
    assert "rebuy" not in night.legal("A")
    night.next_hand()
    assert night.by_seat("status")["A"] == "playing"


def test_a_tournament_won_by_a_wrong_award_is_corrected_and_then_settled():
    night = started(4000, 6000, real_cards=True, buy_in=1000)
    night.all_in("AB")
    night.host("award", winners=[["B"]])
    assert night.by_row("net") == {"A": -1000, "B": 1000}
    night.host("correct_stack", player_id="A", chips=8000, borne_by="B")
    assert (night.places, night.state["ledger"]["final"]) == ({"A": 1, "B": 2}, False)
    night.host("settle", method="chips")
    assert night.by_row("net") == {"A": 600, "B": -600}


def test_no_correction_brings_back_a_player_whom_our_own_cards_busted():
    night = started(600, 1500, 5000, ranking="C")
    night.all_in("AC")
    with night.refuses("not_playing"):
        night.host("correct_stack", player_id="A", chips=1300, borne_by="C")


def test_no_correction_changes_an_agreed_deal():
    night = started(players=2, real_cards=True, buy_in=1000)
    night.host("offer_deal", method="chips")
    for name in "AB":
        night.act(name, "accept_deal")
    with night.refuses("game_over"):
        night.host("correct_stack", player_id="A", chips=100, borne_by="B")


def test_voiding_a_tournament_buy_in_shrinks_the_pool():
    night = between_hands()
    night.host("void_buy_in", player_id="A")
    assert (night.state["prize_pool"], night.stacks["A"]) == (10_000, 4950)
    with night.refuses("cannot_void"):
        night.host("void_buy_in", player_id="A", amount=1)


def test_voiding_a_cash_buy_in_takes_back_its_chips():
    night = between_hands(format="cash")
    with night.refuses("cannot_void"):
        night.host("void_buy_in", player_id="A")
    night.act("A", "rebuy", chips=2000)
    night.host("void_buy_in", player_id="A", amount="20,00")
    assert (night.stacks["A"], night.by_row("paid_in")["A"]) == (4950, 5000)


def test_a_void_never_costs_the_other_players_a_cent():
    night = started(format="cash", starting_stack=200, buy_in=2000)
    night.fold_round()
    with night.refuses("cannot_void"):
        night.host("void_buy_in", player_id="C", amount=15)


def test_a_purchase_whose_price_was_rounded_up_can_be_voided():
    night = started(format="cash", buy_in=2000)
    night.join("D", chips=2001)
    night.host("void_buy_in", player_id="D", amount=801)
    assert (night.stacks["D"], night.by_row("paid_in")["D"]) == (0, 0)


def test_cash_already_paid_is_paid_out_from_the_box():
    night = started(buy_in=2000)
    night.host("mark_paid", player_id="B")
    night.host("mark_paid", player_id="C", amount="5")
    with night.refuses("more_than_paid_in"):
        night.host("mark_paid", player_id="C", amount="20.01")
    night.all_in("ABC")
    assert night.by_row("net") == {"A": 4000, "B": -2000, "C": -2000}
    assert night.state["ledger"]["payments"] == [
        {"from": "C", "to": "A", "amount": 1500},
        {"from": None, "to": "A", "amount": 2500},
    ]


def test_a_game_with_a_bot_has_no_money_in_it():
    night = Night(2, buy_in=2000)
    night.join("C", bot="call")
    state = night.state
    assert (state["ledger"], state["prize_pool"], state["entry"]["price"]) == (None, 0, 0)
    assert not {"mark_paid", "void_buy_in", "offer_deal"} & set(night.legal(HOST))
    night.host("remove_player", player_id="C")
    assert night.state["prize_pool"] == 4000


def test_the_price_of_an_add_on_puts_no_money_in_a_cash_game():
    night = started(format="cash", add_on_level=1, add_on_price=500)
    assert night.state["ledger"] is None
    night.join("D", bot="call")


def test_a_bot_cannot_wipe_out_the_money_of_a_game_in_play():
    night = between_hands(format="cash")
    with night.refuses("no_bots"):
        night.join("D", bot="call")
