"""Taps by coordinates on a page whose clock stands still, so that load cannot stretch a gap."""

from itertools import cycle

from tests.support.live import wait_until

GAPS_MS = (100, 175, 250)
SETTLED_MS = 1000

# The guard stops a tap at the window, so whatever gets as far as the document has counted.
_SPY = """() => {
  window.spied = { actions: [], clicks: 0 };
  const send = fetch;
  window.fetch = (url, options) => {
    if (options.method === "POST" && !url.endsWith("/qr")) {
      spied.actions.push(JSON.parse(options.body).action?.type ?? url.split("/").pop());
    }
    return send(url, options);
  };
  // A label only passes its tap on to its control.
  const counts = target => target.matches("input") || !target.closest("label, [data-repeats]");
  document.addEventListener("click", ({ target }) => {
    if (counts(target)) spied.clicks++;
  }, true);
}"""

# A point at which the control is on top: a card in a fan shows only its corner.
_AIM = """control => {
  control.scrollIntoView({ block: "nearest", inline: "nearest" });
  const { x, y, width, height } = control.getBoundingClientRect();
  return [[0.5, 0.5], [0.15, 0.5], [0.15, 0.2]]
    .map(([across, down]) => [x + across * width, y + down * height])
    .find(point => control.contains(document.elementFromPoint(...point)));
}"""


class Thumb:
    def __init__(self, page, client):
        self.page, self._client = page, client
        self._gaps = cycle(GAPS_MS)
        self._requests = set()
        page.wait_for_selector(".frame")
        page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
        page.evaluate(_SPY)
        page.on("request", lambda request: self._requests.add(request))
        for ending in ("requestfinished", "requestfailed"):
            page.on(ending, lambda request: self._requests.discard(request))

    @property
    def actions(self):
        """The type of each that the page has sent."""
        return self.page.evaluate("spied.actions")

    def wait(self, ms=SETTLED_MS):
        """Until the page shows the game as it is, and then so long on its clock."""
        # Playwright delivers events only while it is being called.
        wait_until(lambda: self.page.evaluate("true") and not self._requests, "the replies")
        turn = self._client.view(self.page.url.rsplit("/", 1)[1])["turn"]
        self.page.wait_for_selector(f"//*[@data-turn >= {turn}]", state="attached")
        self.page.clock.run_for(ms)

    def aim(self, control):
        return control.evaluate(_AIM)

    def tap(self, control):
        self.page.touchscreen.tap(*self.aim(control))
        self.wait()

    def double_tap(self, control):
        self.double_tap_at(self.aim(control), control)

    def double_tap_at(self, point, name):
        """The first tap has had its whole effect when the second lands, which must have none."""
        self.page.touchscreen.tap(*point)
        self.wait(next(self._gaps))
        after_one = self.page.evaluate("spied")
        self.page.touchscreen.tap(*point)
        after_two = self.page.evaluate("spied")
        assert after_two == after_one, f"A second tap on {name} counted: {after_one}, {after_two}"
        self.wait()
