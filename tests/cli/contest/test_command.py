import io
import json
import os
import re
import shutil
import sys
import zipfile
from collections import Counter
from signal import SIGINT
from socket import create_server

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tableside.errors import Illegal, Invalid
from tableside_cli.contest.ledger import RESULTS_FOLDER
from tableside_cli.contest.show import Show
from tableside_cli.strategies.user_file import LOAD_SECONDS
from tests.cli.commands import output_of
from tests.cli.contest.folders import (
    CALLER,
    FOLDER,
    GAMBLER,
    PATIENT,
    TABLESIDE,
    contest,
    folder_of,
    running,
)
from tests.support.paths import ROOT


def stay(view):
    moves = {move["type"]: move for move in view["legal"]}
    return json.dumps({"turn": view["turn"], "action": moves.get("check") or moves["call"]})


def next_turn(socket, heard):
    """The next view that asks for a move, or else the results."""
    while True:
        heard.append(json.loads(socket.recv(timeout=240)))
        if heard[-1].get("legal") or "results" in heard[-1]:
            return heard[-1]


def own_cards(view):
    return next(s["cards"] for s in view["state"]["seats"] if s["player_id"] == view["you"])


@pytest.mark.long
def test_twelve_entrants_with_a_remote_bot_and_two_broken_ones(tmp_path):
    sound = {f"sound{number}": (CALLER, FOLDER, GAMBLER)[number % 3] for number in range(9)}
    crashes = "import os\ndef play(view):\n    print('x' * 100_000)\n    os._exit(1)"
    folder = folder_of(tmp_path / "club", **sound, typo="def play(:", crash=crashes, _helper="?")
    flags = [
        "--remote",
        "Zoë",
        "--games",
        4,
        "--port",
        0,
        "--workers",
        2,
        "--seed",
        314159,
        *PATIENT,
    ]
    heard = []

    with running(tmp_path / "log", *TABLESIDE, "contest", folder, *flags) as event:
        address = event.address()
        results_url = address.replace("ws:", "http:").replace("/bot", "/bot/results")
        with connect(address + "0", proxy=None) as stranger, pytest.raises(ConnectionClosed):
            stranger.recv(timeout=60)
        assert stranger.close_code == 4401
        assert httpx.get(results_url, trust_env=False, timeout=60).status_code == 409
        with connect(address, proxy=None) as dropping:
            unanswered = next_turn(dropping, [])
        assert "314159" not in event.printed()
        with connect(address, proxy=None) as socket:
            view = next_turn(socket, heard)
            assert view["state"] == unanswered["state"]
            socket.send(stay(unanswered))
            while "results" not in view:
                socket.send(stay(view))
                view = next_turn(socket, heard)
        download = httpx.get(results_url, trust_env=False, timeout=60)
        event.until_printed("The audience can now play")
        assert event.stop() == 0

    results, reports = view["results"], folder / RESULTS_FOLDER / "entrants"
    rows = {row["name"]: row for row in results["standings"]}
    assert rows.keys() == {*sound, "crash", "Zoë"}
    assert {row["games"] for row in rows.values()} == {10 * 4}
    assert [name for name, row in rows.items() if row["forfeits"]] == ["crash"]
    assert sum(row["score"] for row in rows.values()) == pytest.approx(0, abs=1e-6)
    assert (len(results["pairings"]), results["did_not_load"]) == (55, ["typo"])
    assert results == json.loads((folder / RESULTS_FOLDER / "standings.json").read_text())

    printed = event.printed()
    assert "unsandboxed" in printed
    assert "typo.py does not load, and takes no part. SyntaxError" in printed
    assert f"seed {results['seed']}" in printed
    assert "xxx" not in printed
    assert "Traceback" not in printed
    assert "SyntaxError" in (reports / "typo" / "report.txt").read_text()
    assert "Its process ended." in (reports / "crash" / "report.txt").read_text()

    assert [each["error"]["code"] for each in heard if "error" in each] == ["stale_turn"]
    endings = [each for each in heard if each.get("legal") == []]
    assert [each["state"]["hand_number"] for each in endings] == [1, 2, 3, 4] * 10
    boards = [tuple(each["state"]["last_hand"]["board"]) for each in endings]
    assert max(Counter(board for board in boards if board).values()) == 1
    known = {(p["player_id"], p["name"]) for each in endings for p in each["players"]}
    assert len(known) == 11

    archive = zipfile.ZipFile(io.BytesIO(download.content))
    assert len(archive.namelist()) == 1 + 10
    assert re.search(r"Mean: .* ms.*No faults", archive.read("report.txt").decode(), re.DOTALL)
    hands = "".join(file.read_text() for file in (reports / "Zoë").glob("*.phhs"))
    assert "????" in hands
    assert len(output_of("replay", reports / "Zoë", "--json").splitlines()) == 40


@pytest.mark.long
def test_a_stopped_contest_resumes_and_a_remote_bot_never_meets_its_cards_again(tmp_path):
    folder = folder_of(tmp_path / "club", ann=CALLER)
    command = [*TABLESIDE, "contest", folder, "--remote", "bob", "--games", 2, "--rounds", 2]
    command += ["--port", 0, "--workers", 1, "--seed", 1, *PATIENT]

    with (
        running(tmp_path / "first", *command, "--restart") as first,
        connect(first.address(), proxy=None) as socket,
    ):
        heard = []
        view = next_turn(socket, heard)
        while sum(each["legal"] == [] for each in heard) < 2:
            socket.send(stay(view))
            view = next_turn(socket, heard)
        assert first.stop() != 0
    with (
        running(tmp_path / "second", *command) as second,
        connect(second.address(), proxy=None) as socket,
    ):
        resumed = next_turn(socket, [])
        rival = [*TABLESIDE, "bot", f"{folder / 'ann.py'}:play", "--contest", second.address()]
        with running(tmp_path / "bot", *rival) as bot:
            with pytest.raises(ConnectionClosed, match="4409"):
                socket.recv(timeout=240)
            bot.until_printed("The contest is over. Place: [12] of 2")
            second.until_printed("The audience can now play")
            assert (second.stop(), bot.process.wait(120)) == (0, 0)

    assert (
        "Stopped: 1 of 2 matches are played. The same command, without --restart,"
        in first.printed()
    )
    assert "Resuming: 1 of 2 matches are played." in second.printed()
    assert first.address().partition("?")[2] == second.address().partition("?")[2]
    assert own_cards(resumed) != own_cards(view)
    results = json.loads((folder / RESULTS_FOLDER / "standings.json").read_text())
    assert [(row["games"], row["forfeits"]) for row in results["standings"]] == [(4, 0)] * 2


@pytest.mark.long
def test_the_seed_repeats_a_contest_whatever_the_workers_and_the_stops(tmp_path, monkeypatch):
    folder = folder_of(tmp_path, ann=GAMBLER, bob=CALLER)
    flags = ["--games", 6, "--built-in", "Random"]
    saved, featured = folder / RESULTS_FOLDER / "private" / "matches", []

    def feature(show, game):
        played = [json.loads(file.read_text())["showings"] for file in saved.glob("*.json")]
        featured.append(set(game.seats) in [{each["name"] for each in match} for match in played])

    monkeypatch.setattr(Show, "wants_game", lambda show: True)
    monkeypatch.setattr(Show, "feature", feature)

    first = contest(folder, *flags)
    (saved / "2.json").unlink()

    assert contest(folder, *flags) == first
    assert contest(folder, *flags, "--restart", "--seed", first["seed"], "--workers", 2) == first
    assert set(featured) == {True}
    (folder / "ann.py").write_text(CALLER)
    with pytest.raises(Invalid, match=r"differs in --games, ann\.py, --seed\b.*--restart"):
        contest(folder, *flags, "--games", 8, "--seed", 1)


@pytest.mark.long
def test_full_tables_of_another_game_go_on_without_a_bot_that_never_comes(tmp_path):
    folder = folder_of(tmp_path, ann=GAMBLER, bob=FOLDER)
    flags = ["--game", "stones", "--seats", 3, "--games", 2, "--built-in", "random", "--seed", 1]

    results = contest(folder, *flags, "--remote", "late", "--wait-seconds", 0.01)

    rows = results["standings"]
    assert [row["games"] for row in rows] == [9] * 4
    assert sum(row["score"] * row["games"] for row in rows) == pytest.approx(results["games"])
    assert {row["name"]: row["score"] for row in rows if row["forfeits"]} == {"late": 0}
    file = next((folder / RESULTS_FOLDER / "entrants" / "ann").glob("*.jsonl"))
    players = json.loads(file.read_text().splitlines()[0])["players"]
    assert [player["name"] for player in players if player["state"]] == ["ann"]


@pytest.mark.parametrize(
    ("flags", "refusal", "message"),
    [
        ("", Invalid, "2 to 100 entrants, not 1"),
        ("--remote ANN", Invalid, "Two entrants are named"),
        ("--remote ../bob", Invalid, "cannot name an entrant"),
        ("--built-in shark", Invalid, "--built-in takes: expert"),
        ("--remote bob --game chess", Invalid, "--game must be"),
        ("--remote bob --seats 11", Invalid, "from 2 to 10"),
        ('--remote bob --seats 9 --settings {"variant":"razz"}', Illegal, "seats at most"),
        ("--remote bob --games 0", Invalid, "from 1 to"),
        ("--remote bob --mean-seconds nan", Invalid, "--mean-seconds must be above 0"),
        ("--remote bob --settings {", Invalid, "not JSON"),
    ],
)
def test_bad_input_is_refused_with_its_cause_and_writes_nothing(tmp_path, flags, refusal, message):
    with pytest.raises(refusal, match=re.escape(message)):
        contest(folder_of(tmp_path, ann=CALLER), *flags.split())

    assert not (tmp_path / RESULTS_FOLDER).exists()


@pytest.mark.long
def test_odd_entries_in_the_current_folder_cost_only_themselves(tmp_path, monkeypatch, capsys):
    deep = "def play(view): return view['legal'][0] | {'why': __import__('json').loads(%r)}"
    sources = {"signal": deep % ("[" * 600 + "]" * 600), "Zoe\u0308  李": CALLER, "typo": "?"}
    monkeypatch.chdir(folder_of(tmp_path, **sources))

    results = contest(".", "--games", 2)

    assert {row["name"] for row in results["standings"] if row["forfeits"]} == {"signal"}
    hands = tmp_path / RESULTS_FOLDER / "entrants" / "signal" / "match-1.phhs"
    assert '"Zoë 李"' in hands.read_text(encoding="utf-8")
    assert "PYTHONSAFEPATH" not in os.environ

    with pytest.raises(Invalid, match="only 2 of the entrants"):
        contest(".", "--seats", 3, "--restart")
    assert "--restart" not in capsys.readouterr().err
    assert contest(".", "--games", 2) == results
    assert "--restart tries again" in capsys.readouterr().err


HOLDS_A_SOCKET = """
import socket, subprocess, sys, time

def hold():
    held = socket.create_connection(("127.0.0.1", {port}))
    subprocess.Popen([sys.executable, "-c", "import time; time.sleep(200)"], stdout=held)
    held.send(b"!")
"""


@pytest.mark.long
@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
@pytest.mark.parametrize(
    "source",
    ["hold(); time.sleep(200)", "def play(view): hold(); time.sleep(1)"],
    ids=["loading", "playing"],
)
def test_ctrl_c_ends_the_files_and_whatever_they_started(tmp_path, source):
    with create_server(("127.0.0.1", 0)) as listener:
        listener.settimeout(120)
        start = HOLDS_A_SOCKET.format(port=listener.getsockname()[1])
        folder = folder_of(tmp_path / "club", ann=start + source)
        flags = ["--built-in", "call", "--port", 0, "--workers", 1, *PATIENT]
        with running(tmp_path / "log", *TABLESIDE, "contest", folder, *flags) as event:
            held, _ = listener.accept()
            with held:
                assert held.recv(1) == b"!"
                event.process.send_signal(SIGINT)
                held.settimeout(LOAD_SECONDS - 5)
                assert held.recv(1) == b""
            assert event.process.wait(120) != 0

    assert "Traceback" not in event.printed()


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(Invalid, match=r"Cannot read the folder .*nowhere"):
        contest(tmp_path / "nowhere")


def test_check_bot_passes_a_sound_file_and_names_the_line_at_fault_in_another(tmp_path):
    folder_of(tmp_path, ann=CALLER, bob="def play(view):\n    return view['cards']")

    sound, faulty = (
        output_of("check-bot", tmp_path / file, "--games", 4, *PATIENT)
        for file in ("ann.py", "bob.py:play")
    )

    assert sound.endswith("No faults.\nIt is ready for the contest.\n")
    assert "KeyError at line 2: 'cards'" in faulty
    assert "ready" not in faulty


@pytest.mark.long
def test_the_javascript_example_passes_the_check(tmp_path):
    if not shutil.which("node"):
        pytest.skip("needs Node")
    flags = ["--remote", "--port", 0, "--games", 10, "--settings", '{"rotation": "eight_game"}']
    example = ["node", "--experimental-websocket", ROOT / "examples" / "contest_bot.mjs"]

    with (
        running(tmp_path / "check", *TABLESIDE, "check-bot", *flags, *PATIENT) as check,
        running(tmp_path / "bot", *example, check.address()) as bot,
    ):
        assert (check.process.wait(120), bot.process.wait(120)) == (0, 0), check.printed()

    assert "It is ready for the contest." in check.printed()
    assert "Your bot" in bot.printed()
