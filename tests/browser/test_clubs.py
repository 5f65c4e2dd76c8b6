"""A club, run from the smallest phone. The test sets the cards and the clocks."""

import re
from collections import Counter
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.browser.any_game import CASH, sheet
from tests.browser.devices import button, join, screenshot
from tests.browser.holdem import choose, close_sheets, tap_all_in
from tests.browser.staged import StackedPack, StagedGame, answer, remember
from tests.browser.test_real_chips import SMALL, listed, player
from tests.clubs.helpers import Club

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


def phone(devices, api, link, games=()):
    """Its requests go to the handlers in this process, and `wait` puts its clock forward."""
    page = devices.phone(**SMALL)
    page.route("**/api/v1/**", lambda route: answer(api, route))
    page.clock.install(time=api.clock.now_ms / 1000)
    remember(page, "games", games)
    page.goto(link)
    return page


def wait(api, seconds, *pages):
    api.advance(seconds)
    for page in pages:
        page.clock.fast_forward(1000 * seconds)


def tab(page, name):
    button(page.get_by_role("navigation"), name).click()


def reading(text):
    """A pattern for this text, whatever invisible marks set its names apart."""
    return re.compile("[\u2068\u2069]*".join(map(re.escape, text)))


def named(page, name):
    """The line of a list or a table that has this name."""
    return page.locator("button.club-line").filter(has=page.get_by_text(name, exact=True))


def link_shown(page):
    return sheet(page).locator(".link").inner_text()


def upload(page, label, text):
    file = {"name": "league.csv", "mimeType": "text/csv", "buffer": text.encode("cp1252")}
    with page.expect_file_chooser() as opened:
        button(page, label).click()
    opened.value.set_files(file)


def download(page, name):
    with page.expect_download() as started:
        button(page, name).click()
    return started.value.path().read_text(encoding="utf-8-sig")


def token_of(page):
    return page.url.split("#key=")[1]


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
    expect(host.get_by_role("alert")).to_contain_text("could be 3 Jan 2025 or 1 Mar 2025")
    screenshot(host, "club-import-dates")
    button(host, re.compile("^Day first")).click()
    expect(host.get_by_role("alert")).to_contain_text(re.compile("Row 10.*last but one"))
    upload(host, "Choose a file again", PAST_SEASON.replace("Pizza", "Crêpes"))
    screenshot(host, "club-import-encoding")
    button(host, "English or Western European").click()
    button(host, re.compile("^Day first")).click()
    expect(sheet(host)).to_contain_text("Nights to add: 2, from 3 Jan 2025 to 7 Feb 2025.")
    expect(sheet(host)).to_contain_text(reading("New members: Bob, Cy and Di."))
    screenshot(host, "club-import-preview")
    button(host, "Import").click()
    expect(sheet(host)).to_have_count(0)


def link_for(host, name):
    tab(host, "Club")
    named(host, name).click()
    button(host, "Make a link").click()
    link = link_shown(host)
    screenshot(host, "club-link")
    close_sheets(host)
    return link


def play_phone_night(api, host, bob, cys_link):
    """All three go all in. Bob's aces take three buy-ins of 10.00, and the others tie."""
    club_id = re.search(r"/club/(\w+)", host.url)[1]
    usual = {"type": "set_usual", "kind": "holdem", "settings": {"buy_in": 1000, "payouts": [100]}}
    path = f"/api/v1/clubs/{club_id}/actions"
    api.request("POST", path, json={"action": usual}, token=token_of(host))
    bob.clock.pause_at(bob.evaluate("Date.now() / 1000") + 5)
    with host.expect_response(f"**/clubs/{club_id}"):
        tab(host, "Next")
    button(host, "Start a game").click()
    expect(button(host, re.compile("^The usual"))).to_have_attribute("aria-pressed", "true")
    screenshot(host, "club-new-game")
    button(host, "Create game").click()
    expect(host.get_by_text("A game of Friday Club")).to_be_visible()
    button(host, "Join as Ann").click()
    expect(host.get_by_text("1 seated")).to_be_visible()
    [game] = host.evaluate("JSON.parse(localStorage['tableside.games'])")

    wait(api, 3, bob)
    expect(bob.get_by_text("Buy-in 10.00")).to_be_visible()
    screenshot(bob, "club-live")
    bob.clock.resume()
    button(bob, "Join").click()
    expect(bob.get_by_text("You’re in, Bob")).to_be_visible()
    cy = api.join(game["id"], None, token=cys_link.split("#key=")[1])["token"]
    api.referee = replace(api.referee, rng=StackedPack("KsKd AsAd QsQd 2c7d9h Jc 3s"))
    api.configure()
    api.act(game["id"], game["hostToken"], {"type": "set_seating", "order": ["p1", "p2", "p3"]})
    api.act(game["id"], game["hostToken"], "start")

    seen = api.view(game["id"], cy)
    everything = next(each["max"] for each in seen["legal"] if each["type"] == "raise")
    api.act(game["id"], cy, {"type": "raise", "to": everything}, seen["turn"])
    for page in (host, bob):
        wait(api, 2, page)
        page.locator(".moves button").first.wait_for()
        tap_all_in(page)
    for page in (host, bob):
        wait(api, 60, page)
        page.wait_for_selector(f"//*[@data-version >= {api.view(game['id'])['version']}]")
        wait(api, 60, page)
        page.get_by_role("link", name="To the club").wait_for()
        expect(page.get_by_text("This goes into the club’s balance.")).to_be_visible()
        screenshot(page, "club-game-over")
        page.get_by_role("link", name="To the club").click()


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


def test_an_import_two_nights_and_a_correction_add_up(devices, api, axe):
    host = phone(devices, api, "/")
    start_club(host)
    screenshot(host, "club-new")
    import_season(host, devices)
    bob = phone(devices, api, link_for(host, "Bob"))
    expect(bob.get_by_text("You are Bob")).to_be_visible()
    play_phone_night(api, host, bob, link_for(host, "Cy"))
    play_real_chips(host)
    correct_real_chips(host, axe)

    points = Counter()
    for places in (*PAST_PLACES, {"Bob": 1, "Ann": 2, "Cy": 2}, {"Bob": 1, "Ann": 2, "Di": 3}):
        points.update(points_for(places))
    owed = Counter({"Bob": 30 - 10, "Ann": -10, "Cy": -10})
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

    due = bob.get_by_role("listitem").filter(has_text=reading("Di pays Bob 20.00"))
    button(due, "Mark paid").click()
    bob.get_by_label("Amount").fill("2,50")
    button(bob, "Confirm").click()
    owed.update({"Bob": -2.5, "Di": 2.5})
    expect(bob.get_by_role("heading", name=f"You are owed {owed['Bob']:.2f}")).to_be_visible()
    assert balances_shown(bob) == owed

    tab(bob, "Results")
    named(bob, "Poker night").click()
    button(bob, "Your night").click()
    expect(sheet(bob)).to_contain_text("+10,000")
    screenshot(bob, "club-your-night")


def test_a_finished_game_starts_a_club_whose_links_come_and_go(devices, api, axe):
    game = StagedGame(api, ["Ann", "Bob", "Cy"], **CASH)
    game.move("fold", "fold")
    game.host("end")
    known = {"id": game.id, "token": game.tokens["p1"], "hostToken": game.host_token}
    host = phone(devices, api, f"/play/{game.id}", [known])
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

    button(host, "Link for the chat").click()
    other = phone(devices, api, link_shown(host))
    close_sheets(host)
    expect(other.get_by_role("heading", name="This club is for its members")).to_be_visible()
    screenshot(other, "club-bare-link")
    other.goto(f"{bobs_link}.")  # As a chat can leave it.
    button(other, "I’m in").click()
    expect(other.get_by_text(reading("Coming (1): Bob"))).to_be_visible()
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
    # Unless the page has already looked again, and so has no button.
    button(other, "Maybe").evaluate_all("found => found[0]?.click()")
    expect(other.get_by_role("heading", name="You are no longer a member")).to_be_visible()
    choose(host, "Bring back", "Revoke links", "Revoke")
    button(host, "Make a link").wait_for()
    other.reload()
    expect(other.get_by_role("heading", name="This link no longer works")).to_be_visible()
    assert "Friday" not in other.content()

    # The organiser pasted her own link into the chat.
    other.goto(host.url)
    expect(other.get_by_text("You are Ann")).to_be_visible()
    close_sheets(host)
    tab(host, "Next")
    choose(host, "My link", "Replace my link", "Replace")
    expect(host.get_by_text("is your new link")).to_be_visible()
    tab(other, "Money")
    expect(other.get_by_role("heading", name="This link no longer works")).to_be_visible()
    club_id = re.search(r"/club/(\w+)", host.url)[1]
    seen = api.request("GET", f"/api/v1/clubs/{club_id}", token=token_of(host)).json()
    assert (seen["you"]["name"], seen["is_admin"], seen["admin_links"]) == ("Ann", True, [])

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


def test_a_reload_and_a_lost_reply_make_one_result(devices, api):
    club = Club(api, [])
    host = phone(devices, api, f"/club/{club.id}#key={club.tokens['admin']}")
    devices.expect_error("409|422|ERR_FAILED")
    button(host, "Add members").click()
    host.get_by_label("Names").fill("1. Ann\n2. Bob, ann")
    button(host, "Add").click()
    expect(sheet(host)).to_contain_text(reading("Left out, as already in the club: ann."))
    close_sheets(host)

    tab(host, "Results")
    choose(host, "Type in a result", "Bob", "Ann")
    host.get_by_label("Buy-in").fill("10")
    won = sheet(host).get_by_role("group", name="Bob").get_by_label("Won")
    won.fill("2")
    host.reload()
    choose(host, "Finish typing a result", "Save the result")
    expect(host.get_by_role("alert")).to_contain_text("20.00 was paid in and 2.00 paid out")

    def lose_reply(route):
        assert club.request("POST", "/results", json=route.request.post_data_json).is_success
        route.abort()

    won.fill("20")
    host.route("**/results", lose_reply)
    with host.expect_event("requestfailed"):
        button(host, "Save the result").click()
    host.reload()
    expect(button(host, "Finish typing a result")).to_be_visible()
    host.unroute("**/results")
    choose(host, "Finish typing a result", "Save the result")
    button(host, "Type in a result").wait_for()
    assert points_shown(host) == {"Bob": 2, "Ann": 1}
    assert club.nets() == {"Bob": 1000, "Ann": -1000}

    # The usual game keeps its variant, and a stranger to the club joins it as a guest.
    club.act("set_usual", kind="holdem", settings={"variant": "omaha"})
    with host.expect_response(f"**/clubs/{club.id}"):
        tab(host, "Next")
    choose(host, "Start a game", "Create game")
    host.wait_for_url("**/play/*")
    host.evaluate("localStorage.clear()")
    host.reload()
    expect(host.locator(".terms")).to_contain_text("Omaha")
    expect(host.get_by_text("Here you join as a guest.")).to_be_visible()
    expect(join(host, "Zed").get_by_text("You’re in, Zed")).to_be_visible()
    assert "Fridays" not in host.content()
