"""Each family of poker games, and the extras, played from the smallest phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import button, screenshot
from tests.browser.holdem import Game, choose, close_sheets, starting
from tests.browser.sight import out_of_view
from tests.browser.staged import StagedGame
from tests.browser.thumb import Thumb

NAMES = ["Ann", "Bob", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal"]
SMALLEST = {"width": 320, "height": 454}


def cash_game(api, players, cards="", **settings):
    """With `cards`, Ann has the small blind."""
    levels = [{"small_blind": 50, "big_blind": 100}]
    usual = {"format": "cash", "levels": levels, "next_hand_delay_seconds": 60}
    return StagedGame(api, NAMES[:players], cards=cards, **usual | settings)


def catch_up(game):
    """The pages read the game, and jump to the end of what they have to tell."""
    game.deliver()
    for page in game.pages:
        page.clock.fast_forward(11_000)
        page.clock.run_for(50)


def tap(game, control):
    """Make a move, and wait until the server has it."""
    turn = game.view()["turn"]
    control.tap()
    control.page.wait_for_selector(f"//*[@data-turn > {turn}]", state="attached")


def call_until(game, is_reached):
    while (view := game.view())["state"]["street"] and not is_reached(view):
        game.move("bring_in" if view["state"]["game"]["asking"] == "bring_in" else "call")


def labels(cards):
    return cards.evaluate_all("cards => cards.map(card => card.getAttribute('aria-label'))")


def heard(page):
    return page.get_by_role("log")


def test_omaha_hi_lo_has_a_true_pot_button_and_is_paid_half_by_half(api, devices, axe):
    cards = "KsKdQcJc Ah3h9s9d 4c5cTdJd Kh 2d 6s 7c Qh"
    game = cash_game(api, 3, cards, variant="omaha_hi_lo", limit="pot_limit")
    game.host("correct_stack", player_id="p3", chips=-4650, borne_by="p3")
    game.host("cancel_hand")
    phone, table = game.open(devices, "p1", **SMALLEST), game.open(devices)
    assert labels(phone.locator(".own-cards .card")) == ["face-down card"] * 4
    starting(phone, "Omaha hi-lo, pot limit").tap()
    expect(phone.locator(".sheet")).to_contain_text("exactly two of your cards")
    close_sheets(phone)

    game.move("all_in")
    game.deliver()
    choose(phone, re.compile("^Raise"), "Pot")
    expect(button(phone, "All in")).to_have_count(0)
    tap(game, button(phone, "Raise to 1,150"))
    call_until(game, lambda view: view["state"]["street"] == "river")
    catch_up(game)
    phone.locator(".own-cards").tap()
    expect(phone.locator(".holding")).to_have_text(re.compile("Three of a kind.* · No low"))

    game.move("call", "call")
    catch_up(game)
    for page in (phone, table):
        expect(page.locator(".portions .who")).to_have_text(
            ["High: Ann wins 1,325", "Low: Bob wins 1,325"]
        )
        expect(page.locator(".portions .why").last).to_have_text("7-6-3-2-A low")
        assert out_of_view(page, ".portions li", ".game-line b") == []
    assert labels(phone.locator(".portions .for-low .card"))[-1] == "ace of hearts"
    screenshot(phone, "omaha-result")
    phone.clock.resume()
    axe(phone)


def test_stud_shows_everyones_up_cards_and_hides_ones_own_down_cards(api, devices):
    game = cash_game(api, 8, rotation=[{"variant": "stud"}, {"variant": "razz"}])
    me = game.to_act
    phone, table = game.open(devices, me, **SMALLEST), game.open(devices)
    for page in (phone, table):
        expect(page.locator(".blinds")).to_have_text("Ante 25 · bring-in 25 · bets100/200")
        expect(page.locator(".mix")).to_have_text("8 hands, then Razz")
    expect(phone.locator(".moves button")).to_have_text(["Bring in 25", "Complete 100"])
    tap(game, starting(phone, "Bring in"))
    game.move("raise", to=100)
    call_until(game, lambda view: view["to_act"] == me)
    catch_up(game)
    expect(table.locator(".note", has_text="Complete")).to_have_count(1)
    tap(game, starting(phone, "Raise to"))
    assert game.state["high_bet"] == 200

    call_until(game, lambda view: (view["to_act"], view["state"]["street"]) == (me, "seventh"))
    catch_up(game)
    own = labels(phone.locator(".own-cards .card"))
    assert [label == "face-down card" for label in own] == [True] * 2 + [False] * 4
    expect(phone.locator(".tile .up .card")).to_have_count(7 * 4)
    expect(table.locator(".seat .up .card")).to_have_count(8 * 4)
    screenshot(phone, "stud")
    assert out_of_view(phone, ".tile .up", ".common .card", ".own-cards", ".moves button") == []
    assert out_of_view(table, ".seat .up", ".common .card") == []

    phone.locator(".own-cards").tap()
    hidden = labels(phone.locator(".own-cards .card"))[0]
    expect(heard(phone)).to_contain_text(hidden)
    call_until(game, lambda view: False)
    catch_up(game)
    assert me in game.state["last_hand"]["mucked"]
    assert hidden not in phone.content()


def test_a_stud_run_out_turns_up_one_card_at_a_time(api, devices):
    game = cash_game(api, 2, variant="razz", limit="no_limit", next_hand_delay_seconds=8)
    table = game.open(devices)
    game.move("all_in", "call")
    game.deliver()
    sizes = []
    for _ in range(22):
        table.clock.run_for(500)
        sizes.append(table.locator(".seat .shown").first.locator(".card").count())
        if table.locator(".verdict").count():
            break
    assert [size for size in dict.fromkeys(sizes) if size] == [3, 4, 5, 6, 7]


def test_discards_are_chosen_by_tapping_and_never_by_a_choice_made_ahead(api, devices):
    game = cash_game(api, 3, variant="triple_draw")
    first = game.state["posts"][0]["player_id"]
    phone = game.open(devices, first, **SMALLEST)
    table = game.open(devices)
    button(phone, "Check/fold").tap()
    # Its turn to bet goes by unseen, as on a phone that had lost its connection.
    game.move("call", "call", "call")
    game.deliver()
    assert (game.to_act, game.state["game"]["asking"]) == (first, "discard")
    expect(button(phone, "Stand pat")).to_be_visible()

    cards = phone.locator(".picker button")
    assert labels(cards.locator(".card")) == ["face-down card"] * 5
    for index in (0, 0, 1, 3, 1):
        cards.nth(index).tap()
    held = labels(cards)
    screenshot(phone, "discarding")
    phone.clock.run_for(7000)
    assert labels(cards.locator(".card")) == ["face-down card"] * 5
    tap(game, button(phone, "Draw 2"))
    expect(phone.locator(".status")).to_contain_text("is drawing")
    expect(phone.locator(".ahead button")).to_have_count(0)

    game.move("discard", "discard", cards=[])
    catch_up(game)
    expect(table.locator(f"[data-seat={first}] .drew")).to_have_text("Drew 2")
    expect(phone.locator(".drew")).to_have_text(["Stood pat"] * 2)
    expect(phone.locator(".draws-left")).to_have_text("2 draws left")
    phone.locator(".own-cards").tap()
    assert labels(phone.locator(".own-cards .card:not(.fresh)")) == [held[1], held[2], held[4]]
    expect(phone.locator(".own-cards .fresh")).to_have_count(2)


def test_an_all_in_player_is_not_told_that_they_have_no_moves_before_the_draw(api, devices):
    game = cash_game(api, 2, variant="draw", limit="no_limit")
    me = game.to_act
    game.move("all_in")
    phone = game.open(devices, me, **SMALLEST)
    phone.locator(".status").tap()
    expect(phone.locator(".toast.hint")).to_contain_text("no more bets to make")
    game.move("call")
    if game.to_act != me:
        game.move("discard", cards=[])
    game.deliver()
    expect(button(phone, "Stand pat")).to_be_visible()


def test_a_double_tap_on_check_does_not_stand_pat(devices, site, axe):
    game = Game.create(site, NAMES[:2], variant="draw")
    game.move("call")
    phone = game.phone(devices, game.to_act, guarded=True, **SMALLEST)
    phone.wait_for_selector(".moves")
    thumb = Thumb(phone, game.client)
    thumb.wait()
    thumb.double_tap(button(phone, "Check"))
    assert thumb.actions == ["check"]
    expect(button(phone, "Stand pat")).to_be_visible()
    phone.clock.resume()
    axe(phone)


def test_a_chosen_game_is_announced_and_its_pot_is_run_twice(api, devices):
    game = cash_game(api, 2, dealers_choice=True, run_it_twice=True)
    me = game.to_act
    phone, table = game.open(devices, me, **SMALLEST), game.open(devices)
    expect(table.locator(".hold-up")).to_have_text(f"{game.name_of(me)} is choosing the next game")
    choose(phone, "Choose a game", "Rules of Pineapple, no limit", "Got it")
    tap(game, button(phone, "Pineapple, no limit"))
    expect(phone.locator(".sheet")).to_have_count(0)
    catch_up(game)
    for page in (phone, table):
        expect(page.locator(".new-game")).to_have_text("New gamePineapple, no limit")

    game.move("all_in", "call")
    while game.state["game"]["asking"] == "discard":
        game.deliver()
        if game.to_act != me:
            game.move("discard", cards=game.view(game.to_act)["legal"][0]["cards"])
            continue
        button(phone, "Discard one").tap()
        expect(phone.locator(".toast.hint")).to_contain_text("Tap the card")
        for index in (0, 0, 2):
            phone.locator(".picker button").nth(index).tap()
        expect(phone.locator(".picker [aria-pressed=true]")).to_have_count(1)
        tap(game, button(phone, "Discard it"))
    while game.state["street"]:
        game.deliver()
        if game.to_act == me:
            tap(game, starting(phone, "Twice"))
        else:
            game.move("run_twice")
    game.deliver()
    table.clock.run_for(7000)
    expect(table.locator(".chance")).to_have_count(2)
    expect(table.locator(".boards .board")).to_have_count(2)
    catch_up(game)
    for page in (phone, table):
        expect(page.locator(".portions .which")).to_have_text(["Board 1:", "Board 2:"])
        expect(page.locator(".boards .card")).to_have_count(10)
    felt, boards = (phone.locator(each).bounding_box() for each in (".felt", ".boards"))
    assert boards["width"] <= felt["width"]


def test_a_bounty_and_the_rabbit_are_told_aloud_too(api, devices):
    cards = "Ks9d 7h2h 3c 8d Jh Qs 4d"
    game = cash_game(api, 2, cards, rabbit_hunt=True, seven_deuce_bounty=100)
    phone = game.open(devices, "p1", **SMALLEST)
    game.move("raise", to=300)
    game.move("fold")
    game.deliver()
    game.wait(4)
    expect(phone.locator(".remarks")).to_contain_text("7-2 bounty: Bob collects 100 more")
    expect(phone.locator(".rabbit .card")).to_have_count(5)
    expect(heard(phone)).to_contain_text(re.compile("Rabbit. 3 of clubs.*7-2 bounty"))


def test_a_bomb_pot_in_plain_holdem_fetches_its_code_and_survives_losing_it(api, devices):
    game = cash_game(api, 3, real_cards=True)
    phone = game.open(devices, "p1", **SMALLEST)
    fetched = "performance.getEntriesByType('resource').map(entry => entry.name).join()"
    assert "variants" not in phone.evaluate(fetched)

    devices.expect_error("Failed to load resource")
    phone.route("**/pack-variants.js", lambda route: route.abort(), times=1)
    game.host("bomb_pot", boards=2)
    game.deliver()
    button(phone, "Reload").tap()
    expect(phone.locator(".mix")).to_have_text("Bomb pot next: 200 each, two boards")

    game.move("fold", "fold")
    api.advance(61)
    catch_up(game)
    expect(phone.locator(".to-deal")).to_have_text("Deal 2 cards each, then the flop on two boards")
    call_until(game, lambda view: view["to_act"] is None)
    game.host("award", winners=[["p1"]], other_winners=[[["p2", "p3"]]])
    catch_up(game)
    expect(phone.locator(".portions li")).to_have_text(
        ["Board 1: Ann wins 300", "Board 2: Bob and Cy split 300"]
    )


@pytest.mark.parametrize("variant", ["stud_hi_lo", "badugi"])
def test_a_hand_that_no_view_showed_ending_is_told_from_its_record(api, devices, variant):
    game = cash_game(api, 2, variant=variant, next_hand_delay_seconds=0)
    table = game.open(devices)
    while game.state["hand_number"] == 1:
        legal = {entry["type"] for entry in game.view(game.to_act)["legal"]}
        if "discard" in legal:
            game.move("discard", cards=[])
        else:
            game.move("bring_in" if "bring_in" in legal else "call")
        api.advance(0)
    with table.expect_response(re.compile("/hands")):
        game.deliver()
    table.locator(".commentary").click()
    table.wait_for_selector(".sheet")
    catch_up(game)
    last_street = "Seventh street" if variant == "stud_hi_lo" else "After the last draw"
    expect(table.locator(".story").last).to_contain_text(re.compile(f"{last_street}.*wins"))
