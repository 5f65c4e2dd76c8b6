import json
from random import Random

import pytest

from tableside.clock import Clock
from tableside.errors import Invalid
from tableside.game import legal
from tableside.games.poker.legacy.arena.messages import parse_reply
from tableside.games.poker.legacy.arena.translate import action_to_reply, prompt_to_view
from tests.games.poker.legacy.arena.helpers import Arena, any_reply


@pytest.mark.parametrize(("players", "seed"), [(2, 1), (3, 2), (6, 3), (6, 4), (23, 5)])
def test_a_prompt_gives_the_very_view_that_the_game_gives(players, seed):
    arena, rng, turns = Arena(players, seed=seed, max_hands=25), Random(seed), []
    while player := arena.game.to_act():
        view = prompt_to_view(arena.prompt)
        assert view["you"] == view["to_act"] == player
        assert view["state"] == arena.game.view(player, Clock())
        assert view["legal"] == legal(arena.game, player)
        turns.append(view["turn"])
        arena.play(any_reply(rng))
    assert turns == sorted(set(turns))


def test_a_raise_to_a_total_is_sent_as_the_increase():
    arena = Arena(3).play("call", "call", "call", 2)
    view = prompt_to_view(arena.prompt)
    assert view["legal"][-1] == {"type": "raise", "to": 3, "min": 3, "max": 7}

    reply = action_to_reply({"type": "raise", "to": 6}, view)
    assert reply == {"action": "raise", "amount": 4}
    arena.game.answer(parse_reply(json.dumps(reply).encode()), arena.step)
    assert prompt_to_view(arena.prompt)["state"]["seats"][2]["bet"] == 6
    assert action_to_reply({"type": "call", "amount": 2}, view) == {"action": "call"}


@pytest.mark.parametrize("change", [{"players": []}, {"id": 0}, {"cards": ["As"]}, {"actions": 3}])
def test_what_is_not_a_prompt_is_refused(change):
    with pytest.raises(Invalid, match="not a prompt"):
        prompt_to_view(Arena(3).prompt | change)
