"""Who is told of what, and when: through the real handlers, to a service that decrypts it."""

from dataclasses import replace

import pytest

from tableside.notifications import planning
from tableside.ports import Conflict, PortFailure
from tableside.storage.packing import unpack
from tests.games.poker.field import Field
from tests.notifications.helpers import DAY, HOUR, Family
from tests.support.push_service import subscribe


@pytest.mark.parametrize("kind", ["holdem", "rummy", "stones"])
def test_a_turn_is_told_once_after_a_short_absence_and_shows_no_card(api, push_service, kind):
    game = Family(api, push_service, kind)
    phone = game.phones[game.to_act]

    assert game.after(18) == {}
    api.advance(1)
    assert phone.take() == [
        {"occasion": "turn", "game_id": game.id, "name": "Friday", "deadline_ms": None}
    ]
    assert game.after(DAY) == {}


def test_whoever_moves_in_time_is_told_nothing(api, push_service):
    game = Family(api, push_service)
    for _ in range(4):
        game.move()
        assert game.after(15) == {}
    assert game.after(5) == {game.to_act: ["turn"]}


def test_a_short_shot_clock_leaves_two_thirds_of_itself(api, push_service):
    game = Family(api, push_service, turn_seconds=15)
    assert (game.after(3.9), game.after(0.1)) == ({}, {game.to_act: ["turn"]})


def test_a_turn_that_is_on_a_screen_is_not_told(api, push_service):
    game = Family(api, push_service)
    seen = api.view(game.id)
    assert game.post("notifications/seen", game.tokens[game.to_act], turn=seen["turn"]).is_success
    assert game.after(60) == {}
    assert api.view(game.id)["version"] == seen["version"]

    earlier = game.tokens[game.to_act]
    turn = game.move()["turn"]
    game.post("notifications/seen", earlier, turn=turn)
    game.post("notifications/seen", game.tokens[game.to_act], turn=seen["turn"])
    assert game.after(60) == {game.to_act: ["turn"]}


def test_the_moves_of_one_rummy_turn_have_one_call_and_one_reminder(api, push_service):
    game = Family(api, push_service, "rummy", turn_seconds=HOUR)
    first = game.to_act
    assert game.after(20) == {first: ["turn"]}
    assert game.after(45 * 60 - 22) == {}
    assert game.after(1) == {first: ["reminder"]}
    game.move()
    assert (game.to_act, game.after(29 * 60)) == (first, {})
    api.act(game.id, game.host, "pause")
    api.act(game.id, game.host, "resume")
    assert game.after(29 * 60) == {}

    game.move("discard")
    second = game.to_act
    game.move()
    assert (game.to_act, game.after(60)) == (second, {})


def test_acting_twice_running_in_poker_is_two_turns(api, push_service):
    game = Family(api, push_service, "holdem")
    game.move("call")
    big_blind = game.to_act
    assert game.after(20) == {big_blind: ["turn"]}
    game.move("check")
    assert game.after(20) == {big_blind: ["turn"]}


@pytest.mark.parametrize(("seconds", "reminders"), [(HOUR - 1, []), (DAY, ["reminder"])])
def test_only_a_turn_of_an_hour_or_more_has_a_reminder(api, push_service, seconds, reminders):
    game = Family(api, push_service, turn_seconds=seconds)
    phone, deadline_ms = game.phones[game.to_act], api.view(game.id)["deadline_ms"]
    api.advance(seconds * 3 / 4)

    messages = phone.take()
    assert [message["occasion"] for message in messages] == ["turn", *reminders]
    assert {message["deadline_ms"] for message in messages} == {deadline_ms}
    assert [int(post["ttl"]) for post in phone.posts[1:]] == [
        seconds - 20,
        *[seconds // 4 for _ in reminders],
    ]


def test_a_turn_is_not_told_during_a_pause_nor_while_a_bot_plays_it(api, push_service):
    game = Family(api, push_service, bot_delay_seconds=60)
    game.rule("pause")
    assert game.after(HOUR) == {}
    game.rule("resume")
    assert game.after(20) == {game.to_act: ["turn"]}

    game.move()
    bot = api.view(game.id, game.host)["legal"]
    [offer] = [entry for entry in bot if entry["type"] == "replace_with_bot"]
    game.rule("replace_with_bot", player_id=game.to_act, bot=offer["bot"])
    assert game.after(59) == {}


@pytest.mark.parametrize("settings", [{}, {"table_size": 2}], ids=["one table", "several"])
def test_a_turn_is_told_again_after_a_long_pause_but_not_a_short_one(api, push_service, settings):
    game = Family(api, push_service, "holdem", "ABCD", **settings)
    told = game.after(20)
    assert told
    for seconds, again in ((59, {}), (60, told)):
        game.rule("pause")
        assert game.after(seconds) == {}
        game.rule("resume")
        assert game.after(20) == again


def test_whoever_revives_an_abandoned_game_calls_the_player_on_turn(api, push_service):
    game = Family(api, push_service, turn_seconds=DAY)
    game.after(10 * DAY)
    other = next(token for player, token in game.tokens.items() if player != game.to_act)
    assert api.act(game.id, other, "resume")["status"] == "playing"
    assert game.after(DAY - 1) == {game.to_act: ["turn", "reminder"]}


@pytest.mark.parametrize(("seconds", "is_told"), [(DAY, True), (60, False)])
def test_over_days_whoever_busts_is_told_once_to_decide_on_a_rebuy(
    api, push_service, seconds, is_told
):
    field = Field(api, 4, 2, turn_seconds=seconds, rebuy_levels=1)
    phones = {p: subscribe(api, push_service, field.id, t) for p, t in field.tokens.items()}
    _, loser = field.bust(1)
    deadline_ms = api.clock.now_ms + DAY * 1000
    api.advance(30)
    field.act("host", "lock")
    api.advance(30)
    told = [(each["occasion"], each["deadline_ms"]) for each in phones[loser].take()]
    assert told == [("turn", deadline_ms)] * is_told


def test_doubled_wake_ups_and_a_repeated_move_tell_a_turn_once(api, push_service):
    game = Family(api, push_service)
    token = game.tokens[game.to_act]
    seen = api.view(game.id, token)
    for _ in range(2):
        api.act(game.id, token, seen["legal"][0], seen["turn"], request_id="same")
    api.alarms.pending *= 3
    assert game.after(60) == {game.to_act: ["turn"]}


@pytest.mark.parametrize("rival", ["another timer", "its own retry"])
def test_of_two_writes_that_race_for_a_notice_one_sends_it(api, push_service, rival):
    game = Family(api, push_service)
    api.clock.now_ms, wake_up = api.alarms.take_due(api.clock.now_ms + 20_000)
    save, taken = api.store.save, []

    def lose_the_race(item):
        api.store.save = save
        if rival == "another timer":
            taken.extend(api.referee.wake(wake_up))
        else:
            save(item)
        raise Conflict(item.game_id)

    api.store.save = lose_the_race
    taken.extend(api.referee.wake(wake_up))
    assert [(each.player, each.occasion) for each in taken] == [(game.to_act, "turn")]


def test_a_move_is_one_read_and_one_write_and_stands_if_no_wake_up_can_be_armed(api, push_service):
    game = Family(api, push_service)
    token, posts = game.tokens[game.to_act], len(push_service.asked)
    seen = api.view(game.id, token)

    class Down:
        def arm(self, *_, **__):
            raise PortFailure

    api.referee = replace(api.referee, alarms=Down())
    api.configure()
    api.store.calls.clear()
    assert api.act(game.id, token, seen["legal"][0], seen["turn"])["to_act"] != seen["to_act"]
    assert (api.store.calls, len(push_service.asked)) == ({"load": 1, "save": 1}, posts)


def test_play_again_keeps_each_players_devices(api, push_service):
    game = Family(api, push_service, "rummy", ("Ann", "Bob", "Cy"))
    game.rule("remove_player", player_id="p1")
    game.rule("end")
    old_id, game.id = game.id, game.post("next", game.host).json()["game_id"]
    game.rule("start")

    # Bob and Cy are now p1 and p2.
    first = {"p1": "p2", "p2": "p3"}[game.to_act]
    assert game.after(60) == {"p2": ["start"], "p3": ["start"]} | {first: ["start", "turn"]}
    path = f"/api/v1/games/{old_id}/notifications"
    late = api.request("POST", path, json=game.phones["p2"].subscription, token=game.tokens["p2"])
    assert late.json()["code"] == "game_replaced"


def test_several_tables_tell_the_start_each_turn_and_a_move(api, push_service, monkeypatch):
    monkeypatch.setattr(planning, "MAX_TAKEN", 2)
    game = Family(api, push_service, "holdem", "ABCDE", start=False, table_size=3)
    game.rule("start")
    api.advance(1)
    tables = {player: phone.take()[0]["table"] for player, phone in game.phones.items()}
    views = {player: api.view(game.id, token) for player, token in game.tokens.items()}
    assert tables == {player: view["state"]["table"] for player, view in views.items()}
    assert game.after(20) == {view["to_act"]: ["turn"] for view in views.values()}

    full = max((1, 2), key=list(tables.values()).count)
    mover = next(view["to_act"] for player, view in views.items() if tables[player] == full)
    game.rule("move_player", player_id=mover, table=3 - full)
    while (seen := api.view(game.id, game.tokens[mover]))["state"]["table"] == full:
        if seen["to_act"] is None:
            api.advance(1)
            continue
        token = game.tokens[seen["to_act"]]
        api.act(game.id, token, "fold", api.view(game.id, token)["turn"])
    api.advance(3)
    assert game.phones[mover].take() == [
        {"occasion": "move", "game_id": game.id, "name": "Friday", "table": 3 - full, "seat": None}
    ]


def test_a_player_at_one_of_several_tables_can_ask_during_play(api, push_service):
    table = api.table("holdem", "ABCD", {"table_size": 2})
    first = api.view(table.game_id, table.tokens["p1"])["to_act"]
    other = next(
        p for p, t in table.tokens.items() if api.view(table.game_id, t)["to_act"] == p != first
    )
    phones = [subscribe(api, push_service, table.game_id, table.tokens[p]) for p in (first, other)]
    body = {"turn": api.view(table.game_id, table.tokens[other])["turn"]}
    path = f"/api/v1/games/{table.game_id}/notifications/seen"
    assert api.request("POST", path, json=body, token=table.tokens[other]).is_success
    api.advance(30)
    assert [phone.occasions() for phone in phones] == [["turn"], []]


def test_a_night_with_real_chips_tells_the_seat_and_each_move(api, push_service):
    game = Family(api, push_service, "clock", "ABCD", start=False, table_size=3)
    game.rule("start")
    api.advance(1)
    [start] = game.phones["p1"].take()
    seats = api.stored(game.id).game.floor.seats
    assert (start["occasion"], start["table"], start["seat"]) == ("start", *seats["p1"])
    game.told()

    other = 3 - start["table"]
    [free] = {1, 2, 3} - {seat for table, seat in seats.values() if table == other}
    game.rule("move_player", player_id="p1", table=other, seat=free)
    api.advance(1)
    [move] = game.phones["p1"].take()
    assert (move["occasion"], move["table"], move["seat"]) == ("move", other, free)
    assert game.after(HOUR) == {}


def test_a_game_where_nobody_has_asked_stores_and_arms_nothing_for_it(api):
    table = api.table("stones")
    assert b"notices" not in unpack(api.store.games[table.game_id].state)
    assert api.alarms.pending == []
