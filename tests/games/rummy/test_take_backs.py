import pytest

from tableside.games.rummy.take_backs import MOST_IN_A_TURN
from tests.games.rummy.helpers import set_table


def position(table):
    return table.state("ann") | {"moves": None}, table.legal("ann")


def test_a_whole_turn_is_taken_back_move_by_move_and_everyone_is_told():
    table = set_table("5h 6h 9c 2d Jk", "9s", pile="7h Kd", melds=["9d 9h 9s"])
    moves = [
        ("take", None, {"count": 2}),
        ("meld", "5h Jk 7h", {}),
        ("lay_off", "9c", {"meld": 1}),
        ("discard", "Kd", {}),
    ]
    earlier = []
    for kind, text, fields in moves:
        earlier.append(position(table))
        table.act("ann", kind, text, **fields)
        assert "take_back" not in table.legal("ann")
    while earlier:
        table.act("ann", "take_back")
        assert position(table) == earlier.pop()

    told = [(move["type"], move.get("takes_back")) for move in table.state()["moves"][3:6]]
    assert told == [("discard", None), ("discard", True), ("lay_off", True)]
    assert not table.can_take_back("ann")


def test_a_draw_stands_though_what_follows_it_need_not():
    table = set_table("5h 6h", "9s")
    table.act("ann", "draw")
    table.act("ann", "discard", "5h")
    table.act("ann", "take_back")

    with table.refuses("nothing_to_take_back"):
        table.act("ann", "take_back")


@pytest.mark.parametrize(
    "then",
    [
        lambda table: table.act("bob", "draw"),
        lambda table: (table.act("bob", "take"), table.act("bob", "take_back")),
        lambda table: table.game.time_out(table.step),
        lambda table: table.act("bob", "leave"),
    ],
)
def test_a_discard_stands_once_someone_else_has_moved(then):
    table = set_table("5h 6h", "9s", "9d", drawn=True)
    table.act("ann", "discard", "5h")
    with table.refuses("nothing_to_take_back"):
        table.act("cy", "take_back")
    then(table)

    with table.refuses("nothing_to_take_back"):
        table.act("ann", "take_back")


@pytest.mark.parametrize("max_deals", [1, 2])
def test_a_move_that_ends_the_deal_stands(max_deals):
    table = set_table("5h", "9s", drawn=True, max_deals=max_deals)
    table.act("ann", "discard", "5h")

    assert not table.can_take_back("ann")


def test_what_the_clock_or_a_stand_in_played_stands():
    table = set_table("5h 6h", "9s 9d")
    table.act("ann", "take")
    table.game.time_out(table.step)
    assert not table.can_take_back("ann")

    table.step.by_stand_in = True
    table.act("bob", "take")
    assert not table.can_take_back("bob")


def test_two_players_cannot_hold_up_the_clock_by_taking_back_in_turn():
    table = set_table("8h 2d", "9s", "9c", melds=["5h 6h 7h"], drawn=True)
    table.act("ann", "discard", "8h")
    for _ in range(MOST_IN_A_TURN):
        for player, move in [("bob", "take"), ("cy", "call_rummy")]:
            table.act(player, move)
            table.act(player, "take_back")
            assert table.game.to_act() == "bob"
    table.act("bob", "take")
    with table.refuses("too_many_take_backs"):
        table.act("bob", "take_back")

    table.act("bob", "discard", "9s")
    assert not table.can_take_back("bob")
    table.act("cy", "take")
    assert table.can_take_back("cy")


@pytest.mark.parametrize(
    ("settings", "wait_ms"),
    [({}, 0), ({"take_back_seconds": 3}, 3000), ({"take_back_seconds": 3, "take_backs": False}, 0)],
)
def test_a_bot_leaves_time_to_take_back_a_discard(settings, wait_ms):
    table = set_table("5h 6h", "9s", drawn=True, bots=["bob"], **settings)
    table.act("ann", "discard", "5h")

    assert table.game.bot_wait_ms() == wait_ms
    assert table.can_take_back("ann") == settings.get("take_backs", True)
