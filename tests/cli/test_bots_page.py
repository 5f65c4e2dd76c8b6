import json
import re

import pytest

from tests.cli.commands import output_of
from tests.support.paths import ROOT

PAGE = (ROOT / "docs" / "bots.md").read_text(encoding="utf-8")
EXAMPLES = ROOT / "examples"


def test_the_contest_page_shows_the_remote_entrant_that_is_tested():
    page = (ROOT / "docs" / "contest.md").read_text(encoding="utf-8")

    assert f"\n{(EXAMPLES / 'contest_bot.mjs').read_text(encoding='utf-8')}```\n" in page


@pytest.mark.parametrize("settings", [{}, {"dealers_choice": True}, {"rotation": "eight_game"}])
def test_the_first_strategy_and_the_sparring_partners_play_without_a_forfeit(tmp_path, settings):
    file = tmp_path / "pairs.py"
    partners = re.findall(r"^def ([a-z]\w+)", (EXAMPLES / "holdem.py").read_text(), re.MULTILINE)
    file.write_text(
        "".join(re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL))
        + f"import random, runpy\nexamples = runpy.run_path({str(EXAMPLES / 'holdem.py')!r})\n"
        + f"def each(view): return random.choice([play, *map(examples.get, {partners})])(view)\n"
    )
    flags = ["--games", 200, "--seed", 1, "--workers", 1, "--move-seconds", 120, "--json"]
    flags += ["--settings", json.dumps(settings | {"run_it_twice": bool(settings)})]

    text = output_of("battle", "--game", "holdem", "--strategies", f"{file}:each,call", *flags)

    results = json.loads(text)["results"]
    assert [(each["forfeits"], each["end_of_hand_faults"]) for each in results] == [(0, None)] * 2
    assert [name for name in partners if f"`{name}`" not in PAGE] == []
