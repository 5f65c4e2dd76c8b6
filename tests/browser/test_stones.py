"""Stones on phones and the table screen."""

import re

import pytest
from playwright.sync_api import expect

from tableside_cli.client import Client
from tests.browser.any_game import create, sheet
from tests.browser.devices import button, join, screenshot, wait_for_version
from tests.browser.holdem import choose, close_sheets
from tests.browser.sight import legible, out_of_view
from tests.games.stones.reference import CELLS, Reference
from tests.support.live import wait_until

LONG_NAMES = [
    "Maximiliana Featherstonehaugh-Cholmond A",
    "Maximiliana Featherstonehaugh-Cholmond B",
    "<b>" + "W" * 37,
    "محمد بن عبد الرحمن الخوارزمي",
]
SIZES = [(320, 454), (568, 320), (750, 342), (375, 667), (768, 1024), (1280, 720)]
ISOLATES = str.maketrans("", "", "\u2068\u2069")


@pytest.fixture
def client(site):
    with Client(site) as opened:
        yield opened


def cell(page, at):
    return page.locator(".stones-board .cell").nth(CELLS.index(tuple(at)))


def marked(page, mark):
    """The cells whose label, which a screen reader speaks, has this mark."""
    labels = page.locator(".stones-board .cell").evaluate_all("all => all.map(c => c.ariaLabel)")
    return [at for at, label in zip(CELLS, labels, strict=True) if f", {mark}" in label]


def card(page, name):
    return button(page, re.compile(f"^{name.title()}"))


def moved_on(client, view):
    """The view at the next turn. A page that begins to watch changes the version too."""
    return wait_until(lambda: (now := client.view(view["game_id"]))["turn"] > view["turn"] and now)


@pytest.mark.long
def test_a_whole_game_with_all_three_cards(devices, client):
    new = client.create("stones", "Friday")
    code, host = new["game_id"], new["host_token"]
    ann = join(devices.phone(f"/play/{code}", width=320, height=568), "Ann")
    anns_token = ann.evaluate("JSON.parse(localStorage['tableside.games'])[0].token")
    bob = client.join(code, "Bob")["token"]
    table = devices.table(f"/table/{code}")
    view = client.act(code, host, {"type": "start"})
    game = Reference.of(view)
    # Each card is played at the first chance from this turn of Ann's on.
    plan = {"double": 1, "freedom": 2, "replacement": 4}
    turns = 0

    while game.mover:
        moves = list(game.moves(game.mover))
        if game.mover == 2:
            # Bob makes for Ann, so that she has a stone to replace.
            kind = moves[0][0]
            move = min((m for m in moves if m[0] == kind), key=lambda m: steps_to(game, m[1], 1))
            action = {"type": kind, "cell": move[1]}
            view = client.act(code, bob, action, view["turn"])
        elif not plan:
            move = moves[0]
            view = client.act(code, anns_token, {"type": move[0], "cell": move[1]}, view["turn"])
        else:
            turns += 1
            due = [m for m in moves if plan.get(m[0], 99) <= turns and worthwhile(game, m)]
            move = due[-1] if due else moves[0]
            wait_for_version(ann, view["version"])
            # A push can overtake the reply to her last move, and until then taps are ignored.
            expect(ann.locator(".stones-play")).to_have_attribute("aria-busy", "false")
            if due:
                wait_for_version(table, view["version"])
                assert marked(ann, "legal") == marked(table, "legal") == game.placements(1)
                play_card(ann, move, game)
                expect(table.locator(".stones-last")).to_contain_text(move[0].title())
                assert marked(table, "last move") == sorted(move[1:])
                screenshot(table, f"stones-table-{move[0]}")
                del plan[move[0]]
            else:
                cell(ann, move[1]).evaluate("cell => { cell.click(); cell.click(); }")
            view = moved_on(client, view)
        game = game.after(move)
        assert tuple(owner for row in view["state"]["board"] for owner in row) == game.owners

    assert plan == {}
    winner = ["Ann", "Bob"][game.winner() - 1]
    for name, page in {"phone": ann, "table": table}.items():
        expect(page.get_by_role("heading", name=f"{winner} wins")).to_be_visible()
        expect(page.locator(".standings li", has_text="Ann")).to_contain_text(
            f"{game.owners.count(1)} stone"
        )
        expect(page.locator(".stones-result")).to_contain_text("Nobody could move.")
        screenshot(page, f"stones-{name}-result")


def steps_to(game, at, number):
    owned = [other for other in CELLS if game.owner(other) == number]
    return min((max(abs(at[0] - row), abs(at[1] - column)) for row, column in owned), default=0)


def worthwhile(game, move):
    kind, *cells = move
    if kind == "replacement":
        return game.owner(cells[0]) == 2
    return not game.touches(cells[-1], 1)


def play_card(page, move, game):
    kind, *cells = move
    if card(page, kind).get_attribute("aria-pressed") == "false":
        card(page, kind).tap()
    offered = {m[1] for m in game.moves(1) if m[0] == kind}
    if kind == "replacement":
        offered = {at for at in offered if game.owner(at) == 2}
    assert marked(page, "legal") == sorted(offered)
    for at in cells:
        cell(page, at).tap()
    assert marked(page, "chosen") == sorted(cells)
    screenshot(page, f"stones-phone-{kind}")
    button(page, f"Play {kind.title()}").tap()
    expect(card(page, kind)).to_have_text(f"{kind.title()}Used")


def play(game, kind=None):
    """The first move on offer to whoever is to act, or the first of this kind."""
    view = game.view(game.to_act)
    entry = next(each for each in view["legal"] if kind in (None, each["type"]))
    return game.client.act(game.id, game.tokens[view["you"]], entry, view["turn"])


def words(locator):
    return locator.inner_text().translate(ISOLATES).strip()


def caption(page):
    return words(page.locator(".stones-last"))


def stop_clock(page):
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))


def why(page, control):
    """What the page says to a tap on a control that does nothing."""
    control.tap(force=True)
    return words(page.locator(".toast.hint").last)


def test_a_tap_that_does_nothing_says_why(devices, site):
    game = create(site, "stones", ["Ann", "Bob"])
    ann, bob = game.tokens
    phone = game.phone(devices, ann, width=320, height=454)
    board = Reference.of(game.view())
    (own,), (rival,) = ([at for at in CELLS if board.owner(at) == number] for number in (1, 2))
    far = next(at for at in CELLS if not board.owner(at) and not board.touches(at, 1))
    go = phone.locator(".stones-play")
    turn = game.view()["turn"]

    assert why(phone, cell(phone, own)) == "That stone is already yours."
    assert why(phone, cell(phone, rival)) == "That cell is taken."
    assert why(phone, cell(phone, far)) == "That cell is not next to a stone of yours."
    assert why(phone, go) == "First tap the board where it has a dot."
    if board.touches(rival, 1):
        card(phone, "replacement").tap()
        assert "Replacement takes a rival" in why(phone, cell(phone, far))
    else:
        assert "Replacement needs a rival" in why(phone, card(phone, "replacement"))
    assert game.view()["turn"] == turn

    play(game, "double")
    game.catch_up(phone)
    for control in (cell(phone, far), card(phone, "freedom"), go):
        assert "You have used Double" in why(phone, card(phone, "double"))
        assert why(phone, control) == "Wait for Bob."
    wait_for_version(phone, game.host("pause")["version"])
    assert why(phone, go) == "The game is paused."

    game.host("resume")
    play(game, "double")
    game.host("end")
    assert words(phone.locator(".stones-result > p")) == (
        "The game was ended early. Bob and Ann each had 3 stones. "
        "A tie goes to the higher number, who moved later."
    )
    assert game.view(bob)["players"][1]["place"] == 1


@pytest.mark.long
def test_each_move_is_told_in_turn_and_a_returning_player_sees_all_since_theirs(devices, site):
    game = create(site, "stones", ["Ann", "Bob", "Cy", "Di"])
    ann = next(iter(game.tokens))
    play(game)
    phone = game.phone(devices, ann, width=320, height=454)
    expect(phone.locator(".stones-last")).to_have_text("You placed a stone.")
    stop_clock(phone)
    moves = [play(game, kind)["state"]["last_move"] for kind in (None, "freedom", None)]
    game.catch_up(phone)
    told = ["Bob placed a stone.", "Cy played Freedom.", "Di placed a stone."]

    # Her move does not wait for the telling.
    assert marked(phone, "legal") == Reference.of(game.view()).placements(1)
    for text, move, read_ms in zip(told, moves, (900, 2000, 900), strict=True):
        phone.clock.run_for(read_ms - 1)
        assert caption(phone) == text
        assert marked(phone, "last move") == [tuple(move["cells"][0])]
        phone.clock.run_for(1)

    phone.reload()
    assert caption(phone) == told[0]
    since = sorted(tuple(move["cells"][0]) for move in moves)
    assert sorted(marked(phone, "new") + marked(phone, "last move")) == since
    screenshot(phone, "stones-returned")
    choose(phone, "Moves")
    listed = sheet(phone).locator(".stones-moves").first.locator("p")
    assert [words(line) for line in listed.all()] == told[::-1]
    screenshot(phone, "stones-moves")
    close_sheets(phone)

    while not (last := play(game)["state"]["recent_moves"][-1])["blocked"]:
        pass
    game.catch_up(phone)
    phone.clock.run_for(30_000)
    assert caption(phone).endswith("blocked, and will be skipped.")
    blocked = phone.locator(".stones-players li").nth(last["blocked"][0] - 1)
    expect(blocked.get_by_text("Blocked")).to_be_visible()

    while play(game)["status"] != "finished":
        pass
    game.catch_up(phone)
    expect(phone.locator(".stones-turn")).to_contain_text("win")
    while phone.locator(".stones-last").count():
        final_words = caption(phone)
        phone.clock.run_for(1900)
    *_, next_most, most = sorted(seat["stones"] for seat in game.state["seats"])
    assert final_words.startswith("Nobody can move")
    assert ("A tie goes" in final_words) == (most == next_most)


def test_a_stand_ins_moves_are_listed_for_its_player_after_taking_the_seat_back(devices, site):
    game = create(site, "stones", ["Ann", "Bob"], bot_delay_seconds=0)
    play(game)
    game.host("replace_with_bot", player_id="p1", bot="random")
    for _ in range(3):
        play(game)
        wait_until(lambda: game.to_act == "p2")
    game.act("p1", "take_back_seat")
    phone = game.phone(devices, "p1")
    choose(phone, "Moves")
    listed = sheet(phone).locator(".stones-moves").first.locator("p")
    expect(listed).to_have_text([re.compile("^Your bot"), re.compile("Bob")] * 3)


def test_a_move_made_by_the_clock_is_told_and_heard_unless_motion_is_reduced(devices, site):
    game = create(site, "stones", ["Ann", "Bob"], start=False, turn_seconds=1)
    phone = game.phone(devices, "p1")
    choose(phone, "Menu", "Close")  # Sound needs a tap.
    phone.evaluate(
        "() => { window.noises = 0; AudioBufferSourceNode.prototype.stop = () => noises++; }"
    )
    game.host("start")
    expect(phone.locator(".stones-last")).to_contain_text("Time ran out: a stone was placed for")
    assert phone.evaluate("noises") == 0
    phone.emulate_media(reduced_motion="no-preference")
    wait_until(lambda: phone.evaluate("noises"), "a sound")
    game.host("end")


def at_each_size(page):
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        yield f"{width}x{height}"


@pytest.mark.long
def test_five_players_with_long_names_fit_at_every_size_and_the_keyboard_plays(devices, site, axe):
    game = create(site, "stones", LONG_NAMES, start=False, turn_seconds=3600)
    bot = game.client.join(game.id, None, token=game.host_token, bot="mcts")["player_id"]
    game.host("start")
    first = next(iter(game.tokens))
    phone, table = game.phone(devices, first, host=True), game.table(devices)
    play(game, "double")
    pages = {"phone": phone, "table": table}
    game.catch_up(phone, table)

    always = [".stones-turn", ".stones-board", ".stones-last", ".stones-players li"]
    own = {"phone": [".stones-hand button", ".stones-play"], "table": []}
    for name, page in pages.items():
        for size in at_each_size(page):
            screenshot(page, f"stones-{name}-{size}")
            assert out_of_view(page, *always, *own[name]) == [], size
            assert cell(page, (0, 0)).bounding_box()["height"] >= 24, size
            # Two of the names differ only in their last letters.
            to_move, a, b, *_, bots = legible(page.locator(".stones .name"))
            assert (to_move[-1], a[-1], b[-1], bots) == ("B", "A", "B", game.name_of(bot)), size
            bots_row = page.locator(".stones-players li", has_text=game.name_of(bot))
            expect(bots_row.get_by_text("Medium bot")).to_be_visible()
            expect(bots_row.locator(".stone")).to_have_text("5")
        shapes = page.locator(".stones-players .stone path").evaluate_all(
            "all => all.map(path => path.getAttribute('d'))"
        )
        assert len(set(shapes)) == 5
        axe(page)

    for player in [bot, *list(game.tokens)[1:]]:
        game.host("remove_player", player_id=player)
    game.catch_up(phone)
    view = game.view()
    row, column = marked(phone, "legal")[0]
    cell(phone, (row, column + 1 if column < 9 else 8)).focus()
    phone.keyboard.press("ArrowLeft" if column < 9 else "ArrowRight")
    phone.keyboard.press("Enter")
    phone.keyboard.press("Enter")
    assert moved_on(game.client, view)["state"]["last_move"]["cells"] == [[row, column]]
    expect(phone.locator(".stones-players .why-out")).to_have_text(["Out"] * 4)

    game.host("end")
    for name, page in pages.items():
        expect(page.locator(".stones-result")).to_contain_text("had 4 stones, 3 more than")
        for size in at_each_size(page):
            screenshot(page, f"stones-{name}-won-{size}")
            assert out_of_view(page, ".standings h2") == [], size
