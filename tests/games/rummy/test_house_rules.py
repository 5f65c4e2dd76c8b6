from random import Random

import pytest

from tests.games.rummy.helpers import set_table


@pytest.mark.parametrize(
    ("rules", "melded", "held"),
    [
        ({}, 6, 24),
        ({"simple_scoring": True}, 25, 20),
        ({"simple_scoring": True, "low_ace_points": 5}, 15, 20),
        ({"ace_points": 11}, 6, 20),
        ({"ace_points": 25, "low_ace_points": 25}, 30, 34),
    ],
)
def test_cards_are_worth_what_the_house_says(rules, melded, held):
    table = set_table("Ah 2h 3h", "As 9d", drawn=True, **rules)
    table.act("ann", "meld", "Ah 2h 3h")

    assert table.state()["sheet"][0]["scores"] == [melded, -held]


def test_a_run_goes_round_the_corner_and_its_ace_is_then_high():
    table = set_table("Kh Qh Jk 9d 9c", "9s", melds=["Ah 2h 3h"], drawn=True, round_the_corner=True)
    table.act("ann", "lay_off", "Qh Kh", meld=0)

    assert (table.melds(), table.each("melded")) == (["Qh Kh Ah 2h 3h"], [20, 20])
    with table.refuses("name_the_joker", "4♥ or J♥"):
        table.act("ann", "lay_off", "Jk", meld=0)


@pytest.mark.parametrize(
    ("given", "laid"), [("2s Jk Ks", "Ks Jk=As 2s"), ("As Ks Jk=2s", "Ks As Jk=2s")]
)
def test_a_joker_goes_round_the_corner_only_where_runs_do(given, laid):
    usual = set_table("2s Jk Ks As 9d", "9s", drawn=True)
    with usual.refuses("not_a_meld"):
        usual.act("ann", "meld", given)
    table = set_table("2s Jk Ks As 9d", "9s", drawn=True, round_the_corner=True)
    table.act("ann", "meld", given)

    assert table.melds() == [laid]


def test_a_run_round_the_corner_ends_at_thirteen_cards():
    run = "5s 6s 7s 8s 9s Ts Js Qs Ks As 2s 3s"
    table = set_table("4s Jk 9d", "9s", melds=[run], drawn=True, round_the_corner=True)
    table.act("ann", "lay_off", "4s", meld=0)

    assert table.melds() == [f"{run} 4s"]
    assert "lay_off" not in table.legal("ann")


def test_who_must_discard_to_go_out_cannot_play_or_dig_into_an_empty_hand():
    table = set_table("5h 6h", "9s", pile="4h 7h", stock="7h", discard_to_go_out=True)
    assert table.legal("ann")["take"]["choices"] == [1, 2]
    table.act("ann", "take")

    assert list(table.legal("ann")) == ["discard"]
    with table.refuses("keep_a_discard"):
        table.act("ann", "meld", "5h 6h 7h")


def test_who_must_discard_cannot_be_left_with_only_the_card_just_taken():
    table = set_table("5h 6h 7h", "9s", pile="8h", discard_to_go_out=True)
    table.act("ann", "take")

    with table.refuses("keep_a_discard", "cannot discard this turn"):
        table.act("ann", "meld", "5h 6h 7h")


def test_a_caller_who_must_discard_does_so_from_their_own_hand():
    table = set_table("8h 2d", "9s", melds=["5h 6h 7h"], drawn=True, discard_to_go_out=True)
    table.act("ann", "discard", "8h")
    table.act("bob", "call_rummy")
    table.game.time_out(table.step)

    assert table.state()["sheet"][0]["went_out"] == "bob"


def test_a_first_meld_must_reach_the_minimum_before_any_other_play():
    hand = "2c 2d 2h 6s 7s 8s 9s 8h Kd"
    table = set_table(hand, "9c", melds=["5h 6h 7h"], drawn=True, min_first_meld=30)
    assert table.legal("ann")["meld"]["choices"] == [["6s", "7s", "8s", "9s"]]
    assert table.each("first_meld_due") == [30, 0]
    with table.refuses("first_meld_too_small", "This one is worth 24"):
        table.act("ann", "meld", "7s 8s 9s")
    with table.refuses("meld_first"):
        table.act("ann", "lay_off", "8h", meld=0)

    table.act("ann", "meld", "6s 7s 8s 9s")
    table.act("ann", "meld", "2c 2d 2h")
    assert table.each("melded")[0] == 36


def test_a_card_is_dug_only_for_a_first_meld_that_is_enough_and_the_clock_can_lay_it():
    table = set_table("2c 2d 7s 8s 9s", "9c", pile="6s 2h Kd", min_first_meld=30)
    with table.refuses("cannot_play_deepest", "worth 30 or more"):
        table.act("ann", "take", count=2)
    table.act("ann", "take", count=3)
    table.game.time_out(table.step)

    assert (table.melds(), table.game.to_act()) == (["6s 7s 8s 9s"], "bob")


def test_a_joker_can_replace_a_cheap_card_to_reach_the_minimum():
    table = set_table("2c 2d 2h 2s Jk 9d", "9c", drawn=True, min_first_meld=21)

    assert table.legal("ann")["meld"]["choices"] == [["Jk=2c", "2d", "2h", "2s"]]


def test_only_those_with_a_meld_can_call_rummy_for_a_lay_off():
    table = set_table("8h 2d", "9s", "9c", melds=["5h 6h 7h"], drawn=True, min_first_meld=15)
    table.act("ann", "discard", "8h")

    assert "call_rummy" in table.legal("cy")
    with table.refuses("no_rummy", "first meld"):
        table.act("bob", "call_rummy")


def test_calling_can_be_turned_off_and_then_no_bot_waits_for_it():
    rules = {"calling_rummy": False, "take_backs": False}
    table = set_table("8h 2d", "9s", "9c", melds=["5h 6h 7h"], drawn=True, **rules)
    table.act("ann", "discard", "8h")

    assert (table.legal("cy"), table.game.bot_wait_ms()) == ({}, 0)
    with table.refuses("no_calling"):
        table.act("cy", "call_rummy")


def test_the_pile_is_reshuffled_only_so_often_and_then_the_deal_can_end():
    table = set_table("9c", "9s", stock="", pile="2c 5d", reshuffles=1)
    with table.refuses("stock_not_empty", "shuffled"):
        table.act("ann", "pass")
    table.game.time_out(table.step)

    assert table.state()["moves"][0]["reshuffled"]
    assert (table.state()["reshuffles_left"], list(table.legal("bob"))) == (0, ["pass", "take"])


@pytest.mark.parametrize(("pile", "move"), [("2c", "draw"), ("", "pass")])
def test_a_pile_of_one_card_is_drawn_and_an_empty_one_ends_the_deal(pile, move):
    table = set_table("9c", "9s", stock="", pile=pile, reshuffles=3)

    assert next(iter(table.legal("ann"))) == move
    table.act("ann", move)


def test_the_order_of_a_new_stock_is_random_and_in_no_view():
    stocks, views = set(), {}
    for seed in range(40):
        table = set_table("9c", "9s", stock="", pile="2c 5d 8h Js Kc", reshuffles=1)
        table.step.rng = Random(seed)
        table.act("ann", "draw")
        stocks.add(tuple(table.game.deal.stock))
        seen = table.state("bob")

        assert views.setdefault(seen["pile"][0], seen) == seen
        assert not table.can_take_back("ann")
    assert len(stocks) > 20
