import json
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from tests.env.helpers import is_over, seeded
from tests.support.paths import ROOT


def beats_random(file):
    tableside = Path(sys.executable).with_name("tableside")
    options = ["--game=holdem", "--games=200", "--seed=1", "--workers=1", "--move-seconds=60"]
    command = [tableside, "battle", "--strategies", f"{file}:play,random", *options, "--json"]
    ours, _ = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)["results"]
    assert ours["forfeits"] == 0
    return ours["ci95"][0] > 0


def winnings_from_a_caller(example, weights):
    env, winnings = seeded("holdem"), []
    for _ in range(3000):
        env.reset()
        while not is_over(env):
            is_ours = env.agent_selection == "player_0"
            env.step(example["best_action"](weights, env.observe("player_0")) if is_ours else 1)
        winnings.append(env.rewards["player_0"])
    return np.array(winnings)


@pytest.mark.long
def test_the_example_learns_to_beat_random(tmp_path):
    file = shutil.copy(ROOT / "examples" / "training.py", tmp_path)
    example = runpy.run_path(file, run_name="__main__")
    weights = np.load(example["WEIGHTS"])
    assert beats_random(file)

    # Blind aggression also beats `random`. Only a policy that reads its cards beats a caller.
    won = winnings_from_a_caller(example, weights)
    assert won.mean() > 2 * won.std() / len(won) ** 0.5

    np.save(example["WEIGHTS"], np.zeros_like(weights))
    assert not beats_random(file)
