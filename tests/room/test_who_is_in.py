"""Removal, leaving, the lock and approval, in every kind of game."""

import pytest

from tableside.room.joining import MAX_ASKING_TO_JOIN

CASH = {"format": "cash", "buy_in": 2000}
GAMES = [("holdem", {"buy_in": 2000}), ("holdem", CASH), ("rummy", {}), ("stones", {})]
every_game = pytest.mark.parametrize(("kind", "settings"), GAMES)


def try_join(api, table, name, token=None, **fields):
    path = f"/api/v1/games/{table.game_id}/players"
    return api.request("POST", path, json={"name": name, **fields}, token=token)


def host(api, table, kind, **fields):
    return api.act(table.game_id, table.host, {"type": kind, **fields})


def types(entries):
    return [entry["type"] for entry in entries]


def play_on(api, table, moves):
    """Who moved. The first entry of `legal` folds, or draws and lays what it can."""
    movers = set()
    for _ in range(moves):
        if mover := api.view(table.game_id)["to_act"]:
            movers.add(mover)
            api.act(
                table.game_id,
                table.tokens[mover],
                api.view(table.game_id, table.tokens[mover])["legal"][0],
            )
        else:
            api.advance(6)
    return movers


@every_game
@pytest.mark.parametrize("start", [False, True])
def test_a_removed_players_token_can_only_read(api, kind, settings, start):
    table = api.table(kind, settings=settings, start=start)
    host(api, table, "remove_player", player_id="p2")

    seen = api.view(table.game_id, table.tokens["p2"])
    assert (seen["standing"], seen["legal"], seen["also_legal"]) == ("removed", [], [])
    assert api.try_act(table.game_id, table.tokens["p2"], "leave").json()["code"] == "not_in_game"


def test_a_removed_cash_player_cannot_sit_down_again_until_the_host_allows_it(api):
    table = api.table(settings=CASH)
    api.act(table.game_id, table.tokens["p2"], "leave")
    play_on(api, table, 2)
    host(api, table, "remove_player", player_id="p2")
    assert api.try_act(table.game_id, table.tokens["p2"], "rebuy").status_code == 403

    host(api, table, "reinstate", player_id="p2")
    assert len(api.act(table.game_id, table.tokens["p2"], "rebuy")["state"]["seats"]) == 3


@every_game
def test_the_others_play_on_when_the_player_on_turn_leaves(api, kind, settings):
    table = api.table(kind, settings=settings)
    leaver = api.view(table.game_id)["to_act"]
    seen = api.view(table.game_id, table.tokens[leaver])
    assert ("leave" in types(seen["legal"]), "leave" in types(seen["also_legal"])) == (False, True)

    seen = api.act(table.game_id, table.tokens[leaver], "leave")

    assert [player["player_id"] for player in seen["players"] if player["left"]] == [leaver]
    assert play_on(api, table, 14) == table.tokens.keys() - {leaver}


@pytest.mark.parametrize("kind", ["holdem", "rummy", "stones"])
def test_giving_up_is_never_among_the_entries_that_a_client_may_pick(api, kind):
    table = api.table(kind)
    for token in table.tokens.values():
        assert not {"leave", "move_on"} & {*types(api.view(table.game_id, token)["legal"])}


@pytest.mark.parametrize("kind", ["holdem", "rummy"])
def test_a_game_ended_by_a_mistaken_leave_can_go_on(api, kind):
    table = api.table(kind, names=("Ann", "Bob"))
    leaver = api.view(table.game_id)["to_act"]
    seen = api.act(table.game_id, table.tokens[leaver], "leave")
    assert seen["status"] == "finished"
    assert [each["place"] for each in seen["players"] if each["player_id"] == leaver] == [2]

    assert host(api, table, "reinstate", player_id=leaver)["status"] == "playing"
    assert play_on(api, table, 12) == table.tokens.keys()


def test_leaving_the_lobby_twice_with_one_request_is_answered_twice(api):
    table = api.table(start=False)
    for _ in range(2):
        seen = api.act(table.game_id, table.tokens["p1"], "leave", 0, "once")
        assert (seen["standing"], seen["you"], len(seen["players"])) == ("left", None, 2)


def test_a_locked_game_takes_only_whom_the_host_seats(api):
    table = api.table(start=False)
    assert not host(api, table, "lock")["can_join"]
    refusal = try_join(api, table, "Di")
    assert (refusal.status_code, refusal.json()["code"]) == (409, "locked")

    own = try_join(api, table, "Host", table.host).json()
    assert host(api, table, "unlock")["host_seat"] == own["player_id"]
    assert try_join(api, table, "Di").status_code == 201


def test_a_join_waits_for_approval_and_is_charged_only_then(api):
    table = api.table(settings=CASH)
    host(api, table, "require_approval")
    assert try_join(api, table, "Di", chips=1).json()["code"] == "outside_buy_in_range"
    di, ed = try_join(api, table, "Di", chips=2500).json(), try_join(api, table, "Ed").json()

    seen = api.view(table.game_id, di["token"])
    assert (di["pending"], seen["standing"], len(seen["state"]["ledger"]["rows"])) == (
        True,
        "asking",
        3,
    )
    assert [(each["name"], each["chips"], each["price"]) for each in seen["requests"]] == [
        ("Di", 2500, 1000)
    ]
    assert api.view(table.game_id)["requests"] == []

    host(api, table, "approve", player_id=di["player_id"])
    host(api, table, "turn_down", player_id=ed["player_id"])
    seen = api.view(table.game_id, di["token"])
    assert (seen["you"], seen["state"]["ledger"]["rows"][3]["paid_in"]) == (di["player_id"], 1000)
    assert api.view(table.game_id, ed["token"])["standing"] == "refused"


def test_a_purchase_waits_for_approval(api):
    table = api.table(settings=CASH)
    host(api, table, "require_approval")
    seen = api.act(table.game_id, table.tokens["p1"], {"type": "rebuy", "chips": 1000})
    assert seen["state"]["ledger"]["rows"][0]["paid_in"] == 2000

    seen = host(api, table, "approve", player_id="p1")
    assert (seen["state"]["ledger"]["rows"][0]["paid_in"], seen["requests"]) == (2400, [])


def test_a_request_that_the_rules_would_refuse_lapses(api):
    table = api.table("rummy", start=False)
    host(api, table, "require_approval")
    late = try_join(api, table, "Di").json()
    assert host(api, table, "start")["requests"] == []
    assert api.view(table.game_id, late["token"])["standing"] == "refused"


def test_only_so_many_can_be_asking_to_join(api):
    table = api.table(start=False)
    host(api, table, "require_approval")
    codes = [try_join(api, table, f"Guest {n}").status_code for n in range(MAX_ASKING_TO_JOIN + 1)]
    assert codes == [201] * MAX_ASKING_TO_JOIN + [409]
    host(api, table, "turn_down", player_id="p4")
    assert try_join(api, table, "Di", note="x" * 300).status_code == 422


def test_play_again_seats_those_who_were_there_at_the_end(api):
    table = api.table(names=("Ann", "Bob", "Cy", "Di"), settings={"format": "cash"})
    bot = api.join(table.game_id, "Hal", token=table.host, bot="call")["player_id"]
    host(api, table, "remove_player", player_id=bot)
    host(api, table, "remove_player", player_id="p1")
    api.act(table.game_id, table.tokens["p2"], "leave")
    host(api, table, "end")
    following = api.request("POST", f"/api/v1/games/{table.game_id}/next", token=table.host).json()

    views = [api.view(following["game_id"], token) for token in table.tokens.values()]
    assert [seen["standing"] for seen in views] == ["removed", "left", None, None]
    assert [player["name"] for player in views[0]["players"]] == ["Cy", "Di"]
    assert views[0]["previous_game_id"] == table.game_id


def test_nobody_is_approved_at_a_price_that_they_did_not_ask_for(api):
    table = api.table(settings={"buy_in": 2000}, start=False)
    host(api, table, "require_approval")
    try_join(api, table, "Di")
    assert host(api, table, "set_settings", settings={"buy_in": 10_000})["requests"] == []


def test_a_deal_of_rummy_goes_on_after_a_mistaken_removal(api):
    table = api.table("rummy", names=("Ann", "Bob"))
    before = api.view(table.game_id, table.tokens["p1"])["state"]
    host(api, table, "remove_player", player_id="p1")
    host(api, table, "reinstate", player_id="p1")
    assert api.view(table.game_id, table.tokens["p1"])["state"] == before
