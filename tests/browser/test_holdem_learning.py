"""Learning Hold'em: the rules, the coach, and practice."""

import re

import pytest
from playwright.sync_api import expect

from tableside.games.poker.table.odds import odds
from tests.browser.any_game import THREE, sheet
from tests.browser.devices import Devices, screenshot
from tests.browser.holdem import WATCH_EFFECTS, Game, choose, close_sheets
from tests.browser.sight import out_of_view
from tests.games.poker.helpers import level, random_evening, started
from tests.support.live import wait_until

SMALLEST = {"width": 320, "height": 454}

# Calls the coach as the phone does, with views of games whose cards a test chose.
LOAD = """async () => {
    const main = document.querySelector("script[type=module]").src;
    const load = path => import(new URL(path, main));
    const { Session } = await load("net/session.js");
    const { redraw } = await load("ui/dom.js");
    const { coaching } = await load("games/holdem/coach.js");
    const { howToPlay } = await load("games/holdem/rules.js");
    await (await load("games/holdem/catalogue.js")).loadCatalogue();
    const wordsIn = node => node.props.text ?? node.children.map(wordsIn).join("");
    const sessionOf = (view, odds) => Object.assign(new Session(), {
        view,
        legal: type => view.legal.find(entry => entry.type === type),
        visit: { unlessLeft: loading => loading },
        get: async () => odds,
    });
    window.tip = view =>
        coaching(sessionOf(view))?.children.slice(0, -1).map(wordsIn).join("") ?? "";
    window.ask = (view, odds) =>
        coaching(sessionOf(view, odds)).children.pop().props.onclick().then(redraw);
    window.rules = view =>
        [howToPlay(sessionOf(view))].flat(9).filter(Boolean).map(wordsIn).join(" ");
}"""


def plain(text):
    return re.sub("[\u2060\u2068\u2069]", "", text).strip()


class Coach:
    def __init__(self, page):
        self.page = page
        page.evaluate(LOAD)

    def says(self, night, who):
        return plain(self.page.evaluate("view => tip(view)", night.raw_view(who)))

    def explains(self, night, who, picture="coach"):
        has_cards = night.state["street"] and not night.state["real_cards"]
        asked = [night.raw_view(who), odds(night.game, night.ids[who]) if has_cards else None]
        self.page.evaluate("([view, odds]) => ask(view, odds)", asked)
        screenshot(self.page, picture)
        text = plain(sheet(self.page).inner_text())
        close_sheets(self.page)
        return text

    def rules(self, night):
        return self.page.evaluate("view => rules(view)", night.raw_view())


@pytest.fixture(scope="module")
def coach(browser, site):
    opened = Devices(browser, site)
    yield Coach(opened.phone("/", **SMALLEST))
    opened.close()
    assert opened.unexpected_errors() == []


def test_the_coach_tells_what_the_others_did_since_the_players_last_move(coach):
    night = started(players=4)
    night.play("C call; D fold")
    assert coach.says(night, "A") == (
        "You paid 50 as the small blind. C called, D folded. Call 50 to stay in, or fold."
    )
    night.play("A call; B check; A check; B 200")
    assert coach.says(night, "C") == (
        "D folded, A called, B checked. On the flop, A checked, B bet 200. "
        "Call 200 to stay in, or fold."
    )
    night.play("C 600; A fold; B fold")
    assert coach.says(night, "C") == (
        "A and B folded. Everyone else folded, so you win without showing your cards."
    )


def test_a_long_round_is_summed_up_and_given_in_full_on_request(coach):
    night = started(players=10)
    night.play("C call; D fold; E call; F 300; G call; H fold; I call; J fold; A fold")
    assert "F raised to 300, G and I called, 3 players folded." in coach.says(night, "B")
    assert (
        "C called, D folded, E called, F raised to 300, G called, H folded, I called, "
        "J and A folded." in coach.explains(night, "B")
    )


def test_heads_up_the_button_pays_the_small_blind_and_goes_first(coach):
    night = started(players=2)
    assert night.positions == ("A", "A", "B")
    assert coach.says(night, "A") == (
        "You paid 50 as the small blind. With two players, the button goes first. "
        "Call 50 to stay in, or fold."
    )
    assert "you go first before the flop, and last after it" in coach.explains(night, "A")
    told = coach.explains(night, "B")
    assert "you go last before the flop, and first after it" in told
    assert "after the button" not in told


def test_antes_straddles_and_short_stacks_are_called_what_they_are(coach):
    night = started(levels=[level(ante=100)], big_blind_ante=True)
    assert re.fullmatch(r"You paid 100 as .* and 100 as .*\.", coach.says(night, "B"))
    assert "one ante for the whole table" in coach.explains(night, "B")

    night = started(5000, 30, 5000)
    assert coach.says(night, "B").startswith("You paid 30 as the big blind. You are all in")

    night = started(350, 200, 5000)
    night.play("C 300; A all-in")
    assert coach.says(night, "B").endswith(
        "C raised to 300, A went all in for 350. Call with your last 100, or fold."
    )
    night.play("B call")
    assert "B called all in." in coach.says(night, "C")
    assert "You cannot raise" in coach.explains(night, "C")

    night = started(players=4, format="cash", straddle=True)
    night.act("D", "straddle", on=True)
    night.fold_round()
    night.next_hand()
    assert coach.says(night, "D") == "You paid 200 as a straddle."
    assert "you go last before the flop" in coach.explains(night, "D")


def test_a_call_is_weighed_against_random_cards(coach):
    night = started(players=2, cards={"A": "AsAd", "B": "7s2d"})
    night.play("A 2000")
    told = coach.explains(night, "B", "coach-odds")
    assert "A call costs 1,900, to win 2,100. It pays if you win over 48% of the time." in told
    assert re.search(r"about 3\d% of the time against 1 hand of random cards", told)
    assert "a call loses chips" in told
    assert "your real chance may be lower" in told
    assert "More bets may follow" in told
    assert "yet to answer" not in told
    night.play("B all-in")
    assert "More bets may follow" not in coach.explains(night, "A")

    assert "a call gains chips" in coach.explains(started(ranking="C"), "C")
    told = coach.explains(started(cards={"C": "7s2d"}), "C")
    assert "yet to answer" in told
    assert "a call loses chips" not in told


def test_a_showdown_is_explained_by_its_kicker_its_muck_and_its_side_pot(coach):
    night = started(players=2, cards={"A": "Kd8c", "B": "Kh9c"}, board="4s 4d Qh 7c 2d")
    night.call_down()
    assert coach.says(night, "A") == (
        "B also had “Pair of fours”, and won. Kicker: nine beats eight. "
        "You mucked: nobody saw your cards."
    )
    assert coach.says(night, "B").endswith("was the best hand. A mucked: lost without showing.")
    told = coach.explains(night, "A", "coach-kicker")
    assert "the highest card that differs decides" in told
    assert "To muck is" in told

    night = started(1000, 5000, 5000)
    night.all_in("ABC")
    assert "the side pot was for others" in coach.says(night, "A")
    assert "You won 8,000 in a side pot. A won the main pot" in coach.says(night, "B")
    assert "You lost to A: “Pair of aces” beats your “Pair of queens”." in coach.says(night, "C")
    assert "That is the main pot" in coach.explains(night, "B", "coach-side-pot")

    # The others play on, and a player who is out can still read why.
    night.next_hand()
    assert "You lost to A" in coach.says(night, "C")


def test_a_hand_that_had_no_pot_is_explained(coach):
    night = started(5000, 100, 5000, 5000, ranking="CAD")
    night.play("C call; D fold; A fold")
    night.next_hand()
    night.fold_round()
    assert night.pots == []
    for who in "CD":
        assert "nothing to win" in coach.says(night, who)
        assert "nothing to win" in coach.explains(night, who)


def test_with_real_cards_the_coach_claims_to_know_no_cards(coach):
    night = started(players=2, real_cards=True)
    assert "%" not in coach.explains(night, "A")
    night.call_down()
    assert "the host says who won" in coach.says(night, "A")
    night.host("award", winners=[["B"]])
    assert coach.says(night, "A").endswith("B had the better hand.")
    assert coach.says(night, "B").endswith("You had the best hand.")


def test_whatever_happens_the_coach_is_brief_and_whole(coach):
    views = [
        night.raw_view(who)
        for seed in range(8)
        for night, who, _ in random_evening(seed, steps=50)
        if who in night.ids and night.raw_view(who)["you"]
    ]
    tips = {plain(tip) for tip in coach.page.evaluate("views => views.map(tip)", views)}
    assert len(tips) > 30
    assert [tip for tip in tips if len(tip) > 110 or re.search("undefined|null|false", tip)] == []


def test_the_rules_are_those_of_this_game(coach):
    rules = coach.rules(started(rebuy_levels=1, turn_seconds=30, time_bank_seconds=60))
    for said in (
        "last player with chips",
        "small blind is 50",
        "Rebuys",
        "a bank of 60 more",
        "higher pair wins",
        "Check/fold",
    ):
        assert said in rules
    assert "Straddle" not in rules

    cash = {"format": "cash", "straddle": True, "show_money": True, "buy_in": 5000}
    rules = coach.rules(started(levels=[level(ante=10)], real_cards=True, **cash))
    for said in ("small blind is 0.50", "Everyone also pays 0.10", "Straddle", "pack of your own"):
        assert said in rules
    for unsaid in ("last player with chips", "go up", "Shot clock", "press them"):
        assert unsaid not in rules


def test_check_fold_folds_to_a_raise_and_checks_without_one(devices, site):
    game = Game.create(site, THREE)
    blind = next(post["player_id"] for post in game.state["posts"] if post["type"] == "big_blind")
    phone = game.phone(devices, blind, **SMALLEST)
    choose(phone, "Check/fold")
    game.move("call", "call")
    expect(phone.locator(".board .card:not(.back)")).to_have_count(3)
    assert game.state["actions"][2]["type"] == "check"

    choose(phone, "Check/fold")
    game.move("raise", to=200)
    expect(phone.get_by_text("Check/fold folds for you")).to_be_visible()
    wait_until(lambda: game.to_act != blind)
    last = game.state["actions"][-1]
    assert (last["player_id"], last["type"]) == (blind, "fold")


def test_practice_begins_with_the_coach_and_the_cards_face_up(devices, site):
    phone = devices.phone("/", reduced_motion="no-preference", **SMALLEST)
    phone.evaluate(WATCH_EFFECTS)
    choose(phone, "Practise against bots", "Start playing")
    wait_until(lambda: "card" in phone.evaluate("effects"), "the first deal's cards to fly")
    expect(phone.locator(".coach")).to_be_in_viewport(ratio=1)
    expect(phone.locator(".own-cards .card:not(.back)")).to_have_count(2)
    assert Game(site, phone.url.rsplit("/", 1)[1]).view()["settings"]["wait_between_hands"]


def test_a_learner_asks_for_the_odds_and_then_for_the_next_hand(devices, site, axe):
    names = [f"Maximiliana Featherstonehaugh-Cholmond {letter}" for letter in "ABCD"]
    game = Game.create(site, names, wait_between_hands=True)
    game.move("call", "all_in", "fold")
    phone = game.phone(devices, game.to_act, **SMALLEST)
    phone.evaluate("localStorage['tableside.preferences'] = '{\"beginner\": true}'")
    phone.reload()

    def fits(name, *controls):
        assert out_of_view(phone, ".coach", ".board", ".own-cards", *controls) == []
        screenshot(phone, name)

    expect(phone.locator(".coach")).to_contain_text("went all in for 5,000")
    fits("coach-on-turn", ".moves")
    choose(phone, "Worth it?")
    expect(sheet(phone)).to_contain_text("A call costs 4,950, to win 5,125.")
    axe(phone)
    choose(phone, "Got it")

    game.move("fold", "fold")
    expect(phone.locator(".coach")).to_contain_text("you could not win this pot")
    fits("coach-between-hands", "text='Next hand'")
    expect(phone.get_by_text("Next hand in")).to_have_count(0)
    choose(phone, "Next hand")
    wait_until(lambda: game.state["hand_number"] == 2, "the next hand")
