"""Hold'em's settings, and its own routes."""

import json
import tomllib
from urllib.parse import urljoin

import pytest

from tableside.games.poker.history.phh.files import read_hands
from tableside.games.poker.history.phh.replay import replay_hand
from tableside.games.poker.moves import Fold
from tableside.storage import codec
from tests.games.poker.helpers import level

LAMBDA_REPLY_BYTES = 6 * 2**20


def create(api, settings):
    body = {"kind": "holdem", "name": "Friday", "settings": settings}
    return api.request("POST", "/api/v1/games", json=body)


@pytest.mark.parametrize(
    ("given", "stored"),
    [
        *(({"buy_in": typed}, {"buy_in": 2000}) for typed in (2000, "20", "20.00", "20,00")),
        ({"format": " Cash "}, {"format": "cash"}),
        ({"payouts": [66.67, 33.33, 0]}, {"payouts": [66.67, 33.33]}),
    ],
)
def test_settings_are_read_as_people_type_them(api, given, stored):
    settings = api.view(api.create(settings=given)["game_id"])["settings"]
    assert settings == settings | stored


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"buy_in": "1,000"}, "1,000 is ambiguous"),
        ({"buy_in": 20.5}, "A number is whole cents"),
        ({"buy_in": -1}, "buy_in"),
        ({"buy_in": True}, "buy_in"),
        ({"buy_in": "1000000.01"}, "buy_in"),
        ({"buy_in": "1" * 33}, "too long"),
        ({"payouts": [60, 30]}, "must sum to 100, but these sum to 90"),
        ({"payouts": []}, "must sum to 100"),
        ({"payouts": [0, 100]}, "when a higher one is not"),
        ({"payouts": [110, -10]}, "payouts"),
        ({"payouts": [33.333, 66.667]}, "at most two decimals"),
        ({"payouts": [0.4] * 250}, "at most 200"),
        ({"starting_stack": 0}, "starting_stack"),
        ({"starting_stack": 10**9 + 1}, "starting_stack"),
        ({"levels": []}, "levels"),
        ({"levels": [level()] * 51}, "at most 50"),
        ({"levels": [level(100, 50)]}, "small blind cannot be more"),
        ({"levels": [level(seconds=0.5)]}, "seconds"),
        ({"levels": [level(ante=-1)]}, "ante"),
        ({"max_rebuys": 1001}, "max_rebuys"),
        ({"levels": [level()], "add_on_level": 2}, "past the last one"),
        ({"format": "cash", "min_buy_in_chips": 6000}, "within the buy-in range"),
        ({"format": "cash", "buy_in": 10**8, "max_buy_in_chips": 10**9}, "can cost at most"),
        ({"for_battle": True}, "no such field"),
    ],
)
def test_bad_settings_are_refused_with_the_cause(api, settings, cause):
    reply = create(api, settings)
    assert reply.status_code == 422
    assert cause in reply.json()["detail"]


def fold_hands(api, table, count):
    """In the stored game itself: this many hands by requests would take minutes."""
    room, now_ms = api.stored(table.game_id), api.clock.now_ms
    for _ in range(count):
        room.unwritten, written = [], room.unwritten
        for record in written:
            api.store.put_record(room.game_id, codec.encode_record(record, room.game), now_ms)
        with room.changing(now_ms, api.referee.rng) as step:
            while player := room.game.to_act():
                Fold().apply(room.game, player, step)
            room.game.on_deadline(step)
    room.version = api.stored(table.game_id).version + 1
    api.store.save(codec.encode(room))


def played(api, hands):
    table = api.table(names=("Ann", "Bob"), settings={"next_hand_delay_seconds": 0})
    fold_hands(api, table, hands)
    return table


def get(api, table, path, token=None):
    return api.request("GET", f"/api/v1/games/{table.game_id}/{path}", token=token)


def test_five_thousand_hands_export_in_pages_that_fit_a_lambda_reply(api):
    table, numbers = played(api, 5000), []
    path = f"/api/v1/games/{table.game_id}/hands.phhs"
    while path:
        reply = api.request("GET", path, token=table.tokens["p1"])
        assert len(json.dumps(reply.text)) < LAMBDA_REPLY_BYTES
        numbers += [line for line in reply.text.splitlines() if line.startswith("[")]
        path = "next" in reply.links and urljoin(path, reply.links["next"]["url"])
    assert numbers == [f"[{number}]" for number in range(1, 5001)]


def test_an_export_shows_each_caller_only_their_own_cards(api):
    table = played(api, 3)
    for token, known in ((None, 0), (table.host, 0), (table.tokens["p2"], 1)):
        hands = read_hands(get(api, table, "hands.phhs", token).text)
        assert list(hands) == ["1", "2", "3"]
        for fields in hands.values():
            dealt = dict(zip(fields["players"], fields["actions"], strict=False))
            assert [name for name in dealt if "????" not in dealt[name]] == ["Bob"] * known
            assert replay_hand(fields).finishing_stacks == fields["finishing_stacks"]


@pytest.mark.parametrize(
    ("query", "numbers"),
    [("from=2&to=3", "23"), ("to=1", "1"), ("from=4&to=99", "4"), (f"from={10**30}", "")],
)
def test_an_export_takes_a_range_of_hands(api, query, numbers):
    text = get(api, played(api, 4), f"hands.phhs?{query}").text
    assert "".join(tomllib.loads(text)) == numbers


@pytest.mark.parametrize("query", ["from=0", "from=x", "to=-1", "from=3&to=2", "from=1.5"])
@pytest.mark.parametrize("route", ["hands.phhs", "hands"])
def test_a_bad_range_is_refused(api, route, query):
    assert get(api, played(api, 1), f"{route}?{query}").status_code == 422


def test_the_replayer_pages_and_the_chart_covers_the_night(api):
    table = played(api, 51)
    first, rest = get(api, table, "hands").json(), get(api, table, "hands?from=51").json()
    assert (len(first["hands"]), first["total"], first["next_from"]) == (50, 51, 51)
    assert ([hand["hand_number"] for hand in rest["hands"]], rest["next_from"]) == ([51], None)
    chart = get(api, table, "stacks").json()
    assert chart["hands"] == list(range(1, 52))
    assert sorted(player["net"][-1] for player in chart["players"]) == [-25, 25]


@pytest.mark.parametrize("route", ["hands.phhs", "hands", "stacks", "ledger.csv"])
def test_each_route_answers_in_the_lobby_and_refuses_a_wrong_token_or_game(api, route):
    lobby, stones = api.table(names=(), start=False), api.table("stones", start=False)
    assert get(api, lobby, route, lobby.host).status_code == 200
    assert get(api, lobby, route, stones.host).status_code == 401
    assert get(api, stones, route, stones.host).json()["code"] == "not_holdem"


def test_a_preset_or_a_suggestion_makes_a_game(api):
    presets = api.request("GET", "/api/v1/holdem/presets").json()["presets"]
    assert [preset["name"] for preset in presets] == ["quick", "standard", "deep"]
    query = "players=8&minutes=180&antes=true&break_every_minutes=60"
    suggested = api.request("GET", f"/api/v1/holdem/structure?{query}").json()
    assert suggested["estimated_minutes"] == pytest.approx(180, rel=0.1)
    for each in (*presets, suggested):
        assert create(api, each["settings"]).status_code == 201


@pytest.mark.parametrize("query", ["", "players=1&minutes=60", "players=6&minutes=9999"])
def test_a_suggestion_needs_players_and_minutes_in_range(api, query):
    assert api.request("GET", f"/api/v1/holdem/structure?{query}").status_code == 422


def test_odds_are_for_a_players_token_alone(api):
    table = api.table()
    statuses = [
        api.request("GET", f"/api/v1/games/{table.game_id}/odds", token=token).status_code
        for token in (table.tokens["p1"], table.host, None)
    ]
    assert statuses == [200, 409, 401]


def test_each_game_on_offer_can_be_added_to_a_preset(api):
    reply = api.request("GET", "/api/v1/holdem/presets").json()
    dealt = {}
    for game in reply["games"]:
        made = api.create(settings=reply["presets"][0]["settings"] | game["settings"])
        view = api.request("GET", f"/api/v1/games/{made['game_id']}").json()
        dealt[game["message"]["template"]] = view["state"]["game"]["name"], view["max_players"]
    assert len(dealt) == 18
    assert dealt["Razz"] == ("Razz, fixed limit", 8)
    assert dealt["Eight-game"] == ("2-7 triple draw, fixed limit", 6)
