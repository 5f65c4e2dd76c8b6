import pytest

from tableside.games.poker.formats.evening import MAX_ACCOUNTS
from tests.games.poker.helpers import level, started


def cash(*stacks, **settings):
    return started(*stacks, **{"format": "cash", "buy_in": 2000} | settings)


def play_a_hand(night):
    night.fold_round()
    night.next_hand()


def test_the_blinds_never_rise():
    night = cash(levels=[level(50, seconds=1), level(100)])
    play_a_hand(night)
    state = night.state
    assert (state["big_blind"], state["level_ends_ms"], state["prize_pool"]) == (100, None, None)


def test_a_player_buys_in_within_the_range_at_the_price_of_the_chips():
    night = cash(min_buy_in_chips=1000, max_buy_in_chips=8000)
    assert night.state["entry"] == {"chips": 5000, "min": 1000, "max": 8000, "price": 2000}
    for chips in (999, 8001):
        with night.refuses("outside_buy_in_range"):
            night.join("D", chips=chips)
    night.join("D", chips=8000)
    assert (night.stacks["D"], night.by_row("paid_in")["D"]) == (8000, 3200)


def test_a_newcomer_waits_for_the_big_blind():
    night = cash()
    night.join("D", chair=8)
    play_a_hand(night)
    assert night.by_seat("status")["D"] == "waiting"
    play_a_hand(night)
    assert night.posts == [("C", "small_blind", 50), ("D", "big_blind", 100)]


def test_a_newcomer_may_post_instead_but_not_between_the_button_and_the_small_blind():
    night = cash()
    night.join("D", chair=8, post=True)
    night.join("E", chair=1, post=True)
    play_a_hand(night)
    assert [post for post in night.posts if post[1] == "post"] == [("D", "post", 100)]
    assert night.by_seat("status")["E"] == "waiting"


def test_a_top_up_arrives_between_hands_and_stops_at_the_most():
    night = cash(max_buy_in_chips=6000)
    with night.refuses("outside_buy_in_range"):
        night.act("A", "rebuy", chips=1001)
    night.act("A", "rebuy", chips=1000)
    assert night.stacks["A"] == 4950
    night.fold_round()
    assert (night.stacks["A"], night.by_row("paid_in")["A"]) == (5950, 2400)


def test_a_leaver_folds_at_their_turn_and_is_cashed_out_when_the_hand_ends():
    night = cash()
    night.act("B", "leave")
    night.play("C call; A call")
    assert night.by_seat("status")["B"] == "folded"
    night.call_down()
    assert night.stacks == {"A": 5200, "C": 4900}
    assert night.by_row("paid_out") == {"A": 2080, "B": 1960, "C": 1960}


def test_a_leaver_who_is_all_in_still_wins_the_hand():
    night = cash(ranking="C")
    night.play("C all-in")
    night.act("C", "leave")
    night.all_in("A")
    assert night.by_row("net") == {"A": -2000, "B": -40, "C": 2040}


def test_a_returning_player_keeps_one_row():
    night = cash()
    night.fold_round()
    night.act("B", "leave")
    assert night.legal("B")["rebuy"]["price"] == 2000
    night.act("B", "rebuy")
    assert night.by_row("paid_in") == {"A": 2000, "B": 4000, "C": 2000}
    assert night.by_row("net") == {"A": -20, "B": 20, "C": 0}


def test_the_table_waits_for_a_second_player_who_then_need_not_wait_for_the_blind():
    night = cash(players=2)
    night.all_in("AB")
    assert (night.view()["status"], night.state["waiting_for"]) == ("playing", "players")
    night.join("C")
    night.next_hand()
    assert night.by_seat("status") == {"A": "playing", "B": "busted", "C": "playing"}


def test_whoever_sits_out_is_skipped_and_then_waits_for_the_big_blind():
    night = cash(players=4)
    night.fold_round()
    night.act("C", "sit_out")
    night.next_hand()
    assert night.positions == ("A", "B", "D")
    night.act("C", "sit_in")
    assert night.legal("C")["post_blind"] == {"type": "post_blind", "live": 100, "dead": 50}
    while night.by_seat("status")["C"] == "waiting":
        play_a_hand(night)
    assert [post for post in night.posts if post[0] == "C"] == [("C", "big_blind", 100)]


def test_a_straddle_is_posted_once_and_acts_last():
    night = cash(players=4, straddle=True)
    night.act("D", "straddle")
    play_a_hand(night)
    assert ("D", "straddle", 200) in night.posts
    assert night.legal("A")["raise"]["min"] == 400
    night.play("A call; B call; C call")
    assert "check" in night.legal("D")
    assert night.by_seat("extras")["D"] is None


@pytest.mark.parametrize(
    ("kind", "code"),
    [("straddle", "no_straddle"), ("post_blind", "no_blind_owed"), ("add_on", "add_on_closed")],
)
def test_what_the_game_does_not_offer_is_refused(kind, code):
    night = cash()
    with night.refuses(code):
        night.act("A", kind)


def test_ending_cashes_everyone_out_to_the_cent():
    night = cash(starting_stack=3000, buy_in=1000)
    night.fold_round()
    night.host("end")
    assert night.by_row("net") == {"A": -17, "B": 17, "C": 0}
    assert night.places == {"B": 1, "C": 2, "A": 3}


def test_the_number_of_different_players_is_limited():
    night = cash()
    for name in ["D", *map(str, range(4, MAX_ACCOUNTS))]:
        night.join(name)
        night.act(name, "leave")
    with night.refuses("table_full"):
        night.join("Z")
    assert len(night.state["ledger"]["rows"]) == 200
    night.act("D", "rebuy")
    assert "D" in night.stacks


def test_a_bot_buys_in_again_by_itself():
    night = cash(players=2, buy_in=0, bot_delay_seconds=0)
    night.join("C", bot="call", chair=7, chips=2000)
    play_a_hand(night)
    night.all_in("A")
    assert (night.state["last_hand"]["net"]["C"], night.stacks["C"]) == (-2000, 5000)
