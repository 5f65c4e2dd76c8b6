"""The parts of the pages that every game shares, tried with Hold'em."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.any_game import create
from tests.browser.devices import button, join
from tests.browser.first_loads import (
    FETCHED,
    HEAVIEST_LANGUAGE,
    Scales,
    weigh_each_kind,
    weigh_the_heaviest,
)
from tests.browser.holdem import Game, choose, close_sheets, tap_call
from tests.support.live import Server, wait_until


@pytest.mark.long
def test_a_first_load_is_small(devices):
    scales = Scales(devices, HEAVIEST_LANGUAGE)
    weigh_each_kind(scales)
    weigh_the_heaviest(scales)
    scales.check()


def test_a_second_load_fetches_no_asset(devices, site):
    page = create(site, "holdem").phone(devices, "p1")
    page.wait_for_selector("main > *")
    page.wait_for_load_state("networkidle")
    page.reload()
    page.wait_for_selector("main > *")
    assert [url for url, size in page.evaluate(FETCHED) if size and "/assets/" in url] == []


def test_an_inline_script_does_not_run(devices):
    page = devices.phone("/")
    devices.expect_error("Content Security Policy")
    page.evaluate(
        "document.head.append(Object.assign(document.createElement('script'), {text: 'ran = 1'}))"
    )
    assert page.evaluate("window.ran") is None


def test_a_page_that_lost_a_part_loads_itself_again(devices):
    page = devices.phone()
    devices.expect_error("status of 429|dynamically imported module|style sheet did not load")
    for part in ("app.js", "shell/style.css", "holdem/setup.js"):
        page.route(f"**/{part}", lambda route: route.fulfill(status=429), times=1)
    page.goto("/")
    expect(page.locator(".presets")).to_have_css("display", "grid", timeout=60_000)


def test_a_phone_stays_awake_and_chimes_on_its_turn(devices, site):
    game = Game.create(site, ["Ann", "Bob"])
    phone = game.phone(devices, "p1" if game.to_act == "p2" else "p2")
    phone.add_init_script(
        """window.asked = [];
        navigator.wakeLock.request = async (kind) => asked.push(kind);
        const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function () { asked.push("note"); start.call(this); };"""
    )
    phone.reload()
    phone.locator(".own-cards").tap()
    assert set(phone.evaluate("asked")) == {"screen"}
    game.move("call")
    expect(phone.locator(".my-turn")).to_be_visible()
    assert "note" in phone.evaluate("asked")


def test_a_tap_whose_reply_is_lost_is_sent_again_and_played_once(devices, site):
    game = Game.create(site, ["Ann", "Bob", "Cy"])
    phone = game.phone(devices, game.to_act)
    sent = []

    def lose_the_first_reply(route):
        sent.append(route.request.post_data_json)
        reply = route.fetch()
        route.abort() if len(sent) == 1 else route.fulfill(response=reply)

    devices.expect_error("ERR_FAILED")
    phone.route("**/actions", lose_the_first_reply)
    with phone.expect_response("**/actions") as answered:
        tap_call(phone)
    assert answered.value.ok
    assert sent == [sent[0]] * 2
    assert len(game.state["actions"]) == 1


def test_without_a_socket_a_page_polls_with_its_etag_until_the_game_is_over(devices, site):
    game = Game.create(site, ["Ann", "Bob"])
    table = devices.table()
    table.route("**/config", lambda route: route.fulfill(json={"websocket_url": None}))
    table.clock.install()
    table.goto(f"/table/{game.id}")
    with table.expect_response(lambda reply: reply.status == 304):
        pass
    game.move("call")
    game.catch_up(table)

    game.host("end")
    expect(table.locator(".standings")).to_be_visible()
    table.evaluate("() => { window.reads = 0; window.fetch = () => reads++; }")
    table.clock.run_for(120_000)
    assert table.evaluate("reads") == 0


def test_the_hosts_role_is_recovered_and_moved_by_link(devices, site):
    game = Game.create(site, ["Ann", "Bob"], start=False)
    recovered = devices.phone(f"/play/{game.id}#ticket={game.recovery_ticket}")
    choose(recovered, "Host", "Move the controls")
    link = recovered.locator(".sheet .link").inner_text()
    close_sheets(recovered)

    devices.expect_error("status of 401")
    moved = devices.phone(link)
    choose(moved, "Recovery link")
    assert game.recovery_ticket not in moved.locator(".sheet .link").inner_text()
    expect(recovered.get_by_text("controls have moved")).to_be_visible()
    expect(button(recovered, "Host")).to_have_count(0)

    recovered.goto(link)
    expect(recovered.locator(".toast.problem")).to_be_visible()
    expect(button(recovered, "Host")).to_have_count(0)


def test_a_host_can_add_a_bot(devices, site):
    phone = devices.phone("/")
    choose(phone, "Create game")
    join(phone, "Ann")
    choose(phone, "Add a bot: Medium", "Start game")
    expect(phone.locator(".tile .name")).to_have_text("Otter")

    phone.evaluate("localStorage.clear()")
    phone.reload()
    expect(phone.locator(".banner")).to_contain_text("the host can move it to this phone")

    devices.expect_error("status of 404")
    phone.goto("/play/AAAAAA")
    expect(phone.get_by_role("heading", name="No such game")).to_be_visible()


@pytest.mark.long
def test_a_create_key_is_asked_for_and_a_page_outlives_a_restart(devices, tmp_path):
    with Server(
        tmp_path, "--create-key", "sesame", "--public-url", "https://night.example"
    ) as server:
        table = devices.table()
        table.clock.install()
        table.goto(server.url)
        devices.expect_error("status of 401")
        choose(table, "Create game")
        table.get_by_label("Create key").fill("barley")
        choose(table, "Continue")
        expect(table.get_by_role("alert")).to_contain_text("key")
        table.get_by_label("Create key").fill(" sesame ")
        choose(table, "Continue")
        table.wait_for_url(re.compile("/table/"))
        game = Game(server.url, table.url.rsplit("/", 1)[1])
        expect(table.locator(".link")).to_have_text(f"https://night.example/play/{game.id}")
        expect(table.locator(".qr path")).to_be_visible()
        table.clock.fast_forward(31_000)
        expect(table.get_by_text("No phone getting through?")).to_be_visible()

        devices.expect_error("ERR_CONNECTION|WebSocket")
        server.kill()
        expect(table.get_by_text("Offline")).to_be_visible()
        server.start()
        wait_until(lambda: not table.get_by_text("Offline").count(), "the page to reconnect")
        game.join("Ann")
        expect(table.locator(".roster .name")).to_have_text("Ann")
        table.close()
