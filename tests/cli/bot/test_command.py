import re
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from tableside.errors import Illegal, Invalid, NotFound, Unavailable
from tableside_cli.bot import arena
from tableside_cli.client import Client
from tests.cli.arena.helpers import in_hall
from tests.cli.commands import output_of
from tests.support.live import Server, wait_until
from tests.support.paths import ROOT

ENTRANTS = ROOT / "tests" / "cli" / "battle" / "entrants.py"
BOT = [sys.executable, "-m", "tableside_cli", "bot"]
SHORT = {
    "starting_stack": 300,
    "levels": [{"small_blind": 50, "big_blind": 100}],
    "next_hand_delay_seconds": 0,
    "bot_delay_seconds": 0,
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def client(server):
    with Client(server.url) as connected:
        yield connected


def play_out(client, kind, settings, strategies, house):
    """The last view, and each command's output and errors."""
    made = client.create(kind, "Bots", settings)
    code, host = made["game_id"], made["host_token"]
    client.join(code, None, token=host, bot=house)
    commands = [[*BOT, each, code.lower(), "--server", client.server_url] for each in strategies]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    bots = [subprocess.Popen(command, **pipes) for command in commands]
    try:
        wait_until(lambda: len(client.view(code)["players"]) > len(bots))
        client.act(code, host, {"type": "start"})
        outputs = [bot.communicate(timeout=120) for bot in bots]
    finally:
        for bot in bots:
            bot.kill()
    assert [bot.returncode for bot in bots] == [0] * len(bots), outputs
    return client.view(code), outputs


def test_bots_play_a_live_tournament_to_the_end_and_a_faulty_one_stalls_nobody(client):
    strategies = ["expert", f"{ENTRANTS}:misbehaves"]

    view, (sound, faulty) = play_out(client, "holdem", SHORT, strategies, house="call")

    places = {player["name"]: player["place"] for player in view["players"]}
    assert view["status"] == "finished"
    assert sound[0].endswith(f"Place: {places['expert']}.\n")
    assert sound[1] == ""
    assert faulty[0].endswith(f"Place: {places['misbehaves']}.\n")


def test_a_strategy_that_knows_only_holdem_stalls_no_other_game(client, tmp_path):
    file = tmp_path / "stays.py"
    file.write_text(
        "def stays(view): return {'type': 'call' if 'call' in str(view['legal']) else 'check'}\n"
        "def end_of_hand(view): print('Won', view['state']['last_hand']['net'][view['you']])"
    )
    games = [{"variant": "draw"}, {"variant": "pineapple"}]
    settings = SHORT | {"starting_stack": 101, "dealers_choice": True, "rotation": games}

    view, [(_, errors)] = play_out(client, "holdem", settings, [f"{file}:stays"], house="call")

    assert view["status"] == "finished"
    assert "stays failed, so it played discard." in errors
    assert errors.endswith(f"Won {view['state']['last_hand']['net']['p2']}\n")


def test_a_refused_move_is_reported_and_replaced_in_any_game(client, tmp_path):
    file = tmp_path / "corner.py"
    file.write_text("def corner(view): return {'type': 'place', 'cell': [0, 0]}")
    settings = {"bot_delay_seconds": 0}

    view, [(_, errors)] = play_out(client, "stones", settings, [f"{file}:corner"], house="random")

    assert view["status"] == "finished"
    assert 'corner failed, so it played place. {"type": "place", "cell": [0, 0]}: ' in errors


@pytest.mark.parametrize(
    ("strategy", "settings", "refusal", "message"),
    [
        ("greedy", {}, Invalid, "Use expert, call, random, novice, master"),
        ("missing.py:play", {}, Invalid, "no such file"),
        ("call", {"real_cards": True}, Illegal, "real cards"),
    ],
)
def test_a_strategy_that_cannot_play_takes_no_seat(client, strategy, settings, refusal, message):
    code = client.create("holdem", "Bots", settings)["game_id"]

    with pytest.raises(refusal, match=message):
        output_of("bot", strategy, code, "--server", client.server_url)

    assert client.view(code)["players"] == []


def test_no_bot_enters_a_night_with_real_chips(client):
    code = client.create("clock", "Friday", {})["game_id"]
    with pytest.raises(Illegal, match="real cards"):
        output_of("bot", "call", code, "--server", client.server_url)


def test_it_takes_a_free_name_and_waits_out_a_restart_of_the_server(client, server):
    made = client.create("holdem", "Bots")
    code = made["game_id"]
    client.join(code, "Call")

    with ThreadPoolExecutor() as pool:
        playing = pool.submit(output_of, "bot", "call", code, "--server", server.url)
        try:
            wait_until(lambda: len(client.view(code)["players"]) == 2)
            server.kill()
            server.start()
        finally:
            view = client.act(code, made["host_token"], {"type": "end"})

    assert view["players"][1]["name"] == "call 2"
    assert "The game is over." in playing.result()


def test_bots_wait_for_approval_and_stop_when_turned_down_or_removed(client):
    made = client.create("holdem", "Bots")
    code, host = made["game_id"], made["host_token"]
    client.act(code, host, {"type": "require_approval"})
    command = [*BOT, "call", code, "--server", client.server_url]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    bots = [subprocess.Popen(command, **pipes) for _ in range(2)]
    try:
        wait_until(lambda: len(client.view(code, host)["requests"]) == 2)
        first, second = (each["player_id"] for each in client.view(code, host)["requests"])
        for kind, player in (("approve", first), ("turn_down", second), ("remove_player", first)):
            client.act(code, host, {"type": kind, "player_id": player})
        printed = "".join(bot.communicate(timeout=60)[0] for bot in bots)
    finally:
        for bot in bots:
            bot.kill()

    assert printed.count("Waiting for the host's approval") == 2
    assert "turned down this bot" in printed
    assert "removed this bot" in printed
    assert all(bot.returncode for bot in bots)


@in_hall
async def test_the_expert_plays_in_an_arena_under_its_name(hall, monkeypatch):
    monkeypatch.setattr("tableside_cli.arena.remote.REPLY_SECONDS", 60)
    rival = await hall.join()
    command = [*BOT, "expert", "--arena", hall.url.removeprefix("ws://"), "--seed", "1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as bot:
        try:
            await hall.until_seated(2)
            standings = await hall.play(hands=12)
            printed, errors = bot.communicate(timeout=120)
        finally:
            bot.kill()

    assert (bot.returncode, printed.decode(), errors) == (0, rival.results, b"")
    assert (standings[1]["name"], standings[1]["timeouts"]) == ("expert", 0)
    assert any(move.startswith("Raise by") for move in rival.moves_of(1))


def test_with_no_arena_it_says_so(monkeypatch):
    monkeypatch.setattr(arena, "OPENING_SECONDS", 0)
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))

        with pytest.raises(Unavailable, match="No arena answers"):
            output_of("bot", "call", "--arena", f"127.0.0.1:{held.getsockname()[1]}")


@pytest.mark.parametrize(
    ("words", "refusal", "message"),
    [
        ("call", Invalid, "either a game's code or --arena"),
        ("call K7MQ3X --arena ws://127.0.0.1:1", Invalid, "either a game's code or --arena"),
        ("call --arena ws://127.0.0.1:1 --server x", Invalid, "--server goes with"),
        ("call --arena http://127.0.0.1:1", Invalid, "such as ws://"),
        ("call --arena ws://127.0.0.1:port", Invalid, "such as ws://"),
        ("mcts --arena ws://127.0.0.1:1", Invalid, "Use expert, call, random, novice, master"),
        ("call --contest ws://127.0.0.1:1/bot", Invalid, "the whole address"),
        ("call --contest ws://127.0.0.1:1/bot?token=1 --name Al", Invalid, "chosen your name"),
        ("call ../x", NotFound, "no such game"),
    ],
)
def test_bad_input_is_refused_with_its_cause(words, refusal, message):
    with pytest.raises(refusal, match=re.escape(message)):
        output_of("bot", *words.split())
