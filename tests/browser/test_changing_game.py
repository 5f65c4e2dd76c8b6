"""A page goes from game to game without a reload, and takes nothing of one into the next."""

import re

import pytest
from playwright.sync_api import expect

from tableside.words import Message
from tableside_cli.client import Client
from tableside_functions.problems import problem
from tests.browser.devices import button, join
from tests.browser.holdem import STILL, Game, choose, starting, tap_call
from tests.support.live import wait_until

THREE = ["Ann", "Bob", "Cy"]

SPY = """
sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1;
window.spied = { sockets: [], notes: 0, locks: 0, listeners: new Set() };

const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (text) {
  const { action, game_id } = JSON.parse(text);
  if (action === "watch") spied.sockets.push({ socket: this, game_id });
  send.call(this, text);
};

const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function () { spied.notes++; start.call(this); };

navigator.wakeLock.request = async () => (spied.locks++, { release: () => spied.locks-- });

for (const target of [window, document]) {
  const { addEventListener: add, removeEventListener: remove } = target;
  const fromPage = () => new Error().stack.includes("/assets/");
  target.addEventListener = (type, listener, options) => {
    if (fromPage()) spied.listeners.add(listener);
    add.call(target, type, listener, options);
  };
  target.removeEventListener = (type, listener, options) => {
    spied.listeners.delete(listener);
    remove.call(target, type, listener, options);
  };
}
"""


@pytest.fixture
def spy_on(devices):
    """`spy_on(page)` loads it afresh with `SPY`. Any further load of it fails the test."""
    pages = []

    def spy(page, ready=".frame"):
        page.wait_for_selector(ready)
        page.add_init_script(SPY)
        page.reload()
        page.wait_for_selector(ready)
        pages.append(page)
        return page

    yield spy
    assert [page.evaluate("sessionStorage.loads") for page in pages] == ["1"] * len(pages)


def watched_games(page):
    """The game of each socket that is open."""
    return page.evaluate(
        """spied.sockets.filter(({ socket }) => socket.readyState === WebSocket.OPEN)
            .map(({ game_id }) => game_id)"""
    )


def shows(page, game):
    expect(page.locator(".bar .code")).to_have_text(game.id)


def play_again(game, url, seen_on=None):
    """End the game and begin the next, as the host would on another device."""
    game.host("end")
    if seen_on:
        expect(seen_on.locator(".standings")).to_be_visible()
    made = game.client.request("POST", f"/games/{game.id}/next", {}, token=game.host_token)
    following = Game(url, made["game_id"], game.host_token)
    following.tokens = game.tokens
    return following


def go_home(page):
    choose(page, "Menu")
    page.get_by_role("link", name="Home").click()
    expect(page.locator(".presets")).to_be_visible()


def go_home_and_back(page):
    """By the browser's own buttons, which work even while a sheet is open."""
    page.go_forward()
    expect(page.locator(".presets")).to_be_visible()
    page.go_back()
    expect(page.locator(".frame")).to_be_visible()


def with_home_ahead(page):
    go_home(page)
    page.go_back()
    expect(page.locator(".frame")).to_be_visible()
    return page


def load_module(page, path):
    page.evaluate("path => import(new URL(path, document.scripts[0].src)).then(() => {})", path)


def hold_requests(page, pattern):
    """Matching requests wait in the returned list until the test answers them."""
    held = []
    page.route(pattern, lambda route: held.append(route))
    return held


def first_of(page, held):
    # Playwright calls a route's handler only while the test is talking to the page.
    return wait_until(lambda: page.evaluate("true") and held, "the request")[0]


def test_play_again_moves_every_screen_and_back_returns_to_the_results(devices, site, spy_on):
    game = Game.create(site, THREE, **STILL)
    table, phone = spy_on(game.table(devices)), spy_on(game.phone(devices, "p1"))
    game.host("end")
    expect(phone.locator(".standings")).to_be_visible()
    choose(phone, "Menu", "Host’s log")
    expect(phone.locator(".log")).to_contain_text("ended the game")
    choose(table, "Play again")

    expect(phone.get_by_text("You’re in, Ann")).to_be_visible()
    following = Game(site, game.view()["next_game_id"])
    for page, route in ((table, "table"), (phone, "play")):
        shows(page, following)
        expect(page).to_have_url(f"{site}/{route}/{following.id}")
        assert page.locator(".sheet, .toast").count() == 0
        wait_until(lambda page=page: watched_games(page) == [following.id], "one socket")

        page.go_back()
        shows(page, game)
        expect(page.locator(".standings")).to_be_visible()
        assert page.locator(".toast").count() == 0
        page.go_forward()
        shows(page, following)

    choose(table, "Start game", "Start anyway")
    expect(phone.locator(".own-cards")).to_be_visible()


def test_a_player_who_missed_the_ending_sees_the_result_first(devices, site):
    game = Game.create(site, THREE, **STILL)
    following = play_again(game, site)
    phone = game.phone(devices, "p1")
    expect(phone.locator(".standings")).to_contain_text("another game with you in it")
    choose(phone, "Go to the next game")
    shows(phone, following)
    phone.get_by_role("link", name="Results of the last game").click()
    shows(phone, game)
    expect(phone.locator(".standings")).to_be_visible()


def test_scanning_the_next_games_code_leads_through_the_result_to_the_seat(devices, site):
    game = Game.create(site, THREE, **STILL)
    phone = game.phone(devices, "p1")
    go_home(phone)
    phone.goto(f"/play/{play_again(game, site).id}")
    choose(phone, "Go to the next game")
    expect(phone.get_by_text("You’re in, Ann")).to_be_visible()


def test_a_phone_that_was_in_a_pocket_stays_on_the_result(devices, site):
    game = Game.create(site, THREE, **STILL)
    phone = game.phone(devices, "p1")
    expect(phone.locator(".own-cards")).to_be_visible()
    phone.evaluate("() => void Object.defineProperty(document, 'hidden', { value: true })")
    play_again(game, site)
    expect(button(phone, "Go to the next game")).to_be_visible()
    shows(phone, game)


@pytest.mark.long
def test_home_is_as_it_was_after_a_game(devices, spy_on):
    page = spy_on(devices.table("/"), ready=".presets")
    traces = """() => ({
        title: document.title,
        classes: document.documentElement.className,
        styles: document.styleSheets.length,
        listeners: spied.listeners.size,
        locks: spied.locks,
    })"""
    # Sound loads with the first game, and rightly keeps its listeners from then on.
    load_module(page, "ui/sound.js")
    before = page.evaluate(traces)
    for kind in ("Poker", "Rummy 500", "Stones"):
        choose(page, kind)
        expect(button(page, kind)).to_have_attribute("aria-pressed", "true")
        choose(page, "Practise against bots", "Start playing", "Menu")
        page.get_by_role("link", name="Table screen").click()
        expect(page.get_by_role("link", name="My seat")).to_be_visible()
        assert page.evaluate("spied.locks") > 0
        go_home(page)
        assert page.evaluate(traces) == before
        assert watched_games(page) == []


def test_a_game_that_was_left_is_not_polled_and_a_lost_tap_is_not_sent_again(devices, site, spy_on):
    game = Game.create(site, THREE)
    phone = game.phone(devices, game.to_act)
    phone.route("**/config", lambda route: route.fulfill(json={"websocket_url": None}))
    phone.clock.install()
    spy_on(phone)
    held = hold_requests(phone, "**/actions")
    tap_call(phone)
    tap = first_of(phone, held)
    go_home(phone)
    expect(phone.locator(".your-games")).to_contain_text("Your turn")

    phone.evaluate("() => { window.requests = 0; window.fetch = () => requests++; }")
    devices.expect_error("ERR_FAILED")
    with phone.expect_event("requestfailed"):
        tap.abort()
    phone.clock.run_for(120_000)
    assert phone.evaluate("requests") == 0
    phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert phone.evaluate("requests") == 1, "On waking, only the list of games should read it."


def test_a_late_reply_or_module_shows_nothing_on_the_next_page(devices, site, spy_on):
    game = Game.create(site, THREE)
    phone = spy_on(game.phone(devices, game.to_act, host=True))
    actions, modules = hold_requests(phone, "**/actions"), hold_requests(phone, "**/shell/host.js")
    tap_call(phone)
    choose(phone, "Host")
    tap, module = first_of(phone, actions), first_of(phone, modules)
    go_home(phone)

    devices.expect_error("status of 409")
    with phone.expect_request_finished():
        tap.fulfill(status=409, json=problem(409, "stale_turn", Message("Too late.")))
    module.continue_()
    for path in ("shell/host.js", "games/holdem/host.js"):
        load_module(phone, path)
    choose(phone, "Stones")
    expect(phone.get_by_role("button", name="Relaxed")).to_be_visible()
    assert phone.locator(".sheet, .toast").count() == 0


def test_leaving_a_game_that_is_still_opening_opens_no_socket(devices, site, spy_on):
    game = Game.create(site, THREE)
    phone = spy_on(devices.phone("/"), ready=".presets")
    held = hold_requests(phone, "**/config")
    phone.get_by_label("Game code").fill(game.id)
    choose(phone, "Join")
    config = first_of(phone, held)
    phone.go_back()
    with phone.expect_request_finished(lambda request: request.url.endswith("/config")):
        config.continue_()
    choose(phone, "Stones")
    expect(phone.get_by_role("button", name="Relaxed")).to_be_visible()
    assert phone.evaluate("spied.sockets.length") == 0


def test_a_move_chosen_ahead_is_not_played_after_leaving(devices, site, spy_on):
    game = Game.create(site, THREE, **STILL)
    small_blind = game.state["posts"][0]["player_id"]
    phone = with_home_ahead(spy_on(game.phone(devices, small_blind)))
    choose(phone, "Check/fold")
    go_home_and_back(phone)
    expect(button(phone, "Check/fold")).to_have_attribute("aria-pressed", "false")
    game.move("call")
    expect(button(phone, "Fold")).to_be_enabled()
    assert game.to_act == small_blind


def test_a_half_made_raise_and_a_peek_are_forgotten(devices, site, spy_on):
    game = Game.create(site, THREE, **STILL)
    phone = with_home_ahead(spy_on(game.phone(devices, game.to_act)))
    starting(phone, "Raise").tap()
    phone.get_by_label("Amount").fill("777")
    phone.locator(".own-cards").dispatch_event("pointerdown")
    expect(phone.locator(".own-cards .back")).to_have_count(0)

    go_home_and_back(phone)
    expect(phone.locator(".own-cards .back")).to_have_count(2)
    starting(phone, "Raise").tap()
    expect(phone.get_by_label("Amount")).to_have_value("100")


@pytest.mark.parametrize(
    ("kind", "choice", "chosen"),
    [
        ("rummy", ".rummy-hand > :last-child", ".rummy-hand [aria-pressed=true]"),
        ("stones", ".cell.legal", ".cell.picked"),
    ],
    ids=["rummy", "stones"],
)
def test_chosen_cards_and_cells_are_forgotten(devices, site, spy_on, kind, choice, chosen):
    with Client(site) as client:
        made = client.create(kind, "Friday")
        joined = [client.join(made["game_id"], name) for name in ("Ann", "Bob")]
        view = client.act(made["game_id"], made["host_token"], {"type": "start"})
    (token,) = [player["token"] for player in joined if player["player_id"] == view["to_act"]]
    phone = with_home_ahead(spy_on(devices.holding(made["game_id"], token=token)))
    phone.locator(choice).first.tap()
    expect(phone.locator(chosen)).to_have_count(1)
    go_home_and_back(phone)
    expect(phone.locator(chosen)).to_have_count(0)


def test_a_join_form_starts_afresh_in_the_next_game(devices, site, spy_on):
    game = Game.create(site, THREE, format="cash", starting_stack=1000, **STILL)
    phone = spy_on(devices.phone(f"/play/{game.id}"))
    phone.get_by_label("Chips").fill("777")
    choose(phone, "Join")
    expect(phone.get_by_role("alert")).to_contain_text("Type the name")
    choose(phone, "Just watch")

    following = play_again(game, site, seen_on=phone)
    shows(phone, following)
    following.host("start")
    expect(button(phone, "Just watch")).to_be_visible()
    expect(phone.get_by_label("Chips")).to_have_value("1000")
    assert phone.get_by_role("alert").count() == 0
    join(phone, "Di")


def test_what_happened_meanwhile_is_not_told_on_coming_back(devices, site, spy_on):
    game = Game.create(site, THREE, **STILL)
    table = spy_on(game.table(devices))
    choose(table, "Sound is off")
    game.host("set_level", level=2)
    expect(table.locator(".toast").first).to_be_visible()
    go_home(table)
    assert table.locator(".toast, [role=log] p").count() == 0
    notes = table.evaluate("spied.notes")

    game.host("set_level", level=3)
    game.move("fold", "fold")
    table.go_back()
    expect(table.locator(".clock")).to_contain_text("Level 3")
    assert table.locator(".toast, [role=log] p").count() == 0
    assert table.evaluate("spied.notes") == notes
    expect(button(table, "Sound is on")).to_be_visible()


def test_advice_on_connecting_waits_from_when_the_lobby_opened(devices, spy_on):
    table = devices.table()
    table.route("**/config", lambda route: route.fulfill(json={"loopback_only": False}))
    table.clock.install()
    table.goto("/")
    spy_on(table, ready=".presets")
    table.clock.fast_forward(60_000)
    choose(table, "Create game")
    expect(table.locator(".join-code")).to_be_visible()
    assert table.locator(".advice").count() == 0
    table.clock.fast_forward(31_000)
    expect(table.get_by_text("No phone getting through?")).to_be_visible()


def test_a_game_whose_code_fails_to_arrive_is_reloaded(devices):
    phone = devices.phone("/")
    devices.expect_error("status of 404|dynamically imported module")
    phone.route("**/shell/play.js", lambda route: route.fulfill(status=404), times=1)
    choose(phone, "Create game")
    expect(phone.locator(".join-code")).to_be_visible()
    expect(phone).to_have_url(re.compile("/play/"))
