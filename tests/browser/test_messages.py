"""The pages write out the server's messages."""

import pytest

from tableside.validation import invalid
from tableside.words import Message, calendar_date, chip_change, chip_count, chips, listed, money

SAY = """async ([message, view]) => {
    const main = document.querySelector("script[type=module]").src;
    const { learnFields, say } = await import(new URL("ui/message.js", main));
    await learnFields(JSON.stringify(message));
    return say(message, view);
}"""


@pytest.fixture
def say(devices):
    page = devices.phone("/")
    return lambda message, view=None: page.evaluate(SAY, [message.as_json(), view])


def test_a_page_writes_each_kind_of_argument_as_the_server_does(say):
    for value in [
        "$& {value}",
        1_500_000,
        66.5,
        money(123_450),
        money(-5),
        chip_change(1500),
        chip_change(-20),
        Message("Pair of {ranks}", ranks=Message("kings")),
        *(
            listed(["Ann", 2000], style)
            for style in ("and", "or", "commas", "semicolons", "spaces")
        ),
    ]:
        message = Message("It is {value}.", value=value)
        assert say(message) == str(message)


def test_chips_are_written_as_money_in_a_game_that_shows_money(say):
    amounts = [chips(50), chip_count(2000), chip_change(25), Message("{x}", x=chip_change(-5)), 3]
    message = Message("{amounts}", amounts=listed(amounts, "semicolons"))
    assert say(message, {"settings": {"show_money": True}}) == "0.50; 20.00; +0.25; -0.05; 3"
    assert say(message, {"settings": {"show_money": False}}) == str(message)


def test_a_list_of_three_is_written_as_the_browser_writes_one(say):
    assert say(Message("{who}", who=listed(["Ann", "Bob", "Cy"], "and"))) == "Ann, Bob and Cy"


def test_a_refused_field_is_named_as_a_player_would_name_it(say):
    faults = [
        {"loc": ("levels", 2, "big_blind"), "type": "greater_than_equal", "ctx": {"ge": 1}},
        {"loc": (), "type": "dict_type"},
        {"loc": ("made_up",), "type": "extra_forbidden"},
    ]
    assert say(invalid("settings", faults).message) == (
        "Level 3, big blind must be at least 1. Settings must be a JSON object."
        " settings.made_up: There is no such field."
    )


def test_a_date_is_written_by_the_device(say):
    message = Message("On {date}.", date=calendar_date("2026-01-31"))
    assert (str(message), say(message)) == ("On 2026-01-31.", "On 31 Jan 2026.")
