"""Easy, medium and hard, as the lobby offers them."""

import pytest

LEVELS = {"expert": "Medium", "novice": "Easy", "master": "Hard"}


def levels_in(offers):
    return [(offer["strategy"], offer["level"]) for offer in offers if offer["level"]]


@pytest.mark.parametrize(
    ("settings", "levels"),
    [
        ({}, 3),
        ({"table_size": 6}, 3),
        ({"variant": "omaha"}, 2),
        ({"limit": "pot_limit"}, 2),
        ({"rotation": [{"variant": "holdem"}, {"variant": "razz"}]}, 2),
    ],
)
def test_hard_is_offered_only_where_it_is_trained(api, settings, levels):
    table = api.table(names=["Ann"], settings=settings, start=False)
    assert levels_in(api.view(table.game_id, table.host)["bots"]) == list(LEVELS.items())[:levels]


def test_any_bot_can_be_named_but_claims_no_level_that_it_lacks_in_that_game(api):
    table = api.table(names=["Ann"], settings={"variant": "omaha"}, start=False)
    for bot in ("call", "random", "master"):
        api.join(table.game_id, None, token=table.host, bot=bot)
    bots = api.view(table.game_id)["players"][1:]
    assert {each["bot"]: each["bot_level"] for each in bots} == dict.fromkeys(
        ("call", "random", "master")
    )


def test_the_expert_stands_in_unless_the_host_picks_another(api):
    table = api.table(settings={"turn_seconds": None})
    view = api.view(table.game_id, table.host)
    [offer] = [entry for entry in view["legal"] if entry["type"] == "replace_with_bot"]
    assert (offer["bot"], levels_in(offer["bots"])) == ("expert", list(LEVELS.items()))

    for player in table.tokens.keys() - {view["to_act"]}:
        api.act(table.game_id, table.tokens[player], "move_on")
    api.advance(60)
    assert {each["stand_in"] for each in api.view(table.game_id)["players"]} == {None, "expert"}
