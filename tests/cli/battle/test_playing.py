import json

import pytest

from tableside.registry import battle_game_class
from tableside.room.model import Room
from tableside.room.view import view
from tableside_cli.battle import playing
from tableside_cli.battle.plan import Plan
from tableside_cli.battle.playing import Dealer
from tableside_cli.battle.transcripts import write_for_player
from tableside_cli.strategies.naming import find_strategy


def plan_of(kind, names, settings=None, **options):
    rules = battle_game_class(kind)
    return Plan(rules, settings or {}, [find_strategy(n, rules) for n in names], 6, 1, **options)


@pytest.mark.parametrize(
    ("kind", "names", "settings"),
    [
        ("holdem", ["call", "random", "call"], {}),
        ("rummy", ["greedy", "nop"], {"max_deals": 1}),
        ("stones", ["random", "random"], {}),
    ],
)
def test_a_strategy_sees_the_view_that_the_api_would_give(monkeypatch, kind, names, settings):
    rooms, matches, start, ask = [], [], Room.start, playing.ask

    def compare(strategy, seen, rules):
        expected = view(rooms[-1], rooms[-1].player(seen["you"]), seen["now_ms"])
        matches.append(seen == expected | {"next_change_ms": None})
        return ask(strategy, seen, rules)

    monkeypatch.setattr(Room, "start", lambda room, step: (rooms.append(room), start(room, step)))
    monkeypatch.setattr(playing, "ask", compare)

    list(Dealer(plan_of(kind, names, settings)).play_all(range(4), [0] * len(names)))

    assert len(matches) > 10
    assert all(matches)


def test_a_rotation_moves_the_players_and_leaves_the_cards():
    dealer = Dealer(plan_of("holdem", ["call", "random", "expert"], keep_hands=True))

    hands = [dealer.play(number).transcript for number in range(4)]

    cards = [[line for line in hand.splitlines() if "d dh" in line] for hand in hands]
    first_seats = [hand.partition("players = [")[2].split('"')[1] for hand in hands]
    assert cards[0] == cards[1] == cards[2] != cards[3]
    assert sorted(first_seats[:3]) == ["call", "expert", "random"]


def test_a_forfeit_among_three_leaves_the_game_to_the_other_two():
    dealer = Dealer(plan_of("stones", ["random"] * 3, keep_hands=True))

    outcomes = [dealer.play(number, barred=[1]) for number in range(12)]

    assert {tuple(outcome.scores) for outcome in outcomes} == {(1, 0, 0), (0, 0, 1)}
    saved = json.loads(outcomes[0].transcript)
    assert [bool(player["forfeit"]) for player in saved["players"]] == [False, True, False]
    assert {move["player_id"] for move in saved["moves"]} == {"p1", "p3"}


def test_a_players_own_record_omits_the_cards_that_an_opponent_chose_among():
    _, transcript = Dealer(plan_of("rummy", ["nop", "nop"], {"max_deals": 1})).play_and_record(0)
    transcript.moves[:] = [("p2", {"type": " Discard", "card": "As", "choices": ["As", "Kd"]})]

    saved = json.loads(write_for_player(transcript, "p1"))

    assert saved["moves"] == [{"player_id": "p2", "action": {"type": "discard", "card": "As"}}]
