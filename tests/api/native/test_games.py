"""The routes that all games share, driven by API Gateway events on moto's DynamoDB."""

import json
import re
from pathlib import Path

import pytest

from tableside.validation import MAX_JSON_DEPTH
from tableside_functions.api import handler
from tableside_functions.api.http import MAX_BODY_BYTES

GAMES = "/api/v1/games"
SECRET = "a secret of 22 or more characters"


@pytest.fixture
def api(moto_api):
    return moto_api


@pytest.fixture
def lobby(api):
    return api.table(start=False)


@pytest.fixture
def table(api):
    return api.table()


def refusal(response):
    problem = response.json()
    assert response.headers["content-type"] == "application/problem+json"
    assert problem["status"] == response.status_code
    assert problem["detail"].endswith(".")
    return response.status_code, problem["code"]


def join(api, table, token=None, **body):
    return api.request("POST", f"{GAMES}/{table.game_id}/players", json=body, token=token)


def test_the_code_is_read_as_typed(api, lobby):
    code = lobby.game_id
    for typed in (code.lower(), f"{code[:3]}-{code[3:]}", f"%20{code[:3]}%20{code[3:]}"):
        assert api.view(typed)["game_id"] == code


def test_names_in_any_script_are_kept_and_look_alikes_refused(api, lobby):
    names = ["Zoë", "李雷", "مريم", "Дима", "👩‍👩‍👧", "Straße"]
    for name in names:
        api.join(lobby.game_id, f" {name} ")

    assert [player["name"] for player in api.view(lobby.game_id)["players"]][3:] == names
    for name in (" ann", "ANN", "Ａｎｎ", "A\u200bnn", "Zoe\u0308", "STRASSE"):
        assert refusal(join(api, lobby, name=name)) == (409, "name_taken")


def test_a_bad_join_is_refused_and_changes_nothing(api, lobby):
    before = api.view(lobby.game_id)
    for body, expected in [
        ({}, (422, "name_empty")),
        ({"name": " \u200b "}, (422, "name_empty")),
        ({"name": "x" * 41}, (422, "name_too_long")),
        ({"name": "a\x1b[2J"}, (422, "name_unprintable")),
        ({"name": 7}, (422, "invalid_body")),
        ({"name": "Di", "request_id": "short"}, (422, "request_id_too_short")),
        ({"name": "Di", "bot": "call"}, (401, "token_required")),
        ({"name": "Di", "bot": "call", "token": lobby.tokens["p1"]}, (403, "host_only")),
        ({"name": "Di", "bot": "bot.py:play", "token": lobby.host}, (422, "unknown_bot")),
    ]:
        assert refusal(join(api, lobby, **body)) == expected
    assert api.view(lobby.game_id) == before


def test_the_table_fills_and_closes(api):
    table = api.table(names="ABCDEFGHIJ", start=False)
    assert refusal(join(api, table, name="K")) == (409, "table_full")


def test_a_repeated_join_gives_the_same_seat_for_ten_minutes(api, lobby):
    first = api.join(lobby.game_id, "Di", request_id=SECRET)
    api.act(lobby.game_id, lobby.host, "start")
    api.advance(600)

    assert api.join(lobby.game_id, " di", request_id=SECRET) == first
    assert join(api, lobby, name="Ed", request_id=SECRET).status_code == 409
    api.advance(1)
    assert refusal(join(api, lobby, name="Di", request_id=SECRET)) == (409, "request_id_expired")


def test_a_bot_gets_a_seat_and_no_token(api, lobby):
    assert api.join(lobby.game_id, None, token=lobby.host, bot=" Call") == {"player_id": "p4"}


def test_no_bot_is_offered_where_none_may_sit(api, lobby):
    real_cards = api.table(settings={"real_cards": True}, start=False)
    assert api.view(lobby.game_id, lobby.host)["bots"]
    assert api.view(real_cards.game_id, real_cards.host)["bots"] == []


def test_a_repeated_action_is_applied_once_and_its_id_cannot_be_reused(api, table):
    seen = api.view(table.game_id)
    token = table.tokens[seen["to_act"]]
    first = api.act(table.game_id, token, "call", seen["turn"], "tap")

    assert api.act(table.game_id, token, "call", seen["turn"], "tap") == first
    reused = api.try_act(table.game_id, token, "fold", seen["turn"], "tap")
    assert refusal(reused) == (409, "request_id_reused")
    assert api.act(table.game_id, table.tokens[first["to_act"]], "fold", None, "tap") != first


def test_a_retry_that_names_a_later_turn_is_still_a_repeat(api):
    table = api.table(names=("Ann", "Bob"))
    big_blind = table.tokens[api.act(table.game_id, _to_act(api, table), "call")["to_act"]]
    on_the_flop = api.act(table.game_id, big_blind, "check", None, "tap")

    assert on_the_flop["to_act"] == on_the_flop["you"]
    assert api.act(table.game_id, big_blind, "check", on_the_flop["turn"], "tap") == on_the_flop


def _to_act(api, table):
    return table.tokens[api.view(table.game_id)["to_act"]]


def test_a_bad_action_is_refused_and_changes_nothing(api, table):
    before, mine = api.view(table.game_id), _to_act(api, table)
    other, turn = next(token for token in table.tokens.values() if token != mine), before["turn"]
    for token, action, sent_turn, status in [
        (other, {"type": "call"}, turn, 409),
        (mine, {"type": "call"}, turn - 1, 409),
        (mine, {"type": "check"}, turn, 409),
        (mine, {"type": "raise", "to": 51}, turn, 409),
        (mine, {"type": "raise", "to": 5001}, turn, 409),
        (mine, {"type": "raise", "to": 10**30}, turn, 422),
        (mine, {"type": "raise", "to": -5}, turn, 422),
        (mine, {"type": "raise", "to": 150.5}, turn, 422),
        (mine, {"type": "raise", "to": True}, turn, 422),
        (mine, {"type": "raise"}, turn, 422),
        (mine, {"type": "call"}, None, 422),
        (mine, {"type": "dance"}, turn, 422),
        (mine, {"type": ["call"]}, turn, 422),
        (mine, "call", turn, 422),
        (mine, {"type": "pause"}, None, 403),
        (table.host, {"type": "call"}, turn, 403),
        (table.host, {"type": "start"}, None, 409),
        (table.host, {"type": "pause"}, turn + 1, 409),
        ("wrong", {"type": "call"}, turn, 401),
        (None, {"type": "call"}, turn, 401),
    ]:
        body = {"request_id": "r", "action": action, "turn": sent_turn}
        response = api.request("POST", f"{GAMES}/{table.game_id}/actions", json=body, token=token)
        assert refusal(response)[0] == status, action
    assert api.view(table.game_id) == before


def nested(depth):
    return '{"kind": "holdem", "name": "x", "settings": ' + "[" * depth + "]" * depth + "}"


def test_a_bad_body_is_refused_with_its_cause(api):
    for body, status, cause in [
        ("", 422, "body is missing"),
        ("{", 422, "not valid JSON"),
        ("[]", 422, "JSON object"),
        (b"\xff\xfe", 422, "UTF-8"),
        ('{"kind": "holdem", "name": "\\ud800"}', 422, "not valid JSON"),
        ('{"kind": "holdem", "name": "x", "settings": {"turn_seconds": NaN}}', 422, "JSON"),
        ('{"kind": "holdem", "name": "x", "settings": {"seed": 1}}', 422, "settings.seed"),
        ('{"kind": "holdem-classic", "name": "x"}', 422, "holdem, rummy, stones"),
        (nested(MAX_JSON_DEPTH - 1), 422, "settings must be a JSON object"),
        (nested(MAX_JSON_DEPTH + 1), 422, "nested more than"),
        (" " * (MAX_BODY_BYTES + 1), 413, "at most"),
    ]:
        response = api.request("POST", GAMES, body=body)
        assert (refusal(response)[0], cause in response.text) == (status, True), response.text
    assert api.store.games() == []


@pytest.mark.parametrize("label", ["application/x-www-form-urlencoded", "text/plain"])
def test_json_is_read_however_it_is_labelled(api, label):
    body = "\ufeff" + json.dumps({"kind": " Holdem", "name": "x"})
    assert api.request("POST", GAMES, body=body, headers={"Content-Type": label}).status_code == 201


def test_unknown_games_routes_and_methods(api):
    assert refusal(api.request("GET", f"{GAMES}/AAAAAA")) == (404, "no_such_game")
    assert refusal(api.request("GET", f"{GAMES}/classic-1")) == (404, "no_such_game")
    assert refusal(api.request("GET", "/api/v1/nothing")) == (404, "no_such_route")
    wrong = api.request("DELETE", f"{GAMES}/AAAAAA")
    assert (refusal(wrong), wrong.headers["allow"]) == ((405, "wrong_method"), "GET")


def test_the_etag_covers_the_version_and_the_viewer(api, table):
    def get(token, etag):
        path = f"{GAMES}/{table.game_id}"
        return api.request("GET", path, token=token, headers={"If-None-Match": etag})

    etag = get(table.tokens["p1"], "").headers["etag"]

    assert etag.startswith('W/"')
    tokens = (table.tokens["p1"], table.tokens["p2"], None, "wrong")
    assert [get(token, etag).status_code for token in tokens] == [304, 200, 200, 401]
    api.act(table.game_id, table.host, "pause")
    assert get(table.tokens["p1"], etag).status_code == 200


def test_any_origin_may_call_and_nothing_may_be_cached(api):
    preflight = api.request("OPTIONS", GAMES, headers={"Origin": "https://example.org"})
    assert "Authorization" in preflight.headers["access-control-allow-headers"]
    for response in (preflight, api.request("GET", "/api/v1/config"), api.request("POST", GAMES)):
        assert response.headers["access-control-allow-origin"] == "*"
        assert response.headers["cache-control"] == "no-store"


def test_another_origin_can_read_each_header_that_the_api_adds(api):
    source = "".join(
        path.read_text("utf-8") for path in Path(handler.__file__).parent.rglob("*.py")
    )
    added = set(re.findall(r'"(X-[A-Za-z-]+|Content-Disposition)"', source))
    exposed = api.request("GET", "/api/v1/config").headers["access-control-expose-headers"]
    assert added - set(exposed.split(", ")) == {"X-Content-Type-Options", "X-Create-Key"}


def test_a_create_key_keeps_strangers_out(api):
    api.configure(create_key="sesame", legacy_protocols="off")

    def create(key):
        body = {"kind": "holdem", "name": "x"}
        return api.request("POST", GAMES, json=body, headers={"X-Create-Key": key}).status_code

    assert [create(key) for key in ("", "Sesame", "sésame", "sesame")] == [401, 401, 401, 201]
    assert api.request("GET", "/api/v1/config").json()["create_key_required"]
    for legacy in ("/structures", "/v1/games"):
        assert refusal(api.request("GET", legacy)) == (404, "no_such_route")
