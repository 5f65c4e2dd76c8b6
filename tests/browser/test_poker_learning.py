"""The rules, the rankings and the coach follow the game that is being played."""

import re

import pytest
from playwright.sync_api import expect

from tableside.cards import parse_cards
from tableside.games.poker.variants.catalogue import VARIANTS
from tableside.games.poker.variants.rankings import ranking_named
from tests.browser.devices import screenshot
from tests.browser.holdem import STILL, Game, choose, close_sheets
from tests.browser.staged import remember

TINY = {"width": 320, "height": 454}
SERVED_ORDERS = """async () => {
    const entry = document.querySelector("script[type=module]").src;
    const folder = entry.slice(0, entry.indexOf("/", entry.indexOf("/assets/") + 8));
    return (await import(`${folder}/games/holdem/guide.js`)).ORDERS;
}"""


def test_the_guide_has_every_ranking_and_its_examples_are_in_order(devices):
    orders = devices.phone("/").evaluate(SERVED_ORDERS)
    assert set(orders) == {name for variant in VARIANTS.values() for name in variant.ranked_by}
    for name, order in orders.items():
        hands = [parse_cards(cards) for _, _, cards in order["hands"]]
        held = 2 if name.startswith("omaha") else 5
        strengths = [ranking_named(name).strength(cards[:held], cards[held:]) for cards in hands]
        assert strengths == sorted(set(strengths), reverse=True), name


@pytest.mark.long
@pytest.mark.parametrize(
    ("variant", "taught", "has_odds"),
    [
        ("razz", "The highest up card must then bring in", True),
        ("triple_draw", "aces are always high", False),
        ("omaha_hi_lo", "exactly two of your cards", True),
    ],
)
def test_a_beginner_is_never_taught_holdem_in_another_game(
    devices, site, variant, taught, has_odds
):
    game = Game.create(site, ["Ann", "Bob"], variant=variant, **STILL)
    learner = game.to_act
    phone = devices.phone(**TINY)
    remember(phone, "games", [{"id": game.id, "token": game.tokens[learner]}])
    remember(phone, "preferences", {"beginner": True})
    phone.goto(f"/play/{game.id}")
    wrong = "two cards that only|your two cards|undefined|null"
    wrong = re.compile(wrong if variant == "omaha_hi_lo" else f"{wrong}|flop|river")
    sheet = phone.get_by_role("dialog")

    choose(phone, "Menu", "How to play")
    expect(sheet).to_contain_text(taught)
    assert not wrong.search(sheet.inner_text())
    screenshot(phone, f"poker-rules-{variant}")
    close_sheets(phone)

    def ask_coach():
        game.catch_up(phone)
        phone.locator(".coach button").click()
        expect(sheet).not_to_contain_text("Working out")
        said = f"{phone.locator('.coach').inner_text()} {sheet.inner_text()}"
        assert not wrong.search(said)
        close_sheets(phone)
        return said

    asked = set()
    while game.to_act:
        if game.to_act == learner and (asking := game.state["game"]["asking"]) not in asked:
            asked.add(asking)
            assert ("Your cards win about" in ask_coach()) == has_odds
        moves = game.view(game.to_act)["legal"]
        move = next(each for each in moves if each["type"] not in ("fold", "raise"))
        game.act(game.to_act, move.pop("type"), **move)
    expect(phone.locator(".coach")).to_contain_text(re.compile("best|lost|won|tied"))
    ask_coach()
