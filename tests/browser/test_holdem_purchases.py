"""What a player can buy, answer or give up: in the lobby, on their turn, and under approval."""

from playwright.sync_api import expect

from tests.browser.devices import button, screenshot
from tests.browser.holdem import STILL, Game, choose, small_phone, starting
from tests.support.live import wait_until

THREE = ["Ann", "Bob", "Cy"]
CASH = {"format": "cash", "buy_in": "20", "starting_stack": 2000}


def test_the_player_on_turn_sees_a_deal_and_answers_it(devices, site):
    game = Game.create(site, THREE, buy_in="20", payouts=[50, 30, 20])
    player = game.to_act
    phone = small_phone(game, devices, player)
    game.host("offer_deal", method="chips")
    expect(button(phone, "See the deal: you get 20.00")).to_be_visible()
    expect(button(phone, "Fold")).to_be_in_viewport(ratio=1)
    screenshot(phone, "phone-deal-on-turn")
    choose(phone, "See the deal: you get 20.00", "Play on")
    expect(starting(phone, "See the deal")).to_have_count(0)
    assert (game.state["deal"], game.to_act) == (None, player)

    game.host("offer_deal", method="chips")
    choose(phone, "See the deal: you get 20.00")
    screenshot(phone, "phone-deal-sheet")
    choose(phone, "Accept the deal")
    assert wait_until(lambda: game.state["deal"]["accepted"]) == [player]


def test_the_player_on_turn_tops_up_and_leaves(devices, site):
    game = Game.create(site, THREE, **CASH, **STILL)
    player = game.to_act
    phone = small_phone(game, devices, player)
    choose(phone, "Menu", "Top up")
    phone.get_by_role("textbox", name="Chips").fill("500")
    choose(phone, "Buy")
    expect(phone.locator(".own-seat .chips")).to_have_text("2,000 +500")
    assert game.to_act == player
    choose(phone, "Menu", "Leave the game")
    expect(phone.get_by_role("dialog")).to_contain_text("The stack of 2,500 chips is cashed out")
    choose(phone, "Leave")
    wait_until(lambda: game.to_act != player)


def test_a_purchase_that_awaits_approval_says_so(devices, site):
    game = Game.create(site, THREE, real_cards=True, buy_in="20", rebuy_levels=2, **STILL)
    game.host("require_approval")
    while game.to_act:
        game.move("all_in")
    game.host("award", winners=[["p1"]])
    bob = small_phone(game, devices, "p2")
    choose(bob, "Rebuy")
    expect(bob.locator(".dock")).to_contain_text("once the host approves")
    expect(bob.get_by_text("5,000 chips for 20.00")).to_be_visible()
    expect(button(bob, "Rebuy")).to_have_count(0)
    screenshot(bob, "phone-rebuy-awaits")
    game.host("approve", player_id="p2")
    expect(bob.locator(".own-seat .chips")).to_have_text("5,000")
    expect(bob.locator(".offer")).to_have_count(0)


def test_the_lobby_shows_the_price_and_a_cash_player_changes_their_amount(devices, site):
    tournament = Game.create(site, THREE, start=False, buy_in="20")
    phone = tournament.phone(devices, "p1")
    expect(phone.get_by_text("You start with 5,000 chips for 20.00")).to_be_visible()
    expect(button(phone, "Change amount")).to_have_count(0)

    game = Game.create(site, THREE, start=False, **CASH)
    phone = small_phone(game, devices, "p1")
    choose(phone, "Change amount")
    phone.get_by_role("textbox", name="Chips").fill("9,000")
    devices.expect_error("status of 409")
    choose(phone, "Change it")
    expect(phone.get_by_role("alert")).to_contain_text("from 800 to 4,000")
    phone.get_by_role("textbox", name="Chips").fill("3,000")
    choose(phone, "Change it")
    expect(phone.get_by_text("You start with 3,000 chips for 30.00")).to_be_visible()
    screenshot(phone, "phone-cash-lobby")


def test_someone_who_comes_back_is_offered_the_stack_they_left_with(devices, site):
    game = Game.create(site, THREE, **CASH, **STILL, return_with_stack=True)
    game.move("fold", "fold")
    game.host("correct_stack", player_id="p1", chips=3000, borne_by="p1")
    stack = next(seat["stack"] for seat in game.state["seats"] if seat["player_id"] == "p1")
    game.act("p1", "leave")
    phone = small_phone(game, devices, "p1")
    choose(phone, "Sit down again")
    expect(phone.get_by_role("dialog")).to_contain_text(f"Exactly {stack:,}")
    screenshot(phone, "phone-come-back")
    choose(phone, "Buy")
    expect(phone.locator(".own-seat .chips")).to_have_text(f"{stack:,}")


def test_the_host_is_told_what_ending_or_removing_does(devices, site):
    game = Game.create(site, THREE, buy_in="20")
    game.host("offer_deal", method="icm")
    host = small_phone(game, devices, "p1", host=True)
    choose(host, "Host")
    expect(button(host, "Purchases")).to_be_visible()
    screenshot(host, "phone-host-tools")
    choose(host, "End game")
    expect(host.get_by_role("dialog")).to_contain_text(
        "Hand 1 is not finished, so every bet in it goes back. The deal on offer is dropped."
    )
    screenshot(host, "phone-ending")
    choose(host, "Go back", "Bob", "Remove from the game")
    expect(host.get_by_role("dialog")).to_contain_text("The hand in play is folded. The stack of")
    screenshot(host, "phone-removing")
