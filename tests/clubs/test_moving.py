"""A whole club as one file."""

import gzip
import json

import pytest

from tests.clubs.helpers import Club, ok, paid, refused
from tests.support.api import fresh_api

READS = ["/standings", "/balances", "/payments", "/results", "/guests", "/members/m1"]


@pytest.fixture
def club(api):
    club = Club(api, scoring={"formula": "neau"}, time_zone="europe/paris")
    club.result({"Ann": paid(1, 3000), "Bob": 2, "Guest": 3}, buy_in=1000)
    ok(club.upload("date,name,place\n2025-01-03,José,1\n2025-01-03,Ann,2"), 201)
    club.game(buy_in=1000).play("Cy", "Ann", "Zed")
    club.act("merge_members", member_id=club.ids["Di"], into=club.ids["Bob"])
    club.act("confirm_payment", **club.get("/balances")["payments"][0])
    club.act("set_usual", kind="rummy", settings={"jokers": True})
    club.act("set_next", date="2030-01-04")
    club.act("answer", "Ann", coming="yes")
    return club


def seen_by_ann(club):
    return [club.get(who="Ann") | {"version": 0}, *(club.get(route, "Ann") for route in READS)]


def restore(api, content):
    return api.request("POST", "/api/v1/club-files", body=content)


@pytest.mark.parametrize(
    "as_sent", [bytes, gzip.compress, lambda raw: raw.decode().encode("utf-16")]
)
def test_a_club_moves_to_dynamodb_with_its_links(club, dynamo_store, as_sent):
    before, file = seen_by_ann(club), club.request("GET", "/file").content

    with fresh_api(dynamo_store, seed=1) as club.api:
        keys = ok(restore(club.api, as_sent(file)), 201)

        assert (keys["club_id"], seen_by_ann(club)) == (club.id, before)
        assert club.get(who=keys["admin_token"])["is_admin"]
        assert refused(restore(club.api, file)) == (409, "club_exists")
        assert club.result({"Ann": 1}) == "r3"


def test_an_admin_replaces_the_copy_that_was_left_behind(api, club):
    before, file = seen_by_ann(club), club.request("GET", "/file").content
    club.result({"Bob": 1, "Ann": 2})
    club.add("Eve")
    game = club.game().play("Ann", "Bob")
    assert refused(Club(api).upload(file, "/file")) == (422, "other_club")

    ok(club.upload(file, "/file"))

    assert (seen_by_ann(club), club.request("GET", who="Eve").status_code) == (before, 401)
    ok(club.request("POST", "/games", json={"game_id": game.id, "host_token": game.host}), 201)
    assert club.get("/results")["total"] == 4


def leaves(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from leaves(value[key], (*path, key))
    else:
        yield path


def test_no_damage_to_one_value_gives_a_club_that_fails_or_does_not_add_up(club):
    file, outcomes = club.request("GET", "/file").content, set()
    for *route, last in leaves(json.loads(file)):
        damaged = holder = json.loads(file)
        for key in route:
            holder = holder[key]
        holder[last] = "m2" if isinstance(holder[last], str) else 7
        with fresh_api() as club.api:
            response = restore(club.api, json.dumps(damaged))
            outcomes.add(response.status_code)
            if response.is_success:
                club.tokens["admin"] = response.json()["admin_token"]
                club.nets()
                assert all(points > 0 for points in club.points().values())
            else:
                assert club.api.store.games == {}
    assert outcomes == {201, 422}


def test_what_is_not_a_club_file_is_refused(api, club):
    file = club.request("GET", "/file").content
    newer = file.replace(b'"version":1', b'"version":2')
    codes = [
        restore(api, each).json()["code"]
        for each in (
            file[:-9],
            gzip.compress(file)[:-9],
            b"[" * 9000,
            newer,
            gzip.compress(bytes(17 * 2**20)),
        )
    ]
    assert codes == [*["bad_club_file"] * 3, "newer_version", "body_too_large"]


def test_a_club_at_the_edges_of_what_it_allows_can_still_move(club):
    club.act("start_season", name="Ever", starts="1900-01-01")
    game, name = club.game().join("Ann", "Bob"), "x" * 35 + " " + "y" * 4
    game.act("set_settings", settings={"late_entry_levels": 2})
    game.join(name).act("start")
    game.act("remove_player", player_id="p3")
    game.join(name).act("end")
    assert "x" * 35 + "  (2)" in [each["name"] for each in club.get("/guests")["guests"]]

    ok(club.upload(club.request("GET", "/file").content, "/file"))
