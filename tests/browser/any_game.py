"""A game of any kind for browser tests, set up and moved on through the API."""

import pytest
from playwright.sync_api import expect

from tableside_cli.client import Client
from tests.browser.holdem import STILL, Game

THREE = ["Ann", "Bob", "Cy"]
SMALLEST = {"width": 320, "height": 568}
CASH = {
    "format": "cash",
    "starting_stack": 1000,
    "buy_in": "10.00",
    "levels": [{"small_blind": 5, "big_blind": 10}],
    **STILL,
}

in_every_kind = pytest.mark.parametrize("kind", ["holdem", "rummy", "stones"])


def create(url, kind, names=THREE, *, start=True, **settings):
    """Its bots are too slow to move while a test looks."""
    with Client(url) as client:
        made = client.create(kind, "Friday night", {"bot_delay_seconds": 60, **settings})
    game = Game(url, made["game_id"], made["host_token"])
    game.recovery_ticket = made["recovery_ticket"]
    for name in names:
        game.join(name)
    if start:
        game.host("start")
    return game


def hosts_phone(game, devices):
    return devices.holding(game.id, host_token=game.host_token, **SMALLEST)


def names_in(game):
    return [player["name"] for player in game.view()["players"]]


def player_in(game, player_id):
    return next(each for each in game.view()["players"] if each["player_id"] == player_id)


def says(page, text):
    """In a banner, where a toast with the same words does not count."""
    expect(page.locator(".banner").filter(has_text=text)).to_be_visible()


def sheet(page):
    return page.get_by_role("dialog")
