"""Random hands played in step by pokerkit and by us: the same choices, and the same result.

The largest blind and a big-blind ante are always paid in full here. Short of that pokerkit's rules
are not ours, and the recorded hands cover it.
"""

from collections import Counter
from random import Random

import pytest
from pokerkit import Automation, HandHistory, NoLimitTexasHoldem

from tableside.cards import CARD_NAMES
from tableside.errors import Illegal
from tableside.games.poker import hand as engine
from tableside.games.poker.history.phh.files import read_hands
from tableside.games.poker.history.phh.history import read_history
from tableside.games.poker.history.phh.replay import rules_for
from tests.games.poker.history.phh.helpers import replay_text

BLINDS = [(5, 10), (5, 10), (0, 10), (5, 10, 20), (5, 10, 20, 40), (5, 10, 0, -10)]
ANTES = [(True, 0), (True, 3), (False, 3), (False, {1: 10})]
BY_HAND = {Automation.HOLE_DEALING, Automation.BOARD_DEALING, Automation.CARD_BURNING}


def random_table(rng):
    players = rng.randint(2, 9)
    blinds = rng.choice(BLINDS)[:players]
    trimmed, antes = rng.choice(ANTES)
    game = NoLimitTexasHoldem(tuple(set(Automation) - BY_HAND), trimmed, antes, blinds, 10)
    stacks = [rng.randint(1, rng.choice([25, 60, 200, 900])) for _ in range(players)]
    for seat in [0] if players == 2 else {1, blinds.index(max(blinds))}:
        stacks[seat] += max(blinds) + 10
    return game, game(stacks, players)


def as_phh(game, state):
    history = HandHistory.from_game_state(game, state)
    history.ante_trimming_status = game.ante_trimming_status
    return history.dumps()


def agreed_raises(state, hand, seen):
    """Where pokerkit would let a short all-in reopen the betting, nobody raises."""
    ours = engine.raise_range(hand, hand.to_act)
    least = state.min_completion_betting_or_raising_to_amount
    most = state.max_completion_betting_or_raising_to_amount
    if least and not ours:
        with pytest.raises(Illegal) as refusal:
            engine.check_move(hand, hand.to_act, "raise", most)
        assert refusal.value.code == "not_reopened"
        seen["not reopened"] += 1
    else:
        assert ours == (least and (least, most))
    return ours


def move_both(rng, state, hand, seen):
    seat, price = state.actor_index, state.checking_or_calling_amount
    if hand.to_act is None:
        assert (hand.able, price) == ([seat], 0)
        state.check_or_call()
        return
    assert (hand.to_act, engine.owed(hand, seat)) == (seat, price)
    raises = agreed_raises(state, hand, seen)
    if raises and rng.random() < 0.3:
        to = rng.choice([*raises, rng.randint(*raises)])
        seen["short all-in"] += to < hand.high_bet + hand.raise_size
        state.complete_bet_or_raise_to(to)
        engine.act(hand, seat, "raise", to)
    elif price and rng.random() < 0.25:
        state.fold()
        engine.act(hand, seat, "fold")
    else:
        state.check_or_call()
        engine.act(hand, seat, "call" if price else "check")


def compare(seed, seen):
    rng = Random(seed)
    game, state = random_table(rng)
    history = read_history(read_hands(as_phh(game, state))["1"])
    hand = engine.start_hand(history.stacks, history.stakes, rules=rules_for(history.game))
    pack = rng.sample(range(52), 52)
    while state.status:
        if state.can_burn_card("??"):
            state.burn_card("??")
        elif any(state.hole_dealing_statuses):
            state.deal_hole(CARD_NAMES[pack.pop()])
        elif state.board_dealing_count:
            cards = [pack.pop() for _ in range(state.board_dealing_count)]
            state.deal_board("".join(CARD_NAMES[card] for card in cards))
            engine.deal_street(hand, cards)
        else:
            move_both(rng, state, hand, seen)

    replay = replay_text(as_phh(game, state))
    assert replay.outcome == "unrecorded", (seed, replay.fault)
    pots = replay.hand.awards
    seen["side pots"] += len(pots) > 1
    # pokerkit gives all odd chips to one winner, and joins pots that have the same winners.
    odd_chips = sum(pot.amount % len(pot.winners) for pot in pots)
    gaps = [
        abs(ours - theirs) for ours, theirs in zip(replay.hand.stacks, state.stacks, strict=True)
    ]
    assert max(gaps) <= odd_chips, seed
    seen["other odd chips"] += any(gaps)


def test_random_hands_offer_the_same_moves_and_end_the_same():
    seen = Counter()
    for seed in range(200):
        compare(seed, seen)
    assert min(seen["side pots"], seen["short all-in"]) > 40
    assert seen["other odd chips"] < 5
