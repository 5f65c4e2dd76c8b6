import json

import pytest

from tableside_cli.contest.protocol import Goodbye
from tableside_cli.contest.remote import RemoteBot, Stopped
from tableside_cli.contest.timekeeper import Dropped
from tableside_cli.strategies.faults import Fault

CALL = {"type": "call"}


class Link:
    """Answers each view as it is sent, with the messages that `answer` gives for its turn."""

    def __init__(self, bot, answer=lambda turn: []):
        self.bot, self.answer, self.errors, self.closed = bot, answer, [], None
        self.is_seated = bot.connect(self)

    def send(self, message):
        if "error" in message:
            self.errors.append(message["error"]["code"])
        else:
            for text in self.answer(message["turn"]):
                self.bot.receive(self, text)

    def close(self, code, reason):
        self.closed = code


def reply(turn, action=CALL):
    return json.dumps({"turn": turn, "action": action})


@pytest.fixture
def bot():
    return RemoteBot(move_seconds=0.001, wait_seconds=0, now=lambda: 0)


def test_only_the_first_reply_that_names_the_turn_counts(bot):
    fold = {"type": "fold"}
    link = Link(bot, lambda turn: [reply(turn - 1, fold), reply(turn), reply(turn, fold)])

    assert [bot({"turn": 1}), bot({"turn": 1})] == [CALL, CALL]
    assert link.errors == ["stale_turn"] * 4


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        "7",
        b"\xff",
        "[" * 9999,
        '{"type": "call"}',
        reply(True),
        reply([1]),
        reply(1, "x"),
    ],
    ids=range(9),
)
def test_a_malformed_reply_is_explained_and_can_be_put_right(bot, text):
    link = Link(bot, lambda turn: [text, reply(turn)])

    assert bot({}) == CALL
    assert link.errors == ["malformed_reply"]


def test_an_action_too_deep_to_be_saved_is_illegal(bot):
    Link(bot, lambda turn: [reply(turn, CALL | {"why": json.loads("[" * 600 + "]" * 600)})])

    with pytest.raises(Fault, match="nested"):
        bot({})


def test_a_token_has_one_seat_which_its_newest_connection_holds(bot):
    old = Link(bot)
    Link(bot, lambda turn: bot.receive(old, reply(turn, {"type": "fold"})) or [reply(turn)])
    bot.disconnect(old)

    assert old.closed == Goodbye.REPLACED
    assert bot({}) == CALL


def test_a_flood_is_cut_off_and_cannot_come_straight_back(bot):
    link = Link(bot, lambda turn: ["spam"] * 1000)

    with pytest.raises(Dropped):
        bot({})

    assert link.closed == Goodbye.FLOODING
    assert len(link.errors) <= 100
    assert not Link(bot).is_seated


def test_a_silent_connection_is_taken_for_dead_so_that_its_bot_can_come_back(bot):
    link = Link(bot)

    for _ in range(2):
        with pytest.raises(Fault, match="no answer"):
            bot({})
    with pytest.raises(Fault, match=r"not connected.*Nothing was heard"):
        bot.get_ready()
    Link(bot, lambda turn: [reply(turn)])

    assert link.closed == Goodbye.SILENT
    assert bot({}) == CALL


def test_stopping_ends_any_wait():
    bot = RemoteBot(move_seconds=3600, wait_seconds=3600)

    bot.stop()

    with pytest.raises(Stopped):
        bot.get_ready()
    with pytest.raises(Stopped):
        bot.seed(1)  # Each game begins so, even for a bot that is barred.
