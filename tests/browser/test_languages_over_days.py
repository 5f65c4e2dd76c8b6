"""A family plays a whole game of Rummy over days, each in their own language."""

import re

import pytest
from babel.messages.pofile import read_po
from playwright.sync_api import expect

from tableside_functions.languages import FOLDER
from tableside_functions.languages.catalogue import forms_of, load, text_of
from tableside_functions.languages.marks import Text
from tests.browser.devices import screenshot
from tests.browser.tour import SMALL

DAY = 86_400
TITLE = "Familia"
LOCALES = {"Ann": "en-GB", "Jörg": "de-DE", "Mei": "zh-CN"}
ALL_TEXT = """() => {
    const walker = document.createTreeWalker(document.querySelector("#app"), NodeFilter.SHOW_TEXT);
    const texts = [document.title];
    while (walker.nextNode()) texts.push(walker.currentNode.data);
    for (const name of ["aria-label", "title", "placeholder"]) {
        const marked = [...document.querySelectorAll(`[${name}]`)];
        texts.push(...marked.map((each) => each.getAttribute(name)));
    }
    return texts;
}"""
RANKS = {"T": "10", "J": "jack", "Q": "queen", "K": "king", "A": "ace"}
SUITS = {"c": "clubs", "d": "diamonds", "h": "hearts", "s": "spades"}


def words_in(text):
    return set(re.findall(r"[^\W\d_]{2,}", re.sub(r"\{\w+\}", " ", text).lower()))


def english_only(language):
    """The words of the catalogue's English that none of its translations has."""
    with (FOLDER / f"{language}.po").open("rb") as file:
        entries = [entry for entry in read_po(file) if entry.id]
    english = " ".join(f"{text_of(each).english} {text_of(each).plural or ''}" for each in entries)
    return words_in(english) - words_in(" ".join(f for each in entries for f in forms_of(each)))


class Relative:
    """Finds each control by its words in their own language. `read` has all that they saw."""

    def __init__(self, days, game_id, name):
        self.api, self.game_id, self.name, self.read = days.api, game_id, name, set()
        self.language = LOCALES[name][:2]
        self._catalogue = None if self.language == "en" else load(self.language)
        self.phone = days.phone(**SMALL, locale=LOCALES[name])
        self.page = self.phone.page

    def says(self, english, context=None):
        return self._catalogue.translate(Text(english, context)) if self._catalogue else english

    def button(self, english, context=None):
        return self.page.get_by_role("button", name=self.says(english, context), exact=True)

    def look(self):
        self.read |= set(self.page.evaluate(ALL_TEXT))

    def join(self):
        self.phone.open(self.game_id)
        self.page.get_by_label(self.says("Your name")).fill(self.name)
        self.look()
        self.page.locator("form button.primary").tap()
        self.page.wait_for_selector(".welcome")
        self.look()
        self.phone.turn_on()
        self.token = self.page.evaluate("JSON.parse(localStorage['tableside.games'])[0].token")
        self.id = self.view()["you"]
        self.phone.put_away()
        return self

    def view(self):
        return self.api.view(self.game_id, self.token)

    def told(self):
        shown = self.phone.notifications()
        assert all(each.lang == self.language for each in shown)
        self.read |= {text for each in shown for text in (each.title, each.body)}
        return shown

    def move(self, english, cards=()):
        hand = self.page.locator(".rummy-hand")
        for rank, suit in cards:
            rank_name = self.says(RANKS[rank]) if rank in "JQKA" else RANKS.get(rank, rank)
            label = self.says(f"{{rank}} of {SUITS[suit]}").format(rank=rank_name)
            hand.get_by_role("button", name=label, exact=True).tap(position={"x": 8, "y": 20})
        turn = self.view()["turn"]
        self.button(english, "Rummy move").tap()
        self.page.wait_for_selector(f"//*[@data-turn > {turn}]", state="attached")
        self.look()

    def read_what_was_missed(self):
        back = self.button("Back to the game")
        expect(back).to_be_visible()
        self.look()
        back.tap()

    def be_refused(self):
        self.button("Rummy!", "Rummy move").tap()  # There is nothing to call.
        self.page.wait_for_selector(".toast.problem")
        self.look()

    def take_turn(self):
        screenshot(self.page, f"family-{self.language}-turn")
        self.move("Draw")
        while (view := self.view())["to_act"] == self.id:
            legal = {entry["type"]: entry for entry in view["legal"]}
            if "meld" in legal:
                self.move("Meld", legal["meld"]["cards"])
            elif "lay_off" in legal:
                self.move("Lay off", legal["lay_off"]["cards"])
            else:
                self.move("Discard", [loneliest(view)])


def loneliest(view):
    """The card held that is least like the others."""
    held = next(seat["cards"] for seat in view["state"]["seats"] if seat.get("cards"))
    order = "A23456789TJQK"

    def friends(card):
        apart = [abs(order.index(card[0]) - order.index(other[0])) for other in held]
        return sum(
            n == 0 or (n < 3 and other[1] == card[1]) for n, other in zip(apart, held, strict=True)
        )

    return min(held, key=friends)


@pytest.mark.long
def test_three_phones_in_three_languages_play_over_days(days):
    api = days.api
    days.devices.expect_error("status of 409")
    settings = {"target_score": 5, "hand_size": 4, "turn_seconds": 3 * DAY}
    made = api.create("rummy", TITLE, settings)
    game_id, began_ms = made["game_id"], api.clock.now_ms
    family = ann, joerg, mei = [Relative(days, game_id, name).join() for name in LOCALES]

    api.referee.rng.seed(5)  # A deal that ends in five turns, with a meld and a lay-off.
    api.act(game_id, made["host_token"], "start")
    api.advance(1)
    for each in family:
        assert [shown.title for shown in each.told()] == [each.says("The game has begun")]

    turns = []
    while to_act := api.view(game_id)["to_act"]:
        api.advance(DAY)
        [player] = [each for each in family if each.id == to_act]
        [shown] = player.told()
        assert shown.title == player.says("It’s your turn")
        assert [each.told() for each in family] == [[], [], []]
        assert player.phone.tap(shown) == "opened"
        if len(turns) > 1:  # A single turn is told in the caption.
            player.read_what_was_missed()
        if player not in turns:
            player.be_refused()
        player.take_turn()
        player.phone.put_away()
        turns.append(player)
    assert set(turns) == set(family)
    assert api.view(game_id)["status"] == "finished"
    assert api.clock.now_ms - began_ms > 3 * DAY * 1000

    for each in family:
        each.phone.open(game_id).page.wait_for_selector(".standings")
        each.page.wait_for_selector(".rummy-deal")
        each.look()
        screenshot(each.page, f"family-{each.language}-end")

    verbatim = "|".join([*LOCALES, TITLE, "tableside", game_id, re.escape(f"{api.url}/play")])
    seen = {each: words_in(re.sub(verbatim, " ", " ".join(each.read))) for each in family}
    english = english_only("de") - {"do"}  # The browser writes Thursday as "Do."
    assert len(seen[ann] & english) > 40, "The check can tell English."
    assert seen[joerg] & english == set()
    assert [word for word in seen[mei] if re.search("[a-z]{2}", word)] == []
