"""A game and its club."""

import pytest

from tableside.ports import PortFailure, club_item_id, is_club
from tests.clubs.helpers import Club, Game, ok, refused


def test_a_member_joins_with_one_tap_and_the_result_reaches_the_club(api):
    club = Club(api, scoring={"knockout_points": 1}, time_zone="Pacific/Honolulu")
    game = club.game(buy_in=1000, bounty=500)
    assert [each["game_id"] for each in club.get(who="Ann")["games"]] == [game.id]
    assert api.view(game.id)["club_id"] == club.id

    game.play("Ann", "Bob", "Guest")

    assert club.points() == {"Ann": 5, "Bob": 2}
    assert club.nets() == {"Ann": 3000, "Bob": -1500, "Guest": -1500}
    assert club.get()["games"] == []
    assert club.get("/results")["results"][0]["date"] == "2027-01-14"  # In UTC it is the 15th.


@pytest.mark.parametrize(
    ("kind", "settings", "counts_as"),
    [
        ("holdem", {"buy_in": 1000}, "tournament"),
        ("holdem", {"buy_in": 1000, "table_size": 2}, "tournament"),
        ("holdem", {"buy_in": 1000, "format": "cash"}, "cash"),
        ("rummy", {}, "rummy"),
        ("stones", {}, "stones"),
    ],
)
def test_every_kind_of_game_gives_its_places_and_ledger(api, club, kind, settings, counts_as):
    game = club.game(kind, **settings).join("Ann", "Bob", "Cy", "Di")
    game.act("start")
    assert api.view(game.id, game.tokens["Ann"])["club_id"] == club.id
    api.advance(13 * 3600 * ("table_size" in settings))  # A director then renews its tables.
    game.act("end")
    api.advance(10)

    room = api.stored(game.id)
    [listed] = club.get("/results")["results"]
    rows = club.get(f"/results/{listed['result_id']}")["rows"]
    places = {room.player(player).name: place for player, place in room.game.places().items()}
    assert (listed["kind"], {row["name"]: row["place"] for row in rows}) == (counts_as, places)
    assert [row["paid_in"] for row in rows] == [settings.get("buy_in")] * 4
    assert (sum(club.points().values()), room.mail.outbox) == (10, {})


def test_a_move_in_a_clubs_game_is_still_one_read_and_one_write(api, club):
    game = club.game("holdem").join("Ann", "Bob", "Cy")
    game.act("start")
    api.advance(3)
    seen = api.view(game.id)
    token = game.tokens[api.stored(game.id).player(seen["to_act"]).name]
    api.act(game.id, token, "call")
    seen = api.view(game.id)
    token = game.tokens[api.stored(game.id).player(seen["to_act"]).name]
    api.store.calls.clear()

    api.act(game.id, token, "call", turn=seen["turn"])

    assert api.store.calls == {"load": 1, "save": 1}


def test_a_game_corrected_after_its_end_updates_the_table_once(api, club):
    game = club.game(buy_in=1000).play("Ann", "Bob", "Cy")
    game.act("undo")
    assert (club.points(), club.nets(), len(club.get()["games"])) == ({}, {}, 1)

    game.knock_out("Ann")
    api.advance(600)

    assert club.points() == {"Bob": 3, "Ann": 2, "Cy": 1}
    assert club.get("/results")["total"] == 1


def test_an_admins_correction_stands_until_it_is_dropped(club):
    game = club.game().play("Ann", "Bob", "Cy")
    result_id = club.get("/results")["results"][0]["result_id"]
    club.act("correct_result", result_id=result_id, rows=club.rows({"Cy": 1, "Ann": 2}))
    game.act("undo")
    game.knock_out("Ann")

    assert club.points() == {"Cy": 2, "Ann": 1}
    club.act("follow_game", result_id=result_id)
    assert club.points() == {"Bob": 3, "Ann": 2, "Cy": 1}


def test_a_result_waits_for_a_club_that_cannot_be_reached(api, club, monkeypatch):
    game, save = club.game(), api.store.save

    def save_games_only(item):
        if is_club(item.game_id):
            raise PortFailure
        save(item)

    with monkeypatch.context() as patch:
        patch.setattr(api.store, "save", save_games_only)
        game.play("Ann", "Bob")
        api.advance(3600)
        assert club.points() == {}
    api.advance(301)

    assert club.points() == {"Ann": 2, "Bob": 1}
    assert api.alarms.take_due(api.clock.now_ms + 1000) is None


def test_a_letter_to_a_deleted_club_is_dropped(api, club):
    game = club.game().join("Ann", "Bob")
    del api.store.games[club_item_id(club.id)]
    game.act("start")
    api.advance(3)
    assert api.stored(game.id).mail.outbox == {}


def test_a_name_proves_nothing_unless_the_host_entered_it(api, club):
    game = club.game()
    ok(game.try_join(None, name="ann"), 201)
    game.act("add_players", names=["BOB", "Cy", "Zed"])
    assert refused(game.try_join(club.tokens["Ann"])) == (409, "name_taken")
    assert ok(game.try_join(club.tokens["Cy"]), 201)["player_id"] == game.player("Cy")
    game.act("start")
    game.knock_out("Zed", "Cy", "BOB")

    assert club.points() == {"Bob": 3, "Cy": 2}
    guests = {each["name"]: each["namesake"] for each in club.get("/guests")["guests"]}
    assert guests == {"ann": {"member_id": club.ids["Ann"], "name": "Ann"}, "Zed": None}

    club.act("rename_member", member_id=club.ids["Bob"], name="Robert")
    club.add("Bob")
    game.act("undo")
    game.knock_out("ann")
    assert club.points() == {"Robert": 4, "Cy": 2}


def test_a_member_has_one_seat_which_follows_them_to_a_new_device(api, club):
    game = club.game("holdem").join("Ann", "Bob")
    game.act("start")
    club.act("merge_members", member_id=club.ids["Ann"], into=club.ids["Cy"])

    first, again = (ok(game.try_join(club.tokens["Cy"], request_id="r" * 22), 201) for _ in "12")

    seen = api.view(game.id, first["token"])
    assert (first, seen["you"], len(seen["players"])) == (again, "p1", 2)
    assert seen["log"][-1]["text"] == "Ann's seat was taken up on a new device."
    assert api.try_act(game.id, game.tokens["Ann"], "fold").status_code == 401
    assert game.try_join(club.tokens["Bob"], request_id="r" * 22).status_code == 409
    game.act("remove_player", player_id="p2")
    assert refused(game.try_join(club.tokens["Bob"])) == (403, "removed")
    assert club.points() == {"Cy": 2, "Bob": 1}


def test_a_seat_at_one_of_several_tables_follows_its_member_too(api, club):
    game = club.game("holdem", table_size=2).join("Ann", "Bob", "Cy", "Di")
    game.act("start")
    old = game.tokens["Ann"]
    table = api.view(game.id, old)["state"]["table"]

    assert api.view(game.id, game.join("Ann").tokens["Ann"])["state"]["table"] == table
    assert (
        api.request("GET", f"/api/v1/games/{game.id}?table={table}", token=old).status_code == 401
    )


def test_the_lock_and_approval_hold_for_members_but_not_for_the_host(api, club):
    game = club.game()
    game.act("require_approval")
    asked = [ok(game.try_join(club.tokens["Bob"]), 201) for _ in "12"]
    assert [(each["player_id"], each["pending"]) for each in asked] == [("p1", True)] * 2
    game.act("approve", player_id="p1")
    game.act("lock")
    assert refused(game.try_join(club.tokens["Cy"])) == (409, "locked")
    assert refused(game.try_join(club.tokens["admin"])) == (403, "members_only")

    ok(game.try_join(game.host, member_token=club.tokens["Ann"]), 201)

    assert game.act("start")["host_seat"] == game.player("Ann")
    game.knock_out("Bob")
    assert club.points() == {"Ann": 2, "Bob": 1}


def test_rows_that_the_host_merged_are_one_entrant(api, club):
    game = club.game("holdem", format="cash", buy_in=1000).join("Annie", "Ann", "Bob")
    game.act("start")
    game.act("end")
    game.act("merge_rows", player_id=game.player("Ann"), into=game.player("Annie"))

    result = club.get(f"/results/{club.get('/results')['results'][0]['result_id']}")
    assert {row["name"]: row["paid_in"] for row in result["rows"]} == {"Ann": 2000, "Bob": 1000}
    assert (result["entrants"], club.get("/guests")["guests"]) == (2, [])


def test_bots_are_entrants_but_not_guests(club):
    game = club.game("stones").join("Ann")
    ok(game.try_join(game.host, bot="random"), 201)
    game.act("start")
    game.act("end")
    assert club.get("/results")["results"][0]["entrants"] == 2
    assert (list(club.points()), club.get("/guests")["guests"]) == (["Ann"], [])


def test_playing_again_stays_in_the_club(api, club):
    second = play_again(club.game().play("Ann", "Bob"))
    assert [each["game_id"] for each in club.get()["games"]] == [second.id]

    second.act("start")
    second.knock_out("Bob")

    assert club.points() == {"Ann": 4, "Bob": 2}


def test_a_finished_game_is_added_by_its_host_who_is_an_admin(api, club):
    table = api.table("clock", ("Ann", "Bobby", "Cy"), {"buy_in": 1000})
    game = Game(club, table.game_id, table.host)

    def add(to=club, host_token=table.host):
        members = {"p2": club.ids["Bob"], "p3": None}
        body = {"game_id": table.game_id.lower(), "host_token": host_token, "members": members}
        return to.request("POST", "/games", json=body)

    assert refused(add()) == (409, "not_finished")
    game.knock_out("Cy", "Bobby")
    for token in ("wrong", table.tokens["p1"]):
        assert refused(add(host_token=token)) == (403, "host_only")
    assert ok(add(), 201) == ok(add(), 201)
    assert refused(add(to=Club(api))) == (409, "other_club")
    assert club.points() == {"Ann": 3, "Bob": 2}
    assert game.try_join(club.tokens["Ann"]).status_code == 409, "A name took a seat from a phone."
    game.act("undo")
    game.knock_out("Ann")
    assert club.nets() == {"Bob": 2000, "Ann": -1000, "Cy": -1000}


def test_a_game_with_no_settings_has_the_usual_ones(api, club):
    assert club.refusal("set_usual", kind="holdem", settings={"buy_in": -1}) == "invalid_settings"
    club.act("set_usual", kind="Holdem", settings={"buy_in": 2500})
    body = {"kind": "holdem", "name": "Tonight", "club_id": club.id}

    new = ok(api.request("POST", "/api/v1/games", json=body, token=club.tokens["admin"]), 201)

    assert api.view(new["game_id"])["settings"]["buy_in"] == 2500
    assert club.get()["usual"] == [{"kind": "holdem", "settings": {"buy_in": 2500}}]


def play_again(game):
    made = game.api.request("POST", f"/api/v1/games/{game.id}/next", token=game.host)
    return Game(game.club, ok(made, 201)["game_id"], game.host)


@pytest.mark.parametrize(
    ("action", "fields"),
    [("set_admin", {"admin": False}), ("revoke_links", {}), ("retire_member", {})],
)
def test_a_host_who_is_no_longer_an_admin_plays_again_outside_the_club(api, club, action, fields):
    club.act("set_admin", member_id=club.ids["Ann"])
    first = club.game(by="Ann").play("Ann", "Bob")
    club.act(action, member_id=club.ids["Ann"], **fields)

    second = play_again(first)

    seen = api.view(second.id)
    assert (seen["club_id"], seen["log"][-1]["text"][:28]) == (None, "This game is not the club's.")
    second.act("start")
    second.knock_out("Bob")
    assert club.points() == {"Ann": 2, "Bob": 1}


def test_a_game_that_is_ended_early_counts_unless_it_is_called_off(api, club):
    club.game(buy_in=1000).join("Ann", "Bob").act("end")
    assert club.get("/results")["total"] == 0

    false_start = club.game("holdem").join("Ann", "Bob")
    false_start.act("start")
    false_start.act("end")
    play_again(false_start)
    assert club.points() == {}

    game = club.game("holdem", buy_in=1000).join("Ann", "Bob")
    game.act("start")
    game.fold()
    game.act("end")
    assert sorted(club.points().values()) == [1, 2]
    game.act("mark_paid", player_id="p1")
    game.act("settle", method="refund")
    assert (club.points(), club.nets()) == ({}, {"Ann": 1000, "box": -1000})

    club.result({"Cy": 1})
    assert ok(Club(api, ()).upload(club.request("GET", "/export.csv").content), 201)["results"] == 1
    ok(club.request("POST", "/file", body=club.request("GET", "/file").content))


@pytest.mark.parametrize("settings", [{}, {"table_size": 2}], ids=["one table", "several"])
def test_a_members_own_link_shows_their_earlier_cards_and_a_new_one_does_not(api, club, settings):
    game = club.game("holdem", **settings).join("Ann", "Bob", "Cy", "Di")
    game.act("start")
    for _ in range(3):
        game.fold()

    def hands_seen():
        token = game.join("Ann").tokens["Ann"]
        history = api.request("GET", f"/api/v1/games/{game.id}/hands.txt", token=token)
        return history.text.count("Dealt to Ann [")

    assert hands_seen() > 0
    game.act("end")
    api.advance(10)
    play_again(game)
    assert hands_seen() > 0
    club.tokens["Ann"] = club.act("new_link", member_id=club.ids["Ann"])["token"]
    assert hands_seen() == 0
