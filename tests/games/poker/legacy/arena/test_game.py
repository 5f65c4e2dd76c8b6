from copy import deepcopy
from random import Random

import pytest
from pydantic import TypeAdapter

from tableside.clock import Clock
from tableside.errors import Illegal
from tableside.game import legal
from tableside.games.poker.legacy.arena.game import ArenaHoldem
from tableside.room.actions import parse_action
from tableside_cli.battle.scoring import scores
from tests.games.poker.legacy.arena.helpers import Arena, any_reply


def test_action_starts_after_the_button_on_every_street_even_heads_up():
    arena = Arena(2)
    assert (arena.prompt["dealer_button_index"], arena.prompt["id"]) == (0, 1)
    assert arena.play("check", "check").prompt["id"] == 1


@pytest.mark.parametrize(
    ("asked", "raised"), [(2, 2), (3, 3), (4, 3), (10**30, 3), (0, 1), (-7, 1)]
)
def test_a_raise_is_clamped_between_one_chip_and_the_pot(asked, raised):
    assert Arena(3).play(asked).game.entries[-1] == f"Player 1 took action Raise by {raised}."


def test_the_cap_does_not_count_the_call_being_made():
    arena = Arena(3).play(3, 100)
    assert arena.game.entries[-1] == "Player 2 took action Raise by 6."
    assert arena.prompt["current_highest_bet"] == 10


def test_any_raise_reopens_the_betting():
    arena = Arena(3).play(3, 1, "call", 1)
    assert arena.game.entries[-1] == "Player 1 took action Raise by 1."


def test_a_check_folds_when_chips_are_owed_and_a_call_of_nothing_is_a_call():
    assert Arena(4).play("call", 2, "check").game.entries[1:] == [
        "Player 1 took action Call.",
        "Player 2 took action Raise by 2.",
        "Player 3 took action Fold.",
    ]


def test_a_raise_from_a_stack_that_cannot_exceed_the_call_is_an_all_in_call():
    arena = Arena(3).jump_to(1, [500, 500, 4]).play(3, 5)
    assert arena.game.entries[-1] == "Player 2 took action Call."
    assert arena.prompt["players"][2] == {
        "id": 2,
        "player_state": {"state_type": "active", "details": {"bet": 4}},
        "total_money": 0,
    }


def test_the_only_player_with_chips_may_raise_and_is_not_asked_again():
    arena = Arena(2, "AsAd KsKd 2c7d9hJc3s", "KsKd AsAd 2c7d9hJc3s").jump_to(1, [997, 3])
    arena.play(2, 4)
    assert arena.game.previous_entries[1:-1] == [
        "Player 1 took action Raise by 2.",
        "Player 0 took action Raise by 4.",
        "Table advanced to flop.",
        "Table advanced to turn.",
        "Table advanced to river.",
    ]
    assert arena.game.stacks == [994, 6]


def test_a_player_with_exactly_the_ante_plays_and_one_with_less_is_out():
    arena = Arena(4).jump_to(9, [1, 2, 1000, 997], last_button=3)
    assert arena.game.death_rounds == [9, None, None, None]
    assert arena.game.entries == ["Table dealt round hand number: 9, dealer index: 1."]
    assert [player["total_money"] for player in arena.prompt["players"]] == [1, 0, 998, 995]


def test_when_the_ante_puts_everyone_all_in_nobody_is_asked():
    arena = Arena(2, *["AsAd KsKd 2c7d9hJc3s"] * 2).jump_to(1997, [500, 500])
    assert arena.game.places() == {"0": 1, "1": 2}


def test_players_who_fall_below_the_ante_together_share_first_place():
    game = Arena(3).jump_to(3001, [500, 500, 500]).game
    assert game.finished
    assert game.places() == {"0": 1, "1": 1, "2": 1}


def test_at_the_hand_limit_survivors_are_placed_by_their_chips():
    game = Arena(3, max_hands=1).play("fold", "fold").game
    assert (game.stacks, game.places()) == ([502, 499, 499], {"0": 1, "1": 2, "2": 2})


@pytest.mark.parametrize(
    ("player", "action", "code"),
    [
        ("1", {"type": "raise", "to": 4}, "above_pot"),
        ("1", {"type": "raise", "to": 0}, "bet_too_small"),
        ("1", {"type": "call"}, "nothing_to_call"),
        ("2", {"type": "fold"}, "not_your_turn"),
    ],
)
def test_a_strategy_is_held_to_legal(player, action, code):
    arena = Arena(3)
    before = deepcopy(arena.game)
    with pytest.raises(Illegal) as refusal:
        parse_action(arena.game, action).apply(arena.game, player, arena.step)
    assert (refusal.value.code, arena.game) == (code, before)


@pytest.mark.parametrize("players", [2, 5, 23])
def test_every_offered_move_is_taken_and_the_chips_stay_on_the_table(players):
    arena, rng = Arena(players, seed=players), Random(players)
    game = arena.game
    while player := game.to_act():
        assert game.view(None, Clock())["chips_in_play"] == 500 * players
        move = rng.choice(legal(game, player))
        if move["type"] == "raise":
            move["to"] = rng.choice([move["min"], move["max"]])
        parse_action(game, move).apply(game, player, arena.step)
    assert game.finished
    assert sum(game.stacks) == 500 * players
    assert sum(scores(game).values()) == 1


def test_a_view_holds_no_cards_but_the_viewers():
    game = Arena(3, "AsAd KsKd QsQd 2c7d9hJc3s").game
    assert [seat["cards"] for seat in game.view("1", Clock())["seats"]] == [
        None,
        ["Ks", "Kd"],
        None,
    ]
    assert [seat["cards"] for seat in game.view(None, Clock())["seats"]] == [None] * 3


def test_a_game_survives_being_stored():
    arena, rng, adapter = Arena(4), Random(1), TypeAdapter(ArenaHoldem)
    for _ in range(20):
        arena.play(any_reply(rng))
        assert adapter.validate_json(adapter.dump_json(arena.game)) == arena.game
