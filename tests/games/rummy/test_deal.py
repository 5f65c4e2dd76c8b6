import pytest

from tests.games.rummy.helpers import set_table


def test_a_turn_is_one_pick_up_then_plays_then_one_discard():
    table = set_table("5h 6h 7h Kc Qd", "9s")
    with table.refuses("not_your_turn"):
        table.act("bob", "draw")
    with table.refuses("draw_first"):
        table.act("ann", "meld", "5h 6h 7h")
    table.act("ann", "draw")
    with table.refuses("already_drawn"):
        table.act("ann", "take")
    with table.refuses("card_not_held", "9♠"):
        table.act("ann", "discard", "9s")
    with table.refuses("card_not_held", "another 5♥"):
        table.act("ann", "meld", "5h 5h 6h")
    table.act("ann", "meld", "7H 5h 6h")
    table.act("ann", "discard", "Kc")

    assert table.melds() == ["5h 6h 7h"]
    assert table.state()["pile"] == ["2c", "Kc"]
    assert table.game.to_act() == "bob"


def test_the_top_card_may_be_kept_but_not_thrown_back():
    table = set_table("5h Kc", "9s", pile="2c Qd")
    table.act("ann", "take", count=1)
    with table.refuses("just_taken"):
        table.act("ann", "discard", "Qd")
    table.act("ann", "discard", "Kc")

    assert table.each("known") == [["Qd"], []]


def test_a_twin_of_the_top_card_can_be_discarded():
    table = set_table("Qd", "9s", pile="Qd")
    table.act("ann", "take")
    table.act("ann", "discard", "Qd")

    assert table.state("ann")["seats"][0]["cards"] == ["Qd"]


def test_a_play_may_not_leave_only_the_card_that_cannot_be_discarded():
    table = set_table("5h 6h 7h", "9s", pile="Qd")
    table.act("ann", "take")

    assert "meld" not in table.legal("ann")
    with table.refuses("keep_a_discard"):
        table.act("ann", "meld", "5h 6h 7h")


def test_it_may_if_that_card_can_then_be_laid_off():
    table = set_table("5h 6h 7h", "9s", pile="8h")
    table.act("ann", "take")
    table.act("ann", "meld", "5h 6h 7h")
    table.act("ann", "lay_off", "8h", meld=0)

    assert table.state()["sheet"][0]["went_out"] == "ann"


def test_a_deeper_card_is_played_before_anything_else():
    table = set_table("5h 6h 9c 9d 9h", "9s", pile="Kc 7h 2c Jd")
    assert table.legal("ann")["take"]["choices"] == [1, 3]
    with table.refuses("cannot_play_deepest", "K♣"):
        table.act("ann", "take", count=4)
    with table.refuses("pile_too_small"):
        table.act("ann", "take", count=5)
    table.act("ann", "take", count=3)
    with table.refuses("owed_card"):
        table.act("ann", "discard", "Jd")
    with table.refuses("owed_card"):
        table.act("ann", "meld", "9c 9d 9h")
    table.act("ann", "meld", "5h 6h 7h")
    table.act("ann", "discard", "Jd")

    assert table.each("known") == [["2c"], []]


@pytest.mark.parametrize(("hand", "link"), [("8h Kc", "8h"), ("Jk Kc", "Jk=8h")])
def test_the_deepest_card_can_reach_a_run_by_way_of_another(hand, link):
    table = set_table(hand, "9s", pile="9h 2c", melds=["5h 6h 7h"])
    table.act("ann", "take", count=2)
    table.send("ann", table.legal("ann")["lay_off"])

    assert table.melds() == [f"5h 6h 7h {link} 9h"]


def test_the_player_chooses_between_two_melds_and_scores_the_card():
    table = set_table("8h Kc 2d", "9s", melds=["8c 8d 8s", "5h 6h 7h"], drawn=True)
    assert [choice["meld"] for choice in table.legal("ann")["lay_off"]["choices"]] == [0, 1]
    with table.refuses("does_not_fit", "its own rank"):
        table.act("ann", "lay_off", "Kc", meld=0)
    with table.refuses("no_such_meld"):
        table.act("ann", "lay_off", "8h", meld=2)
    table.act("ann", "lay_off", "8h", meld=1)

    assert table.melds() == ["8c 8d 8s", "5h 6h 7h 8h"]
    assert table.each("melded") == [8, 42]


def test_a_joker_stays_the_card_it_was_named():
    table = set_table("7h 7d Jk 7c 7s Kc", "9s", drawn=True)
    table.act("ann", "meld", "7h 7d Jk=7c")
    with table.refuses("does_not_fit"):
        table.act("ann", "lay_off", "7c", meld=0)
    table.act("ann", "lay_off", "7s", meld=0)

    assert table.each("melded") == [36, 0]


@pytest.mark.parametrize(("hand", "discard"), [("Ah 2h 3h", None), ("Ah 2h 3h Kc", "Kc")])
def test_going_out_by_melding_or_discarding_scores_the_deal(hand, discard):
    table = set_table(hand, "As Jk 9s", melds=["Tc Td Ts"], drawn=True)
    table.act("ann", "meld", "Ah 2h 3h")
    if discard:
        table.act("ann", "discard", discard)

    state = table.state()
    assert state["sheet"] == [
        {"deal_number": 1, "melded": [6, 30], "held": [0, 39], "scores": [6, -9], "went_out": "ann"}
    ]
    assert state["left_in_hand"] == [[], ["As", "9s", "Jk"]]
    assert state["deal_number"] == 2


def test_with_the_stock_empty_the_deal_ends_when_a_player_passes():
    table = set_table("Kc Qd", "9s 4d", stock="3c")
    with table.refuses("stock_not_empty"):
        table.act("ann", "pass")
    table.act("ann", "draw")
    table.act("ann", "discard", "Kc")
    with table.refuses("stock_empty"):
        table.act("bob", "draw")
    table.act("bob", "take")
    table.act("bob", "discard", "9s")
    table.act("ann", "pass")

    assert table.state()["sheet"][0]["scores"] == [-13, -14]


def careless_discard(**options):
    hands = ("8h Kc", "9s 2d", "4d Jc", "Qs Qh")
    table = set_table(*hands, melds=["5h 6h 7h"], drawn=True, **options)
    table.act("ann", "discard", "8h")
    return table


def test_a_caller_takes_the_turn_and_play_resumes_on_the_callers_left():
    table = careless_discard()
    assert [player for player in table.game.players if "call_rummy" in table.legal(player)] == [
        "bob",
        "cy",
        "di",
    ]
    with table.refuses("own_discard"):
        table.act("ann", "call_rummy")
    table.act("cy", "call_rummy")
    with table.refuses("call_too_late"):
        table.act("di", "call_rummy")
    with table.refuses("owed_card"):
        table.act("cy", "discard", "Jc")
    table.act("cy", "lay_off", "8h", meld=0)
    table.act("cy", "discard", "Jc")

    assert table.game.to_act() == "di"


def test_the_next_draw_closes_the_call():
    table = careless_discard()
    table.act("bob", "draw")
    with table.refuses("call_too_late"):
        table.act("cy", "call_rummy")


def test_a_call_takes_the_pile_down_to_the_meld_and_uses_no_hand_card():
    table = set_table("9d Kc", "2d 2h", "Jc Js", pile="2c 9c Jd 9s", drawn=True)
    table.act("ann", "discard", "9d")
    with table.refuses("no_rummy"):
        table.act("cy", "call_rummy", count=3)
    table.act("cy", "call_rummy")

    assert table.state()["pile"] == ["2c"]
    assert table.state()["owed"] == "9c"


def test_the_card_turned_up_at_the_deal_cannot_be_called():
    table = set_table("Kc", "9s", pile="8h", melds=["5h 6h 7h"])
    with table.refuses("call_too_late"):
        table.act("bob", "call_rummy")


@pytest.mark.parametrize(
    ("bots", "waits"), [(["bob", "di"], True), (["bob", "cy", "di"], False)], ids=["cy", "nobody"]
)
def test_a_bot_waits_only_while_a_person_could_call(bots, waits):
    table = careless_discard(bots=bots)
    assert table.game.bot_wait_ms() == (3000 if waits else 0)
    table.act("bob", "draw")
    table.act("bob", "discard", "2d")
    table.act("cy", "call_rummy")
    assert table.game.bot_wait_ms() == 0


@pytest.mark.parametrize(
    ("run", "card", "points"),
    [
        ("Ah 2h 3h 4h 5h 6h 7h 8h 9h Th Jh Qh", "Kh", [10, 75]),
        ("3h 4h 5h 6h 7h 8h 9h Th Jh Qh Kh Ah", "2h", [2, 97]),
        ("2h 3h 4h 5h 6h 7h 8h 9h Th Jh Qh Kh", "Ah", [15, 84]),
    ],
)
def test_the_thirteenth_card_of_a_run_changes_no_other_cards_points(run, card, points):
    table = set_table(f"{card} 9s", "9c", melds=[run], drawn=True)
    table.act("ann", "lay_off", card, meld=0)

    assert table.each("melded") == points
    assert run in table.melds()[0]
