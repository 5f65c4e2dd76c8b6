"""Whole evenings, by taps. The cards fall as they will, so each test follows the play."""

import csv
import io
import re
from decimal import Decimal

import pytest
from playwright.sync_api import expect

from tests.browser.devices import button, join, screenshot
from tests.browser.holdem import (
    Game,
    choose,
    close_sheets,
    starting,
    tap_all_in,
    tap_call,
    tap_fold,
)
from tests.support.live import wait_until


def created(page, site):
    page.wait_for_url(re.compile("/table/"))
    return Game(site, page.url.rsplit("/", 1)[1])


def seat(devices, game, *names):
    """Phones by player id."""
    phones = {name: join(devices.phone(f"/play/{game.id}"), name) for name in names}
    return {
        p["player_id"]: phones[p["name"]] for p in game.view()["players"] if p["name"] in phones
    }


def take_turn(game, phones, tap):
    """Whoever is to act taps. Returns them, or None if the game ended instead."""
    wait_until(lambda: (view := game.view())["to_act"] or view["status"] == "finished", "a turn")
    view = game.view()
    if player := view["to_act"]:
        game.catch_up(phones[player])
        tap(phones[player])
        wait_until(lambda: game.view()["turn"] > view["turn"], "the move")
    return player


def play_hand(game, phones, tap):
    number = wait_until(lambda: (state := game.state)["street"] and state["hand_number"])
    while (state := game.state)["street"] not in (None, "showdown"):
        if state["hand_number"] > number:
            break
        take_turn(game, phones, tap)


def shown_ledger(page):
    expect(page.locator(".standings")).to_be_visible()
    expect(page.locator(".ledger tbody tr").first).to_be_visible()
    rows = page.locator(".ledger tbody tr").all()
    return {row.locator(".name").inner_text(): row.locator("td").all_inner_texts() for row in rows}


def payments(page):
    return [" ".join(text.split()) for text in page.locator(".payments li").all_inner_texts()]


@pytest.mark.long
def test_a_tournament_by_taps_survives_a_reload_and_a_dropped_connection(devices, site):
    table = devices.table("/")
    urls = []
    table.on("request", lambda request: urls.append(request.url))
    starting(table, "Quick").click()
    button(table, "Create game").click()
    game = created(table, site)
    assert table.locator(".link").inner_text() == f"{site}/play/{game.id}"
    expect(table.locator(".advice")).to_contain_text("tableside serve --lan")

    by_code = devices.phone("/", width=320, height=568)
    by_code.on("request", lambda request: urls.append(request.url))
    by_code.get_by_label("Game code").fill(f" {game.id[:3]} {game.id[3:]}".lower())
    button(by_code, "Join").tap()
    phones = {"p1": join(by_code, "Ann"), **seat(devices, game, "Bob", "Cy")}
    expect(table.locator(".roster li")).to_have_count(3)
    choose(table, "Start game", "Start anyway")

    take_turn(game, phones, tap_call)
    reloaded = phones[game.to_act]
    reloaded.reload()
    assert take_turn(game, phones, tap_call)

    dropped = next(phone for player, phone in phones.items() if player != game.to_act)
    devices.expect_error("ERR_INTERNET_DISCONNECTED")
    game.catch_up(dropped)
    devices.go_offline(dropped)
    expect(dropped.get_by_text("Offline")).to_be_visible()
    take_turn(game, phones, tap_call)
    dropped.context.set_offline(False)
    expect(dropped.get_by_text("Offline")).to_have_count(0)
    expect(dropped.locator(".board .card")).to_have_count(3)
    expect(table.locator(".card:not(.back)")).to_have_count(3)

    while take_turn(game, phones, tap_all_in):
        pass
    (winner,) = [player["name"] for player in game.view()["players"] if player["place"] == 1]
    for page in (table, *phones.values()):
        expect(page.get_by_role("heading", name=f"{winner} wins")).to_be_visible(timeout=40_000)

    for page, role in ((table, "hostToken"), (by_code, "token")):
        token = page.evaluate(f"JSON.parse(localStorage['tableside.games'])[0].{role}")
        assert not [url for url in urls if token in url]

    button(table, "Play again").click()
    for name, phone in zip(("Ann", "Bob", "Cy"), phones.values(), strict=True):
        expect(phone.get_by_text(f"You’re in, {name}")).to_be_visible()
    by_code.goto("/")
    expect(by_code.get_by_role("link", name="Poker night")).to_have_count(2)


@pytest.mark.long
def test_a_messy_tournament_ends_in_a_correct_ledger(devices, site):
    """With real cards, so that the test decides who wins."""
    table = devices.table("/")
    button(table, "Customise").click()
    table.get_by_label("Starting stack").fill("1,000")
    table.get_by_label("Length").select_option(label="1 hour 30 min")
    button(table, "Suggest blinds").click()
    expect(table.locator(".estimate")).to_contain_text("for 6 players")
    table.get_by_label("Level 1, small blind", exact=True).fill("5")
    table.get_by_label("Level 1, big blind", exact=True).fill("10")
    table.get_by_label("Late entry").select_option(index=2)
    table.get_by_label("Rebuys").select_option(index=2)
    table.get_by_label("Time to decide").select_option(label="120 seconds")
    table.get_by_label(re.compile("^Add-on")).select_option(index=2)
    table.get_by_label("Add-on price").fill("10")
    table.get_by_label("Between hands").select_option(index=0)
    table.get_by_label("Real cards").check()

    devices.expect_error("status of 422")
    for buy_in, payouts, reason in [
        ("1,000", "70/30", "Buy in: 1,000 is ambiguous"),
        ("20,00", "70/20", "must sum to 100, but these sum to 90"),
    ]:
        table.get_by_label("Buy-in").fill(buy_in)
        table.get_by_label("Payouts").fill(payouts)
        button(table, "Create this game").click()
        expect(table.get_by_role("alert")).to_contain_text(reason)
    table.get_by_label("Payouts").fill("70%, 30%")
    button(table, "Create this game").click()
    game = created(table, site)

    phones = seat(devices, game, "Ann", "Zoë", "=1+1", "Gatecrasher")
    choose(table, "Remove Gatecrasher", "Remove")
    expect(phones.pop("p4").get_by_text("The host removed you")).to_be_visible()
    choose(table, "Seating", "Move Ann down", "Seat them so", "Start game", "Start anyway")
    wait_until(lambda: game.to_act)
    assert [each["player_id"] for each in game.state["seats"]] == ["p2", "p1", "p3"]

    # A fold by mistake, and then a misdeal.
    mistaken = take_turn(game, phones, tap_fold)
    game.catch_up(table)
    choose(table, "Host", "Undo last move")
    wait_until(lambda: game.to_act == mistaken)
    take_turn(game, phones, tap_call)
    game.catch_up(table)
    choose(table, "Host", "Cancel hand", "Deal again")
    wait_until(lambda: not game.state["actions"])

    # Ann takes every chip. Zoë buys back in, and =1+1 has had enough.
    play_hand(game, phones, tap_all_in)
    choose(table, "Say who won", "Ann")
    screenshot(table, "table-award")
    choose(table, "Pay out", "Yes, pay out")
    expect(phones["p2"].get_by_text("Rebuy 1,000 chips for 20.00?")).to_be_visible()
    choose(table, "Host", "Pause")
    choose(phones["p2"], "Rebuy")
    choose(phones["p3"], "No, I’m out")

    late = devices.phone(f"/play/{game.id}")
    expect(late.get_by_text("1,000 chips for 20.00")).to_be_visible()
    phones["p5"] = join(late, "Dev")

    # Zoë's phone dies.
    devices.expect_error("status of 401")
    choose(table, "Host", "Zoë", "Move to a new phone", "Move seat")
    old_phone, phones["p2"] = phones["p2"], devices.phone(table.locator(".link").inner_text())
    close_sheets(table)
    expect(old_phone.get_by_text("no longer holds a seat")).to_be_visible()
    expect(phones["p2"].locator(".own-seat")).to_contain_text("Zoë")
    assert "#" not in phones["p2"].url

    choose(table, "Host", "Clock and level", "+5 min", "Start this level")
    starting(phones["p2"], "Add on: 1,000 chips for 10.00").click()
    choose(phones["p2"], "Add on")
    expect(table.locator(".prizes")).to_contain_text("Prize pool 110.00")
    choose(table, "Host", "Dev", "Mark paid in cash", "Mark it paid")

    # Stacks of 3,000, 2,000 and 1,000 play for 77.00 and 33.00.
    choose(table, "Host", "Offer a deal")
    screenshot(table, "table-deal")
    choose(table, "Offer it")
    expect(late.locator(".shares")).to_be_visible()
    screenshot(late, "phone-deal")
    for player in ("p1", "p2", "p5"):
        choose(phones[player], "Accept the deal")

    # By ICM Ann is first half the time and second 35% of it; Zoë a third, and 40%.
    for page in (table, phones["p3"], late):
        assert shown_ledger(page) == {
            "Ann": ["20.00", "50.05", "+30.05"],
            "Zoë": ["50.00", "38.87", "−11.13"],
            "=1+1": ["20.00", "0.00", "−20.00"],
            "Dev": ["20.00", "21.08", "+1.08"],
        }
    assert payments(late) == payments(table)
    assert sum(Decimal(line.split()[-1]) for line in payments(late)) == Decimal("51.13")

    with late.expect_download() as download:
        choose(late, "Download CSV")
    text = download.value.path().read_text(encoding="utf-8-sig")
    nets = {row["name"]: Decimal(row["net"]) for row in csv.DictReader(io.StringIO(text))}
    assert (nets["Zoë"], sum(nets.values())) == (Decimal("-11.13"), 0)
    assert "=1+1" not in nets

    choose(late, "Menu", "Host’s log")
    for deed in ("took back", "cancelled hand 1", "released Zoë's seat", "added 5 min", "in cash"):
        expect(late.locator(".log")).to_contain_text(deed)

    table.goto("/")
    expect(starting(table, "Your own")).to_have_attribute("aria-pressed", "true")
    choose(table, "Customise")
    expect(table.get_by_label("Payouts")).to_have_value("70 / 30")


@pytest.mark.long
def test_a_cash_game_ends_in_a_correct_ledger(devices, site):
    """A chip is two cents. No hand reaches a showdown, so every amount is known."""
    levels = [{"small_blind": 5, "big_blind": 10}]
    game = Game.create(
        site,
        start=False,
        format="cash",
        starting_stack=1000,
        buy_in="20",
        levels=levels,
        straddle=True,
        next_hand_delay_seconds=0,
    )
    table = game.table(devices)
    phones = seat(devices, game, "Ann")
    bob = phones["p2"] = devices.phone(f"/play/{game.id}")
    bob.get_by_role("textbox", name="Chips").fill("1.5k")
    expect(bob.get_by_text("1,500 chips for 30.00")).to_be_visible()
    screenshot(bob, "phone-cash-join")
    join(bob, "Bob")
    ann = phones["p1"]
    choose(table, "Start game", "Start anyway")

    def bob_raises_and_ann_folds(phone):
        if phone is ann:
            (tap_fold if game.state["actions"] else tap_call)(ann)
        else:
            starting(bob, "Raise").tap()
            bob.get_by_label("Amount").fill("1 000")
            button(bob, "Raise to 1,000").tap()

    play_hand(game, phones, bob_raises_and_ann_folds)
    assert game.state["last_hand"]["net"] == {"p1": -10, "p2": 10}

    # Bob walks out of the second hand, leaving his blind, and later comes back.
    blind = next(post["amount"] for post in game.state["posts"] if post["player_id"] == "p2")
    choose(bob, "Menu", "Leave the game", "Leave")
    if blind == 10:
        take_turn(game, phones, tap_call)
    expect(table.get_by_text("Waiting for another player")).to_be_visible()
    choose(table, "Host", "Pause")
    choose(bob, "Sit down again")
    bob.get_by_role("textbox", name="Chips").fill("9")
    devices.expect_error("status of 409")
    choose(bob, "Buy")
    expect(bob.get_by_role("alert")).to_contain_text("from 400 to 2,000")
    bob.get_by_role("textbox", name="Chips").fill("500")
    choose(bob, "Buy")

    choose(ann, "Menu", "Straddle next", "Menu", "Top up")
    ann.get_by_role("textbox", name="Chips").fill("1000")
    expect(ann.get_by_text("1,000 chips for 20.00")).to_be_visible()
    choose(ann, "Buy")
    expect(ann.locator(".sheet")).to_have_count(0)
    choose(table, "Host", "Ann", "Void an amount")
    table.get_by_role("textbox", name="Amount").fill("15,00")
    choose(table, "Void it", "Host", "Bob", "Correct the stack")
    table.get_by_role("textbox", name="Chips").fill("100")
    choose(table, "Correct it")
    expect(table.get_by_role("alert")).to_contain_text("who bears")
    table.get_by_label("They come from").select_option(label="Ann")
    screenshot(table, "table-correction")
    choose(table, "Correct it", "Host", "End game", "End game")

    net = Decimal(2 * (10 - blind + 100)) / 100
    for page in (table, ann, bob):
        assert shown_ledger(page) == {
            "Ann": ["25.00", f"{25 - net:.2f}", f"−{net:.2f}"],
            "Bob": ["40.00", f"{40 + net:.2f}", f"+{net:.2f}"],
        }
        assert payments(page) == [f"Ann pays Bob {net:.2f}"]

    ann.evaluate("addEventListener('copy', event => window.copied = event.target.value)")
    choose(ann, "Copy as text")
    assert ann.evaluate("copied").endswith(f"net +{net:.2f}\n\nAnn pays Bob {net:.2f}")

    choose(ann, "Chart of stacks", "Won and lost")
    expect(ann.locator(".chart .line")).to_have_count(2)
    # Both set out from nothing won.
    lines = ann.locator(".chart .line").all()
    assert len({line.get_attribute("d").split("L")[0] for line in lines}) == 1
    close_sheets(ann)
    choose(ann, "Replay hands", "Earlier hand")
    expect(ann.get_by_label("Hand", exact=True)).to_have_value("1")
    expect(ann.locator(".tile .card")).to_have_count(2)
    choose(ann, "Step forward")
    expect(ann.locator(".told")).to_have_text(re.compile("Ann calls 5|Bob raises to 1,000"))
    choose(ann, "Result")
    expect(ann.locator(".verdict")).to_have_text("Bob wins 20")
    close_sheets(ann)
    with ann.expect_download() as download:
        choose(ann, "Download hands", "As PHH")
    assert download.value.path().read_text().count("finishing_stacks") == 2
