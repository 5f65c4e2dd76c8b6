"""Whole tournaments between simple models of people, timed by the blind clock."""

from bisect import bisect_left
from itertools import combinations
from random import Random
from unittest.mock import patch

from tableside.clock import Clock
from tableside.game import legal
from tableside.games.poker.game import Holdem
from tableside.games.poker.hand import owed, raise_range
from tableside.games.poker.table import dealer
from tableside.step import Step
from tableside_evaluator import rank

LOOSENESS = {"tight": (0.15, 0.25), "mixed": (0.15, 0.55), "loose": (0.4, 0.55)}
"""The least and the most of their hands that the players at a six-handed table play."""
MEAN_DECISION_SECONDS = 7
SHORT_STACK_BIG_BLINDS = 10


def _preflop_score(cards):
    low, high = sorted(card // 4 for card in cards)
    return 2 * high + low + 22 * (low == high) + 3 * (cards[0] % 4 == cards[1] % 4)


_SCORES = sorted(map(_preflop_score, combinations(range(52), 2)))


def minutes_played(settings, players, style, seed):
    """`style` is a key of `LOOSENESS`, or `expert` for a table of that bot."""
    rng = Random(seed)
    game, step = Holdem.create(settings), Step(0, rng)
    looseness = {
        f"p{number}": rng.uniform(*LOOSENESS.get(style, (0, 0))) for number in range(players)
    }
    for player in looseness:
        game.join(player, step, bot=False, options={})
    game.started = True
    # Only the number of a run-out's streets takes time, so its chances need not be right.
    with patch(
        "tableside.games.poker.table.run_out.equities", lambda hands, *_, **__: [0] * len(hands)
    ):
        game.start(step)
        while not game.finished:
            if player := game.to_act():
                step.now_ms += round(1000 * rng.expovariate(1 / MEAN_DECISION_SECONDS))
                if style == "expert":
                    move = _expert_move(game, player, rng)
                else:
                    move = _move(game.table.hand, looseness[player], rng)
                dealer.move(game, player, *move, step)
            else:
                step.now_ms = max(step.now_ms, min(game.deadlines()))
            if min(game.deadlines(), default=step.now_ms + 1) <= step.now_ms:
                game.on_deadline(step)
    return step.now_ms / 60_000


def _expert_move(game, player, rng):
    view = {"you": player, "legal": legal(game, player), "state": game.view(player, Clock())}
    move = game.bots()["expert"].make(rng)(view)
    return move["type"], move.get("to", 0)


def _move(hand, looseness, rng):
    seat = hand.to_act
    price, bounds = owed(hand, seat), raise_range(hand, seat)
    decide = _after_the_flop if hand.board else _before_the_flop
    stays, raise_to = decide(hand, seat, price, looseness, rng)
    if raise_to and bounds:
        return "raise", min(max(round(raise_to), bounds[0]), bounds[1])
    return "check" if not price else "call" if stays else "fold", 0


def _before_the_flop(hand, seat, price, looseness, rng):
    """Plays its share of the best hands: more at a short table, fewer at a high price."""
    big_blind, stack = hand.stakes.min_bet, hand.stacks[seat] + hand.bets[seat]
    better = 1 - bisect_left(_SCORES, _preflop_score(hand.cards[seat])) / len(_SCORES)
    share = looseness * (6 / len(hand.stacks)) ** 0.5
    is_short = stack <= SHORT_STACK_BIG_BLINDS * big_blind
    if hand.high_bet <= big_blind:
        if is_short:
            return better < 1.3 * share, stack * (better < 1.3 * share)
        return better < share, 3 * big_blind * (better < share / 2)
    share *= 1.5 * min(1, 1.5 * big_blind / max(price, 1)) ** 0.5
    return better < share, 3 * hand.high_bet * (better < share / 4)


def _after_the_flop(hand, seat, price, looseness, rng):
    """Judges its hand by how many of a few random ones it beats now, and sometimes bluffs."""
    own = rank(hand.cards[seat] + hand.board)
    unseen = sorted(set(range(52)).difference(hand.cards[seat], hand.board))
    rng.shuffle(unseen)
    ahead = sum(own > rank(unseen[at : at + 2] + hand.board) for at in range(0, 40, 2)) / 20
    if not price:
        bets = ahead > 0.7 or rng.random() < looseness / 3
        return True, bets * hand.pot * 2 / 3
    # It takes a near-certain hand to call 40 big blinds.
    dearness = min(1, price / hand.stakes.min_bet / 40) ** 0.5
    needed = (0.7 - looseness / 2) * (1 - dearness) + 0.94 * dearness
    return ahead > needed, 3 * hand.high_bet * (ahead == 1 and rng.random() < 0.3)
