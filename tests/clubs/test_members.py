import pytest

from tableside.clubs.changes.actions import ACTIONS
from tests.clubs.helpers import Club, ok, paid, refused

READS = ["", "/standings", "/standings.txt", "/race", "/champions", "/members/m1", "/guests"]
READS += ["/members/m1/statement", "/results", "/results/r1", "/balances", "/payments"]
READS += ["/export.csv", "/next.ics"]


def test_only_the_clubs_own_tokens_read_it(api, club):
    club.result({"Ann": 1, "Bob": 2})
    club.act("set_next", date="2030-01-01")
    other, game = Club(api), club.game().join("Ann")
    strangers = [None, other.tokens["admin"], other.tokens["Ann"], game.host, game.tokens["Ann"]]

    for route in READS:
        assert club.request("GET", route, "Bob").status_code == 200, route
    for route in [*READS, "/file"]:
        for token in [*strangers, club.ticket]:
            assert club.request("GET", route, token).status_code == 401, route


def test_a_clubs_token_opens_no_game(api, club):
    own, others, plain = club.game(), Club(api).game(), api.create()["game_id"]
    for token in (club.tokens["admin"], club.tokens["Ann"]):
        assert api.request("GET", f"/api/v1/games/{own.id}", token=token).status_code == 401
        assert api.try_act(own.id, token, "end").status_code == 401
        assert own.try_join(token, bot="random").status_code == 401
        for game_id in (others.id, plain):
            joining = api.request("POST", f"/api/v1/games/{game_id}/players", json={}, token=token)
            assert joining.status_code == 401
    assert api.request("GET", f"/api/v1/games/club-{club.id}").status_code == 404


def test_a_member_can_do_nothing_of_an_admins(api, club):
    open_to_members = {name for name, change in ACTIONS.items() if change.for_members}
    game = {"kind": "rummy", "name": "Ours", "club_id": club.id}
    tries = [
        club.request("POST", "/members", "Ann", json={"name": "Eve"}),
        club.request(
            "POST", "/results", "Ann", json={"date": "2026-01-01", "rows": club.rows({"Ann": 1})}
        ),
        club.request("POST", "/games", "Ann", json={"game_id": "K7MQ3X", "host_token": "x"}),
        *(club.request("POST", each, "Ann") for each in ("/imports", "/imports/preview", "/file")),
        club.request("GET", "/file", "Ann"),
        club.send("set_admin", "Ann", member_id=club.ids["Ann"]),
        api.request("POST", "/api/v1/games", json=game, token=club.tokens["Ann"]),
    ]

    assert {refused(each) for each in tries} == {(403, "admin_only")}
    assert open_to_members == {"answer", "confirm_payment", "strike_payment"}
    assert club.get(who="Ann")["admin_links"] == []


def test_creating_a_club_needs_the_create_key(api):
    api.configure(create_key="open-sesame")
    body, key = {"name": "Ours"}, {"X-Create-Key": "open-sesame"}
    assert api.request("POST", "/api/v1/clubs", json=body).status_code == 401
    assert api.request("POST", "/api/v1/club-files").status_code == 401
    assert api.request("POST", "/api/v1/clubs", json=body, headers=key).status_code == 201


def test_links_work_for_years_until_they_are_revoked(api, club):
    ann = club.ids["Ann"]
    links = [club.tokens["Ann"], *(club.act("new_link", member_id=ann)["token"] for _ in "12")]
    api.advance(5 * 365 * 86_400)

    assert [club.get(who=link)["you"]["name"] for link in links] == ["Ann"] * 3
    assert club.refusal("new_link", member_id=ann) == "too_many_links"
    club.act("revoke_links", member_id=ann)
    assert {club.request("GET", who=link).status_code for link in links} == {401}
    assert club.get(who=club.act("new_link", member_id=ann)["token"])["you"]["member_id"] == ann


def test_a_repeated_request_gives_the_same_member_and_token(club):
    body = {"name": "Eve", "request_id": "one"}
    first, again = (ok(club.request("POST", "/members", json=body), 201) for _ in "12")

    assert (first, len(club.get()["members"])) == (again, 5)
    assert first["token"].encode() not in club.request("GET", "/file").content
    assert club.refusal("add_member", request_id="one", name="Flo") == "request_id_reused"


@pytest.mark.parametrize("name", [" ANN ", "A\u200bnn", "", "x" * 41, "a\x07"])
def test_a_name_must_be_new_and_printable(club, name):
    assert club.refusal("add_member", name=name) in ("name_taken", "invalid_action")
    assert club.refusal("rename_member", member_id=club.ids["Bob"], name=name)


def test_a_renamed_or_retired_member_keeps_their_results(club):
    club.result({"Ann": paid(1, 2000), "Bob": 2}, buy_in=1000)
    club.act("rename_member", member_id=club.ids["Ann"], name="Annie")
    club.act("retire_member", member_id=club.ids["Bob"])

    assert (club.points(), club.nets()) == ({"Annie": 2, "Bob": 1}, {"Annie": 1000, "Bob": -1000})
    assert refused(club.request("GET", who="Bob")) == (403, "retired")
    assert refused(club.game().try_join(club.tokens["Bob"])) == (403, "retired")
    club.act("retire_member", member_id=club.ids["Bob"], retired=False)
    assert club.get(who="Bob")["you"]["name"] == "Bob"


def test_a_merge_joins_results_money_and_links_and_can_be_undone(club):
    club.result({"Ann": paid(1, 2000), "Bob": 2}, buy_in=1000)
    club.result({"Bob": paid(1, 3000), "Cy": 2, "Ann": 3}, buy_in=1000)
    before = club.points(), club.nets()

    club.act("merge_members", member_id=club.ids["Cy"], into=club.ids["Ann"])

    assert (club.points(), club.column("played")) == ({"Ann": 4, "Bob": 4}, {"Ann": 2, "Bob": 2})
    assert club.nets() == {"Bob": 1000, "Ann": -1000}
    assert club.get(who="Cy")["you"]["name"] == "Ann"
    assert club.refusal("merge_members", member_id="m1", into=club.ids["Cy"]) == "same_member"
    club.act("unmerge_member", member_id=club.ids["Cy"])
    assert (club.points(), club.nets()) == before


def test_revoking_also_ends_the_links_of_those_who_were_merged_in(club):
    club.act("merge_members", member_id=club.ids["Cy"], into=club.ids["Ann"])
    club.act("revoke_links", member_id=club.ids["Ann"])
    assert club.request("GET", who="Cy").status_code == 401


def test_the_admins_role_is_shared_taken_back_and_recovered(club):
    club.act("set_admin", member_id=club.ids["Ann"])
    second = club.act("new_admin_link", "Ann")
    for action in ("revoke_links", "retire_member"):
        assert club.refusal(action, "Ann", member_id=club.ids["Ann"]) == "own_role"
    assert club.refusal("revoke_admin_link", link_id="a1") == "own_role"
    club.act("revoke_admin_link", second["token"], link_id="a1")
    assert club.request("GET").status_code == 401

    def recover(ticket):
        return club.request("POST", "/tokens", None, json={"ticket": ticket})

    tokens = [ok(recover(club.ticket), 201)["admin_token"] for _ in range(9)]
    seen = club.get(who=tokens[-1])
    assert (seen["is_admin"], len(seen["admin_links"])) == (True, 8)
    ticket = club.act("new_recovery_ticket", "Ann")["token"]
    statuses = [recover(each).status_code for each in (club.ticket, club.tokens["Ann"], ticket)]
    assert statuses == [401, 401, 201]


def test_the_next_night_has_who_is_coming_and_a_calendar_file(api):
    club = Club(api, time_zone="America/New_York")
    assert club.request("GET", "/next.ics").status_code == 404
    night = {"date": "2027-07-02", "time": "20:30", "place": "Ann's; flat 2, " + "é" * 60}
    club.act("set_next", **night)
    club.act("answer", "Ann", coming="no")
    club.act("answer", "Ann", coming="yes", date="2027-07-02")
    club.act("answer", coming="maybe", member_id=club.ids["Bob"])
    club.act("set_next", **night, note="Bring chips")

    seen = club.get(who="Ann")["next_night"]
    answers = [[each["name"] for each in seen[answer]] for answer in ("yes", "maybe", "no")]
    assert (answers, seen["unanswered"], seen["your_answer"]) == ([["Ann"], ["Bob"], []], 2, "yes")
    assert club.refusal("answer", "Ann", coming="no", member_id=club.ids["Bob"]) == "admin_only"
    text = club.request("GET", "/next.ics", "Bob").text
    assert max(len(line.encode()) for line in text.split("\r\n")) <= 75
    lines = text.replace("\r\n ", "").split("\r\n")
    assert {"DTSTART:20270703T003000Z", "LOCATION:Ann's\\; flat 2\\, " + "é" * 60} <= {*lines}

    club.act("set_next", date="2027-07-09")
    assert club.get()["next_night"]["yes"] == []
    assert club.refusal("answer", "Ann", coming="yes", date="2027-07-02") == "night_moved"
    assert "DTSTART;VALUE=DATE:20270709" in club.request("GET", "/next.ics").text
    api.advance(365 * 86_400)
    assert club.get()["next_night"] is None
    assert club.refusal("set_next", date="2027-07-09") == "date_passed"


@pytest.mark.parametrize("zone", ["Mars/Olympus", "../etc", "", "Europe", "a\0b", "tzdata.zi"])
def test_an_unknown_time_zone_is_refused(club, zone):
    assert club.refusal("edit_club", time_zone=zone) == "invalid_action"


def test_a_request_id_that_is_used_again_much_later_revives_no_link(club, monkeypatch):
    monkeypatch.setattr("tableside.clubs.changes.base.MAX_RECEIPTS", 1)
    revoked = club.act("new_link", request_id="1", member_id=club.ids["Ann"])["token"]
    club.act("revoke_links", member_id=club.ids["Ann"])

    club.act("new_link", request_id="1", member_id=club.ids["Bob"])

    assert club.request("GET", who=revoked).status_code == 401
