"""Choosing a poker game, a mix and the extras, from the home page and in the editor."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import button, screenshot
from tests.browser.holdem import STILL, Game, choose, starting
from tests.browser.test_holdem_setup import (
    choice,
    create,
    expect_chosen,
    field,
    fill,
    select,
    settings_of_new_game,
)

TINY = {"width": 320, "height": 454}
ON_HOME_PAGE = "Hold’em, Omaha and more"
REAL_CARDS = "Real cards: we deal"


def sheet(page):
    return page.get_by_role("dialog")


def look_at(page, control, name):
    control.evaluate("control => control.scrollIntoView({block: 'start'})")
    screenshot(page, name)


def test_omaha_is_one_choice_on_the_home_page_and_the_lobby_can_change_it(devices, site, axe):
    phone = devices.phone("/", **TINY)
    select(phone, {ON_HOME_PAGE: "Omaha"})
    starting(phone, "Quick").click()
    look_at(phone, button(phone, "Poker"), "poker-home")
    choose(phone, "Create game")
    assert settings_of_new_game(phone, site)["variant"] == "omaha"
    expect(phone.locator(".terms")).to_contain_text("Omaha, pot limit")

    game = Game(site, phone.url.rsplit("/", 1)[1])
    for name in "ABCDEFG":
        game.join(name)
    expect(phone.locator(".roster")).to_contain_text("7 of 10")
    choose(phone, "Settings")
    select(phone, {"Game": "Eight-game"})
    expect(sheet(phone)).to_contain_text("2-7 triple draw seats at most 6, and you have 7 players")
    screenshot(phone, "poker-too-many")
    select(phone, {"Game": "Razz"})
    choose(phone, "Rules")
    expect(sheet(phone).locator("p")).to_have_count(5)
    expect(sheet(phone)).to_contain_text("The lowest hand wins")
    choose(phone, "Got it")
    expect(field(phone, "Level 1, small blind")).to_have_count(0)
    fill(phone, {"Level 1, small bet": "8"})
    look_at(phone, phone.get_by_role("heading", name="Stakes"), "poker-stud-levels")
    axe(phone)
    choose(phone, "Save")
    expect(phone.locator(".terms")).to_contain_text(re.compile("Razz, fixed limit.*bets 8/16"))
    look_at(phone, phone.locator(".roster"), "poker-lobby")


def test_a_rotation_and_its_extras_outlast_every_clash_and_are_offered_again(devices, site, axe):
    phone = devices.phone("/", **TINY)
    starting(phone, "Cash game").click()
    choose(phone, "Customise")
    phone.get_by_label("Run it twice").check()
    phone.get_by_label("Rabbit hunt").check()
    phone.get_by_role("switch", name="Bomb pots").check()
    select(phone, {"How often": "Every 5 hands", "Boards": "Two"})
    fill(phone, {"Bomb pot’s ante": "30", "7-2 bounty": "20"})
    look_at(phone, phone.get_by_role("heading", name="Extras"), "poker-extras")

    choose(phone, "Close")
    select(phone, {ON_HOME_PAGE: "HORSE"})
    choose(phone, "Customise")
    screenshot(phone, "poker-horse")
    choose(phone, "Change", "Remove Stud hi-lo", "Remove Seven-card stud", "Add a game")
    screenshot(phone, "poker-add-a-game")
    starting(phone, "Big O").click()
    choose(phone, "Play Big O earlier", "Play Hold’em later")
    starting(phone, "Omaha hi-lo").click()
    select(phone, {"Limit": "Pot limit"})
    choose(phone, "Done")
    look_at(phone, phone.locator(".game-list"), "poker-own-rotation")
    expect(sheet(phone)).to_contain_text("Up to 7 players")
    axe(phone)

    phone.get_by_label(REAL_CARDS).check()
    expect(sheet(phone)).to_contain_text("so left out: the rabbit hunt and the 7-2 bounty")
    choose(phone, "Create this game")
    expect(phone.get_by_role("alert")).to_contain_text("Razz cannot be played with real cards")
    phone.get_by_label(REAL_CARDS).uncheck()
    choose(phone, "Tournament", "Several tables")
    expect(sheet(phone)).to_contain_text("Only for cash games, so left out: running it twice")
    expect_chosen(phone, {"Seats at a table": "8"})
    select(phone, {"Game": "Badugi"})
    select(phone, {"Game": "Your own rotation"})
    choose(phone, "Cash game")

    wanted = {
        "rotation": [
            {"variant": "omaha_hi_lo", "limit": "pot_limit"},
            {"variant": "holdem", "limit": "fixed_limit"},
            {"variant": "big_o", "limit": None},
            {"variant": "razz", "limit": "fixed_limit"},
        ],
        "run_it_twice": True,
        "rabbit_hunt": True,
        "bomb_pot_every": 5,
        "bomb_pot_ante": 30,
        "bomb_pot_boards": 2,
        "seven_deuce_bounty": 20,
        "table_size": None,
    }
    assert wanted.items() <= create(phone, site).items()
    expect(phone.locator(".terms")).to_contain_text("a bomb pot on two boards every 5 hands")
    phone.goto("/")
    expect_chosen(phone, {ON_HOME_PAGE: "Your own rotation"})
    choose(phone, "Customise")
    assert wanted.items() <= create(phone, site).items()


@pytest.mark.long
def test_a_tournament_of_stud_has_tables_that_it_can_seat(devices, site):
    phone = devices.phone("/", **TINY)
    select(phone, {ON_HOME_PAGE: "Seven-card stud"})
    choose(phone, "More than 10 players?")
    expect(choice(phone, "Seats at a table").locator("option").first).to_have_text("8")
    settings = create(phone, site)
    assert (settings["variant"], settings["table_size"]) == ("stud", 8)


@pytest.mark.long
def test_the_host_of_a_cash_game_changes_the_game_in_play(devices, site):
    game = Game.create(site, ["Ann", "Bob"], format="cash", bomb_pot_every=20, **STILL)
    phone = game.phone(devices, "p1", host=True, **TINY)
    choose(phone, "Host", "Settings")
    select(phone, {"Game": "Dealer’s choice"})
    choose(phone, "From a list", "Save")
    expect(phone.get_by_role("alert")).to_contain_text("Add a game")
    for name in ("Razz", "Stud hi-lo"):
        choose(phone, "Add a game")
        starting(phone, name).click()
    fill(phone, {"Small bet": "20"})
    look_at(phone, choice(phone, "Game"), "poker-dealers-choice")
    choose(phone, "Save")
    expect(sheet(phone)).to_have_count(0)
    settings = game.view()["settings"]
    assert [each["variant"] for each in settings["rotation"]] == ["razz", "stud_hi_lo"]
    assert settings["dealers_choice"]
    assert settings["levels"][0]["big_blind"] == 20
    assert settings["bomb_pot_every"] == 20

    game.host("end")
    choose(phone, "Play again")
    expect(phone.locator(".terms")).to_contain_text("Dealer’s choice: Razz and Stud hi-lo")
    assert settings_of_new_game(phone, site) == settings
