"""Whatever is sent, a club answers with a reason or stays sound."""

from random import Random

import pytest

from tableside.clubs.changes.actions import ACTIONS
from tableside.clubs.exporting import club_file
from tests.clubs.helpers import paid

JUNK = [None, True, -1, 10**30, 1.5, "", " ", "x" * 300, "\ud800", "=1", [], [{}], {}, "0001-01-01"]
DAYS = ["1900-01-01", "2026-01-02", "2027-01-15", "2199-12-31"]
MEMBERS = ["m1", "m2", "m3", "m4", "m5"]
READS = ["/standings", "/race", "/champions", "/results", "/guests", "/payments", "/members/m1"]
READS += ["/members/m1/statement", "/results/r1", "/export.csv", "/export.csv?of=payments"]


def likely_values(club):
    [guest] = [each["guest_id"] for each in club.get("/guests")["guests"]]
    results = [each["result_id"] for each in club.get("/results")["results"]]
    parties = [*MEMBERS, guest, None]
    return {
        **dict.fromkeys(("member_id", "into"), MEMBERS),
        **dict.fromkeys(("date", "starts", "ends"), DAYS),
        **dict.fromkeys(("from", "to"), parties),
        **dict.fromkeys(("name", "title", "place", "note"), ("Ann", "Eve", "Guest")),
        **dict.fromkeys(("amount", "buy_in", "entrants", "earlier"), (0, 3, 500)),
        "guest_id": [guest],
        "result_id": results,
        "season_id": ["s1", "s2"],
        "payment_id": ["y1"],
        "link_id": ["a1", "a2"],
        "kind": ["rummy", "typed"],
        "settings": [{}, {"jokers": True}],
        "scoring": [{"formula": "root"}, {"formula": "neau", "best_of": 1}],
        "rows": [club.rows({"Bob": 1, "Guest": 2}), club.rows({"Guest": paid(1, 5, paid_in=5)})],
        "time": ["23:59"],
        "time_zone": ["Asia/Tokyo"],
        "coming": ["yes", None],
    }


@pytest.mark.parametrize("seed", range(2))
def test_no_action_fails_the_server_or_spoils_the_club(club, seed):
    rng, accepted = Random(seed), set()
    club.result({"Ann": paid(1, 3000), "Bob": 2, "Guest": 3}, buy_in=1000)
    club.game(buy_in=1000).play("Cy", "Guest", "Ann")
    likely = likely_values(club)
    for count in range(600):
        action, fields = rng.choice(list(ACTIONS)), {}
        for name, field in ACTIONS[action].model_fields.items():
            name = field.alias or name
            if name != "type" and (field.is_required() or rng.random() < 0.4):
                choices = JUNK if rng.random() < 0.1 else likely.get(name, [True, False])
                fields[name] = rng.choice(choices)
        before = club.item()
        response = club.send(action, **fields)

        assert response.status_code < 500, (action, fields)
        assert response.is_success or club.item() == before
        if response.is_success:
            accepted.add(action)
        if count % 40 == 0:
            club.nets()
            assert all(club.request("GET", route).is_success for route in READS)
            club_file.read(club.request("GET", "/file").content)
    assert len(accepted) > 0.8 * len(ACTIONS)
