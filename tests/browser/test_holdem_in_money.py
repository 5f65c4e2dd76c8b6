"""With `show_money` a chip is a cent, and every amount is shown and typed as money."""

from playwright.sync_api import expect

from tests.browser.devices import button, join, screenshot
from tests.browser.holdem import STILL, Game, choose, close_sheets, small_phone, starting
from tests.support.live import wait_until

IN_MONEY = {
    "format": "cash",
    "show_money": True,
    "buy_in": "50",
    "starting_stack": 5000,
    "levels": [{"small_blind": 25, "big_blind": 50}],
}


def test_a_hand_is_shown_typed_and_replayed_in_money(devices, site):
    game = Game.create(site, ["Ann", "Bob", "Cy"], **IN_MONEY, **STILL)
    name = game.name_of(game.to_act)
    phone, table = small_phone(game, devices, game.to_act), game.table(devices)
    expect(phone.locator(".moves button")).to_have_text(["Fold", "Call 0.50", "Raise 1.00+"])
    for page in (phone, table):
        expect(page.locator(".blinds dd")).to_have_text("0.25/0.50")
        expect(page.locator(".pot")).to_have_text("Pot 0.75")
        assert sorted(page.locator("b.chips").all_inner_texts()) == ["49.50", "49.75", "50.00"]
    screenshot(table, "table-money")

    starting(phone, "Raise").tap()
    choose(phone, "Pot")
    amount = phone.get_by_label("Amount")
    expect(amount).to_have_value("1.75")
    amount.fill("150")
    expect(phone.locator(".problem")).to_have_text("Type an amount from 1.00 to 50.00.")
    amount.fill("1,5")
    screenshot(phone, "phone-money-raise")
    choose(phone, "Raise to 1.50")
    assert wait_until(lambda: game.state["actions"])[0]["to"] == 150
    game.move("fold", "fold")
    expect(table.locator(".verdict")).to_have_text(f"{name} wins 1.25")

    choose(phone, "Menu", "Replay hands")
    expect(phone.locator(".told")).to_have_text("Blinds 0.25/0.50")
    choose(phone, "Step forward")
    expect(phone.locator(".told")).to_have_text(f"{name} raises to 1.50")
    close_sheets(phone)
    choose(phone, "Menu", "Chart of stacks")
    expect(phone.locator(".legend")).to_contain_text(f"{name}50.75")
    expect(phone.locator(".chart")).to_contain_text("50.50")
    screenshot(phone, "phone-money-chart")


def test_joining_topping_up_and_correcting_are_typed_in_money(devices, site):
    game = Game.create(site, ["Ann", "Bob"], **IN_MONEY, **STILL)
    game.move("fold")
    cy = devices.phone(f"/play/{game.id}", width=320, height=568)
    expect(cy.get_by_text("From 20.00 to 100.00")).to_be_visible()
    cy.get_by_role("textbox", name="Amount").fill("30,50")
    screenshot(cy, "phone-money-join")
    join(cy, "Cy")
    expect(cy.locator(".own-seat .chips")).to_have_text("30.50")

    choose(cy, "Menu", "Top up")
    cy.get_by_role("textbox", name="Amount").fill("1,000")
    choose(cy, "Buy")
    expect(cy.get_by_role("alert")).to_have_text("Amount: type an amount, such as 20 or 0.50.")
    cy.get_by_role("textbox", name="Amount").fill("10")
    choose(cy, "Buy")
    expect(cy.locator(".own-seat .chips")).to_have_text("40.50")

    table = game.table(devices)
    choose(table, "Host", "Cy", "Correct the stack")
    table.get_by_role("textbox", name="Amount").fill("0.25")
    table.get_by_label("They come from").select_option(label="Ann")
    choose(table, "Correct it")
    expect(cy.locator(".own-seat .chips")).to_have_text("40.75")
    choose(table, "Host", "Purchases")
    expect(button(table, "Strike out Cy’s top-up, 10.00 in chips")).to_be_visible()


def test_refusals_and_the_log_are_in_money(devices, site):
    game = Game.create(site, ["Ann", "Bob"], **IN_MONEY, **STILL)
    devices.expect_error("status of 409")
    cy = devices.phone(f"/play/{game.id}")
    cy.get_by_label("Your name").fill("Cy")
    cy.get_by_role("textbox", name="Amount").fill("5")
    choose(cy, "Join")
    expect(cy.get_by_role("alert")).to_have_text("You can buy from 20.00 to 100.00, not 5.00.")

    ann = game.phone(devices, "p1")
    choose(ann, "Menu", "Top up")
    ann.get_by_role("textbox", name="Amount").fill("500")
    choose(ann, "Buy")
    expect(ann.get_by_role("alert")).to_have_text("You can buy from 0.50 to 50.00, not 500.00.")
    close_sheets(ann)
    game.host("correct_stack", player_id="p1", chips=25, borne_by="p2")
    expect(ann.locator(".toast")).to_contain_text("by +0.25")
    choose(ann, "Menu", "Host’s log")
    expect(ann.locator(".log")).to_contain_text("by +0.25")


def test_money_is_read_as_people_type_it(devices):
    cents = {
        **dict.fromkeys(["0.50", "0,50", ".5", " 0,5 ", "€0.50", "0,50 €", "０．５０"], 50),
        **dict.fromkeys(["1250", "1250.", "1,250.00", "1.250,00", "1 250,00"], 125_000),
        "19.99": 1999,
        **dict.fromkeys(["", ".", "-1", "1,000", "0.505", "1,250,00", "1e3", "2k", "9" * 10]),
    }
    read = devices.phone("/").evaluate(
        """async cases => {
            const main = document.querySelector("script").src;
            const { IN_MONEY } = await import(new URL("games/holdem/units.js", main));
            return Object.fromEntries(cases.map((typed) => [typed, IN_MONEY.parse(typed)]));
        }""",
        list(cents),
    )
    assert read == cents
