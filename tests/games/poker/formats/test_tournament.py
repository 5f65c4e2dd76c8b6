import pytest

from tests.games.poker.helpers import HOST, level, started

LEVELS = [level(50, seconds=60), level(100, seconds=60, break_seconds=30), level(200)]


def tournament(*stacks, **settings):
    return started(*stacks, **{"levels": LEVELS, "buy_in": 2000} | settings)


def test_the_last_player_with_chips_wins_and_the_places_are_paid():
    night = tournament(payouts=[70, 30])
    night.all_in("AC")
    assert night.places == {"C": 3}
    night.next_hand()
    night.all_in("AB")
    assert (night.view()["status"], night.places) == ("finished", {"A": 1, "B": 2, "C": 3})
    assert night.by_row("net") == {"A": 2200, "B": -200, "C": -2000}
    assert night.state["ledger"]["final"]


def test_players_who_tie_share_those_places_prizes():
    night = tournament(payouts=[50, 30, 20], buy_in=1001)
    night.all_in("ABC")
    assert night.places == {"A": 1, "B": 2, "C": 2}
    assert night.by_row("paid_out") == {"A": 1501, "B": 751, "C": 751}


def test_with_fewer_entrants_than_payouts_the_places_that_exist_share_the_pool():
    night = tournament(players=2, payouts=[50, 30, 20])
    assert night.state["payouts"] == [
        {"place": 1, "percent": 62.5, "amount": 2500},
        {"place": 2, "percent": 37.5, "amount": 1500},
    ]


def test_late_entry_costs_a_buy_in_and_closes_with_its_level():
    night = tournament(late_entry_levels=1)
    assert night.state["entry"] == {"chips": 5000, "min": 5000, "max": 5000, "price": 2000}
    night.join("D")
    assert (night.state["prize_pool"], night.state["chips_in_play"]) == (8000, 20_000)
    night.wait(60)
    with night.refuses("already_started") as refusal:
        night.join("E")
    assert refusal.value.detail == "Late entry closed after level 1."


def test_no_place_is_known_while_others_can_still_enter():
    night = tournament(late_entry_levels=1)
    night.all_in("AC")
    assert night.places == {}
    night.join("D")
    night.wait(60)
    assert night.places == {"C": 4}


def test_a_busted_player_sees_the_price_and_rebuys_while_the_others_play_on():
    night = tournament(rebuy_levels=1, next_hand_delay_seconds=0)
    night.all_in("AC")
    assert (night.by_seat("status")["C"], night.places) == ("deciding", {})
    assert night.state["hand_number"] == 2
    assert night.legal("C")["rebuy"]["price"] == 2000
    night.act("C", "rebuy")
    assert (night.stacks["C"], night.by_row("paid_in")["C"]) == (5000, 4000)


@pytest.mark.parametrize("declines", [True, False])
def test_the_game_is_not_won_until_the_last_rebuy_is_declined_or_lapses(declines):
    night = tournament(players=2, rebuy_levels=1, rebuy_seconds=20)
    night.all_in("AB")
    night.wait(19.9)
    assert (night.view()["status"], night.state["waiting_for"]) == ("playing", "rebuy")
    if declines:
        night.act("B", "leave")
    else:
        night.wait(0.1)
    assert (night.view()["status"], night.places) == ("finished", {"A": 1, "B": 2})


def test_a_place_waits_for_the_rebuy_of_someone_who_went_out_earlier():
    night = tournament(players=4, rebuy_levels=1, next_hand_delay_seconds=0)
    night.all_in("AD")
    night.all_in("AC")
    night.act("C", "leave")
    assert night.places == {}
    night.act("D", "rebuy")
    assert night.places == {"C": 4}


@pytest.mark.parametrize(
    ("settings", "seconds", "detail"),
    [
        ({}, 0, "This tournament has no rebuys."),
        ({"rebuy_levels": 1}, 60, "Rebuys closed after level 1."),
        ({"rebuy_levels": 1, "max_rebuys": 0}, 0, "You have used all your rebuys."),
    ],
)
def test_a_rebuy_outside_its_window_is_refused_with_the_reason(settings, seconds, detail):
    night = tournament(**settings)
    night.wait(seconds)
    night.all_in("AC")
    with night.refuses("rebuy_closed") as refusal:
        night.act("C", "rebuy")
    assert (refusal.value.detail, night.places) == (detail, {"C": 3})


def test_a_window_of_more_levels_than_there_can_be_stays_open():
    night = tournament(rebuy_levels=99, late_entry_levels=999)
    night.wait(600)
    night.all_in("AC")
    night.act("C", "rebuy")
    night.join("D")
    assert (night.stacks["C"], night.stacks["D"]) == (5000, 5000)


def test_a_player_with_chips_cannot_rebuy():
    night = tournament(rebuy_levels=1)
    with night.refuses("rebuy_closed"):
        night.act("A", "rebuy")


def test_one_add_on_is_sold_in_its_level_and_its_break_and_waits_for_the_hand_to_end():
    night = tournament(add_on_level=2, add_on_chips=3000, add_on_price="5")
    with night.refuses("add_on_closed"):
        night.act("A", "add_on")
    night.wait(60)
    assert night.legal("A")["add_on"] == {"type": "add_on", "chips": 3000, "price": 500}
    night.act("A", "add_on")
    assert (night.stacks["A"], night.by_seat("extras")["A"]["incoming"]) == (4950, 3000)
    with night.refuses("add_on_closed"):
        night.act("A", "add_on")
    night.wait(60)
    night.fold_round()
    night.act("C", "add_on")
    assert night.stacks == {"A": 7950, "B": 5050, "C": 8000}
    assert night.state["prize_pool"] == 7000
    night.wait(30)
    with night.refuses("add_on_closed"):
        night.act("B", "add_on")


def test_a_break_lets_the_hand_finish_and_deals_no_other():
    night = tournament()
    night.wait(60)
    assert night.state["break_next_seconds"] == 30
    night.wait(60)
    night.fold_round()
    state = night.state
    assert (state["on_break"], state["waiting_for"], state["next_hand_ms"]) == (True, "break", None)
    night.wait(30 + 6)
    state = night.state
    assert (state["hand_number"], state["big_blind"], state["level_ends_ms"]) == (2, 400, None)


def test_a_pause_freezes_the_level_the_shot_clock_and_a_rebuy():
    night = tournament(rebuy_levels=1, turn_seconds=20, next_hand_delay_seconds=0)
    night.all_in("AC")
    night.wait(5)
    night.host("pause")
    night.wait(5000)
    assert (night.state["level_ends_ms"], night.state["level_left_ms"]) == (None, 55_000)
    assert night.by_seat("extras")["C"]["rebuy_left_ms"] == 25_000
    night.host("resume")
    assert night.state["level_ends_ms"] == night.now_ms + 55_000
    assert night.view()["deadline_ms"] == night.now_ms + 15_000
    assert night.by_seat("extras")["C"]["rebuy_ends_ms"] == night.now_ms + 25_000


def test_the_host_can_add_time_take_it_off_and_change_level():
    night = tournament()
    night.host("add_time", seconds=120)
    assert night.state["level_ends_ms"] == night.now_ms + 180_000
    night.host("add_time", seconds=-1000)
    assert (night.state["level"], night.state["level_ends_ms"]) == (2, night.now_ms + 60_000)
    night.host("set_level", level=3)
    assert (night.state["level_blinds"]["big_blind"], night.state["big_blind"]) == (400, 100)
    with night.refuses("no_countdown"):
        night.host("add_time", seconds=60)
    with night.refuses("no_such_level"):
        night.host("set_level", level=4)
    assert night.log[-3:] == [
        "The host added 2 min to level 1.",
        "The host took 1000 s off level 1.",
        "The host started level 3: 200/400.",
    ]


@pytest.mark.parametrize(
    ("method", "shares"),
    [
        # Worked by hand: A's is 0.5 * 3000 + 0.3393 * 1800 + 0.1607 * 1200.
        ("icm", {"A": 2304, "B": 1965, "C": 1731}),
        ("chips", {"A": 2400, "B": 1920, "C": 1680}),
    ],
)
def test_a_deal_that_all_accept_ends_the_game(method, shares):
    night = tournament(5000, 3000, 2000, payouts=[50, 30, 20])
    assert night.legal(HOST)["offer_deal"]["previews"][method] == shares
    night.host("offer_deal", method=method)
    for name in "AB":
        night.act(name, "accept_deal")
    assert night.state["deal"] == {"method": method, "shares": shares, "accepted": ["A", "B"]}
    night.act("C", "accept_deal")
    assert (night.view()["status"], night.by_row("paid_out")) == ("finished", shares)


def test_a_deal_leaves_those_who_are_out_their_prizes():
    night = tournament(payouts=[50, 30, 20])
    night.all_in("AC")
    night.host("offer_deal", method="icm")
    with night.refuses("no_deal"):
        night.act("C", "accept_deal")
    night.act("A", "accept_deal")
    night.act("B", "accept_deal")
    assert night.by_row("paid_out") == {"A": 2608, "B": 2192, "C": 1200}


def test_an_offer_is_asked_again_when_it_changes_and_holds_play_until_declined():
    night = tournament()
    night.host("offer_deal", method="chips")
    night.act("A", "accept_deal")
    night.fold_round()
    night.wait(10)
    assert (night.state["deal"]["accepted"], night.state["waiting_for"]) == ([], "deal")
    night.act("B", "decline_deal")
    night.next_hand()
    assert night.state["deal"] is None


def test_a_tournament_ended_early_is_refunded_unless_the_host_settles_otherwise():
    night = tournament(7500, 5000, 2500)
    with night.refuses("nothing_to_settle"):
        night.host("settle", method="chips")
    night.host("end")
    assert night.legal(HOST)["settle"]["methods"] == ["icm", "chips", "refund"]
    assert (night.by_row("net"), night.state["ledger"]["final"]) == (dict.fromkeys("ABC", 0), False)
    night.host("settle", method=" Chips")
    assert night.by_row("net") == {"A": 1000, "B": 0, "C": -1000}
    assert night.state["ledger"]["payments"] == [{"from": "C", "to": "A", "amount": 1000}]
    assert night.state["ledger"]["final"]
