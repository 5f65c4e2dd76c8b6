"""An action is declared once, so none can be half there."""

import pytest

from tableside.actions import Action, Actions
from tableside.registry import (
    BATTLE_ONLY,
    FORMATS,
    LEGACY,
    NATIVE,
    UNDEALT,
    battle_game_class,
    stored_game_class,
)
from tableside.room.actions import CONTROLS


def descendants(action):
    for child in action.__subclasses__():
        yield child
        yield from descendants(child)


def test_every_action_that_is_written_belongs_to_a_game():
    games = [stored_game_class(name) for name in (*NATIVE, *UNDEALT, *FORMATS, *LEGACY)]
    games += map(battle_game_class, BATTLE_ONLY)
    taken = {action for game in games for action in game.actions.values()} | {*CONTROLS.values()}
    written = {
        action
        for action in descendants(Action)
        if action.__module__.startswith("tableside.") and not action.__subclasses__()
    }
    assert written - taken == set()


def test_an_action_with_no_rule_cannot_be_listed():
    class Forgotten(Action):
        name = "forgotten"

    with pytest.raises(TypeError, match="forgotten"):
        Actions(Forgotten)


def test_each_poker_format_answers_every_poker_action():
    every = stored_game_class("holdem").actions.keys()
    for name in ("holdem/cash", "holdem/tournament"):
        assert stored_game_class(name).actions.keys() == every
    director, table = stored_game_class("holdem/director"), stored_game_class("holdem/table")
    assert director.actions.keys() | table.own_actions.keys() == every
