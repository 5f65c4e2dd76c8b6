"""Locking, approval, leaving and removal, and getting past someone who is away."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.any_game import (
    CASH,
    SMALLEST,
    THREE,
    create,
    hosts_phone,
    in_every_kind,
    names_in,
    player_in,
    says,
    sheet,
)
from tests.browser.devices import button, join, screenshot
from tests.browser.holdem import choose, close_sheets


def test_a_locked_game_says_so_and_still_takes_its_host(devices, site, axe):
    game = create(site, "rummy", start=False)
    host, guest = hosts_phone(game, devices), devices.phone(f"/play/{game.id}", **SMALLEST)
    choose(host, "Host")
    expect(sheet(host)).to_be_visible()
    screenshot(host, "host-menu")
    choose(host, "Who can join", "Lock the game")
    says(guest, "locked this game")
    expect(button(guest, "Join")).to_have_count(0)
    screenshot(guest, "locked")
    screenshot(host, "door")
    axe(host)

    close_sheets(host)
    join(host, "Hal")
    choose(host, "Host", "Who can join", "Unlock the game")
    join(guest, "Di")
    assert names_in(game) == [*THREE, "Hal", "Di"]


@pytest.mark.long
def test_a_newcomer_withdraws_is_turned_down_and_is_approved(devices, site, axe):
    game = create(site, "holdem", **CASH)
    host, table = hosts_phone(game, devices), game.table(devices)
    choose(host, "Host", "Who can join", "Require my approval")
    expect(button(host, "Stop requiring it")).to_be_visible()
    close_sheets(host)
    guest = join(devices.phone(f"/play/{game.id}", **SMALLEST), "Di")
    says(guest, "Waiting for the host")
    for page in (host, table):
        says(page, re.compile("Di asks to join.*10.00"))
    for name, page in (("asking", guest), ("request", host), ("request-table", table)):
        screenshot(page, name)
        axe(page)

    choose(guest, "Withdraw")
    expect(host.locator(".requests")).to_have_count(0)
    choose(guest, "Sit down")
    join(guest, "Di")
    choose(host, "Turn down Di")
    says(guest, "did not let you in")
    screenshot(guest, "refused")
    assert names_in(game) == THREE

    choose(guest, "Sit down")
    join(guest, "Di")
    choose(table, "Approve Di")
    expect(guest.locator(".own-seat")).to_be_visible()
    expect(guest.locator(".banner")).to_have_count(0)


def test_a_purchase_is_seen_waiting_until_it_is_approved(devices, site):
    game = create(site, "holdem", **CASH)
    game.host("require_approval")
    host, ann = hosts_phone(game, devices), game.phone(devices, "p1", **SMALLEST)
    game.act("p1", "rebuy", chips=500)
    says(ann, re.compile("Waiting for the host.*5.00"))
    screenshot(ann, "purchase-waiting")
    choose(host, "Approve Ann")
    expect(ann.locator(".banner")).to_have_count(0)
    assert sum(row["paid_in"] for row in game.state["ledger"]["rows"]) == 3500


def test_someone_removed_from_the_lobby_is_told_and_can_join_afresh(devices, site):
    game = create(site, "stones", start=False)
    host, bob = hosts_phone(game, devices), game.phone(devices, "p2", **SMALLEST)
    choose(host, "Remove Bob", "Go back")
    assert names_in(game) == THREE
    choose(host, "Remove Bob", "Remove")
    says(bob, "The host removed you")
    screenshot(bob, "removed-from-lobby")
    join(bob, "Bob")
    expect(bob.get_by_text("You’re in, Bob")).to_be_visible()


@in_every_kind
def test_the_host_removes_a_player_in_play_and_brings_them_back(devices, site, kind):
    game = create(site, kind)
    host, bob = hosts_phone(game, devices), game.phone(devices, "p2", **SMALLEST)
    choose(host, "Host", "Bob")
    screenshot(host, f"{kind}-player-sheet")
    choose(host, "Remove from the game")
    expect(button(host, "Never entered: refund")).to_have_count(int(kind == "holdem"))
    screenshot(host, f"{kind}-removal")
    choose(host, "Remove")
    says(bob, "The host removed you")
    screenshot(bob, f"{kind}-removed")
    if kind != "holdem":
        expect(host.locator("main").get_by_text("Removed")).to_be_attached()

    choose(host, "Host", "Bob", "Bring back in")
    expect(bob.locator(".banner")).to_have_count(0)
    assert not player_in(game, "p2")["left"]


def test_an_entry_that_never_was_is_refunded(devices, site):
    game = create(site, "holdem", buy_in="10.00")
    host = hosts_phone(game, devices)
    choose(host, "Host", "Cy", "Remove from the game", "Never entered: refund")
    expect(sheet(host)).to_have_count(0)
    assert game.state["prize_pool"] == 2000


@in_every_kind
def test_a_player_leaves_on_their_turn_after_being_asked(devices, site, kind):
    game = create(site, kind)
    leaver = game.to_act
    phone = game.phone(devices, leaver, **SMALLEST)
    choose(phone, "Menu", "Leave the game")
    screenshot(phone, f"{kind}-leaving")
    choose(phone, "Go back")
    assert game.to_act == leaver
    choose(phone, "Leave the game", "Leave")
    says(phone, "You are no longer in the game")
    assert game.to_act != leaver

    game.host("end")
    marked = phone.locator(".standings li").filter(has_text="Left the game")
    expect(marked.locator(".name")).to_have_text(game.name_of(leaver))
    screenshot(phone, f"{kind}-standings-with-leaver")


def test_the_last_but_one_at_rummy_is_warned_and_the_host_can_undo_it(devices, site):
    game = create(site, "rummy", ["Ann", "Bob"])
    host, bob = hosts_phone(game, devices), game.phone(devices, "p2")
    choose(bob, "Menu", "Leave the game")
    expect(sheet(bob)).to_contain_text("so the game ends")
    choose(bob, "Leave")
    expect(host.locator(".standings")).to_be_visible()
    choose(host, "Host", "Bob", "Bring back in")
    expect(bob.locator(".rummy-hand")).to_be_visible()


@in_every_kind
def test_a_bot_stands_in_until_the_seat_is_taken_back(devices, site, kind):
    game = create(site, kind)
    host, bob = hosts_phone(game, devices), game.phone(devices, "p2", **SMALLEST)
    table = game.table(devices)
    choose(host, "Host", "Bob", "Let a bot play")
    sheet(host).locator(".menu button").first.click()
    says(bob, "A bot is playing for you")
    if kind != "holdem":
        expect(table.get_by_text("Bot playing")).to_be_visible()
    screenshot(bob, f"{kind}-stand-in")
    screenshot(table, f"{kind}-stand-in-table")
    choose(bob, "Take back my seat")
    expect(bob.locator(".banner")).to_have_count(0)
    assert player_in(game, "p2")["stand_in"] is None


def test_a_vote_is_suggested_after_a_long_wait_and_lapses_when_the_player_moves(devices, site, axe):
    game = create(site, "rummy")
    away = game.phone(devices, game.to_act, **SMALLEST)
    first, second = (
        game.phone(devices, player, **SMALLEST) for player in game.tokens if player != game.to_act
    )
    first.clock.install()
    first.reload()
    expect(first.locator(".rummy-hand")).to_be_visible()
    assert first.locator(".banner").count() == 0
    first.clock.fast_forward(121_000)
    says(first, "away?")
    screenshot(first, "long-wait")

    choose(first, "Stop waiting", "Vote to move on")
    says(away, "1 of 2 votes to move on without you")
    choose(second, "Agree")
    expect(away.locator(".banner").get_by_role("timer")).to_have_text(re.compile("1:00|0:[3-5]"))
    screenshot(away, "vote-carried")
    axe(away)
    choose(away, "Draw")
    expect(second.locator(".banner")).to_have_count(0)


def test_a_host_who_paused_sees_the_vote_and_can_stay_paused(devices, site):
    game = create(site, "stones", ["Ann", "Bob"])
    host, ann = hosts_phone(game, devices), game.phone(devices, "p1", **SMALLEST)
    choose(host, "Host", "Pause")
    says(ann, "Paused by the host")
    choose(ann, "Menu", "Stop waiting", "Vote to move on")
    game.act("p2", "move_on")
    says(host, re.compile("voted to resume in [45]:"))
    screenshot(host, "vote-to-resume")
    choose(host, "Stay paused")
    expect(ann.locator(".banner")).to_have_text(["Paused by the host"])
    assert (game.view()["status"], game.view()["vote"]) == ("paused", None)


@pytest.mark.parametrize(
    ("kind", "fate"), [("holdem", "goes back"), ("rummy", "not scored"), ("stones", "are counted")]
)
def test_ending_in_play_says_what_becomes_of_it(devices, site, kind, fate):
    game = create(site, kind)
    host = hosts_phone(game, devices)
    choose(host, "Host", "End game")
    expect(sheet(host)).to_contain_text(fate)
    assert game.view()["status"] == "playing"
    choose(host, "End game")
    expect(host.locator(".standings")).to_be_visible()
