"""Weighs first loads, by the measure in docs/pages.md."""

import json
import re
from random import Random
from string import ascii_lowercase

from tableside_cli.client import Client
from tests.browser.any_game import create
from tests.browser.holdem import Game

FIRST_LOAD_BYTES = 100_000
HEAVIEST_LANGUAGE = "zh"
HEAVIEST_BUNDLED_LANGUAGE = "fr"
"""As measured for docs/pages.md. The five translations are within 2 KB of each other."""
TRANSFERRED = """['navigation', 'resource'].flatMap(kind => performance.getEntriesByType(kind))
    .reduce((sum, entry) => sum + entry.transferSize, 0)"""
# A list, since one address can be read twice: once for each token.
FETCHED = """['navigation', 'resource'].flatMap(kind => performance.getEntriesByType(kind))
    .map(entry => [entry.name, entry.transferSize])"""


class Scales:
    """Opens each page with an empty cache, and notes all that it fetches."""

    def __init__(self, devices, language):
        self.devices, self.language = devices, language
        self.fetched = {}

    def weigh(self, name, path, ready="main > *", *, open_on=None, **stored):
        page = (open_on or self.devices.phone)()
        cookie = {"name": "language", "value": self.language, "url": self.devices.url}
        page.context.add_cookies([cookie])
        for key, value in stored.items():
            text = json.dumps(json.dumps(value))
            page.add_init_script(f"localStorage['tableside.{key}'] = {text}")
        page.goto(path)
        page.wait_for_selector(ready)
        page.wait_for_load_state("networkidle")
        assert page.locator("html").get_attribute("lang") == self.language
        self.fetched[name] = page.evaluate(FETCHED)
        page.close()

    def weigh_host(self, name, game, ready="main > *", *, player="p1", tips=False):
        """The phone of a host who plays."""
        games = [{"id": game.id, "token": game.tokens[player], "hostToken": game.host_token}]
        self.weigh(name, f"/play/{game.id}", ready, games=games, preferences={"beginner": tips})

    def weigh_table(self, name, game):
        games = [{"id": game.id, "hostToken": game.host_token}]
        self.weigh(name, f"/table/{game.id}", open_on=self.devices.table, games=games)

    @property
    def sizes(self):
        return {name: sum(size for _, size in each) for name, each in self.fetched.items()}

    def check(self):
        assert all(10_000 < size < FIRST_LOAD_BYTES for size in self.sizes.values()), self.sizes
        addresses = [address for each in self.fetched.values() for address, _ in each]
        assert [each for each in addresses if re.search("messages-(log|other)", each)] == []


def weigh_each_kind(scales):
    scales.weigh("home", "/", ".presets")
    # A lobby loads all that play does, and a QR code too.
    for kind in ("holdem", "rummy", "stones", "clock"):
        game = create(scales.devices.url, kind, start=False)
        scales.weigh_host(f"{kind} lobby", game)
        game.host("start")
        scales.weigh_table(f"{kind} table", game)
    scales.weigh("clock screen", f"/clock/{game.id}", open_on=scales.devices.table)


def weigh_the_heaviest(scales):
    """A club's variant at several tables. Its host follows the overview, a seat and a table."""
    site = scales.devices.url
    with Client(site) as client:
        club = client.request("POST", "/clubs", {"name": "Friday Club"})
        settings = {"table_size": 8, "variant": "stud_hi_lo", "buy_in": "10.00"}
        body = {
            "name": "Friday",
            "kind": "holdem",
            "settings": settings,
            "club_id": club["club_id"],
        }
        made = client.request("POST", "/games", body, token=club["admin_token"])
    scales.weigh("club", f"/club/{club['club_id']}#key={club['admin_token']}", ".club-panels")
    field = Game(site, made["game_id"], made["host_token"])
    rng = Random(1)
    for _ in range(100):  # Numbered guests would compress better than real names do.
        field.join("".join(rng.choices(ascii_lowercase, k=6)).title())
    scales.weigh_host("lobby of 100", field, tips=True)
    field.host("start")
    to_act = field.view("p1")["to_act"]
    scales.weigh_host("host among 100, with tips", field, ".moves", player=to_act, tips=True)
    return field
