"""Rummy on phones and the table screen."""

import re
from contextlib import closing
from dataclasses import replace
from random import Random

import pytest
from playwright.sync_api import expect

from tableside.games.rummy.bots import BOTS
from tableside.storage import codec
from tableside_cli.client import Client
from tableside_cli.local.sqlite_store import SqliteStore
from tableside_cli.local.stores import FILE_NAME
from tests.browser.devices import button, screenshot
from tests.games.rummy.helpers import Table, set_table
from tests.support.live import Server

SMALLEST = {"width": 320, "height": 568}
LONG_NAMES = [
    "Maximiliana Featherstonehaugh-Cholmondel",
    "W" * 40,
    "<b>Bartholomew</b> & the Magnificents",
    "محمد بن عبد الرحمن الخوارزمي",
    "Αλεξάνδρα Παπαδοπούλου-Κωνσταντινίδου",
    "Grandmother Wilhelmina of Wolverhampton",
    "Christopher Alexander Montgomery-Smythe",
    "Great-Uncle Theodore the Unbeatable",
]


@pytest.fixture(scope="module")
def dealer(browser, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("games")) as server:
        yield server


@pytest.fixture(scope="module")
def site(dealer):
    return dealer.url


@pytest.fixture
def client(site):
    with Client(site) as opened:
        yield opened


@pytest.fixture
def staged(dealer, client):
    """Starts a game in the position of one played in process. Gives its code and the tokens."""

    def stage(table, names):
        new = client.create("rummy", "Sunday rummy")
        code = new["game_id"]
        tokens = [client.join(code, name)["token"] for name in names]
        client.act(code, new["host_token"], {"type": "start"})
        with closing(SqliteStore(dealer.data / FILE_NAME)) as store:
            room = codec.decode(store.load(code, 0))
            game = replace(table.game, players=[player.id for player in room.players])
            store.save(codec.encode(replace(room, game=game, version=room.version + 1)))
        return code, tokens

    return stage


def group(page, name):
    return page.get_by_role("group", name=name)


def labels(cards):
    return cards.evaluate_all("all => all.map(card => card.ariaLabel)")


def tap_cards(page, *names, within="Your cards"):
    for name in names:
        button(group(page, within), name).tap(position={"x": 8, "y": 20})


def expect_prompt(page, text):
    expect(page.locator(".rummy-prompt")).to_contain_text(text)


def expect_held(page, count):
    expect(group(page, "Your cards").get_by_role("button")).to_have_count(count)


def test_a_deal_played_by_taps(devices, staged):
    deal = set_table(
        "5h 6h 8c 8d 9s Ts Jk Kd 2d",
        "8s 3c 3d 3h Qc 4h Ac",
        pile="Qd 7h 2s",
        stock="6d 4s 8h Kc",
        jokers=True,
    )
    code, tokens = staged(deal, ["Ann", "Bob"])
    ann, bob = (
        devices.holding(code, token=tokens[0], **SMALLEST),
        devices.holding(code, token=tokens[1]),
    )
    table = devices.table(f"/table/{code}")
    devices.expect_error("409")

    held = group(ann, "Your cards").get_by_role("button")
    expect_held(ann, 9)
    assert labels(held)[:4] == ["2 of diamonds", "8 of diamonds", "king of diamonds", "8 of clubs"]
    button(ann, "Sort by rank").tap()
    assert labels(held)[:4] == ["2 of diamonds", "5 of hearts", "6 of hearts", "8 of diamonds"]

    # Too deep, and then just right. The deepest card comes up chosen.
    tap_cards(ann, "queen of diamonds", "2 of spades", "7 of hearts", within="Discard pile")
    screenshot(ann, "rummy-pick-up")
    button(ann, "Take 2").tap()
    expect_prompt(ann, "First meld or lay off the 7♥")
    tap_cards(ann, "5 of hearts", "2 of spades")
    button(ann, "Meld").tap()
    expect(ann.locator(".toast")).to_contain_text("a run is all of one suit")
    tap_cards(ann, "2 of spades", "6 of hearts")
    screenshot(ann, "rummy-refused")
    button(ann, "Meld").tap()
    expect_held(ann, 8)
    assert ann.locator(".toast").count() == 0

    tap_cards(ann, "9 of spades", "10 of spades", "joker")
    button(ann, "Meld").tap()
    screenshot(ann, "rummy-joker")
    button(ann, re.compile("joker as jack of spades")).tap()
    expect_held(ann, 5)
    tap_cards(ann, "2 of spades")
    button(ann, "Discard").tap()

    # Bob throws away a card that fits Ann's run, and she calls.
    button(bob, "Draw").tap()
    expect_held(bob, 8)
    tap_cards(bob, "3 of clubs", "3 of diamonds", "3 of hearts")
    button(bob, "Meld").tap()
    expect_held(bob, 5)
    tap_cards(bob, "4 of hearts")
    button(bob, "Lay off").tap()
    expect_held(bob, 4)
    tap_cards(bob, "8 of spades")
    button(bob, "Discard").tap()
    expect(ann.locator(".rummy-call")).to_be_visible()
    screenshot(ann, "rummy-call")
    button(ann, "Rummy!").tap()
    expect_prompt(ann, "First meld or lay off the 8♠")
    expect(table.locator(".rummy-moves")).to_contain_text("Anncalled rummy and took 8♠")
    tap_cards(ann, "8 of clubs", "8 of diamonds")
    button(ann, "Meld").tap()
    expect_held(ann, 2)
    tap_cards(ann, "king of diamonds")
    button(ann, "Discard").tap()

    # The 8♥ fits the run and the set.
    button(bob, re.compile("^Stock")).tap()
    expect_held(bob, 4)
    tap_cards(bob, "8 of hearts")
    expect(bob.locator(".rummy-fits")).to_have_count(2)
    screenshot(bob, "rummy-two-fit")
    button(bob, "Lay off").tap()
    button(bob.get_by_role("dialog"), re.compile("^8 of")).tap()
    expect(group(table, "Melds").get_by_label(re.compile("8 of hearts, laid"))).to_be_visible()
    screenshot(table, "rummy-table")
    assert table.get_by_label("ace of clubs").count() == 0
    expect_held(bob, 3)
    tap_cards(bob, "ace of clubs")
    button(bob, "Discard").tap()

    button(ann, "Draw").tap()
    expect_held(ann, 2)
    tap_cards(ann, "2 of diamonds")
    button(ann, "Discard").tap()
    button(bob, "Draw").tap()
    expect_held(bob, 3)
    tap_cards(bob, "king of clubs")
    button(bob, "Discard").tap()
    button(ann, "Pass").tap()

    sheet = ann.get_by_role("dialog", name="Score sheet")
    expect(sheet.locator("tbody tr")).to_have_text(["Ann7272", "Bob55"])
    expect(sheet).to_contain_text("76 melded − 4 in hand")
    screenshot(ann, "rummy-scores")
    button(ann, "Next deal").tap()
    expect_held(ann, 13)
    expect(table.locator(".rummy-side h3")).to_contain_text("Deal 2")


def test_tapping_a_meld_lays_off_on_it_and_going_out_can_end_the_game(devices, staged):
    deal = set_table("8h", "Kd 2c", melds=["5h 6h 7h", "9c 9d 9s"], drawn=True, target_score=5)
    deal.game.settings = replace(deal.game.settings, max_deals=1)
    code, tokens = staged(deal, ["Ann", "Bob"])
    ann = devices.holding(code, token=tokens[0], **SMALLEST)
    devices.expect_error("409")

    tap_cards(ann, "8 of hearts")
    button(ann, re.compile("^9 of clubs")).tap()
    expect(ann.locator(".toast")).to_contain_text("A set takes only cards of its own rank.")
    button(ann, re.compile("^5 of hearts")).tap()

    expect(ann.locator(".standings li")).to_have_text(["1stBob33", "2ndAnn8"])
    screenshot(ann, "rummy-standings")


def test_the_home_page_sets_the_house_rules(devices, client):
    host = devices.phone("/", **SMALLEST)
    button(host, "Rummy 500").tap()
    host.get_by_label("Jokers").select_option(label="Wild")
    host.get_by_label("Cards each").select_option(label="10")
    button(host, "Create game").tap()

    expect(host.get_by_text("To 500 · jokers wild · 10 each")).to_be_visible()


def crowded_table():
    """Eight players, late in a deal."""
    table, greedy = Table(8, seed=3, jokers=True, hand_size=10), BOTS["greedy"].make(Random(0))
    while table.game.deal_number < 4 or len(table.game.deal.stock) > 8:
        table.send(table.game.to_act(), greedy(table.view(table.game.to_act())))
    return table


def test_eight_long_names_fit_the_smallest_phone_and_the_table(devices, staged, axe):
    position = crowded_table()
    code, tokens = staged(position, LONG_NAMES)
    phone = devices.holding(code, token=tokens[position.game.deal.on_turn], **SMALLEST)
    table = devices.table(f"/table/{code}")

    expect(button(phone, "Scores")).to_be_in_viewport(ratio=1)
    expect(table.locator(".rummy-meld").last).to_be_in_viewport(ratio=1)
    expect(table.locator(".rummy-side .name", has_text="<b>Bartholomew</b>").first).to_be_visible()
    for page, name in ((phone, "phone"), (table, "table")):
        screenshot(page, f"rummy-crowded-{name}")
        axe(page)
    button(phone, "Scores").tap()
    expect(phone.locator(".rummy-sheet tbody tr")).to_have_count(8)
    screenshot(phone, "rummy-crowded-scores")
    axe(phone)
