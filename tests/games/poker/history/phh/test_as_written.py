"""The forms that other programs write, and the faults that each must not let through."""

from decimal import Decimal

import pytest

from tableside.games.poker import hand as engine
from tableside.games.poker.history.phh.files import read_hands
from tableside.games.poker.history.phh.replay import replay_hand
from tests.games.poker.history.phh.helpers import DEALT, TO_SHOWDOWN, fixed, phh, replayed

UNSEEN = "d dh p1 ????; d dh p2 ????; d dh p3 ????"
OMAHA = "d dh p1 ????????; d dh p2 ????????; d dh p3 ????????"
STUD = "d dh p1 ????Ks; d dh p2 ????4d; d dh p3 ????9c"
CHECKS = "p1 cc; p2 cc; p3 cc"
ALL_IN = "p3 cbr 5000; p1 cc; p2 cc"
RUN_OUT = "d db 2c7d9h; d db Jc; d db 3s"
BOMB_POT = {"antes": [200] * 3, "blinds_or_straddles": [0] * 3}


def last_fault(replay):
    assert replay.fault.number == len(replay.history.written)
    return replay.fault.code


@pytest.mark.parametrize(
    ("shows", "stacks"),
    [
        ("p1 sm Jh??; p2 sm 8s8h", [5200, 4900, 4900]),
        ("p1 sm Jh; p2 sm 8s8h", [5200, 4900, 4900]),
        ("p1 sm ??4h; p2 sm JsJh", [4900, 5200, 4900]),
        ("p1 sm ??Th; p2 sm JsJh", None),
        ("p1 sm Ah??; p2 sm 8s8h", None),
        ("p1 sm Jh??; p2 sm ????", [5200, 4900, 4900]),
        ("p1 sm Jh??; p1 sm ????; p2 sm 8s8h", [5200, 4900, 4900]),
        ("p1 sm Jh??; p2 sm 9s??", None),
        ("p1 sm ????; p2 sm ????", None),
        ("p1 sm ????", None),
    ],
)
def test_a_part_show_decides_a_pot_only_if_the_other_cards_cannot_matter(shows, stacks):
    replay = replayed(f"{TO_SHOWDOWN}; {shows}; p3 sm", UNSEEN)
    assert (replay.fault, replay.finishing_stacks) == (None, stacks)


def test_a_part_show_is_checked_and_then_the_cards_as_dealt_count():
    assert replayed(f"{TO_SHOWDOWN}; p1 sm As??; p2 sm KsKd").net == [200, -100, -100]
    assert last_fault(replayed(f"{TO_SHOWDOWN}; p1 sm Ah??")) == "wrong_cards_shown"
    assert last_fault(replayed(f"{TO_SHOWDOWN}; p1 sm 2c??", UNSEEN)) == "duplicate_card"


def test_a_part_show_that_is_sure_of_the_high_leaves_an_open_low_unfinished():
    def net(board):
        streets = "".join(f"; d db {cards}; {CHECKS}" for cards in board.split())
        shows = "p1 sm AhKh????; p2 sm 9s9dTsTd; p3 sm"
        return fixed("FO/8", f"p3 cc; p1 cc; p2 cc{streets}; {shows}", OMAHA).finishing_stacks

    assert net("2hJhQh 9c 3s") == [5200, 4900, 4900]
    assert net("2hJhQh 7c 3s") is None


def test_a_side_pot_between_two_hidden_hands_goes_to_neither():
    actions = f"{ALL_IN}; {RUN_OUT}; p1 sm AsAd; p2 sm ????; p3 sm ????"
    assert replayed(actions, UNSEEN, starting_stacks=[300, 5000, 5000]).outcome == "unfinished"


@pytest.mark.parametrize("noisy", ["0.30000000000000004", "0.2999999999999545", "0.30000001192"])
def test_float_noise_is_dropped_wherever_it_is(noisy):
    cents = {"blinds_or_straddles": f"[0.15, {noisy}]", "min_bet": noisy}
    cents |= {"starting_stacks": f"[{noisy}, 9, 9]", "antes": "[5.55e-17, -3.5e-15]"}
    replay = replayed(f"p3 cc; p1 cc; p2 cc; d db 2c7d9h; p2 cbr {noisy}", **cents)
    assert (replay.fault, replay.history.scale, replay.hand.stacks) == (None, 100, [0, 840, 870])


def test_an_amount_finer_than_a_cent_is_no_noise():
    assert replayed("p3 cbr 200.0005").net[2] == Decimal("-200.0005")


def test_the_board_may_come_a_card_at_a_time_but_must_be_whole():
    flop = "p3 cc; p1 cc; p2 cc; d db 2c; d db 7d"
    assert replayed(f"{flop}; d db 9h; p1 cbr 100; p2 f; p3 f").net == [200, -100, -100]
    assert replayed(flop).outcome == "unfinished"
    assert last_fault(replayed(f"{flop}; p1 cc")) == "wrong_card_count"
    assert last_fault(replayed(f"{flop}; d db 9hJc")) == "wrong_card_count"
    assert last_fault(replayed(f"{flop}; d db 2c")) == "duplicate_card"
    assert last_fault(replayed("p3 f", "d dh p1 As; d dh p2 ????; d dh p3 ????")) == "not_dealt"


def test_a_hand_with_no_blinds_is_a_bomb_pot_unless_it_bets_before_the_flop():
    assert replayed("d db 2c7d9h; p1 cbr 100; p2 f; p3 f", **BOMB_POT).net == [400, -200, -200]
    assert replayed("p1 cbr 100; p2 f; p3 f", **BOMB_POT).net == [400, -200, -200]
    assert last_fault(replayed("p1 cc; d db 2c7d9h", **BOMB_POT)) == "betting_not_over"
    assert last_fault(replayed("d db 2c7d9h", antes=[200] * 3)) == "betting_not_over"


@pytest.mark.parametrize("flops", ["2c7d9hKh4d5c", "2c7d9h Kh4d5c", "2c 7d 9h Kh 4d 5c"])
def test_two_boards_dealt_side_by_side_each_take_half(flops):
    dealt = "; ".join(f"d db {cards}" for cards in flops.split())
    actions = f"{dealt}; {CHECKS}; d db Jc; d db 8s; {CHECKS}; d db 3sTd; {CHECKS}"
    assert replayed(actions, **BOMB_POT).net == [100, 100, -200]
    short = replayed(f"{dealt}; {CHECKS}; d db Jc; p1 cc", **BOMB_POT)
    assert last_fault(short) == "wrong_card_count"


def test_a_second_run_starts_where_the_betting_ended():
    flop = "p3 cc; p1 cc; p2 cc; d db 2c7d9h; p1 cbr 4900; p2 cc; p3 f; p1 sm -; p2 sm -"
    twice = f"{flop}; d db Jc; d db 3s; p1 sm -; d db Kh; d db 4d"
    assert replayed(twice).finishing_stacks == [5050, 5050, 4900]
    assert replayed(twice.removesuffix("; d db 4d")).outcome == "unfinished"
    assert last_fault(replayed(f"{twice}; d db 5d")) == "board_complete"
    assert last_fault(replayed(twice.replace("4d", "Jc"))) == "duplicate_card"
    assert last_fault(replayed(f"{ALL_IN}; {RUN_OUT}; d db 4d")) == "board_complete"


@pytest.mark.parametrize(
    ("stacks", "actions", "code"),
    [
        ([300, 900, 200], "p3 cc; p1 cbr 300; p2 cbr 350", "raise_too_small"),
        ([300, 900, 200], "p3 cc; p1 cbr 300; p2 cbr 901", "above_stack"),
        ([300, 900, 200], "p3 cbr 200; p1 cbr 300; p2 cbr 900", "nobody_to_raise"),
        ([350, 340, 900], "p3 cbr 300; p1 cbr 350; p2 cc; p3 cbr 900", "nobody_to_raise"),
        (
            [900, 900, 250],
            "p3 cc; p1 cbr 200; p2 f; p3 cc; d db 2c7d9h; p1 cbr 50",
            "bet_too_small",
        ),
    ],
)
def test_a_raise_that_nobody_can_answer_obeys_every_other_rule(stacks, actions, code):
    assert last_fault(replayed(actions, starting_stacks=stacks)) == code


def test_a_fixed_raise_may_be_cut_only_to_what_the_last_opponent_can_call():
    short = {"starting_stacks": [5000, 130, 5000]}
    assert fixed("FT", "p3 f; p1 cbr 130; p2 f", DEALT, **short).net == [100, -100, 0]
    assert last_fault(fixed("FT", "p3 f; p1 cbr 140", DEALT, **short)) == "raise_too_small"
    assert last_fault(fixed("FT", "p3 cbr 130", DEALT, **short)) == "raise_too_small"


def test_another_rooms_cap_is_told_apart_from_an_illegal_hand():
    five = "p3 cbr 200; p1 cbr 300; p2 cbr 400; p3 cbr 500"
    fault = fixed("FT", f"{five}; p1 f; p2 f", DEALT).fault
    assert (fault.code, fault.number, fault.cap) == ("other_cap", 7, 5)
    assert fixed("FT", f"{five}; p1 cbr 600; p2 f; p3 f", DEALT).fault.cap == 6
    assert last_fault(fixed("FT", five, DEALT)) == "capped"
    assert last_fault(fixed("FT", f"{five}; p2 f", DEALT)) == "not_your_turn"
    assert fixed("FT", f"{five}; p1 f; p2 f", DEALT, winnings=[9, 0, 0]).fault.code == "capped"
    text = phh(f"{five}; p1 f; p2 f", variant="'FT'", small_bet=100, big_bet=200)
    assert replay_hand(read_hands(text)["1"], cap=5).net == [-300, -400, 700]


def test_a_pot_raise_that_counts_the_antes_is_told_apart_too():
    def rule(to):
        return replayed(f"p3 cbr {to}", OMAHA, variant="'PO'", antes=[10] * 3).fault.rule

    assert "count the antes" in rule(380)
    assert rule(381) == "Bet or raise over the pot limit, which is to 350."


def test_the_pot_limit_counts_no_call_for_a_bring_in_that_is_yet_to_be_posted():
    stakes, rules = engine.stud_stakes(6, 100, 25, 25), engine.Rules("stud", "pot_limit")
    hand = engine.start_hand([5000] * 6, stakes, range(52), rules)
    assert engine.raise_range(hand, hand.to_act) == (100, 150)
    engine.act(hand, hand.to_act, "bring_in")
    assert engine.raise_range(hand, hand.to_act) == (100, 225)


def test_in_stud_an_unknown_up_card_may_open_but_a_known_one_must_be_right():
    hidden = STUD.replace("9c", "??")
    assert fixed("F7S", "p3 pb; p1 f; p2 f", hidden).net == [-25, -25, 50]
    assert fixed("F7S", "p2 pb; p3 f; p1 f", hidden).net == [-25, 50, -25]
    assert last_fault(fixed("F7S", "p1 pb", hidden)) == "not_your_turn"
    assert last_fault(fixed("F7S", "p2 f", STUD)) == "other_move_due"
    fourth = "p2 pb; p3 cc; p1 cc; d dh p1 2s; d dh p2 3s; d dh p3 ??"
    assert fixed("F7S", f"{fourth}; p3 cbr 100; p1 f; p2 f", STUD).net == [-50, -50, 100]
    assert last_fault(fixed("F7S", f"{fourth}; p2 cc", STUD)) == "not_your_turn"


def test_in_stud_a_hand_that_was_shown_all_in_may_still_be_mucked():
    all_in = "p2 cbr 100; p3 f; p1 cc; p1 sm 2h7hKs; p2 sm 4c4h4d"
    cards = ["2s 8s", "9d Tc", "Jd Qh", "?? 3d"]
    streets = "; ".join("d dh p1 {}; d dh p2 {}".format(*pair.split()) for pair in cards)
    shows = "p2 sm 4c4h4d8sTcQh3d; p1 sm"
    replay = fixed("F7S", f"{all_in}; {streets}; {shows}", STUD, starting_stacks=[125] * 3)
    assert replay.finishing_stacks == [0, 275, 100]


@pytest.mark.parametrize(
    ("actions", "code"),
    [
        ("p1 sd", "no_discard"),
        ("p3 f; p1 cc; p2 cc; p2 sd", "not_your_turn"),
        ("p3 f; p1 cc; p2 cc; p1 cc", "other_move_due"),
        ("p3 f; p1 cc; p2 cc; p1 sd ??; d dh p1 ??", "discards_not_over"),
        ("p3 f; p1 cc; p2 cc; p1 sd ??; p2 sd; d dh p1 ????", "wrong_card_count"),
        ("p3 f; p1 cc; p2 cc; p1 sd ??; p2 sd; d dh p3 ??", "already_folded"),
        ("p3 f; p1 cc; p2 cc; p1 sd As; p2 sd; d dh p1 As", "duplicate_card"),
        ("p3 f; p1 cc; p2 cc; p1 sd ??; p2 sd; p1 cc", "not_your_turn"),
        ("p3 f; p1 cc; p2 cc; d db 2c7d9h", "bad_action"),
        ("p3 pb", "bad_action"),
    ],
)
def test_a_draw_keeps_its_order(actions, code):
    assert last_fault(fixed("FB", actions, OMAHA)) == code
