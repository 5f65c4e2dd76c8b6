"""Who may ask for advice, and when."""

import subprocess
import sys

import pytest

from tests.clubs.helpers import Club
from tests.games.poker.field import Field
from tests.support.paths import ROOT

SOLO = {"wait_between_hands": True, "bot_delay_seconds": 0, "late_entry_levels": 1}


def ask(api, game_id, token, query="hand=1"):
    return api.request("GET", f"/api/v1/games/{game_id}/advice?{query}", token=token)


def refusal(*asked):
    response = ask(*asked)
    return response.status_code, response.json()["code"]


def is_offered(api, game_id, token):
    return api.request("GET", f"/api/v1/games/{game_id}/hands", token=token).json()["has_advice"]


def fold_out(api, table):
    while who := api.view(table.game_id)["to_act"]:
        api.act(table.game_id, table.tokens[who], "fold")


def practice(api, bot="call", **settings):
    """Ann's first hand against two bots is being played."""
    table = api.table(names=["Ann"], settings=SOLO | settings, start=False)
    for _ in range(2):
        api.join(table.game_id, None, token=table.host, bot=bot)
    api.act(table.game_id, table.host, "start")
    return table


def test_alone_with_bots_each_hand_has_advice_once_it_has_ended(api):
    table = practice(api)
    game_id, ann = table.game_id, table.tokens["p1"]
    assert refusal(api, game_id, ann) == (404, "no_such_hand")

    fold_out(api, table)
    api.act(game_id, ann, "next_hand")

    [turn] = ask(api, game_id, ann).json()["decisions"]
    assert turn["played"]["type"] == "fold"
    assert sum(move["share"] for move in turn["mix"]) == pytest.approx(1)
    assert is_offered(api, game_id, ann)
    assert refusal(api, game_id, ann, "hand=2") == (404, "no_such_hand")
    for query in ("", "hand=0", "hand=last"):
        assert ask(api, game_id, ann, query).status_code == 422


def test_a_cash_game_has_advice_too(api):
    table = api.table(names=["Ann", "Bob"], settings={"format": "cash"})
    fold_out(api, table)
    api.act(table.game_id, table.host, "end")

    seen = ask(api, table.game_id, table.tokens["p1"]).json()

    assert (seen["no_answer"], seen["ignores_prizes"]) == (None, False)


@pytest.mark.parametrize("rebuy_levels", [0, 1])
def test_while_there_are_rebuys_it_counts_chips_only(api, rebuy_levels):
    table = practice(api, payouts=[60, 40], rebuy_levels=rebuy_levels)
    fold_out(api, table)

    seen = ask(api, table.game_id, table.tokens["p1"]).json()

    assert seen["ignores_prizes"] == bool(rebuy_levels)


def test_only_a_players_token_will_do(api):
    table = practice(api)
    fold_out(api, table)

    assert refusal(api, table.game_id, None) == (401, "token_required")
    assert refusal(api, table.game_id, table.host) == (403, "players_only")
    assert not any(is_offered(api, table.game_id, token) for token in (None, table.host))


def test_a_second_person_stops_the_advice_even_once_they_have_left(api):
    table = practice(api)
    fold_out(api, table)
    game_id, ann = table.game_id, table.tokens["p1"]

    bob = api.join(game_id, "Bob")["token"]
    assert refusal(api, game_id, ann) == (409, "game_not_over")
    api.act(game_id, bob, "leave")
    assert refusal(api, game_id, ann) == (409, "game_not_over")
    assert not is_offered(api, game_id, ann)

    api.act(game_id, table.host, "end")
    assert ask(api, game_id, ann).json()["decisions"]
    assert ask(api, game_id, bob).json()["no_answer"] == "not_dealt_in"


def test_a_bot_that_stands_in_for_someone_does_not_make_it_practice(api):
    table = api.table(names=["Ann", "Bob"])
    fold_out(api, table)
    api.act(
        table.game_id, table.host, {"type": "replace_with_bot", "player_id": "p2", "bot": "call"}
    )

    assert refusal(api, table.game_id, table.tokens["p1"]) == (409, "game_not_over")


def test_each_is_advised_on_their_own_cards_until_the_game_is_reopened(api):
    table = api.table(names=["Ann", "Bob"])
    game_id = table.game_id
    held = {
        player: next(filter(None, (s["cards"] for s in api.view(game_id, token)["state"]["seats"])))
        for player, token in table.tokens.items()
    }
    fold_out(api, table)
    api.act(game_id, table.host, {"type": "remove_player", "player_id": "p2"})
    assert api.view(game_id)["status"] == "finished"

    for player, token in table.tokens.items():
        assert ask(api, game_id, token).json()["cards"] == held[player]

    api.act(game_id, table.host, {"type": "reinstate", "player_id": "p2"})
    assert refusal(api, game_id, table.tokens["p1"]) == (409, "game_not_over")


def test_a_seats_new_token_is_not_advised_on_its_earlier_cards(api):
    table = practice(api)
    fold_out(api, table)
    path = f"/api/v1/games/{table.game_id}"
    ticket = api.request("POST", f"{path}/tickets", json={"player_id": "p1"}, token=table.host)
    token = api.request("POST", f"{path}/tokens", json=ticket.json()).json()["token"]

    seen = ask(api, table.game_id, token).json()

    assert (seen["no_answer"], seen["cards"], seen["decisions"]) == ("cards_hidden", None, [])


def test_several_tables_have_advice_once_all_is_over_and_it_counts_chips_only(api):
    field = Field(api, 4, 3, payouts=[60, 40])
    _, busted = field.bust(2)
    token = field.tokens[busted]
    assert refusal(api, field.id, token) == (409, "game_not_over")

    field.act("host", "end")
    api.advance(60)

    seen = ask(api, field.id, token).json()
    assert (seen["table"], len(seen["decisions"]), seen["ignores_prizes"]) == (2, 1, True)
    assert refusal(api, field.id, token, "hand=1&table=9")[0] == 404


def test_a_clubs_game_is_no_practice(api):
    game = Club(api).game("holdem", **SOLO)
    game.join("Ann")
    api.join(game.id, None, token=game.host, bot="call")
    game.act("start")
    [token] = game.tokens.values()

    assert refusal(api, game.id, token) == (409, "game_not_over")


@pytest.mark.parametrize("kind", ["rummy", "clock"])
def test_a_game_that_deals_no_poker_has_no_advice(api, kind):
    table = api.table(kind)

    assert refusal(api, table.game_id, table.tokens["p1"]) == (404, "not_holdem")


WITHOUT_THEN_WITH = """
import sys
from tests.api.native.test_advice import ask, fold_out, practice
from tests.support.api import fresh_api

def has_it():
    return any("master" in name and name.startswith("tableside") for name in sys.modules)

with fresh_api() as api:
    omaha, holdem = practice(api, "master", variant="omaha"), practice(api, "expert")
    for table in (omaha, holdem):
        fold_out(api, table)
        for route in ("hands", "review"):
            path = f"/api/v1/games/{table.game_id}/{route}"
            assert api.request("GET", path, token=table.tokens["p1"]).status_code == 200
    assert ask(api, omaha.game_id, omaha.tokens["p1"]).json()["no_answer"] == "other_game"
    before = has_it()
    ask(api, holdem.game_id, holdem.tokens["p1"])
    print(before, has_it(), "numba" in sys.modules)
"""


@pytest.mark.long
def test_the_policy_is_not_imported_until_a_trained_answer_is_needed():
    command = [sys.executable, "-c", WITHOUT_THEN_WITH]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)

    assert done.stdout.splitlines()[-1:] == ["False True False"], done.stderr
