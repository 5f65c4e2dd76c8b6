import pytest

from tableside.room.call_link import MAX_CALL_LINK
from tests.games.poker.field import Field

LINK = "https://meet.example.org/abc-defg?pwd=X1.2"


def pin(api, table, url, token=None):
    return api.try_act(table.game_id, token or table.host, {"type": "set_call_link", "url": url})


@pytest.mark.parametrize(
    "pasted",
    [
        LINK,
        f"  {LINK}\n",
        LINK.removeprefix("https://"),
        "HTTPS://Meet.Example.ORG/abc-defg?pwd=X1.2",
        f"Gran is inviting you.\nJoin: {LINK}\n\nOr dial: https://example.org/numbers",
        f"Join us ({LINK}).",
        f"\u200e<{LINK}>\u200b",
        f"加入会议：{LINK}，谢谢",
    ],
)
def test_a_link_is_read_as_people_paste_it(api, pasted):
    assert pin(api, api.table(), pasted).json()["call_link"] == LINK


def test_a_look_alike_host_name_is_spelled_out(api):
    link = pin(api, api.table(), "https://z\u043e\u043em.example/j").json()["call_link"]
    assert link == "https://xn--zm-fmca.example/j"


@pytest.mark.parametrize(
    ("pasted", "code"),
    [
        ("http://meet.example.org/a", "https_only"),
        ("zoommtg://example.org/join", "https_only"),
        ("javascript:alert(1)", "not_a_link"),
        ("123 456 789", "not_a_link"),
        ("https://", "not_a_link"),
        ("https://meet.example.org@other.example/", "not_a_link"),
        ("https://other.example\\.meet.example.org/", "not_a_link"),
        ("https://meet.example.org:99999/", "not_a_link"),
        ("https://[/", "not_a_link"),
        ("https://a..org/", "not_a_link"),
        ("a." * 15_000, "link_too_long"),
        (LINK.ljust(MAX_CALL_LINK + 1, "a"), "link_too_long"),
    ],
    ids=lambda each: each[:40],
)
def test_anything_else_is_refused_and_changes_nothing(api, pasted, code):
    table = api.table()
    pin(api, table, LINK)
    response = pin(api, table, pasted)
    assert (response.status_code, response.json()["code"]) == (422, code)
    assert api.view(table.game_id, table.host)["call_link"] == LINK


def test_only_those_in_the_game_see_it_and_only_the_host_sets_it(api):
    table = api.table("rummy")
    assert pin(api, table, LINK, table.tokens["p1"]).status_code == 403
    pin(api, table, LINK)
    api.act(table.game_id, table.host, {"type": "remove_player", "player_id": "p2"})

    tokens = table.tokens["p1"], table.tokens["p2"], None
    assert ["example" in str(api.view(table.game_id, t)) for t in tokens] == [True, False, False]


def test_each_change_is_logged_and_play_again_keeps_the_link(api):
    table = api.table()
    for url in (LINK, LINK + "3", LINK + "3", None):
        seen = pin(api, table, url).json()
    assert [entry["text"].split()[2] for entry in seen["log"]] == ["pinned", "changed", "removed"]

    pin(api, table, LINK)
    api.act(table.game_id, table.host, "end")
    path = f"/api/v1/games/{table.game_id}/next"
    next_id = api.request("POST", path, token=table.host).json()["game_id"]
    assert api.view(next_id, table.tokens["p1"])["call_link"] == LINK


def test_it_reaches_every_table(api):
    field = Field(api, 4, 2)
    field.act("host", "set_call_link", url=LINK)
    assert {field.get(who=player)["call_link"] for player in field.tokens} == {LINK}
    assert field.table(1)["call_link"] is None
