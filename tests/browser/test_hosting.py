"""The host's own seat, changing the settings, and playing again."""

from playwright.sync_api import expect

from tableside.words import Message
from tableside_functions.problems import problem
from tests.browser.any_game import CASH, SMALLEST, THREE, create, hosts_phone, names_in, says, sheet
from tests.browser.devices import button, join, screenshot
from tests.browser.holdem import choose


def recover(game, devices):
    return devices.phone(f"/play/{game.id}#ticket={game.recovery_ticket}", **SMALLEST)


def test_a_host_without_a_seat_is_asked_before_the_start(devices, site):
    game = create(site, "stones", start=False)
    host = hosts_phone(game, devices)
    choose(host, "Start game")
    expect(sheet(host)).to_contain_text("Ann, Bob and Cy")
    screenshot(host, "start-without-seat")
    choose(host, "Go back")
    join(host, "Hal")
    choose(host, "Start game")
    expect(host.locator(".stones-phone")).to_be_visible()
    assert game.name_of(game.view()["host_seat"]) == "Hal"


def test_a_recovered_host_takes_back_their_seat_and_pays_once(devices, site, axe):
    game = create(site, "holdem", start=False, **CASH)
    old = join(hosts_phone(game, devices), "Hal")
    choose(old, "Start game")
    expect(old.locator(".own-seat")).to_be_visible()
    old.close()

    new = recover(game, devices)
    says(new, "Are you Hal?")
    expect(button(new, "Sit down")).to_have_count(0)
    screenshot(new, "recovered")
    axe(new)
    choose(new, "Take back my seat", "Move seat")
    expect(new.locator(".own-seat")).to_be_visible()
    assert [row["paid_in"] for row in game.state["ledger"]["rows"]] == [1000] * 4


def test_a_recovered_host_who_joined_as_a_guest_says_which_seat_is_theirs(devices, site):
    game = create(site, "rummy", start=False)
    new = recover(game, devices)
    says(new, "already have a seat?")
    expect(button(new, "Join")).to_have_count(0)
    choose(new, "Choose my seat", "Bob", "Move seat")
    expect(new.locator(".roster li").filter(has_text="You").locator(".name")).to_have_text("Bob")
    assert (names_in(game), game.name_of(game.view()["host_seat"])) == (THREE, "Bob")


def test_a_recovered_host_who_has_no_seat_can_join(devices, site):
    game = create(site, "rummy", start=False)
    new = recover(game, devices)
    choose(new, "No")
    join(new, "Hal")
    assert names_in(game) == [*THREE, "Hal"]


def test_rummys_settings_open_as_they_are_and_change_in_the_lobby(devices, site, axe):
    game = create(site, "rummy", start=False, target_score=250, hand_size=5)
    host, ann = hosts_phone(game, devices), game.phone(devices, "p1")
    choose(host, "Settings")
    expect(host.locator(".preset[aria-pressed=true] strong")).to_have_text("To 250")
    expect(host.get_by_label("Cards each").locator("option:checked")).to_have_text("5")
    host.get_by_label("Jokers").select_option(label="Wild")
    host.get_by_role("button", name="To 500").click()
    screenshot(host, "rummy-settings")
    axe(host)
    choose(host, "Save")
    expect(ann.locator(".roster")).to_contain_text("To 500 · jokers wild · 5 each")


def test_a_time_bank_is_offered_with_a_shot_clock(devices):
    host = devices.phone("/")
    choose(host, "Rummy 500")
    expect(host.get_by_label("Time for a move")).to_be_visible()
    expect(host.get_by_label("Time bank")).to_have_count(0)
    host.get_by_label("Time for a move").select_option(label="30 seconds")
    host.get_by_label("Time bank").select_option(label="1 minute")
    choose(host, "Create game")
    expect(host.locator(".roster")).to_contain_text("time bank of 1:00")
    choose(host, "Settings")
    expect(host.get_by_label("Time bank").locator("option:checked")).to_have_text("1 minute")
    host.get_by_label("Time bank").select_option(label="30 seconds")
    choose(host, "Save")
    expect(host.locator(".roster")).to_contain_text("time bank of 0:30")


def test_a_sheets_refusal_is_not_shown_in_the_next(devices, site):
    game = create(site, "rummy", start=False)
    host = hosts_phone(game, devices)
    devices.expect_error("status of 409")
    refusal = problem(409, "refused", Message("Not now."))
    host.route("**/actions", lambda route: route.fulfill(status=409, json=refusal))
    # One is shown in its form, and the other as a toast.
    for opener, sender in (("Settings", "Save"), ("Remove Ann", "Remove")):
        choose(host, opener, sender)
        expect(host.get_by_text("Not now.")).to_be_visible()
        choose(host, "Close", opener)
        expect(button(host, sender)).to_be_visible()
        assert host.get_by_text("Not now.").count() == 0
        choose(host, "Close")


def test_a_cash_games_stakes_change_in_play(devices, site):
    game = create(site, "holdem", **CASH)
    host = hosts_phone(game, devices)
    choose(host, "Host", "Settings")
    sheet(host).get_by_label("Big blind", exact=True).fill("20")
    screenshot(host, "cash-settings")
    sheet(host).locator("form > .primary").click()
    expect(sheet(host)).to_have_count(0)
    assert game.view()["settings"]["levels"][0]["big_blind"] == 20


def test_after_play_again_a_player_sees_the_price_and_leaves(devices, site):
    game = create(site, "holdem", buy_in="20.00")
    host, ann = hosts_phone(game, devices), game.phone(devices, "p1", **SMALLEST)
    game.host("remove_player", player_id="p3")
    removed = game.phone(devices, "p3", **SMALLEST)
    says(removed, "removed you")
    game.host("end")
    for page in (ann, removed):
        expect(page.locator(".standings")).to_be_visible()
    choose(host, "Play again")

    expect(ann.locator(".roster").get_by_text("20.00")).to_be_in_viewport()
    expect(button(removed, "Join")).to_be_visible()
    screenshot(ann, "carried-over")
    choose(ann, "Leave the game", "Leave")
    says(ann, "You are no longer in the game")
    expect(host.locator(".roster .name")).to_have_text(["Bob"])
    screenshot(host, "next-lobby-host")
