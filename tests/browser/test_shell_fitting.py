"""The shell's own screens and sheets, at the smallest sizes and with the longest names."""

import pytest
from playwright.sync_api import expect

from tests.browser.any_game import create, sheet
from tests.browser.devices import button, screenshot
from tests.browser.holdem import choose, close_sheets
from tests.support.live import wait_until

SIZES = [(320, 454), (568, 320), (750, 342), (768, 1024)]
ALIKE = [
    f"Bartholomew Featherstonehaugh-Smythe {end}"
    for end in ["Ann", "Bob", "Cyd", "Dee", "Eve", "Fay", "Gus"]
]

CALL = """async ([path, name, ...values]) =>
    (await import(new URL(path, document.scripts[0].src)))[name](...values)"""

# The letters of each name that are drawn in full, and so not under an ellipsis.
LEGIBLE = """names => names.map(name => [...name.querySelectorAll('span'), name]
    .filter(part => !part.children.length)
    .map(part => [...part.textContent].filter((_, at) => {
        const letter = new Range();
        letter.setStart(part.firstChild, at);
        letter.setEnd(part.firstChild, at + 1);
        const edge = Math.min(...[part, name].map(box => box.getBoundingClientRect().right));
        const ellipsis = part.scrollWidth > part.clientWidth ? 14 : -1;
        return letter.getBoundingClientRect().right <= edge - ellipsis;
    }).join('')).join('|'))"""

# What a toast lies over, of the controls and words in its own layer.
UNDER_TOAST = """toast => {
    const box = toast.getBoundingClientRect();
    if (box.top < 0 || box.left < 0 || box.right > innerWidth) return ['the edge'];
    const layer = toast.closest('.backdrop, .page');
    return [...layer.querySelectorAll('.bar-buttons > *, .banner, main, .sheet')].filter(other => {
        const { top, right, bottom, left } = other.getBoundingClientRect();
        return left < box.right && box.left < right && top < box.bottom && box.top < bottom;
    }).map(other => other.textContent);
}"""

UNCUED = """() => [...document.querySelectorAll('html, body, body *')].filter(box =>
    box.scrollHeight - box.clientHeight - box.scrollTop > 8
    && (box.tagName === 'HTML' || getComputedStyle(box).overflowY === 'auto')
    && getComputedStyle(box, '::after').content === 'none'
    && !box.closest('[inert]')
).map(box => box.className || box.tagName)"""


def at_each_size(page, name):
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function(f"innerWidth === {width}")
        yield
        screenshot(page, f"{name}-{width}")


def fits(page, name, *, names=None, in_view=()):
    for _ in at_each_size(page, name):
        # The page hears of its new size only with the next frame.
        wait_until(lambda: page.evaluate(UNCUED) == [], "a cue on each box that scrolls")
        for each in in_view:
            expect(each).to_be_in_viewport(ratio=1)
        if names:
            legible = page.locator(names).evaluate_all(LEGIBLE)
            assert len(set(legible)) == len(legible) >= len(ALIKE), legible


@pytest.mark.parametrize("screen", ["play", "table"])
def test_every_list_tells_names_apart_and_shows_a_bots_level(devices, site, screen):
    game = create(site, "rummy", ALIKE, start=False)
    page = devices.holding(
        game.id, token=game.tokens["p1"], host_token=game.host_token, screen=screen
    )
    choose(page, "Add a bot: Easy")
    expect(page.locator(".roster .bot")).to_have_text("Easy bot")
    fits(page, f"{screen}-lobby", names=".roster .name", in_view=[button(page, "Start game")])
    choose(page, "Seating")
    expect(sheet(page).locator(".bot")).to_have_text("Easy bot")
    fits(page, f"{screen}-seating", names=".sheet .name")
    close_sheets(page)
    choose(page, f"Remove {ALIKE[2]}")
    expect(sheet(page).get_by_role("heading")).to_have_text("Remove Bartholomew Fe…Cyd?")
    fits(page, f"{screen}-removal", in_view=[button(page, "Remove")])
    choose(page, "Go back", "How to play")
    fits(page, f"{screen}-guide", in_view=[button(page, "Got it")])
    choose(page, "Got it", "Host")
    expect(sheet(page).locator(".bot")).to_have_text("Easy bot")
    fits(page, f"{screen}-host", names=".sheet .name")

    game.host("start")
    game.host("end")
    expect(page.locator(".standings .bot")).to_have_text("Easy bot")
    fits(
        page, f"{screen}-standings", names=".standings .name", in_view=[button(page, "Play again")]
    )


def test_a_television_shows_the_whole_lobby(devices, site):
    """Nobody can scroll one."""
    table = create(site, "holdem", [*ALIKE, "Hal", "Ivy"], start=False).table(devices)
    expect(table.locator(".advice")).to_be_in_viewport(ratio=1)
    expect(button(table, "Settings")).to_be_in_viewport(ratio=1)
    screenshot(table, "television-lobby")


def test_the_cue_goes_at_the_end_of_what_scrolls(devices):
    page = devices.phone("/", width=320, height=454)
    expect(page.locator("main")).to_have_attribute("data-more", "")
    fits(page, "home")
    page.set_viewport_size({"width": 320, "height": 454})
    page.locator("main").evaluate("main => main.scrollTo(0, main.scrollHeight)")
    expect(page.locator("[data-more]")).to_have_count(0)


@pytest.mark.parametrize("screen", ["play", "table"])
def test_a_toast_covers_nothing(devices, site, screen):
    game = create(site, "stones")
    page = devices.holding(
        game.id, token=game.tokens["p1"], host_token=game.host_token, screen=screen
    )
    page.wait_for_selector(".frame")
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))

    def toast_is_clear(name, text):
        page.evaluate(CALL, ["ui/toast.js", "toast", text])
        for _ in at_each_size(page, f"{screen}-toast-{name}"):
            assert page.locator(".toast").last.evaluate(UNDER_TOAST) == []

    toast_is_clear("short", "Level 2: the blinds go up to 50/100.")
    game.host("pause")
    expect(button(page, "Resume")).to_be_visible()
    toast_is_clear("long", f"The host moved 1,500 chips from {ALIKE[0]} to {'W' * 40}.")
    choose(page, "Host")
    expect(sheet(page)).to_be_visible()
    toast_is_clear("sheet", "The host locked the game, so that nobody new can join it.")


def test_a_shortened_name_differs_from_every_other(devices):
    page = devices.phone("/")

    def shortened(names, letters):
        return [
            page.evaluate(CALL, ["ui/names.js", "shorten", name, names, letters]) for name in names
        ]

    assert shortened(["Christopher A", "Christopher B", "Wilhelmina Grey", "Ann"], 10) == [
        "Christop…A",
        "Christop…B",
        "Wilhelmin…",
        "Ann",
    ]
    for names in (
        ["W" * 38 + str(number) for number in range(1, 11)],
        [f"Maximiliana {middle} of the Northern Isles {end}" for middle in "AB" for end in "XY"],
        ["a" * at + "b" + "a" * (39 - at) for at in range(4, 40, 4)],
        ["🂡" * 30 + "1", "🂡" * 30 + "2"],
    ):
        for letters in (6, 18):
            short = shortened(names, letters)
            assert len(set(short)) == len(names), short
            assert max(map(len, short)) <= letters, short
