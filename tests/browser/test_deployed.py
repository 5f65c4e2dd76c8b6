"""The pages as they are built for AWS, where every request and socket message is an invocation."""

import json
import os
import re
from urllib.parse import urlsplit

import httpx
import pytest
from playwright.sync_api import expect

from scripts import bundle
from tableside_cli.client import Client
from tests.browser import any_game
from tests.browser.devices import button
from tests.browser.first_loads import (
    FIRST_LOAD_BYTES,
    HEAVIEST_BUNDLED_LANGUAGE,
    TRANSFERRED,
    Scales,
    weigh_the_heaviest,
)
from tests.browser.holdem import STILL, choose, close_sheets
from tests.support.live import Server, wait_until

# Or on a busy machine the page would poll while it waits for its socket.
NO_LONG_TIMERS = """{
  const set = setTimeout;
  setTimeout = (callback, ms) => (ms >= 1000 ? 0 : set(callback, ms));
}"""


@pytest.fixture(scope="module")
def site(browser, tmp_path_factory):
    """The local server, running the functions' code as `sam build` lays it out."""
    if not bundle.ESBUILD.exists():
        pytest.skip("esbuild is not installed: run `make check-bundler`")
    code = tmp_path_factory.mktemp("code")
    bundle.add_function_code(code)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(code), prepend=os.pathsep)
        with Server(tmp_path_factory.mktemp("games")) as server:
            yield server.url


def record_invocations(page):
    """A growing list of the paths that it requests and the actions that its sockets send."""
    invoked = []

    def note_message(text):
        invoked.append(json.loads(text)["action"])

    page.on("request", lambda request: invoked.append(urlsplit(request.url).path))
    page.on("websocket", lambda socket: socket.on("framesent", note_message))
    return invoked


def first_load(page, path, ready, last):
    """The invocations until `ready` is shown and `last` is sent. It must also be small."""
    page.add_init_script(NO_LONG_TIMERS)
    invoked = record_invocations(page)
    page.goto(path)
    page.wait_for_selector(ready)
    # Playwright delivers events only while it is being called.
    wait_until(lambda: page.title() and last in invoked, last)
    assert 10_000 < page.evaluate(TRANSFERRED) < FIRST_LOAD_BYTES
    # It reports no request for an icon.
    icons = [link.get_attribute("href") for link in page.locator("link[rel=icon]").all()]
    assert [icon.split(":")[0] for icon in icons] == ["data"]
    return sorted(re.sub(r"-[0-9a-f]{12}\.js$", "", path) for path in invoked)


def first_visit(page, screen, game, *parts):
    path = f"/{screen}/{game.id}"
    parts = [f"/parts/en/{part}" for part in parts]
    assert first_load(page, path, ".frame", "watch") == sorted(
        [path, *parts, "/api/v1/config", f"/api/v1/games/{game.id}", "watch"]
    )


def follow(page, name, ready):
    """A link in the menu. Returns how many style sheets the next page has."""
    choose(page, "Menu")
    page.get_by_role("link", name=name).click()
    page.wait_for_selector(ready)
    return page.evaluate("document.styleSheets.length")


@any_game.in_every_kind
def test_a_phones_first_visit_is_five_invocations_and_brings_the_whole_game(devices, site, kind):
    game = any_game.create(site, kind, ["Ann", "Bob"])
    phone = devices.phone()
    known = json.dumps([{"id": game.id, "token": game.tokens[game.to_act]}])
    phone.add_init_script(f"localStorage['tableside.games'] = {json.dumps(known)}")
    first_visit(phone, "play", game, kind)
    # Only the game's own screen names the player who is waiting.
    rival = "Bob" if game.name_of(game.to_act) == "Ann" else "Ann"
    seated = phone.locator(".frame").get_by_text(rival).filter(visible=True).first
    expect(seated).to_be_visible()

    later = record_invocations(phone)
    choose(phone, "Menu")
    button(any_game.sheet(phone), "How to play").click()
    expect(any_game.sheet(phone).get_by_role("heading").nth(2)).to_be_attached()
    close_sheets(phone)
    sheets_at_the_table = follow(phone, "Table screen", ".on-table .frame")
    expect(seated).to_be_visible()
    files = [path for path in later if not path.startswith(("/api/", "watch"))]
    parts = ["turns", "rules", "table"] if kind == "holdem" else ["turns"]  # The menu needs turns.
    assert [path.partition("-")[0] for path in files] == [f"/parts/en/{part}" for part in parts]
    assert follow(phone, "Home", ".presets") < sheets_at_the_table


def test_another_poker_game_brings_one_more_part_and_the_replayer_another(devices, site):
    game = any_game.create(site, "holdem", ["Ann", "Bob"], variant="razz", **STILL)
    game.move("bring_in", "fold")
    page = devices.table()
    invoked = first_load(page, f"/table/{game.id}", ".game-line", "watch")
    assert [path for path in invoked if "/parts/" in path] == [
        "/parts/en/holdem",
        "/parts/en/table",
        "/parts/en/variants",
    ]
    expect(page.locator(".game-line")).to_have_css("display", "flex")
    choose(page, "Menu", "Replay hands")
    expect(page.locator(".replay .up .card")).to_have_count(2)


def test_a_guest_who_has_yet_to_join_needs_the_same_five_and_a_poker_table_six(devices, site):
    first_visit(devices.phone(), "play", any_game.create(site, "holdem", start=False), "holdem")
    first_visit(devices.table(), "table", any_game.create(site, "holdem"), "holdem", "table")


@pytest.mark.long
def test_the_heaviest_first_loads_are_small(devices):
    scales = Scales(devices, HEAVIEST_BUNDLED_LANGUAGE)
    weigh_the_heaviest(scales)
    scales.check()


def test_a_club_is_one_part_that_holds_its_admins_sheets_too(devices, site):
    with Client(site) as client:
        made = client.request("POST", "/clubs", {"name": "Friday Club"})
    page, path = devices.phone(), f"/club/{made['club_id']}"
    view = f"/api/v1/clubs/{made['club_id']}"
    invoked = first_load(page, f"{path}#key={made['admin_token']}", ".club-panels", view)
    assert invoked == [view, path, "/parts/en/club"]
    expect(page.locator(".club-panels")).to_have_css("max-width", "928px")
    choose(page, "Start a game", "Create game")
    any_game.says(page, "A game of Friday Club")


def test_home_leads_to_the_editor_and_allows_only_its_own_script_and_styles(devices):
    page = devices.phone()
    presets = "/api/v1/holdem/presets"
    parts = ["/parts/en/holdem", "/parts/en/home"]
    assert first_load(page, "/", ".presets", presets) == ["/", presets, *parts]
    expect(page.locator(".presets")).to_have_css("display", "grid")
    choose(page, "Customise")
    expect(page.locator(".evening").first).to_have_css("flex-wrap", "wrap")
    assert devices.unexpected_errors() == []

    devices.expect_error("Content Security Policy")
    page.evaluate(
        """[['script', 'ran = 1'], ['style', 'body { display: none }']].forEach(([tag, text]) => {
            document.head.appendChild(document.createElement(tag)).textContent = text;
        })"""
    )
    assert page.evaluate("window.ran") is None
    expect(page.locator("body")).not_to_have_css("display", "none")


@pytest.mark.parametrize(
    ("accepted", "encoding"), [("gzip, br", "br"), ("br;q=0, gzip", "gzip"), ("identity", None)]
)
def test_the_page_comes_in_the_smallest_form_that_is_accepted(site, accepted, encoding):
    reply = httpx.head(site, headers={"Accept-Encoding": accepted}, trust_env=False)
    assert reply.headers.get("content-encoding") == encoding
    assert "script-src 'sha256-" in reply.headers["content-security-policy"]


def test_the_home_screens_files_are_deployed(site):
    with httpx.Client(base_url=f"{site}/installed/", trust_env=False) as client:
        icons = [icon["src"] for icon in client.get("app.webmanifest").json()["icons"]]
        names = [*icons, "icon-180.png", "badge-96.png", "en/service-worker.js"]
        assert {client.get(name).status_code for name in names} == {200}


def test_the_brotli_copy_has_no_address_of_its_own(site):
    with httpx.Client(base_url=site, trust_env=False) as client:
        release = client.head("/").headers["etag"].split('"')[1]
        assert client.get(f"/assets/{release}/index.html").status_code == 200
        assert client.get(f"/assets/{release}/index.html.br").status_code == 404
