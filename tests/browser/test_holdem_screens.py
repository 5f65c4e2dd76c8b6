"""What the phone and the table show, and what the phone's controls send."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.devices import button, screenshot
from tests.browser.holdem import STILL, Game, choose, close_sheets, starting, tap_all_in
from tests.support.live import wait_until

HOSTILE = "<img src=x onerror=alert(1)>"
LONG_NAMES = [
    "Bartholomew Featherstonehaugh",
    HOSTILE,
    "María de los Ángeles Fernández",
    "Александра Константиновна",
    "محمد عبد الرحمن الهاشمي",
    "W" * 40,
    "Wolfeschlegelsteinhausenbergerdorff",
    "Oluwadamilola Adébáyọ̀",
    "Siobhán Ní Mhaoldomhnaigh",
    "Nguyễn Thị Phương Thảo",
]
THREE = ["Ann", "Bob", "Cy"]


def after(game, player):
    seats = [seat["player_id"] for seat in game.state["seats"]]
    return seats[(seats.index(player) + 1) % len(seats)]


def last_move(game, count):
    """The hand's move of this number, once it has been made."""
    move = wait_until(lambda: game.state["actions"][count - 1 :], "the move")[0]
    return move["type"], move["to"]


@pytest.mark.long
def test_ten_long_names_fit_every_screen_and_axe_finds_nothing_serious(devices, site, axe):
    game = Game.create(site, LONG_NAMES, start=False, title=HOSTILE, buy_in=2000, **STILL)
    table = game.table(devices, width=1024, height=768)
    phone = game.phone(devices, "p1", host=True, width=320, height=568)

    def look(name, *pages):
        for page in pages:
            screenshot(page, f"{'table' if page is table else 'phone'}-ten-{name}")
            axe(page)
            assert page.locator("img").count() == 0

    expect(table.locator(".roster .name").nth(1)).to_have_text(HOSTILE)
    expect(phone.locator(".qr path")).to_be_visible()
    expect(button(phone, "Start game")).to_be_in_viewport(ratio=1)
    look("lobby", table, phone)

    game.host("start")
    while game.to_act != "p1":
        game.move("call")
    game.catch_up(table, phone)
    starting(phone, "Raise").tap()
    look("play", table, phone)

    while game.to_act:
        game.move("all_in")
    if game.view()["status"] != "finished":
        game.host("end")
    expect(table.locator(".verdict")).to_be_visible()
    look("showdown", table)
    table.set_viewport_size({"width": 1280, "height": 720})
    assert table.locator(".centre").evaluate("box => box.scrollHeight - box.clientHeight") == 0
    phone.reload()
    expect(phone.locator(".standings")).to_contain_text(HOSTILE)
    look("results", phone)

    for *path, shown in [
        ("Menu", "How to play", "text=The aim"),
        ("Replay hands", ".tile"),
        ("Chart of stacks", ".chart"),
        ("Host", "text=Share the controls"),
    ]:
        choose(phone, *path)
        phone.wait_for_selector(shown)
        look(path[-1].lower().replace(" ", "-"), phone)
        close_sheets(phone)

    phone.goto("/")
    expect(phone.get_by_role("link", name=HOSTILE)).to_be_visible()
    look("home", phone)
    choose(phone, "Customise")
    phone.wait_for_selector(".levels")
    look("editor", phone)


def test_cards_show_only_while_pressed_and_never_on_the_table(devices, site):
    game = Game.create(site, THREE)
    phone = game.phone(devices, "p1", host=True)
    faces = phone.locator(".card:not(.back)")
    expect(phone.locator(".own-cards .back")).to_have_count(2)
    assert faces.count() == 0

    phone.locator(".own-cards").hover()
    phone.mouse.down()
    held = game.view("p1")["state"]
    expect(faces).to_have_count(2)
    suits = [face.get_attribute("aria-label").split()[-1][0] for face in faces.all()]
    assert suits == [card[1] for card in held["seats"][0]["cards"]]
    expect(phone.locator(".holding")).to_have_text(held["your_hand"]["name"])
    phone.mouse.up()
    expect(faces).to_have_count(0)

    phone.locator(".own-cards").press("Enter")
    expect(phone.get_by_role("log")).to_contain_text(held["your_hand"]["name"])

    # The same browser holds the seat and the host's role.
    phone.goto(f"/table/{game.id}")
    expect(phone.locator(".held")).to_have_count(3)
    assert faces.count() == 0


def test_raises_are_sized_by_preset_slider_or_typing_and_rash_moves_ask_again(devices, site):
    game = Game.create(site, THREE)
    first = game.to_act
    phone = game.phone(devices, first)
    expect(phone.locator(".moves button")).to_have_text(["Fold", "Call 50", "Raise 100+"])
    expect(phone).to_have_title(re.compile("^Your turn"))
    starting(phone, "Raise").tap()
    send, amount = phone.locator(".raise .primary"), phone.get_by_label("Amount")

    # With the call, the pot is 125.
    for preset, text in [("½ pot", "113"), ("Pot", "175"), ("Min", "100")]:
        button(phone, preset).tap()
        expect(send).to_have_text(f"Raise to {text}")
    phone.get_by_label("Size").press("ArrowRight")
    expect(send).to_have_text("Raise to 125")
    for typed in ("99", "5001", "1.5", "lots", ""):
        amount.fill(typed)
        send.tap()
        expect(phone.locator(".toast")).to_have_text("Type a whole number from 100 to 5,000.")
    phone.get_by_label("Size").press("End")
    send.tap()
    expect(phone.get_by_text("That is all your 5,000 chips.")).to_be_visible()
    choose(phone, "Go back")
    assert game.state["actions"] == []
    amount.fill("1,200")
    amount.press("Enter")
    assert last_move(game, 1) == ("raise", 1200)

    game.move("call", "call", "check", "check")
    game.catch_up(phone)
    choose(phone, "Fold")
    expect(phone.get_by_text("You can check for free.")).to_be_visible()
    choose(phone, "Fold anyway")
    assert last_move(game, 6) == ("fold", 0)


def test_a_move_chosen_ahead_is_played_unless_the_bet_changes(devices, site):
    game = Game.create(site, THREE)
    phone = game.phone(devices, after(game, game.to_act))
    choose(phone, "Call 25 ahead")
    game.move("raise", to=200)
    expect(phone.get_by_text("The bet has changed")).to_be_visible()
    starting(phone, "Call 175").tap()
    assert last_move(game, 2) == ("call", 200)

    game.move("raise", to=400)
    choose(phone, "Call 200 ahead")
    game.move("call")
    assert last_move(game, 5) == ("call", 400)

    game.catch_up(phone)
    choose(phone, "Check")
    last_move(game, 6)
    game.move("raise", to=50)
    choose(phone, "Check/fold")
    game.move("call")
    assert last_move(game, 9) == ("fold", 0)


@pytest.mark.long
def test_an_all_in_runs_out_street_by_street_and_a_beginner_is_told_why(devices, site):
    game = Game.create(site, THREE, **STILL)
    table = game.table(devices)
    blind = after(game, game.to_act)
    phone = game.phone(devices, blind)
    choose(phone, "Menu")
    phone.get_by_label("Beginner mode").check()
    choose(phone, "Got it")
    close_sheets(phone)
    expect(phone.locator(".coach")).to_contain_text("You paid 25 as the small blind")

    table.clock.install()
    table.clock.pause_at(table.evaluate("Date.now() / 1000 + 60"))
    game.move("fold")
    game.catch_up(phone)
    tap_all_in(phone)
    last_move(game, 2)
    game.move("call")
    game.catch_up(table)
    hand = game.state["last_hand"]
    while not table.locator(".chance").count():
        table.clock.run_for(100)
    for street in hand["run_out"]:
        expect(table.locator(".board .card")).to_have_count(street["board_size"])
        shown = [int(text.split("%")[0]) for text in table.locator(".chance").all_inner_texts()]
        for percent, share in zip(sorted(shown), sorted(street["chances"].values()), strict=True):
            assert abs(percent - 100 * share) <= 1
        assert sorted(table.locator(".plate .chips").all_inner_texts()) == ["0", "0", "5,000"]
        assert table.locator(".verdict, .winner").count() == 0
        table.clock.run_for(2000)

    (pot,) = hand["pots"]
    winners = [winner["player_id"] for winner in pot["winners"]]
    best = {card for s in hand["shown"] if s["player_id"] in winners for card in s["best_five"]}
    expect(table.locator(".winning-hand")).to_have_text(pot["hand_name"])
    expect(table.locator(".card.raised")).to_have_count(len(best))
    why = "split" if len(winners) > 1 else "best hand" if blind in winners else pot["hand_name"]
    expect(phone.locator(".coach")).to_contain_text(why)


def test_rising_blinds_chime_unless_muted_and_a_player_can_show_and_sit_out(devices, site):
    game = Game.create(site, THREE, **STILL)
    table = game.table(devices)
    table.evaluate("() => { window.notes = 0; OscillatorNode.prototype.start = () => notes++; }")
    table.evaluate("() => { OscillatorNode.prototype.stop = () => {}; }")
    choose(table, "Sound is off")
    wait_until(lambda: table.evaluate("notes") == 1)
    game.host("set_level", level=2)
    expect(table.locator(".next")).to_have_text("Next hand50/100")
    assert table.evaluate("notes") == 7
    choose(table, "Sound is on")
    game.host("set_level", level=3)
    expect(table.locator(".clock")).to_contain_text("Level 3")
    assert table.evaluate("notes") == 7

    phone = game.phone(devices, game.to_act)
    choose(phone, "Menu", "Sit out")
    expect(table.get_by_text("Sitting out")).to_be_visible()
    game.move("fold")
    choose(phone, "Sit in", "Show my cards")
    expect(table.locator(".card:not(.back)")).to_have_count(2)
    expect(table.get_by_text("Sitting out")).to_have_count(0)


def test_amounts_are_read_as_people_type_them(devices):
    page = devices.phone("/")

    def read(reader, cases):
        return page.evaluate(
            """async ([reader, cases]) => {
                const main = document.querySelector("script").src;
                const load = (name) => import(new URL(`games/holdem/${name}.js`, main));
                const readers = { ...(await load("amounts")), ...(await load("typing")) };
                return cases.map((typed) => readers[reader](typed));
            }""",
            [reader, cases],
        )

    same = ["1500", " 1,500 ", "1.500", "1 500", "1500.00", "1500,00", "1.5K", "1,5 k", "１５００"]
    assert read("wholeNumber", same) == [1500] * len(same)
    refused = ["", "-5", "1.5", "15,50", "1,50,0", "0.500", "1e3", "1,500k", "9" * 16]
    assert read("wholeNumber", refused) == [None] * len(refused)
    payouts = ["50,30,20", "50, 30, 20", "50/30/20", "50% 30% 20%", "50%,30%,20%", "50-30-20,"]
    assert read("readPercentages", payouts) == [[50, 30, 20]] * len(payouts)
    assert read("readPercentages", ["66,5 / 33,5", "66.5,33.5"]) == [[66.5, 33.5]] * 2
