"""The statistics, the tracker's file and a player's own review, on the smallest phone."""

from playwright.sync_api import expect

from tests.browser.devices import button, screenshot
from tests.browser.staged import StagedGame, answer, remember
from tests.clubs.helpers import Club
from tests.clubs.test_statistics import play
from tests.games.poker.field import Field

LONG_NAME = "Bartholomew (the younger): 李小龙 of Oz"


def phone_at_home(devices, api, game_id, token):
    page = devices.phone(width=320, height=454)
    page.route("**/api/v1/**", lambda route: answer(api, route))
    known = {"id": game_id, "token": token, "kind": "holdem", "name": "Friday", "firstSeenMs": 1}
    remember(page, "games", [known])
    page.goto("/")
    return page


def close(page):
    page.keyboard.press("Escape")


def test_the_morning_after(devices, api, axe):
    # The first seat of each hand gets the aces, and the river is a king.
    game = StagedGame(
        api,
        ["Ann", LONG_NAME],
        cards="AsAd KsKd 2c7d9h Jc Kh",
        format="cash",
        starting_stack=2200,
        levels=[{"small_blind": 50, "big_blind": 100}],
    )
    hands = (
        ["fold"],
        [
            "call",
            "check",
            "check",
            "check",
            {"type": "raise", "to": 1000},
            {"type": "raise", "to": 2050},
            "call",
        ],
    )
    for moves in hands:
        for move in moves:
            api.act(game.id, game.tokens[game.view()["to_act"]], move)
        api.advance(10)
    game.host("end")
    winner = game.view()["state"]["last_hand"]["winnings"][0]["player_id"]
    page = phone_at_home(devices, api, game.id, game.tokens[winner])

    link = page.get_by_role("link", name="Your night")
    link.scroll_into_view_if_needed()
    screenshot(page, "morning-home")
    link.click()
    sheet = page.get_by_role("dialog", name="Your night")
    expect(sheet).to_contain_text("In 2 hands you won 2,200 chips.")
    screenshot(page, "morning-review")
    # Two kings in 44 cards, for a pot of 4,300.
    expect(sheet).to_contain_text("You were lucky, by 4,106 chips.")
    expect(sheet).to_contain_text("With average luck you would have lost 1,956 chips.")
    sheet.get_by_text("This counts only").scroll_into_view_if_needed()
    screenshot(page, "morning-luck")
    axe(page)
    sheet.get_by_role("button", name="Hand 1").click()
    expect(page.get_by_label("Hand", exact=True)).to_have_value("1")
    close(page)
    close(page)

    button(page, "Statistics").scroll_into_view_if_needed()
    screenshot(page, "morning-ending")
    button(page, "Statistics").click()
    expect(page.locator(".statistics tbody").first.locator("td")).to_have_text(
        ["100%of 1", "0%of 1", "–of 0", "100%of 1", "+1,100of 2"]
    )
    screenshot(page, "morning-statistics")
    axe(page)
    page.locator(".statistics-legend dd").last.scroll_into_view_if_needed()
    screenshot(page, "morning-legend")
    close(page)

    button(page, "Download hands").click()
    with page.expect_download() as download:
        button(page, "For a poker tracker").click()
    assert download.value.path().read_text(encoding="utf-8").count("Dealt to") == 2
    expect(page.get_by_role("dialog")).to_contain_text("Saved 2 hands.")
    screenshot(page, "morning-download")


def test_a_hand_at_a_table_that_has_been_broken_can_be_replayed(devices, api):
    field = Field(api, 4, 3)
    [mover, _], _ = field.bust(2), field.bust(1)
    field.next_hands()
    field.play(1)
    field.act("host", "end")
    page = phone_at_home(devices, api, field.id, field.tokens[mover])

    page.get_by_role("link", name="Your night").click()
    page.get_by_role("button", name="Table 2, hand 1").first.click()

    expect(page.get_by_role("dialog", name="Replay, table 2").locator(".tile")).to_have_count(2)
    close(page)
    screenshot(page, "morning-field")
    close(page)
    button(page, "Download hands").click()
    with page.expect_download() as download:
        button(page, "For a poker tracker").click()
    assert download.value.path().read_text(encoding="utf-8").count("Dealt to") == 2


def test_a_club_shows_its_seasons_statistics(devices, api, axe):
    club = Club(api)
    for kind, names in (("cash", ["Ann", "Bob"]), ("tournament", ["Ann", "Cy", "Di"])):
        play(club, names, len(names), format=kind).act("end")
    page = devices.phone(width=320, height=454)
    page.route("**/api/v1/**", lambda route: answer(api, route))
    page.goto(f"/club/{club.id}#key={club.tokens['Bob']}")

    button(page.get_by_role("navigation"), "Table").click()
    button(page, "Poker statistics").click()

    people = page.locator(".statistics tbody th")
    expect(people).to_have_text(["BobYou2 hands", "Ann5 hands", "Cy3 hands", "Di3 hands"])
    screenshot(page, "morning-season")
    axe(page)
    button(page, "Cash").click()
    expect(people).to_have_text(["BobYou2 hands", "Ann2 hands"])
