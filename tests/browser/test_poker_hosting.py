"""The host's part in the other poker games: bomb pots, and real cards' pots paid part by part."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices import button, screenshot
from tests.browser.holdem import STILL, Game, choose, close_sheets

TINY = {"width": 320, "height": 454}
NAMES = ["Ann", "Bob", "Cy"]


def name_winners(page, winners):
    for part, names in winners.items():
        for name in names:
            button(page.get_by_role("group", name=part, exact=True), name).click()


def stacks(game):
    return {game.name_of(seat["player_id"]): seat["stack"] for seat in game.state["seats"]}


def test_a_hi_lo_bomb_pot_of_real_cards_is_paid_by_board_and_half(devices, site, axe):
    game = Game.create(
        site, NAMES, format="cash", variant="omaha_hi_lo", limit="no_limit", real_cards=True,
        starting_stack=1000, levels=[{"small_blind": 5, "big_blind": 10}], wait_between_hands=True,
    )  # fmt: skip
    host = game.phone(devices, "p1", host=True, **TINY)
    choose(host, "Host", "Call a bomb pot", "Call it", "Host", "Call off the bomb pot")
    choose(host, "Host", "Call a bomb pot", "Two boards")
    host.get_by_label("Everyone’s ante").fill("0")
    choose(host, "Call it")
    expect(host.get_by_role("alert")).to_contain_text("type more than zero")
    host.get_by_label("Everyone’s ante").fill("40")
    screenshot(host, "poker-bomb-pot")
    choose(host, "Call it")
    expect(host.get_by_role("dialog")).to_have_count(0)
    assert game.state["game"]["next_bomb_pot"] == {"ante": 40, "boards": 2}

    game.move("fold", "fold")
    for seat, wanted in zip(game.state["seats"], (1000, 1000, 400), strict=True):
        if chips := wanted - seat["stack"]:
            player = seat["player_id"]
            game.host("correct_stack", player_id=player, chips=chips, borne_by=player)
    game.act("p1", "next_hand")
    assert game.state["game"]["bomb_pot"]
    while game.to_act:
        game.move("all_in")
    game.catch_up(host)
    choose(host, "Host")
    button(host.get_by_role("dialog"), "Say who won").click()
    screenshot(host, "poker-award")
    axe(host)
    name_winners(
        host,
        {
            "Main pot, first board, high": ["Ann"],
            "Main pot, first board, low": ["No low"],
            "Main pot, second board, high": ["Bob"],
            "Main pot, second board, low": ["Ann", "Bob"],
            "Side pot 1, first board, high": ["Ann"],
            "Side pot 1, second board, high": ["Bob"],
        },
    )
    choose(host, "Pay out")
    expect(host.get_by_role("alert")).to_contain_text("Side pot 1, second board, low: choose")
    name_winners(host, {"Side pot 1, second board, low": ["Ann"]})
    choose(host, "Pay out")
    expect(host.get_by_role("dialog", name="Put Cy out?")).to_contain_text("low: no low")
    screenshot(host, "poker-award-confirm")
    choose(host, "Yes, pay out")
    expect(host.get_by_role("dialog")).to_have_count(0)
    assert stacks(game) == {"Ann": 750 + 900, "Bob": 450 + 300, "Cy": 0}

    choose(host, "Host")
    button(host.get_by_role("dialog"), "Undo the award").click()
    choose(host, "Take it back")
    expect(host.get_by_role("dialog")).to_have_count(0)
    assert game.state["waiting_for"] == "award"


@pytest.mark.long
def test_a_stud_tournament_tells_its_levels_as_bets(devices, site):
    game = Game.create(site, NAMES, variant="stud", **STILL)
    phone = game.phone(devices, "p1", **TINY)
    choose(phone, "Menu", "Blinds and prizes")
    expect(phone.get_by_role("dialog").locator("li").first).to_contain_text("bets 50/100")
    close_sheets(phone)
    phone.goto(f"/clock/{game.id}")
    expect(phone.locator(".hall-blinds")).to_have_text("bets 50/100")
