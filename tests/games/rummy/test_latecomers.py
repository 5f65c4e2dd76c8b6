import pytest

from tableside.games.rummy.history import read_deal
from tableside.games.rummy.scores import DealScore
from tests.games.rummy.helpers import PLAYERS, Table, set_table


def finish_deal(table):
    number = table.game.deal_number
    while table.game.deal_number == number and not table.game.finished:
        table.game.time_out(table.step)


def test_a_latecomer_waits_and_then_starts_level_with_the_lowest_total():
    table = set_table("8h Kc", "9s", melds=["5h 6h 7h"], drawn=True, latecomers=True)
    table.game.sheet = [DealScore([90, 50], [0, 0], None)]
    table.act("ann", "discard", "8h")
    table.join("cy")
    assert (table.state()["waiting"], table.legal("cy")) == (["cy"], {})
    with table.refuses("not_playing"):
        table.act("cy", "call_rummy")

    table.act("bob", "draw")
    table.act("bob", "discard", "9s")
    table.game.deal.stock.clear()
    table.act("ann", "pass")
    state = table.state()
    assert (table.each("total"), table.each("card_count")) == ([80, 65, 65], [7, 7, 7])
    assert state["arrivals"] == [{"player_id": "cy", "deal_number": 2, "total": 65}]
    assert [line["scores"] for line in state["sheet"]] == [[90, 50, 0], [-10, 15, 0]]

    def read(stream, first, last, shape):
        return [body for name, body in table.step.records if name == stream][first - 1 : last]

    assert read_deal(table.game, 1, 1, read)["left_in_hand"] == [["Kc"], ["3c"], []]


def test_a_fifth_player_brings_a_second_pack():
    table = Table(4, latecomers=True)
    table.join("ed")
    assert table.state()["packs"] == 1
    finish_deal(table)

    assert (table.state()["packs"], table.state()["stock"]) == (2, 68)


@pytest.mark.parametrize(
    ("seats", "settings", "code"),
    [
        (2, {}, "already_started"),
        (2, {"latecomers": True, "max_deals": 1}, "already_started"),
        (len(PLAYERS), {"latecomers": True}, "table_full"),
    ],
)
def test_who_could_never_be_dealt_in_is_refused(seats, settings, code):
    table = Table(seats, **settings)

    with table.refuses(code):
        table.join("ida")


def test_a_latecomer_who_is_never_dealt_in_has_no_place():
    table = set_table("Kc", "9s", drawn=True, latecomers=True)
    table.game.sheet = [DealScore([500, -40], [0, 0], None)]
    table.join("cy")
    table.act("ann", "discard", "Kc")

    assert table.game.places() == {"ann": 1, "bob": 2}


def test_a_latecomer_who_leaves_while_waiting_frees_the_seat():
    table = Table(2, latecomers=True)
    table.join("cy")
    table.join("di")
    table.act("cy", "leave")
    finish_deal(table)

    assert table.game.players == ["ann", "bob", "di"]
    assert table.each("card_count") == [7, 7, 7]


def test_a_waiting_latecomer_keeps_the_game_alive_when_one_of_two_leaves():
    table = Table(2, latecomers=True)
    table.join("cy")
    table.act("bob", "leave")

    assert (table.game.finished, table.each("card_count")) == (False, [13, 0, 13])
