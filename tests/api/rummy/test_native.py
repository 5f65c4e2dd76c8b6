"""The game to 500, through the API that every game shares."""

import pytest

from tableside.games.rummy.bots.expert import expert
from tableside.room.members import ClubLink
from tableside.room.reporting import report
from tableside.room.requests import Act
from tests.api.rummy.helpers import stack_the_deck

HANDS = ("8h 2c Kd", "3s 3d Qc", "4s 4d Jc")
DAY = 86_400


def seated(api, *, bot=False, **settings):
    """Ann has drawn, and holds the 8♥ that would extend the run. Bob or a bot is next."""
    table = api.table("rummy", ["Ann", "Cy"], settings, start=False)
    next_player = api.join(
        table.game_id, "Bob", **({"token": table.host, "bot": "nop"} if bot else {})
    )
    api.act(table.game_id, table.host, {"type": "set_seating", "order": ["p1", "p3", "p2"]})
    api.act(table.game_id, table.host, "start")
    stack_the_deck(api, table.game_id, *HANDS, melds=["5h 6h 7h"], drawn=True)
    return table.game_id, table.tokens["p1"], next_player.get("token"), table.tokens["p2"]


def discard(card):
    return {"type": "discard", "card": card}


def test_of_two_players_calling_rummy_at_once_one_wins(api, monkeypatch):
    game_id, ann, bob, cy = seated(api)
    turn = api.act(game_id, ann, discard("8h"))["turn"]
    save = api.store.save

    def let_cy_in_first(stored):
        """Bob's call has been judged, and is about to be written."""
        monkeypatch.setattr(api.store, "save", save)
        api.referee.commit(game_id, Act(cy, "cy calls", {"type": "call_rummy"}, turn))
        save(stored)

    monkeypatch.setattr(api.store, "save", let_cy_in_first)
    lost = api.try_act(game_id, bob, "call_rummy", turn)

    assert (lost.status_code, api.metrics.counts["Conflicts"]) == (409, 1)
    view = api.view(game_id)
    assert (view["to_act"], view["state"]["owed"]) == ("p2", "8h")
    assert [seat["card_count"] for seat in view["state"]["seats"]] == [2, 3, 4]


@pytest.mark.parametrize("delay", [0, 1])
def test_a_bot_leaves_three_seconds_to_call_rummy(api, delay):
    game_id, ann, _, cy = seated(api, bot=True, bot_delay_seconds=delay)
    api.act(game_id, ann, discard("8h"))

    api.advance(2.9)
    assert api.view(game_id, cy)["legal"] == [{"type": "call_rummy", "count": 1, "choices": [1]}]
    api.advance(0.1)
    assert api.stored(game_id).game.moves[1].kind == "draw"


def test_a_bot_does_not_wait_when_there_is_nothing_to_call(api):
    game_id, ann, _, _ = seated(api, bot=True, bot_delay_seconds=0)

    assert api.act(game_id, ann, discard("Kd"))["to_act"] == "p2"


def test_a_game_rests_for_days_with_no_pause_and_no_wake_up(api):
    game_id, ann, _, cy = seated(api, bot=True)

    api.advance(5 * DAY)
    api.act(game_id, ann, discard("Kd"))
    api.advance(5)
    assert api.alarms.pending == []
    api.advance(20 * DAY)

    view = api.view(game_id, cy)
    assert (view["status"], view["to_act"]) == ("playing", "p2")
    assert api.act(game_id, cy, "draw")["state"]["phase"] == "play"


def test_a_refused_move_names_the_rule(api):
    game_id, ann, _, _ = seated(api)

    refused = api.try_act(game_id, ann, {"type": "lay_off", "cards": ["2C"], "meld": 0})

    assert refused.status_code == 409
    assert refused.json()["detail"].endswith("A run takes only cards of its own suit.")


def test_a_person_and_a_bot_play_deals_until_one_reaches_the_target(api):
    settings = {"target_score": 150, "jokers": True, "hand_size": 7, "bot_delay_seconds": 0}
    table = api.table("rummy", ["Ann"], settings, start=False)
    api.join(table.game_id, "Bot", token=table.host, bot="greedy")
    api.act(table.game_id, table.host, "start")

    while (view := api.view(table.game_id, table.tokens["p1"]))["status"] == "playing":
        if view["to_act"] == "p1":
            api.act(table.game_id, table.tokens["p1"], expert(view), view["turn"])
        else:
            api.advance(3)

    totals = {seat["player_id"]: seat["total"] for seat in view["state"]["seats"]}
    [winner] = [player["player_id"] for player in view["players"] if player["place"] == 1]
    assert totals[winner] == max(totals.values()) >= 150
    assert len(view["state"]["sheet"]) > 1


def test_a_take_back_is_applied_once_however_it_is_repeated(api):
    game_id, ann, _, _ = seated(api)
    api.act(game_id, ann, {"type": "lay_off", "cards": ["8h"], "meld": 0})
    seen = api.act(game_id, ann, discard("Kd"))
    entry = seen["also_legal"][0]
    assert (entry, seen["legal"]) == ({"type": "take_back", "move": "discard", "cards": ["Kd"]}, [])

    for _ in range(2):
        api.act(game_id, ann, entry, seen["turn"], "one tap")
    assert api.try_act(game_id, ann, entry, seen["turn"]).json()["code"] == "stale_turn"
    now = api.view(game_id)
    assert (now["to_act"], now["state"]["melds"][0]["cards"][-1]) == ("p1", "8h")
    assert api.stored(game_id).game.deal.pile == [0]


def test_a_bot_does_not_move_for_a_discard_that_was_taken_back(api):
    game_id, ann, _, _ = seated(api, bot=True, take_back_seconds=3)
    api.act(game_id, ann, discard("Kd"))
    api.advance(2.9)
    api.act(game_id, ann, "take_back")
    api.advance(60)

    assert [move["player_id"] for move in api.view(game_id)["state"]["moves"]] == ["p1", "p1"]


def test_a_latecomer_is_held_by_the_lock_and_by_approval_and_can_leave_again(api):
    table = api.table("rummy", ["Ann", "Bob"], {"latecomers": True})
    game_id = table.game_id
    api.act(game_id, table.host, "lock")
    assert not api.view(game_id)["can_join"]
    api.act(game_id, table.host, "unlock")
    api.act(game_id, table.host, "require_approval")
    cy = api.join(game_id, "Cy")
    assert api.view(game_id)["state"]["waiting"] == []

    api.act(game_id, table.host, {"type": "approve", "player_id": cy["player_id"]})
    seen = api.view(game_id, cy["token"])
    assert seen["state"]["waiting"] == [seen["you"]]
    assert "Cy joins from the next deal" in " ".join(entry["text"] for entry in seen["log"])
    seen = api.act(game_id, cy["token"], "leave")
    assert (len(seen["players"]), seen["standing"]) == (2, "left")


def test_a_clubs_result_has_the_latecomers_who_were_dealt_in_and_no_others(api):
    table = api.table("rummy", ["Ann", "Bob"], {"latecomers": True})
    api.join(table.game_id, "Cy")
    api.act(table.game_id, table.tokens["p2"], "leave")
    api.join(table.game_id, "Di")
    api.act(table.game_id, table.host, "end")
    room = api.stored(table.game_id)
    room.club = ClubLink(club_id="club", sponsor="")

    places = {each.name: each.place for each in report(room).finishers}
    assert places == {"Ann": 1, "Cy": 1, "Bob": 3}
