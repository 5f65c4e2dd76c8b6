"""The shipped policy. These hold for any sound one, so that training again does not break them."""

from collections import Counter
from itertools import combinations, pairwise
from random import Random

import pytest

import tableside_master
from tableside.cards import card_names
from tableside.games.poker.bots import BOTS
from tableside.games.poker.bots.master import shipped, trained_mix
from tableside.games.poker.bots.master.decision import Decision, Move
from tableside.games.poker.bots.master.features import STARTING_SHARES
from tableside.games.poker.bots.master.policy import Policy
from tableside.games.poker.bots.master.reading import read
from tableside.games.poker.game import Holdem
from tableside.games.poker.legacy.arena.game import ArenaHoldem
from tableside.room.actions import parse_action
from tableside.room.deadlines import rules_deadlines
from tests.games.poker.bots.turns import facing, started, view_of
from tests.games.poker.helpers import level, random_evening
from tests.games.poker.helpers import started as started_with

FOLD = Move("fold")
TO_THE_RIVER = "150 call check check check check"


def folds(*turn, **more):
    return trained_mix(facing(*turn, **more)).get(FOLD, 0)


def share_played(moves="", **table):
    """Of all holdings, before the flop."""
    decision = Decision(shipped(), facing("As Ks", moves, **table))
    return sum(
        share * (1 - decision.mix(bucket).get(FOLD, 0))
        for bucket, share in enumerate(STARTING_SHARES)
    )


def mixes_after(moves, *stacks, **settings):
    """For each starting bucket. A is the small blind."""
    night = started_with(*stacks, payouts=[100], **settings)
    night.play(moves)
    decision = Decision(shipped(), night.raw_view(night.to_act))
    return [decision.mix(bucket) for bucket in range(len(STARTING_SHARES))]


def test_the_policy_is_under_ten_megabytes_and_one_of_another_version_is_refused():
    data = tableside_master.PATH.read_bytes()
    assert len(data) <= 10_000_000
    with pytest.raises(ValueError, match="version 0"):
        Policy(memoryview(data.replace(b'"version": 1', b'"version": 0', 1)))


@pytest.mark.parametrize("players", [2, 3, 6, 10])
@pytest.mark.parametrize("big_blinds", [3, 10, 30, 100, 200])
def test_it_never_folds_aces_before_the_flop(players, big_blinds):
    for moves in ("", "100", str(50 * big_blinds)):
        assert folds("As Ad", moves, players=players, big_blinds=big_blinds) == 0


def test_it_plays_more_hands_the_later_its_position():
    first, button = share_played(), share_played("fold fold fold")
    assert 0.1 < first < 0.3 < button < 0.65 < share_played(players=2)


def test_it_calls_an_all_in_more_lightly_when_the_stacks_are_short():
    short, deep = (share_played(str(50 * n), players=2, big_blinds=n) for n in (10, 100))
    assert 0.3 < short < 0.45
    assert 0.02 < deep < 0.15


def test_on_the_river_it_keeps_the_best_hand_and_lets_the_worst_go():
    turn = {"board": "Kh Qh 7c 2d 9h", "players": 2}
    assert folds("Ah 4h", f"{TO_THE_RIVER} 4850", **turn) == 0
    assert Move("call") not in trained_mix(facing("4c 3s", f"{TO_THE_RIVER} 300", **turn))


def test_no_size_of_bet_is_a_threshold_past_which_it_suddenly_folds():
    shares = []
    for bet in range(50, 1500, 10):
        view = facing("As Ks", f"{TO_THE_RIVER} {bet}", board="Kh Qh 7c 2d 9h", players=2)
        decision = Decision(shipped(), view)
        shares.append([decision.mix(bucket).get(FOLD, 0) for bucket in range(0, 100, 5)])
    steps = [abs(a - b) for pair in pairwise(shares) for a, b in zip(*pair, strict=True)]
    assert max(steps) < 0.15
    assert sum(shares[0]) < sum(shares[-1]) / 2


def test_an_all_in_for_a_little_more_than_the_last_is_taken_for_a_call():
    raised, called = (
        mixes_after(f"C all-in; D {move}; A fold", 10_000, 9900, 9900, 10_000)
        for move in ("all-in", "call")
    )
    assert [mix.get(FOLD) for mix in raised] == [mix.get(FOLD) for mix in called]
    assert sum(FOLD in mix for mix in raised) > 140


def test_it_never_folds_its_last_few_chips_at_a_huge_price():
    mixes = mixes_after("C 300; D 1000; A fold", 10_000, 110, 10_000, 10_000)
    assert any(mixes)
    assert not any(FOLD in mix for mix in mixes if mix)


@pytest.mark.parametrize(
    ("moves", "stacks"),
    [("C all-in", (10_000, 10_000, 400, 10_000)), ("C 250", (200_000,) * 6)],
    ids=["over a short stack, with deep ones behind", "far deeper than it was trained"],
)
def test_it_risks_no_more_than_a_large_raise(moves, stacks):
    assert 500 < max(move.to or 0 for mix in mixes_after(moves, *stacks) for move in mix) < 2000


def test_a_small_blind_whose_ante_took_all_their_chips_is_not_a_dead_one():
    night = started_with(10, 5000, 5000, levels=[level(ante=10)])
    _, players = read(night.raw_view(night.to_act)["state"])
    assert [night.name(player) for player in players] == ["A", "B", "C"]


def test_it_mixes_its_play_as_often_as_it_says():
    views = (facing(" ".join(card_names(c)), players=2) for c in combinations(range(20, 52), 2))
    view = next(each for each in views if max(trained_mix(each).values()) < 0.7)
    play = BOTS["master"].make(Random(1))
    made = Counter(Move(**play(view)) for _ in range(1000))
    assert {move: n / 1000 for move, n in made.items()} == pytest.approx(
        trained_mix(view), abs=0.05
    )


def test_the_names_of_the_suits_make_no_difference():
    for moves, board in [
        ("150 call", "Kh 9h 4c"),
        ("150 call check check", "Kh 9h 4c 4s"),
        (TO_THE_RIVER, "Kh 9h 4c 4s 2h"),
    ]:
        for cards in ("Ah 5h", "Qh Jc", "9c 8c"):
            swap = str.maketrans("cdhs", "hcsd")
            one = facing(cards, moves, board=board, players=2)
            other = facing(cards.translate(swap), moves, board=board.translate(swap), players=2)
            assert trained_mix(one) == trained_mix(other)


@pytest.mark.parametrize(
    ("rules", "settings"),
    [(Holdem, {"variant": "omaha"}), (Holdem, {"limit": "fixed_limit"}), (ArenaHoldem, {})],
)
def test_in_a_game_that_it_was_not_trained_for_it_plays_as_the_expert(rules, settings):
    game, step = started(rules.create(settings), 4)
    while not game.to_act():
        step.now_ms = min(rules_deadlines(game))
        game.on_deadline(step)
    for seed in range(3):
        view = view_of(game)
        move = BOTS["master"].make(Random(seed))(view)
        assert move == BOTS["expert"].make(Random(seed))(view)
        parse_action(game, move).apply(game, view["you"], step)


@pytest.mark.parametrize("seed", range(12))
def test_every_move_that_it_weighs_is_legal_whatever_happens_at_the_table(seed):
    """Straddles, dead blinds, short all-ins, latecomers and corrections all come up."""
    asked = 0
    for night, _, _ in random_evening(seed, steps=150, real_cards=False):
        view = night.raw_view(night.to_act) if night.to_act else {"legal": []}
        legal = {entry["type"]: entry for entry in view["legal"]}
        if "fold" in legal and (mix := trained_mix(view)):
            asked += 1
            assert sum(mix.values()) == pytest.approx(1)
            for move in mix:
                offer = legal[move.type]
                assert move.to is None or offer["min"] <= move.to <= offer["max"]
            assert FOLD not in mix or "check" not in legal
    assert asked
