"""Games whose turns take an hour or more."""

import pytest

from tableside.room import over_days
from tests.games.poker.field import Field
from tests.games.poker.helpers import level

HOUR, DAY = 3600, 86_400
KINDS = ["holdem", "rummy", "stones"]


def slow(api, kind="rummy", days=1, names=("Ann", "Bob", "Cy"), **settings):
    if kind == "holdem":
        settings["levels"] = [level(seconds=14 * DAY), level()]
    return api.table(kind, names, {"turn_seconds": days * DAY, **settings})


def move(api, table):
    token = table.tokens[api.view(table.game_id)["to_act"]]
    legal = api.view(table.game_id, token)["legal"]
    gentle = [entry for entry in legal if entry["type"] in ("check", "call", "discard")]
    api.act(table.game_id, token, (gentle or legal)[0])


def test_a_turn_can_take_fourteen_days_and_no_more(api):
    body = {"kind": "rummy", "name": "Slow", "settings": {"turn_seconds": 14 * DAY + 1}}
    assert api.request("POST", "/api/v1/games", json=body).status_code == 422
    table = slow(api, days=14)
    first = api.view(table.game_id)["to_act"]

    api.advance(14 * DAY - 1)
    assert api.stored(table.game_id).game.to_act() == first
    api.advance(1)
    assert api.stored(table.game_id).game.to_act() != first


@pytest.mark.parametrize("kind", KINDS)
def test_a_game_goes_on_while_one_person_takes_their_turns(api, kind):
    table, moves = slow(api, kind), 0
    for _ in range(16):
        api.advance(DAY / 2 - 1)
        seen = api.view(table.game_id)
        assert seen["status"] == "playing"
        if seen["to_act"] == "p1":
            move(api, table)
            moves += 1
    assert moves >= 2


@pytest.mark.parametrize("kind", KINDS)
def test_a_game_that_everyone_has_left_comes_to_rest_and_resumes_with_a_whole_turn(api, kind):
    table = slow(api, kind)
    api.advance(100 * DAY)
    room = api.stored(table.game_id)
    assert (room.pause_reason, api.alarms.pending) == ("idle", [])
    assert room.updated_ms - room.created_ms < 6 * DAY * 1000

    seen = api.act(table.game_id, table.tokens["p2"], "resume")
    assert seen["deadline_ms"] - seen["now_ms"] == DAY * 1000
    api.advance(DAY + 60)
    assert api.view(table.game_id)["turn"] > seen["turn"]


@pytest.mark.parametrize("kind", ["holdem", "rummy"])
def test_someone_who_is_given_no_turns_does_not_keep_an_abandoned_game_going(api, kind):
    if kind == "rummy":
        table = slow(api, kind, names=("Ann", "Bob"), latecomers=True)
        api.join(table.game_id, "Cy")
    else:
        table = slow(api, kind)
        api.act(table.game_id, table.tokens["p3"], "sit_out")
    api.advance(5 * DAY)
    room = api.stored(table.game_id)
    assert (room.pause_reason, room.armed, room.version < 30) == ("idle", {}, True)


def test_bots_do_not_play_on_for_days_around_someone_who_sits_out(api, monkeypatch):
    monkeypatch.setattr(over_days, "MAX_UNATTENDED_STEPS", 20)
    settings = {"format": "cash", "turn_seconds": DAY}
    table = api.table(names=["Ann"], settings=settings, start=False)
    for name in ("One", "Two"):
        api.join(table.game_id, name, token=table.host, bot="call")
    api.act(table.game_id, table.host, "start")
    api.act(table.game_id, table.tokens["p1"], "sit_out")

    api.advance(HOUR)
    assert api.stored(table.game_id).pause_reason == "idle"
    api.act(table.game_id, table.tokens["p1"], "resume")
    api.advance(5)
    assert api.stored(table.game_id).pause_reason is None


def test_a_wake_up_that_is_hours_late_costs_one_turn_and_pauses_nothing(api):
    table = slow(api)
    api.clock.now_ms += 5 * DAY * 1000
    seen = api.view(table.game_id)
    assert (seen["status"], len(seen["timed_out"])) == ("playing", 1)
    assert seen["deadline_ms"] - seen["now_ms"] == DAY * 1000


def test_a_vote_needs_a_missed_turn_and_gives_a_quarter_of_a_turn_to_come_back(api):
    table = slow(api, "stones", names=("Ann", "Bob"))
    away = api.view(table.game_id)["to_act"]
    [waiting] = [token for player, token in table.tokens.items() if player != away]
    assert "move_on" not in str(api.view(table.game_id, waiting)["also_legal"])
    assert api.try_act(table.game_id, waiting, "move_on").json()["code"] == "deadline_ahead"

    api.advance(DAY)
    while api.view(table.game_id)["to_act"] != away:
        move(api, table)
    offer = {"type": "move_on", "notice_ms": 6 * HOUR * 1000}
    assert offer in api.view(table.game_id, waiting)["also_legal"]
    api.act(table.game_id, waiting, offer)
    api.advance(6 * HOUR - 1)
    assert api.stored(table.game_id).player(away).stand_in is None
    api.advance(1)
    assert api.stored(table.game_id).player(away).stand_in


def test_a_host_who_paused_has_a_whole_turn_to_answer_a_vote(api):
    table = slow(api, names=("Ann", "Bob"))
    api.act(table.game_id, table.host, "pause")
    for token in table.tokens.values():
        seen = api.act(table.game_id, token, "move_on")
    assert seen["vote"]["ends_ms"] - seen["now_ms"] == DAY * 1000


def test_whoever_busts_while_away_has_a_whole_turn_to_rebuy(api):
    field = Field(api, 4, 2, turn_seconds=DAY, rebuy_levels=1)
    _, loser = field.bust(1)
    api.advance(DAY - 60)
    field.act(loser, "rebuy")


def test_a_field_goes_on_through_one_long_hand_and_rests_when_all_have_left(api):
    field = Field(api, 12, 6, turn_seconds=DAY, levels=[level()])
    for _ in range(5):
        api.advance(DAY - HOUR)
        seen = field.get(who=field.table(1)["to_act"])
        field.act(seen["you"], "call", turn=seen["turn"])
    assert field.get()["status"] == "playing"

    api.advance(100 * DAY)
    head = api.stored(field.id)
    assert (head.pause_reason, api.alarms.pending) == ("idle", [])
    assert (field.table(2)["status"], head.version < 100) == ("paused", True)
