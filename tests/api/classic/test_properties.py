from random import Random
from urllib.parse import urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tableside.game import legal
from tests.api.classic.clients import ROUTES, STREETS, Table, check_shape
from tests.support.api import fresh_api

FORM = "application/x-www-form-urlencoded"
NAMES = ["gameId", "handId", "playerId", "betAmount", "gameName", "playerName", "gameStructure"]
CHARSETS = ["utf-8", "utf-16", "utf-7", "idna", "punycode", "zlib", "undefined", "", '"', "\0", "é"]

values = st.text(max_size=60) | st.integers() | st.binary(max_size=8) | st.none()
content_types = st.one_of(
    st.just(FORM),
    st.sampled_from(CHARSETS).map(f"{FORM}; charset={{}}".format),
    st.text(max_size=20).map(f"{FORM}; charset*={{}}".format),
    st.text(max_size=20),
)
requests = st.tuples(
    st.sampled_from(ROUTES),
    st.dictionaries(st.sampled_from(NAMES), values, max_size=2),
    st.none() | content_types,
    st.binary(max_size=12),
)


@settings(max_examples=100)
@given(st.booleans(), st.lists(requests, min_size=1, max_size=12))
def test_no_request_gets_a_5xx_or_an_undocumented_shape(dealt, sent):
    with fresh_api() as api:
        table = Table(api, 2, deal=dealt)
        secret = next(iter(table.secrets.values()))
        usual = [table.game_id, table.hand_id, secret, 20, "Friday", "Zed", "TWO_HR_SIXPPL"]
        for route, odd, content_type, junk in sent:
            fields = dict(zip(NAMES, usual, strict=True)) | odd
            encoded = urlencode({name: v for name, v in fields.items() if v is not None})
            before = table.stored()
            if content_type is None:
                response = api.request("GET", f"/{route}?{encoded}&x{junk.decode('latin-1')}")
            else:
                body, headers = encoded.encode() + b"&x" + junk, {"Content-Type": content_type}
                response = api.request("POST", f"/{route}", body=body, headers=headers)
            assert response.status_code in (200, 400, 403, 404), response.text
            check_shape(route, response.status_code, response.json())
            if response.status_code != 200:
                assert table.stored() == before


@pytest.mark.parametrize("seed", range(8))
def test_any_order_of_requests_conserves_chips_and_reaches_a_winner(seed):
    rng = Random(seed)
    with fresh_api(seed=seed) as api:
        table = Table(api, rng.choice([2, 3, 6, 10]))
        for _ in range(5000):
            api.advance(20)
            _send_anything(table, rng)
            game = table.game()
            stacks = [player["chips"] for player in game["players"]]
            in_pot = 0 if game["gameStatus"] == "END_HAND" else game["pot"]
            assert sum(stacks) + in_pot == 1500 * len(stacks)
            if api.stored(table.key).game.finished:
                break
        places = sorted(table.column("finishPosition"))
        assert (places[:2], max(stacks)) == ([0, 2], 1500 * len(stacks))
        assert all(place <= rank for rank, place in enumerate(places, start=1))


def _send_anything(table, rng):
    """Mostly what is due, or else the game would take too long."""
    game = table.api.stored(table.key).game
    seat = game.to_act() and game.players.index(game.to_act()) + 1
    move = rng.choice(["fold", "check", "call", "call", rng.randint(-5, 300), 2**31 - 1])
    if rng.random() < 0.15:
        table.refusal(rng.choice([*STREETS, "endhand", "sitoutcurrent"]))
    elif rng.random() < 0.15:
        table.tries(rng.choice(list(table.secrets)), rng.choice([move, "sitin"]))
    elif seat:
        offered = {entry["type"] for entry in legal(game, game.to_act())}
        if isinstance(move, int):
            assert not table.tries(seat, move) or offered & {"bet", "call"}
        else:
            assert table.tries(seat, move) == (move in offered)
    elif not game.in_progress:
        table.deal()
        dealt = table.api.stored(table.key).game.latest.dealt
        assert set(dealt) == {player for player, e in game.entrants.items() if e.stack}
    else:
        assert any(table.refusal(route) == 200 for route in (*STREETS, "endhand"))
