import json
import re

import pytest

from tests.cli.commands import output_of
from tests.support.paths import ROOT

PAGE = (ROOT / "docs" / "bots.md").read_text(encoding="utf-8")
EXAMPLES = ROOT / "examples"


@pytest.mark.parametrize("name", ["arena_bot.py", "arena_bot.mjs"])
def test_the_page_shows_the_arena_bots_that_are_tested(name):
    assert f"\n{(EXAMPLES / name).read_text(encoding='utf-8')}```\n" in PAGE


@pytest.mark.parametrize("settings", [{}, {"dealers_choice": True}, {"rotation": "eight_game"}])
def test_the_first_strategy_and_the_sparring_partners_play_without_a_forfeit(tmp_path, settings):
    file = tmp_path / "pairs.py"
    partners = re.findall(r"^def ([a-z]\w+)", (EXAMPLES / "holdem.py").read_text(), re.MULTILINE)
    file.write_text(
        re.search(r"```python\n(def play.*?)```", PAGE, re.DOTALL)[1]
        + f"import random, runpy\nexamples = runpy.run_path({str(EXAMPLES / 'holdem.py')!r})\n"
        + f"def each(view): return random.choice([play, *map(examples.get, {partners})])(view)\n"
    )
    flags = ["--games", 200, "--seed", 1, "--workers", 1, "--move-seconds", 120, "--json"]
    flags += ["--settings", json.dumps(settings | {"run_it_twice": bool(settings)})]

    text = output_of("battle", "--game", "holdem", "--strategies", f"{file}:each,call", *flags)

    assert [result["forfeits"] for result in json.loads(text)["results"]] == [0, 0]
    assert [name for name in partners if f"| `{name}` |" not in PAGE] == []
