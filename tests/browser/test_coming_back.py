"""What a player is told of what they missed: their games, the clock's moves, and lost taps."""

import json
import re

from playwright.sync_api import expect

from tests.browser.any_game import create, in_every_kind
from tests.browser.devices import button, screenshot
from tests.browser.holdem import Game, choose, starting, tap_call
from tests.support.live import wait_until

SMALL = {"width": 320, "height": 454}


def home_knowing(devices, known):
    page = devices.phone(**SMALL)
    page.add_init_script(f"localStorage['tableside.games'] ??= {json.dumps(json.dumps(known))}")
    reads = []
    page.on("request", lambda request: "/v1/games/" in request.url and reads.append(request.url))
    page.goto("/")
    return page, reads


def test_your_games_come_first_with_those_that_wait_for_you_on_top(devices, site, axe):
    lobby, ended = create(site, "holdem", start=False), create(site, "rummy")
    theirs, mine = create(site, "stones"), create(site, "stones", ["Ann", "Bob"])
    ended.host("end")
    bystander = next(player for player in theirs.tokens if player != theirs.to_act)
    devices.expect_error("status of 404")
    page, _ = home_knowing(
        devices,
        [
            {"id": "AAAAAA", "name": "Gone", "token": "lost"},
            {"id": ended.id, "name": "Ended", "token": ended.tokens["p1"]},
            {"id": theirs.id, "name": "Theirs", "token": theirs.tokens[bystander]},
            {"id": lobby.id, "name": "Lobby", "hostToken": lobby.host_token},
            {"id": mine.id, "name": "Mine", "token": mine.tokens[mine.to_act]},
        ],
    )
    tags = page.locator(".your-games .tag")
    expect(tags).to_have_text(["Your turn", f"{theirs.name_of(theirs.to_act)}’s turn"])
    expect(button(page, "2 more")).to_be_visible()
    expect(tags.last).to_be_in_viewport(ratio=1)
    expect(button(page, "Join")).to_be_in_viewport(ratio=1)
    screenshot(page, "your-games")
    axe(page)
    choose(page, "2 more")
    expect(tags).to_have_text(["Your turn", re.compile("’s turn"), "Not started", "Ended"])
    expect(page.locator(".your-games li").last).to_contain_text("With Bob and Cy")
    page.set_viewport_size({"width": 1024, "height": 768})
    screenshot(page, "your-games-wide")
    page.get_by_role("link", name="Mine").click()
    expect(page.locator(".my-turn")).to_be_visible()


def test_few_of_many_games_are_read(devices, site):
    devices.expect_error("status of 404")
    known = [{"id": f"AAAA{at:02}", "name": "Old", "token": "lost"} for at in range(50)]
    page, reads = home_knowing(devices, known)
    expect(button(page, "42 more")).to_be_visible()
    assert len(reads) == 6
    assert page.locator(".toast").count() == 0


@in_every_kind
def test_a_move_by_the_clock_is_told_to_all_and_to_a_player_who_comes_back(devices, site, kind):
    game = create(site, kind, start=False, turn_seconds=1)
    table = game.table(devices)
    expect(table.locator(".roster")).to_be_visible()
    slow = game.host("start")["to_act"]
    wait_until(lambda: slow in game.view()["timed_out"], "the clock to move")
    game.host("pause")
    told = re.compile(f"The clock moved for.* {game.name_of(slow)}")
    expect(table.get_by_text(re.compile("The clock moved for")).first).to_be_visible()
    table.reload()
    expect(table.locator(".toast")).to_have_text(told)
    phone = game.phone(devices, slow, **SMALL)
    expect(phone.get_by_text("the clock moved for you")).to_be_in_viewport(ratio=1)
    screenshot(phone, f"timed-out-{kind}")


def test_a_shot_clock_runs_on_into_the_bank_and_is_urgent_at_the_end(devices, site):
    game = create(site, "stones", turn_seconds=600, time_bank_seconds=300)
    game.host("pause")
    phone = game.phone(devices, game.to_act, **SMALL)
    clock = phone.locator(".shot-clock")
    expect(clock).to_have_text(re.compile(r"^(10:00|9:\d\d) \+5:00$"))
    view = game.host("resume")
    expect(phone.locator(".banner")).to_have_count(0)
    # The server's clock does not jump, so the page must not hear from it.
    phone.route("**/api/v1/games/*", lambda route: None)
    for left_ms, text, urgent in ((200_000, r"^Bank 3:\d\d", 0), (2000, r"^Bank 0:\d\d", 1)):
        phone.clock.set_fixed_time((view["deadline_ms"] - left_ms) / 1000)
        expect(clock).to_have_text(re.compile(text))
        assert phone.locator(".shot-clock.urgent").count() == urgent
    screenshot(phone, "urgent-clock")


def test_a_tap_made_offline_is_not_made_then_or_later(devices, site):
    game = Game.create(site, ["Ann", "Bob", "Cy"])
    phone = game.phone(devices, game.to_act, **SMALL)
    expect(phone.locator(".my-turn")).to_be_visible()
    sent = []
    phone.on("request", lambda request: request.method == "POST" and sent.append(request.url))
    devices.expect_error("ERR_INTERNET_DISCONNECTED")
    devices.go_offline(phone)
    expect(phone.locator(".banner.offline")).to_be_visible()
    tap_call(phone)
    expect(phone.locator(".toast")).to_have_text("You are offline, so that was not done.")
    screenshot(phone, "offline-tap")
    phone.context.set_offline(False)
    expect(phone.locator(".toast")).to_have_text("Your move was not made. Make it again.")
    assert sent == []
    tap_call(phone)
    expect(phone.locator(".my-turn, .toast")).to_have_count(0)


def test_a_part_lost_on_weak_wifi_is_fetched_again_once_and_not_for_ever(devices, site):
    game = Game.create(site, ["Ann", "Bob", "Cy"])
    phone = game.phone(devices, game.to_act, **SMALL)
    devices.expect_error("ERR_FAILED|dynamically imported|^$")
    phone.route("**/raise.js", lambda route: route.abort(), times=1)
    with phone.expect_event("load"):
        starting(phone, "Raise").tap()
    starting(phone, "Raise").tap()
    expect(button(phone, "All in")).to_be_visible()

    phone.route("**/menu.js", lambda route: route.abort())
    choose(phone, "Menu")
    expect(phone.locator(".toast")).to_contain_text("Reload the page")


def test_a_lost_move_is_not_sent_again_by_a_phone_that_wakes_much_later(devices, site):
    game = Game.create(site, ["Ann", "Bob", "Cy"])
    phone = game.phone(devices, game.to_act)
    expect(phone.locator(".my-turn")).to_be_visible()
    held = []
    phone.route("**/actions", lambda route: held.append(route))
    devices.expect_error("ERR_FAILED")
    phone.clock.pause_at(phone.evaluate("Date.now() / 1000 + 60"))
    tap_call(phone)
    phone.clock.run_for(2000)
    expect(phone.locator(".toast")).to_have_text("Still sending…")
    with phone.expect_event("requestfailed"):
        wait_until(lambda: phone.evaluate("true") and held, "the request")[0].abort()
    phone.clock.fast_forward(60_000)
    expect(phone.locator(".toast")).to_contain_text("not answering")
    phone.clock.resume()
    expect(phone.locator(".toast")).to_have_text("Your move was not made. Make it again.")
    assert (len(held), game.state["actions"]) == (1, [])
