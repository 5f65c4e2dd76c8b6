from random import Random

import pytest

from tableside.games.poker.bots import BOTS
from tableside.games.poker.formats.single_hand import SingleHand
from tableside.games.poker.variants.catalogue import VARIANTS
from tableside.room.actions import parse_action
from tests.games.poker.bots.test_expert import started, view_of

LIMITS = ("no_limit", "pot_limit", "fixed_limit")


def moves_made(settings, names, seed):
    """The types of move in one hand. An illegal one raises."""
    game, step = started(SingleHand.create(settings), len(names), seed)
    bots = {f"p{at}": BOTS[name].make(Random(seed)) for at, name in enumerate(names)}
    made = set()
    while not game.finished:
        you = game.to_act()
        move = bots[you](view_of(game))
        parse_action(game, move).apply(game, you, step)
        made.add((names[int(you[1:])], move["type"]))
    return made


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_bot_moves_legally_at_every_limit(variant):
    for seed, limit in enumerate(LIMITS):
        settings = {"variant": variant, "limit": limit}
        assert moves_made(settings, ["expert", "call", "random"], seed)


def test_every_bot_chooses_a_game_and_votes_on_running_it_twice():
    choosing = {"dealers_choice": True, "rotation": [{"variant": "draw"}, {"variant": "razz"}]}
    all_in = {"run_it_twice": True, "starting_stack": 50}
    made = set()
    for name in BOTS:
        for seed in range(3):
            made |= moves_made(choosing, [name] * 2, seed) | moves_made(all_in, [name] * 2, seed)

    assert {(name, "choose_variant") for name in BOTS} <= made
    assert {("expert", "run_twice"), ("call", "run_once")} <= made
