"""The replayer steps through a hand of any game, with the extras."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import screenshot
from tests.browser.holdem import Game, choose

TINY = {"width": 320, "height": 454}


def play_hand(game, *preferred):
    """Everyone makes the first of these moves that they can, and otherwise the meekest."""
    order = (*preferred, "bring_in", "check", "call", "discard")
    while player := game.to_act:
        view = game.view(player)
        legal = {entry.pop("type"): entry for entry in view["legal"]}
        kind = next(kind for kind in order if kind in legal)
        fields = legal[kind]
        if kind == "raise":
            fields = {"to": fields["max"]}
        elif kind == "discard":
            seat = next(each for each in view["state"]["seats"] if each["player_id"] == player)
            fields = {"cards": seat["cards"][: min(2, fields["max"])]}
        game.act(player, kind, **fields)


def told_in(phone, hand, name):
    """What is said at each step."""
    sheet = phone.get_by_role("dialog")
    sheet.get_by_role("textbox").fill(str(hand))
    sheet.get_by_role("textbox").press("Enter")
    expect(sheet.locator(".game-line")).to_contain_text(name)
    said = sheet.evaluate(
        """async sheet => {
            const [forward, said] = [sheet.querySelector("[aria-label='Step forward']"), []];
            for (;;) {
                said.push(sheet.querySelector(".told").textContent);
                if (forward.classList.contains("unready")) return said;
                forward.click();
                await new Promise((drawn) => setTimeout(drawn));
            }
        }"""
    )
    assert not re.search("undefined|null|_", f"{said} {sheet.inner_text()}")
    screenshot(phone, f"poker-replay-{hand}-end")
    choose(phone, "Step back", "Step back")
    screenshot(phone, f"poker-replay-{hand}")
    choose(phone, "Result")
    return " / ".join(said)


@pytest.mark.long
def test_a_night_of_mixed_games_and_extras_is_replayed(devices, site, axe):
    game = Game.create(
        site, ["Ann", "Bob", "Cy"], format="cash", variant="stud_hi_lo", wait_between_hands=True,
        levels=[{"small_blind": 10, "big_blind": 20}], run_it_twice=True, rabbit_hunt=True,
    )  # fmt: skip

    def next_hand(variant, *preferred):
        game.host("set_settings", settings={"variant": variant})
        game.act("p1", "next_hand")
        play_hand(game, *preferred)

    play_hand(game)
    next_hand("badugi")
    next_hand("crazy_pineapple")
    next_hand("short_deck", "fold")
    game.host("set_settings", settings={"variant": "big_o"})
    game.host("bomb_pot", ante=30, boards=2)
    next_hand("big_o")
    next_hand("holdem", "run_twice", "raise")

    phone = game.phone(devices, "p1", **TINY)
    choose(phone, "Menu", "Replay hands")
    sheet = phone.get_by_role("dialog")
    second_board = sheet.get_by_role("group", name="Board 2")
    expect(sheet.locator(".game-line")).to_contain_text("no limit")
    expect(second_board).to_have_count(0)
    assert told_in(phone, 6, "Hold").count("would run it twice") == 3
    expect(second_board.locator(".card")).to_have_count(5)
    assert told_in(phone, 5, "Big O").startswith("A bomb pot: 30 each / The flop")
    expect(sheet.get_by_role("list", name="Who won what")).to_contain_text("Board 2")
    axe(phone)
    assert re.match("Ante 20 / .*Rabbit", told_in(phone, 4, "Short deck"))
    assert told_in(phone, 3, "Crazy Pineapple").count("discards") == 3
    assert re.search("draws 2.*After the last draw", told_in(phone, 2, "Badugi"))
    assert re.match(r"Ante 5 / \w+ brings it in for 5.*Seventh", told_in(phone, 1, "Stud hi-lo"))
