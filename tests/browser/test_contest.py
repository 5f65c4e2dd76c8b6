"""The real `tableside contest`, watched to its podium."""

import json
import re
import subprocess
import sys
import threading
from contextlib import suppress

import httpx
import pytest
import segno
from playwright.sync_api import expect
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tableside_cli.contest.show.featured import film
from tests.browser.devices import button, screenshot
from tests.browser.sight import out_of_view
from tests.support.contest_show import billing, played_game
from tests.support.live import wait_until

pytestmark = pytest.mark.long

SEED = 31_415_926_535
TEAMS = [f"The Society for Computer Poker team {letter}" for letter in "ABCDEFG"]
FILES = {
    "raiser": """def play(view):
    moves = {entry["type"]: entry for entry in view["legal"]}
    if view["state"]["high_bet"] == view["state"]["big_blind"]:
        return {"type": "raise", "to": 3 * view["state"]["big_blind"]}
    return moves.get("check") or moves["call"]
""",
    "crasher": "def play(view):\n    raise KeyError\n",
    "unfinished": "def play(view:\n",
}


def play_timidly(address):
    """A remote entrant that never puts in a chip by choice."""

    def answer():
        with suppress(ConnectionClosed), connect(address, proxy=None) as socket:
            for view in map(json.loads, socket):
                if view.get("legal"):
                    moves = {entry["type"]: entry for entry in view["legal"]}
                    action = moves.get("check") or moves["fold"]
                    socket.send(json.dumps({"turn": view["turn"], "action": action}))

    threading.Thread(target=answer, daemon=True).start()


@pytest.fixture(scope="module")
def contest(browser, tmp_path_factory):
    """Twelve entrants. It cannot end until `late` connects. Yields its address, and that bot's."""
    folder = tmp_path_factory.mktemp("contest") / "Spring open"
    folder.mkdir()
    for name, source in FILES.items():
        (folder / f"{name}.py").write_text(source)
    options = {"--remote": ",".join([*TEAMS, "late"]), "--built-in": "call", "--games": 6}
    options |= {"--seed": SEED, "--port": 0, "--workers": 1}
    options |= {"--move-seconds": 120, "--mean-seconds": 120, "--wait-seconds": 600}
    flags = [str(word) for option in options.items() for word in option]
    log = folder.with_suffix(".log")
    with log.open("w") as output:
        command = [sys.executable, "-m", "tableside_cli", "contest", str(folder), *flags]
        process = subprocess.Popen(command, stdout=output, stderr=output)

    def addresses():
        assert process.poll() is None, log.read_text()
        found = dict(re.findall(r"Give (.+) alone this address: (\S+)\n", log.read_text()))
        return len(found) == len(TEAMS) + 1 and found

    try:
        sockets = wait_until(addresses, "the contest")
        for team in TEAMS:
            play_timidly(sockets[team])
        yield "http://" + httpx.URL(sockets["late"]).netloc.decode(), sockets["late"]
    finally:
        process.terminate()
        process.wait()
    assert "Traceback" not in log.read_text()


@pytest.fixture(scope="module")
def site(contest):
    return contest[0]


def test_a_hall_watches_to_the_podium_and_sits_down_against_the_winner(devices, contest, axe):
    site, late = contest

    def as_on_a_network(route):
        config = route.fetch().json() | {"loopback_only": False, "public_url": site}
        route.fulfill(json=config)

    def board():
        return httpx.get(f"{site}/api/v1/contest").json()

    wait_until(lambda: board()["games_played"] == 45 * 6, "every match but the late bot's")
    hall = devices.table(width=1920, height=1080)
    hall.route("**/api/v1/config", as_on_a_network)
    hall.goto("/")
    rows, table = hall.locator(".leaderboard li"), hall.frame_locator("iframe")
    expect(hall.get_by_text("270 of 330 hands")).to_be_visible()
    expect(hall.locator("footer")).to_contain_text("Waiting for: late")
    expect(hall.locator("footer")).to_contain_text("Did not load: unfinished")
    expect(rows).to_have_count(11)
    expect(rows.filter(has_text="crasher")).to_contain_text("forfeits")
    expect(rows.first.locator(".score")).to_have_text(re.compile(r"^\+\d+±\d+$"))
    expect(rows.first.locator(".versus .wins")).to_have_count(8)
    expect(table.locator(".odds")).to_have_count(2)
    expect(table.locator(".seat .card:not(.back)")).to_have_count(4)
    assert not out_of_view(hall, ".leaderboard li", "footer p", "header p")
    assert str(SEED) not in json.dumps(board())
    screenshot(hall, "contest-live")

    # The server goes out of reach for a while, and then the page is reloaded.
    devices.expect_error("ERR_FAILED")
    hall.route("**/api/v1/contest", lambda route: route.abort())
    expect(hall.get_by_text("Reconnecting…")).to_be_visible()
    expect(rows).to_have_count(11)
    hall.unroute("**/api/v1/contest")
    expect(hall.get_by_text("270 of 330 hands")).to_be_visible()
    hall.reload()
    expect(table.locator(".seat")).to_have_count(2)

    play_timidly(late)
    wait_until(lambda: board()["result"], "the end of the contest")
    expect(hall.get_by_role("heading", name="raiser wins")).to_be_visible()
    expect(hall.locator(".steps li")).to_have_count(3)
    expect(hall.get_by_text(f"Seed: {SEED}")).to_be_visible()
    dark = sum(map(sum, segno.make_qr(f"{site}/contest/play", error="m").matrix))
    expect(hall.locator(".qr path")).to_have_attribute("d", re.compile(f"^(M[^M]+){{{dark}}}$"))
    assert not out_of_view(hall, ".qr", ".steps li", ".seed", ".leaderboard li")
    screenshot(hall, "contest-podium")
    axe(hall)
    rows.first.click()
    expect(hall.locator(".head-to-head")).to_have_count(10)
    hall.keyboard.press("Escape")
    button(hall, "Language").click()
    hall.get_by_label("🌐").select_option(label="Deutsch")
    expect(button(hall, "Sprache")).to_be_visible()
    assert not out_of_view(hall, ".qr", ".steps li", ".seed", ".leaderboard li", "header button")
    screenshot(hall, "contest-german")

    phone = devices.phone("/contest", width=320, height=454)
    expect(phone.get_by_role("heading", name="raiser wins")).to_be_visible()
    screenshot(phone, "contest-phone")
    phone.get_by_role("link", name="Sit down").click()
    expect(phone.get_by_role("heading", name="Play against raiser")).to_be_visible()
    assert not out_of_view(phone, "button.primary")
    screenshot(phone, "contest-sit-down")
    button(phone, "Sit down").click()
    # From either blind, the file's own move is a raise to three big blinds.
    call = button(phone, re.compile("^Call"))
    call.wait_for()
    if "25" in call.inner_text():
        call.click()
    expect(phone.get_by_text("raiser raises to 150").first).to_be_attached()
    screenshot(phone, "contest-game")

    game = phone.url
    phone.goto("/contest/play")
    button(phone, "Sit down").click()
    expect(phone).to_have_url(game)


def test_each_kind_of_game_is_joined_midway_and_shown_to_its_end(devices):
    page = devices.table(width=750, height=900)

    def show(*games):
        """Each game is joined at its last frame but one, which lasts as long as is given."""
        bodies = []
        for number, (frames, hold_ms) in enumerate(games, 1):
            holds = [0] * (len(frames) - 2) + hold_ms
            timed = [frame | {"hold_ms": ms} for frame, ms in zip(frames, holds, strict=True)]
            bodies.append({"number": number, "frames": timed})
        page.unroute("**/api/v1/contest/table")
        page.route(
            "**/api/v1/contest/table",
            lambda route: route.fulfill(json=bodies.pop(0), headers={"X-Elapsed-Ms": "0"}),
        )
        page.goto("/contest/table")

    def filmed(billed, bot):
        return film(billed, played_game(billed, [bot, bot], names=["Ann", "Bo"]))

    stays, ends, passes = [10**6, 0], [300, 10**6], [1, 1]
    stud = filmed(billing(variant="stud"), "call")
    rummy = filmed(billing("rummy", target_score=50), "greedy")
    stones = filmed(billing("stones"), "random")

    show((stones, passes), (stud, stays))
    expect(page.locator(".seat .card:not(.back)")).to_have_count(14)
    assert sorted(page.locator(".odds").all_inner_texts()) == ["0%", "100%"]
    show((stud, ends))
    expect(page.locator(".verdict")).to_contain_text("wins")
    show((rummy, stays))
    held = sum(map(len, rummy[-2]["cards"].values()))
    expect(page.locator(".open-hands .card")).to_have_count(held)
    expect(page.locator(".rummy-story")).to_contain_text(re.compile("Ann|Bo"))
    for frames in (rummy, stones):
        show((frames, ends))
        expect(page.get_by_role("heading", name=re.compile("(Ann|Bo) wins"))).to_be_visible()
