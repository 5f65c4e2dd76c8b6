"""Tours the pages in one language, trying every control. `tour.js` is the half in the page."""

import os
from pathlib import Path

from tests.browser.devices import ROOT

WEB = ROOT / "functions/tableside_functions/web"
MODULES = [
    path.relative_to(WEB).as_posix()
    for path in sorted(WEB.glob("*/**/*.js"))
    if path.parent.name not in ("installed", "contest")
]
SMALL = {"width": 320, "height": 454}
TELEVISION = {"width": 1280, "height": 720}
MOST_STEPS = 400


class Tour:
    """`texts` and `faults` hold each finding, with the first place where it was seen."""

    def __init__(self, days, language, size=SMALL, **options):
        self.api, self.language = days.api, language
        self.texts, self.faults, self.screens = {}, {}, set()
        self.page = days.phone(**size, screen=size, **options).page
        self.page.context.add_cookies(
            [{"name": "language", "value": language, "url": self.api.url}]
        )
        self.page.goto("/")
        self.page.evaluate(Path(__file__).with_suffix(".js").read_text("utf-8"), MODULES)
        full = self.api.table("stones", ["Аня", "Борис"])
        self._refusal = self.api.try_act(full.game_id, full.host, "start").json()

    def look(self, name, path, **known):
        """`known` is what the browser remembers of the game, such as its `token`."""
        games = [{"id": path.split("/")[-1].partition("?")[0], **known}] if known else []
        self.page.evaluate("given => tour.go(...given)", [path, games, self._refusal])
        self.page.wait_for_selector("main > *", state="attached")
        self.note(name)

    def explore(self, name, path, **known):
        self.look(name, path, **known)
        for _ in range(MOST_STEPS):
            if not (seen := self.page.evaluate("tour.step()")):
                return
            self._record(name, seen)
        raise AssertionError(f"The tour of {name} does not end.")

    def note(self, name):
        self._record(name, self.page.evaluate("tour.look()"))

    def _record(self, name, seen):
        place = f"{name} {seen['sheet']}".strip()
        self.screens.add(place)
        has_news = (
            set(seen["texts"]) - self.texts.keys() or set(seen["faults"]) - self.faults.keys()
        )
        if has_news and (folder := os.environ.get("SCREENSHOTS")):
            number = len(self.texts) + len(self.faults)
            self.page.screenshot(path=Path(folder) / f"{self.language}-{name}-{number:04}.png")
            place += f" #{number}"
        for found, kept in ((seen["texts"], self.texts), (seen["faults"], self.faults)):
            for each in found:
                kept.setdefault(each, place)
