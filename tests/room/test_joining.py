import pytest

from tableside.room.names import is_given_for, numbered_name


@pytest.fixture
def table(api):
    """A cash game that Ann has left."""
    table = api.table(settings={"format": "cash", "buy_in": 2000})
    api.act(table.game_id, table.tokens["p1"], "leave")
    while to_act := api.view(table.game_id)["to_act"]:
        api.act(table.game_id, table.tokens[to_act], "fold")
    return table


def post(api, table, route, token=None, **body):
    return api.request("POST", f"/api/v1/games/{table.game_id}/{route}", json=body, token=token)


def rows(api, table):
    ledger = api.view(table.game_id)["state"]["ledger"]
    return {row["name"]: (row["paid_in"], row["net"]) for row in ledger["rows"]}


def test_a_namesake_of_someone_who_left_gets_a_row_of_their_own(api, table):
    before = rows(api, table)
    other = api.join(table.game_id, " ann ", request_id="s" * 22)

    assert api.join(table.game_id, " ann ", request_id="s" * 22) == other
    assert rows(api, table) == before | {"ann (2)": (2000, 0)}
    assert post(api, table, "players", name="Ann").json()["code"] == "name_taken"
    assert api.act(table.game_id, table.tokens["p1"], "rebuy")["you"] == "p1"


def test_the_host_can_merge_two_rows_and_part_them(api, table):
    other = api.join(table.game_id, "Ann")["player_id"]
    apart = rows(api, table)
    merge = {"type": "merge_rows", "player_id": other}

    api.act(table.game_id, table.host, merge | {"into": "p1"})
    seen = api.act(table.game_id, table.host, {"type": "mark_paid", "player_id": "p1"})
    assert rows(api, table) == {
        "Ann": (4000, apart["Ann"][1]),
        "Bob": apart["Bob"],
        "Cy": apart["Cy"],
    }
    assert seen["state"]["ledger"]["rows"][0]["paid_in_cash"] == 4000
    api.act(table.game_id, table.host, merge | {"into": None})
    assert rows(api, table) == apart


def test_a_long_name_is_numbered_within_the_limit():
    assert numbered_name("李" * 40, 2) == "李" * 36 + " (2)"
    assert is_given_for("李" * 36 + " (2)", "李" * 40)


@pytest.mark.parametrize("blank", ["\u200b", "\u2800", "\u3164", "\ufe0f"], ids=ascii)
def test_a_character_that_draws_nothing_makes_no_name_and_no_difference(api, blank):
    table = api.table(start=False)
    assert post(api, table, "players", name=blank).json()["code"] == "name_empty"
    assert post(api, table, "players", name=f"Ann{blank}").json()["code"] == "name_taken"


def test_bots_get_free_names_with_no_number_and_show_their_level(api):
    table = api.table(names=["otter"], start=False)
    for bot in ("novice", "expert"):
        api.join(table.game_id, None, token=table.host, bot=bot)
    view = api.view(table.game_id, table.host)
    levels = {offer["strategy"]: offer["level"] for offer in view["bots"]}
    assert [(player["name"], player["bot_level"]) for player in view["players"]] == [
        ("otter", None),
        ("Badger", levels["novice"]),
        ("Heron", levels["expert"]),
    ]
