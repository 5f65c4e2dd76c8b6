"""The requests of seeded evenings get the replies that the release gave, with any added fields."""

import json
import lzma
from functools import cache
from itertools import count
from pathlib import Path

import pytest

from tableside.room import joining
from tests.captures import record
from tests.support.api import fresh_api
from tests.support.comparing import only_fields_of

CORRECTED = {
    3: (76, "Play again seated a player who had been removed"),
    5: (96, "Cancelling a hand did not apply a waiting correction"),
    11: (68, "A deal by chips paid more than first prize"),
    15: (67, "Play again seated a player who had been removed"),
    21: (248, "Play again seated a player who had left"),
    23: (98, "A deal by chips paid more than first prize"),
}
"""By seed: the first reply that the release got wrong. An evening is compared up to there."""


@cache
def captured():
    return json.loads(lzma.decompress(Path(__file__).with_name("802ee08.json.xz").read_bytes()))


@pytest.mark.parametrize("seed", range(24))
def test_an_evening_goes_as_it_did(seed, monkeypatch):
    # The release numbered its bots, and no page of its manual promised those names.
    monkeypatch.setattr(joining, "bot_names", lambda: (f"Bot {n}" for n in count(1)))
    first_wrong, _ = CORRECTED.get(seed, (None, ""))
    with fresh_api(seed=seed) as api:
        record.assert_same_replies(api.referee, captured()["evenings"][seed][:first_wrong])


@pytest.mark.parametrize("index", range(len(record.BATTLES)))
def test_a_battle_goes_as_it_did(index):
    plan, old = captured()["battles"][index]

    assert only_fields_of(old, record.battle(*plan)) == old


@pytest.mark.parametrize("seed", range(2))
def test_an_arena_sends_the_same_bytes(seed):
    assert record.arena(seed) == captured()["arenas"][seed]
