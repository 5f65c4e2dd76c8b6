"""What everyone sees of a game of Stones, in which nothing is hidden."""

from typing_extensions import TypedDict

from tableside.games.stones.board import listed
from tableside.games.stones.position import NOBODY, PLACE
from tableside.games.stones.state import StonesState
from tableside.step import PlayerId


class StonesSeat(TypedDict):
    player_id: PlayerId
    number: int
    stones: int
    cards: list[str]
    blocked: bool
    left: bool


class StonesMove(TypedDict):
    number: int
    type: str
    cells: list[list[int]]
    replaced: int | None


class StonesStateView(TypedDict):
    board: list[list[int]]
    placements: list[list[int]]
    seats: list[StonesSeat]
    last_move: StonesMove | None


def state_view(game: StonesState) -> StonesStateView:
    position, last = game.position(), game.last_move
    return {
        "board": [list(row) for row in game.board],
        "placements": [] if game.mover == NOBODY else listed(position.targets(PLACE)),
        "seats": [
            {
                "player_id": player,
                "number": seat + 1,
                "stones": position.stones[seat].bit_count(),
                "cards": game.cards(player),
                "blocked": game.started and not position.can_move(seat),
                "left": player in game.left,
            }
            for seat, player in enumerate(game.players)
        ],
        "last_move": None
        if last is None
        else {
            "number": last.number,
            "type": last.type,
            "cells": [list(cell) for cell in last.cells],
            "replaced": last.replaced,
        },
    }
