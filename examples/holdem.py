"""Simple Hold'em strategies, to spar with and to start from.

tableside battle --game holdem --strategies expert,examples/holdem.py:tight

`all_in`, `min_raise` and `pot` play any variant. The rest can judge only Hold'em's cards, so in any
other game they say so once, and check or fold.
"""

import random
import sys
from collections.abc import Callable
from functools import cache, wraps
from typing import Any

from tableside_evaluator import card, rank, rank7

Json = dict[str, Any]
Strategy = Callable[[Json], Json]

RANKS = "23456789TJQKA"
TEN, QUEEN = RANKS.index("T"), RANKS.index("Q")
WEAKEST_STRAIGHT = 5854


def _holdem_only(strategy: Strategy) -> Strategy:
    @wraps(strategy)
    def play(view: Json) -> Json:
        if not _offer(view, "fold"):
            return _stay(view)
        if view["state"].get("variant", "holdem") == "holdem":
            return strategy(view)
        _say_once(f"{strategy.__name__} knows only Hold'em. In other games it checks or folds.")
        return _give_up(view)

    return play


def all_in(view: Json) -> Json:
    return _raise_to(view, 10**12)


def min_raise(view: Json) -> Json:
    return _raise_to(view, 0)


@_holdem_only
def tight(view: Json) -> Json:
    """Bets the pot with a strong hand, and otherwise checks or folds."""
    return _bet_pot(view) if _is_strong(view) else _give_up(view)


@_holdem_only
def tight_all_in(view: Json) -> Json:
    return all_in(view) if _is_strong(view) else _give_up(view)


def pot(view: Json) -> Json:
    """Always bets or raises the pot."""
    return _bet_pot(view)


@_holdem_only
def bully(view: Json) -> Json:
    """Bets whenever nobody else has, and goes on against a bet only with a strong hand."""
    state = view["state"]
    if any(a["type"] == "raise" and a["street"] == state["street"] for a in state["actions"]):
        return _stay(view) if _is_strong(view) else _give_up(view)
    return _bet_pot(view)


@_holdem_only
def fit_or_fold(view: Json) -> Json:
    """Sees every cheap flop. Then it bets a strong hand, calls with a pair and folds the rest."""
    own, board = _cards(view)
    if _is_strong(view):
        return _bet_pot(view) if board and not _offer(view, "call") else _stay(view)
    ranks = [each // 4 for each in own + board]
    has_pair = any(ranks.count(each) > 1 for each in ranks[:2])
    is_cheap = not board and _to_call(view) <= 4 * view["state"]["big_blind"]
    return _stay(view) if is_cheap or (board and has_pair) else _give_up(view)


@_holdem_only
def pot_odds(view: Json) -> Json:
    """Estimates its chance against random hands. It bets when well ahead, and calls by the odds."""
    own, board = _cards(view)
    rivals = sum(seat["status"] in ("playing", "all_in") for seat in view["state"]["seats"]) - 1
    unseen = [each for each in range(52) if each not in own + board]
    wins = 0
    for _ in range(100):
        drawn = board + random.sample(unseen, 5 - len(board) + 2 * rivals)
        best = max(rank7(*drawn[:5], *drawn[at : at + 2]) for at in range(5, len(drawn), 2))
        wins += rank7(*drawn[:5], *own) >= best
    if wins / 100 > 0.2 + 1 / (rivals + 1):
        return _bet_pot(view)
    price = _to_call(view) / (_pot(view) + _to_call(view))
    return _stay(view) if wins / 100 > price else _give_up(view)


def _is_strong(view: Json) -> bool:
    """Sevens or better, or two high cards; after the flop, top pair or better."""
    own, board = _cards(view)
    low, high = sorted(each // 4 for each in own)
    if not board:
        return low >= RANKS.index("7") if low == high else low >= TEN and high > QUEEN
    shown = [each // 4 for each in board]
    hits = shown.count(low) + shown.count(high)
    has_top_pair = max(shown) in (low, high) or low == high > max(shown)
    return has_top_pair or hits >= 2 or rank(own + board) >= WEAKEST_STRAIGHT


def _cards(view: Json) -> tuple[list[int], list[int]]:
    return [*map(card, _own_seat(view)["cards"])], [*map(card, view["state"]["board"])]


def _own_seat(view: Json) -> Json:
    return next(seat for seat in view["state"]["seats"] if seat["player_id"] == view["you"])


def _offer(view: Json, kind: str) -> Json | None:
    return next((entry for entry in view["legal"] if entry["type"] == kind), None)


def _to_call(view: Json) -> int:
    offer = _offer(view, "call")
    return offer["amount"] if offer else 0


def _pot(view: Json) -> int:
    return view["state"]["pot"] + sum(seat["bet"] for seat in view["state"]["seats"])


def _bet_pot(view: Json) -> Json:
    return _raise_to(view, max(seat["bet"] for seat in view["state"]["seats"]) + _pot(view))


def _raise_to(view: Json, chips: int) -> Json:
    if offer := _offer(view, "raise"):
        return {"type": "raise", "to": min(max(chips, offer["min"]), offer["max"])}
    return _stay(view)


def _stay(view: Json) -> Json:
    """Asked for a bring-in, a discard, a vote or a game, it sends back the first move on offer."""
    return _offer(view, "call") or _offer(view, "check") or view["legal"][0]


def _give_up(view: Json) -> Json:
    return {"type": "fold"} if _offer(view, "call") else _stay(view)


@cache
def _say_once(words: str) -> None:
    print(words, file=sys.stderr)
