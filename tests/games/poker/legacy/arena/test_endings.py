from random import Random

import pytest

from tableside.games.poker.legacy.arena.endings import last_hand_from
from tableside.games.poker.legacy.arena.game import ArenaHoldem, ArenaSettings
from tableside.games.poker.legacy.arena.messages import prompt
from tableside.games.poker.legacy.arena.rules import Reply
from tableside.step import Step

REPLIES = [Reply("fold"), Reply("raise", 90), *[Reply("call")] * 6]


@pytest.mark.parametrize("seats", [2, 5])
def test_prompts_tell_a_bot_what_a_battle_would_of_the_hand_before(seats):
    rng, showdowns = Random(seats), []
    game = ArenaHoldem(settings=ArenaSettings(max_hands=40), players=[*map(str, range(seats))])
    step, latest, told = Step(0, rng), {}, {}
    game.start(step)

    while player := game.to_act():
        now, earlier = prompt(game), latest.get(player)
        if earlier and earlier["hand_number"] == now["hand_number"] - 1:
            found, truth = last_hand_from(earlier, now), told[player]
            showdowns.append(truth["showdown"])
            if found["board"] != truth["board"]:
                assert not truth["showdown"]
                assert found["board"] == truth["board"][: len(found["board"])]
                truth = truth | {"board": found["board"], "yours": found["yours"]}
            assert found == truth
        elif earlier:
            assert last_hand_from(earlier, now) is None
        latest[player] = now
        game.answer(rng.choice(REPLIES), step)
        told |= {each: ended for each in game.players for ended in game.hands_just_ended(each)}

    assert set(showdowns) == {True, False}
