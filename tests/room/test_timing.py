import pytest

from tableside.game import Bot
from tableside.games.stones.game import Stones

MINUTE = 60


def levels(seconds, **more):
    return [
        {"small_blind": n, "big_blind": 2 * n, "seconds": seconds, **more} for n in range(1, 50)
    ]


def left_ms(view):
    return view["deadline_ms"] - view["now_ms"], view["state"]["level_ends_ms"] - view["now_ms"]


def test_a_pause_freezes_every_clock(api):
    table = api.table(settings={"turn_seconds": 30, "levels": levels(100)})
    api.advance(10)
    paused = api.act(table.game_id, table.host, "pause")
    api.advance(60 * MINUTE)

    assert (paused["deadline_ms"], paused["pause"]["turn_left_ms"]) == (None, 20_000)
    assert left_ms(api.act(table.game_id, table.host, "resume")) == (20_000, 90_000)


def test_only_the_host_lifts_the_hosts_pause(api):
    table = api.table()
    to_act = table.tokens[api.act(table.game_id, table.host, "pause")["to_act"]]

    assert api.try_act(table.game_id, to_act, "resume").status_code == 403
    assert api.try_act(table.game_id, to_act, "fold").json()["code"] == "paused"


def test_a_forgotten_table_pauses_and_arms_nothing_more(api):
    table = api.table(settings={"levels": levels(7 * MINUTE)})
    for _ in range(29):
        api.advance(MINUTE)
        assert api.view(table.game_id)["status"] == "playing"
    api.advance(10 * MINUTE)

    assert (api.stored(table.game_id).pause_reason, api.alarms.pending) == ("idle", [])
    assert api.act(table.game_id, table.tokens["p1"], "resume")["status"] == "playing"


def test_a_game_that_waits_for_a_person_alone_never_pauses(api):
    table = api.table(settings={"levels": levels(60)[:1]})
    api.advance(3 * 86_400)
    assert api.view(table.game_id)["status"] == "playing"


def test_a_break_is_not_idle_time(api):
    table = api.table(settings={"levels": levels(5 * MINUTE, break_seconds=40 * MINUTE)})
    api.advance(49 * MINUTE)
    view = api.view(table.game_id)
    assert (view["status"], view["state"]["level"]) == ("playing", 2)


@pytest.mark.parametrize(("late_seconds", "status"), [(120, "playing"), (121, "paused")])
def test_a_deadline_over_two_minutes_late_pauses_the_game(api, late_seconds, status):
    table = api.table(settings={"levels": levels(100)})
    api.clock.now_ms += (100 + late_seconds) * 1000
    assert api.view(table.game_id)["status"] == status


def test_a_sleeping_laptop_costs_nobody_a_turn_or_a_level(api):
    table = api.table(settings={"turn_seconds": 30, "levels": levels(100)})
    before = api.view(table.game_id)
    api.clock.now_ms += 8 * 3600 * 1000
    api.advance(0)

    after = api.act(table.game_id, table.tokens["p2"], "resume")

    assert (after["turn"], left_ms(after)) == (before["turn"], left_ms(before))


def test_a_move_after_the_shot_clock_is_too_late_even_if_no_timer_fired(api):
    table = api.table(settings={"turn_seconds": 5})
    seen = api.view(table.game_id)
    api.clock.now_ms += 5000

    response = api.try_act(table.game_id, table.tokens[seen["to_act"]], "call", seen["turn"])

    assert response.json()["code"] == "stale_turn"
    assert [action["type"] for action in api.view(table.game_id)["state"]["actions"]] == ["fold"]


def test_bots_play_on_wake_ups_alone_and_in_bounded_steps(api):
    settings = {"bot_delay_seconds": 0, "next_hand_delay_seconds": 0, "starting_stack": 300}
    table = api.table(names=(), settings=settings, start=False)
    for name in ("One", "Two"):
        api.join(table.game_id, name, token=table.host, bot="call")

    assert api.act(table.game_id, table.host, "start")["version"] < 20
    api.advance(1)
    assert api.stored(table.game_id).status == "finished"


def bot_to_move(api):
    table = api.table("stones", names=("Ann",), start=False)
    api.join(table.game_id, "Robot", token=table.host, bot="random")
    api.act(table.game_id, table.host, "start")
    api.act(
        table.game_id, table.tokens["p1"], api.view(table.game_id, table.tokens["p1"])["legal"][0]
    )
    return table


@pytest.mark.parametrize(
    "strategy",
    [
        lambda view: 1 / 0,
        lambda view: {"type": "end"},
        lambda view: {"type": "place", "cell": view["state"]["last_move"]["cells"][0]},
    ],
    ids=["raises", "is no move", "is refused"],
)
def test_a_bot_whose_decision_fails_is_timed_out(api, monkeypatch, strategy):
    table = bot_to_move(api)
    monkeypatch.setitem(Stones.bots(), "random", Bot(lambda rng: strategy))
    api.advance(2)

    seen = api.view(table.game_id)
    assert (seen["to_act"], seen["state"]["last_move"]["number"]) == ("p1", 2)


def test_a_rule_that_fails_halfway_through_a_bots_move_is_not_stored(api, monkeypatch):
    table = bot_to_move(api)
    before, pass_turn = api.store.games[table.game_id], Stones.pass_turn

    def fail_once(game, seat):
        monkeypatch.setattr(Stones, "pass_turn", pass_turn)
        raise RuntimeError("after the stone was put down")

    monkeypatch.setattr(Stones, "pass_turn", fail_once)
    api.clock.now_ms += 2000
    with pytest.raises(RuntimeError):
        api.referee.read(table.game_id)

    assert api.store.games[table.game_id] is before
