import pytest

from tests.clubs.helpers import Club, ok, refused

CLEAN = """\
date,name,place,buy_in,paid_out
2025-01-03,José,1,20.00,59.50
2025-01-03,Ann,2,20.00,0.50
2025-01-03,Zoë Lee,3,20.00,
2025-02-14,Ann,1,20.00,40.00
2025-02-14,José,2,20.00,0
"""
SEMICOLONS = CLEAN.replace(",", ";").replace(".", ",")


def dated(first, second):
    return SEMICOLONS.replace("2025-01-03", first).replace("2025-02-14", second)


AS_SAVED = {
    "clean": CLEAN,
    "decimal commas": SEMICOLONS,
    "tabs, in UTF-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "Windows": CLEAN.replace("\n", "\r\n").replace("20.00", "€20"),
    "an old Mac's line ends": CLEAN.replace("\n", "\r"),
    "a byte-order mark": CLEAN.encode("utf-8-sig"),
    "a title": "sep=;\nPoker, by date, 2025;;\n\n" + SEMICOLONS,
    "empty rows": CLEAN.replace("\n", "\n,,,,\n \n") + "-,-,-,,\n",
    "letter case": CLEAN.replace(
        "date,name,place,buy_in", "DATE, Player ,Place,Buy In (€)"
    ).replace("14,Ann", "14, ANN "),
    "extra columns": "".join(f"note {n},{line},\n" for n, line in enumerate(CLEAN.splitlines())),
    "ordinals": CLEAN.replace(",1,", ",1st,").replace(",2,", ",2ND,").replace(",3,", ",3.,"),
    "totals": CLEAN + "Total,,9,100,100\n,Total,,100,100\n",
    "the header again": CLEAN.replace("2025-02-14,Ann", CLEAN.split()[0] + "\n2025-02-14,Ann"),
    "merged cells": CLEAN.replace("2025-01-03,Ann", ",Ann").replace("2025-02-14,J", ",J"),
    "day first": dated("3.1.25", "14.02.2025"),
    "month first": dated("1/3/2025 19:30", "2/14/2025"),
    "months by name": dated("Friday, January 3rd, 2025", "14 février 25"),
    "a count of days": dated("45660", "45702"),
}


@pytest.mark.parametrize("content", AS_SAVED.values(), ids=AS_SAVED)
def test_a_file_is_read_however_it_was_saved(api, content):
    club = Club(api, ["Ann"])

    assert ok(club.upload(content), 201) == {"results": 2, "members": 2}
    assert club.points() == {"Ann": 4, "José": 4, "Zoë Lee": 1}
    assert club.column("net") == {"Ann": 50, "José": 1950, "Zoë Lee": -2000}
    assert [each["date"] for each in club.get("/results")["results"]] == [
        "2025-02-14",
        "2025-01-03",
    ]
    assert club.nets() == {}
    assert ok(club.upload(CLEAN), 201) == {"results": 0, "members": 0}


@pytest.mark.parametrize(
    ("content", "code", "said"),
    [
        (CLEAN.replace("Ann,2", "Ann,two-ish"), "bad_row", "Row 3: place is “two-ish”"),
        ("Title\n\n" + CLEAN.replace("Zoë Lee", ""), "bad_row", "Row 6: name"),
        (CLEAN.replace("Lee,3", "Lee,4"), "bad_row", "Row 4: Place 4 does not fit"),
        (CLEAN.replace("Zoë Lee", "ann"), "bad_row", "Row 4: ann is in row 3 too"),
        (CLEAN.replace("59.50", "59,50"), "bad_row", "Row 2 has more cells"),
        (CLEAN.replace("59.50", "1.234"), "bad_row", "1.234 is ambiguous"),
        (CLEAN.replace("59.50", "-5"), "bad_row", "Row 2: paid_out"),
        (CLEAN.replace("Zoë", '"Zoë'), "bad_row", "Row 4"),
        (CLEAN.replace("ë", "\ufffd"), "bad_row", "UTF-8"),
        (dated("2025-02-30", "2025-03-01"), "bad_row", "Row 2: “2025-02-30” is not a date"),
        (dated("2025-01-03", "Feb 14"), "bad_row", "Row 5: “Feb 14” is not a date"),
        (dated("03/01/2025", "2025-02-14"), "ambiguous_date", "2025-01-03 or 2025-03-01"),
        (dated("13/01/2025", "02/14/2025"), "mixed_dates", "row 5 has the month first"),
        (CLEAN.replace("place", "score"), "no_header", "Not found: place."),
        (CLEAN.replace("buy_in", "Name"), "bad_header", "Two columns"),
        (CLEAN.split()[0], "no_rows", "no results"),
        (b"PK\x03\x04\x14\x00\x00\x81\x8d", "not_text", "Save it as CSV"),
        (b"", "no_header", "date, name, place"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause_and_adds_nothing(club, content, code, said):
    before = club.item()
    for route in ("/imports", "/imports/preview"):
        response = club.upload(content, route)
        assert refused(response) == (422, code)
        assert said in response.json()["detail"]
    assert club.item() == before


def test_the_preview_shows_what_was_understood_and_saves_nothing(club):
    club.result({"Ann": 1, "Bob": 2}, "2025-01-03")
    content = (
        dated("03/01/2025", "04/02/2025").replace("59,50", "50").replace("out\n", "out;Beer\n")
    )
    before = club.item()

    seen = ok(club.upload(content, "/imports/preview?dates=day_first"))

    assert club.item() == before
    assert (seen["results"], seen["new_members"], seen["ignored_columns"]) == (
        2,
        ["José", "Zoë Lee"],
        ["Beer"],
    )
    assert (seen["date_order"], seen["last_date"]) == ("day_first", "2025-02-04")
    assert seen["nights"][0]["rows"][0] == {
        "name": "José",
        "is_new": True,
        "place": 1,
        "paid_in": 2000,
        "paid_out": 5000,
    }
    assert [note["text"][:24] for note in seen["notes"]] == [
        "The club has another res",
        "On 2025-01-03, 60.00 was",
    ]


@pytest.mark.parametrize(
    ("encoding", "name"),
    [("cp1251", "Иван"), ("gb18030", "李雷"), ("cp1250", "Łukasz"), ("cp1252", "José")],
)
def test_a_file_that_is_not_unicode_is_read_only_once_its_encoding_is_named(club, encoding, name):
    content = f"date,name,place\r\n2025-01-03,Ann,1\r\n2025-01-03,{name},2\r\n".encode(encoding)

    unnamed = club.upload(content)
    assert refused(unnamed) == (422, "unknown_encoding")
    assert unnamed.json()["detail"].startswith("Line 3 ")

    ok(club.upload(content, f"/imports?encoding={encoding}"), 201)
    assert club.points() == {"Ann": 2, name: 1}


def test_a_longer_file_adds_only_its_new_nights_whatever_was_changed_since(club):
    ok(club.upload(CLEAN), 201)
    ids = {each["name"]: each["member_id"] for each in club.get()["members"]}
    club.act("rename_member", member_id=ids["José"], name="Pepe")
    club.act("merge_members", member_id=ids["Zoë Lee"], into=ids["Di"])
    club.act("correct_result", result_id="r1", date="2025-01-04")
    club.act("strike_result", result_id="r2")

    added = club.upload(CLEAN + "2025-03-01,José,1,,\n2025-03-01,Zoë Lee,2,,\n")

    assert ok(added, 201) == {"results": 1, "members": 0}
    assert club.points() == {"Pepe": 5, "Ann": 2, "Di": 2}


def test_a_name_that_a_phone_typed_is_found_however_its_apostrophe_is_drawn(api):
    club = Club(api, ["Jo O’Neil–Lee"])
    ok(club.upload("date,name,place\n2025-01-03,jo o'neil-lee,1\n"), 201)
    assert club.points() == {"Jo O’Neil–Lee": 1}


def test_two_games_on_one_date_are_told_apart_by_a_column(club):
    rows = [
        f"2025-01-03,{name},{place},{game}"
        for game in "AB"
        for name, place in (("Ann", 1), ("Bob", 2))
    ]
    content = "\n".join(["date,name,place,game", *rows])
    assert [ok(club.upload(content), 201)["results"] for _ in "12"] == [2, 0]


def test_an_export_keeps_names_as_text_and_can_be_imported(api):
    names = ["=SUM(A1)", "+1", "@Bob;-2", 'Lee, "Ann"']
    club = Club(api, names)
    club.result(dict(zip(names, [1, 2, 2, 5], strict=True)), entrants=6, title="=1", buy_in=500)
    club.game(buy_in=1000).play(*names)
    club.act("strike_result", result_id=club.result({"+1": 1}))
    club.act("confirm_payment", **club.get("/balances")["payments"][0])

    files = {
        of: club.request("GET", f"/export.csv?of={of}", "+1").content.decode()
        for of in ("results", "standings", "balances", "payments", "members")
    }

    for text in files.values():
        assert text.startswith("\ufeff")
        assert "'=SUM(A1)" in text
        assert not any(f"{before}{start}" in text for before in ',;\n"' for start in "=+@")
    copy = Club(api, ())
    assert ok(copy.upload(files["results"]), 201) == {"results": 2, "members": 4}
    assert (copy.points(), copy.column("net")) == (club.points(), club.column("net"))
    assert ok(club.upload(files["results"]), 201) == {"results": 0, "members": 0}
