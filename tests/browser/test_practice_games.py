"""Practice begins with the guide, waits while it is open, and offers another go."""

import pytest
from playwright.sync_api import expect

from tests.browser.any_game import create, sheet
from tests.browser.devices import button, screenshot
from tests.browser.holdem import Game, choose, close_sheets
from tests.support.live import wait_until

SMALL = {"width": 320, "height": 454}


def game_on(page, site):
    known = page.evaluate("JSON.parse(localStorage['tableside.games'])[0]")
    game = Game(site, known["id"], known["hostToken"])
    game.tokens["p1"] = known["token"]
    return game


def comes_to(game, status):
    wait_until(lambda: game.view()["status"] == status, f"the game to be {status}")


@pytest.mark.parametrize(
    ("title", "preset", "setting", "value"),
    [
        ("Poker", "Cash game", "format", "cash"),
        ("Rummy 500", "To 250", "target_score", 250),
        ("Stones", "Brisk", "turn_seconds", 20),
    ],
    ids=["holdem", "rummy", "stones"],
)
def test_practice_from_the_guide_to_another_go(devices, site, axe, title, preset, setting, value):
    phone = devices.phone("/", **SMALL)
    choose(phone, title)
    phone.get_by_role("button", name=preset).click()
    phone.get_by_label("Name of the game").fill("Warm-up")
    choose(phone, "Practise against bots")
    expect(button(phone, "Start playing")).to_be_in_viewport()
    screenshot(phone, f"practice-guide-{value}")
    axe(phone)
    game = game_on(phone, site)
    first = game.view()
    assert (first["status"], first["name"], first["settings"][setting]) == (
        "waiting",
        "Warm-up",
        value,
    )
    choose(phone, "Start playing")
    comes_to(game, "playing")

    choose(phone, "Menu", "How to play")
    expect(button(phone, "Got it")).to_be_visible()
    comes_to(game, "paused")
    choose(phone, "Got it")
    comes_to(game, "playing")
    expect(phone.locator(".banner, .sheet")).to_have_count(0)

    game.host("end")
    expect(button(phone, "Another go")).to_be_in_viewport()
    screenshot(phone, f"practice-over-{value}")
    for each in phone.locator(".name-and-tags").all():
        assert each.evaluate("box => box.scrollWidth <= box.clientWidth")
    choose(phone, "Another go")
    expect(phone.locator(".bar .code")).not_to_have_text(game.id)
    second = game_on(phone, site).view()
    assert (second["status"], second["settings"]) == ("playing", first["settings"])
    assert [each["bot"] for each in second["players"]] == [each["bot"] for each in first["players"]]


def test_a_reload_keeps_the_guide_open_and_leaves_no_pause_behind(devices, site):
    phone = devices.phone("/")
    choose(phone, "Stones", "Practise against bots")
    expect(sheet(phone)).to_be_visible()
    game = game_on(phone, site)
    phone.reload()
    choose(phone, "Start playing")
    comes_to(game, "playing")
    expect(phone.locator(".stones-phone")).to_be_visible()

    choose(phone, "Menu", "How to play")
    expect(phone.locator(".banner")).to_contain_text("Paused")
    phone.reload()
    expect(button(phone, "Got it")).to_be_visible()
    assert game.view()["status"] == "paused"
    close_sheets(phone)
    comes_to(game, "playing")
    expect(phone.locator(".banner")).to_have_count(0)

    # A pause of the learner's own outlasts the guide.
    choose(phone, "Host", "Pause")
    expect(sheet(phone)).to_have_count(0)
    choose(phone, "Menu", "How to play", "Got it", "Resume")
    comes_to(game, "playing")


def test_a_learner_who_is_out_has_another_go_and_the_bots_stop(devices, site):
    phone = devices.phone("/", **SMALL)
    choose(phone, "Practise against bots", "Start playing")
    game = game_on(phone, site)
    comes_to(game, "playing")
    assert phone.evaluate("JSON.parse(localStorage['tableside.preferences']).beginner")
    game.act("p1", "leave")
    expect(button(phone, "Another go")).to_be_in_viewport()
    screenshot(phone, "practice-out")
    choose(phone, "Another go")
    expect(phone.locator(".bar .code")).not_to_have_text(game.id)
    expect(phone.locator(".own-cards")).to_be_visible()
    assert game.view()["status"] == "finished"


def test_the_guide_does_not_pause_a_game_with_other_people(devices, site):
    game = create(site, "rummy")
    table = game.table(devices)
    sent = []
    table.on("request", lambda request: request.method == "POST" and sent.append(request.url))
    choose(table, "Menu", "How to play")
    expect(sheet(table)).to_contain_text("What wins")
    choose(table, "Got it")
    assert sent == []
