import pytest

from tests.games.poker.helpers import Night, level, started


def test_in_the_lobby_any_setting_can_change_and_the_seating_stays():
    night = Night(3, buy_in=2000)
    night.host("set_seating", order=["C", "A", "B"])
    night.host("set_settings", settings={"format": "cash", "buy_in": "5", "starting_stack": 200})

    assert night.by_row("paid_in") == dict.fromkeys("CAB", 500)
    assert (night.state["format"], next(iter(night.stacks.items()))) == ("cash", ("C", 200))


def test_a_cash_player_can_change_their_amount_in_the_lobby_and_keeps_it():
    night = Night(2, format="cash", buy_in=2000)
    night.act("A", "change_buy_in", chips=2500)
    night.host("set_settings", settings={"straddle": True})
    assert night.by_row("paid_in") == {"A": 1000, "B": 2000}


def test_settings_that_would_unseat_someone_are_refused(api):
    table = api.table("stones", start=False)
    action = {"type": "set_settings", "settings": {"seats": 2}}
    assert api.try_act(table.game_id, table.host, action).json()["code"] == "table_full"
    assert len(api.view(table.game_id)["players"]) == 3


def test_a_cash_games_stakes_change_from_the_next_hand():
    night = started(format="cash")
    night.host("set_settings", settings={"levels": [level(100)]})
    assert (night.state["big_blind"], night.legal("C")["call"]["amount"]) == (100, 100)
    night.fold_round()
    night.next_hand()
    assert night.state["big_blind"] == 200


@pytest.mark.parametrize(
    ("game_format", "change"), [("cash", {"buy_in": 5}), ("tournament", {"levels": [level(1)]})]
)
def test_what_chips_are_worth_cannot_change_in_play(game_format, change):
    night = started(format=game_format)
    with night.refuses("already_started"):
        night.host("set_settings", settings=change)


def test_a_game_shown_in_money_has_a_chip_for_each_cent():
    night = Night(2, format="cash")
    with night.refuses("invalid_settings"):
        night.host("set_settings", settings={"show_money": True, "buy_in": 2000})
