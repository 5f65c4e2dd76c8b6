"""The moves and settings as they arrive, and why a move is refused."""

from collections.abc import Mapping
from typing import Annotated, ClassVar

from pydantic import AfterValidator, Field

from tableside.errors import Illegal
from tableside.game import Move, Settings
from tableside.games.stones.board import COLUMNS, ROWS, cell_at
from tableside.games.stones.position import DOUBLE, FREEDOM, PLACE, REPLACEMENT, Position, Way
from tableside.validation import BadValue
from tableside.words import Message

MAX_PLAYERS = 5

_CARD_NAMES = {
    DOUBLE: Message("Double"),
    REPLACEMENT: Message("Replacement"),
    FREEDOM: Message("Freedom"),
}


class StonesSettings(Settings):
    seats: int = Field(default=MAX_PLAYERS, ge=2, le=MAX_PLAYERS)


def _on_the_board(cell: list[int]) -> list[int]:
    row, column = cell
    if not (0 <= row < ROWS and 0 <= column < COLUMNS):
        raise BadValue(
            "Rows run from 0 to {row} and columns from 0 to {column}.",
            row=ROWS - 1,
            column=COLUMNS - 1,
        )
    return cell


Cell = Annotated[list[int], Field(min_length=2, max_length=2), AfterValidator(_on_the_board)]


class Place(Move):
    name: ClassVar[str] = "place"
    way: ClassVar[Way] = PLACE

    cell: Cell

    def stones(self) -> list[tuple[Way, list[int]]]:
        """What the move puts down, in order."""
        return [(self.way, self.cell)]


class Double(Place):
    name = "double"
    way = DOUBLE

    second: Cell

    def stones(self) -> list[tuple[Way, list[int]]]:
        return [(DOUBLE, self.cell), (PLACE, self.second)]


class Replacement(Place):
    name = "replacement"
    way = REPLACEMENT


class Freedom(Place):
    name = "freedom"
    way = FREEDOM


MOVES: Mapping[str, type[Place]] = {
    move.name: move for move in (Place, Double, Replacement, Freedom)
}


def played(position: Position, move: Place) -> Position:
    """The position after the mover's move, or the reason that it is illegal."""
    if not move.way & position.ways[position.mover]:
        raise Illegal(
            "card_spent", "You have already used your {card} card.", card=_CARD_NAMES[move.way]
        )
    if isinstance(move, Double) and move.cell == move.second:
        raise Illegal("same_cell", "A Double needs two different cells.")
    for way, (row, column) in move.stones():
        cell = cell_at(row, column)
        if way != REPLACEMENT and not cell & position.empty:
            raise Illegal(
                "cell_taken", "Cell {row},{column} already has a stone.", row=row, column=column
            )
        # A Double with no room for its second stone is refused at that stone, with its reason.
        if not cell & position.targets(PLACE if way == DOUBLE else way):
            raise Illegal(
                "not_adjacent",
                "Cell {row},{column} is not next to a stone of yours.",
                row=row,
                column=column,
            )
        position = position.after(way, cell)
    return position
