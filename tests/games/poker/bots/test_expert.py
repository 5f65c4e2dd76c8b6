import subprocess
import sys
from random import Random

import pytest

from tableside.cards import parse_cards
from tableside.games.poker.bots import BOTS
from tableside.games.poker.bots.holdings import HOLDINGS, grade, has_draw
from tableside.games.poker.bots.situation import Situation
from tableside.games.poker.game import Holdem
from tableside.games.poker.legacy.arena.game import ArenaHoldem
from tableside.room.actions import parse_action
from tableside.room.deadlines import rules_deadlines
from tableside_evaluator import rank
from tests.games.poker.bots.turns import facing, started, view_of


def choices(view, tries=8):
    return [BOTS["expert"].make(Random(seed))(view) for seed in range(tries)]


def kinds(view, tries=8):
    return {choice["type"] for choice in choices(view, tries)}


def test_it_opens_more_hands_the_later_its_position():
    assert kinds(facing("Kd 9s")) == {"fold"}
    assert kinds(facing("Kd 9s", "fold fold fold")) == {"raise"}
    assert kinds(facing("7d 2s", "fold fold fold")) == {"fold"}
    assert choices(facing("Ad As"), 1) == [{"type": "raise", "to": 125}]


def test_with_a_short_stack_it_goes_all_in_or_folds():
    assert choices(facing("Ad 8s", "fold fold", big_blinds=8), 1) == [{"type": "raise", "to": 400}]
    assert kinds(facing("8d 3s", "fold fold", big_blinds=8)) == {"fold"}


def test_it_calls_an_all_in_more_lightly_when_the_stacks_are_short():
    assert kinds(facing("Kd 9s", "400", players=2, big_blinds=8)) == {"call"}
    assert kinds(facing("Kd 9s", "5000", players=2)) == {"fold"}
    assert kinds(facing("Qd Qs", "5000", players=2)) == {"call"}


def minimum_raises(count):
    return " ".join(str(100 + 50 * number) for number in range(count))


def test_a_run_of_raises_shows_a_wild_table_and_not_many_great_hands():
    assert "fold" not in kinds(facing("Ad Js", minimum_raises(7), players=10), 3)
    assert kinds(facing("Ad Js", "150 fold fold fold fold 450 fold", players=10), 3) == {"fold"}


def test_between_two_who_keep_raising_it_goes_all_in_or_folds_however_cheap_the_call():
    moves = "100 150 call 200 250"

    assert choices(facing("Ad Qs", moves, players=3), 1) == [{"type": "raise", "to": 5000}]
    assert kinds(facing("9d 5s", moves, players=3), 3) == {"fold"}


def test_at_a_careful_table_it_respects_an_all_in():
    moves = "fold fold 125 fold fold 5000"

    assert kinds(facing("Kd Js", moves), 3) == {"fold"}
    assert kinds(facing("Kd Ks", moves), 3) == {"call"}


def test_it_draws_at_a_good_price_and_not_at_a_bad_one():
    moves, board = "150 call check check", "Kh Qh 7c 2d"

    assert "fold" not in kinds(facing("5h 4h", f"{moves} 50", board=board, players=2))
    assert kinds(facing("5h 4h", f"{moves} 600", board=board, players=2)) <= {"fold", "raise"}


def test_on_the_river_it_raises_the_best_hand_and_bluffs_the_worst_only_sometimes():
    moves, board = "150 call check check check check", "Kh Qh 7c 2d 9h"

    assert kinds(facing("Ah 4h", f"{moves} 200", board=board, players=2)) == {"raise"}
    assert kinds(facing("5c 4c", moves, board=board, players=2), 20) == {"check", "raise"}


def test_the_price_of_a_call_leaves_out_chips_that_cannot_be_won():
    view = facing("Ad As", "5000", players=2)
    next(s for s in view["state"]["seats"] if s["player_id"] == view["you"])["stack"] = 150
    view["legal"] = [{"type": "fold"}, {"type": "call", "amount": 150}]

    now = Situation.of(view)

    assert (now.to_call, now.pot, now.stack) == (150, 250, 150)


@pytest.mark.parametrize(
    ("cards", "board", "draws"),
    [
        ("5h4h", "KhQh7c", True),
        ("Ah4d", "KhQh7h", True),
        ("9c8d", "Th7s2d", True),
        ("9c8d", "Jh7s2d", False),
        ("AcAd", "9h8s7d6c", False),
        ("5c4d", "KhQh7h2h", False),
        ("5h4h", "KhQh7c2d3s", False),
    ],
)
def test_a_draw_needs_the_hole_cards_and_a_card_to_come(cards, board, draws):
    assert has_draw(parse_cards(cards), parse_cards(board)) == draws


def test_a_grade_is_the_percentage_of_holdings_that_are_better():
    board = parse_cards("Kh Qh 7c 2d 9h")
    strengths = {cards: rank([*cards, *board]) for cards in HOLDINGS if not set(cards) & set(board)}
    for cards in Random(1).sample(sorted(strengths), 40):
        better = sum(other > strengths[cards] for other in strengths.values()) / len(strengths)
        equal = sum(other == strengths[cards] for other in strengths.values()) / len(strengths)
        assert grade(cards, board) == pytest.approx(100 * (better + equal / 2), abs=1)


@pytest.mark.parametrize(
    ("rules", "players", "settings"),
    [
        (Holdem, 2, {"starting_stack": 420}),
        (Holdem, 3, {"starting_stack": 7, "levels": [{"small_blind": 1, "big_blind": 1}]}),
        (Holdem, 10, {"levels": [{"small_blind": 200, "big_blind": 400, "ante": 50}]}),
        (Holdem, 5, {"format": "cash", "starting_stack": 700}),
        (
            Holdem,
            6,
            {
                "big_blind_ante": True,
                "levels": [{"small_blind": 500, "big_blind": 999, "ante": 999}],
            },
        ),
        (ArenaHoldem, 23, {}),
    ],
)
def test_every_move_is_legal_and_repeats_from_its_seed(rules, players, settings):
    game, step = started(rules.create(settings), players)
    for number in range(80):
        while not game.to_act() and rules_deadlines(game):
            step.now_ms = min(game.deadlines())
            game.on_deadline(step)
        if not game.to_act():
            break
        view = view_of(game)
        strategy = BOTS["random" if number % 5 == 4 else "expert"]
        move = strategy.make(Random(number))(view)
        if number % 10 == 0:
            assert move == strategy.make(Random(number))(view)
        parse_action(game, move).apply(game, view["you"], step)

    assert number > 3


def test_it_needs_no_numpy():
    program = "import sys, tableside.games.poker.bots; print('numpy' in sys.modules)"

    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False"
