"""The expert in every variant: how long it takes over a move, and how it scores.

Moves are timed one by one, in CPU time, where it has the most to weigh: at a full table of players
who stay to the end, and against three of whom one keeps betting the pot. Each game's slowest is
then made again as the first move of a new process that has loaded the rules but no bot.

Each score is a `battle` with seed 1, on one core. The whole takes about ten minutes.
"""

import json
import subprocess
import sys
import time
from random import Random
from statistics import fmean
from unittest.mock import patch

from benchmarks.measure import print_table
from tableside.game import Bot, Strategy
from tableside.games.poker.bots import BOTS
from tableside.games.poker.bots.simple import call
from tableside.games.poker.bots.situation import Situation
from tableside.games.poker.bots.wagers import raise_by
from tableside.games.poker.variants.catalogue import VARIANTS
from tableside.registry import battle_game_class
from tableside.step import Json
from tableside_cli.battle.command import run
from tableside_cli.battle.plan import Plan
from tableside_cli.strategies.naming import find_strategy

RULES = battle_game_class("holdem")
HANDS = {"call": 400, "random": 800}
HANDS_TIMED = 20
TWO_BOARDS = {"bomb_pot_every": 2, "bomb_pot_boards": 2}
USUAL_GAMES: list[Json] = [{"variant": name} for name in VARIANTS]
OTHER_GAMES: list[tuple[Json, int]] = [
    ({"limit": "fixed_limit"}, 2),
    ({"limit": "pot_limit"}, 2),
    ({"variant": "stud", "limit": "pot_limit"}, 2),
    ({"variant": "badugi", "limit": "no_limit"}, 2),
    ({"variant": "omaha", **TWO_BOARDS}, 2),
    ({"rotation": "horse"}, 8),
]
"""With their seats."""
FIRST_MOVE = """
import json, random, sys, time
import tableside.games.poker.game
view, began = json.load(sys.stdin), time.process_time()
from tableside.games.poker.bots import BOTS
BOTS["expert"].make(random.Random(1))(view)
print(time.process_time() - began)
"""


def battle(settings: Json, names: list[str], hands: int) -> Json:
    """The first strategy's result."""
    entrants = [find_strategy(name, RULES) for name in names]
    results = run(Plan(RULES, settings, entrants, hands + -hands % len(names), 1), 1)["results"]
    assert not any(result["forfeits"] for result in results)
    return dict(results[0])


def name_of(settings: Json) -> str:
    title = Plan(RULES, settings, [], 0, 0).title()
    return f"{title}, half in two-board bomb pots" if "bomb_pot_every" in settings else title


def score_row(settings: Json, seats: int) -> list[object]:
    row: list[object] = [name_of(settings), seats]
    for opponent, hands in HANDS.items():
        result = battle(settings, ["expert", *[opponent] * (seats - 1)], hands)
        row.append("{:+,.0f} ({:,.0f} to {:,.0f})".format(result["score"], *result["ci95"]))
    return row


def bettor(view: Json) -> Json:
    if view["state"]["game"]["asking"] == "bet" and not (now := Situation.of(view)).raises:
        return raise_by(now, 1.0)
    return call(view)


def time_row(settings: Json) -> list[object]:
    moves: list[tuple[float, str]] = []

    def make(rng: Random) -> Strategy:
        def timed(view: Json) -> Json:
            began = time.process_time()
            move = BOTS["expert"].make(rng)(view)
            moves.append((time.process_time() - began, json.dumps(view)))
            # It stays in, so that the later streets are timed too.
            return call(view) if move["type"] == "fold" else move

        return timed

    seats = RULES.create(settings).seat_limit()
    with patch.dict(BOTS, timed=Bot(make), bettor=Bot(lambda rng: bettor)):
        battle(settings, ["timed", "bettor", "call", "call"], HANDS_TIMED)
        battle(settings, ["timed", *["call"] * (seats - 1)], HANDS_TIMED)
    slowest, view = max(moves)
    first = subprocess.check_output([sys.executable, "-c", FIRST_MOVE], input=view, text=True)
    seconds = (fmean(each for each, _ in moves), slowest, float(first))
    return [name_of(settings), seats, len(moves), *[f"{1000 * each:.0f}" for each in seconds]]


def print_times() -> None:
    two_boards = [{"variant": name, **TWO_BOARDS} for name in ("big_o", "crazy_pineapple")]
    print_table(
        "The expert's milliseconds a move, against a target of 200",
        ["Game", "Seats", "Moves", "Mean", "Slowest", "That one, in a new process"],
        map(time_row, [*USUAL_GAMES, *two_boards]),
    )


def print_scores() -> None:
    games = [*[(settings, 2) for settings in USUAL_GAMES], *OTHER_GAMES]
    print_table(
        "The expert's big blinds per 100 hands, with the 95% interval",
        ["Game", "Seats", *[f"`{name}`, {hands:,} hands" for name, hands in HANDS.items()]],
        (score_row(*game) for game in games),
    )


if __name__ == "__main__":
    print_times()
    print_scores()
