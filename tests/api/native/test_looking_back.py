"""hands.txt, the statistics and the review, through the handlers."""

import re
import subprocess
import sys

import pytest

from tableside.games.poker.history.pokerstars import export
from tableside.games.poker.history.pokerstars.names import plain_name
from tableside.ports import StoredRecord
from tableside.storage import codec
from tests.formats.test_samples import open_sample, replies
from tests.games.poker.field import Field
from tests.games.poker.history.pokerstars.helpers import stacks_after
from tests.support.api import fresh_api


def get(api, game_id, route, token=None):
    return api.request("GET", f"/api/v1/games/{game_id}/{route}", token=token)


def folded(api, hands, names=("Ann", "Bob")):
    table = api.table(names=names, settings={"next_hand_delay_seconds": 0})
    for _ in range(hands * (len(names) - 1)):
        api.act(table.game_id, table.tokens[api.view(table.game_id)["to_act"]], "fold")
    return table


def hand_ids(text):
    return [int(each) for each in re.findall(r"^PokerStars Hand #(\d+):", text, re.MULTILINE)]


def every_page(api, game_id, token, route="hands.txt"):
    pages = []
    while route:
        response = get(api, game_id, route, token)
        assert response.status_code == 200, response.text
        pages.append(response.text)
        route = response.links.get("next", {}).get("url")
    return pages


def test_hands_come_a_page_at_a_time_with_only_the_callers_cards(api, monkeypatch):
    table = folded(api, 5)
    whole = get(api, table.game_id, "hands.txt", table.tokens["p1"])
    monkeypatch.setattr(export, "PAGE_HANDS", 2)

    pages = every_page(api, table.game_id, table.tokens["p1"])

    assert ("".join(pages), len(pages)) == (whole.text, 3)
    assert (whole.headers["X-Hands"], whole.headers["X-Left-Out"]) == ("5", "0")
    assert re.findall(r"Dealt to (\w+)", whole.text) == ["Ann"] * 5
    some = "".join(every_page(api, table.game_id, None, "hands.txt?from=2&to=4"))
    assert (hand_ids(some), "Dealt" in some) == (hand_ids(whole.text)[1:4], False)
    assert "Dealt" not in get(api, table.game_id, "hands.txt", table.host).text


def test_a_game_that_reuses_a_join_code_has_other_hand_numbers(api):
    table = folded(api, 1)
    before = hand_ids(get(api, table.game_id, "hands.txt").text)
    room = api.stored(table.game_id)
    room.salt = "another game's"
    api.store.games[table.game_id] = codec.encode(room)

    assert hand_ids(get(api, table.game_id, "hands.txt").text) != before
    assert 0 < before[0] < 2**63


def test_a_seats_new_token_is_not_shown_its_earlier_cards(api):
    table = folded(api, 2)
    room = api.stored(table.game_id)
    room.game.table.first_own_hand["p1"] = 2
    api.store.games[table.game_id] = codec.encode(room)

    text = get(api, table.game_id, "hands.txt", table.tokens["p1"]).text
    review = get(api, table.game_id, "review", table.tokens["p1"]).json()

    assert ["Dealt" in hand for hand in text.strip().split("\n\n\n\n")] == [False, True]
    listed = review["biggest_won"] + review["biggest_lost"]
    assert {each["hand_number"]: bool(each["cards"]) for each in listed} == {1: False, 2: True}


def test_statistics_are_the_same_for_everyone_and_say_when_a_hand_is_lost(api):
    table = folded(api, 4)
    seen = get(api, table.game_id, "stats").json()
    assert get(api, table.game_id, "stats", table.tokens["p1"]).json() == seen
    assert (seen["hands"], seen["complete"]) == (4, True)
    assert [(each["hands"], each["vpip"], each["vpip_sample"]) for each in seen["players"]] == [
        (4, 0, 2)
    ] * 2

    api.store.put_record(table.game_id, StoredRecord("hands", 1, b"damaged"), 0)

    seen = get(api, table.game_id, "stats").json()
    assert (seen["hands"], seen["complete"]) == (3, False)


def test_a_players_hands_are_followed_from_table_to_table(api, monkeypatch):
    field = Field(api, 4, 3)
    [mover, _], _ = field.bust(2), field.bust(1)
    field.next_hands()
    field.play(1)
    token = field.tokens[mover]
    whole = get(api, field.id, "hands.txt", token).text
    review, stats = field.get("/review", mover), field.get("/stats")

    assert re.findall(r"Table '\d+ (\d)'", whole) == ["1", "2"]
    assert len(set(hand_ids(field.get("/hands.txt")))) == stats["hands"] == 3
    assert hand_ids(field.get("/hands.txt?table=2", mover)) == hand_ids(whole)[1:]
    assert {each["player_id"]: each["hands"] for each in stats["players"]}[mover] == 2
    assert (review["hands"], review["biggest_won"][0]["table"]) == (2, 2)
    for limit in ("PAGE_HANDS", "PAGE_TABLES", "PAGE_BYTES"):
        with monkeypatch.context() as patch:
            patch.setattr(export, limit, 1)
            pages = every_page(api, field.id, token)
        assert ("".join(pages), len(pages) > 1) == (whole, True)


@pytest.mark.parametrize("settings", [{}, {"table_size": 2}])
def test_before_the_start_there_is_nothing_to_look_back_at(api, settings):
    table = api.table(settings=settings, start=False)

    text, stats, review = (
        get(api, table.game_id, route, table.tokens["p1"])
        for route in ("hands.txt", "stats", "review")
    )

    assert (text.status_code, text.text, review.json()["hands"]) == (200, "", 0)
    assert [each["vpip"] for each in stats.json()["players"]] == [None] * 3


@pytest.mark.parametrize("kind", ["rummy", "clock"])
@pytest.mark.parametrize("route", ["hands.txt", "stats", "review"])
def test_a_game_that_deals_no_poker_has_none_of_these(api, kind, route):
    table = api.table(kind)

    assert get(api, table.game_id, route, table.tokens["p1"]).json()["code"] == "not_holdem"


def test_hands_that_were_stored_with_no_times_or_chairs_are_written_and_counted(tmp_path):
    exports = [(path, token) for path, token, _ in replies(1) if path.endswith("hands.phhs")]
    assert exports
    with open_sample(1, tmp_path) as store, fresh_api(store) as api:
        for path, token in exports:
            game_id = path.split("/")[-2]
            replayed = get(api, game_id, "hands", token).json()["hands"]
            hands = get(api, game_id, "hands.txt").text.strip().split("\n\n\n\n")
            assert get(api, game_id, "stats").json()["hands"] == len(replayed) > 0
            assert get(api, game_id, "review", token).json()["complete"]
            if api.view(game_id)["settings"]["real_cards"]:
                continue
            for text, hand in zip(hands, replayed, strict=True):
                names = [player["name"] for player in hand["players"]]
                stacks = stacks_after(text, hand["big_blind"])
                assert [stacks[plain_name(name)] for name in names] == hand["steps"][-1]["stacks"]
            times = [text.split(" - ")[-1] for text in (hand.splitlines()[0] for hand in hands)]
            assert times == sorted(set(times))


def test_a_review_is_for_a_player_alone(api):
    table = folded(api, 1)

    statuses = [get(api, table.game_id, "review", each).status_code for each in (None, table.host)]

    assert statuses == [401, 403]


def test_a_cold_start_loads_none_of_this():
    script = "import sys, tableside_functions.api.handler; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout

    assert "native.games" in loaded
    assert not re.search("looking_back|tallies|poker.history", loaded)
