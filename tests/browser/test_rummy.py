"""Rummy on phones and the table screen."""

import re
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest
from playwright.sync_api import expect

from tableside.games.rummy.bots import BOTS
from tableside.games.rummy.scores import DealScore
from tests.browser.any_game import SMALLEST, sheet
from tests.browser.devices import button, screenshot
from tests.browser.rummy import (
    expect_held,
    expect_in_view,
    expect_prompt,
    expect_words,
    group,
    labels,
    stage,
    tap_cards,
)
from tests.games.rummy.helpers import Table, cards, set_table
from tests.support.live import Server

SIZES = [(320, 454), (568, 320), (750, 342), (768, 1024)]
LONG_NAMES = [
    *(f"Maximiliana Featherstonehaugh-Cholmond {letter}" for letter in "ABC"),
    "W" * 40,
    "W" * 39 + "M",
    "<b>Bartholomew</b> & the Magnificents",
    "محمد بن عبد الرحمن الخوارزمي",
    "Αλεξάνδρα Παπαδοπούλου-Κωνσταντινίδου",
]


@pytest.fixture(scope="module")
def dealer(browser, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("games")) as server:
        yield server


@pytest.fixture(scope="module")
def site(dealer):
    return dealer.url


@pytest.mark.long
def test_a_deal_played_by_taps(devices, dealer):
    deal = set_table(
        "5h 6h 8c 8d 9s Ts Jk Kd 2d",
        "8s 3c 3d 3h Qc 4h Ac",
        pile="Qd 7h 2s",
        stock="6d 4s 8h Kc",
        jokers=True,
    )
    game = stage(dealer, deal, ["Ann", "Bob"])
    ann, bob = game.phone(devices, "p1", **SMALLEST), game.phone(devices, "p2")
    table = devices.table(f"/table/{game.id}")
    devices.expect_error("409")

    held = group(ann, "Your cards").get_by_role("button")
    expect_held(ann, 9)
    assert labels(held)[:4] == ["2 of diamonds", "8 of diamonds", "king of diamonds", "8 of clubs"]
    button(ann, "Sort by rank").tap()
    assert labels(held)[:4] == ["2 of diamonds", "5 of hearts", "6 of hearts", "8 of diamonds"]

    # The deepest card comes up chosen.
    tap_cards(ann, "2 of spades", "7 of hearts", within="Discard pile")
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
    button(table, "Moves").click()
    expect_words(sheet(table), "Ann called rummy and took 8♠")
    button(table, "Back to the game").click()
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

    expect(sheet(ann).locator("tbody tr")).to_have_text(["Ann7272", "Bob55"])
    expect(sheet(ann)).to_contain_text("The stock ran out")
    expect(sheet(ann)).to_contain_text("76 melded − 4 in hand = 72")
    expect(sheet(ann).locator(".rummy-meld")).to_have_count(4)
    screenshot(ann, "rummy-scores")
    button(ann, "Next deal").tap()
    expect_held(ann, 13)
    expect(table.locator(".rummy-side h3")).to_contain_text("Deal 2")


def test_tapping_a_meld_lays_off_on_it_and_going_out_can_end_the_game(devices, dealer):
    deal = set_table("8h", "Kd 2c", melds=["5h 6h 7h", "9c 9d 9s"], drawn=True, target_score=5)
    deal.game.settings = replace(deal.game.settings, max_deals=1)
    ann = stage(dealer, deal, ["Ann", "Bob"]).phone(devices, "p1", **SMALLEST)
    devices.expect_error("409")

    tap_cards(ann, "8 of hearts")
    button(ann, re.compile("^9 of clubs")).tap()
    expect(ann.locator(".toast")).to_contain_text("A set takes only cards of its own rank.")
    button(ann, re.compile("^5 of hearts")).tap()

    expect(ann.locator(".standings li")).to_have_text(["1stBob33", "2ndAnn8"])
    expect_words(ann.locator(".rummy-last-turn"), "You laid off 8♥.")
    expect(ann.locator(".rummy-meld")).to_have_count(2)
    screenshot(ann, "rummy-standings")


def test_the_home_page_sets_the_house_rules(devices):
    host = devices.phone("/", **SMALLEST)
    button(host, "Rummy 500").tap()
    host.get_by_label("Jokers").select_option(label="Wild")
    host.get_by_label("Cards each").select_option(label="10")
    button(host, "Create game").tap()

    expect(host.get_by_text("To 500 · jokers wild · 10 each")).to_be_visible()


def test_every_tap_that_does_nothing_says_why(devices, dealer):
    deal = set_table("8h 2c Kd 4s", "3s 3d", pile="Qd 5c", stock="9d", melds=["Tc Td Ts"])
    game = stage(dealer, deal, ["Ann", "Bob"])
    ann = game.phone(devices, "p1", **SMALLEST)
    devices.expect_error("409")
    stock, meld = button(ann, re.compile("^Stock")), button(ann, re.compile("^10 of clubs"))
    deep = button(group(ann, "Discard pile"), "queen of diamonds")

    def says(control, why):
        turn = game.view()["turn"]
        control.tap(position={"x": 8, "y": 20})
        expect_words(ann.locator(".toast").last, why)
        assert game.view()["turn"] == turn

    expect(deep).to_have_class(re.compile("out-of-reach"))
    says(deep, "You could not play the Q♦")
    says(meld, "First pick up")
    says(button(ann, "Rummy!"), "Rummy is called after a discard")
    stock.tap()
    says(button(ann, "Discard"), "First tap the card")
    says(stock, "You have already picked up")
    says(button(ann, "Lay off"), "First tap the cards")
    says(deep, "You have already picked up")
    says(meld, "First tap the cards")
    tap_cards(ann, "8 of hearts", "2 of clubs")
    says(button(ann, "Discard"), "You discard one card, and 2 are chosen")
    says(button(ann, "Meld"), "A meld needs three cards")
    says(button(ann, "Lay off"), "No meld fits")
    tap_cards(ann, "2 of clubs")
    game.host("pause")
    expect(ann.locator(".banner")).to_contain_text("Paused")
    says(button(ann, "Discard"), "The game is paused")
    game.host("resume")
    expect(ann.locator(".banner")).to_have_count(0)
    button(ann, "Discard").tap()
    expect_prompt(ann, "Bob")
    for control in (stock, deep, meld):
        says(control, "It is Bob’s turn")
        says(button(ann, "Rummy!"), "after your own discard")
    game.move("take")
    game.move("discard", card="3s")
    expect_prompt(ann, "No stock")
    says(stock, "The stock is empty")


def test_a_second_tap_neither_lays_off_nor_closes_the_score_sheet(devices, dealer):
    deal = set_table("Kd", "3s 3d", pile="8h 2s", stock="", melds=["5h 6h 7h"])
    game = stage(dealer, deal, ["Ann", "Bob"])
    ann = game.phone(devices, "p1", guarded=True, **SMALLEST)

    def tap_twice(name, once_there_is):
        """The second tap follows the reply at once, however slow this machine is."""
        box = button(ann, name).bounding_box()
        point = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        ann.evaluate("document.documentElement.style.setProperty('--settle-ms', 1e6)")
        ann.touchscreen.tap(*point)
        once_there_is.wait_for()
        ann.touchscreen.tap(*point)

    tap_cards(ann, "8 of hearts", within="Discard pile")
    tap_twice("Take 2", button(ann, "Lay off"))
    expect(ann.locator("[aria-busy=true]")).to_have_count(0)
    assert [move["type"] for move in game.state["moves"]] == ["take"]

    game.move("lay_off", cards=["8h"], meld=0)
    game.move("discard", card="2s")
    game.move("take")
    game.move("discard", card="3s")
    ann.reload()
    tap_twice("Pass", sheet(ann))
    expect(sheet(ann)).to_contain_text("You passed.")


def test_the_rules_and_a_beginners_hints_follow_the_game(devices, dealer, axe):
    deal = set_table("5h 6h Kd", "3s", pile="7h 2s", jokers=True, target_score=250, hand_size=3)
    game = stage(dealer, deal, ["Ann", "Bob"])
    ann = game.phone(devices, "p1", **SMALLEST)

    button(ann, "Menu").tap()
    ann.get_by_label("Beginner mode").check()
    button(ann, "How to play").tap()
    for words in (
        "on 250 or more",
        "3 cards",
        "A joker is wild",
        "A grey card",
        "A green dot",
        "in green",
    ):
        expect(sheet(ann)).to_contain_text(words)
    screenshot(ann, "rummy-rules")
    axe(ann)
    ann.reload()
    expect_prompt(ann, "take down to the 7♥")
    game.move("take", count=2)
    expect_words(ann.locator(".rummy-prompt"), "You can meld 5♥ 6♥ 7♥")


WATCH_THE_STORY = """() => {
  window.told = [];
  window.flown = new Set();
  window.noises = 0;
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (at) {
    noises++;
    start.call(this, at);
  };
  new MutationObserver(() => {
    const text = document.querySelector(".rummy-story span").textContent;
    if (told.at(-1)?.text !== text) told.push({ text, at: performance.now() });
    document.querySelectorAll(".rummy-flights > *").forEach((cards) => flown.add(cards));
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
}"""


def test_moves_that_come_all_at_once_are_told_in_turn_and_hold_nobody_up(devices, dealer):
    hands = ["2c Kd", "3s 3d 3h 9c 9d 9h Qc", "8h Jc", "4d 7c", "6s Jd"]
    deal = set_table(*hands, stock="2d 2s 2h Ks Qs Td Ac", melds=["5h 6h 7h"], bot_delay_seconds=0)
    bots = [(name, "greedy") for name in ("Otter", "Heron", "Lynx", "Wren")]
    game = stage(dealer, deal, ["Ann"], bots)
    ann = game.phone(devices, "p1", reduced_motion="no-preference")
    table = devices.table()
    # With no socket and no timers, the table gets the whole round in one view.
    table.route_web_socket(re.compile(""), lambda socket: socket.close())
    table.clock.install(time=0)
    table.goto(f"/table/{game.id}")
    for page in (ann, table):
        expect(page.get_by_text("Easy bot")).to_have_count(4)
        page.evaluate(WATCH_THE_STORY)
    table.clock.pause_at(3600)

    button(ann, "Draw").tap()
    expect_held(ann, 3)
    tap_cards(ann, "king of diamonds")
    button(ann, "Discard").tap()
    ann.wait_for_function("flown.size >= 3 && noises >= 3")
    expect_prompt(ann, "Draw")
    moves = game.client.request("GET", f"/games/{game.id}/deals/1")["moves"]
    button(ann, "Moves").tap()
    turns = sheet(ann).get_by_role("listitem").filter(has_text="discarded")
    expect(turns).to_have_count(5)
    expect(turns.last).to_be_in_viewport()
    expect_words(turns.nth(1), "Otter drew from the stock and melded")

    for _ in range(200):
        table.clock.run_for(700)
        if re.search("Wren.*discarded", table.evaluate("told.at(-1)?.text") or ""):
            break
    # A line grows if a poll that was already on its way brought the first half of a turn.
    told = [line for line in table.evaluate("told") if "dealt" not in line["text"]]
    lines = [a for a, b in pairwise(told) if not b["text"].startswith(a["text"][:-1])] + told[-1:]
    deeds = re.findall("drew|took|melded|laid off|discarded", " ".join(x["text"] for x in lines))
    assert len(deeds) == len(moves) > 8
    assert min(after["at"] - line["at"] for line, after in pairwise(lines)) >= 1400
    assert table.evaluate("flown.size") == 0


def test_a_returning_player_sees_all_that_happened_and_how_the_deal_ended(devices, dealer):
    deal = set_table("2c Kd", "8h 9c", "4d 4s 4h", stock="Qs 9h 5s", melds=["5h 6h 7h"])
    deal.game.sheet, deal.game.deal_number = [DealScore([507, 502, 0], [0, 0, 0], None)], 2
    deal.game.dealer = 2
    game = stage(dealer, deal, ["Ann", "Bob", "Cy"])
    table = devices.table()
    table.clock.install(time=0)
    table.goto(f"/table/{game.id}")
    devices.expect_error("404")
    expect(table.locator(".rummy-recap")).to_contain_text("Deal 1 was not kept.")
    table.clock.pause_at(3600)
    game.move("draw")
    game.move("discard", card="Kd")
    game.move("take")
    game.move("lay_off", cards=["8h"], meld=0)
    game.move("discard", card="9c")
    game.move("draw")

    ann = game.phone(devices, "p1", **SMALLEST)
    turns = sheet(ann).locator(".rummy-turns li")
    expect(sheet(ann)).to_have_accessible_name("Since your last turn")
    expect(turns).to_have_count(2)
    expect_words(turns.first, "Bob took K♦, laid off 8♥ and discarded 9♣.")
    expect(
        sheet(ann).locator(".rummy-known").get_by_label("king of diamonds").first
    ).to_be_visible()
    button(ann, "Back to the game").tap()
    expect(ann.locator(".rummy-known")).to_contain_text("Bob")

    # The phone goes into a pocket, the deal ends in a tie, and the next begins.
    hide = """hidden => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    ann.evaluate(hide, True)
    game.move("meld", cards=["4d", "4s", "4h"])
    game.move("discard", card="9h")
    game.move("draw")
    for come_back in (lambda: ann.evaluate(hide, False), ann.reload):
        come_back()
        expect(turns).to_have_count(3)
        expect_words(turns.nth(1), "Cy drew from the stock, melded 4♦ 4♠ 4♥ and discarded 9♥.")
        expect_words(sheet(ann), "Deal 2: Cy went out")
        expect_words(sheet(ann), "Ann and Bob are tied for the lead on 500, so another deal")
        expect(sheet(ann).locator(".rummy-meld")).to_have_count(2)
        screenshot(ann, "rummy-missed")

    recap = table.locator(".rummy-recap")
    expect_words(recap, "Cy drew from the stock, melded 4♦ 4♠ 4♥ and discarded 9♥.")
    expect(recap.locator(".rummy-meld")).to_have_count(2)
    expect(table.locator(".rummy-note")).to_contain_text("tied for the lead")
    screenshot(table, "rummy-table-recap")
    game.catch_up(table)
    expect(recap).to_be_visible()
    table.clock.run_for(12_000)
    expect(recap).to_have_count(0)


def test_turns_played_for_someone_count_as_missed_even_if_a_fetch_fails(devices, dealer):
    position = set_table("2d", "4d", stock="4c 6c 6d 8c 8d Tc Td Qc Qd Ac", bot_delay_seconds=0)
    for _ in range(6):
        position.game.time_out(position.step)
    game = stage(dealer, position, ["Ann", "Bob"])
    phone = game.phone(devices, "p1")
    turns = sheet(phone).locator(".rummy-turns li")
    expect(turns).to_have_count(6)
    expect(turns.first).to_contain_text("You ran out of time. The clock drew from the stock")

    phone.goto("/")
    game.host("replace_with_bot", player_id="p1", bot="nop")
    game.move("draw")
    game.move("discard", card=game.view("p2")["legal"][-1]["card"])
    devices.expect_error("403")
    phone.route("**/deals/1", lambda route: route.fulfill(status=403), times=1)
    phone.goto(f"/play/{game.id}")
    expect(turns).to_have_count(3)
    button(phone, "Show earlier moves").tap()
    expect(turns).to_have_count(9)


def crowded_table():
    """Eight players, late in a deal. Ann, on turn, holds 29 cards and can take two more."""
    table = Table(8, seed=3, jokers=True, hand_size=10, turn_seconds=900, time_bank_seconds=60)
    game, greedy = table.game, BOTS["greedy"].make(Random(0))
    while game.deal_number < 3 or len(game.deal.melds) < 8 or game.deal.discarder != 7:
        table.send(game.to_act(), greedy(table.view(game.to_act())))
    game.deal.holdings[0].cards = cards(
        "2d 3d 4d 6d 8d Td Qd Ad 2c 3c 4c 9c Jc Kc 2h 3h 9h Th Qh Ah 2s 3s 5s 7s 9s Ts Js Qs Jk"
    )
    game.deal.holdings[0].known = []
    game.deal.pile += cards("Ks 4h")
    game.deal.holdings[1].cards, game.deal.holdings[1].known = cards("Kd Kh Kc"), []
    return table


UNCUT = "all => all.filter(end => end.scrollWidth <= end.clientWidth).map(end => end.innerText)"


def at_each_size(page, name):
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise(drawn => requestAnimationFrame(() => setTimeout(drawn)))")
        yield
        screenshot(page, f"rummy-{name}-{width}")


@pytest.mark.long
def test_what_matters_is_in_view_at_every_size_with_eight_long_names(devices, dealer, axe):
    game = stage(dealer, crowded_table(), LONG_NAMES)
    phone, table = game.phone(devices, "p1"), game.table(devices)
    button(phone, "Back to the game").tap()
    for _ in at_each_size(phone, "pick-up"):
        expect_in_view(phone, ".rummy-prompt, .rummy-buttons button, .rummy-story, .rummy-stock")
        expect_in_view(phone, ".rummy-pile > :last-child, .rummy-hand button", corner=True)

    game.move("take", count=2)
    expect_held(phone, 31)
    for _ in at_each_size(phone, "31-cards"):
        expect_in_view(phone, ".rummy-owed, .rummy-hand button", corner=True)
        expect_in_view(phone, ".rummy-prompt, .rummy-meld:first-child")
        felt = group(phone, "The table")
        is_all_shown = felt.evaluate("felt => felt.scrollHeight <= felt.clientHeight + 4")
        cues = phone.locator("[data-more-above], [data-more-below]").filter(has=felt)
        expect(cues).to_have_count(0 if is_all_shown else 1)
    for _ in at_each_size(table, "table"):
        expect_in_view(table, ".rummy-prompt, .rummy-story, .rummy-stock, .rummy-meld:first-child")
    expect_in_view(table, ".rummy-meld, .rummy-known li, .rummy-side tbody tr")
    axe(phone)
    axe(table)

    game.move("meld", cards=["Js", "Qs", "Ks"])
    game.move("discard", card="Jk")
    game.catch_up(phone, table)
    for page in (phone, table):
        for _ in at_each_size(page, f"waiting-{page is table}"):
            expect_in_view(page, ".rummy-prompt .name, [aria-current=true] .name")
            endings = page.locator(":is(.rummy-prompt, [data-seat]) .parted > :last-child")
            assert sorted(endings.evaluate_all(UNCUT)) == ["A", "B", "B", "C", "WM", "WW"]

    game.move("draw")
    game.move("meld", cards=["Kd", "Kh", "Kc"])
    game.move("discard", card=game.view("p2")["legal"][-1]["card"])
    for page, name in ((phone, "scores"), (table, "recap")):
        expect_words(page.locator(".rummy-last-turn"), "…B drew from the stock, melded K♦ K♥ K♣")
        for _ in at_each_size(page, name):
            expect_in_view(page, ".rummy-headline, .rummy-last-turn")
    axe(phone)

    game.host("end")
    expect(phone.locator(".standings h2")).to_contain_text("wins")
    for _ in at_each_size(phone, "winner"):
        expect_in_view(phone, ".standings h2")
