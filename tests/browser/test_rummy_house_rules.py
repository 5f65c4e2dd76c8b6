"""A family sets its own rules, mis-taps, and has someone arrive late."""

import pytest
from playwright.sync_api import expect

from tests.browser.any_game import sheet
from tests.browser.devices import button, screenshot
from tests.browser.rummy import (
    expect_held,
    expect_in_view,
    expect_prompt,
    expect_words,
    stage,
    tap_cards,
)
from tests.games.rummy.helpers import HOUSE_RULES, set_table
from tests.support.live import Server

TINY = {"width": 320, "height": 454}


@pytest.fixture(scope="module")
def dealer(browser, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("games")) as server:
        yield server


@pytest.fixture(scope="module")
def site(dealer):
    return dealer.url


@pytest.mark.long
def test_house_rules_are_chosen_changed_explained_and_kept(devices, axe):
    host = devices.phone("/", **TINY)
    button(host, "Rummy 500").tap()
    button(host, "Customise").tap()
    host.get_by_label("Target score").fill("lots")
    screenshot(host, "house-rules-editor")
    host.get_by_label("Simple 5/10/15 scoring").check()
    host.get_by_label("Calling rummy").uncheck()
    host.get_by_label("Minimum first meld").fill(" 30 ")
    host.get_by_label("Reshuffle the pile").select_option(label="Up to 2 times in a deal")
    screenshot(host, "house-rules-editor-middle")
    button(host, "Create this game").tap()
    expect(host.get_by_role("alert")).to_contain_text("Target score: type a whole number from 1 to")
    axe(host)
    host.get_by_label("Target score").fill("1.000")
    button(host, "Create this game").tap()
    expect(host.locator(".roster")).to_contain_text("To 1,000 · house rules")

    button(host, "Settings").tap()
    button(host, "Customise").tap()
    expect(host.get_by_label("Latecomers can join")).to_be_checked()
    host.get_by_label("Points for a low ace").fill("5")
    button(host, "Save").tap()
    expect(sheet(host)).to_have_count(0)
    button(host, "How to play").tap()
    for rule in ("it counts 5.", "worth 30 or more", "up to 2 times", "Nobody calls rummy"):
        expect(sheet(host)).to_contain_text(rule)
    expect(sheet(host)).not_to_contain_text("turns red")
    screenshot(host, "house-rules-guide")

    host.goto(host.url.partition("/play")[0])
    button(host, "Rummy 500").tap()
    expect(host.locator(".preset[aria-pressed=true]")).to_contain_text("Your own")
    button(host, "Customise").tap()
    expect(host.get_by_label("Points for a low ace")).to_have_value("5")


@pytest.mark.long
def test_a_deal_with_house_rules_take_backs_and_a_latecomer(devices, dealer):
    hands = ("Kh Ah 3c 3d 3s 9d", "8s 4c")
    deal = set_table(*hands, pile="Qd 2h 7s", stock="", **HOUSE_RULES, calling_rummy=False)
    game = stage(dealer, deal, ["Ann", "Bob"])
    ann, table = game.phone(devices, "p1", **TINY), devices.table(f"/table/{game.id}")
    cy = devices.phone(f"/play/{game.id}", **TINY)
    devices.expect_error("409")

    expect(cy.get_by_text("dealt in from the next")).to_be_visible()
    screenshot(cy, "latecomer-joins")
    cy.get_by_label("Your name").fill("Cy")
    button(cy, "Join").tap()
    expect(cy.get_by_text("You get cards at the next deal")).to_be_visible()
    screenshot(cy, "latecomer-waits")

    expect_prompt(ann, "draw to reshuffle")
    expect(button(ann, "Rummy!")).to_have_count(0)
    button(ann, "Take top").tap()
    expect_held(ann, 7)
    button(ann, "Undo").tap()
    expect_held(ann, 6)
    expect_words(table.locator(".rummy-story"), "Ann put 7♠ back on the pile.")

    tap_cards(ann, "2 of hearts", within="Discard pile")
    button(ann, "Take 2").tap()
    expect_prompt(ann, "for 30 points or more")
    expect_in_view(ann, ".rummy-undo, .rummy-buttons button")
    screenshot(ann, "first-meld")
    tap_cards(ann, "king of hearts", "ace of hearts")
    button(ann, "Meld").tap()
    expect_held(ann, 5)
    tap_cards(ann, "9 of diamonds")
    button(ann, "Discard").tap()
    expect_held(ann, 4)
    screenshot(ann, "undo-discard")
    button(ann, "Undo").tap()
    expect_held(ann, 5)
    expect_words(cy.locator(".rummy-story"), "Ann took back the discard of 9♦.")
    screenshot(table, "take-back-table")

    def moves(player, **action):
        game.client.act(game.id, game.tokens[player], action, game.view()["turn"])

    moves("p1", type="discard", card="9d")
    moves("p2", type="draw")
    expect_words(ann.locator(".rummy-story"), "Bob shuffled the pile into a new stock")
    expect(button(ann, "Undo")).to_have_count(0)
    moves("p2", type="discard", card="8s")
    moves("p1", type="pass")

    expect_words(sheet(cy), "Cy joined at deal 2, starting on −")
    screenshot(cy, "latecomer-scores")
    screenshot(table, "latecomer-table")
    button(cy, "Next deal").tap()
    expect_held(cy, 7)
