import pickle
import subprocess
import sys
from copy import deepcopy
from itertools import islice
from random import Random

import numpy as np
import pettingzoo.test as zoo
import pytest
from pettingzoo.utils import wrappers

from tableside.env import make
from tests.env.helpers import (
    GAMES,
    allowed,
    any_action,
    game_of,
    is_over,
    made,
    observed,
    positions,
    seeded,
    seeds_for,
    step_named,
)


# PettingZoo gives the second warning for any agent whose episode is over.
@pytest.mark.filterwarnings("error", "ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize("name", GAMES)
def test_pettingzoos_own_tests_pass(name):
    env = made(name)
    for number, agent in enumerate(env.possible_agents):
        env.action_space(agent).seed(number)
    zoo.api_test(env, num_cycles=30)
    zoo.seed_test(lambda: made(name), num_cycles=20)


def test_it_can_be_wrapped_and_sent_to_another_process():
    env = made("holdem")
    sent = pickle.loads(pickle.dumps(env))
    assert sent.render() == env.render()

    wrapped = wrappers.OrderEnforcingWrapper(wrappers.TerminateIllegalWrapper(sent, -5))
    wrapped.reset(seed=0)
    wrapped.last()
    wrapped.step(5)
    assert min(wrapped.rewards.values()) == -5
    for _ in wrapped.agent_iter(100):
        wrapped.step(None)
    wrapped.reset(seed=0)
    assert wrapped.render() == env.render()


@pytest.mark.parametrize("name", ["dealers_choice", "stud", "rummy", "stones"])
def test_it_is_rendered_as_text(name, capsys):
    zoo.render_test(lambda render_mode: made(name, render_mode=render_mode))
    assert "player_1" in capsys.readouterr().out
    env = made(name, render_mode="ansi")
    assert len({env.render() for _ in positions(env, [1])}) > 5


def test_a_hand_is_rewarded_in_big_blinds_and_rendered_with_every_card():
    env = seeded("holdem")
    button = env.agent_selection
    other = next(agent for agent in env.agents if agent != button)
    cards = {
        agent: " ".join(seat["cards"])
        for agent in env.agents
        for seat in env.view(agent)["state"]["seats"]
        if seat["cards"]
    }
    step_named(env, "raise 1 pot")
    assert env.render().splitlines() == [
        "Hold'em, no limit: preflop, pot 200",
        f"> {other}  {cards[other]}  stack 4950  bet 50",
        f"  {button}  {cards[button]}  stack 4850  bet 150  button",
    ]

    step_named(env, "fold")
    rewards = {}
    for agent in env.agent_iter():
        rewards[agent] = env.last()[1]
        env.step(None)
    assert rewards == {button: 1, other: -1}
    with pytest.raises(ValueError, match="Call reset"):
        env.step(0)


def test_the_losers_share_the_cost_of_a_win():
    env = made("stones_five")
    list(positions(env, [0]))
    places = {each["player_id"]: each["place"] for each in env.view("player_0")["players"]}
    assert env.rewards == {agent: 1 if at == 1 else -0.25 for agent, at in places.items()}


def test_a_seed_fixes_the_episodes_that_follow_it_however_much_is_searched():
    def deals(seed, search):
        env = make("holdem", 3)
        env.reset(seed=seed)
        for _ in range(5):
            if search:
                env.redealt("player_0").reset()
                env.clone().reset()
            env.reset()
            yield env.render()

    assert list(deals(1, False)) == list(deals(np.int64(1), True))
    assert len({*deals(1, False), *deals(2, False)}) == 10


def test_every_agent_takes_its_turn_to_choose_the_game():
    env = made("dealers_choice")
    assert {env.reset(seed=seed) or env.agent_selection for seed in range(30)} == {*env.agents}


@pytest.mark.parametrize("name", GAMES)
def test_a_clone_goes_on_as_the_original_would_and_leaves_it_untouched(name):
    env, every = made(name), 5 if GAMES[name][0] == "holdem" else 150
    for _ in islice(positions(env, seeds_for(name, 2)), 0, None, every):
        before, twins = deepcopy(game_of(env)), [env.clone(), env.clone()]
        assert game_of(twins[0]) == before
        for twin in twins:
            rng = Random(0)
            for _ in twin.agent_iter(60):
                twin.step(None if is_over(twin) else any_action(twin, rng))
        assert game_of(twins[0]) == game_of(twins[1])
        assert game_of(env) == before
        assert env.agents == env.possible_agents == list(env.rewards) == list(env.infos)


@pytest.mark.parametrize(
    ("kind", "arguments", "complaint"),
    [
        ("omaha", {}, "must be one of holdem, rummy, stones, not 'omaha'"),
        ("holdem", {"players": 1}, "from 2 to 10 players, not 1"),
        ("holdem", {"players": 7, "variant": "triple_draw"}, "from 2 to 6 players, not 7"),
        ("stones", {"players": "2"}, "players must be a whole number"),
        ("holdem", {"variant": "snap"}, "settings.variant must be one of: holdem"),
        ("rummy", {"variant": "razz"}, "settings.variant: There is no such field"),
        ("holdem", {"real_cards": True}, "cannot be played with real cards"),
        ("holdem", {"starting_stack": 10}, "leave nobody a move"),
        ("holdem", {"levels": {1, 2}}, "only what JSON can"),
        ("holdem", {"render_mode": "rgb_array"}, "render_mode is 'ansi'"),
        ("stones", {"bet_sizes": [1]}, "Only poker has bet_sizes"),
        *[
            ("holdem", {"bet_sizes": sizes}, "bet_sizes is a list")
            for sizes in (0.5, "1", [0], [float("nan")], [True], [1] * 101)
        ],
    ],
)
def test_a_bad_setting_is_named(kind, arguments, complaint):
    with pytest.raises(ValueError, match=complaint):
        make(kind, **arguments)


def test_settings_may_be_typed_loosely():
    env = make(" Holdem", np.int64(3), variant="Omaha Hi-Lo", starting_stack=np.int32(700))
    assert env.view("player_2")["state"]["chips_in_play"] == 2100


@pytest.mark.parametrize(
    ("action", "complaint"),
    [
        (4, r"4 \(bring_in\) is not legal now. action_mask allows 0 \(fold\), 1 \(check or call\)"),
        *[(action, "a whole number from 0 to 86") for action in (-1, 87, 1.0, None, "fold", True)],
        ({"type": "raise", "to": 60}, "The minimum raise is to 100"),
        ({"type": "raise"}, "action.to is missing"),
        ({"type": "leave"}, "type is one of fold, check"),
    ],
)
def test_a_bad_action_is_named_and_changes_nothing(action, complaint):
    env = seeded("holdem")
    before = deepcopy(game_of(env)), observed(env, env.agent_selection)
    with pytest.raises(ValueError, match=complaint):
        env.step(action)
    assert (game_of(env), observed(env, env.agent_selection)) == before


def test_an_unknown_agent_or_bot_is_named():
    env = make("stones")
    for ask in (env.observe, env.view, env.redealt):
        with pytest.raises(ValueError, match="agents are player_0, player_1, not 0"):
            ask(0)
    with pytest.raises(ValueError, match="bots are random, mcts, alphabeta"):
        env.bot("expert")


@pytest.mark.parametrize(
    ("name", "bot"),
    [("dealers_choice", "random"), ("rummy_jokers", "greedy"), ("stones", "random")],
)
def test_a_built_in_bot_can_be_an_opponent(name, bot):
    env = made(name)
    opponent, rng = env.bot(bot), Random(0)
    while not is_over(env):
        agent = env.agent_selection
        env.step(rng.choice(allowed(env)) if agent == "player_0" else opponent(env.view(agent)))
    assert any(env.rewards.values())
    assert sum(env.rewards.values()) == pytest.approx(0)


WITHOUT_THE_EXTRA = """
import sys
sys.modules["pettingzoo"] = sys.modules["gymnasium"] = None
import json, tableside.env
print(tableside.env.strategy(lambda seen: 0)(json.load(sys.stdin)))
tableside.env.make("holdem")
"""


def test_without_the_extra_a_policy_plays_and_make_says_what_to_install(api):
    table = api.table()
    token = table.tokens[api.view(table.game_id)["to_act"]]
    view = api.request("GET", f"/api/v1/games/{table.game_id}", token=token).text
    command = [sys.executable, "-c", WITHOUT_THE_EXTRA]
    done = subprocess.run(command, input=view, capture_output=True, text=True)
    assert done.stdout == "{'type': 'fold'}\n"
    assert "the extra tableside[env]" in done.stderr.splitlines()[-1]
