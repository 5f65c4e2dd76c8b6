import subprocess
import sys
from random import Random

import pytest

from tableside.games.poker.bots import BOTS
from tableside.games.poker.formats.single_hand import SingleHand
from tableside.games.poker.variants.catalogue import VARIANTS
from tableside.room.actions import parse_action
from tests.games.poker.bots.test_expert import choices, kinds
from tests.games.poker.bots.turns import started, view_of
from tests.support.paths import ROOT

LIMITS = ("no_limit", "pot_limit", "fixed_limit")
BOMB_POT_SEED = 1
"""With `bomb_pot_every` at 2, it deals one."""


def moves_made(settings, names, seed):
    """The types of move in one hand. An illegal one raises."""
    game, step = started(SingleHand.create(settings), len(names), seed)
    bots = {f"p{at}": BOTS[name].make(Random(seed)) for at, name in enumerate(names)}
    made = set()
    while not game.finished:
        you = game.to_act()
        move = bots[you](view_of(game))
        parse_action(game, move).apply(game, you, step)
        made.add((names[int(you[1:])], move["type"]))
    return made


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_bot_moves_legally_at_every_limit(variant):
    for seed, limit in enumerate(LIMITS):
        settings = {"variant": variant, "limit": limit}
        assert moves_made(settings, ["expert", "call", "random", "novice"], seed)


def test_every_bot_chooses_a_game_and_votes_on_running_it_twice():
    choosing = {"dealers_choice": True, "rotation": [{"variant": "draw"}, {"variant": "razz"}]}
    all_in = {"run_it_twice": True, "starting_stack": 50}
    made = set()
    for name in BOTS:
        for seed in range(3):
            made |= moves_made(choosing, [name] * 2, seed) | moves_made(all_in, [name] * 2, seed)

    assert {(name, "choose_variant") for name in BOTS} <= made
    assert {("expert", "run_twice"), ("call", "run_once")} <= made


@pytest.mark.parametrize(
    "settings",
    [
        {"variant": "stud_hi_lo"},
        {"variant": "badugi", "starting_stack": 60},
        {"variant": "short_deck", "starting_stack": 120},
        {"variant": "crazy_pineapple", "bomb_pot_every": 2, "bomb_pot_boards": 2},
        {"variant": "big_o", "bomb_pot_every": 2, "bomb_pot_boards": 2},
    ],
)
def test_the_expert_moves_legally_at_a_full_table(settings):
    callers = ["call"] * (SingleHand.create(settings).seat_limit() - 1)

    assert moves_made(settings, ["expert", *callers], BOMB_POT_SEED)


def facing(settings, moves, cards, *, board="", second_board="", their_up_cards=""):
    """The view after `moves` between two: "100" raises, "d2" discards two, and "-" stays in."""
    game, step = started(SingleHand.create(settings), 2, BOMB_POT_SEED)
    for word in moves.split():
        view = view_of(game)
        move = BOTS["call"].make(None)(view)
        if word.isdigit():
            move = {"type": "raise", "to": int(word)}
        elif word != "-":
            move["cards"] = own_seat(view)["cards"][: int(word[1:])]
        parse_action(game, move).apply(game, view["you"], step)
    view = view_of(game)
    state, own = view["state"], own_seat(view)
    assert (len(state["board"]), len(own["cards"])) == (len(board.split()), len(cards.split()))
    state["board"], own["cards"] = board.split(), cards.split()
    if second_board:
        assert state["game"]["second_board"]
        state["game"]["second_board"] = second_board.split()
    if their_up_cards:
        for seat in state["seats"]:
            seat["up_cards"] = own["cards"][2:6] if seat is own else their_up_cards.split()
    return view


def own_seat(view):
    return next(seat for seat in view["state"]["seats"] if seat["player_id"] == view["you"])


def discards(view):
    return {" ".join(sorted(choice["cards"])) for choice in choices(view, 4)}


@pytest.mark.parametrize(
    ("variant", "cards", "thrown"),
    [
        ("badugi", "Ac 4d 7h 9s", ""),
        ("badugi", "Ac 2c 3d 4h", "2c"),
        ("badugi", "Ac Ad 2c Kc", "Ac Kc"),
        ("triple_draw", "8c 6d 4h 3s 2c", ""),
        ("triple_draw", "7c 6d 5h 4s 3c", "6d"),
        ("single_draw", "Ac 5d 4h 3s 2c", "Ac"),
        ("draw", "9c 8d 7h 6s 5c", ""),
        ("draw", "Kc Kd 7h 4s 2c", "2c 4s 7h"),
        ("draw", "Kc Tc 7c 4c 2d", "2d"),
        ("pineapple", "Kc 7d Kh", "7d"),
    ],
)
def test_it_makes_the_plain_discards(variant, cards, thrown):
    assert discards(facing({"variant": variant}, "- -", cards)) == {thrown}


def test_it_stands_on_a_jack_low_against_a_draw_and_breaks_it_against_a_pat_hand():
    settings, cards = {"variant": "single_draw"}, "Jc 7d 4h 3s 2c"

    assert discards(facing(settings, "150 450 - d2", cards)) == {""}
    assert discards(facing(settings, "150 450 - d0", cards)) == {"Jc"}


def test_it_can_guess_at_a_draw_when_it_holds_all_the_usual_cards_itself():
    view = facing({"variant": "draw"}, "- - d4 d0 100", "Ac Ad Ah As 2c")

    assert kinds(view, 1) == {"raise"}


def test_in_crazy_pineapple_it_keeps_what_fits_the_flop():
    view = facing({"variant": "crazy_pineapple"}, "- - - -", "Ac 9h 8h", board="Th 7h 6d")

    assert discards(view) == {"Ac"}


def test_in_omaha_one_card_of_the_suit_makes_no_flush():
    settings, moves, board = {"variant": "omaha"}, "- - - - - - 100", "Kh Qh 9h 4h 2c"

    assert kinds(facing(settings, moves, "Ah 8s 7d 6c", board=board), 4) == {"fold"}
    assert kinds(facing(settings, moves, "Ah 8h 7d 6c", board=board), 4) == {"raise"}


def test_it_values_the_low_half_and_the_second_board():
    moves, cards, board = "- - - - - - 100", "Ac 2d Tc Td", "Kh Qh 7h 6s 5c"
    bomb_pot = {"bomb_pot_every": 2, "bomb_pot_boards": 2}
    boards = {"board": board, "second_board": "3c 3d Js 9c 8d"}

    assert kinds(facing({"variant": "omaha"}, moves, "Ac 2d Jc Td", board=board), 4) == {"fold"}
    assert "fold" not in kinds(facing({"variant": "omaha_hi_lo"}, moves, cards, board=board), 4)
    assert "fold" not in kinds(facing(bomb_pot, "- - - - 200", "3h 3s", **boards), 4)
    assert kinds(facing(bomb_pot, "- - - - 200", "4d 2s", **boards), 4) == {"fold"}


def test_in_stud_it_reads_the_up_cards():
    settings, moves, cards = {"variant": "stud"}, "- - - - - - 100", "Jc Jd 9h 6s 2c 4d"

    assert kinds(facing(settings, moves, cards, their_up_cards="Kd Ks Qh Qc"), 4) == {"fold"}
    assert "fold" not in kinds(facing(settings, moves, cards, their_up_cards="Td 8s 5h 3c"), 4)


def test_it_calls_one_small_bet_for_a_huge_pot_but_not_with_nothing():
    settings, board = {"limit": "fixed_limit"}, "Kh Qh 9c 4d 2s"
    huge = "100 150 200 - 50 100 150 - 100 200 - 100"

    assert "fold" not in kinds(facing(settings, huge, "Qd Jc", board=board), 4)
    assert "call" not in kinds(facing(settings, huge, "6d 5c", board=board), 4)


def test_it_bluffs_only_now_and_then():
    view = facing({"variant": "single_draw"}, "150 - d1 d1", "8c 8d 4h 3s 2c")

    assert 0.1 < sum(choice["type"] == "raise" for choice in choices(view, 100)) / 100 < 0.5


def test_it_varies_its_choice_of_game():
    game, _ = started(SingleHand.create({"dealers_choice": True}), 2)

    assert len({choice["variant"] for choice in choices(view_of(game), 10)}) > 3


def test_a_game_of_no_limit_holdem_loads_nothing_for_the_others():
    program = """
import sys
from tests.games.poker.bots.test_every_variant import moves_made
for settings in ({}, {"variant": "razz"}):
    moves_made(settings, ["expert", "call", "random"], 1)
    print("tableside.games.poker.bots.any_variant" in sys.modules)
"""
    printed = subprocess.check_output([sys.executable, "-c", program], text=True, cwd=ROOT)

    assert printed.split() == ["False", "True"]
