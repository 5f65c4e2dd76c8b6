from decimal import Decimal

import pytest

from tests.games.poker.history.phh.helpers import TO_SHOWDOWN, replayed

UNSEEN = "d dh p1 ????; d dh p2 ????; d dh p3 ????"
RUN_OUT = "d db 2c7d9h; d db Jc; d db 3s"
P1_WINS, P2_WINS = [5200, 4900, 4900], [4900, 5200, 4900]


@pytest.mark.parametrize(
    ("showdown", "stacks"),
    [
        ("", P1_WINS),
        ("p1 sm AdAs; p2 sm; p3 sm", P1_WINS),
        ("p3 sm -; p1 sm -; p2 sm -; p1 sm AsAd", P1_WINS),
        ("p1 sm; p2 sm KsKd; p3 sm QsQd", P2_WINS),
        ("p1 sm ????; p2 sm KsKd", P2_WINS),
        ("p1 sm; p3 sm; p2 sm", P2_WINS),
    ],
    ids=["no shows", "mucks", "shown twice", "winner mucks", "shows nothing", "all muck"],
)
def test_the_best_hand_that_is_not_mucked_wins(showdown, stacks):
    assert replayed(f"{TO_SHOWDOWN}; {showdown}").finishing_stacks == stacks


def test_cards_dealt_unknown_count_once_shown():
    showdown = f"{TO_SHOWDOWN}; p1 sm 4c5c; p2 sm KsKd"
    assert replayed(showdown, UNSEEN).outcome == "unfinished"
    assert replayed(f"{showdown}; p3 sm", UNSEEN).finishing_stacks == P2_WINS


def test_a_side_pot_that_all_muck_goes_to_the_last_of_them():
    actions = f"p3 cbr 1000; p1 cc; p2 cc; p1 sm AsAd; p2 sm; p3 sm; {RUN_OUT}"
    assert replayed(actions, starting_stacks=[300, 1000, 1000]).finishing_stacks == [900, 0, 1400]


def test_anyone_may_show_once_the_hand_is_won():
    replay = replayed("p3 f; p1 f; p2 sm KsKd; p3 sm QsQd")
    assert (replay.finishing_stacks, replay.hand.shown) == ([4950, 5050, 5000], [1, 2])


def test_one_check_by_the_only_player_with_chips_is_let_pass():
    short = {"starting_stacks": [5000, 5000, 30]}
    for check in ("", "p2 cc"):
        replay = replayed(f"p3 cc; p1 f; {check}; {RUN_OUT}", **short)
        assert replay.finishing_stacks == [4950, 5080, 0]
    assert replayed("p3 cc; p1 f; p2 cc; p2 cc", **short).fault.code == "not_your_turn"


def test_a_straddle_acts_last_and_a_negative_blind_is_a_post():
    straddled = replayed("p1 cbr 300; p2 f; p3 f", blinds_or_straddles=[50, 100, 200])
    assert straddled.finishing_stacks == [5300, 4900, 4800]
    posted = replayed("p3 f; p1 f", blinds_or_straddles=[50, 100, -100])
    assert posted.finishing_stacks == [4950, 5150, 4900]


def test_heads_up_the_antes_and_blinds_apply_reversed():
    replay = replayed(
        "p2 f", "d dh p1 ????; d dh p2 ????", antes=[0, 30], starting_stacks=[90, 500]
    )
    assert (replay.hand.dead, replay.finishing_stacks) == ([0, 0], [140, 450])


def test_a_big_blind_ante_is_paid_after_the_blind():
    replay = replayed("p3 cc; p1 cc", antes=[0, 100, 0], starting_stacks=[5000, 140, 5000])
    assert (replay.hand.bets, replay.hand.dead) == ([100, 100, 100], [0, 40, 0])


def test_decimal_amounts_are_counted_in_cents():
    cents = {"blinds_or_straddles": [0.05, 0.1], "min_bet": 0.1, "starting_stacks": [10, 9.9, 7.35]}
    replay = replayed("p3 cbr .3; p1 cbr 0.90; p2 f; p3 f", **cents)
    assert replay.finishing_stacks == [Decimal("10.4"), Decimal("9.8"), Decimal("7.05")]
    assert replayed("p3 cbr 0.19", **cents).fault.rule.endswith("which is to 0.20.")


@pytest.mark.parametrize(
    ("recorded", "outcome"),
    [
        ([4950, 5050, 5000], "matches"),
        ([4950.0, 5050.0, 5000.0], "matches"),
        ([4951, 5049, 5000], "differs"),
        ([4950.5, 5050.5, 5000], "differs"),
        (None, "unrecorded"),
    ],
)
def test_the_result_is_compared_with_the_record(recorded, outcome):
    assert replayed("p3 f; p1 f", finishing_stacks=recorded).outcome == outcome


def test_a_hand_that_stops_short_has_no_result():
    assert replayed("p3 cbr 5000; p1 cc; p2 f; d db 2c7d9h").outcome == "unfinished"
    assert replayed("p3 f", finishing_stacks=[5000] * 3).outcome == "differs"


def test_comments_case_and_spacing_change_nothing():
    tidy = replayed("p3 cbr 1000; p1 f; p2 cc; d db Tc7d9h; p2 f")
    untidy = replayed("# hm; P3   CBR  1,000 # big; P1 F#; ; p2 Cc; D DB 10C 7d 9H; p2 f")
    assert untidy.hand == tidy.hand
    assert tidy.finishing_stacks == [4950, 4000, 6050]


@pytest.mark.parametrize(
    ("actions", "code"),
    [
        ("p4 f", "no_such_player"),
        ("p0 f", "no_such_player"),
        ("p3 raises 300", "bad_action"),
        ("p3 sd", "bad_action"),
        ("p3 cbr 1,5", "bad_amount"),
        ("p3 cbr -300", "bad_amount"),
        ("p3 cbr 1e999", "bad_amount"),
        ("d dh p3 2c2d", "already_dealt"),
        ("p3 sm QsQd", "too_early_to_show"),
        ("p3 f; p1 f; d db 2c7d9h", "hand_won"),
        ("p3 f; p1 f; p2 cc", "not_your_turn"),
        ("p3 cc; p1 cc; p2 cc; d db 2c7d", "wrong_card_count"),
        ("p3 cc; p1 cc; p2 cc; d db 2c7d2c", "duplicate_card"),
        ("p3 cc; p1 cc; p2 cc; d db 2c7dZz", "bad_card"),
        (f"{TO_SHOWDOWN}; d db 4d", "board_complete"),
        (f"{TO_SHOWDOWN}; p1 sm AsAh", "wrong_cards_shown"),
        (f"{TO_SHOWDOWN}; p1 sm AsAd; p1 sm AhAc", "already_shown"),
    ],
)
def test_an_illegal_action_is_refused_where_it_stands(actions, code):
    fault = replayed(actions).fault
    assert (fault.code, fault.action) == (code, actions.split("; ")[-1])


def test_a_shown_card_cannot_be_on_the_board_too():
    assert replayed(f"{TO_SHOWDOWN}; p1 sm 2cAs", UNSEEN).fault.code == "duplicate_card"


def test_nobody_acts_before_all_have_cards():
    assert (
        replayed("p3 f", "d dh p1 ????; d dh p3 ????").fault.rule == "p2 has not been dealt cards."
    )


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"variant": "'ft'"}, "no small_bet"),
        ({"variant": "'fr'", "small_bet": 1, "big_bet": 2}, "no bring_in"),
        ({"variant": "'_big_o'"}, "_limit must be one of"),
        ({"variant": "'PO'", "starting_stacks": [9] * 12}, "2 to 11 players"),
        ({"variant": "'Bridge'"}, "'BRIDGE'"),
        ({"min_bet": None}, "no min_bet"),
        ({"min_bet": 0}, "above zero"),
        ({"min_bet": "true"}, "min_bet must be a finite number"),
        ({"min_bet": "1e-30"}, "above zero"),
        ({"starting_stacks": "[1, nan, 3]"}, "starting_stacks must be a finite number"),
        ({"starting_stacks": "[1, 1e300, 3]"}, "over the limit"),
        ({"starting_stacks": [5000]}, "2 to 23 players"),
        ({"antes": [1, 1, 1, 1]}, "4 entries for 3 players"),
        ({"antes": [-1]}, "negative"),
        ({"antes": 5}, "list of numbers"),
        ({"finishing_stacks": [1]}, "1 entries for 3 players"),
        ({"ante_trimming_status": "'no'"}, "true or false"),
        ({"starting_stacks": "[1, -inf, 3]"}, "starting_stacks must be a finite number"),
        ({"starting_stacks": [1, 0, 3]}, "above zero"),
        ({"winnings": [5]}, "1 entries for 3 players"),
        ({"winnings": [5, -5, 0]}, "none is negative"),
        ({"_part_winners": [[1]]}, "_part_winners"),
        ({"_winners": [1]}, "_winners"),
    ],
)
def test_a_field_at_fault_is_named(fields, words):
    assert words in str(replayed("", **fields).fault)
