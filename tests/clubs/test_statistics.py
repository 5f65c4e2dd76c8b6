"""A season's statistics come with each game's result."""

import json

from tableside.ports import PortFailure, is_club
from tests.clubs.helpers import ok, refused

CASH = {"format": "cash", "buy_in": 1000, "next_hand_delay_seconds": 0}


def play(club, names, hands, **settings):
    """In each hand the first to act raises, and the rest fold."""
    game, api = club.game("holdem", **CASH | settings).join(*names), club.api
    game.act("start")
    for turn in range(hands * len(names)):
        awaited = api.stored(game.id).player(api.view(game.id)["to_act"]).name
        move = "fold" if turn % len(names) else {"type": "raise", "to": 150}
        api.act(game.id, game.tokens[awaited], move)
    return game


def hands(club, query=""):
    return {row["name"]: row["hands"] for row in club.get(f"/stats{query}", "Ann")["rows"]}


def test_a_season_adds_up_its_games_and_outlives_them(api, club):
    games = [
        play(club, ["Ann", "Bob"], 4),
        play(club, ["Ann", "Cy", "Guest"], 3, format="tournament"),
    ]
    assert hands(club) == {}
    for game in games:
        game.act("end")
    club.game().play("Ann", "Di")
    api.advance(10)
    for game in games:
        del api.store.games[game.id]

    seen = club.get("/stats")

    assert (seen["games"], seen["kinds"]) == (2, ["cash", "tournament"])
    ann = seen["rows"][0]
    assert (ann["games"], ann["hands"], ann["pfr"], ann["three_bet_sample"]) == (2, 7, 3 / 7, 4)
    assert hands(club) == {"Ann": 7, "Bob": 4, "Cy": 3}
    assert hands(club, "?kind=cash") == {"Ann": 4, "Bob": 4}
    assert refused(club.request("GET", "/stats", None)) == (401, "token_required")


def test_a_result_that_is_mailed_late_and_revised_counts_once(api, club, monkeypatch):
    game = play(club, ["Ann", "Bob"], 2)
    save = api.store.save

    def saves_but_fails(item):
        save(item)
        if is_club(item.game_id):
            raise PortFailure

    with monkeypatch.context() as patch:
        patch.setattr(api.store, "save", saves_but_fails)
        game.act("end")
    api.advance(10)
    game.act("mark_paid", player_id=game.player("Ann"))
    api.advance(10)

    assert hands(club) == {"Ann": 2, "Bob": 2}


def test_the_counts_follow_merges_guests_corrections_and_strikes(club):
    game = play(club, ["Ann", "Bob", "Cy", "Guest", "Second phone"], 1)
    game.act("end")
    game.act("merge_rows", player_id=game.player("Second phone"), into=game.player("Ann"))
    assert hands(club) == {"Ann": 2, "Bob": 1, "Cy": 1}

    club.act("merge_members", member_id=club.ids["Cy"], into=club.ids["Bob"])
    assert hands(club) == {"Ann": 2, "Bob": 2}
    club.act("unmerge_member", member_id=club.ids["Cy"])
    club.act("adopt_guest", guest_id=club.get("/guests")["guests"][0]["guest_id"])
    assert hands(club) == {"Ann": 2, "Bob": 1, "Cy": 1, "Guest": 1}

    result_id = club.get("/results")["results"][0]["result_id"]
    rows = club.get(f"/results/{result_id}")["rows"]
    club.act("correct_result", result_id=result_id, rows=rows)
    assert club.refusal("follow_game", result_id=result_id) == "not_corrected"
    rows = [row | {"member_id": club.ids["Di"]} if row["name"] == "Cy" else row for row in rows]
    club.act("correct_result", result_id=result_id, rows=rows)
    assert hands(club) == {"Ann": 2, "Bob": 1, "Di": 1, "Guest": 1}

    club.act("strike_result", result_id=result_id)
    assert hands(club) == {}


def test_a_tournament_of_several_tables_reports_the_hands_of_them_all(api, club):
    game = club.game("holdem", table_size=2).join("Ann", "Bob", "Cy", "Di")
    game.act("start")
    for token in game.tokens.values():
        seen = api.view(game.id, token)
        if seen["to_act"] == seen["you"]:
            api.act(game.id, token, "fold", turn=seen["turn"])
    game.act("end")
    api.advance(3)

    assert hands(club) == dict.fromkeys(["Ann", "Bob", "Cy", "Di"], 1)


def test_the_counts_move_with_the_clubs_file_and_are_checked(club):
    play(club, ["Ann", "Bob"], 2).act("end")
    whole = club.request("GET", "/file").json()
    ok(club.request("POST", "/file", body=json.dumps(whole)))
    assert hands(club) == {"Ann": 2, "Bob": 2}

    whole["results"][0]["outcome"]["rows"][0][-1][0] = -1

    assert refused(club.request("POST", "/file", body=json.dumps(whole))) == (422, "bad_club_file")
