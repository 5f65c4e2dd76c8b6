"""Local best response, on players whose answers are known."""

from random import Random

import numpy as np
import pytest

from tableside.games.poker.bots.master.decision import Move
from tableside.games.poker.bots.master.features import HOLDINGS, holding_index
from tableside.games.poker.hand import act, blinds, start_hand
from tableside.games.poker.history.turns import turn_view
from tableside_cli.training.buckets import by_strength, sweep
from tableside_cli.training.ranking import summed
from tableside_cli.training.response.responder import PLAYERS, Responder
from tableside_cli.training.response.targets import Blind, Expert, Master

pytestmark = pytest.mark.long


class Folder:
    def move(self, view):
        return {"type": "fold" if any(m["type"] == "call" for m in view["legal"]) else "check"}

    def chances(self, view):
        return {Move(**self.move(view)): np.ones(HOLDINGS)}


def test_it_takes_every_blind_from_a_player_who_always_folds():
    won = Responder(Folder(), first_street=0).winnings(deals=10, seed=1)
    assert won.interval() == pytest.approx((75, 75))


def test_from_a_player_who_always_calls_it_takes_what_is_worked_out_directly():
    """On the river, it should put in its other 99 big blinds with any hand that is ahead."""
    rng, edges = np.random.default_rng(1), []
    for _ in range(300):
        shares = np.full(HOLDINGS, np.nan)
        sweep(by_strength(*summed(rng.permutation(52), 0, 5)), np.ones(HOLDINGS), shares)
        edges.append(np.nanmean(np.maximum(2 * shares - 1, 0)))
    known = 100 * 99 * np.mean(edges)

    low, high = Responder(Blind("call", 1), first_street=3).winnings(deals=700, seed=1).interval()
    assert known == pytest.approx(2475, abs=60)  # A quarter of 99, but for ties.
    assert 0.7 * known < low < known < high < 1.3 * known


@pytest.mark.parametrize(("target", "least"), [(Master, 0.999), (Expert, 0.85)])
def test_it_knows_how_its_target_would_play_the_cards_that_it_really_holds(target, least):
    player, foreseen = target(1), []
    for seed in range(40):
        hand = start_hand([10_000] * 2, blinds(2, 50, 100), Random(seed).sample(range(52), 52))
        while not hand.finished:
            view = turn_view(hand, PLAYERS)
            move, holding = Move(**player.move(view)), holding_index(*hand.cards[hand.to_act])
            chances = player.chances(view)
            assert sum(shares[holding] for shares in chances.values()) == pytest.approx(1)
            foreseen.append(move in chances and chances[move][holding] > 0)
            act(hand, hand.to_act, move.type, move.to or 0)
    assert np.mean(foreseen) > least
