import pytest

from tableside.errors import Invalid
from tableside.game import legal
from tableside.games.rummy.game import MAX_TURNS, Rummy
from tableside.games.rummy.history import DEALS
from tableside.games.rummy.scores import DealScore
from tests.games.rummy.helpers import Table, set_table


@pytest.mark.parametrize(
    ("seats", "settings", "hand", "stock"),
    [
        (2, {}, 13, 25),
        (2, {"hand_size": 10, "jokers": True}, 10, 33),
        (4, {}, 7, 23),
        (4, {"hand_size": 10}, 10, 11),
        (5, {"jokers": True}, 7, 72),
        (4, {"hand_size": 13}, 13, 51),
        (8, {"hand_size": 15}, 15, 35),
    ],
)
def test_the_deal_suits_the_table(seats, settings, hand, stock):
    table = Table(seats, **settings)

    assert table.each("card_count") == [hand] * seats
    assert (table.state()["stock"], len(table.state()["pile"])) == (stock, 1)


@pytest.mark.parametrize(
    "settings",
    [
        {"top_card_owed": True},
        {"reshuffles": None},
        {"options": {}},
        {"hand_size": 0},
        {"target_score": "500"},
    ],
)
def test_a_request_can_set_only_the_house_rules(settings):
    with pytest.raises(Invalid):
        Rummy.create(settings)


def test_the_deal_rotates_and_the_dealers_left_begins():
    table = set_table("Kc", "9s", "4d", drawn=True)
    table.game.dealer = 2
    table.act("ann", "discard", "Kc")

    assert (table.state()["dealer"], table.game.to_act()) == ("ann", "bob")


@pytest.mark.parametrize(
    ("before", "places", "tied"),
    [
        ([499, 0], {}, []),
        ([499, 508], {}, []),
        ([500, 0], {"ann": 1, "bob": 2}, []),
        ([500, 509], {}, ["ann", "bob"]),
        ([500, 510], {"ann": 2, "bob": 1}, []),
    ],
)
def test_the_highest_total_from_500_wins_and_a_tie_plays_on(before, places, tied):
    table = set_table("Kc", "9s", drawn=True)
    table.game.sheet = [DealScore(before, [0, 0], None)]
    table.act("ann", "discard", "Kc")

    assert table.game.places() == places
    assert table.game.finished == bool(places)
    assert table.state()["tied"] == tied


def test_a_game_stops_at_its_last_deal_and_may_then_be_tied():
    table = set_table("9c", "9s", stock="", max_deals=1)
    table.act("ann", "pass")

    assert table.game.places() == {"ann": 1, "bob": 1}
    with table.refuses("game_over"):
        table.act("ann", "draw")


def test_passing_the_pile_back_and_forth_does_not_go_on_for_ever():
    table = set_table("Kc Qd", "9s", drawn=True)
    table.game.deal.turns = MAX_TURNS - 1
    table.act("ann", "discard", "Kc")

    assert table.state()["sheet"][0]["scores"] == [-10, -9]


def test_ending_early_ranks_by_the_finished_deals():
    table = set_table("Kc", "9s", melds=["Ac Ad As"])
    table.game.sheet = [DealScore([30, 20], [0, 0], 0)]
    table.game.end(table.step)

    assert table.game.places() == {"ann": 1, "bob": 2}
    assert (table.game.to_act(), legal(table.game, "ann")) == (None, [])


def test_a_time_out_plays_what_is_owed_and_finishes_the_turn():
    table = set_table("5h 6h 9c 9d 9h", "9s", pile="7h Kd")
    table.act("ann", "take", count=2)
    table.game.time_out(table.step)

    assert (table.melds(), table.state()["pile"]) == (["5h 6h 7h"], ["Kd"])
    assert table.game.to_act() == "bob"
    assert [move["timed_out"] for move in table.state()["moves"]] == [False, True, True]


@pytest.mark.parametrize(("hand", "thrown"), [("Jk 4c 9d", "9d"), ("Jk Jk", "Jk")])
def test_a_time_out_throws_a_joker_away_only_if_it_must(hand, thrown):
    table = set_table(hand, "9s", drawn=True)
    table.game.time_out(table.step)

    assert table.state()["pile"][-1] == thrown


def test_the_sheet_keeps_the_deals_numbers_when_one_is_abandoned():
    table = Table(3)
    game = table.game
    game.remove("cy", table.step)
    while game.deal_number == 1:
        game.time_out(table.step)
    game.reinstate("cy", table.step)
    game.remove("bob", table.step)
    while game.deal_number == 3:
        game.time_out(table.step)

    assert [line["deal_number"] for line in table.state()["sheet"]] == [1, 3]
    filed = [body for stream, body in table.step.records if stream == DEALS]
    assert [deal["left_in_hand"] is not None for deal in filed] == [True, False, True]


def test_a_leaver_is_skipped_dealt_no_more_cards_and_placed_last():
    table = Table(3, target_score=1, max_deals=2)
    game, leaver = table.game, table.game.to_act()
    table.act(leaver, "take")
    table.act(leaver, "leave")
    assert "take" not in table.legal(game.to_act())

    while not game.finished:
        assert game.to_act() != leaver
        held = {seat["player_id"]: seat["card_count"] for seat in table.state()["seats"]}
        assert held[leaver] == (8 if game.deal_number == 1 else 0)
        game.time_out(table.step)
    assert (game.deal_number, game.places()[leaver]) == (2, 3)
