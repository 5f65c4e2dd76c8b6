"""Phones that can be notified, on a site whose days pass at once. The fixture is `days`.

Only what needs a real push service or a desktop is stubbed: the permission, the subscription, and
the tray in which a notification lies. The pages, the worker and the encryption are the real ones.
"""

import json
from contextlib import contextmanager
from dataclasses import dataclass

from tests.browser.devices import Devices, wait_for_version
from tests.support.clocked import clocked_server
from tests.support.push_service import PushService, to_text

# What a browser would keep is kept in `localStorage`, so that it lasts through a reload.
_PAGE_STUBS = """if (isSecureContext && location.protocol !== "about:") {
  const get = () => localStorage.stubPermission ?? "default";
  Object.defineProperty(Notification, "permission", { get });
  Notification.requestPermission = async () => (localStorage.stubPermission ??= await stubAsk());
  const held = () => {
    const { json, key } = JSON.parse(localStorage.stubSubscription ?? "{}");
    const unsubscribe = async () => {
      delete localStorage.stubSubscription;
      await stubUnsubscribe();
      return true;
    };
    const options = { applicationServerKey: Uint8Array.from(key ?? []).buffer };
    return json ? { endpoint: json.endpoint, toJSON: () => json, options, unsubscribe } : null;
  };
  PushManager.prototype.getSubscription = async () => held();
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    const key = [...applicationServerKey];
    localStorage.stubSubscription = JSON.stringify({ json: await stubSubscribe(key), key });
    return held();
  };
}"""

_IN_WORKER = """async ({ type, message, data }) => {
  while (self.registration?.active?.scriptURL !== self.location.href) {
    await new Promise((again) => setTimeout(again, 20));
  }
  const did = { shown: [], opened: null, focused: null };
  registration.showNotification = async (title, options) => did.shown.push({ title, ...options });
  registration.getNotifications = async () =>
    did.shown.map((one) => ({ close: () => (one.closed = true) }));
  clients.openWindow = async (url) => (did.opened = url);
  WindowClient.prototype.focus = async function () { did.focused = this.url; };
  const event = type === "push"
    ? new PushEvent(type, { data: JSON.stringify(message) })
    : Object.assign(new Event(type), { notification: { data, close() {} } });
  const work = [];
  event.waitUntil = (promise) => work.push(promise);
  dispatchEvent(event);
  await Promise.all(work);
  return did;
}"""


@dataclass
class Shown:
    title: str
    body: str
    lang: str
    data: str
    is_quiet: bool
    """It made no sound and was taken down at once, because the game was in use."""


class Phone:
    """`page` is its tab. `receiver` is its subscription at the stand-in, once it has one."""

    def __init__(self, page, site):
        self.page, self.receiver, self._site = page, None, site
        self.answer, self.times_asked = "granted", 0
        """To the browser's question whether to allow notifications."""
        context = page.context
        context.expose_function("stubAsk", self._ask)
        context.expose_function("stubSubscribe", self._subscribe)
        context.expose_function("stubUnsubscribe", self._unsubscribe)
        context.add_init_script(_PAGE_STUBS)

    def open(self, game_id, token=None):
        """With a token, it holds that seat."""
        if token:
            stored = json.dumps(json.dumps([{"id": game_id, "token": token}]))
            held = f"localStorage['tableside.games'] ??= {stored}"
            self.page.add_init_script(f"if (location.protocol !== 'about:') {held}")
        self.page.goto(f"/play/{game_id}")
        self.page.wait_for_selector(".frame")
        return self

    def turn_on(self):
        """From the menu, in any language."""
        page = self.page
        page.locator(".bar-buttons button").last.click()
        page.locator("button.notifications").click()
        page.locator("[role=dialog] button.primary").click()
        page.wait_for_selector("[role=dialog] .notifications-on")
        page.keyboard.press("Escape")
        page.keyboard.press("Escape")
        page.wait_for_selector("[role=dialog]", state="detached")
        return self

    def put_away(self):
        """Close the game. While it is open, a turn that stays on the screen is not notified."""
        self.page.goto("about:blank")

    def catch_up(self, game_id):
        """Have the open page read the game now, and not at its next poll."""
        self.page.evaluate("dispatchEvent(new Event('online'))")
        wait_for_version(self.page, self._site.api.view(game_id)["version"])

    def notifications(self):
        """What the worker shows for the messages that have come since the last call."""
        messages = self.receiver.take() if self.receiver else []
        shown = [each for m in messages for each in self._in_worker("push", message=m)["shown"]]
        return [
            Shown(s["title"], s["body"], s["lang"], s["data"], s["silent"] and "closed" in s)
            for s in shown
        ]

    def tap(self, shown):
        """Returns whether the worker "opened" the game, or "focused" a page that had it open."""
        did = self._in_worker("notificationclick", data=shown.data)
        if did["opened"]:
            self.page.goto(did["opened"])
            self.page.wait_for_selector(".frame")
        return "opened" if did["opened"] else did["focused"] and "focused"

    def _in_worker(self, event, **fields):
        context = self.page.context
        workers = context.service_workers or [context.wait_for_event("serviceworker")]
        return workers[-1].evaluate(_IN_WORKER, {"type": event, **fields})

    def _ask(self):
        self.times_asked += 1
        return self.answer

    def _subscribe(self, key):
        self.receiver = self._site.service.receiver(to_text(bytes(key)))
        return self.receiver.subscription

    def _unsubscribe(self):
        self.receiver.is_gone = True


@dataclass
class SiteOverDays:
    api: object
    """An `Api`. When `api.advance(seconds)` returns, all that fell due has been sent."""
    service: PushService
    devices: Devices

    def phone(self, **options):
        """It takes the options of `Devices.phone`, such as `locale` and `timezone_id`."""
        return Phone(self.devices.phone(**options), self)


@contextmanager
def site_over_days(browser):
    with PushService() as service, clocked_server() as api:
        api.push_services = service.port
        devices = Devices(browser, api.url)
        try:
            yield SiteOverDays(api, service, devices)
        finally:
            devices.close()
