"""The training environment at six-player no-limit Hold'em: its steps, and cloning it in mid-hand.

Steps. Each environment is driven as a learner would drive it: it resets, reads the observation and
the legal actions of whoever is to act, and steps. A step is one player's decision. The time also
covers dealing, and the last observations and steps with which a PettingZoo episode ends. Stacks
are 100 big blinds, but for PettingZoo's, which are fixed at 50. All get the same policy: with equal
chance it folds, checks or calls, or makes any raise on offer. OpenSpiel's `rl_environment` wraps
`universal_poker` with its default bets (the pot and all in). It builds every player's observation
at each step, and is timed with each of its two kinds. PettingZoo's is timed as it comes, and also
without the wrappers that check each action.

Cloning. Six players have seen the flop, one has bet and one has called. Ours copies the whole
environment, with its random generator. pokerkit's state is copied by `copy.deepcopy`.

Rates are in CPU time, the best of seven rounds taken in turn.
"""

from collections.abc import Callable, Sequence
from copy import deepcopy
from functools import partial
from random import Random

import pettingzoo
from open_spiel.python import rl_environment
from pokerkit import Automation, NoLimitTexasHoldem

import tableside.env
from benchmarks.measure import best_seconds, print_table

PLAYERS, STACK, SMALL_BLIND, BIG_BLIND = 6, 200, 1, 2
HANDS, CLONES, ROUNDS = 200, 200, 7
FOLD, CALL = 0, 1
"""In all three environments. Every other action is a raise."""


def choose(rng: Random, legal: Sequence[int]) -> int:
    raises = [action for action in legal if action > CALL]
    kinds = [[action] for action in (FOLD, CALL) if action in legal] + [raises] * bool(raises)
    return rng.choice(rng.choice(kinds))


def play_aec(env: pettingzoo.AECEnv) -> int:
    rng, steps = Random(0), 0
    env.reset(seed=0)
    for _ in range(HANDS):
        env.reset()
        for _ in env.agent_iter():
            seen, _, is_over, _, _ = env.last()
            env.step(None if is_over else choose(rng, seen["action_mask"].nonzero()[0].tolist()))
            steps += not is_over
    return steps


def play_open_spiel(env: rl_environment.Environment) -> int:
    rng, steps = Random(0), 0
    env.seed(0)
    for _ in range(HANDS):
        seen = env.reset()
        while not seen.last():
            legal = seen.observations["legal_actions"][seen.observations["current_player"]]
            seen = env.step([choose(rng, legal)])
            steps += 1
    return steps


def ours() -> pettingzoo.AECEnv:
    level = {"small_blind": SMALL_BLIND, "big_blind": BIG_BLIND}
    return tableside.env.make("holdem", PLAYERS, levels=[level], starting_stack=STACK)


def open_spiel(kind: rl_environment.ObservationType) -> rl_environment.Environment:
    return rl_environment.Environment(
        "universal_poker",
        observation_type=kind,
        betting="nolimit",
        numPlayers=PLAYERS,
        numRounds=4,
        blind=f"{SMALL_BLIND} {BIG_BLIND}" + " 0" * (PLAYERS - 2),
        firstPlayer="3 1 1 1",
        numSuits=4,
        numRanks=13,
        numHoleCards=2,
        numBoardCards="0 3 1 1",
        stack=" ".join([str(STACK)] * PLAYERS),
    )


def time_steps() -> None:
    zoo = pettingzoo.make("aec", "classic/texas_holdem_no_limit-v6", num_players=PLAYERS)
    kinds = rl_environment.ObservationType
    rivals = {
        "tableside.env": (partial(play_aec, ours()), ""),
        "OpenSpiel's rl_environment, information states (its default)": (
            partial(play_open_spiel, open_spiel(kinds.INFORMATION_STATE)),
            "1×",
        ),
        "The same, with its smaller observations": (
            partial(play_open_spiel, open_spiel(kinds.OBSERVATION)),
            "1×",
        ),
        "PettingZoo's texas_holdem_no_limit": (partial(play_aec, zoo), "3×"),
        "The same, unwrapped": (partial(play_aec, zoo.unwrapped), ""),
    }
    steps = {name: play() for name, (play, _) in rivals.items()}
    seconds = best_seconds({name: play for name, (play, _) in rivals.items()}, ROUNDS)
    rates = {name: steps[name] / seconds[name] for name in rivals}
    print_table(
        "Steps of six-player no-limit Hold'em, with observations",
        ["Environment", "Steps a second", "Steps a hand", "Ours is", "Target"],
        [
            [name, f"{rate:,.0f}", f"{steps[name] / HANDS:.1f}", _ratio(rates, name), target]
            for (name, rate), (_, target) in zip(rates.items(), rivals.values(), strict=True)
        ],
    )


def time_clones() -> None:
    env = ours()
    game = NoLimitTexasHoldem(tuple(Automation), True, 0, (SMALL_BLIND, BIG_BLIND), BIG_BLIND)
    state = game(STACK, PLAYERS)
    for _ in range(PLAYERS):
        env.step(CALL)
        state.check_or_call()
    env.step({"type": "raise", "to": 10})
    state.complete_bet_or_raise_to(10)
    env.step(CALL)
    state.check_or_call()
    assert env.view("player_0")["state"]["street"] == "flop"
    assert state.street_index == 1

    copiers = {
        "tableside.env": env.clone,
        "tableside.env, with the unseen cards dealt again": partial(env.redealt, "player_0"),
        "pokerkit": partial(deepcopy, state),
    }
    seconds = best_seconds({name: partial(_repeat, it) for name, it in copiers.items()}, ROUNDS)
    print_table(
        "Cloning in mid-hand (the target is 10× pokerkit)",
        ["Copy of", "Microseconds", "Times pokerkit's speed"],
        [
            [name, f"{1e6 * taken / CLONES:.0f}", f"{seconds['pokerkit'] / taken:.1f}×"]
            for name, taken in seconds.items()
        ],
    )


def _ratio(rates: dict[str, float], name: str) -> str:
    return f"{rates['tableside.env'] / rates[name]:.2f}×"


def _repeat(copy: Callable[[], object]) -> None:
    for _ in range(CLONES):
        copy()


if __name__ == "__main__":
    time_steps()
    time_clones()
