"""A hand can be followed from the screen alone: every move, and why it ended as it did."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.devices import button, screenshot
from tests.browser.holdem import STILL, WATCH_EFFECTS, choose, starting
from tests.browser.sight import out_of_view
from tests.browser.staged import StagedGame

THREE = ["Ann", "Bob", "Cy"]
KICKER = "Kd9c Ks8c Qd3c 4s 4h Jd 6c 2h"
"""Ann and Bob each have a pair of fours, a king and a jack."""
ACES_KINGS_QUEENS = "AsAd KsKd QsQd 2c 7d 9h Jc 3s"
READABLE_MS = 800

WATCH_LINES = """() => {
    window.seen = [];
    const sightings = new Map();
    new MutationObserver(() => {
        const now = performance.now();
        const onShow = [...document.querySelectorAll(".commentary .line")].filter(line => {
            const { left, top, width, height } = line.getBoundingClientRect();
            return document.elementFromPoint(left + width / 2, top + height / 2) === line;
        });
        for (const [line, sighting] of sightings) {
            if (!onShow.includes(line)) sighting.until ??= now;
        }
        for (const line of onShow.filter(line => !sightings.has(line))) {
            sightings.set(line, { text: line.textContent, from: now });
            seen.push(sightings.get(line));
        }
    }).observe(document, { childList: true, subtree: true });
}"""
MOVE = re.compile(r"(\w+) (fold|check|call|bet|raise)s(?: to)? ?([\d,]*\d)?")


def moves_seen(page):
    """Each as the record has it, once it has been on the screen for long enough to read."""
    return [
        (name, "raise" if kind == "bet" else kind, int((amount or "0").replace(",", "")))
        for line in page.evaluate("seen")
        if (found := MOVE.match(line["text"]))
        and line.get("until", float("inf")) - line["from"] >= READABLE_MS
        for name, kind, amount in [found.groups()]
    ]


def recorded_moves(game):
    hands = game.client.request("GET", f"/api/v1/games/{game.id}/hands").json()["hands"]
    names = {player["player_id"]: player["name"] for player in game.view()["players"]}
    return [
        (
            names[step["player_id"]],
            step["type"],
            step["to" if step["type"] == "raise" else "amount"],
        )
        for hand in hands
        for step in hand["steps"]
        if step["player_id"]
    ]


def lines(page):
    return page.locator(".commentary .line")


def cards(page, selector):
    return [card.get_attribute("aria-label") for card in page.locator(selector).all()]


@pytest.mark.long
def test_every_move_of_ten_practice_hands_is_on_the_screen_for_long_enough(api, devices):
    """The page reads only when the learner is awaited, so each view brings several moves."""
    bots = ["expert", "call", "expert"]
    game = StagedGame(api, ["Ann"], bots=bots, starting_stack=30_000, wait_between_hands=True)
    phone = game.open(devices, "p1", width=320, height=454, beginner=True, before=WATCH_LINES)
    expect(phone.locator(".tile .bot")).to_have_text(["Medium bot", "Bot", "Medium bot"])
    rng = Random(0)
    while True:
        seconds = 1
        while (view := game.view("p1"))["to_act"] not in ("p1", None):
            api.advance(1)
            seconds += 1
        game.deliver()
        phone.clock.run_for(1000 * seconds)
        if view["to_act"]:
            game.move("fold" if view["state"]["high_bet"] and rng.random() < 0.3 else "call")
        elif view["state"]["hand_number"] < 10:
            game.act("p1", "next_hand")
        else:
            break
    game.wait(10)
    recorded = recorded_moves(game)
    assert len(recorded) > 80
    assert moves_seen(phone) == recorded


def test_the_move_that_ends_a_street_is_shown_first_but_never_holds_up_a_player(api, devices):
    game = StagedGame(api, THREE, cards=KICKER, **STILL)
    ann, table = game.open(devices, "p1"), game.open(devices)
    cy = game.open(devices, "p3", beginner=True)
    game.move("raise", to=200)
    game.move("call")
    game.deliver()
    game.wait(5)
    game.move("call")
    game.deliver()

    expect(lines(table).last).to_have_text("Bob calls 150")
    expect(table.locator(".bet")).to_have_text(["bet 200"] * 3)
    expect(table.locator(".board .card")).to_have_count(0)
    expect(cy.locator(".coach")).to_contain_text("called.")
    assert "flop" not in cy.locator(".coach").inner_text()
    expect(lines(ann).last).to_have_text("Bob calls 150")
    expect(ann.locator(".board .card")).to_have_count(3)
    starting(ann, "Bet").tap()
    choose(ann, "Bet 50")
    expect(ann.locator(".own-seat .bet")).to_have_text("bet 50")

    game.wait(1)
    expect(table.locator(".board .card")).to_have_count(3)
    expect(table.locator(".pot")).to_have_text("Pot 600")
    expect(cy.locator(".coach")).to_contain_text("The flop")
    game.wait(2)
    ann.locator(".commentary").tap()
    expect(ann.locator(".story li")).to_have_text(
        [
            "Hand 1 is dealt",
            "Ann pays 25: small blind",
            "Bob pays 50: big blind",
            "Cy raises to 200",
            "Ann calls 175",
            "Bob calls 150",
            re.compile("^The flop"),
            "Ann bets 50",
        ]
    )
    assert cards(ann, ".story .card") == ["4 of spades", "4 of hearts", "jack of diamonds"]
    screenshot(ann, "phone-story")


def test_a_hands_end_is_told_even_if_the_next_is_dealt_before_the_page_reads(api, devices):
    game = StagedGame(api, THREE, cards=KICKER, next_hand_delay_seconds=0)
    table = game.open(devices, before=WATCH_LINES)
    game.move("raise", to=200)
    game.move("fold", "fold")
    assert game.state["hand_number"] == 2
    game.deliver()
    expect(lines(table).last).to_have_text("Cy raises to 200")
    game.wait(2.5)
    expect(table.locator(".headline")).to_have_text("Cy wins 125Everyone else folded")
    game.wait(3)
    expect(lines(table).last).to_have_text("Hand 2 is dealt")
    assert moves_seen(table) == recorded_moves(game)


def test_a_screen_that_falls_far_behind_jumps_to_the_present_and_says_so(api, devices):
    game = StagedGame(api, THREE, cards=KICKER)
    table = game.open(devices)
    for raises in range(2, 42):
        game.move("raise", to=50 * raises)
    game.deliver()
    game.wait(10.5)
    expect(lines(table)).to_have_text([re.compile(r"^\d+ moves went by"), "Cy raises to 2,050"])
    table.locator(".commentary").click()
    expect(table.locator(".story .of-move")).to_have_count(40)

    game.host("undo")
    game.deliver()
    expect(table.locator(".story .of-move")).to_have_count(39)


def test_the_clock_and_a_tap_that_does_nothing_are_explained(api, devices):
    game = StagedGame(api, THREE, cards=KICKER, turn_seconds=10, wait_between_hands=True)
    bob, table = game.open(devices, "p2"), game.open(devices)
    bob.locator(".status").tap()
    expect(bob.locator(".toast")).to_have_text("It is not your turn yet.")
    game.wait(10)
    expect(lines(bob).last).to_have_text("Cy folds: out of time")
    game.move("fold")
    game.deliver()
    game.wait(3)
    expect(bob.locator(".status")).to_have_text("The next hand waits for you")
    expect(table.locator(".hold-up")).to_have_text("Waiting for a player to ask for the next hand")
    choose(bob, "Menu", "Replay hands", "Step back")
    expect(bob.locator(".toast").last).to_have_text("This is the start of the hand.")


def test_a_loser_on_the_kicker_sees_their_mucked_hand_and_the_card_that_decided(api, devices):
    game = StagedGame(api, THREE, cards=KICKER, **STILL)
    game.move("fold", *["call"] * 8)
    bob, table = game.open(devices, "p2", width=320, height=454), game.open(devices)
    mucked = "Bob mucked: lost without showing"
    expect(bob.locator(".remarks")).to_have_text(f"Kicker: nine beats eight. {mucked}")
    assert cards(bob, ".own-cards .card:not(.dimmed)") == ["king of spades", "8 of clubs"]
    assert cards(bob, ".decisive, .beaten") == ["9 of clubs", "8 of clubs"]
    assert out_of_view(bob, ".remarks", ".decisive", ".beaten") == []
    screenshot(bob, "phone-kicker")

    expect(table.locator(".remarks")).to_have_text(mucked)
    assert table.locator(".beaten").count() == 0
    game.act("p2", "show")
    game.deliver()
    expect(table.locator(".remarks")).to_have_text("Kicker: nine beats eight")
    screenshot(table, "table-kicker")


def test_a_side_pots_winner_is_not_greyed_and_a_player_who_is_out_is_told(api, devices):
    game = StagedGame(api, THREE, cards=ACES_KINGS_QUEENS, **STILL)
    game.set_stacks(p1=1000)
    bob, cy = game.open(devices, "p2"), game.open(devices, "p3")
    game.move("all_in", "all_in", "all_in")
    game.deliver()
    game.wait(4)
    expect(cy.locator(".status")).to_have_text("All in: here come the cards")
    assert cy.get_by_text("Out").count() == 0
    game.wait(6)
    for page in (bob, cy):
        expect(page.locator(".remarks")).to_have_text(
            "Bob wins a side pot of 8,000 · Pair of kings. Cy is out, in 3rd place"
        )
        expect(page.locator("[data-seat=p2] .card:not(.dimmed, .back)")).to_have_count(2)
    expect(bob.locator(".own-seat .won")).to_have_text("+8,000")
    expect(bob.locator("[data-seat=p3] .dimmed")).to_have_count(2)
    expect(cy.locator(".status")).to_have_text("You are out, in 3rd place")
    screenshot(bob, "phone-side-pot")


def test_cards_and_chips_move_with_a_sound_unless_motion_is_reduced(api, devices):
    game = StagedGame(api, THREE, cards=KICKER)
    lively = game.open(devices, before=WATCH_EFFECTS, reduced_motion="no-preference")
    still = game.open(devices, before=WATCH_EFFECTS)
    for page in (lively, still):
        choose(page, "Sound is off")

    def effects_of(seconds):
        for page in (lively, still):
            page.evaluate("effects = []")
        game.wait(seconds)
        moving, calm = (set(page.evaluate("effects")) for page in (lively, still))
        assert calm == set()
        return moving

    game.move("fold", "call")
    for page in (lively, still):
        page.evaluate("import(new URL('games/holdem/effects.js', document.scripts[0].src))")
    game.deliver()
    game.wait(3)
    game.move("check")
    game.deliver()
    assert effects_of(1) == {"flying-chip", "noise"}
    game.move("fold")
    game.deliver()
    assert effects_of(2) == {"flying-chip", "noise", "chime"}
    assert effects_of(5) == {"card", "noise"}
    expect(lively.locator(".flying-chip")).to_have_count(0)


def test_the_first_key_replaces_an_amount_even_if_the_selection_is_lost(api, devices):
    game = StagedGame(api, THREE, cards=KICKER, format="cash")
    phone = game.open(devices, game.to_act)

    def type_in(field, keys):
        field.tap()
        # As WebKit does when the tap ends.
        field.evaluate("box => box.setSelectionRange(99, 99)")
        phone.keyboard.type(keys)
        return field.input_value()

    starting(phone, "Raise").tap()
    amount = phone.get_by_label("Amount")
    assert type_in(amount, "300") == "300"
    expect(button(phone, "Raise to 300")).to_be_visible()
    assert type_in(amount, "0") == "3000"
    choose(phone, "Menu", "Top up")
    assert type_in(phone.get_by_role("textbox", name="Chips"), "700") == "700"


def test_a_hand_with_no_pot_is_told_too(api, devices):
    game = StagedGame(api, [*THREE, "Di"])
    big_blind = next(p for p in game.view()["state"]["posts"] if p["type"] == "big_blind")
    game.host("remove_player", player_id=big_blind["player_id"])
    game.move("fold", "fold", "fold")
    game.wait(6)
    table = game.open(devices)
    game.move("fold", "fold")
    game.deliver()
    game.wait(3)
    expect(table.get_by_text("keeps the blind").first).to_be_visible()
