"""Rummy: deals a second, and the expert's strength and slowest move.

Games are played in this process by `battle`'s dealer, with the views that the API would give.
Rates are in CPU time, the best of three rounds of the same seeded deals. The baseline is a deal
between two `nop` bots under the standard rules, which melds nothing and uses the whole stock.

Strength is the share of 400 games to 500 won against `greedy`, with seats alternated. A move's
time is the CPU time from view to action. The largest table is there to find the slowest move:
eight players, 15 cards each, jokers and three packs, with `nop` bots letting the pile grow.
"""

import time
from functools import partial

from benchmarks.measure import best_seconds, print_table
from tableside.game import Bot, Game
from tableside.games.rummy.bots.expert import expert
from tableside.games.rummy.classic import ClassicRummy
from tableside.games.rummy.game import Rummy
from tableside.step import Json
from tableside_cli.battle.plan import Plan
from tableside_cli.battle.playing import Dealer
from tableside_cli.strategies.naming import find_strategy

DEALS = 40
GAMES = 400
LARGEST = {"hand_size": 15, "jokers": True, "max_deals": 1}

move_times_ms: list[float] = []


def timed_expert(view: Json) -> Json:
    began = time.process_time()
    action = expert(view)
    move_times_ms.append((time.process_time() - began) * 1000)
    return action


class TimedRummy(Rummy):
    @classmethod
    def bots(cls) -> dict[str, Bot]:
        return {**Rummy.bots(), "expert": Bot(lambda rng: timed_expert)}


def first_entrants_wins(rules: type[Game], strategies: str, games: int, settings: Json) -> float:
    entrants = [find_strategy(name, rules) for name in strategies.split(",")]
    dealer = Dealer(Plan(rules=rules, settings=settings, entrants=entrants, games=games, seed=1))
    return sum(dealer.play(number).scores[0] for number in range(games))


def rates() -> None:
    pairings = [
        ("standard", Rummy, "nop,nop"),
        ("standard", Rummy, "greedy,greedy"),
        ("standard", Rummy, "expert,greedy"),
        ("the protocol's", ClassicRummy, "nop,greedy"),
    ]
    rivals = {
        f"{label} | `{strategies}`": partial(
            first_entrants_wins, rules, strategies, DEALS, {"max_deals": 1}
        )
        for label, rules, strategies in pairings
    }
    seconds = best_seconds(rivals, rounds=3)
    baseline = next(iter(seconds.values()))
    print_table(
        "Rummy: deals a second",
        ["Rules", "Bots", "Deals a second", "Times the baseline"],
        [
            [name, f"{DEALS / taken:,.0f}", f"{baseline / taken:.2f}"]
            for name, taken in seconds.items()
        ],
    )


def expert_row(label: str, strategies: str, games: int, settings: Json) -> list[object]:
    move_times_ms.clear()
    wins = first_entrants_wins(TimedRummy, strategies, games, settings)
    mean_ms, slowest_ms = sum(move_times_ms) / len(move_times_ms), max(move_times_ms)
    return [
        label,
        games,
        f"{wins / games:.1%}",
        f"{mean_ms:.2f}",
        f"{slowest_ms:.1f}",
        f"{slowest_ms / 200:.2f}",
    ]


def main() -> None:
    rates()
    print_table(
        "Rummy: `expert` (targets: 80% against `greedy`, and 200 ms a move)",
        ["Table", "Games", "Won", "Mean ms", "Slowest ms", "Slowest over target"],
        [
            expert_row("To 500 against `greedy`", "expert,greedy", GAMES, {}),
            expert_row("The largest, one deal", "expert" + ",nop" * 7, 40, LARGEST),
        ],
    )


if __name__ == "__main__":
    main()
