"""The clock screen, on a clock that the test moves and a server that it can take away."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import button, screenshot, wait_for_version
from tests.browser.sight import out_of_view
from tests.browser.staged import answer, remember
from tests.games.poker.field import Field
from tests.games.poker.formats.real_chips.night import CASE, Night

LEVELS = [
    {"small_blind": 25, "big_blind": 50, "seconds": 600},
    {"small_blind": 50, "big_blind": 100, "seconds": 600, "break_seconds": 300},
    {"small_blind": 100, "big_blind": 200, "ante": 200, "seconds": 600},
    {"small_blind": 500, "big_blind": 1000, "seconds": 600},
]
# Everything is sized as a share of the screen, so 1920 by 1080 looks the same.
SIZES = {"television": (1280, 720), "tablet": (768, 1024)}
SPY = """
window.notes = window.locks = 0;
OscillatorNode.prototype.start = () => notes++;
OscillatorNode.prototype.stop = () => {};
navigator.wakeLock.request = async () => (locks++, { release() {} });
"""
SOUNDS = {0: None, 1: "tick", 3: "minute", 6: "level"}


class Hall:
    """Pages whose requests go to the handlers in this process, unless the server `is_away`."""

    def __init__(self, api, devices):
        self.api, self.devices, self.pages, self.is_away, self.tokens_sent = (
            api,
            devices,
            [],
            False,
            set(),
        )
        devices.expect_error("ERR_CONNECTION_REFUSED")

    def open(self, path, known=None, **size):
        page = self.devices.table(**size)
        page.route("**/api/v1/**", self._answer)
        page.clock.install(time=self.api.clock.now_ms / 1000 - 60)
        page.clock.pause_at(self.api.clock.now_ms / 1000)
        page.add_init_script(SPY)
        remember(page, "games", [known] if known else [])
        page.goto(path)
        self.pages.append(page)
        return page

    def wait(self, seconds):
        self.api.advance(seconds)
        for page in self.pages:
            page.clock.fast_forward(1000 * seconds)

    def deliver(self, game):
        for page in self.pages:
            page.evaluate("dispatchEvent(new Event('online'))")
            if self.is_away:
                page.wait_for_selector(".offline")
            else:
                wait_for_version(page, game.get()["version"])
                page.wait_for_selector(".offline", state="detached")

    def heard(self):
        """By each page, since this was last asked."""
        return [SOUNDS[page.evaluate("[notes, notes = 0][0]")] for page in self.pages]

    def _answer(self, route):
        self.tokens_sent.add(route.request.headers.get("authorization"))
        if self.is_away:
            route.abort("connectionrefused")
        else:
            answer(self.api, route)


def shows(page, selector, text):
    expect(page.locator(selector)).to_have_text(text)


def check_it_all_fits(page, name):
    """Nobody scrolls a television. A phone may, but not for the time or the blinds."""
    for device, (width, height) in {"phone": (320, 454), **SIZES}.items():
        page.set_viewport_size({"width": width, "height": height})
        screenshot(page, f"clock-{name}-{device}")
        if page.locator(".hall-time").count():
            assert out_of_view(page, ".hall-time", ".hall-blinds") == [], device
        if device in SIZES:
            assert page.locator("main").evaluate("e => e.scrollHeight - e.clientHeight") <= 1, (
                device
            )


@pytest.mark.long
def test_with_real_chips_the_clock_runs_and_sounds_while_the_server_is_away(api, devices, axe):
    settings = {"levels": LEVELS, "chip_set": CASE, "starting_stack": 5000, "buy_in": 2000}
    night, hall = Night(api, 21, start=False, **settings), Hall(api, devices)
    night.do("draw_seats")
    screen = hall.open(f"/clock/{night.id}")
    expect(screen.locator(".qr path")).to_be_visible()
    expect(screen.locator(".hall-entrants li").first).to_have_text(re.compile(r"Guest.*, seat \d"))
    check_it_all_fits(screen, "lobby")
    button(screen, "Sound is off").click()
    hall.wait(1)
    assert hall.heard() == ["tick"]
    assert screen.evaluate("locks") > 0

    night.do("start")
    hall.deliver(night)
    shows(screen, ".hall-face", "Level 110:0025/50Next: 50/100")
    assert hall.heard() == ["level"]
    phone = hall.open(f"/play/{night.id}", width=320, height=454)
    phone.get_by_text("21 of 21 left").click()
    night.out("p1")
    hall.deliver(night)
    shows(screen, ".hall-facts dd", ["20 of 21", "5,250 105 big blinds", "20:00"])
    expect(screen.locator(".hall-seats li")).to_have_count(6)
    expect(screen.locator(".hall-prizes")).to_contain_text("Prize pool 420.00")

    hall.is_away = True
    hall.deliver(night)
    for seconds, face, sound in [
        (539, "Level 11:0125/50Next: 50/100", None),
        (2, "Level 10:5925/50Next: 50/100", "minute"),
        (60, "Level 29:5950/100After a break: 100/200, ante 200", "level"),
        (600, "Break4:59Then level 3100/200Ante 200", "level"),
    ]:
        hall.wait(seconds)
        shows(screen, ".hall-face", face)
        shows(phone, ".night-clock .time", screen.locator(".hall-time").text_content())
        assert hall.heard() == [sound, sound], face
    for page in hall.pages:
        expect(page.get_by_text("Colour up the 25s now.")).to_be_visible()
    check_it_all_fits(screen, "break")
    hall.wait(300)
    shows(screen, ".hall-face", "Level 39:59100/200Ante 200Next: 500/1,000")
    assert hall.heard() == ["level", "level"]

    hall.is_away = False
    night.do("pause")
    hall.deliver(night)
    hall.wait(900)
    shows(screen, ".hall-face", "Level 3 · Paused9:59100/200Ante 200Next: 500/1,000")
    assert hall.heard() == [None, None]
    screen.clock.resume()
    axe(screen)

    night.do("resume")
    night.out(*(f"p{number}" for number in range(2, 21)))
    hall.deliver(night)
    shows(screen, ".hall-results > h2", "Guest 21 wins")
    check_it_all_fits(screen, "results")


def test_where_we_deal_it_shows_the_leaders_and_never_runs_ahead(api, devices):
    field, hall = (
        Field(api, 6, 3, levels=LEVELS, buy_in=1000, payouts=[40, 30, 20, 10]),
        Hall(api, devices),
    )
    screen = hall.open(f"/clock/{field.id}", {"id": field.id, "token": field.tokens["p1"]})
    shows(screen, ".hall-time", "10:00")
    winner, _ = field.bust(1)
    hall.wait(15)
    hall.deliver(field)
    best = field.rows()[winner]
    shows(screen, ".hall-leaders li >> nth=0", f"{best['name']}{best['stack']:,}")
    expect(screen.locator(".hall-calls")).to_contain_text("Hand for hand")
    check_it_all_fits(screen, "tables")

    hall.is_away = True
    hall.deliver(field)
    screen.clock.fast_forward(700_000)
    shows(screen, ".hall-face", "Level 1 · Waiting for the server9:4525/50Next: 50/100")
    assert hall.tokens_sent == {None}

    hall.is_away = False
    screen.goto(f"/clock/{api.table(settings={'levels': LEVELS}).game_id}")
    shows(screen, ".hall-facts dd", ["3 of 3", "5,000 100 big blinds", "20:00"])
    expect(screen.locator(".hall-leaders li")).to_have_count(3)

    for kind, settings in {"holdem": {"format": "cash"}, "stones": {}}.items():
        game_id = api.create(kind, settings=settings)["game_id"]
        screen.goto(f"/clock/{game_id}")
        shows(screen, "h1", "This game has no clock")
        expect(screen.get_by_text("Show the table")).to_have_attribute("href", f"/table/{game_id}")
