"""A night with real chips, run from the smallest phone."""

import re

import pytest
from playwright.sync_api import expect

from tableside_cli.client import Client
from tests.browser.devices import button, join, screenshot
from tests.browser.first_loads import FIRST_LOAD_BYTES, TRANSFERRED

SMALL = {"width": 320, "height": 454}
LONG = "Maximiliana Wolfeschlegelsteinhausen No"
NAMES = [
    *("Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lou", "Mo"),
    *("Ned", "<b>Oz</b>", f"{LONG}1", f"{LONG}2"),
]


def sheet(page):
    return page.get_by_role("dialog")


def seated(page, table):
    group = page.get_by_role("region", name=f"Table {table}", exact=True)
    return group.locator(".name").all_text_contents()


def player(within, name):
    return within.locator("button.entrant", has_text=re.compile(rf"^\d*{re.escape(name)}$"))


def listed(page, name):
    return player(page.locator(".seat-group"), name)


def expect_left(page, count):
    expect(page.locator(".seat-group button.entrant:not(.out)")).to_have_count(count)


def knock_out(page, table):
    """Two taps: who is out, and by whom."""
    left = page.locator(".seat-group button.entrant:not(.out)").count()
    winner, *_, loser = seated(page, table)
    listed(page, loser).click()
    player(sheet(page), winner).click()
    expect(button(page, f"Undo {loser}'s knockout")).to_be_in_viewport()
    expect_left(page, left - 1)
    return loser


def start_night(site, names, settings):
    with Client(site) as client:
        made = client.create("clock", "Charity night", settings)
        game_id, token = made["game_id"], made["host_token"]
        for action in ({"type": "add_players", "names": names}, {"type": "start"}):
            client.request("POST", f"/games/{game_id}/actions", {"action": action}, token=token)
    return game_id, token


def set_up(host, devices):
    button(host, "Playing with real chips?").click()
    button(host, re.compile("^Two tables")).click()
    screenshot(host, "chips-home")
    button(host, "Customise").click()
    host.get_by_label("Describe my chips").check()
    host.get_by_label("Chip 4, how many").fill("20")
    host.get_by_label("Chip 4, how many").blur()
    expect(sheet(host)).to_contain_text("too few chips for 18 stacks of 10,000")
    host.get_by_label("Chip 4, how many").fill("200")
    host.get_by_label("Chip 4, how many").blur()
    expect(sheet(host)).to_contain_text("8 × 25")
    screenshot(host, "chips-editor")
    host.get_by_label("Buy-in").fill("20")
    host.get_by_label("Bounty").fill("5")
    host.get_by_label("Round prizes to").fill("5")
    host.get_by_label("Rebuys").select_option(label="To end of level 2")
    host.get_by_label("Add-on").select_option(label="In level 1")
    button(host, "Create this game").click()

    devices.expect_error("409")
    names = host.get_by_label("Names")
    names.fill("\n".join([*NAMES, "ann"]))
    button(host, "Add players").click()
    expect(host.get_by_role("alert")).to_contain_text("ann is on the list twice")
    screenshot(host, "chips-lobby")
    names.fill("Milk, eggs and bread")
    button(host, "Add players").click()
    button(host, "Undo the entries of 3 players").click()
    names.fill("\n".join(f"{number}. {name}" for number, name in enumerate(NAMES, 1)))
    button(host, "Add players").click()
    button(host, "Draw seats").click()
    expect(host.get_by_role("region", name="Table 2")).to_be_visible()
    screenshot(host, "chips-drawn")
    button(host, "Start the clock").click()
    expect(host.get_by_text("17 of 17 left")).to_be_visible()


@pytest.mark.long
def test_seventeen_players_from_a_pasted_list_to_a_deal(devices, site, axe):
    host = devices.phone("/", **SMALL)
    set_up(host, devices)
    game_id = host.url.rsplit("/", 1)[1]
    screenshot(host, "chips-console")

    guest = devices.phone(f"/play/{game_id}", **SMALL)
    expect(guest.get_by_role("region", name="Table 2")).to_be_visible()
    expect(guest.get_by_label("Your name")).to_have_count(0)
    assert guest.evaluate(TRANSFERRED) < FIRST_LOAD_BYTES
    screenshot(guest, "chips-guest")
    button(guest, "Ledger").click()
    expect(sheet(guest).locator("tbody tr")).to_have_count(17)
    guest.close()

    listed(host, "Ann").click()
    expect(sheet(host)).to_contain_text("Knocked out by")
    screenshot(host, "chips-player")
    axe(host)
    button(host, "Add-on, 20.00").click()
    expect(host.get_by_text("Prizes 360.00")).to_be_visible()
    button(host, "Undo Ann's add-on").click()
    expect(host.get_by_text("Prizes 340.00")).to_be_visible()

    short = min((1, 2), key=lambda table: len(seated(host, table)))
    listed(host, knock_out(host, short)).click()
    button(host, "Rebuy, 25.00").click()
    expect_left(host, 17)
    knock_out(host, short)
    expect(button(host, "Say who")).to_be_in_viewport()
    screenshot(host, "chips-move-due")
    mover = seated(host, 3 - short)[3]
    button(host, "Say who").click()
    player(sheet(host), mover).click()
    button(sheet(host), "Seat 8").click()
    expect(host.locator(".seat-changes")).to_contain_text(f"{mover}Table {short}, seat 8")
    expect(player(host.get_by_role("region", name=f"Table {short}"), mover)).to_be_visible()

    for table in (1, 2) * 3:
        knock_out(host, table)
    expect(host.locator(".seat-changes p")).to_have_count(10)
    expect(host.locator(".seat-changes")).to_be_in_viewport()
    expect(host.get_by_role("region", name="Table 2")).to_have_count(0)
    screenshot(host, "chips-final-table")
    axe(host)
    button(host, "Done").click()
    expect(host.locator(".seat-changes")).to_have_count(0)
    for _ in range(8):
        knock_out(host, 1)

    television = devices.table(f"/clock/{game_id}")
    expect(television.locator(".hall-facts")).to_contain_text("2 of 17")
    assert television.evaluate(TRANSFERRED) < FIRST_LOAD_BYTES

    leader, other = seated(host, 1)
    button(host, "Host").click()
    button(host, "Make a deal").click()
    sheet(host).get_by_label(leader, exact=True).fill("135k")
    sheet(host).get_by_label(other, exact=True).fill("45,000")
    screenshot(host, "chips-count")
    button(host, "Work out the deal").click()
    expect(sheet(host)).to_contain_text("135,000")
    screenshot(host, "chips-deal")
    button(host, "All agree").click()
    button(host, "Undo the deal").click()
    listed(host, other).click()
    player(sheet(host), leader).click()
    button(host, f"{other} rebuys").click()
    button(host, f"Undo {other}'s rebuy").click()
    button(host, f"Undo {other}'s knockout").click()
    listed(host, other).click()
    player(sheet(host), leader).click()

    expect(host.locator(".standings li")).to_have_count(17)
    expect(host.locator(".standings li.first")).to_contain_text(f"1st{leader}")
    expect(television.locator(".hall-results > h2")).to_have_text(f"{leader} wins")
    screenshot(host, "chips-results")
    with Client(site) as client:
        rows = client.request("GET", f"/games/{game_id}/standings")["rows"]
    assert [row["place"] for row in rows] == list(range(1, 18))
    assert [row["prize"] for row in rows[:5]] == [17_500, 8500, 5500, 4500, 0]
    assert sum(row["bounties"] for row in rows) == 18 * 500


@pytest.mark.long
def test_a_thousand_entrants_with_a_guest_and_a_tie(devices, site):
    levels = [{"small_blind": n, "big_blind": 2 * n, "seconds": 600} for n in (25, 50, 100)]
    settings = {"buy_in": 1000, "late_entry_levels": 1, "levels": levels}
    game_id, token = start_night(site, [f"Guest {n:04}" for n in range(1, 1000)], settings)

    guest = devices.phone(f"/play/{game_id}", **SMALL)
    guest.get_by_label("Find a seat by name").fill("guest 0007")
    expect(guest.locator(".seat-group")).to_contain_text(re.compile(r"^Table \d+\d+Guest 0007$"))
    button(guest, "Not on the list? Join").click()
    join(guest, "Zoe")
    expect(guest.locator(".own-entry")).to_contain_text(re.compile(r"Table \d+, seat 10"))
    screenshot(guest, "chips-own-seat")

    host = devices.holding(game_id, host_token=token, screen="table")
    expect(host.get_by_role("region", name="Table 1", exact=True)).to_be_visible()
    screenshot(host, "chips-laptop")
    for name in ("Guest 0001", "Guest 0002"):
        host.get_by_label("Find a player").fill(name)
        expect(host.locator("button.entrant")).to_have_count(1)
        listed(host, name).click()
        expect(sheet(host).locator("button.entrant").nth(7)).to_be_visible()
        if name.endswith("2"):
            host.get_by_label("Out in the same hand as Guest 0001").select_option(index=2)
            screenshot(host, "chips-tie")
        button(host, "Out: don’t know").click()
        expect(button(host, f"Undo {name}'s knockout")).to_be_visible()
    host.get_by_label("Find a player").fill("Guest 0001")
    expect(host.locator("button.entrant.out")).to_have_text("999thGuest 0001")

    # The view lists neither this player nor the ledger.
    host.locator("button.entrant.out").click()
    button(host, "More…").click()
    button(host, "Mark paid in cash").click()
    expect(sheet(host)).to_contain_text("Guest 0001 has bought in for 10.00")
    button(host, "Mark it paid").click()
    button(guest, "Ledger").click()
    guest.get_by_label("Find a name").fill("Guest 0001")
    expect(sheet(guest).locator("tbody tr")).to_contain_text(["10.00 in cash"])
    screenshot(guest, "chips-long-ledger")


def test_a_late_entry_a_move_a_split_bounty_and_an_early_end(devices, site):
    chips = [{"value": value, "colour": "red", "count": 16} for value in (25, 1000)]
    settings = {"buy_in": 1000, "bounty": 200, "late_entry_levels": 1, "rebuy_levels": 1}
    game_id, token = start_night(site, "Ann, Bob, Cy", settings | {"chip_set": chips})
    host = devices.holding(game_id, host_token=token, **SMALL)

    def enter_late():
        button(host, "Host").click()
        button(host, "Late entry").click()
        host.get_by_label("Names").fill("Di")
        button(host, "Add players").click()

    devices.expect_error("409")
    enter_late()
    expect(sheet(host)).to_contain_text("too few chips for 4 stacks")
    button(host, "Close").click()
    button(host, "Settings").click()
    host.get_by_label("Chip 2, how many").fill("30")
    host.get_by_label("Round prizes to").fill("1")
    screenshot(host, "chips-more")
    button(host, "Save").click()
    expect(
        host.get_by_text(re.compile("changed how prizes are rounded.*the chips"))
    ).to_be_visible()
    enter_late()
    expect(host.locator(".seat-changes")).to_contain_text("DiTable 1, seat 4")

    listed(host, "Di").click()
    button(host, "Move").click()
    screenshot(host, "chips-move")
    button(host, "9 Free").click()
    expect(listed(host, "Di")).to_have_text("9Di")

    listed(host, "Di").click()
    button(host, "Rebuy, 12.00").click()
    sheet(host).get_by_label("The pot was split").check()
    for name in ("Ann", "Bob"):
        player(sheet(host), name).click()
    screenshot(host, "chips-split")
    button(host, "Rebuy").click()

    listed(host, "Cy").click()
    button(host, "More…").click()
    screenshot(host, "chips-player-more")
    button(host, "Mark paid in cash").click()
    button(host, "Mark it paid").click()

    button(host, "Host").click()
    button(host, "End game").click()
    button(sheet(host), "End game").click()
    button(host, "Count the chips").click()
    for name, count in {"Ann": "10k", "Bob": "5k", "Cy": "5k", "Di": "500"}.items():
        sheet(host).get_by_label(name, exact=True).fill(count)
    button(host, "Divide the prizes").click()
    expect(sheet(host)).to_contain_text("come to 20,500, but 25,000 were given out")
    button(host, "Go back").click()
    sheet(host).get_by_label("Di", exact=True).fill("5000")
    button(host, "Divide the prizes").click()
    expect(host.locator(".standings li.first")).to_have_text(
        ["1stAnn1 knockout · 3.00 in bounties20.00"]
    )
    screenshot(host, "chips-settled")
    button(host, "Who pays whom").click()
    expect(sheet(host)).to_contain_text("The cash box pays")
    screenshot(host, "chips-ledger")
    button(host, "Close").click()

    button(host, "Play again").click()
    expect(host.get_by_role("heading", name="4 players")).to_be_visible()
