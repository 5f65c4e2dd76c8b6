"""Alpha-beta with iterative deepening and a transposition table.

With more than two players, it supposes that all its rivals play against it.
"""

from collections import defaultdict
from math import inf
from random import Random
from typing import NamedTuple

from tableside.games.stones.bots.candidates import Stone, candidates
from tableside.games.stones.bots.territory import evaluate, final_score
from tableside.games.stones.position import DOUBLE, NOBODY, Position

NODES = 2500
ENDGAME_CELLS = 8
"""With more cells empty than this, a card is tried only as the first move, or when forced."""


class _Known(NamedTuple):
    depth: float
    """Infinite if every line was followed to the end of the game."""
    low: float
    high: float
    moves: list[Stone]
    """The best first."""


class _OutOfNodes(Exception):
    pass


class AlphaBeta:
    """One search. It always finishes looking one move ahead, whatever the budget."""

    def __init__(self, root: Position, rng: Random, nodes: int = NODES) -> None:
        self.nodes = 0
        self.value = 0.0
        self.solved = False
        """Every line was followed to the end of the game, so `value` is a `final_score`."""
        self._root = root
        self._budget = nodes
        self._endgame = root.empty.bit_count() <= ENDGAME_CELLS
        self._moves = candidates(root)
        rng.shuffle(self._moves)
        self._table: dict[object, _Known] = {}
        self._history: defaultdict[Stone, int] = defaultdict(int)
        self._replies = 0
        self._guesses = 0

    def best_move(self) -> list[Stone]:
        try:
            while not self.solved:
                guesses = self._guesses
                self._rank_moves()
                self.solved = guesses == self._guesses
                self._replies += 1
        except _OutOfNodes:
            pass
        way, cell = best = self._moves[0]
        if way == DOUBLE:
            return [best, self._table[_key(self._root.after(way, cell))].moves[0]]
        return [best]

    def _rank_moves(self) -> None:
        """The best so far is tried first and kept first, so a round cut short still counts."""
        best = -inf
        values = {}
        for move in list(self._moves):
            way, cell = move
            depth = self._replies + (way == DOUBLE)
            values[move] = self._search(self._root.after(way, cell), depth, best, inf)
            if values[move] > best:
                best = self.value = values[move]
                _promote(self._moves, move)
        self._moves.sort(key=values.__getitem__, reverse=True)

    def _search(self, position: Position, depth: int, alpha: float, beta: float) -> float:
        self.nodes += 1
        if self.nodes > self._budget and self._replies:
            raise _OutOfNodes
        if position.mover == NOBODY:
            return final_score(position, self._root.mover)
        if depth == 0:
            self._guesses += 1
            return evaluate(position, self._root.mover)

        key = _key(position)
        if known := self._table.get(key):
            searched, low, high, moves = known
            if searched >= depth and (low >= beta or high <= alpha or low == high):
                self._guesses += searched != inf
                return low if low >= beta else high
        else:
            moves = candidates(position, cards=self._endgame)
            moves.sort(key=self._history.__getitem__, reverse=True)

        guesses = self._guesses
        best = self._choose(position, moves, depth, alpha, beta)
        # A search that left out the cards is not exact either.
        self._guesses += not self._endgame
        self._table[key] = _Known(
            inf if guesses == self._guesses else depth,
            best if best > alpha else -inf,
            best if best < beta else inf,
            moves,
        )
        return best

    def _choose(
        self, position: Position, moves: list[Stone], depth: int, alpha: float, beta: float
    ) -> float:
        """The value of the mover's best move, which goes to the front of `moves`."""
        mine = position.mover == self._root.mover
        best, choice = -inf if mine else inf, moves[0]
        for move in moves:
            way, cell = move
            value = self._search(position.after(way, cell), depth - (way != DOUBLE), alpha, beta)
            if mine and value > best:
                best, choice, alpha = value, move, max(alpha, value)
            elif not mine and value < best:
                best, choice, beta = value, move, min(beta, value)
            if alpha >= beta:
                break
        self._history[choice] += depth * depth
        _promote(moves, choice)
        return best


def _key(position: Position) -> object:
    return position.stones, position.ways, position.mover, position.mid_double


def _promote(moves: list[Stone], move: Stone) -> None:
    moves.remove(move)
    moves.insert(0, move)
