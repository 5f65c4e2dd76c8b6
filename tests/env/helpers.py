from random import Random

import numpy as np

from tableside.env import make
from tableside.games.poker.variants.catalogue import VARIANTS

LIMITS = ("no_limit", "pot_limit", "fixed_limit")
POKER_EXTRAS = {
    "horse": (8, {"rotation": "horse"}),
    "eight_game": (3, {"rotation": "eight_game", "starting_stack": 300}),
    "dealers_choice": (4, {"dealers_choice": True}),
    "run_it_twice": (3, {"run_it_twice": True, "rabbit_hunt": True}),
    "bomb_pots": (5, {"variant": "pineapple", "bomb_pot_every": 2, "bomb_pot_boards": 2}),
    "seven_deuce": (10, {"seven_deuce_bounty": 100}),
    "antes": (2, {"levels": [{"small_blind": 1, "big_blind": 3, "ante": 2}], "starting_stack": 9}),
    "big_blind_ante": (
        4,
        {"levels": [{"small_blind": 1, "big_blind": 2, "ante": 2}], "big_blind_ante": True},
    ),
}
RUMMY = {
    "rummy": (2, {"max_deals": 2, "hand_size": 5}),
    "rummy_jokers": (3, {"max_deals": 1, "jokers": True}),
    "rummy_three_packs": (8, {"max_deals": 1, "jokers": True, "hand_size": 15}),
    "rummy_house_rules": (
        3,
        {
            "max_deals": 1,
            "jokers": True,
            "reshuffles": 2,
            "min_first_meld": 35,
            "round_the_corner": True,
            "discard_to_go_out": True,
            "simple_scoring": True,
        },
    ),
}
GAMES = {
    **{name: ("holdem", variant.seats, {"variant": name}) for name, variant in VARIANTS.items()},
    **{name: ("holdem", *game) for name, game in POKER_EXTRAS.items()},
    **{name: ("rummy", *game) for name, game in RUMMY.items()},
    "stones": ("stones", 2, {}),
    "stones_five": ("stones", 5, {}),
}


def made(name, **more):
    kind, players, settings = GAMES[name]
    return seeded(kind, players, **settings, **more)


def seeded(*arguments, **settings):
    env = make(*arguments, **settings)
    env.reset(seed=0)
    return env


def allowed(env):
    return np.flatnonzero(env.observe(env.agent_selection)["action_mask"]).tolist()


def is_over(env):
    return all(env.terminations.values())


def step_named(env, name):
    env.step(env.action_names.index(name))


def any_action(env, rng):
    """In poker mostly a call, so that hands go far."""
    actions = allowed(env)
    if env.action_names[1] == "check or call" and 1 in actions and rng.random() < 0.7:
        return 1
    return rng.choice(actions)


def positions(env, seeds):
    """Plays an episode for each seed, and yields before each action and at the end."""
    for seed in seeds:
        env.reset(seed=seed)
        rng = Random(seed)
        while not is_over(env):
            yield
            env.step(any_action(env, rng))
        yield


def seeds_for(name, poker):
    return range(poker if GAMES[name][0] == "holdem" else 1)


def game_of(env):
    return env._episode.game


def observed(env, agent):
    return {key: array.tolist() for key, array in env.observe(agent).items()}
