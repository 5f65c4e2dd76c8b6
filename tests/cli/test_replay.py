import json
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from tableside.errors import Refusal
from tableside_cli.main import build_app
from tableside_cli.replay import report, sources
from tests.games.poker.history.phh.helpers import phh

TABLESIDE = Path(sys.executable).with_name("tableside")
WALK = phh("p3 f; p1 f", finishing_stacks=[4950, 5050, 5000], ante_trimming_status="true")
MIXED = "".join(
    f"[{name}]\n{hand}"
    for name, hand in {
        "small": phh("p3 cbr 150"),
        "other": phh("", variant="'XYZ'"),
        "walk": WALK,
        "short": phh("p3 f"),
        "wrong": phh("p3 f; p1 f", finishing_stacks=[5000] * 3),
    }.items()
)


@pytest.fixture
def replay(tmp_path):
    def run(content, *flags):
        file = tmp_path / "hands.phh"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        arguments = ["replay", str(file), *flags]
        return CliRunner().invoke(build_app(arguments), arguments, catch_exceptions=False)

    return run


def test_json_has_a_line_a_hand_and_a_bad_hand_stops_no_other(replay):
    result = replay(MIXED, "--json")
    lines = {line["hand"]: line for line in map(json.loads, result.stdout.splitlines())}
    assert result.exit_code == 1
    assert lines["small"] == {
        "hand": "small",
        "outcome": "refused",
        "error": "Action 4, 'p3 cbr 150': Raise below the minimum, which is to 200.",
        "code": "raise_too_small",
        "action_number": 4,
    }
    assert "The variant is 'XYZ'" in lines["other"]["error"]
    assert [lines[name]["finishing_stacks"] for name in ("walk", "short", "wrong")] == [
        [4950, 5050, 5000],
        None,
        [4950, 5050, 5000],
    ]


@pytest.mark.parametrize(
    ("hand", "status"), [("walk", 0), ("short", 0), ("small", 1), ("wrong", 1)]
)
def test_the_exit_status_says_whether_a_hand_failed(replay, hand, status):
    assert replay(MIXED, "--hand", hand).exit_code == status


def test_decimal_stacks_are_json_numbers(replay):
    hand = phh("p3 f; p1 f", blinds_or_straddles=[0.1, 0.2], min_bet=0.2, starting_stacks=[1, 1, 1])
    assert '"finishing_stacks": [0.9, 1.1, 1]' in replay(hand, "--json").stdout


def test_many_hands_get_their_failures_and_a_summary(replay):
    assert replay(MIXED).stdout.splitlines()[2:] == [
        "Hand wrong: Our rules give [4950, 5050, 5000], but the file records [5000, 5000, 5000].",
        "5 hands: 1 as recorded; 1 legal but unfinished; 1 not as recorded; 2 refused.",
    ]


def test_a_terminal_gets_a_progress_bar(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    assert list(report._with_progress_bar({"a": {}, "b": {}})) == ["a", "b"]
    assert "Replaying" in capsys.readouterr().err


def test_one_hand_is_told_in_full(replay):
    actions = "p3 cbr 2000; p1 cc; p2 cc; p1 sm AsAd; d db 2c7d9h; d db Jc; d db 3s"
    names = '["Ann", "Bob", "\\u001b[2JCy"]'
    result = replay(phh(actions, starting_stacks=[600, 1500, 5000], players=names))
    assert (
        result.stdout
        == """Hand 1
  p1 Ann       600  As Ad
  p2 Bob     1,500  Ks Kd
  p3 ?[2JCy  5,000  Qs Qd  (button)

Preflop
  p1 Ann posts 50
  p2 Bob posts 100
  p3 ?[2JCy raises to 2,000
  p1 Ann calls 550, all in
  p2 Bob calls 1,400, all in
  p1 Ann shows As Ad
Flop: 2c 7d 9h
Turn: 2c 7d 9h Jc
River: 2c 7d 9h Jc 3s
  p2 Bob shows Ks Kd
  p3 ?[2JCy shows Qs Qd
Result
  p3 ?[2JCy takes back 500, uncalled
  p1 Ann wins 1,800 from the main pot: Pair of aces
  p2 Bob wins 1,800 from side pot 1: Pair of kings

  p1 Ann     1,800  +1,200
  p2 Bob     1,800  +300
  p3 ?[2JCy  3,500  -1,500

Legal.
"""
    )


@pytest.mark.parametrize(
    "saved",
    [
        WALK.replace("\n", "\r\n").encode("utf-8-sig"),
        WALK.replace("\n", "\r"),
        WALK.upper(),
        WALK.lower(),
        "\n\n" + WALK.replace(" ", " \t ").replace("\n", "  \n\n  "),
        WALK.replace(" ", "\N{NO-BREAK SPACE}"),
        (WALK + "# Café\n").encode("cp1252"),
    ],
    ids=["windows", "old mac", "upper", "lower", "spacing", "web page", "cp1252"],
)
def test_a_file_reads_the_same_however_it_was_saved(replay, saved):
    assert json.loads(replay(saved, "--json").stdout) == {
        "hand": "1",
        "outcome": "matches",
        "finishing_stacks": [4950, 5050, 5000],
    }


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "holds no hand"),
        ("[project]\nname = 'x'", "holds no hand"),
        ("Seat 1: Ann (1500 in chips)", "line 1"),
        (WALK.encode("utf-16"), "UTF-8"),
        (b"\x89PNG\r\n\x1a\n\x00", "TOML"),
        ("a = " + "[" * 5000, "depth"),
        ("a = " + "9" * 5000, "overflowed"),
    ],
    ids=["empty", "other toml", "text", "utf-16", "binary", "nested", "long number"],
)
def test_a_file_that_is_not_phh_is_called_so(replay, content, cause):
    with pytest.raises(Refusal, match=f"is not a PHH file.*{cause}"):
        replay(content)


def test_a_missing_file_a_missing_hand_and_a_huge_file_are_refused(replay, tmp_path, monkeypatch):
    with pytest.raises(Refusal, match="Cannot read"):
        report.report([tmp_path / "absent.phh"])
    with pytest.raises(Refusal, match="no hand named '9'"):
        replay(MIXED, "--hand", "9")
    monkeypatch.setattr(sources, "MAX_FILE_CHARACTERS", 100)
    with pytest.raises(Refusal, match="Split it"):
        replay(WALK)


def test_it_has_help_and_refuses_an_unknown_flag(replay):
    assert "--hand NAME" in replay(WALK, "-h").stdout
    assert replay(WALK, "--jsn").exit_code == 2


def test_the_program_starts_without_the_slow_imports(tmp_path):
    file = tmp_path / "hands.phh"
    file.write_text(WALK)
    command = [sys.executable, "-X", "importtime", TABLESIDE, "replay", "--json", file]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert imported & {"rtoml", "pydantic", "numpy", "rich"} == {"rtoml"}


def test_a_reader_that_stops_early_causes_no_traceback(tmp_path):
    file = tmp_path / "hands.phh"
    file.write_text(WALK)
    pipe = subprocess.PIPE
    with subprocess.Popen([TABLESIDE, "replay", file], stdout=pipe, stderr=pipe) as process:
        process.stdout.close()
        assert process.stderr.read() == b""


def run_in(folder, monkeypatch, *typed):
    monkeypatch.chdir(folder)
    arguments = ["replay", *typed]
    return CliRunner().invoke(build_app(arguments), arguments, catch_exceptions=False)


def test_files_and_folders_give_one_summary_and_a_bad_file_stops_no_other(tmp_path, monkeypatch):
    five_bets = "p3 cbr 200; p1 cbr 300; p2 cbr 400; p3 cbr 500; p1 f; p2 f"
    files = {
        "night/10.PHH": phh("p3 cbr 150"),
        "night/9.phh": "Seat 1: Ann",
        "night/._9.phh": "\0",
        "night/notes.txt": "",
        "night/late/1.phhs": f"[a]\n{WALK}[b]\n{phh('p3 f; p1 f', winnings=[0, 95, 0])}",
        "cap.txt": phh(five_bets, variant="'FT'", small_bet=100, big_bet=200),
    }
    (tmp_path / "night/late").mkdir(parents=True)
    for name, text in files.items():
        (tmp_path / name).write_text(text)

    def run(*typed):
        return run_in(tmp_path, monkeypatch, *typed)

    result = run("night", "cap.txt", "night/late/1.phhs")
    unreadable, small, cap, summary = result.stdout.splitlines()
    assert result.exit_code == 1
    assert unreadable.startswith(f"{Path('night/9.phh')} is not a PHH file.")
    assert small.startswith(f"{Path('night/10.PHH')}, hand 1: Refused. Action 4")
    assert cap.endswith("legal in a room whose cap is 5 or more. Replay it with --cap 5.")
    assert summary == (
        "4 hands in 4 files: 1 as recorded; 1 as recorded, less a rake; "
        "1 legal only under a higher cap; 1 refused; 1 file could not be read."
    )
    assert run("night/late", "--cap", "5", "*.txt").exit_code == 0

    lines = map(json.loads, run("night/late", "gone.phh", "--json", "--hand=b").stdout.splitlines())
    assert [(Path(each["file"]).name, each.get("rake"), each.get("code")) for each in lines] == [
        ("1.phhs", 5, None),
        ("gone.phh", None, "unreadable"),
    ]
    (tmp_path / "empty").mkdir()
    with pytest.raises(Refusal, match="empty holds no"):
        run("empty")


def test_unknown_stacks_and_a_rake_are_told_and_stay_valid_json(replay):
    hand = phh("p3 f; p1 f", starting_stacks="[inf, 5000, inf]", winnings=[0, 99.4, 0])
    assert json.loads(replay(hand, "--json").stdout) == {
        "hand": "1",
        "outcome": "matches",
        "finishing_stacks": [None, 5050, None],
        "net": [-50, 50, 0],
        "rake": 0.6,
    }
    assert replay(hand).stdout.endswith(
        "  p1  unknown  -50\n  p2    5,050  +50\n  p3  unknown\n\n"
        "Legal, and the result is as recorded, less a rake of 0.60.\n"
    )


def test_the_story_tells_stud_and_each_half_of_a_split_pot(replay):
    dealt = "d dh p1 ????Ks; d dh p2 ????4d; d dh p3 ????9c"
    cards = ["Kd 5s", "9d 6c", "Jd Qh", "?? ??"]
    streets = "; ".join("d dh p1 {}; d dh p2 {}".format(*pair.split()) for pair in cards)
    shows = "p1 sm Kh7hKsKd9dJd2s; p2 sm Ac2h4d5s6cQhQs"
    stakes = {"small_bet": 100, "big_bet": 200, "bring_in": 25, "antes": [25] * 3}
    actions = f"p2 pb; p3 f; p1 cbr 100; p2 cc; {streets}; {shows}"
    hand = phh(actions, dealt, variant="'F7S/8'", starting_stacks=[125, 500, 500], **stakes)
    story = replay(hand).stdout
    assert story.startswith("Hand 1: Stud hi-lo, fixed limit\n  p1  125  ?? ?? Ks\n")
    assert "  p2 brings in for 25\n  p3 folds\n  p1 completes to 100, all in\n" in story
    assert "Fourth street\n  p1 is dealt Kd\n  p2 is dealt 5s\nFifth street" in story
    assert "  p1 wins 138 for high: Three of a kind, kings\n  p2 wins 137 for low: 6" in story


def test_the_story_tells_a_draw_a_part_show_and_two_boards(replay):
    dealt = "d dh p1 7c5d4h3sKc; d dh p2 ??????????; d dh p3 ??????????"
    actions = "p3 f; p1 cc; p2 cc; p1 sd Kc; p2 sd; d dh p1 2c; p1 cc; p2 cc; p2 sm Qs; p1 sm -"
    story = replay(phh(actions, dealt, variant="'N2L1D'")).stdout
    assert "  p1 discards Kc\n  p2 stands pat\nDraw\n  p1 draws 2c\n" in story
    assert "  p2 shows Qs ?? ?? ?? ??\n  p1 shows 7c 5d 4h 3s 2c\n" in story
    all_in = "p3 f; p1 cc; p2 cc; d db 2c7d9h; p1 cbr 4900; p2 cc"
    story = replay(phh(f"{all_in}; d db Jc; d db 3s; d db Kh; d db 4d")).stdout
    assert "Flop: 2c 7d 9h\n" in story
    assert "River: 2c 7d 9h Jc 3s  |  2c 7d 9h Kh 4d\n" in story
    assert "  p2 wins 5,000 on the second board: Three of a kind, kings\n" in story
