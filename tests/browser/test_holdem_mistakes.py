"""The host puts a mistake right by taps, and the evening is as if it had never been made."""

import re

from playwright.sync_api import expect

from tests.browser.devices import button, screenshot
from tests.browser.holdem import STILL, Game, choose, close_sheets, small_phone, starting
from tests.support.live import wait_until

THREE = ["Ann", "Bob", "Cy"]
REAL = {"real_cards": True, "buy_in": "20", "starting_stack": 1000}
CASH = {"format": "cash", "buy_in": "20", "starting_stack": 2000}


def all_in(game):
    while game.to_act:
        game.move("all_in")


def chips_by_name(game):
    """With what they have put in the hand in play, since the button is drawn at random."""
    state = game.state
    assert state["pot"] == 0
    return {
        game.name_of(seat["player_id"]): seat["stack"] + seat["bet"]
        for seat in state["seats"]
        if seat["stack"] + seat["bet"]
    }


def books(game):
    state = game.state
    return chips_by_name(game), state["ledger"], state["payouts"], state["chips_in_play"]


def test_a_wrong_award_is_taken_back_with_the_hand_dealt_since(devices, site, axe):
    settings = REAL | {"rebuy_levels": 2, "rebuy_seconds": 600, "next_hand_delay_seconds": 0}
    wrong, right = (Game.create(site, THREE, **settings) for _ in "ab")
    for game in (wrong, right):
        all_in(game)
    right.host("award", winners=[["p2"]])
    right.act("p3", "rebuy")

    host, bob = small_phone(wrong, devices, "p1", host=True), wrong.phone(devices, "p2")
    table = wrong.table(devices)
    choose(host, "Say who won", "Ann", "Pay out")
    expect(host.get_by_role("dialog")).to_contain_text(
        re.compile("Ann wins 3,000. That leaves (Bob and Cy|Cy and Bob) with no chips")
    )
    screenshot(host, "phone-award-confirm")
    choose(host, "Go back")
    assert wrong.state["waiting_for"] == "award"
    choose(host, "Pay out", "Yes, pay out")
    choose(bob, "Rebuy")
    wait_until(lambda: wrong.state["hand_number"] == 2)
    wrong.catch_up(host, table)
    expect(button(host, "Undo the award")).to_be_in_viewport(ratio=1)
    expect(button(table, "Undo the award")).to_be_in_viewport(ratio=1)
    expect(button(bob, "Undo the award")).to_have_count(0)
    screenshot(host, "phone-after-award")
    screenshot(table, "table-after-award")

    choose(host, "Undo the award")
    expect(host.get_by_role("dialog")).to_contain_text("Hand 2 is cancelled")
    screenshot(host, "phone-undo-award")
    axe(host)
    choose(host, "Take it back")
    expect(bob.get_by_text("The host says who won")).to_be_visible()
    choose(host, "Say who won", "Bob", "Pay out", "Yes, pay out")
    expect(host.get_by_text("Rebuy 1,000 chips for 20.00?")).to_be_visible()
    wrong.act("p3", "rebuy")

    for game in (wrong, right):
        game.act("p1", "leave")
        wait_until(lambda game=game: game.state["hand_number"] == 2)
    assert books(wrong) == books(right)
    assert chips_by_name(wrong) == {"Bob": 3000, "Cy": 1000}


def test_a_wrong_award_that_ended_the_game_is_taken_back_from_the_results(devices, site):
    settings = REAL | {"next_hand_delay_seconds": 0}
    wrong, right = (Game.create(site, ["Ann", "Bob"], **settings) for _ in "ab")
    for game, winner in ((wrong, "p1"), (right, "p2")):
        all_in(game)
        game.host("award", winners=[[winner]])
    host, bob = small_phone(wrong, devices, "p1", host=True), wrong.phone(devices, "p2")
    choose(bob, "Replay hands")
    expect(bob.locator(".tile")).to_have_count(2)
    expect(button(host, "Undo the award")).to_be_in_viewport(ratio=1)
    screenshot(host, "phone-results-undo")

    choose(host, "Undo the award")
    expect(host.get_by_role("dialog")).to_contain_text("The game goes back into play.")
    choose(host, "Take it back")
    expect(bob.get_by_text("The host says who won")).to_be_visible()
    expect(bob.locator(".replay")).to_have_count(0)
    choose(host, "Say who won", "Bob", "Pay out", "Yes, pay out")
    for page in (host, bob):
        expect(page.get_by_role("heading", name="Bob wins")).to_be_visible()
    assert books(wrong) == books(right)


def test_a_wrong_award_in_a_cash_game_is_taken_back_a_hand_later(devices, site):
    game = Game.create(site, THREE, **CASH, real_cards=True, next_hand_delay_seconds=0)
    while game.to_act:
        game.move("call")
    game.host("award", winners=[["p1"]])
    wait_until(lambda: game.to_act)
    game.move("fold", "fold")
    wait_until(lambda: game.state["hand_number"] == 3)
    host, bob = small_phone(game, devices, "p1", host=True), game.phone(devices, "p2")
    choose(bob, "Menu", "Replay hands")
    expect(bob.get_by_label("Hand", exact=True)).to_have_value("2")

    choose(host, "Host", "Undo the award")
    expect(host.get_by_role("dialog")).to_contain_text("Hands 2 to 3 are cancelled")
    choose(host, "Take it back")
    expect(bob.get_by_text("The host has taken back hand 2.")).to_be_visible()
    expect(bob.locator(".next dd")).to_have_text("1")
    choose(host, "Say who won", "Bob", "Pay out")
    wait_until(lambda: game.state["hand_number"] == 2)
    assert chips_by_name(game) == {"Ann": 1950, "Bob": 2100, "Cy": 1950}


def test_with_real_cards_undo_reaches_back_past_the_end_of_a_street(devices, site):
    game = Game.create(site, ["Ann", "Bob"], **REAL)
    game.move("call", "call")
    host = small_phone(game, devices, "p1", host=True)
    expect(host.get_by_text("Deal the flop")).to_be_visible()
    choose(host, "Host", "Undo last move")
    expect(host.get_by_text("Deal two cards each")).to_be_visible()


def test_a_double_entry_is_struck_out(devices, site, axe):
    settings = {"buy_in": "20", "starting_stack": 1000}
    right = Game.create(site, ["Ann", "Bob", "Cy", "Dev"], **settings)
    wrong = Game.create(site, ["Ann", "Bob", "Cy", "Dev", "Bobby"], **settings)
    host, double = small_phone(wrong, devices, "p1", host=True), wrong.phone(devices, "p5")
    choose(host, "Host", "Purchases")
    expect(host.locator(".purchases li")).to_have_count(5)
    screenshot(host, "phone-purchases")
    axe(host)
    starting(host, "Strike out Bobby’s entry").tap()
    expect(host.get_by_role("dialog")).to_contain_text("Their stack leaves play")
    screenshot(host, "phone-strike-entry")
    choose(host, "Strike it out")
    expect(host.locator(".purchases li")).to_have_count(4)
    close_sheets(host)
    wrong.catch_up(host, double)
    screenshot(host, "phone-after-strike")
    screenshot(double, "phone-struck-player")
    assert books(wrong) == books(right)
    expect(double.locator(".dock")).to_contain_text("The host struck out your entry.")


def test_a_wrong_top_up_is_struck_out_in_the_middle_of_a_hand(devices, site):
    wrong, right = (Game.create(site, THREE, **CASH) for _ in "ab")
    for game in (wrong, right):
        game.act("p2", "rebuy", chips=500)
    host, bob = small_phone(wrong, devices, "p1", host=True), small_phone(wrong, devices, "p2")
    choose(bob, "Menu", "Top up")
    bob.get_by_role("textbox", name="Chips").fill("1,000")
    choose(bob, "Buy")
    expect(bob.locator(".own-seat .chips")).to_contain_text("+1,500")

    choose(host, "Menu", "Ledger", "Purchases")
    choose(host, "Strike out Bob’s top-up, 1,000 chips for 10.00")
    expect(host.get_by_role("dialog")).to_contain_text(
        "Bob’s stack loses 1,000 chips. What they paid in goes down by 10.00."
    )
    choose(host, "Strike it out")
    expect(host.locator(".purchases li")).to_have_count(4)
    expect(host.locator(".purchases")).to_contain_text("These chips are needed in this hand.")
    screenshot(host, "phone-purchases-cash")
    expect(bob.locator(".own-seat .chips")).to_contain_text("+500")
    for game in (wrong, right):
        game.host("end")
    assert books(wrong) == books(right)
    assert chips_by_name(wrong) == {"Ann": 2000, "Bob": 2500, "Cy": 2000}


def test_the_host_is_told_when_every_purchase_is_tied_up_in_the_hand(devices, site):
    game = Game.create(site, ["Ann", "Bob"], **CASH)
    table = game.table(devices)
    choose(table, "Host", "Purchases")
    expect(table.get_by_role("dialog")).to_contain_text("this hand")
    expect(starting(table, "Strike out")).to_have_count(0)


def test_a_purchase_is_struck_out_in_a_game_with_no_money(devices, site):
    game = Game.create(site, THREE, add_on_level=1, add_on_chips=700)
    game.act("p2", "add_on")
    table = game.table(devices)
    choose(table, "Host", "Bob", "Purchases", "Strike out Bob’s add-on, 700 chips", "Strike it out")
    expect(table.locator(".purchases li")).to_have_count(1)
    game.host("cancel_hand")
    assert chips_by_name(game) == dict.fromkeys(THREE, 5000)


def test_a_waiting_correction_is_seen_by_all_and_withdrawn_or_applied_now(devices, site, axe):
    game = Game.create(site, THREE, **STILL)
    host, cy = small_phone(game, devices, "p1", host=True), small_phone(game, devices, "p3")
    table = devices.table(f"/table/{game.id}")

    def correct(typed):
        choose(host, "Host", "Bob", "Correct the stack")
        host.get_by_role("textbox", name="Chips").fill(typed)
        host.get_by_label("They come from").select_option(label="Cy")
        choose(host, "Correct it")

    correct("1,000")
    choose(host, "Wait for the hand to end")
    for page in (host, cy, table):
        expect(button(page, "After this hand: Bob +1,000 from Cy")).to_be_in_viewport(ratio=1)
    screenshot(cy, "phone-correction-waits")
    screenshot(table, "table-correction-waits")
    choose(host, "Host", "Bob", "Correct the stack")
    expect(host.get_by_text("Already waiting: Bob +1,000 from Cy")).to_be_visible()
    close_sheets(host)

    correct("100")
    choose(cy, "After this hand: 2 corrections")
    expect(cy.locator(".sheet li")).to_have_text(["Bob +1,000 from Cy", "Bob +100 from Cy"])
    screenshot(host, "phone-corrections")
    axe(host)
    choose(host, "Withdraw Bob +1,000 from Cy")
    expect(cy.locator(".sheet li")).to_have_text(["Bob +100 from Cy"])
    choose(host, "Cancel the hand and apply now", "Deal again")
    expect(cy.get_by_text("No correction is waiting.")).to_be_visible()
    assert chips_by_name(game) == {"Ann": 5000, "Bob": 5100, "Cy": 4900}


def test_two_rows_are_merged_and_parted_again(devices, site):
    game = Game.create(site, THREE, **CASH)
    game.host("mark_paid", player_id="p1")
    game.host("end")
    host = small_phone(game, devices, "p1", host=True, timezone_id="Asia/Kolkata")
    rows = host.locator(".ledger tbody .name")
    choose(host, "Merge rows", "Merge them")
    expect(host.get_by_role("alert")).to_have_text("Choose both rows.")
    host.get_by_label("Add the row of").select_option(label="Cy")
    host.get_by_label("To the row of").select_option(label="Bob")
    choose(host, "Merge them")
    expect(rows).to_have_text(["Ann", "Bob"])
    screenshot(host, "phone-merged")
    choose(host, "Part again: Cy")
    expect(rows).to_have_text(THREE)
    close_sheets(host)

    host.evaluate("addEventListener('copy', event => window.copied = event.target.value)")
    choose(host, "Copy as text")
    assert "Ann: in 20.00, out 20.00, net 0.00, paid 20.00 in cash\n" in host.evaluate("copied")
    with host.expect_request("**/ledger.csv?utc_offset_minutes=330"), host.expect_download():
        choose(host, "Download CSV")


def test_seats_are_marked_when_a_player_has_left_or_a_bot_stands_in(devices, site, axe):
    game = Game.create(site, ["Ann", "Bob", "Cy", "Dev", "Eve"], bot_delay_seconds=60)
    game.act("p2", "leave")
    game.host("remove_player", player_id="p3")
    game.host("replace_with_bot", player_id="p4", bot="random")
    phone, table = small_phone(game, devices, "p1"), game.table(devices)
    for page, seat in ((phone, ".tile"), (table, ".seat")):
        expect(page.locator(seat, has_text="Bob")).to_contain_text("Left")
        expect(page.locator(seat, has_text="Cy")).to_contain_text("Removed")
        expect(page.locator(seat, has=page.locator(".stand-in"))).to_contain_text("Dev")
        screenshot(page, f"marks-{seat[1:]}")
        axe(page)


def test_a_phone_with_no_socket_follows_a_game_that_is_reopened(devices, site):
    game = Game.create(site, ["Ann", "Bob"], **REAL)
    all_in(game)
    game.host("award", winners=[["p1"]])
    bob = game.phone(devices, "p2")
    bob.route("**/config", lambda route: route.fulfill(json={"websocket_url": None}))
    bob.clock.install()
    bob.reload()
    expect(bob.get_by_role("heading", name="Ann wins")).to_be_visible()

    game.host("undo_award")
    bob.clock.run_for(11_000)
    expect(bob.get_by_text("The host says who won")).to_be_visible()
