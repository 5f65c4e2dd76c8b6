"""Learn heads-up no-limit Hold'em against `random`, with NumPy alone. Then prove it:

    python training.py
    tableside battle --game holdem --strategies training.py:play,random --games 1000

The policy has a linear estimate of what each action wins. It plays some hands, fits the estimates
to what it really won, and goes round again. The weights are saved beside this file.
"""

from functools import cache
from pathlib import Path

import numpy as np

import tableside.env

WEIGHTS = Path(__file__).with_suffix(".npy")
ROUNDS, HANDS, EXPLORING, SHRINKING = 3, 2000, 0.3, 10.0
# Where things are in an observation, from docs/training.md.
CARDS, BOARD, POT, TO_CALL = slice(0, 52), slice(52, 104), 184, 185
ACTIONS, FEATURES = 87, 15


def summary(observation: np.ndarray) -> np.ndarray:
    """A few facts about the cards: alone, times the pot, and times the price of a call."""
    ranks = np.flatnonzero(observation[CARDS]) // 4
    board = observation[BOARD].reshape(13, 4).sum(axis=1)
    facts = [1, ranks.mean() / 12, ranks[0] == ranks[1], board[ranks].sum(), board.sum() / 5]
    return np.outer([1, observation[POT], observation[TO_CALL]], facts).ravel()


def best_action(weights: np.ndarray, seen: dict) -> int:
    worth = weights @ summary(seen["observation"])
    return int(np.where(seen["action_mask"], worth, -np.inf).argmax())


def train(seed: int = 0) -> np.ndarray:
    env, rng = tableside.env.make("holdem"), np.random.default_rng(seed)
    env.reset(seed=seed)
    opponent, weights = env.bot("random"), np.zeros((ACTIONS, FEATURES))
    # The sums from which least squares finds each action's weights.
    squares = np.tile(SHRINKING * np.eye(FEATURES), (ACTIONS, 1, 1))
    products = np.zeros((ACTIONS, FEATURES, 1))

    for number in range(ROUNDS):
        won = 0.0
        for _ in range(HANDS):
            env.reset()
            decisions = []
            while not env.terminations["player_0"]:
                if env.agent_selection != "player_0":
                    env.step(opponent(env.view(env.agent_selection)))
                    continue
                seen = env.observe("player_0")
                if number == 0 or rng.random() < EXPLORING:
                    action = rng.choice(np.flatnonzero(seen["action_mask"]))
                else:
                    action = best_action(weights, seen)
                decisions.append((action, summary(seen["observation"])))
                env.step(action)
            won += env.rewards["player_0"]
            for action, facts in decisions:
                squares[action] += np.outer(facts, facts)
                products[action, :, 0] += facts * env.rewards["player_0"]
        weights = np.linalg.solve(squares, products)[..., 0]
        print(f"Round {number + 1}: {100 * won / HANDS:+.0f} big blinds per 100 hands")
    return weights


@cache
def trained_weights() -> np.ndarray:
    return np.load(WEIGHTS)


play = tableside.env.strategy(lambda seen: best_action(trained_weights(), seen))

if __name__ == "__main__":
    np.save(WEIGHTS, train())
