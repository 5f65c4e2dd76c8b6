"""Phones and table screens in Chromium, each with its own storage, watched for console errors."""

import json
import os
import re
import shutil
from pathlib import Path

from tests.support.live import wait_until

ROOT = Path(__file__).parents[2]
AXE = ROOT / "node_modules/axe-core/axe.min.js"

# The WebUI features draw the browser's own toolbar, which doubles the CPU that tests take. This
# list replaces Playwright's, so the rest repeats what keeps the browser steady and off the network.
_FEATURES_OFF = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,"
    "PreloadTopChromeWebUI,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,"
    "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,PaintHolding,"
    "OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch"
)
_FLAGS = [
    f"--disable-features={_FEATURES_OFF}",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]

# A test taps faster than a finger can, and need not wait for each control to settle.
_NO_TAP_GUARD = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(":root { --settle-ms: 0 !important }");
  document.adoptedStyleSheets = [sheet];
}"""


def find_chromium():
    """The headless shell first, since it takes a quarter less time."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome")
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright):
    return playwright.chromium.launch(executable_path=find_chromium(), args=_FLAGS)


class Devices:
    def __init__(self, browser, url):
        self.browser = browser
        self.url = url
        self.errors = []
        self._expected = []
        self._contexts = []
        self._fetching = set()

    def phone(self, path=None, *, width=375, height=667, **options):
        return self._open(path, width, height, is_mobile=True, has_touch=True, **options)

    def table(self, path=None, *, width=1280, height=720, **options):
        return self._open(path, width, height, **options)

    def holding(self, game_id, *, token=None, host_token=None, screen="play", **options):
        """A device that already has these tokens, for a game set up through the API."""
        known = {"id": game_id, "token": token, "hostToken": host_token}
        page = (self.phone if screen == "play" else self.table)(**options)
        stored = json.dumps(json.dumps([known]))
        page.add_init_script(f"localStorage['tableside.games'] ??= {stored}")
        page.goto(f"/{screen}/{game_id}")
        return page

    def expect_error(self, pattern):
        """Chromium logs every refused request as an error, so a test that provokes one says so."""
        self._expected.append(re.compile(pattern))

    def go_offline(self, page):
        """Once its code has arrived. A page that loses a part reloads itself when it can."""
        wait_until(lambda: page.evaluate("true") and not self._fetching, "the page's parts")
        page.context.set_offline(True)

    def unexpected_errors(self):
        return [text for text in self.errors if not any(p.search(text) for p in self._expected)]

    def close(self):
        for context in self._contexts:
            context.close()

    def _open(self, path, width, height, *, guarded=False, **options):
        """Only a `guarded` device ignores stray taps, as a real one does."""
        defaults = {"base_url": self.url, "reduced_motion": "reduce", "locale": "en-GB"}
        size = {"width": width, "height": height}
        context = self.browser.new_context(viewport=size, **defaults | options)
        self._contexts.append(context)
        if not guarded:
            context.add_init_script(_NO_TAP_GUARD)
        page = context.new_page()
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.on("request", lambda each: "/assets/" in each.url and self._fetching.add(each))
        page.on("requestfinished", lambda each: self._fetching.discard(each))
        page.on("requestfailed", lambda each: self._fetching.discard(each))
        if path:
            page.goto(path)
        return page


def button(page, name):
    """The button with exactly this name, or whose name matches this pattern."""
    return page.get_by_role("button", name=name, exact=True)


def join(page, name):
    page.get_by_label("Your name").fill(name)
    button(page, "Join").click()
    page.get_by_label("Your name").wait_for(state="detached")
    return page


def version_of(page):
    return int(page.locator(".frame").get_attribute("data-version"))


def wait_for_version(page, version):
    """Until the page shows this version of the game, or a later one.

    Take it from an action's reply: a new watcher also makes a version, and that one is not pushed.
    """
    page.wait_for_selector(f"//*[@data-version >= {version}]", state="attached")


def screenshot(page, name):
    """Saves a picture if SCREENSHOTS names a folder. Either way, nothing may stick out sideways."""
    if folder := os.environ.get("SCREENSHOTS"):
        page.screenshot(path=Path(folder) / f"{name}.png")
    too_wide = page.evaluate(
        """width => [...document.querySelectorAll('html, main, .sheet-body')]
            .filter(box => box.scrollWidth > Math.min(width, box.clientWidth) + 1)
            .map(box => box.className || box.tagName)""",
        page.viewport_size["width"],
    )
    assert not too_wide, f"{name} scrolls sideways: {too_wide}"


def serious_axe_findings(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    found = page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")["violations"]
    return [
        f"{rule['id']}: {node['html']}\n{node['failureSummary']}"
        for rule in found
        if rule["impact"] in ("serious", "critical")
        for node in rule["nodes"]
    ]
