from math import log10, sqrt

import pytest

from tests.clubs.helpers import Club, paid, refused


def test_the_founder_can_name_the_first_season(api):
    club = Club(api, season_name="Saison 1")
    assert [season["name"] for season in club.get()["seasons"]] == ["Saison 1"]


def test_third_of_150_at_twenty_is_163_09(api):
    club = Club(api, scoring={"formula": "root"})
    club.result({"Ann": 3}, buy_in="20.00", entrants=150)
    assert club.points() == {"Ann": 163.09}


@pytest.mark.parametrize(
    ("formula", "buy_in", "by_place"),
    [
        ("linear", 2000, lambda k, e: 5 - k),
        ("root", 2000, lambda k, e: 10 * sqrt(4 / k) * (1 + log10(20.25))),
        ("root", 0, lambda k, e: 10 * sqrt(4 / k) * (1 + log10(0.25))),
        ("neau", 2000, lambda k, e: sqrt(4 * 400 / e) / (k + 1)),
        ("neau", 0, lambda k, e: 2 / (k + 1)),
    ],
)
@pytest.mark.parametrize("last", [3, 4])
def test_a_tie_shares_the_places_that_it_covers(api, formula, buy_in, by_place, last):
    club = Club(api, scoring={"formula": formula})
    rebuyer = {"place": 2, "paid_in": 4000}
    club.result({"Ann": 1, "Bob": rebuyer, "Cy": 2, "Di": last}, buy_in=buy_in, settled=True)

    expected = {
        "Ann": by_place(1, 20),
        "Bob": (by_place(2, 40) + by_place(3, 40)) / 2,
        "Cy": (by_place(2, 20) + by_place(3, 20)) / 2,
        "Di": by_place(4, 20),
    }
    assert club.points() == pytest.approx(expected, abs=0.005)


def test_each_point_is_explained_and_only_the_best_results_count(api):
    club = Club(api, scoring={"best_of": 2, "knockout_points": 0.5, "attendance_points": 1})
    club.result({"Ann": {"place": 1, "knockouts": 2}, "Bob": 2, "Cy": 3}, "2026-01-01")
    club.result({"Bob": 1, "Ann": 2}, "2026-03-01")
    club.result({"Ann": 1, "Bob": 1, "Cy": 3}, "2026-02-01")

    ann = club.get(f"/members/{club.ids['Ann']}", "Bob")
    race = club.get("/race")

    assert club.points() == {"Ann": 8.5, "Bob": 6.5, "Cy": 4}
    assert [(each["points"], each["counted"]) for each in ann["results"]] == [
        (2, False),
        (3.5, True),
        (5, True),
    ]
    assert [(part["text"], part["points"]) for part in ann["results"][2]["parts"]] == [
        ("Place 1 of 3: 3 − 1 + 1", 3),
        ("Knockouts: 2 × 0.5", 1),
        ("Turning up", 1),
    ]
    records = [
        [each[f] for f in ("name", "ahead", "behind", "level")] for each in ann["head_to_head"]
    ]
    assert records == [["Bob", 1, 1, 1], ["Cy", 2, 0, 0]]
    assert race["dates"] == ["2026-01-01", "2026-02-01", "2026-03-01"]
    assert [each["points"] for each in race["runners"]] == [[5, 8.5, 8.5], [3, 6.5, 6.5], [2, 4, 4]]
    chat = club.request("GET", "/standings.txt").text
    assert chat == "Fridays – Season 1\n1. Ann – 8.5\n2. Bob – 6.5\n3. Cy – 4\n"


def test_a_right_to_left_name_stays_before_its_points_in_the_chat(club):
    club.add("محمد")
    club.result({"محمد": 1, "Ann": 2})
    lines = club.request("GET", "/standings.txt").text.splitlines()
    assert lines[1:] == ["1. \u2068محمد\u2069 – 2", "2. Ann – 1"]


def test_a_new_season_ends_the_last_and_crowns_its_champions(club):
    club.result({"Ann": 1, "Bob": 2}, "2026-05-01")
    club.result({"Bob": 1, "Ann": 2}, "2026-12-31")
    club.result({"Cy": 1, "Ann": 2}, "2027-01-01")
    assert club.get("/champions")["titles"] == []

    seen = club.act("start_season", name="2027", starts="2027-01-01")

    [title] = club.get("/champions")["titles"]
    assert (seen["club"]["season_id"], club.points()) == (seen["id"], {"Cy": 2, "Ann": 1})
    assert club.column("rank", "?season=s1") == {"Ann": 1, "Bob": 1}
    assert [each["name"] for each in title["champions"]] == ["Ann", "Bob"]
    assert club.get("/results/r1")["season_id"] == "s1"
    assert club.get("/results?season=s1")["total"] == 2
    assert club.refusal("edit_season", season_id="s1", starts="2027-02-01") == "ends_before_start"
    club.act("delete_season", season_id=seen["id"])
    assert club.refusal("delete_season", season_id="s1") == "last_season"
    club.act("edit_season", season_id="s1", ends=None)
    assert club.points() == {"Ann": 4, "Bob": 3, "Cy": 2}


def test_the_admin_chooses_which_kinds_count(club):
    club.game(buy_in=1000).play("Ann", "Bob")
    club.result({"Cy": 1, "Di": 2})
    club.act("edit_season", season_id="s1", scoring={"attendance_points": 1})
    club.act("edit_season", season_id="s1", scoring={"kinds": ["Typed", "rummy"]})

    assert (club.points(), club.nets()) == ({"Cy": 3, "Di": 2}, {"Ann": 1000, "Bob": -1000})
    assert club.refusal("edit_season", season_id="s1", scoring={"kinds": ["golf"]})


@pytest.mark.parametrize(
    ("finishes", "code"),
    [
        ({"Ann": paid(1, 1999), "Bob": 2}, "unbalanced"),
        ({"Ann": {"place": 1, "paid_in": 1000}, "Bob": 2}, "unbalanced"),
        ({"Ann": paid(1, 2000, paid_in_cash=1001), "Bob": 2}, "more_than_paid_in"),
        ({"Ann": 1, "Bob": 3}, "bad_place"),
        ({"Ann": 2, "Bob": 2}, "bad_place"),
        ({"Ann": 1, "Bob": {"place": 2, "member_id": "m1"}}, "listed_twice"),
        ({"Ann": {"place": 1, "member_id": "m9"}}, "no_such_member"),
        ({"Ann": 0}, "invalid_body"),
        ({"Ann": None}, "invalid_body"),
        ({}, "invalid_body"),
    ],
)
def test_a_typed_night_that_cannot_be_is_refused(club, finishes, code):
    before = club.item()
    assert refused(club.try_result(finishes, buy_in=1000)) == (422, code)
    assert club.item() == before


def test_a_result_is_corrected_and_struck_out(club):
    result_id = club.result({"Ann": paid(1, 3000), "Bob": 2, "Guest": 3}, buy_in=1000)
    rows = club.get(f"/results/{result_id}")["rows"]
    club.act("correct_result", result_id=result_id, rows=rows, title="January")
    assert not club.get(f"/results/{result_id}")["corrected"]

    rows[0]["place"], rows[1]["place"], rows[1]["paid_out"] = 2, 1, 3000
    assert club.refusal("correct_result", result_id=result_id, rows=rows) == "unbalanced"
    rows[0]["paid_out"] = 0
    club.act("correct_result", result_id=result_id, rows=rows)
    assert club.points() == {"Bob": 3, "Ann": 2}
    assert club.nets() == {"Bob": 2000, "Ann": -1000, "Guest": -1000}

    club.act("strike_result", result_id=result_id)
    [listed] = club.get("/results")["results"]
    assert (club.points(), club.nets(), listed["struck"], listed["title"]) == (
        {},
        {},
        True,
        "January",
    )
    club.act("strike_result", result_id=result_id, struck=False)
    assert club.points() == {"Bob": 3, "Ann": 2}


def test_a_misspelt_amount_is_refused_and_not_dropped(club):
    response = club.try_result({"Ann": {"place": 1, "payout": 4000}, "Bob": 2}, buy_in=2000)
    assert (response.status_code, "payout" in response.json()["detail"]) == (422, True)
