"""How fast the Stones bots search, and the slowest move of each.

Rates are in CPU time, the best of five rounds, from the same six two-player positions. The
baseline is the tests' plain reference, which keeps the board as a tuple of 60 numbers: its node
is making one move, with no evaluation, and its playout a game of random ordinary placements.

The slowest move is the most CPU time that one decision took, from view to action, in a game of
the bot against itself with each of two to five players, at its default budget.
"""

import time
from random import Random
from statistics import mean

from benchmarks.measure import best_seconds, print_table
from tableside.games.stones.bots import mcts
from tableside.games.stones.bots.alphabeta import AlphaBeta
from tableside.games.stones.bots.playout import playout
from tableside.games.stones.bots.strategies import position_in
from tableside.games.stones.game import Stones
from tableside.step import Json
from tests.games.stones.helpers import send, started, step, view_of
from tests.games.stones.reference import Reference

PLAYOUTS = 200
TARGET_MS = 200


def sample_views() -> list[Json]:
    game, views = started(), []
    for move in range(48):
        if move % 8 == 0:
            views.append(view_of(game))
        game.time_out(step(move))
    return views


def rates() -> None:
    views = sample_views()
    positions = [position_in(view) for view in views]
    references = [Reference.of(view) for view in views]

    def reference_nodes() -> int:
        return len([game.after(move) for game in references for move in game.moves(game.mover)])

    def alphabeta_nodes() -> int:
        searches = [AlphaBeta(position, Random(0)) for position in positions]
        for search in searches:
            search.best_move()
        return sum(search.nodes for search in searches)

    def reference_playouts() -> int:
        rng = Random(0)
        for game in references:
            while game.mover and (cells := game.placements(game.mover)):
                game = game.after(("place", rng.choice(cells)))
        return len(references)

    def bare_playouts() -> int:
        rng = Random(0)
        return len([playout(position, rng) for position in positions for _ in range(PLAYOUTS)])

    def mcts_playouts() -> int:
        return mcts.NODES * len([mcts.best_move(position, Random(0)) for position in positions])

    for unit, rivals in {
        "Nodes": {"plain reference": reference_nodes, "`alphabeta`": alphabeta_nodes},
        "Playouts": {
            "plain reference": reference_playouts,
            "playouts alone": bare_playouts,
            "`mcts`, with its tree": mcts_playouts,
        },
    }.items():
        seconds = best_seconds(rivals)
        rate = {name: run() / seconds[name] for name, run in rivals.items()}
        print_table(
            f"Stones: {unit.lower()} a second",
            ["Search", f"{unit} a second", "Times the baseline"],
            [[name, f"{r:,.0f}", f"{r / rate['plain reference']:.1f}"] for name, r in rate.items()],
        )


def move_times(name: str) -> list[float]:
    strategy, times_ms = Stones.bots()[name].make(Random(0)), []
    for players in range(2, 6):
        game = started(players, seed=players)
        while not game.finished:
            view = view_of(game)
            began = time.process_time()
            action = strategy(view)
            times_ms.append((time.process_time() - began) * 1000)
            send(game, action)
    return times_ms


def main() -> None:
    rates()
    rows = []
    for name in Stones.bots():
        times_ms = move_times(name)
        figures = [f"{ms:.1f}" for ms in (mean(times_ms), max(times_ms))]
        share = f"{max(times_ms) / TARGET_MS:.2f}"
        rows.append([f"`{name}`", len(times_ms), *figures, TARGET_MS, share])
    header = ["Bot", "Moves", "Mean ms", "Slowest ms", "Target ms", "Slowest / target"]
    print_table("Stones: time for a move", header, rows)


if __name__ == "__main__":
    main()
