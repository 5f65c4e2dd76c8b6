"""Asking what the hard bot would have done: after a hand of practice, and in the replayer."""

from playwright.sync_api import expect

from tests.browser.any_game import sheet
from tests.browser.devices import button, screenshot
from tests.browser.holdem import Game, choose, close_sheets
from tests.support.live import wait_until

SMALL = {"width": 320, "height": 454}
ASK = "What would the Hard bot do?"
MARK_AS_PRACTICE = """() => {
    const games = JSON.parse(localStorage["tableside.games"]);
    localStorage["tableside.games"] = JSON.stringify([{ ...games[0], practice: true }]);
}"""


def test_advice_follows_a_hand_of_practice_and_waits_while_a_friend_plays(devices, site, axe):
    settings = {"wait_between_hands": True, "bot_delay_seconds": 0, "late_entry_levels": 1}
    game = Game.create(site, ["Ann"], start=False, **settings)
    for _ in range(2):
        game.client.join(game.id, None, token=game.host_token, bot="call")
    game.host("start")
    while wait_until(lambda: game.to_act == "p1" or game.state["last_hand"], "Ann") is True:
        game.move("call")
    phone = game.phone(devices, "p1", host=True, **SMALL)
    phone.evaluate(MARK_AS_PRACTICE)
    phone.reload()

    for name in ("Advice", "Next hand"):
        expect(button(phone, name)).to_be_in_viewport(ratio=1)
    screenshot(phone, "advice-offered")
    choose(phone, "Advice")
    expect(phone.locator(".advised-turn")).to_have_count(4)
    expect(phone.locator(".advised-turn").last).to_contain_text("You: Check")
    expect(phone.locator(".advised-turn li").first).to_contain_text("%")
    assert sheet(phone).evaluate("it => it.scrollWidth <= it.clientWidth")
    axe(phone)
    screenshot(phone, "advice")
    choose(phone, "Got it")

    game.join("Bob")
    expect(button(phone, "Advice")).to_have_count(0)
    choose(phone, "Menu", "Replay hands")
    expect(button(phone, "Step forward")).to_be_visible()
    expect(button(phone, ASK)).to_have_count(0)
    close_sheets(phone)

    game.host("end")
    choose(phone, "Replay hands")
    expect(button(phone, ASK)).to_be_in_viewport(ratio=1)
    screenshot(phone, "advice-in-replayer")
    choose(phone, ASK)
    expect(phone.locator(".advised-turn")).to_have_count(4)
