"""The pages in other languages. With SCREENSHOTS, the tour saves each screen that has news."""

import re

import pytest
from playwright.sync_api import expect

from tableside.games.rummy.cards import spoken
from tableside.words import Message
from tableside_functions.languages import PSEUDO
from tests.browser import tour_stops
from tests.browser.devices import button
from tests.browser.tour import SMALL, TELEVISION, Tour
from tests.browser.tour_stops import CASH, STILL
from tests.clubs.helpers import Club
from tests.games.rummy.helpers import cards as rummy_cards

SAME_EVERYWHERE = re.compile(
    r"tableside|VPIP|PFR|3-bet|bb/100|UTC"
    r"|\b[A-Z0-9]{6}\b"  # A game's code.
    r"|(?<![A-Za-z])[AKQJD](?![A-Za-z])"  # Ranks, and the dealer's button.
)


def unmarked(tour):
    return {
        text: place
        for text, place in tour.texts.items()
        if re.search("[A-Za-z]", SAME_EVERYWHERE.sub("", text))
    }


@pytest.mark.long
@pytest.mark.parametrize(
    ("size", "stops", "least_screens"),
    [(SMALL, tour_stops.ON_A_PHONE, 250), (TELEVISION, [tour_stops.big_screens], 13)],
    ids=["phone", "television"],
)
def test_all_text_is_marked_and_fits_when_it_is_longer(days, size, stops, least_screens):
    days.devices.expect_error("status of (404|422)")
    tour = Tour(days, PSEUDO, size)
    for stop in stops:
        stop(tour)
    assert unmarked(tour) == {}
    assert tour.faults == {}
    assert len(tour.screens) >= least_screens


SPOILT = {
    "<p>Fold</p>": "Fold",
    '<button aria-label="Check">×</button>': "Check",
    '<p title="Call">×</p>': "Call",
    '<input placeholder="Raise">': "Raise",
    "<select><option>×<option>Bet</select>": "Bet",
    '<p data-style="width: 40rem; background: red">×</p>': "scrolls sideways: main",
    '<button data-style="width: 3rem">ééééééééé</button>': "spills: button",
    '<div data-style="width: 2rem; overflow: hidden">ááááááááá</div>': "cut short: div",
    '<input data-style="width: 3rem" placeholder="óóóóóóóóó">': "cut short: input",
    '<select data-style="width: 5rem; white-space: pre"><option>úúúúúú</select>': "cut short: sel",
    '<p data-style="width: 1rem">12345</p>': "splits a number: p",
    '<button>ç</button><button data-style="margin-top: -2rem">ñ</button>': "overlap: button “ç”",
    '<p>šš</p><p data-style="margin-top: -1.3rem">žž</p>': "overlap: p “šš”",
    '<div class="moves" data-style="margin-top: 40rem"><button>ý</button></div>': "out of reach",
}
SPOIL = """html => {
    document.title = "Pot";
    const main = document.querySelector("main");
    main.insertAdjacentHTML("beforeend", html);
    for (const each of main.querySelectorAll("[data-style]")) each.style = each.dataset.style;
}"""


@pytest.mark.long
def test_the_tour_finds_each_kind_of_fault(days):
    tour = Tour(days, PSEUDO)
    tour.look("home", "/")
    assert (unmarked(tour), tour.faults) == ({}, {})
    tour.page.evaluate(SPOIL, "".join(SPOILT))
    tour.note("spoilt")
    found = [*unmarked(tour), *tour.faults]
    for fault in ["Pot", *SPOILT.values()]:
        assert any(each.startswith(fault) for each in found), fault


def language_of(page):
    return page.locator("html")


@pytest.mark.long
@pytest.mark.parametrize(
    ("locale", "language", "counts"),
    [
        ("en-US", "en", ["0 seconds", "1 second", "1,500 seconds"]),
        ("es-MX", "es", ["0 segundos", "1 segundo", "1,500 segundos"]),
        ("de-AT", "de", ["0 Sekunden", "1 Sekunde", "1 500 Sekunden"]),
        ("fr", "fr", ["0 seconde", "1 seconde", "1 500 secondes"]),
        ("pt-BR", "pt", ["0 segundo", "1 segundo", "1.500 segundos"]),
        ("zh-CN", "zh", ["0 秒", "1 秒", "1,500 秒"]),
        ("fi-FI", "en", ["0 seconds", "1 second", "1,500 seconds"]),
    ],
)
def test_a_page_follows_the_browsers_language_numbers_and_plurals(days, locale, language, counts):
    page = days.devices.phone("/", locale=locale)
    expect(language_of(page)).to_have_attribute("lang", language)
    written = page.evaluate(
        """async () => {
            const main = document.querySelector("script[type=module]").src;
            return [0, 1, 1500].map((await import(new URL("ui/text.js", main))).seconds);
        }"""
    )
    assert [re.sub(r"\s", " ", each) for each in written] == counts


@pytest.mark.long
def test_a_device_chooses_for_itself_and_english_fetches_no_catalogue(days):
    table = days.api.table("holdem", ["Ann", "Bob"])
    phone = days.phone(**SMALL)
    page, fetched = phone.page, []
    page.on("request", lambda each: "/messages-" in each.url and fetched.append(each.url))
    phone.open(table.game_id, table.tokens["p1"])
    button(page, "Menu").click()
    button(page, "Host’s log").click()
    expect(page.get_by_text("The host started the game.")).to_be_visible()
    assert fetched == []

    page.keyboard.press("Escape")
    page.get_by_label("🌐").select_option(label="Français")
    expect(language_of(page)).to_have_attribute("lang", "fr")
    page.wait_for_selector(".own-seat")
    assert fetched

    page.goto("/")
    expect(page.get_by_label("🌐").locator(":checked")).to_have_text("Français")
    page.get_by_label("🌐").select_option(index=0)
    expect(language_of(page)).to_have_attribute("lang", "en")
    assert page.context.cookies() == []


@pytest.mark.long
def test_a_club_and_a_clock_screen_offer_the_choice_too(days):
    club, page = Club(days.api, ["Ann"]), days.phone(**SMALL).page
    page.goto(f"/club/{club.id}#key={club.tokens['admin']}")
    button(page, "Club").tap()
    page.get_by_label("🌐").select_option(label="Français")
    expect(language_of(page)).to_have_attribute("lang", "fr")
    page.wait_for_selector(".club-panels")

    page.goto(f"/clock/{days.api.create('clock', 'Friday', {})['game_id']}")
    button(page, "Langue").tap()
    page.get_by_label("🌐").select_option(label="English")
    expect(page.get_by_text("Scan to join")).to_be_visible()


@pytest.mark.long
@pytest.mark.parametrize(
    ("locale", "settings", "typed", "shown", "chips"),
    [
        ("de-DE", {}, "1.500", "1.500", 1500),
        ("fr-FR", {}, "1\u202f500", "1\u202f500", 1500),
        ("fr-FR", {"show_money": True, "buy_in": 5000}, "12,5", "12,50", 1250),
    ],
)
def test_an_amount_is_typed_and_shown_as_the_country_writes_it(
    days, locale, settings, typed, shown, chips
):
    api, table = days.api, days.api.table("holdem", ["Ann", "Bob"], CASH | STILL | settings)
    before = api.view(table.game_id)
    page = (
        days.phone(**SMALL, locale=locale).open(table.game_id, table.tokens[before["to_act"]]).page
    )
    page.locator(".moves .primary").tap()
    # What the page itself puts in the field must be read back too.
    page.locator(".sizes button").last.tap()
    expect(page.locator(".raise .primary")).to_contain_text(re.compile(r"5\D000|50,00"))
    page.locator(".amount [type=text]").fill(typed)
    expect(page.locator(".raise .primary")).to_contain_text(shown)
    page.locator(".raise .primary").tap()
    page.wait_for_selector(f"//*[@data-turn > {before['turn']}]", state="attached")
    assert max(seat["bet"] for seat in api.view(table.game_id)["state"]["seats"]) == chips


@pytest.mark.long
def test_court_letters_reach_the_cards_in_a_message(days):
    table = days.api.table("rummy", ["Ann", "Bob"])
    page = days.phone(locale="de-DE").open(table.game_id, table.tokens["p1"]).page
    say = """async (message) => {
        const main = document.querySelector("script[type=module]").src;
        return (await import(new URL("ui/message.js", main))).say(message);
    }"""
    cards = Message("{name}: {cards}", name="Q", cards=spoken(*rummy_cards("Th Jh Qh"))).as_json()
    assert page.evaluate(say, cards) == "Q: 10♥ J♥ Q♥"
    page.locator(".bar-buttons button").last.click()
    page.get_by_label("B D K A").check()
    assert page.evaluate(say, cards) == "Q: 10♥ B♥ D♥"
