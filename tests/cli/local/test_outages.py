"""Time when the server was stopped or asleep counts on no clock."""

import pytest

from tableside.games.stones.game import Stones
from tableside.parts import RunsThroughOutages
from tableside.room import outages
from tableside.room.outages import TIME_TO_RECONNECT_MS
from tableside_cli.local.caretaker import SLOW_HEARTBEAT_MS
from tableside_cli.local.uptime import read_heartbeat
from tests.cli.commands import output_of
from tests.cli.local.laptop import Laptop, laptop_at, left_ms, levels

MINUTE, HOUR = 60, 3600


@pytest.fixture
def laptop(tmp_path):
    with laptop_at(tmp_path) as running:
        yield running


@pytest.fixture(params=[Laptop.sleep, Laptop.restart])
def away(request, laptop):
    return lambda seconds: request.param(laptop, seconds)


def timed_table(laptop, **settings):
    return laptop.table(settings={"turn_seconds": 30, "levels": levels(40)} | settings)


def watch(laptop, table):
    return laptop.socket("tv", {"action": "watch", "game_id": table.game_id})


def move(laptop, table, action):
    return laptop.act(table.game_id, table.tokens[laptop.view(table.game_id)["to_act"]], action)


FIRST_AFTER_WAKING = {
    "request": lambda laptop, table: None,
    "timer": lambda laptop, table: laptop.alarms.deliver_due(),
    "socket": watch,
    "caretaker": lambda laptop, table: laptop.caretaker.do_round(),
}


@pytest.mark.parametrize("first", FIRST_AFTER_WAKING)
def test_a_call_tapped_in_time_is_accepted_whatever_comes_first(laptop, away, first):
    table = timed_table(laptop)
    laptop.advance(10)
    seen = laptop.view(table.game_id)

    away(100)
    laptop.sleep(0.05)
    FIRST_AFTER_WAKING[first](laptop, table)
    after = laptop.act(table.game_id, table.tokens[seen["to_act"]], "call", seen["turn"])

    assert [action["type"] for action in after["state"]["actions"]] == ["call"]
    assert after["state"]["level"] == 1
    assert left_ms(after)[1] == pytest.approx(30_000, abs=50)


def test_watchers_are_told_the_new_deadlines_and_the_timers_keep_them(laptop, away):
    table = timed_table(laptop)
    pushed = watch(laptop, table)
    laptop.advance(10)

    away(15)
    laptop.caretaker.do_round()

    assert left_ms(pushed[-1]) == (20_000, 30_000)
    assert pushed[-1]["version"] == pushed[0]["version"] + 1
    assert pushed[-1]["log"][-1]["text"] == "The clocks waited while the server was away."
    laptop.advance(19.9)
    assert pushed[-1]["state"]["actions"] == []
    laptop.advance(0.1)
    assert [action["type"] for action in pushed[-1]["state"]["actions"]] == ["fold"]


def test_outages_add_up_even_if_the_server_dies_before_it_has_counted_one(laptop):
    table = timed_table(laptop)
    laptop.advance(5)
    laptop.sleep(20)
    laptop.restart(20)
    laptop.restart(20)
    laptop.advance(5)
    laptop.restart(20)
    assert left_ms(laptop.view(table.game_id)) == (20_000, 30_000)


@pytest.mark.parametrize(("turn_seconds", "left"), [(30, TIME_TO_RECONNECT_MS), (8, 8000)])
def test_a_player_who_had_a_second_left_has_time_to_reconnect(laptop, away, turn_seconds, left):
    table = timed_table(laptop, turn_seconds=turn_seconds, levels=levels(100))
    laptop.advance(turn_seconds - 1)
    away(15)
    assert left_ms(laptop.view(table.game_id)) == (left, (101 - turn_seconds) * 1000)


def test_a_time_bank_is_charged_only_for_time_with_the_server_there(laptop, away):
    table = timed_table(laptop, turn_seconds=5, time_bank_seconds=60)
    player = laptop.view(table.game_id)["to_act"]
    laptop.advance(8)
    away(40)
    assert move(laptop, table, "call")["time_banks_ms"][player] == 57_000


def test_the_wait_for_the_next_hand_and_a_break_wait_too(laptop, away):
    settings = {"levels": levels(20, break_seconds=60), "next_hand_delay_seconds": 30}
    table = laptop.table(names=("Ann", "Bob"), settings=settings)
    move(laptop, table, "fold")
    for passed, field, left in [(5, "next_hand_ms", 25_000), (35, "next_change_ms", 40_000)]:
        laptop.advance(passed)
        away(90)
        seen = laptop.view(table.game_id)
        assert (seen | seen["state"])[field] - seen["now_ms"] == left
    assert laptop.stored(table.game_id).on_break


def test_a_rebuy_that_had_a_second_left_has_time_to_reconnect(laptop, away):
    settings = {"real_cards": True, "rebuy_levels": 2, "levels": levels(HOUR)}
    table = laptop.table(names=("Ann", "Bob"), settings=settings)
    move(laptop, table, {"type": "raise", "to": 5000})
    move(laptop, table, "call")
    seen = laptop.act(table.game_id, table.host, {"type": "award", "winners": [["p1"]]})
    laptop.advance((seen["next_change_ms"] - seen["now_ms"]) / 1000 - 1)

    away(30)
    laptop.advance(14)

    assert laptop.act(table.game_id, table.tokens["p2"], "rebuy")["status"] == "playing"


def carry_a_vote(laptop, table):
    for token in table.tokens.values():
        if {"type": "move_on"} in laptop.view(table.game_id, token)["also_legal"]:
            laptop.act(table.game_id, token, "move_on")
    return laptop.view(table.game_id)["vote"]["ends_ms"]


@pytest.mark.parametrize("is_paused", [False, True])
def test_the_notice_of_a_vote_waits(laptop, away, is_paused):
    table = laptop.table()
    if is_paused:
        laptop.act(table.game_id, table.host, "pause")
    ends_ms = carry_a_vote(laptop, table)
    laptop.advance(5)
    away(100)
    assert laptop.view(table.game_id)["vote"]["ends_ms"] == ends_ms + 100_000


def test_a_player_about_to_be_voted_past_has_time_to_reconnect(laptop, away):
    table = laptop.table()
    laptop.advance((carry_a_vote(laptop, table) - laptop.clock.now_ms) / 1000 - 1)
    away(15)
    seen = laptop.view(table.game_id)
    assert seen["vote"]["ends_ms"] - seen["now_ms"] == TIME_TO_RECONNECT_MS


def test_a_vote_does_not_lift_the_hosts_pause_the_next_morning(laptop, away):
    table = laptop.table()
    laptop.act(table.game_id, table.host, "pause")
    carry_a_vote(laptop, table)
    away(8 * HOUR)
    seen = laptop.view(table.game_id)
    assert (seen["vote"], seen["pause"]["reason"]) == (None, "host")


def test_after_a_long_outage_the_game_waits_for_someone_to_resume_it(laptop, away):
    table = timed_table(laptop)
    laptop.advance(10)
    away(8 * HOUR)
    laptop.advance(60)

    assert laptop.view(table.game_id)["pause"] == {"reason": "late", "turn_left_ms": 20_000}
    assert left_ms(laptop.act(table.game_id, table.tokens["p1"], "resume")) == (20_000, 30_000)


def test_a_day_long_shot_clock_neither_gains_nor_loses_nor_looks_idle(laptop, away):
    table = laptop.table("stones", ("Ann", "Bob"), {"turn_seconds": 24 * HOUR})
    laptop.advance(SLOW_HEARTBEAT_MS / 1000)
    away(8 * HOUR)
    seen = laptop.view(table.game_id)
    assert (seen["status"], seen["deadline_ms"] - seen["now_ms"]) == ("playing", 86_100_000)


def test_a_game_over_days_seldom_writes_the_heartbeat_until_a_quick_game_joins_it(laptop):
    def beats_in(seconds):
        times = set()
        for _ in range(seconds):
            laptop.advance(1)
            times.add(read_heartbeat(laptop.folder.heartbeat_file))
        return len(times)

    laptop.table("rummy", settings={"turn_seconds": HOUR})
    assert beats_in(11 * MINUTE) == 3
    timed_table(laptop)
    assert beats_in(10) == 10


@pytest.mark.parametrize(("is_clean", "charged_ms"), [(True, 6 * 60_000), (False, 5 * 60_000)])
def test_over_days_a_stop_is_counted_exactly_and_a_crash_in_the_players_favour(
    laptop, is_clean, charged_ms
):
    table = laptop.table("rummy", settings={"turn_seconds": HOUR})
    laptop.advance(6 * MINUTE)
    if is_clean:
        laptop.caretaker.stop()
        laptop.caretaker.run()
    laptop.restart(8 * HOUR)
    seen = laptop.view(table.game_id)
    assert seen["deadline_ms"] - seen["now_ms"] == HOUR * 1000 - charged_ms


def test_a_game_that_was_idle_before_the_outage_stops_where_it_went_idle(laptop, monkeypatch):
    monkeypatch.setattr("tests.cli.local.laptop.ROUND_SECONDS", 2)
    table = laptop.table("stones", ("Ann", "Bob"), {"turn_seconds": 50 * MINUTE})
    laptop.advance(40 * MINUTE)
    laptop.sleep(MINUTE)
    assert laptop.view(table.game_id)["pause"] == {"reason": "idle", "turn_left_ms": 1_200_000}


def test_a_classic_game_cannot_pause_and_goes_on_where_it_was(laptop, away):
    def get(path):
        return laptop.request("GET", path).json()

    game_id = get("/create?gameName=Friday&gameStructure=TWO_HR_SIXPPL")["gameId"]
    for name in ("Ann", "Bob"):
        get(f"/join?gameId={game_id}&playerName={name}")
    get(f"/startgame?gameId={game_id}")
    get(f"/starthand?gameId={game_id}")
    laptop.advance(10)
    before = get(f"/gamestatus?gameId={game_id}")

    away(8 * HOUR)

    assert before["blindTime"] > 0
    assert get(f"/gamestatus?gameId={game_id}") == before


def test_a_game_played_without_the_server_keeps_its_time(laptop, monkeypatch):
    monkeypatch.setattr(outages, RunsThroughOutages.__name__, Stones)
    table = laptop.table("stones", ("Ann", "Bob"), {"turn_seconds": 30})
    before = laptop.view(table.game_id)
    laptop.sleep(20)
    assert laptop.view(table.game_id)["deadline_ms"] == before["deadline_ms"]


def test_a_game_with_no_clock_running_is_not_written_and_nor_is_the_heartbeat(laptop, away):
    laptop.table(start=False)
    before = laptop.store.games()
    away(HOUR)
    laptop.advance(2)
    assert (laptop.store.games(), laptop.folder.heartbeat_file.exists()) == (before, False)


def test_an_action_after_an_outage_is_one_read_and_one_write_again(laptop):
    table = timed_table(laptop)
    laptop.sleep(15)
    seen = move(laptop, table, "call")
    statements = []
    laptop.store._db.set_trace_callback(statements.append)
    laptop.act(table.game_id, table.tokens[seen["to_act"]], "call", seen["turn"])
    assert [statement.split()[0] for statement in statements] == ["SELECT", "UPDATE"]


@pytest.mark.parametrize("heartbeat", [None, b"", b"\xff\x00"])
def test_with_no_heartbeat_the_clocks_go_back_to_the_last_change(laptop, heartbeat):
    table = timed_table(laptop)
    laptop.advance(10)
    laptop.folder.heartbeat_file.unlink()
    if heartbeat is not None:
        laptop.folder.heartbeat_file.write_bytes(heartbeat)
    laptop.restart(15)
    assert left_ms(laptop.view(table.game_id)) == (30_000, 40_000)


def test_a_clock_that_was_put_back_does_not_hide_a_later_sleep_or_repeat_an_earlier(laptop):
    laptop.sleep(30)
    laptop.advance(1)
    laptop.sleep(-40)
    laptop.advance(1)
    table = timed_table(laptop, turn_seconds=60, levels=levels(100))
    pushed = watch(laptop, table)
    laptop.advance(10)
    laptop.sleep(15)
    laptop.advance(20)
    assert pushed[-1]["deadline_ms"] - laptop.clock.now_ms == 30_000


def test_a_new_recovery_link_with_the_server_stopped_folds_nobody(laptop, monkeypatch):
    table = timed_table(laptop)
    laptop.advance(10)
    laptop.sleep(60)
    monkeypatch.setattr("time.time_ns", lambda: laptop.clock.now_ms * 1_000_000)

    output_of("games", table.game_id, "--data", laptop.folder.path)
    laptop.restart(60)

    assert left_ms(laptop.view(table.game_id)) == (20_000, 30_000)


def test_a_game_over_days_waits_for_a_laptop_that_was_off_and_goes_on_unasked(laptop, away):
    table = laptop.table("rummy", settings={"turn_seconds": 24 * HOUR})
    away(72 * HOUR)
    laptop.caretaker.do_round()

    seen = laptop.view(table.game_id)
    assert (seen["status"], seen["timed_out"]) == ("playing", {})
    assert seen["deadline_ms"] - seen["now_ms"] == 24 * HOUR * 1000
