import zlib
from copy import deepcopy
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

from tableside.cards import draw
from tableside.errors import Illegal
from tableside.games.poker import hand as engine
from tests.games.poker.hand.helpers import deal, play_out, random_hand, random_move

STORED = TypeAdapter(engine.Hand)
seeds = st.integers(0, 2**32).map(Random)


def test_an_absent_player_checks_if_it_is_free_and_otherwise_folds():
    table = deal()
    table.c.calls()
    engine.check_or_fold(table.hand, 0)
    engine.check_or_fold(table.hand, 1)
    assert table.log[1:3] == [("fold", 0, 0), ("check", 1, 0)]


def test_a_move_cannot_be_taken_back_once_a_card_has_been_shown():
    table = deal()
    with table.refuses("cannot_undo"):
        engine.undo(table.hand)
    table.call_to("flop")
    with table.refuses("cannot_undo"):
        engine.undo(table.hand)
    table.a.folds()
    table.b.folds()
    with table.refuses("cannot_undo"):
        engine.undo(table.hand)


@given(seeds, st.booleans())
def test_undo_restores_the_hand_exactly(rng, real_cards):
    hand = random_hand(rng, real_cards=real_cards)
    while hand.to_act is not None:
        before, move = STORED.dump_json(hand), random_move(rng, hand)
        engine.act(hand, *move)
        if engine.can_undo(hand):
            engine.undo(hand)
            assert hand == STORED.validate_json(before)
            engine.act(hand, *move)


@given(seeds)
@settings(max_examples=300)
def test_chips_are_conserved_and_the_pots_add_up(rng):
    hand = random_hand(rng)
    chips = sum(hand.starting_stacks)
    while not hand.finished:
        assert sum(hand.stacks) + sum(hand.bets) + hand.pot == chips
        assert sum(pot.amount for pot in engine.pots(hand)) == hand.pot
        assert hand.shown == []
        engine.act(hand, *random_move(rng, hand))
    assert sum(hand.stacks) == chips
    assert min(hand.stacks) >= 0


@given(seeds)
@settings(max_examples=300)
def test_nobody_wins_more_from_a_player_than_they_put_in(rng):
    hand = play_out(rng, random_hand(rng, posts=False))
    for seat, won in enumerate(engine.winnings(hand)):
        assert won <= sum(hand.dead) + sum(min(paid, hand.paid[seat]) for paid in hand.paid)
        assert not won or seat in hand.shown or hand.live == [seat]


@given(seeds)
@settings(max_examples=30)
def test_exactly_the_offered_moves_are_accepted(rng):
    hand = random_hand(rng)
    while hand.to_act is not None:
        before = deepcopy(hand)
        offered = {move["type"]: move for move in engine.legal_moves(hand)}
        low, high = engine.raise_bounds(hand, hand.to_act)
        tries = [("fold", 0), ("check", 0), ("call", 0)]
        for kind, to in tries + [("raise", to) for to in (low - 1, low, high, high + 1)]:
            if kind in offered and offered[kind].get("min", 0) <= to <= offered[kind].get("max", 0):
                engine.check_move(hand, hand.to_act, kind, to)
            else:
                with pytest.raises(Illegal):
                    engine.act(hand, hand.to_act, kind, to)
            with pytest.raises(Illegal):
                engine.act(hand, (hand.to_act + 1) % len(hand.stacks), kind, to)
        assert hand == before
        engine.act(hand, *random_move(rng, hand))


def test_the_longest_war_of_raises_is_bounded_and_small_to_store():
    rng = Random(0)
    stacks = [10**9 - rng.randrange(10**6) for _ in range(10)]
    rules = engine.Rules(all_in_only_after=120)
    hand = engine.start_hand(stacks, engine.blinds(10, 500, 1000), draw(rng, 25), rules)
    while hand.to_act is not None:
        move = engine.legal_moves(hand)[-1]
        to = min(move.get("min", 0) + rng.randrange(1000), move.get("max", 0))
        engine.act(hand, hand.to_act, move["type"], to)
    assert len(hand.log) < 200
    assert len(zlib.compress(STORED.dump_json(hand))) < 2000
