import threading

import httpx
import pytest

from tableside_cli.client import Client
from tableside_cli.contest.show import Scoreboard, Standing, running_show
from tableside_cli.network import listen
from tableside_functions import wiring
from tests.support.contest_show import Entrants, billing
from tests.support.live import wait_until

FINAL = Scoreboard([Standing("best", games=2, score=1), Standing("other", games=2, score=0)])
SEED = 2**63 - 25


@pytest.fixture
def served(tmp_path, monkeypatch):
    monkeypatch.setenv("TABLESIDE_DATA", str(tmp_path / "game nights"))
    with (
        listen(0, lan=False) as listener,
        running_show(billing("stones", bot_delay_seconds=0), listener) as show,
        httpx.Client(base_url=show.own_url.removesuffix("/contest")) as http,
    ):
        yield show, http
    wiring.install(None)
    assert not list(tmp_path.iterdir()), "the host's own games are left alone"


def sit(http, name="Ann", device="a" * 16):
    return http.post("/api/v1/contest/seats", json={"name": name, "device": device})


def test_the_seed_and_the_seats_wait_for_the_end_and_bad_requests_are_told_why(served):
    show, http = served
    show.update(FINAL)
    assert http.get("/api/v1/contest").json()["result"] is None
    assert http.get("/api/v1/contest/table").status_code == 204
    assert sit(http).json()["code"] == "contest_not_over"

    show.finish(FINAL, SEED, Entrants(None))
    assert http.get("/api/v1/contest").json()["result"] == {"seed": str(SEED), "opponent": "best"}
    refused = [
        sit(http, name=" "),
        sit(http, name="x" * 41),
        sit(http, device=""),
        sit(http, name="x" * 3000),
        http.post("/api/v1/contest/seats", content=b"\xff["),
        http.delete("/api/v1/contest"),
        http.post("/api/v1/games", json={"kind": "stones", "name": "Mine"}),
    ]
    assert [reply.status_code for reply in refused] == [422, 422, 422, 413, 422, 404, 401]

    framing = "frame-ancestors 'self'"
    assert framing in http.get("/", follow_redirects=True).headers["content-security-policy"]
    assert framing not in http.get("/play/K7MQ3X").headers["content-security-policy"]


def test_a_strategy_that_is_stuck_in_one_game_holds_up_no_other(served):
    show, http = served
    is_stuck, released = threading.Event(), threading.Event()

    def strategy(seen):
        if seen["players"][0]["name"] == "Slow":
            is_stuck.set()
            released.wait()
        return seen["legal"][0]

    def reply_to_a_move(name, client):
        seat = sit(http, name, name * 4).json()
        game = seat["game_id"], seat["token"]
        seen = wait_until(lambda: (v := client.view(*game))["to_act"] == v["you"] and v)
        turn = client.act(*game, seen["legal"][0], seen["turn"])["turn"]
        return lambda: client.view(*game)["turn"] > turn

    show.finish(FINAL, SEED, Entrants(strategy))
    with Client(str(http.base_url)) as client:
        slow = sit(http, "Slow", "Slow" * 4).json()
        seen = client.view(slow["game_id"], slow["token"])
        if seen["to_act"] == seen["you"]:
            client.act(slow["game_id"], slow["token"], seen["legal"][0], seen["turn"])
        wait_until(is_stuck.is_set)
        wait_until(reply_to_a_move("Quick", client), "the move in the other game")
    released.set()
