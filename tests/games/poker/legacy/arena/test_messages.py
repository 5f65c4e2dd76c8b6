import json
import re
from random import Random

import pytest

from tableside.games.poker.legacy.arena.messages import parse_reply, prompt_text, results_text
from tableside.games.poker.legacy.arena.rules import Reply
from tests.games.poker.legacy.arena.helpers import Arena, any_reply
from tests.support.paths import handbook


def test_the_protocols_example_prompt_is_reproduced_in_order():
    protocol = handbook("protocols/holdem-arena.md").read_text(encoding="utf-8")
    example = json.loads(re.search(r"```json\n(.*?)```", protocol, re.DOTALL)[1])
    arena = Arena(3, "9c9d KsQh 2s3d Kd7c2hTs4d", "2c2d AcTh 5s5d 6cJd3s8h8s")
    arena.play(2, "fold", "call", *["check"] * 6, "check", "fold", "call", 5)

    assert prompt_text(arena.game) == json.dumps(example, indent=4, ensure_ascii=False)


@pytest.mark.parametrize("players", [2, 6, 23])
def test_a_prompt_is_indented_by_four_with_raw_suits(players):
    arena, rng = Arena(players), Random(players)
    for _ in range(150):
        if arena.game.finished:
            arena = Arena(players, seed=rng.random())
        assert prompt_text(arena.game) == json.dumps(arena.prompt, indent=4, ensure_ascii=False)
        arena.play(any_reply(rng))


def test_a_showdown_ranks_every_hand_densely_with_ties_in_id_order():
    arena = Arena(3, "AhQd 4c4d AsQc 2c7d9hJcAd").play(*["call"] * 12)
    assert arena.prompt["previous_actions"][-1] == (
        "Table evaluated hand with the following result: \n"
        "Players hands had to be compared.\n"
        "Flop: [ 2♣ ] [ 7♦ ] [ 9♥ ]\nTurn: [ J♣ ]\nRiver: [ A♦ ]\n"
        "The hands are ranked as follows: \n"
        "Player 0 ranked 1 with hand [ A♥ ] [ Q♦ ]\n"
        "Player 2 ranked 1 with hand [ A♠ ] [ Q♣ ]\n"
        "Player 1 ranked 2 with hand [ 4♣ ] [ 4♦ ]\n"
    )
    assert arena.game.stacks == [500, 499, 501]


def test_a_hand_won_by_folds_shows_no_cards():
    assert Arena(2).play("fold").prompt["previous_actions"][-1] == (
        "Table evaluated hand with the following result: "
        "The following player won because everyone else folded: 0"
    )


def test_the_results_show_the_winner_dealt_in_once_more():
    arena = Arena(4, *["8d2c AsAd KsKd QsQd 3c7d9hJc3s"] * 2)
    arena.game.death_rounds[0] = 17
    arena.jump_to(49, [0, 3, 1997, 0])
    folded = '"player_state":{"state_type":"folded","details":{}}'
    assert results_text(arena.game).splitlines(keepends=True) == [
        "Game is over:\n",
        'Rank:  1, Death Round:, None, Player: {"id":2,"player_state":{"state_type":"active",'
        '"details":{"hand":["[ 8♦ ]","[ 2♣ ]"],"bet":7}},"total_money":1990}\n',
        f'Rank:  2, Death Round:,   49, Player: {{"id":1,{folded},"total_money":3}}\n',
        f'Rank:  2, Death Round:,   49, Player: {{"id":3,{folded},"total_money":0}}\n',
        f'Rank:  4, Death Round:,   17, Player: {{"id":0,{folded},"total_money":0}}\n',
    ]


def test_every_prompt_is_written_as_json_would_indent_it():
    arena, rng = Arena(5), Random(0)
    while not arena.game.finished:
        assert prompt_text(arena.game) == json.dumps(arena.prompt, indent=4, ensure_ascii=False)
        arena.play(any_reply(rng))


def test_a_lone_player_is_dealt_nothing():
    assert results_text(Arena(1).game) == (
        'Game is over:\nRank:  1, Death Round:, None, Player: {"id":0,"player_state":'
        '{"state_type":"folded","details":{}},"total_money":500}\n'
    )


@pytest.mark.parametrize(
    ("message", "reply"),
    [
        (b'{"action": "CaLL", "amount": "x", "note": [1]}', Reply("call")),
        (b' {"action":"check"}\n', Reply("check")),
        (b'{"action": "raise", "amount": -3}', Reply("raise", -3)),
        (b'{"action": "raise", "amount": ' + b"9" * 5000 + b"}", Reply("raise", 10**20 - 1)),
    ],
    ids=["case", "spaces", "negative", "huge"],
)
def test_a_valid_reply_is_read(message, reply):
    assert parse_reply(message) == reply


@pytest.mark.parametrize(
    "message",
    [
        b"",
        b'"call"',
        b'["call"]',
        b'{"Action": "call"}',
        b'{"action": " call"}',
        b'{"action": ["call"]}',
        b'{"action": "call", "x": NaN}',
        b'{"action": "raise"}',
        *[b'{"action": "raise", "amount": %s}' % n for n in (b'"5"', b"5.0", b"1e2", b"true")],
        '{"action": "call"}'.encode("utf-16"),
        pytest.param(b"[" * 60_000, id="nested"),
    ],
)
def test_anything_else_folds(message):
    assert parse_reply(message) == Reply("fold")
