import re

import pytest

from tests.env.helpers import seeded
from tests.support.paths import ROOT

MANUAL = (ROOT / "docs" / "training.md").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("heading", "kind"), [("Poker", "holdem"), ("Rummy", "rummy"), ("Stones", "stones")]
)
def test_its_tables_give_every_section(heading, kind):
    text = MANUAL.split(f"### {heading}\n")[1].split("###")[0]
    rows = re.findall(r"^\| `(\w+)` \| (\d+) \| (\d+) \|", text, re.MULTILINE)
    listed = {name: slice(int(start), int(start) + int(size)) for name, start, size in rows}
    assert listed == seeded(kind).sections


@pytest.mark.parametrize(
    ("kind", "count", "names"),
    [
        ("holdem", 87, {7: "discard []", 12: "discard [0, 2]", 43: "choose omaha pot_limit"}),
        ("rummy", 643, {57: "call_rummy on 2c", 163: "meld 2c 2d 2h", 579: "other 0"}),
        ("stones", 240, {72: "double 1,2", 239: "freedom 5,9"}),
    ],
)
def test_the_actions_keep_their_numbers(kind, count, names):
    actual = seeded(kind).action_names
    assert (len(actual), {number: actual[number] for number in names}) == (count, names)


def test_its_code_runs(capsys):
    scope = {}
    for code in re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL):
        exec(code, scope)
    assert "Omaha, pot limit: over" in capsys.readouterr().out

    env = seeded("holdem")
    assert scope["play"](env.view(env.agent_selection)) == {"type": "raise", "to": 250}
