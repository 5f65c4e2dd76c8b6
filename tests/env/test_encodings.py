"""What the numbers mean, and that they come from the player's view alone."""

import json
from itertools import combinations, islice
from random import Random

import numpy as np
import pytest

from tableside.cards import parse_card
from tableside.env import strategy
from tableside.env.kinds import encoding_for
from tableside.games.poker.legacy.arena.game import ArenaHoldem
from tableside.games.poker.variants.catalogue import VARIANTS
from tableside.room.model import Room
from tableside.room.view import view as room_view
from tableside.step import Step
from tests.env.helpers import (
    GAMES,
    LIMITS,
    POKER_EXTRAS,
    RUMMY,
    allowed,
    game_of,
    is_over,
    made,
    positions,
    seeded,
    seeds_for,
    step_named,
)


def check_against_the_view(env, encoding):
    actor = env.agent_selection
    for agent in {actor, "player_0"}:
        view, seen = json.loads(json.dumps(env.view(agent))), env.observe(agent)
        begun = env._episode.begun if agent == actor else None
        assert np.array_equal(seen["observation"], encoding.features(view, begun))
        assert env.observation_space(agent).contains(seen)
        if agent != actor or is_over(env):
            assert not seen["action_mask"].any()
        else:
            assert env._episode.menu(agent) == encoding.menu(view, begun)


@pytest.mark.parametrize("variant", VARIANTS)
def test_in_every_variant_and_limit_an_observation_is_that_of_the_view(variant):
    encoding = encoding_for("holdem", None)
    for seed, (limit, players) in enumerate(zip(LIMITS, (2, 3, 6), strict=True)):
        env = seeded("holdem", players, variant=variant, limit=limit, starting_stack=700)
        for _ in positions(env, [seed, seed + 3]):
            check_against_the_view(env, encoding)


@pytest.mark.parametrize("name", [*POKER_EXTRAS, *RUMMY, "stones"])
def test_with_extras_and_in_the_other_games_an_observation_is_that_of_the_view(name):
    env, encoding = made(name), encoding_for(GAMES[name][0], None)
    for _ in islice(positions(env, seeds_for(name, 8)), 120):
        check_against_the_view(env, encoding)


@pytest.mark.parametrize("name", GAMES)
def test_every_action_that_the_mask_allows_is_legal(name):
    env, tried = made(name), set()
    every = 3 if GAMES[name][0] == "holdem" else 17
    for _ in islice(positions(env, seeds_for(name, 2)), 0, None, every):
        for action in allowed(env):
            env.clone().step(action)
            tried.add(action)
    assert len(tried) > 2


def offered(entry):
    """Every move that an entry of `legal` lists, but for raises between the least and the most."""
    kind = entry["type"]
    field = {"take": "count", "call_rummy": "count", "meld": "cards", "discard": "card"}.get(kind)
    if kind == "raise":
        return [{"to": entry["min"]}, {"to": entry["max"]}]
    if kind == "choose_variant":
        return [{"variant": it["variant"], "limit": it["limit"]} for it in entry["choices"]]
    if kind in ("place", "replacement", "freedom"):
        return [{"cell": cell} for cell in entry["choices"]]
    if kind == "lay_off":
        return entry["choices"]
    return [{field: choice} for choice in entry["choices"]] if "choices" in entry else [{}]


@pytest.mark.parametrize(
    ("names", "kinds"),
    [
        (
            ["dealers_choice", "run_it_twice", "razz"],
            "fold check call raise bring_in run_once run_twice choose_variant",
        ),
        (list(RUMMY), "draw pass take call_rummy meld lay_off discard"),
        (["stones"], "place replacement freedom"),
    ],
    ids=["poker", "rummy", "stones"],
)
def test_every_move_that_a_view_lists_has_an_action(names, kinds):
    met = set()
    for name in names:
        env = made(name)
        for _ in positions(env, seeds_for(name, 12)):
            if is_over(env) or env._episode.begun is not None:
                continue
            menu = list(env._episode.menu(env.agent_selection).values())
            for entry in env.view(env.agent_selection)["legal"]:
                if entry["type"] in kinds.split():
                    met.add(entry["type"])
                    assert all({"type": entry["type"], **it} in menu for it in offered(entry))
    assert met == set(kinds.split())


@pytest.mark.parametrize(
    ("variant", "counts"), [("draw", range(6)), ("badugi", range(5)), ("pineapple", [1])]
)
def test_every_discard_has_one_action(variant, counts):
    env = seeded("holdem", variant=variant)
    step_named(env, "check or call")
    step_named(env, "check or call")
    held = np.flatnonzero(env.observe(env.agent_selection)["observation"][env.sections["cards"]])
    for action in allowed(env):
        twin = env.clone()
        twin.step(action)
        places = json.loads(env.action_names[action].removeprefix("discard "))
        assert game_of(twin).table.hand.exchanges[0].thrown == held[places].tolist()
    assert len(allowed(env)) == sum(len([*combinations(held, count)]) for count in counts)


def test_a_bet_size_is_a_share_of_the_pot_after_calling_and_is_never_offered_twice():
    env = seeded("holdem", 3, bet_sizes=np.array([0.1, 0.75, 0.751, 1.5, 500]))
    menu = env._episode.menu(env.agent_selection)
    assert {env.action_names[action]: move.get("to") for action, move in menu.items()} == {
        "fold": None,
        "check or call": None,
        "min raise": 100,
        "raise 0.75 pot": 144,
        "raise 1.5 pot": 238,
        "max raise": 5000,
    }
    env.step({"type": "raise", "to": np.int64(137)})
    assert env.view("player_0")["state"]["high_bet"] == 137


def test_a_poker_observation_counts_seats_from_the_viewer_and_chips_in_hundreds_of_big_blinds():
    env = seeded("holdem", 3)
    step_named(env, "raise 1 pot")  # The button, to 175.
    step_named(env, "fold")
    step_named(env, "check or call")
    step_named(env, "check or call")
    step_named(env, "min raise")
    view = env.view(env.agent_selection)  # The big blind's.
    array = env.observe(env.agent_selection)["observation"]
    [cards] = [seat["cards"] for seat in view["state"]["seats"] if seat["cards"]]

    seen = {
        name: {int(at): round(float(array[part][at]), 4) for at in np.flatnonzero(array[part])}
        for name, part in env.sections.items()
    }
    assert {name: values for name, values in seen.items() if values} == {
        "cards": {parse_card(card): 1 for card in cards},
        "board": {parse_card(card): 1 for card in view["state"]["board"]},
        **{name: {0: 1} for name in ("variant", "limit", "asking", "to_act")},
        "street": {1: 1},
        "pot": {0: 0.085},
        "to_call": {0: 0.01},
        "seated": {0: 1, 1: 1, 2: 1},
        "folded": {2: 1},
        "button": {1: 1},
        "stacks": {0: 0.965, 1: 0.955, 2: 0.995},
        "bets": {1: 0.01},
        "checked": {10: 1},
        "called": {0: 0.025},
        "raises": {1: 1, 11: 1},
        "raised_to": {1: 0.035, 11: 0.01},
    }


def test_a_double_is_two_actions_and_reaches_every_pair_of_cells():
    env, pairs = seeded("stones"), set()
    for first in [action for action in allowed(env) if "double" in env.action_names[action]]:
        twin = env.clone()
        twin.step(first)
        begun = twin.observe("player_0")["observation"][env.sections["first_stone"]]
        assert (twin.agent_selection, np.flatnonzero(begun).tolist()) == ("player_0", [first % 60])
        pairs |= {(divmod(first % 60, 10), divmod(second, 10)) for second in allowed(twin)}

    def is_accepted(first, second):
        try:
            env.clone().step({"type": "double", "cell": first, "second": second})
        except ValueError:
            return False
        return True

    cells = [divmod(cell, 10) for cell in range(60)]
    firsts = {first for first, _ in pairs}
    assert sorted(firsts) == [*map(tuple, env.view("player_0")["state"]["placements"])]
    assert pairs == {(a, b) for a in firsts for b in cells if is_accepted(a, b)}


def test_someone_who_could_call_rummy_out_of_turn_is_asked():
    env = made("rummy_jokers")
    for _ in positions(env, range(5)):
        view = env.view(env.agent_selection)
        if view["to_act"] not in (None, view["you"]):
            break
    *calls, no_call = sorted(env.action_names[action] for action in allowed(env))
    assert (no_call, {call.split()[0] for call in calls}) == ("no_call", {"call_rummy"})

    twin = env.clone()
    step_named(twin, "no_call")
    step_named(env, calls[0])
    assert (twin.agent_selection, env.agent_selection) == (view["to_act"], view["you"])
    assert env.view(view["you"])["state"]["owed"] == calls[0].split()[-1]


@pytest.mark.parametrize(
    ("kind", "settings"),
    [
        ("holdem", {"format": "cash", "dealers_choice": True, "run_it_twice": True}),
        ("holdem", {"rotation": "eight_game", "starting_stack": 2000}),
        ("rummy", {"jokers": True}),
        ("stones", {}),
    ],
)
def test_a_policy_plays_at_a_live_table(api, kind, settings):
    rng, table = Random(0), api.table(kind, settings=settings)
    play = strategy(lambda seen: rng.choice(np.flatnonzero(seen["action_mask"])))
    moves = 0
    for _ in range(60):
        public = api.view(table.game_id)
        if player := public["to_act"]:
            token = table.tokens[player]
            api.act(table.game_id, token, play(api.view(table.game_id, token)), public["turn"])
            moves += 1
        else:
            api.advance(20)
    assert moves > 10


def test_a_policy_plays_in_an_arena_of_up_to_ten():
    def arena(players):
        game, step = ArenaHoldem.create({}), Step(0, Random(0))
        room = Room(game_id="ARENA", name="Arena", game=game)
        seated = [room.seat(step, f"Bot {number}") for number in range(players)]
        room.start(step)
        return room_view(room, next(each for each in seated if each.id == game.to_act()), 0)

    play = strategy(lambda seen: 2)
    [offer] = [entry for entry in arena(10)["legal"] if entry["type"] == "raise"]
    assert play(arena(10)) == {"type": "raise", "to": offer["min"]}
    with pytest.raises(ValueError, match="room for 10 players, not 11"):
        play(arena(11))


@pytest.mark.parametrize("kind", ["holdem", "rummy", "stones"])
def test_a_policy_that_is_asked_before_its_turn_says_so(api, kind):
    table = api.table(kind, start=False)
    with pytest.raises(ValueError, match="not that player's turn"):
        strategy(lambda seen: 0)(api.view(table.game_id, table.tokens["p1"]))


def test_a_policy_that_ignores_the_mask_is_told():
    env = seeded("holdem")
    with pytest.raises(ValueError, match=r"Action 5 \(run_once\) is not legal now"):
        strategy(lambda seen: 5)(env.view(env.agent_selection))
