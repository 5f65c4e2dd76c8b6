import json
import re

import pytest
from playwright.sync_api import expect

from tableside_functions.api import pages
from tableside_functions.languages import catalogue
from tests.browser.devices import button, join, screenshot

SMALL = {"width": 320, "height": 454}
DAY = 86_400


@pytest.fixture
def dutch(monkeypatch, tmp_path):
    """A language of the test's own, so that correcting a translation cannot fail it."""
    entry = 'msgid "Go to table {table}."\nmsgstr "Ga naar tafel {table}."\n'
    (tmp_path / "nl.po").write_text(entry)
    monkeypatch.setattr(catalogue, "FOLDER", tmp_path)
    monkeypatch.setattr(pages, "_languages", lambda: ["en", "nl"])
    return "nl"


def move(api, table):
    token = table.tokens[api.view(table.game_id)["to_act"]]
    api.act(table.game_id, token, api.view(table.game_id, token)["legal"][0])


def pass_turn_to(api, table, player):
    while api.view(table.game_id)["to_act"] != player:
        move(api, table)


def listeners(api, game_id):
    notices = api.stored(game_id).notices
    return list(notices.listeners) if notices else []


def until(page, condition):
    """Playwright answers the page's stubs only while it is being called."""
    for _ in range(1200):
        if condition():
            return
        page.wait_for_timeout(50)
    raise AssertionError("It never happened.")


@pytest.mark.long
def test_a_player_asks_once_is_told_in_each_game_and_turns_it_off(days, axe, dutch):
    api, phone = days.api, days.phone(**SMALL, timezone_id="Asia/Tokyo")
    page = phone.page
    table = api.table("stones", ["Ann"], {"turn_seconds": DAY}, start=False)
    join(phone.open(table.game_id).page, "Bob")
    screenshot(page, "notify-lobby")
    button(page, "Notify me of my turns").click()
    screenshot(page, "notify-off")
    button(page, "Turn on notifications").click()
    expect(page.get_by_text("Notifications are on")).to_be_visible()
    screenshot(page, "notify-on")
    axe(page)

    phone.put_away()
    api.act(table.game_id, table.host, "start")
    pass_turn_to(api, table, "p2")
    api.advance(DAY - 1)
    start, turn, reminder = phone.notifications()
    assert (start.title, start.body, start.is_quiet) == ("The game has begun", "Friday", False)
    assert (turn.title, reminder.title) == ("It’s your turn", "It’s still your turn")
    assert re.fullmatch(r"Friday\nYour time runs out: Sat,? 16 Jan,? (at )?17:00", reminder.body)
    assert (phone.tap(turn), page.url) == ("opened", f"{api.url}/play/{table.game_id}")
    assert phone.tap(reminder) == "focused"

    # Another game, in another language, with no asking.
    other = api.table("rummy", ["Cy"], start=False)
    join(phone.open(other.game_id).page, "Bob")
    until(page, lambda: listeners(api, other.game_id) == ["p2"])
    api.act(other.game_id, other.host, "start")
    api.advance(0.5)
    assert [(s.data, s.is_quiet) for s in phone.notifications()] == [(other.game_id, True)]
    page.context.add_cookies([{"name": "language", "value": dutch, "url": api.url}])
    with page.context.expect_event("serviceworker"):
        page.goto("/")
    phone.receiver.messages.append({"occasion": "move", "game_id": "X", "name": "F", "table": 3})
    [moved] = phone.notifications()
    assert (moved.lang, moved.body) == (dutch, "F\nGa naar tafel 3.")
    page.context.clear_cookies()

    phone.open(other.game_id)
    button(page, "Menu").click()
    button(page, "Notifications").click()
    button(page, "Turn off notifications").click()
    expect(button(page, "Turn on notifications")).to_be_visible()
    assert (listeners(api, other.game_id), phone.receiver.is_gone) == ([], True)
    assert phone.times_asked == 1


@pytest.mark.long
def test_a_turn_that_stays_on_the_screen_is_not_notified(days):
    api, table = days.api, days.api.table("stones", ["Ann", "Bob"], {"turn_seconds": 3})
    pass_turn_to(api, table, "p1")
    phone = days.phone().open(table.game_id, table.tokens["p2"]).turn_on()
    with phone.page.expect_response("**/notifications/seen"):
        move(api, table)
        phone.catch_up(table.game_id)
    api.advance(2)
    assert phone.notifications() == []

    phone.put_away()
    move(api, table)
    move(api, table)
    api.advance(2)
    assert [shown.title for shown in phone.notifications()] == ["It’s your turn"]


@pytest.mark.long
def test_a_tablet_that_was_left_on_does_not_silence_a_turn(days):
    api, table = days.api, days.api.table("stones", ["Ann", "Bob"], {"turn_seconds": DAY})
    pass_turn_to(api, table, "p1")
    tablet = days.phone()
    page, reports = tablet.page, []
    page.clock.install()
    page.on("request", lambda each: "/seen" in each.url and reports.append(each.post_data_json))
    tablet.open(table.game_id, table.tokens["p2"]).turn_on()
    page.clock.fast_forward(11 * 60_000)
    move(api, table)
    tablet.catch_up(table.game_id)
    page.clock.run_for(11_000)

    move(api, table)
    move(api, table)
    page.keyboard.press("Shift")
    tablet.catch_up(table.game_id)
    with page.expect_response("**/notifications/seen"):
        page.clock.run_for(11_000)
    assert [report["turn"] for report in reports] == [api.view(table.game_id)["turn"]]


@pytest.mark.long
def test_a_device_that_switches_seats_is_told_only_of_the_new_one(days):
    api, table = days.api, days.api.table("stones", ["Ann", "Bob"], {"turn_seconds": DAY})
    days.devices.expect_error("status of 403")
    path = f"/api/v1/games/{table.game_id}/own-link"
    ticket = api.request("POST", path, json={}, token=table.tokens["p1"]).json()["ticket"]
    page = days.phone().open(table.game_id, table.tokens["p2"]).turn_on().page
    page.goto(f"/play/{table.game_id}#ticket={ticket}")
    with page.expect_navigation(url=f"**/{table.game_id}", wait_until="load"):
        button(page, "Switch seats").click()
    until(page, lambda: "p1" in listeners(api, table.game_id))
    assert listeners(api, table.game_id) == ["p1"]


@pytest.mark.long
def test_a_game_over_days_is_kept_and_notified_behind_many_newer_games(days):
    api = days.api
    slow, new = (api.table("stones", ["Ann", "Bob"], {"turn_seconds": DAY}) for _ in range(2))
    days.devices.expect_error("status of 404")
    known = [
        {"id": new.game_id, "token": new.tokens["p1"]},
        *({"id": f"LEFT{n:02}", "token": "x"} for n in range(10)),
        *({"id": f"OVER{n:02}", "token": "x", "status": "finished"} for n in range(50)),
        {"id": slow.game_id, "token": slow.tokens["p2"], "overDays": True},
    ]
    phone = days.phone()
    phone.page.add_init_script(
        f"localStorage['tableside.games'] ??= {json.dumps(json.dumps(known))}"
    )
    page = phone.open(new.game_id).turn_on().page
    assert page.evaluate("JSON.parse(localStorage['tableside.games']).length") == 51
    until(page, lambda: listeners(api, slow.game_id) == ["p2"])


IPHONE = "Navigator.prototype.standalone = {}; {}"


@pytest.mark.long
def test_an_iphone_is_shown_how_to_bring_its_seat_to_the_home_screen(days):
    api, table = days.api, days.api.table("rummy", ["Ann", "Bob"], start=False)
    safari, app = days.phone(**SMALL), days.phone(**SMALL)
    safari.page.add_init_script(IPHONE.format("false", "delete window.PushManager"))
    app.page.add_init_script(IPHONE.format("true", ""))
    page = safari.open(table.game_id, table.tokens["p2"]).page
    button(page, "Notify me of my turns").click()
    expect(page.get_by_text("“Add to Home Screen”")).to_be_attached()
    screenshot(page, "notify-iphone")
    button(page, "My link").click()
    button(page, "Make my link").click()
    link = page.get_by_role("dialog").locator(".link").last.text_content()

    app.page.goto("/")
    expect(app.page.get_by_text("Paste your own link here")).to_be_visible()
    screenshot(app.page, "notify-iphone-app")
    app.page.get_by_label("Game code").fill(link)
    button(app.page, "Join").click()
    expect(app.page.get_by_text("You’re in, Bob")).to_be_visible()
    app.turn_on().put_away()
    api.act(table.game_id, table.host, "start")
    api.advance(1)
    assert [shown.title for shown in app.notifications()] == ["The game has begun"]
    assert api.view(table.game_id, table.tokens["p2"])["you"] == "p2"


NO_SHARING = """delete Navigator.prototype.share;
addEventListener("copy", () => (window.copied = document.activeElement.value));"""


@pytest.mark.long
def test_a_nudge_is_shared_or_copied_and_the_tab_shows_the_turn(days):
    api, table = days.api, days.api.table("stones", ["Ann", "Bob"], {"turn_seconds": DAY})
    pass_turn_to(api, table, "p1")
    phone = days.phone(width=320, height=568)
    phone.answer, page = "denied", phone.page
    page.add_init_script(NO_SHARING)
    phone.open(table.game_id, table.tokens["p2"])
    icon, usual = page.locator("link[rel=icon]"), re.compile(r"icon\.svg$")
    expect(button(page, "Notify me of my turns")).to_be_visible()
    screenshot(page, "notify-offer")
    button(page, "Notify me of my turns").click()
    button(page, "Turn on notifications").click()
    expect(page.get_by_text("Notifications from this site are blocked")).to_be_visible()
    screenshot(page, "notify-blocked")
    page.keyboard.press("Escape")

    message = f"Ann, it’s your turn in “Friday”. {api.url}/play/{table.game_id}"
    button(page, "Nudge").click()
    expect(page.get_by_text("The message is copied").first).to_be_visible()
    screenshot(page, "nudge")
    assert page.evaluate("copied") == message
    page.evaluate("() => { navigator.share = async (data) => (window.shared = data) }")
    button(page, "Nudge").click()
    assert page.evaluate("shared") == {"text": message}

    expect(icon).to_have_attribute("href", usual)
    move(api, table)
    phone.catch_up(table.game_id)
    expect(page).to_have_title("Your turn · Friday · tableside")
    expect(icon).to_have_attribute("href", re.compile("^data:image/svg"))
    icon.evaluate("({ href }) => Object.assign(new Image(), { src: href }).decode()")
    expect(button(page, "Nudge")).to_have_count(0)
    button(page, "Menu").click()
    page.get_by_role("link", name="Home").click()
    expect(icon).to_have_attribute("href", usual)


@pytest.mark.long
def test_a_fast_table_keeps_the_nudge_in_the_menu_until_the_wait_is_long(days):
    api, table = days.api, days.api.table("holdem", ["Ann", "Bob"])
    waiting = next(p for p in table.tokens if p != api.view(table.game_id)["to_act"])
    phone = days.phone(**SMALL)
    page = phone.page
    page.add_init_script("Object.defineProperty(window, 'isSecureContext', { value: false })")
    page.clock.install()
    phone.open(table.game_id, table.tokens[waiting])
    button(page, "Menu").click()
    expect(page.get_by_role("dialog").get_by_role("button", name="Nudge")).to_be_visible()
    button(page, "Notifications").click()
    expect(page.get_by_text("need an address that begins with https")).to_be_visible()
    page.keyboard.press("Escape")
    page.keyboard.press("Escape")
    expect(button(page, "Nudge")).to_have_count(0)

    page.clock.fast_forward(121_000)
    expect(button(page, "Nudge")).to_be_visible()
    screenshot(page, "nudge-poker")
