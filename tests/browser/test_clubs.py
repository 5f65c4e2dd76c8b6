"""A club, run from the smallest phone."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from tableside_cli.client import Client
from tests.browser import any_game
from tests.browser.any_game import sheet
from tests.browser.devices import button, join, screenshot
from tests.browser.holdem import Game, choose, close_sheets, tap_all_in
from tests.browser.test_deployed import FIRST_LOAD_BYTES, TRANSFERRED
from tests.browser.test_real_chips import SMALL, listed, player
from tests.support.live import wait_until

pytestmark = pytest.mark.long

PAST_SEASON = """Friday league;;;;;
;;;;;
Date;PLAYER;Position;Buy in;Paid out;Pizza
03/01/2025;Ann;1st;10,00;30,00;yes
;Bob;2nd;10,00;0;
;Cy;3rd;10,00;0;
07/02/2025;Di;1st;10,00;40,00;
;cy;2nd;10,00;0;
;Bob;3rd;10,00;0;
;Ann;4th;10,00;0;
"""
PAST_PLACES = [{"Ann": 1, "Bob": 2, "Cy": 3}, {"Di": 1, "Cy": 2, "Bob": 3, "Ann": 4}]


def points_for(places):
    """One point a place. Those who tie share the points of the places that they cover."""
    tied = Counter(places.values())
    return {name: len(places) - k + 1 - (tied[k] - 1) / 2 for name, k in places.items()}


def tab(page, name):
    button(page.get_by_role("navigation"), name).click()


def named(page, name):
    """The line of a list or a table that has this name."""
    return page.locator("button.club-line").filter(has=page.get_by_text(name, exact=True))


def link_shown(page):
    return sheet(page).locator(".link").inner_text()


def upload(page, label, text):
    file = {"name": "league.csv", "mimeType": "text/csv", "buffer": text.encode()}
    with page.expect_file_chooser() as opened:
        button(page, label).click()
    opened.value.set_files(file)


def download(page, name):
    with page.expect_download() as started:
        button(page, name).click()
    return started.value.path().read_text(encoding="utf-8-sig")


def act(site, page, **action):
    """Through the API, by the link in this page's address."""
    club_id, token = re.search(r"/club/(\w+)#key=(.+)", page.url).groups()
    with Client(site) as client:
        return client.request("POST", f"/clubs/{club_id}/actions", {"action": action}, token=token)


def start_club(page):
    button(page, "Start a club").click()
    page.get_by_label("Name of the club").fill("Friday Club")
    page.get_by_label("Your name").fill("Ann")
    button(page, "Start the club").click()
    page.wait_for_url(re.compile("#key="))


def import_season(host, devices):
    devices.expect_error("422")
    button(host, "Import results").click()
    upload(host, "Choose a CSV file", PAST_SEASON.replace("4th", "last but one"))
    expect(host.get_by_role("alert")).to_contain_text("Row ")
    upload(host, "Choose a file again", PAST_SEASON)
    expect(host.get_by_role("alert")).to_contain_text("could be 2025-01-03 or 2025-03-01")
    screenshot(host, "club-import-dates")
    button(host, re.compile("^Day first")).click()
    expect(sheet(host)).to_contain_text("Nights to add: 2, from 3 Jan 2025 to 7 Feb 2025.")
    expect(sheet(host)).to_contain_text("New members: Bob, Cy and Di.")
    screenshot(host, "club-import-preview")
    button(host, "Import").click()
    expect(sheet(host)).to_have_count(0)


def phone_for(host, devices, name):
    tab(host, "Club")
    named(host, name).click()
    button(host, "Make a link").click()
    link = link_shown(host)
    screenshot(host, "club-link")
    close_sheets(host)
    phone = devices.phone(link, **SMALL)
    expect(phone.get_by_text(f"You are {name}")).to_be_visible()
    return phone


def play_phone_night(site, phones):
    """Returns the places. The winner takes three buy-ins of 10.00."""
    host, bob, cy = phones.values()
    usual = {"buy_in": 1000, "payouts": [100], "next_hand_delay_seconds": 1}
    act(site, host, type="set_usual", kind="holdem", settings=usual)
    host.reload()
    button(host, "Start a game").click()
    expect(button(host, re.compile("^The usual"))).to_have_attribute("aria-pressed", "true")
    screenshot(host, "club-new-game")
    choose(host, "Create game", "Join as Ann")
    expect(host.get_by_text("A game of Friday Club")).to_be_visible()
    game = Game(site, host.url.rsplit("/", 1)[1])

    bob.reload()
    expect(bob.get_by_text("Buy-in 10.00")).to_be_visible()
    screenshot(bob, "club-live")
    button(bob, "Join").click()
    cy.goto(f"/play/{game.id}")  # The game's own QR code.
    button(cy, "Join as Cy").wait_for()
    screenshot(cy, "club-join")
    button(cy, "Join as Cy").click()
    expect(host.get_by_text("3 seated")).to_be_visible()
    button(host, "Start game").click()

    def next_step():
        view = game.view()
        return (view["to_act"] or view["status"] == "finished") and view

    while (view := wait_until(next_step, "a turn"))["status"] != "finished":
        phone = phones[game.name_of(view["to_act"])]
        game.catch_up(phone)
        phone.locator(".moves button").first.wait_for()
        tap_all_in(phone)
    for phone in (host, bob):
        phone.get_by_role("link", name="To the club").wait_for()
        screenshot(phone, "club-game-over")
        phone.get_by_role("link", name="To the club").click()
    return {each["name"]: each["place"] for each in view["players"]}


def play_real_chips(host):
    """Bob beats Ann and then Di, and takes three buy-ins of 20.00."""
    tab(host, "Next")
    button(host, "Start a game").click()
    sheet(host).get_by_role("combobox").first.select_option(label="Real chips")
    button(host, re.compile("^One table")).click()
    button(host, "Customise").click()
    host.get_by_label("Buy-in").fill("20")
    host.get_by_label("Payouts").fill("100")
    button(host, "Create this game").click()
    host.get_by_label("Names").fill("Ann, Bob, Di")
    button(host, "Add players").click()
    expect(host.get_by_role("heading", name="3 players")).to_be_visible()
    button(host, "Start the clock").click()
    for loser in ("Ann", "Di"):
        listed(host, loser).click()
        player(sheet(host), "Bob").click()
    host.get_by_role("link", name="To the club").click()


def correct_real_chips(host, axe):
    """Ann was second after all, and had 15.00 of Bob's prize."""

    def type_in(name, label, text):
        sheet(host).get_by_role("group", name=name).get_by_label(label).fill(text)

    tab(host, "Results")
    named(host, "Real chips night").click()
    button(host, "Correct").click()
    type_in("Ann", "Place", "2")
    type_in("Di", "Place", "3rd")
    type_in("Ann", "Won", "15")
    expect(sheet(host).get_by_role("status")).to_contain_text("15.00 too much")
    screenshot(host, "club-correcting")
    axe(host)
    button(host, "Save the result").click()
    expect(host.get_by_role("alert")).to_contain_text("a difference of 15.00")
    # Neither the refusal nor closing the sheet loses what was typed.
    choose(host, "Close", "Correct")
    type_in("Bob", "Won", "45,00")
    expect(sheet(host).get_by_role("status")).to_contain_text("adds up")
    button(host, "Save the result").click()
    expect(sheet(host).get_by_role("row", name="Ann")).to_contain_text("−5.00")
    screenshot(host, "club-result")
    close_sheets(host)


def points_shown(page):
    tab(page, "Table")
    rows = page.get_by_role("group", name="Standings").locator("tbody tr")
    rows.first.wait_for()
    return {
        row.locator(".name").inner_text(): float(row.locator("td").last.inner_text())
        for row in rows.all()
    }


def balances_shown(page):
    tab(page, "Money")
    rows = page.locator(".club-balances li")
    rows.first.wait_for()
    amounts = rows.locator(".club-amount").all_inner_texts()
    nets = [float(text.replace("−", "-")) for text in amounts]
    return dict(zip(rows.locator(".name").all_inner_texts(), nets, strict=True))


def test_an_import_two_nights_and_a_correction_add_up(devices, site, axe):
    host = devices.phone("/", **SMALL)
    start_club(host)
    screenshot(host, "club-new")
    import_season(host, devices)
    bob = phone_for(host, devices, "Bob")
    assert bob.evaluate(TRANSFERRED) < FIRST_LOAD_BYTES
    phones = {"Ann": host, "Bob": bob, "Cy": phone_for(host, devices, "Cy")}
    on_phones = play_phone_night(site, phones)
    play_real_chips(host)
    correct_real_chips(host, axe)

    points = Counter()
    for places in (*PAST_PLACES, on_phones, {"Bob": 1, "Ann": 2, "Di": 3}):
        points.update(points_for(places))
    owed = Counter({name: 20 if place == 1 else -10 for name, place in on_phones.items()})
    owed.update({"Bob": 45 - 20, "Ann": 15 - 20, "Di": -20})

    # A bookmark still works once the browser has erased its storage.
    bob.evaluate("localStorage.clear()")
    bob.reload()
    assert points_shown(bob) == points
    screenshot(bob, "club-table")
    bob.get_by_role("img", name="A chart of the leaders").scroll_into_view_if_needed()
    screenshot(bob, "club-race")
    axe(bob)
    named(bob, "Di").click()
    expect(sheet(bob)).to_contain_text("Place 1 of 4: 4 − 1 + 1")
    screenshot(bob, "club-points")
    button(bob, "Head-to-head").click()
    expect(sheet(bob).get_by_role("row", name="Ann").get_by_role("cell")).to_have_text(list("110"))
    close_sheets(bob)
    assert balances_shown(bob) == owed
    screenshot(bob, "club-money")

    # Bob is owed money whoever won on the phones, and is paid a part of it.
    button(bob, re.compile("^Mark paid")).first.click()
    payer = sheet(bob).get_by_text("pays Bob").inner_text().split()[0]
    bob.get_by_label("Amount").fill("2,50")
    button(bob, "Confirm").click()
    owed.update({"Bob": -2.5, payer: 2.5})
    expect(bob.get_by_role("heading", name=f"You are owed {owed['Bob']:.2f}")).to_be_visible()
    assert balances_shown(bob) == owed


def test_a_finished_game_starts_a_club_whose_links_come_and_go(devices, site, axe):
    game = any_game.create(site, "holdem", **any_game.CASH)
    game.move("fold", "fold")
    game.host("end")
    host = game.phone(devices, "p1", host=True, **SMALL)
    button(host, "Add to a club").wait_for()
    screenshot(host, "club-offer")
    button(host, "Add to a club").click()
    start_club(host)
    sheet(host).get_by_label("Cy").select_option(label="A guest, with no points")
    screenshot(host, "club-who-is-who")
    button(host, "Add the game").click()
    button(sheet(host), re.compile("^Bob")).click()
    bobs_link = link_shown(host)
    close_sheets(host)
    recovery_link = re.search("http.*", download(host, "Save as a file"))[0]
    choose(host, "I have kept it", "Set the date")
    host.get_by_label("Date").fill("2199-01-04")
    host.get_by_label("Place").fill("<b>Ann's</b>")
    button(host, "Save").click()
    expect(host.get_by_text("<b>Ann's</b>")).to_be_visible()

    other = devices.phone(bobs_link.split("#")[0], **SMALL)
    expect(other.get_by_role("heading")).to_have_text("This club is for its members")
    screenshot(other, "club-bare-link")
    other.goto(f"{bobs_link}.")  # As a chat can leave it.
    button(other, "I’m in").click()
    expect(other.get_by_text("Coming (1): Bob")).to_be_visible()
    screenshot(other, "club-next")
    axe(other)
    assert "21990104" in download(other, "Add to my calendar")
    expect(button(other, "Start a game")).to_have_count(0)

    # Trying Bob's link does not cost the organiser her own.
    host.goto(bobs_link)
    button(host, "Back to mine").click()
    tab(host, "Club")
    button(host, "Guests").click()
    button(sheet(host), re.compile("^Cy")).click()
    button(host, "Give them the results").click()
    assert "#key=c." in link_shown(host)
    close_sheets(host)
    assert points_shown(host).keys() == {"Ann", "Bob", "Cy"}

    devices.expect_error("40[13]")
    tab(host, "Club")
    named(host, "Bob").click()
    choose(host, "Retire", "Retire")
    button(host, "Bring back").wait_for()
    button(other, "Maybe").click()
    expect(other.get_by_role("heading")).to_have_text("You are no longer a member")
    choose(host, "Bring back", "Revoke links", "Revoke")
    button(host, "Make a link").wait_for()
    other.reload()
    expect(other.get_by_role("heading")).to_have_text("This link no longer works")
    assert "Friday" not in other.content()

    other.goto(recovery_link)
    button(other, "I play too").click()
    sheet(other).get_by_role("combobox").select_option(label="Ann")
    button(other, "That is me").click()
    expect(other.get_by_text("You are Ann")).to_be_visible()
    other.get_by_role("link", name="Home").click()
    other.get_by_role("link", name="Friday Club").wait_for()
    screenshot(other, "club-home")
    other.get_by_role("link", name="Friday Club").click()
    expect(button(other, "Start a game")).to_be_visible()


def test_a_lost_reply_makes_one_result_and_the_usual_game_takes_guests(devices, site):
    with Client(site) as client:
        club = client.request("POST", "/clubs", {"name": "Friday Club"})
    host = devices.phone(f"/club/{club['club_id']}#key={club['admin_token']}", **SMALL)
    button(host, "Add members").click()
    host.get_by_label("Names").fill("1. Ann\n2. Bob, ann")
    button(host, "Add").click()
    expect(sheet(host)).to_contain_text("Left out, as already in the club: ann.")
    close_sheets(host)

    devices.expect_error("409|ERR_FAILED")
    tab(host, "Results")
    choose(host, "Type in a result", "Bob", "Ann")
    host.route("**/results", lambda route: (route.fetch(), route.abort()), times=1)
    button(host, "Save the result").click()
    expect(sheet(host)).to_have_count(0)
    assert points_shown(host) == {"Bob": 2, "Ann": 1}

    act(site, host, type="set_usual", kind="holdem", settings={"variant": "omaha"})
    host.reload()
    choose(host, "Start a game", "Create game")
    host.wait_for_url("**/play/*")
    guest = devices.phone(host.url, **SMALL)
    expect(guest.locator(".terms")).to_contain_text("Omaha")
    expect(guest.get_by_text("Here you join as a guest.")).to_be_visible()
    expect(join(guest, "Zed").get_by_text("You’re in, Zed")).to_be_visible()
    assert "Friday Club" not in guest.content()
