"""Six `random` strategies in `battle` on one core, views included, beside pokerkit.

Ours is all that the command does after start-up: seating, dealing, a full API view and a checked
action for every decision, and the standings. pokerkit plays the same policy from the same stacks
with no views: with equal chance it folds, checks or calls, or raises by any legal amount. Its
tournament mode refuses a fold when checking is free, so it runs in cash-game mode, which does not.

Rates are in CPU time, the best of twenty rounds taken in turn.

The expert's moves are timed one by one, in CPU time and from cold caches, at ten seats: among its
own kind, and against nine who all stay to the river, which gives it the most ranges to weigh.
"""

import time
import warnings
from random import Random
from statistics import fmean
from unittest.mock import patch

from pokerkit import Automation, Mode, NoLimitTexasHoldem

from benchmarks.measure import best_seconds, print_table
from tableside.game import Bot, Strategy
from tableside.games.poker.bots import BOTS, holdings
from tableside.registry import battle_game_class
from tableside.step import Json
from tableside_cli.battle.command import run
from tableside_cli.battle.plan import Plan
from tableside_cli.strategies.naming import find_strategy

PLAYERS, STACK, SMALL_BLIND, BIG_BLIND = 6, 5000, 25, 50
HANDS = {"battle": 600, "pokerkit": 100}


def battle() -> None:
    rules = battle_game_class("holdem")
    entrants = [find_strategy("random", rules)] * PLAYERS
    summary = run(Plan(rules, {}, entrants, HANDS["battle"], seed=1), workers=1)
    assert not any(result["forfeits"] for result in summary["results"])


def pokerkit() -> None:
    rng, blinds = Random(1), (SMALL_BLIND, BIG_BLIND)
    game = NoLimitTexasHoldem(tuple(Automation), True, 0, blinds, BIG_BLIND, mode=Mode.CASH_GAME)
    for _ in range(HANDS["pokerkit"]):
        state = game(STACK, PLAYERS)
        while state.status:
            least = state.min_completion_betting_or_raising_to_amount
            move = rng.randrange(2 if least is None else 3)
            if move == 0:
                state.fold()
            elif move == 1:
                state.check_or_call()
            else:
                most = state.max_completion_betting_or_raising_to_amount
                state.complete_bet_or_raise_to(rng.randint(least, most))
        assert sum(state.stacks) == STACK * PLAYERS


def expert_move_seconds(opponent: str) -> list[float]:
    seconds = []

    def make(rng: Random) -> Strategy:
        def timed(view: Json) -> Json:
            holdings.grades.cache_clear()
            began = time.process_time()
            move = BOTS["expert"].make(rng)(view)
            seconds.append(time.process_time() - began)
            return move

        return timed

    rules = battle_game_class("holdem")
    with patch.dict(BOTS, timed=Bot(make)):
        entrants = [find_strategy(name, rules) for name in ["timed", *[opponent] * 9]]
        run(Plan(rules, {}, entrants, games=100, seed=1), workers=1)
    return seconds


def main() -> None:
    warnings.filterwarnings("ignore", "There is no reason for this player to fold")
    seconds = best_seconds({"battle": battle, "pokerkit": pokerkit}, rounds=20)
    ours, theirs = (hands / seconds[name] for name, hands in HANDS.items())
    print_table(
        "Battles: six random strategies on one core, views included",
        ["Hands a second", "pokerkit's, with no views", "Ratio", "Target"],
        [[f"{ours:,.0f}", f"{theirs:,.0f}", f"{ours / theirs:.2f}×", "5×"]],
    )
    moves = {opponent: expert_move_seconds(opponent) for opponent in ("expert", "call")}
    print_table(
        "The Hold'em expert: milliseconds a move, at ten seats",
        ["Against nine", "Moves", "Mean", "Slowest", "Target"],
        [
            [f"`{name}`", len(each), f"{1000 * fmean(each):.1f}", f"{1000 * max(each):.0f}", 200]
            for name, each in moves.items()
        ],
    )


if __name__ == "__main__":
    main()
