"""The bridge over real sockets, in front of a real server."""

import re
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tableside.errors import Unavailable
from tableside_cli.bridges.stones import dialogue, messages, room
from tests.cli.bridges.stones.calling import (
    BOARD,
    CARD,
    MOVE,
    READY,
    SIZE,
    WINNER,
    Bridge,
    Caller,
    typed,
)
from tests.cli.listening.guests import ANN, BOB, needs_addresses
from tests.games.stones.reference import CELLS
from tests.support.live import Server, wait_until

TARGET = r"go back\): "
WAIT = "not your turn"
KEY = "open-sesame-open-sesame"


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server.url


@pytest.fixture
def bridge(url):
    with Bridge(url) as running:
        yield running


def at_first_move(bridge, size=1):
    first, *others = bridge.room(size)
    first.until(MOVE)
    return [first, *others] if others else first


def play_out(callers):
    with ThreadPoolExecutor(len(callers)) as threads:
        return set(threads.map(Caller.play_out, callers))


def status(bridge, caller):
    return bridge.client.view(caller.code)["status"]


def test_a_lone_caller_plays_the_bot_to_the_end(bridge):
    caller = bridge.create(1)
    winner = caller.play_out()
    heard = caller.until_hung_up()

    counts = [caller.board.owners.count(number) for number in (1, 2)]
    assert winner == (1 if counts[0] > counts[1] else 2)
    assert f"Player 1: {counts[0]} stone" in heard
    assert sum(counts) == 60
    assert WAIT not in heard
    assert heard.count("\n") == heard.count("\r") == heard.count("\r\n")
    assert max(map(len, heard.splitlines())) < 80
    assert bridge.client.view(caller.code)["players"][1]["bot"] == "random"


def test_five_callers_play_to_the_end_and_all_get_the_result(bridge):
    callers = bridge.room(5)
    (winner,) = play_out(callers)
    assert [caller.number for caller in callers] == [1, 2, 3, 4, 5]
    assert bridge.client.view(callers[0].code)["players"][winner - 1]["place"] == 1
    told = [caller.until_hung_up().count(messages.BLOCKED) for caller in callers]
    assert sorted(told) == [0, 1, 1, 1, 1]  # Whoever moved last has nothing to wait for.
    assert len({caller.board for caller in callers}) == 1


def test_each_card_is_played_from_the_menu_and_only_once(bridge):
    caller, rival = at_first_move(bridge, 2)
    rival.until(WAIT)
    rival.hang_up()
    for key, card in messages.CARD_KEYS.items():
        before = caller.board
        if card == "freedom":
            cells = [next(c for c in CELLS if not before.owner(c) and not before.touches(c, 1))]
        else:
            cells = before.placements(1)[: 2 if card == "double" else 1]
        caller.answer("0", CARD)
        caller.answer(key, TARGET)
        assert f"played {card.title()}" in caller.answer(typed(*cells).replace(",", " , "), MOVE)
        assert all(caller.board.owner(cell) == 1 for cell in cells)

        caller.answer("0", CARD)
        assert f"already used your {card.title()}" in caller.answer(key, CARD)
        caller.answer("0", MOVE)


def test_backing_out_of_a_card_costs_nothing(bridge):
    caller = at_first_move(bridge)
    before = bridge.client.view(caller.code)
    caller.answer("0", CARD)
    assert "The cards are 1, 2 and 3" in caller.answer("4", MOVE)
    caller.answer("0", CARD)
    caller.answer("1", TARGET)
    assert "two cells" in caller.answer("1,1", TARGET)
    assert "two different cells" in caller.answer("1,1 1,1", TARGET)
    caller.answer("0", MOVE)
    assert bridge.client.view(caller.code)["version"] == before["version"]


def test_a_bad_line_gets_its_reason_and_the_prompt_again(bridge):
    caller = bridge.call(SIZE)
    for line in ["", "0", "6", "two", "1,1", "٢", b"\x00\x1b[2J"]:
        assert "from 1 to 5" in caller.answer(line, SIZE)
    caller.answer(" 1 ", MOVE)
    board = caller.board
    far = next(cell for cell in CELLS if not board.owner(cell) and not board.touches(cell, 1))
    for line, reason in {
        "": "such as 4,3",
        "4 3": "such as 4,3",
        "1,2,3": "such as 4,3",
        "6,0": "off the board",
        "-1,10": "off the board",
        "9" * 257: "over 256 bytes",
        typed(CELLS[board.owners.index(2)]): "already has a stone",
        typed(far): "not next to",
    }.items():
        said = caller.answer(line, MOVE).strip().splitlines()
        assert len(said) == 2
        assert reason in said[0]


@pytest.mark.parametrize("ending", [b"\n", b"\r\n", b"\r", b"\r\0"])
def test_input_piped_ahead_of_the_prompts_is_played_in_order(bridge, ending):
    caller = bridge.call(SIZE)
    lines = [b"\xff\xfd\x03\xff\xfb\x181", b"0", b"3", b"0", b"0", b"3", b"0,0", b"0,1", b"0,2"]
    caller.send(ending.join(lines), ending)
    caller.socket.shutdown(socket.SHUT_WR)
    heard = caller.until_hung_up()
    assert len(re.findall(BOARD, heard)) >= 2
    assert "such as" not in heard
    assert bridge.client.view(caller.code)["state"]["seats"][0]["cards"] == [
        "double",
        "replacement",
    ]


def test_an_endless_line_is_refused_once_and_holds_nobody_up(bridge):
    flooder = bridge.call(SIZE)
    flooder.send(b"x" * 3_000_000, b"")
    assert "over 256 bytes" in flooder.until(SIZE)
    at_first_move(bridge)
    assert "over 256" not in flooder.answer("\n1", MOVE)


def test_a_line_out_of_turn_gets_the_reminder_and_is_never_played(bridge):
    first, second = at_first_move(bridge, 2)
    assert not re.search(BOARD, second.until(WAIT))
    second.answer(typed(first.board.placements(2)[-1]), WAIT)
    first.move()
    second.until(MOVE)
    assert second.board.owners.count(2) == 1
    assert "such as" in second.answer("x", MOVE)


def test_the_lobby_and_the_wait_are_repeated_unasked(url):
    with Bridge(url, reminder_seconds=0.02) as bridge:
        bridge.create(2).until("(?s)(1 of 2 have joined.*?){3}")
        bridge.join().until(f"(?s)({WAIT}.*?){{3}}")


def test_ready_is_asked_for_until_it_comes_in_any_case(bridge):
    bridge.create(2)
    joiner = bridge.call(READY)
    assert "for 2 players" in joiner.heard
    assert "word ready" in joiner.answer("yes", READY)
    joiner.answer("  ReAdY ", "You are player 2")


def test_a_full_room_sends_the_next_caller_to_a_new_one(bridge):
    first = bridge.create(2)
    racers = [bridge.call(READY), bridge.call(READY)]
    for racer in racers:
        racer.send("ready")
    ends = [racer.until(f"{SIZE}|You are player 2") for racer in racers]
    assert sorted(end.endswith("player 2") for end in ends) == [False, True]
    assert bridge.create(2).code != first.code


def test_two_creators_each_get_their_room_and_the_oldest_fills_first(bridge):
    older, newer = bridge.call(SIZE), bridge.call(SIZE)
    older.answer("2", "1 of 2")
    newer.answer("3", "1 of 3")
    late = bridge.call(READY)
    assert bridge.join().code == older.code
    assert "for 3 players" in late.answer("ready", "2 of 3")
    assert late.code == newer.code


def test_leaving_the_lobby_frees_the_seat_and_an_empty_room_closes(bridge):
    first, second = bridge.create(3), bridge.join()
    first.hang_up()
    second.until("now player 1")
    second.until("1 of 3")
    second.hang_up()
    wait_until(lambda: status(bridge, first) == "finished")
    bridge.call(SIZE)


def test_the_others_play_on_when_callers_drop_in_turn_or_out_of_it(bridge):
    first, second, third = at_first_move(bridge, 3)
    third.until(WAIT)
    third.hang_up()
    first.hang_up()
    assert second.play_out() == 2
    assert second.board.owners.count(2) in (58, 59)  # Its Replacement may take one of the two.


def test_a_turn_clock_moves_for_a_caller_who_walks_away_but_never_against_the_bot(url):
    with Bridge(url, turn_seconds=1) as bridge:
        away, other = bridge.room(2)
        assert "After 1 s" in other.until(MOVE)
        away.until(messages.TURN_ENDED)
        assert other.board.owners.count(1) >= 2
        assert bridge.client.view(at_first_move(bridge).code)["deadline_ms"] is None


def test_a_game_against_the_bot_ends_when_its_caller_drops(bridge):
    caller = at_first_move(bridge)
    caller.hang_up()
    wait_until(lambda: status(bridge, caller) == "finished")
    assert bridge.client.view(caller.code)["state"]["last_move"] is None


def test_a_phone_joins_by_the_code_and_plays_on_without_the_caller(bridge):
    first, api = bridge.create(3), bridge.client
    phone = api.join(first.code.lower(), "caller 2")
    first.until("2 of 3")
    third = bridge.join()
    first.until(MOVE)
    first.move()
    first.until(WAIT)

    view = api.view(first.code, phone["token"])
    api.act(first.code, phone["token"], view["legal"][0], view["turn"])
    assert f"Player 2 placed a stone on {typed(view['legal'][0]['cell'])}" in third.until(MOVE)
    first.hang_up()
    third.hang_up()
    wait_until(lambda: api.view(first.code)["to_act"] == phone["player_id"])


def test_a_lobby_of_phones_alone_stays_open_for_a_while(bridge, monkeypatch):
    first = bridge.create(3)
    bridge.client.join(first.code, "Ann")
    first.until("2 of 3")
    first.hang_up()
    wait_until(lambda: len(bridge.client.view(first.code)["players"]) == 1)
    bridge.call(READY)
    monkeypatch.setattr(room, "QUIET_SECONDS", 0)
    wait_until(lambda: status(bridge, first) == "finished")


def test_callers_past_the_limit_are_told_so(url):
    with Bridge(url, max_callers=1) as bridge:
        bridge.call(SIZE)
        bridge.call("too many callers").until_hung_up()


@needs_addresses
def test_one_address_cannot_take_every_line(url):
    with Bridge(url, max_callers=8) as bridge:
        for _ in range(2):
            bridge.call(SIZE, ANN)
        bridge.call("too many callers", ANN).until_hung_up()
        bridge.call(SIZE, BOB).answer("1", MOVE)


def test_a_system_that_refuses_a_keep_alive_option_still_takes_callers(bridge, monkeypatch):
    monkeypatch.setattr(socket, "TCP_KEEPCNT", 9999, raising=False)
    bridge.call(SIZE)


def test_a_silent_caller_is_hung_up_on_unless_it_has_a_seat(bridge, monkeypatch):
    seated = at_first_move(bridge)
    monkeypatch.setattr(dialogue, "UNSEATED_SECONDS", 0)

    assert bridge.call(SIZE).until_hung_up().endswith(f"? \r\n{messages.NO_ANSWER}\r\n")
    assert "Your cards" in seated.answer("0", CARD)


def test_an_idle_caller_in_a_room_keeps_nobody_from_the_bot_or_from_another_room(bridge):
    idle = bridge.create(5)

    lone = bridge.call(READY)
    assert "To play the bot instead, type 1" in lone.heard
    assert "the bot is player 2" in lone.answer("1", MOVE)

    first, second = bridge.call(READY), bridge.call(READY)
    first.answer("2", "1 of 2")
    second.answer("2", WAIT)
    assert first.code == second.code != idle.code
    assert bridge.join().code == idle.code


def test_a_game_outlives_a_restart_of_the_server_but_not_the_loss_of_its_data(server, tmp_path):
    with Bridge(server.url) as bridge:
        caller = at_first_move(bridge)
        server.kill()
        caller.move()
        said = caller.until(MOVE)
        assert "did not answer" in said
        assert "127.0.0.1" not in said
        server.start()
        caller.move()
        assert "Player 2" in caller.until(MOVE)

        server.kill()
        empty = Server(tmp_path / "empty")
        empty.port = server.port
        with empty:
            caller.move()
            assert messages.LOST in caller.until_hung_up()


def test_a_move_whose_reply_was_lost_is_not_played_twice(bridge, monkeypatch):
    first, second = at_first_move(bridge, 2)
    act = bridge.client.act

    def act_unheard(*request):
        act(*request)
        monkeypatch.undo()
        raise Unavailable("unreachable", "No reply.")

    monkeypatch.setattr(bridge.client, "act", act_unheard)
    first.move()
    assert "did not answer" in first.until(MOVE)
    first.answer(typed(first.board.placements(1)[-1]), WAIT)
    second.until(MOVE)
    assert second.board.owners.count(1) == 2


@pytest.fixture
def host(bridge, monkeypatch):
    """Acts as the host of the next room, which has two seats."""
    made = bridge.client.create("stones", "Stones", {"seats": 2, "bot_delay_seconds": 0})
    monkeypatch.setattr(bridge.client, "create", lambda *request: made)
    return lambda **action: bridge.client.act(made["game_id"], made["host_token"], action)


def test_a_caller_whom_the_host_removes_from_the_lobby_is_told_so(bridge, host):
    caller = bridge.create(2)
    host(type="remove_player", player_id=bridge.client.view(caller.code)["players"][0]["player_id"])
    assert messages.UNSEATED in caller.until_hung_up()


def test_a_caller_whom_the_host_removes_during_play_is_told_so(bridge, host):
    first, _ = at_first_move(bridge, 2)
    host(type="remove_player", player_id=bridge.client.view(first.code)["to_act"])
    first.move()
    assert messages.UNSEATED in first.until_hung_up()


def test_a_caller_takes_their_seat_back_from_a_bot(bridge, host, monkeypatch):
    monkeypatch.setattr(room.Room, "_seconds_to_next_read", lambda self: 0.05)
    first, second = at_first_move(bridge, 2)
    host(type="replace_with_bot", player_id=bridge.client.view(first.code)["to_act"], bot="random")
    first.until(messages.STAND_IN_PROMPT)
    second.until(MOVE)
    first.answer("", WAIT)
    second.move()
    first.until(MOVE)
    assert not any(player["stand_in"] for player in bridge.client.view(first.code)["players"])


@pytest.mark.parametrize("closing", ["lock", "require_approval"])
def test_a_room_closed_to_strangers_waits_and_takes_no_caller(bridge, host, closing):
    first = bridge.create(2)
    second = bridge.call(READY)
    host(type=closing)
    assert "no longer open" in second.answer("ready", SIZE)
    view = host(type="unlock" if closing == "lock" else "lock")
    assert (view["game_id"], view["status"], view["requests"]) == (first.code, "waiting", [])


def test_a_caller_at_a_prompt_gets_the_result_when_the_host_ends_the_game(
    bridge, host, monkeypatch
):
    monkeypatch.setattr(room.Room, "_seconds_to_next_read", lambda self: 0.05)
    caller = at_first_move(bridge)
    caller.answer("0", CARD)
    host(type="end")
    assert caller.until(WINNER).startswith(f"\r\n{messages.TURN_ENDED}\r\n")


def test_a_paused_game_is_resumed(bridge, host):
    caller = at_first_move(bridge)
    host(type="pause")
    caller.move()
    wait_until(lambda: status(bridge, caller) == "playing")


@pytest.mark.long
def test_the_command_needs_the_create_key_and_frees_its_seats_when_stopped(tmp_path):
    with Server(tmp_path, "--create-key", KEY) as server, Bridge(server.url, "wrong") as keyless:
        assert "create key" in keyless.call(SIZE).answer("2", SIZE)

        command = [sys.executable, "-m", "tableside_cli", "bridge", "stones", "--port", "0"]
        command += ["--server", server.url, "--bot", " MCTS"]
        refused = subprocess.run(command, capture_output=True, text=True)
        assert (refused.returncode, "--create-key" in refused.stderr) == (1, True)

        with subprocess.Popen([*command, "--create-key", KEY], stdout=subprocess.PIPE) as process:
            try:
                caller = Caller(int(re.search(rb"127.0.0.1:(\d+),", process.stdout.readline())[1]))
                caller.answer("1", MOVE)
            finally:
                process.terminate()
            assert not re.search(WINNER, caller.until_hung_up())
            caller.hang_up()
        view = keyless.client.view(caller.code)
        assert (process.returncode, view["status"]) == (0, "finished")
        assert view["players"][1]["bot"] == "mcts"
