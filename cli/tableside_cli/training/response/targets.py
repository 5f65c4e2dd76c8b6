"""The players to be measured: how each really moves, and how it would with any other cards."""

from collections import defaultdict
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from tableside.cards import Card
from tableside.games.poker.bots import BOTS, expert, master
from tableside.games.poker.bots.holdings import HOLDINGS as EXPERTS_HOLDINGS
from tableside.games.poker.bots.holdings import has_draw
from tableside.games.poker.bots.master.decision import Decision, Move
from tableside.games.poker.bots.master.features import HOLDINGS, holding_index
from tableside.games.poker.bots.situation import Situation
from tableside.step import Json
from tableside_cli.training.buckets import (
    PAIRS,
    STARTING,
    describe_rivers,
    describe_turns,
    nearest_each,
)
from tableside_cli.training.equities import Floats, each_against, whole_boards

Chances = dict[Move, Floats]
"""For each move, how often it is made with each holding."""

EXPERTS_RUN_OUTS = 30
EXPERTS_TRIES = 4
EQUITY_STEPS = 40
_TO_EXPERTS_ORDER = np.argsort([holding_index(*cards) for cards in EXPERTS_HOLDINGS])


class Target(Protocol):
    def move(self, view: Json) -> Json: ...

    def chances(self, view: Json) -> Chances:
        """It must not look at the view's cards."""


class Blind:
    """A built-in player that never looks at its cards, and always makes the same move."""

    def __init__(self, name: str, seed: int) -> None:
        self.move = BOTS[name].make(Random(seed))

    def chances(self, view: Json) -> Chances:
        return {Move(**self.move(view)): np.ones(HOLDINGS)}


class Expert:
    """Its own rules are asked once for each class of holdings that those rules treat alike."""

    def __init__(self, seed: int) -> None:
        self.move = BOTS["expert"].make(Random(seed))
        self._whims, self._rng = Random(seed + 1), np.random.default_rng(seed)

    def chances(self, view: Json) -> Chances:
        now = replace(Situation.of(view), cards=[])
        if not now.board and not now.raises:
            opened = (expert.open_pot(replace(now, cards=list(cards))) for cards in _examples())
            return _spread([{Move(**move): 1.0} for move in opened], STARTING)

        held = expert.ranges_faced(now)
        boards = whole_boards(now.board, [], EXPERTS_RUN_OUTS * (1 if now.board else 5), self._rng)
        equities = each_against(np.array(held[0].weights)[_TO_EXPERTS_ORDER], boards)
        classes = np.rint(equities * EQUITY_STEPS) * 2 + _have_outs(tuple(now.board))
        _, examples, members = np.unique(classes, return_index=True, return_inverse=True)
        mixes = []
        for example in examples:
            mix: dict[Move, float] = defaultdict(float)
            own, trials = replace(now, cards=PAIRS[example].tolist()), expert.trials_for(now)
            # Its estimate of its equity is from a sample, and is off by as much.
            for wins in self._rng.binomial(trials, min(1, equities[example]), EXPERTS_TRIES):
                mix[Move(**expert.choose(own, wins / trials, held, self._whims))] += (
                    1 / EXPERTS_TRIES
                )
            mixes.append(mix)
        return _spread(mixes, members)


class Master:
    def __init__(self, seed: int) -> None:
        self.move = BOTS["master"].make(Random(seed))
        self._expert = Expert(seed)

    def chances(self, view: Json) -> Chances:
        """They are exact, but for the holdings with which it would play as the expert."""
        decision = Decision(master.shipped(), view)
        found, members = np.unique(_buckets(tuple(Situation.of(view).board)), return_inverse=True)
        mixes = [decision.mix(bucket) or {} for bucket in found.tolist()]
        chances = _spread(mixes, members)
        is_untrained = np.array([not mix for mix in mixes])[members]
        if is_untrained.any():
            for move, shares in self._expert.chances(view).items():
                chances[move] = chances.get(move, 0) + shares * is_untrained
        return chances


def _spread(mixes: list[dict[Move, float]], members: NDArray[np.integer]) -> Chances:
    moves = {move for mix in mixes for move in mix}
    return {
        move: np.array([mix.get(move, 0.0) for mix in mixes])[members]
        for move in sorted(moves, key=str)
    }


def _examples() -> list[list[Card]]:
    """A holding of each starting bucket."""
    return PAIRS[np.unique(STARTING, return_index=True)[1]].tolist()  # type: ignore[no-any-return]


@lru_cache(maxsize=8)
def _have_outs(board: tuple[Card, ...]) -> NDArray[np.bool_]:
    if not board:
        return PAIRS[:, 0] % 4 == PAIRS[:, 1] % 4  # type: ignore[no-any-return]
    return np.array([has_draw(cards, board) for cards in PAIRS.tolist()])


@lru_cache(maxsize=8)
def _buckets(board: tuple[Card, ...]) -> NDArray[np.integer]:
    policy = master.shipped()
    if len(board) == 3:
        return np.array([policy.flop_bucket(cards, board) for cards in PAIRS.tolist()])
    if len(board) == 4:
        return nearest_each(describe_turns(np.array(board)), np.array(policy.turn_centres))
    if len(board) == 5:
        return nearest_each(describe_rivers(np.array(board)), np.array(policy.river_centres))
    return STARTING
