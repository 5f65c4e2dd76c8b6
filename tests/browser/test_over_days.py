"""A seat that lasts, on the smallest phone: own links, long turns and the video call."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import button, join, screenshot
from tests.browser.staged import StagedGame

SMALL = {"width": 320, "height": 454}
DAY = 86_400

pytestmark = pytest.mark.long


def choose(page, *names):
    for name in names:
        button(page, name).last.click()


def test_a_family_sets_up_a_slow_game_and_ann_keeps_her_seat_on_two_devices(devices, axe):
    devices.expect_error("status of (401|403|422)")
    ann = devices.phone("/", **SMALL)
    choose(ann, "Stones")
    ann.get_by_label("Time for a move").select_option(label="3 days")
    expect(ann.locator(".preset[aria-pressed=true]")).to_have_count(0)
    screenshot(ann, "days-setup")
    choose(ann, "Create game")
    join(ann, "Ann")
    bob = join(devices.phone(ann.url, **SMALL), "Bob")
    watcher = devices.table(ann.url.replace("/play/", "/table/"))

    choose(ann, "Host", "Pin a video call")
    ann.get_by_label("Paste the link").fill("http://meet.example.org/abc")
    choose(ann, "Save")
    expect(ann.get_by_role("alert")).to_contain_text("https://")
    screenshot(ann, "days-pinning")
    ann.get_by_label("Paste the link").fill("Join us: meet.example.org/abc.")
    choose(ann, "Save")
    call = bob.get_by_role("link", name="Video call meet.example.org")
    expect(call).to_have_attribute("href", "https://meet.example.org/abc")
    expect(call).to_have_attribute("rel", "noopener noreferrer")
    expect(bob.locator(".roster")).to_contain_text("3 days a move")
    screenshot(bob, "days-lobby")

    choose(ann, "My link", "Make my link")
    expect(ann.locator(".sheet .qr path")).to_be_visible()
    link = "/play/" + ann.locator(".sheet .link").inner_text().partition("/play/")[2]
    expect(ann.locator(".sheet .qr")).to_be_in_viewport(ratio=1)
    screenshot(ann, "days-link")
    axe(ann)
    choose(ann, "Close", "Start game")
    expect(watcher.locator(".shot-clock")).to_have_text("3 days left")
    expect(watcher.locator(".call-link")).to_have_count(0)

    tablet = devices.phone(link, **SMALL)
    expect(tablet.locator(".shot-clock").first).to_have_text("3 days left")
    assert "#" not in tablet.url
    screenshot(tablet, "days-playing")
    choose(tablet, "Menu")
    expect(tablet.get_by_text(re.compile(r"deadline: \w+,? \d+ \w+, \d+:\d\d"))).to_be_visible()
    screenshot(tablet, "days-menu")
    choose(tablet, "My link")
    expect(tablet.locator(".sheet .link")).to_contain_text(link)

    bob.goto(link)
    expect(bob.get_by_role("dialog", name="Switch to Ann’s seat?")).to_be_visible()
    screenshot(bob, "days-other-seat")
    choose(bob, "Go back")
    bob.goto("/")
    expect(bob.locator(".your-games")).to_contain_text(re.compile("With Ann.*3 days left"))
    screenshot(bob, "days-home")
    bob.goto(link)
    with bob.expect_navigation():
        choose(bob, "Switch seats")

    choose(ann, "Menu", "My link")
    expect(ann.get_by_text("2 devices have come by it.")).to_be_visible()
    choose(ann, "Revoke my link")
    screenshot(ann, "days-revoking")
    choose(ann, "Revoke")
    for page in (tablet, bob):
        expect(page.get_by_text("This device no longer holds a seat.")).to_be_attached()
    expect(button(ann, "Make my link")).to_be_visible()


def test_a_slow_tournament_gets_levels_of_days(devices):
    host = devices.phone("/", **SMALL)
    choose(host, "Customise")
    host.get_by_label("Time for a move").select_option(label="1 day")
    host.get_by_label("Each level lasts").select_option(label="14 days")
    host.get_by_label("Each level lasts").scroll_into_view_if_needed()
    screenshot(host, "days-editor")
    choose(host, "Create this game")
    expect(host.locator(".roster")).to_contain_text(re.compile("14 days a level.*1 day a move"))


def test_whoever_comes_back_tomorrow_can_replay_the_hand_that_ended(api, devices):
    game = StagedGame(api, ["Ann", "Bob"], format="cash", turn_seconds=2 * DAY)
    api.act(game.id, game.tokens[game.view()["to_act"]], "fold")
    api.advance(DAY)

    phone = game.open(devices, game.view()["to_act"], **SMALL)
    expect(phone.locator(".shot-clock").first).to_have_text("24 hrs left")
    screenshot(phone, "days-poker")
    other = game.open(devices, next(p for p in game.tokens if p != game.view()["to_act"]), **SMALL)
    expect(other.locator(".shot-clock")).to_have_text("24 hrs left")
    screenshot(other, "days-poker-waiting")
    choose(phone, "Replay it")
    expect(phone.get_by_role("dialog", name="Replay")).to_be_visible()
    expect(phone.get_by_text("Hand 1 has ended.")).to_have_count(0)
