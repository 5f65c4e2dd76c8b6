from random import Random

import pytest

from tableside.game import Bot
from tableside.games.poker.bots import BOTS
from tableside.registry import battle_game_class
from tableside_cli.battle import workers
from tableside_cli.battle.plan import Plan
from tableside_cli.battle.playing import MAX_TIMEOUTS, Dealer
from tableside_cli.strategies.faults import Fault
from tableside_cli.strategies.naming import Named


class Worker:
    """Stands for a pipe to a process."""

    def __init__(self, plan):
        self.dealer = Dealer(plan)

    def send(self, request):
        self.request = request

    def recv(self):
        return list(self.dealer.play_all(*self.request))


def slow_at_times(rng):
    def strategy(view):
        if rng.random() < 0.1:
            raise Fault("timeout", "Late.")
        return BOTS["call"].make(rng)(view)

    return strategy


@pytest.mark.parametrize("seed", range(6))
def test_a_slow_strategy_is_barred_at_the_same_game_however_the_workers_race(monkeypatch, seed):
    rng = Random(seed)
    monkeypatch.setitem(BOTS, "slow", Bot(slow_at_times))
    monkeypatch.setattr(workers, "wait", lambda busy: [rng.choice(busy)])
    plan = Plan(
        battle_game_class("holdem"), {}, [Named("slow", "slow"), Named("call", "call")], 60, seed
    )

    pool = [Worker(plan) for _ in range(2 + seed)]
    raced = [outcome for _, outcome in workers._together(plan, pool, lambda games: None)]

    assert raced == list(workers.outcomes(plan, workers=1))
    details = [forfeit.detail for outcome in raced for forfeit in outcome.forfeits]
    assert details.count("Late.") == MAX_TIMEOUTS < len(details)
