import json
from dataclasses import replace

import pytest

from tableside.games.poker.variants.catalogue import VARIANTS
from tableside_cli.contest.show import featured
from tableside_cli.contest.show.featured import MAX_OFFERS, OFFER_SECONDS, FeaturedTable, film
from tableside_cli.contest.show.replay import Unrepeatable
from tests.support.contest_show import billing, played_game

EXTRAS = [
    {"rotation": "horse"},
    {"dealers_choice": True},
    {"variant": "omaha", "bomb_pot_every": 2, "bomb_pot_boards": 2, "run_it_twice": True},
]


@pytest.fixture(autouse=True)
def few_samples(monkeypatch):
    monkeypatch.setattr("tableside_cli.contest.show.cameras.RUN_OUT_SAMPLES", 44)
    monkeypatch.setattr("tableside.games.poker.table.run_out.RUN_OUT_SAMPLES", 44)


@pytest.mark.parametrize("settings", [{"variant": name} for name in VARIANTS] + EXTRAS, ids=str)
def test_every_poker_game_is_filmed_with_each_live_hand_face_up(settings):
    billed = billing(**settings)
    for seed in range(4):
        game = played_game(billed, ["call", "random", "call"], seed)
        *in_play, last = film(billed, game)

        assert len(in_play) == len(game.moves)
        for frame in in_play:
            seats = frame["view"]["state"]["seats"]
            held = {seat["player_id"]: seat["down_cards"] + len(seat["up_cards"]) for seat in seats}
            shown = {player: len(cards) for player, cards in frame["cards"].items()}
            assert shown == {player: count for player, count in held.items() if count}
            if frame["chances"]:
                assert frame["chances"].keys() == shown.keys()
                assert sum(frame["chances"].values()) == pytest.approx(1)
        net = last["view"]["state"]["last_hand"]["net"]
        assert [2 * net[f"p{seat}"] for seat in (1, 2, 3)] == list(game.scores)


def test_on_the_river_the_whole_chance_is_the_winners_and_a_draw_game_has_none():
    game = played_game(billing(), ["call", "call"], seed=2)
    frames = film(billing(), game)
    assert [frames[-2]["chances"][player] for player in ("p1", "p2")] == [
        score > 0 for score in game.scores
    ]
    assert 0 < frames[0]["chances"]["p1"] < 1

    badugi = billing(variant="badugi")
    assert not any(f["chances"] for f in film(badugi, played_game(badugi, ["call", "call"])))


def test_a_forfeit_is_shown_as_the_fold_that_it_was():
    game = played_game(billing(), ["call"] * 3, forfeits={1})
    moves = film(billing(), game)[-1]["view"]["state"]["last_hand"]["actions"]
    assert [move["type"] for move in moves if move["player_id"] == "p2"] == ["fold"]


def test_rummy_is_shown_from_the_first_move_of_its_last_deal():
    billed = billing("rummy", target_score=200)
    first, *_, last = film(billed, played_game(billed, ["greedy", "greedy"]))

    state = first["view"]["state"]
    assert state["deal_number"] == last["view"]["state"]["deal_number"] > 1
    assert [move["number"] for move in state["moves"]] == [1]
    assert [len(cards) for cards in first["cards"].values()] == [
        seat["card_count"] for seat in state["seats"]
    ]
    assert last["view"]["status"] == "finished"


def test_a_long_game_is_cut_to_its_beginning_and_its_end(monkeypatch):
    monkeypatch.setattr(featured, "MAX_FRAMES", 5)
    frames = film(billing("stones"), played_game(billing("stones"), ["random", "random"]))
    assert [frame["view"]["status"] for frame in frames] == ["playing"] * 5 + ["finished"]


def test_a_game_that_ends_otherwise_than_it_did_is_passed_over():
    good = played_game(billing(), ["call", "call"], seed=2)
    wrong = replace(good, scores=[-3 * score for score in good.scores])
    with pytest.raises(Unrepeatable):
        film(billing(), wrong)

    table = FeaturedTable(billing())
    table.offer(wrong)
    assert table.on_show() is None


def test_every_screen_gets_the_same_game_until_it_has_had_its_time():
    now = [0.0]
    table = FeaturedTable(billing(), lambda: now[0])
    table.offer(played_game(billing(), ["call", "call"], seed=2, names=["Ann", "Bo"]))
    table.offer(played_game(billing(), ["call", "call"], names=["Cy", "Di"], forfeits={0, 1}))

    body, elapsed_ms = table.on_show()
    frames = json.loads(body.plain)["frames"]
    assert (frames[0]["view"]["players"][0]["name"], elapsed_ms) == ("Ann", 0), "the longer hand"
    length_ms = sum(frame["hold_ms"] for frame in frames)
    now[0] = (length_ms - 100) / 1000
    assert table.on_show() == (body, length_ms - 100)
    now[0] = length_ms / 1000
    seen = json.loads(table.on_show()[0].plain)["frames"][-1]["view"]
    assert (seen["players"][0]["name"], seen["state"]["last_hand"]["hand_number"]) == ("Cy", 2)


def test_the_engine_is_asked_for_few_games_and_none_that_has_no_screen():
    now = [0.0]
    table, game = FeaturedTable(billing(), lambda: now[0]), played_game(billing(), ["call"] * 2)
    for _ in range(MAX_OFFERS):
        assert table.wants_game()
        table.offer(game)
    assert not table.wants_game()
    now[0] = OFFER_SECONDS
    assert table.wants_game()
    assert not FeaturedTable(billing("arena")).wants_game()


def test_no_frame_holds_the_seed():
    seed = 7_654_321_987_654
    assert str(seed) not in json.dumps(film(billing(), played_game(billing(), ["call"] * 2, seed)))
