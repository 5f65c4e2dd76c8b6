import io
import json
import os
import re
import select
import subprocess
import sys
import time

import pytest

from tableside.errors import Refusal
from tableside_cli.client import Client
from tableside_cli.terminal import seats, session
from tableside_cli.terminal.play import play
from tests.support.live import PATIENCE_SECONDS, live_server

QUICK = {"bot_delay_seconds": 0, "next_hand_delay_seconds": 0, "starting_stack": 100}
KEY = "open-sesame-0123456789"


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with live_server(tmp_path_factory.mktemp("server"), "--create-key", KEY) as address:
        yield address


@pytest.fixture
def run(url, tmp_path, monkeypatch, capsys):
    """Plays with these lines piped in, and returns what was printed."""
    monkeypatch.setenv("TABLESIDE_SEATS", str(tmp_path / "seats"))
    monkeypatch.setenv("COLUMNS", "70")
    monkeypatch.setattr(session, "POLL_SECONDS", 0.2)

    def run(*lines, **options):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\r\n" for line in lines)))
        play(**{"server": url, "create_key": KEY} | options)
        return capsys.readouterr().out

    return run


def code_in(printed):
    return re.findall(r"code (\w{6})", printed)[-1]


def test_a_game_is_created_from_the_menu_and_played_to_its_end(run):
    lines = ["Hold 'em", "", "Ann", "wrong", KEY, "bot call", "start", *["all in"] * 200]
    printed = run(*lines, create_key=None, settings=json.dumps(QUICK))
    for text in ("Enter a name.", "create key:", "Your turn.", "Game over.", "--again"):
        assert text in printed
    again = run("quit", code=code_in(printed), again=True)
    assert "2 of 10 seats taken" in again
    assert code_in(again) != code_in(printed)


def test_a_variant_is_started_by_an_option_or_from_the_menu(run):
    printed = run("rules", variant="Big O", limit="no-limit", name="Ann", bots=1)
    assert "Big O, no limit" in printed
    assert "You get 5 cards" in printed
    assert " · HORSE · " in run("horse", name="Ann")


def test_coming_back_keeps_the_seat_and_the_hosts_role(run, url):
    code = code_in(run("quit", game="holdem", name="Ann", bots=2))
    for printed in (run("pause", code=f" {code.lower()} ", server=None), run("", "help")):
        assert "Paused by the host" in printed
        assert "watching" not in printed
    assert len(Client(url).view(code)["players"]) == 3
    assert all(file.stat().st_mode & 0o077 == 0 for file in seats.folder().iterdir())


def test_two_people_can_share_a_computer(run):
    code = code_in(run(game="stones", name="Ann"))
    assert "Waiting for the host" in run(code=code, name="Bob")
    printed = run("Cy", "ANN", code=code)
    assert "Which seat is yours (Bob, Ann)?" in printed
    assert "Type start" in printed


def test_a_guest_is_asked_again_for_a_name_and_a_latecomer_watches(run, url, monkeypatch, tmp_path):
    code = code_in(run(game="holdem", name="Ann"))
    monkeypatch.setenv("TABLESIDE_SEATS", str(tmp_path / "guest"))
    assert "2 of 10 seats" in run("ZZZ", code, "ann", "Bob")
    monkeypatch.setenv("TABLESIDE_SEATS", str(tmp_path / "seats"))
    run("start", code=code)
    assert "you are watching" in run(code=f"{url}/table/{code}", server=None, name="Cy")


def test_a_link_moves_a_seat_to_another_computer(run, monkeypatch, tmp_path):
    link = re.search(r"http\S+#ticket=\S+", run("link ann", game="holdem", name="Ann"))[0]
    monkeypatch.setenv("TABLESIDE_SEATS", str(tmp_path / "other"))
    assert "watching" not in run(code=link, server=None)
    assert [seat.name for seat in seats.saved_seats()] == ["Ann"]


def test_damaged_or_unwritable_seats_do_not_stop_play(run, monkeypatch, tmp_path):
    seats.folder().mkdir()
    (seats.folder() / "torn.seat").write_bytes(b'{"server": \xff')
    assert "1 of 10" in run("1", "Ann")
    monkeypatch.setenv("TABLESIDE_SEATS", str(seats.folder() / "torn.seat"))
    assert "cannot be saved" in run("1", "Ann")


def test_a_failure_while_following_ends_the_command(run, monkeypatch):
    def closed(self):
        raise BrokenPipeError

    code = code_in(run(game="holdem", name="Ann"))
    monkeypatch.setattr(session.Session, "follow", closed)
    with pytest.raises(BrokenPipeError):
        run("call", code=code, name="Bob")


def test_the_command_ends_with_the_game_though_its_pipe_is_still_open(run, url):
    code = code_in(run(game="holdem", name="Ann", bots=1))
    command = [sys.executable, "-m", "tableside_cli", "play", code, "--name", "Cy", "--watch"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, **pipes) as process:
        assert b"watching" in process.stdout.readline()
        assert "> end yes\n" in run("end yes", code=code)
        assert process.wait(PATIENCE_SECONDS) == 0
        assert b"Game over." in process.stdout.read()
        assert process.stderr.read() == b""


def test_only_the_latest_seats_are_kept(run, monkeypatch):
    monkeypatch.setattr(seats, "MAX_SEATS", 2)
    for code in "ABC":
        seats.save(seats.SavedSeat(server="here", game_id=code))
    assert len(seats.saved_seats()) == 2


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ({}, "input ended"),
        ({"code": "nope"}, "no such game"),
        ({"code": "AAAAAA"}, "no such game"),
        ({"code": "AAAAAA", "game": "holdem"}, "leave out the code"),
        ({"code": "AAAAAA", "variant": "razz"}, "new game of poker"),
        ({"game": "rummy", "limit": "pot"}, "new game of poker"),
        ({"variant": "canasta"}, "The games: holdem, omaha"),
        ({"watch": True}, "need a game's code"),
        ({"game": "chess"}, "holdem, rummy, stones"),
        ({"game": "holdem", "settings": "[1]"}, "JSON object"),
        ({"game": "holdem", "name": "Ann", "settings": '{"x": 1}'}, "no such field"),
        ({"game": "holdem", "name": "Ann", "create_key": "wrong"}, "key"),
        ({"server": "ftp://127.0.0.1"}, "Give an address"),
    ],
)
def test_a_bad_command_line_is_refused_in_words(run, options, told):
    with pytest.raises(Refusal, match=told):
        run(**options)


def test_a_night_with_real_chips_is_not_entered_from_a_terminal(run, url):
    with Client(url, KEY) as client:
        code = client.create("clock", "Friday", {})["game_id"]
        with pytest.raises(Refusal, match="Open it in a browser"):
            run(code=code, name="Ann")
        assert client.view(code)["players"] == []


# Ctrl-C during a redraw is a signal, which only a process's controlling terminal can send it.
AT_ITS_OWN_TERMINAL = "import os; os.login_tty(0); from tableside_cli.main import main; main()"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminal.")
def test_at_a_keyboard_the_table_redraws_around_typing_and_ctrl_c_keeps_the_seat(run, url):
    code = code_in(run(game="holdem", name="Ann"))
    ours, theirs = os.openpty()
    process = subprocess.Popen(
        [sys.executable, "-c", AT_ITS_OWN_TERMINAL, "play", code],
        env={name: v for name, v in os.environ.items() if name != "NO_COLOR"} | {"TERM": "xterm"},
        **dict.fromkeys(("stdin", "stdout", "stderr"), theirs),
    )

    def expect(text, typed=""):
        os.write(ours, typed.encode())
        seen, end = b"", time.monotonic() + PATIENCE_SECONDS
        while text.encode() not in seen:
            assert time.monotonic() < end, seen
            if select.select([ours], [], [], 0.1)[0]:
                seen += os.read(ours, 65536)
        return seen.decode(errors="replace")

    try:
        assert "\x1b[1;36mAnn" in expect(">")
        expect("s", typed="s")
        Client(url).join(code, "Bob")
        assert "Bob" in expect("> s")
        expect("Pot 75", typed="tart\r")
        assert "Traceback" not in expect(f"tableside play {code}", typed="\x03")
        assert process.wait(PATIENCE_SECONDS) == 0
    finally:
        process.kill()
        process.wait()
        os.close(ours)
        os.close(theirs)
    assert "You  " in run(code=code)
