"""A tournament of several tables, on phones and table screens."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import button, join, screenshot
from tests.browser.holdem import STILL, Game, choose, close_sheets, tap_call
from tests.browser.sight import out_of_view
from tests.browser.staged import StagedGame
from tests.browser.staged_field import StagedField, comes_to_show

SMALL = {"width": 320, "height": 454}
ON_ITS_SIDE = {"width": 568, "height": 320}


def link(page, name):
    return page.get_by_role("link", name=name)


def shown_seats(page):
    ids = page.locator("[data-seat]").evaluate_all("all => all.map(each => each.dataset.seat)")
    return sorted(ids)


@pytest.mark.long
def test_a_phone_follows_its_player_through_a_move_to_the_final_table(devices, api):
    field = StagedField(api, 8, 3, arrival_seconds=60, buy_in=2000, bounty=500, payouts=[70, 30])
    me, other = field.seated(3)
    name = field.rows()[me]["name"]
    phone = field.open(devices, me, **SMALL)
    screen = field.open(devices, query="?table=3", width=1920, height=1080)
    host = field.open(devices, host=True, route="play", **SMALL)
    title, notice = phone.locator(".field-title"), phone.locator(".seat-notice h2")

    expect(host.locator(".field-tables a")).to_have_text(
        ["Table 13 players", "Table 23 players", "Table 32 players"]
    )
    expect(screen.locator(".field-title")).to_have_text("Table 38 left · average 5,000")
    expect(phone.locator(".seat-notice h2, .new-seat")).to_have_text(field.whereabouts(me))
    screenshot(host, "tables-overview")
    screenshot(screen, "tables-screen")

    # An ordinary action goes straight to its table.
    if field.table(3)["to_act"] != me:
        field.act(other, "call", turn=field.get(who=other)["turn"])
    comes_to_show(phone.locator(".new-seat"), field.whereabouts(me))
    screenshot(phone, "tables-turn")
    assert field.store_calls_of(phone, lambda: tap_call(phone)) == {"load": 1, "save": 1}

    # Two busts elsewhere break table 3.
    field.bust(1)
    field.bust(2)
    comes_to_show(host.locator(".field-tables a").last, "Breaking")
    field.play(3)
    api.advance(1)
    comes_to_show(notice, field.whereabouts(me))
    expect(phone.locator(".seat-notice")).to_contain_text("your table is broken")
    assert out_of_view(phone, ".seat-notice h2", ".seat-notice button") == []
    screenshot(phone, "tables-moved")
    phone.set_viewport_size(ON_ITS_SIDE)
    assert out_of_view(phone, ".seat-notice h2", ".seat-notice button") == []
    screenshot(phone, "tables-moved-on-its-side")
    phone.set_viewport_size(SMALL)
    comes_to_show(screen.locator(".welcome h2"), "Table 3 is broken")
    screenshot(screen, "tables-broken")
    expect(screen.locator(".toast")).to_have_count(0)
    link(screen, "Table 1").click()
    expect(screen.locator(".field-title h1")).to_have_text("Table 1")
    assert screen.url.endswith("?table=1")

    # A request that finds the player between two tables is sent again.
    devices.expect_error("status of 503")
    in_transit = {"status": 503, "json": {"code": "changing_tables"}}
    phone.route("**/actions*", lambda route: route.fulfill(**in_transit), times=1)
    with phone.expect_response("**/actions*"):
        button(phone, "I’m there").tap()
    comes_to_show(phone.locator(".holdem-phone"), "Blinds")
    expect(title).to_contain_text(field.whereabouts(me))
    table = field.rows()[me]["table"]
    seating = field.table(table)["state"]["seating"]
    assert me not in seating["arriving"]
    # Its last hand is on show, with the player who busted in it and has gone.
    [gone] = seating["former_players"]
    assert shown_seats(phone) == sorted([*field.seated(table), gone["player_id"]])
    expect(phone.locator(".remarks")).to_contain_text(f"wins {gone['name']}’s 5.00 bounty")
    phone.locator(".commentary").tap()
    expect(phone.locator(".story").first).not_to_contain_text(name)
    close_sheets(phone)

    field.thin_out(to=3, keeping=me)
    api.advance(9)
    comes_to_show(phone.locator(".seat-notice"), "You are at the final table")
    expect(notice).to_have_text(field.whereabouts(me))
    comes_to_show(screen.locator(".hold-up"), "to arrive")
    screenshot(screen, "tables-final-screen")
    button(phone, "I’m there").tap()
    expect(title).to_contain_text(f"{field.whereabouts(me)}3 left · average 13,333")
    expect(screen.locator(".field-title h1")).to_have_text("Final table")
    field.everyone_arrives()

    # The player busts, is told who has their bounty, and watches the rest.
    field.lose_all(me)
    comes_to_show(phone.locator(".welcome h2"), "You are out, in 3rd place")
    screenshot(phone, "tables-out")
    choose(phone, "Menu", "Replay hands", "Table 1", "Result")
    expect(phone.locator(".told")).to_contain_text(f"wins {name}’s 5.00 bounty")
    close_sheets(phone)
    link(phone, "Table 1").tap()
    expect(phone.locator(".banner")).to_contain_text("You are watching")
    expect(phone.locator(".holdem-phone")).to_be_visible()
    assert set(shown_seats(phone)) >= set(field.seated(1))
    screenshot(phone, "tables-watching")

    field.thin_out(to=1)
    winner = next(iter(field.rows().values()))
    for page in (phone, screen, host):
        comes_to_show(page.locator(".standings h2"), f"{winner['name']} wins")
        expect(page.locator(".standings li")).to_have_count(8)
    bounties = f"{winner['bounties'] / 100:.2f} in bounties"
    expect(host.locator(".standings li").first).to_contain_text(bounties)
    expect(host.locator(".ledger tr", has_text=winner["name"])).to_contain_text(bounties)
    screenshot(screen, "tables-results-screen")
    screenshot(host, "tables-results")


@pytest.mark.long
def test_a_host_who_plays_rules_on_any_table_and_sockets_follow_a_move(devices, site, axe):
    names = ["Ann", "Bob", "Cy", "Di", "Ed"]
    settings = {"table_size": 4, "real_cards": True, "add_on_level": 1, "add_on_chips": 700}
    game = Game.create(site, names, start=False, **settings, **STILL)
    screen = devices.table(f"/table/{game.id}?table=2", width=1024, height=768)
    expect(screen.locator(".invitation")).to_be_visible()
    game.host("start")
    views = {player: game.view(player) for player in game.tokens}
    first = [player for player, view in views.items() if view["state"]["table"] == 1]
    me = next(player for player in first if views[player]["to_act"] == player)
    host = game.phone(devices, me, host=True)
    expect(screen.locator(".seat")).to_have_count(2)

    def move(player, kind, **fields):
        game.client.act(
            game.id, game.tokens[player], {"type": kind, **fields}, game.view(player)["turn"]
        )

    one, two = (player for player in views if player not in first)
    if views[one]["to_act"] != one:
        one, two = two, one
    move(one, "raise", to=4000)
    move(two, "call")
    for _ in range(3):
        move(two, "check")
        move(one, "check")

    # At their own table, where their turn is 2³² ahead of the table's.
    tap_call(host)
    expect(host.locator(".status")).to_contain_text("Waiting for")
    choose(host, "Host", "Undo last move")
    expect(host.locator(".moves")).to_be_visible()

    # At the other one, while their own waits for them.
    choose(host, "Host", "All tables")
    link(host, "Table 2").tap()
    expect(host.locator(".banner")).to_contain_text("Your turn at table 1")
    choose(host, "Host")
    screenshot(host, "tables-host")
    choose(host, "Pause table 2")
    expect(screen.locator(".banner")).to_have_text("Paused by the host")
    assert game.view(me)["status"] == "playing"
    choose(host, "Resume")
    expect(screen.locator(".banner")).to_have_count(0)
    choose(host, "Say who won", game.name_of(one), "Pay out")
    expect(screen.locator(".verdict")).to_have_text(f"{game.name_of(one)} wins 8,000")
    choose(host, "Undo the award", "Take it back", "Say who won", game.name_of(two), "Pay out")
    expect(screen.locator(".verdict")).to_have_text(f"{game.name_of(two)} wins 8,000")
    screenshot(screen, "tables-tablet")
    choose(host, "Menu", "Host’s log")
    expect(host.locator(".log")).to_contain_text("Table 1: The host")
    close_sheets(host)

    # They move themselves, and their rulings go with them.
    link(host, "My seat").tap()
    choose(host, "Host", game.name_of(me), "Move to another table", "Table 2 (2 players)")
    for _ in range(2):
        move(game.view(me)["to_act"], "fold")
    expect(host.locator(".seat-notice h2")).to_contain_text("Table 2, seat")
    expect(host.locator(".seat-notice")).to_contain_text("The host has moved you")
    axe(host)
    expect(screen.locator(f"[data-seat={me}]")).to_be_visible()
    choose(host, "Show the table", "Add on: 700 chips", "Add on")
    expect(screen.locator(".field-title")).to_contain_text("5 left · average 5,140")
    expect(button(host, "Add on: 700 chips")).to_have_count(0)
    choose(host, "Host")
    expect(button(host, "Pause table 2")).to_be_visible()


@pytest.mark.long
def test_a_host_sets_up_several_tables_from_the_home_page_or_a_full_lobby(devices, site, axe):
    host = devices.phone("/", **SMALL)
    choose(host, "More than 10 players?")
    expect(host.locator(".estimate")).to_contain_text("for 18 players")
    screenshot(host, "tables-editor")
    host.get_by_label("Everyone is in one room").check()
    host.get_by_role("combobox", name="Players").select_option(label="100")
    for label, typed in [("Starting stack", "8000"), ("Buy-in", "20"), ("Bounty", "5")]:
        host.get_by_role("textbox", name=label).tap()
        host.keyboard.type(typed)
    host.get_by_label("Round prizes to").fill("10")
    choose(host, "Create this game")
    expect(host.locator(".terms")).to_contain_text(re.compile("tables of 9.*bounty 5.00"))
    settings = Game(site, host.url.rsplit("/", 1)[1]).view()["settings"]
    chosen = ("table_size", "arrival_seconds", "starting_stack", "bounty", "prize_rounding")
    assert [settings[name] for name in chosen] == [9, 60, 8000, 500, 1000]
    host.close()

    game = Game.create(site, [f"Guest {number}" for number in range(10)], start=False)
    host, guest = game.table(devices), devices.phone(f"/play/{game.id}", **SMALL)
    expect(guest.locator(".banner")).to_contain_text("The host can open more tables")
    screenshot(host, "tables-full")
    choose(host, "Open more tables")
    join(guest, "Eleventh")
    expect(host.locator(".roster")).to_contain_text("11 of 1,000")
    choose(host, "Start game", "Start anyway")
    expect(host.locator(".field-tables a")).to_have_text(["Table 16 players", "Table 25 players"])
    expect(guest.locator(".field-title h1")).to_contain_text("Table")
    screenshot(host, "tables-choose")
    axe(host)


def test_a_bounty_at_one_table_is_in_the_result_the_standings_and_the_ledger(devices, api):
    cards = "As Ad Ks Kd 2c 7d 9h Jc 3s"
    game = StagedGame(api, ["Ann", "Bob"], cards=cards, buy_in=2000, bounty=500)
    phone = game.open(devices, "p1", **SMALL)
    game.move("all_in", "all_in")
    comes_to_show(phone.locator(".commentary"), "Ann wins Bob’s 5.00 bounty")
    comes_to_show(phone.locator(".standings .first"), "1 knockout · 10.00 in bounties")
    comes_to_show(phone.locator(".ledger"), "Ann10.00 in bounties25.0050.00+25.00")


@pytest.fixture
def crowd(api):
    return StagedField(api, 205, 9, start=False, buy_in=1000)


@pytest.mark.long
def test_a_large_field_is_paged_and_the_host_can_reach_anyone(devices, crowd):
    host = crowd.open(devices, host=True, route="play", **SMALL)
    expect(host.locator(".roster")).to_contain_text("205 of 1,000")
    expect(host.locator(".roster li")).to_have_count(12)
    choose(host, "See all 205 players", "Next")
    expect(host.locator(".ranking li")).to_have_count(5)
    close_sheets(host)

    # A player in so large a crowd may not be pushed the lobby, and asks for it seldom.
    guest = crowd.open(devices, "p1", **SMALL)
    opened_ms = guest.evaluate("Date.now()")
    crowd.join("Late")
    comes_to_show(guest.locator(".roster"), "206 of")
    assert guest.evaluate("Date.now()") - opened_ms >= 15_000
    guest.close()

    # The first to join is in none of the view's lists.
    crowd.act("host", "start")
    comes_to_show(host.locator(".field-tables"), "Table 23")
    screenshot(host, "tables-crowd")
    choose(host, "Find a player")
    host.get_by_label("Find a name").fill("guest 1")
    host.clock.run_for(300)
    expect(host.locator(".ranking li")).to_have_count(111)
    screenshot(host, "tables-find")
    choose(host, "Choose Guest 1", "Mark paid in cash")
    expect(host.get_by_label("Amount")).to_have_value("10.00")
    choose(host, "Mark it paid")
    expect(host.locator(".sheet")).to_have_count(0)
    choose(host, "Menu", "Ledger")
    expect(host.locator(".ledger tr", has_text="in cash")).to_contain_text("Guest 1")
    screenshot(host, "tables-ledger")
    close_sheets(host)

    # With no socket, the host still hears when the tables have stopped and it can be settled.
    choose(host, "Host", "End game")
    host.locator(".sheet-foot .primary").tap()
    comes_to_show(host.locator(".results .advice"), "Choose how to divide")
    choose(host, "By chips")
    expect(button(host, "By chips")).to_have_attribute("aria-pressed", "true")
