"""What the bridge and the terminal share: Stones in words, and cells as people type them."""

import re

from tableside.errors import Invalid
from tableside.games.stones.board import COLUMNS, ROWS
from tableside.step import Json

CARD_EFFECTS = {
    "double": "place two stones, one after the other",
    "replacement": "take over any cell next to yours, even a rival's",
    "freedom": "place a stone on any empty cell",
}
GOAL = "Take turns to place a stone on an empty cell next to one of your own, diagonals included."
WINNING = "When nobody can move, the most stones wins; a tie goes to the higher player number."


def parse_move(kind: str, text: str) -> Json:
    """
    >>> parse_move("double", "2 , 4  2,5")
    {'type': 'double', 'cell': [2, 4], 'second': [2, 5]}
    """
    fields = ["cell", "second"] if kind == "double" else ["cell"]
    words = re.sub(r"\s*,\s*", ",", text).split()
    found = [re.fullmatch(r"(-?[0-9]{1,9}),(-?[0-9]{1,9})", word) for word in words]
    cells = [[int(cell[1]), int(cell[2])] for cell in found if cell]
    if not len(cells) == len(words) == len(fields):
        if kind == "double":
            raise Invalid("bad_cells", "Type two cells with a space between, such as 2,4 2,5.")
        raise Invalid("bad_cells", "Type one cell as row,col, such as 4,3.")
    if not all(0 <= row < ROWS and 0 <= column < COLUMNS for row, column in cells):
        limits = f"rows are 0-{ROWS - 1} and columns 0-{COLUMNS - 1}"
        raise Invalid("off_the_board", "That is off the board: {limits}.", limits=limits)
    return {"type": kind} | dict(zip(fields, cells, strict=True))


def cells_text(cells: list[list[int]]) -> str:
    return " ".join(f"{row},{column}" for row, column in cells)


def last_move_text(last_move: Json, who: str) -> str:
    kind = last_move["type"]
    did = "placed a stone" if kind == "place" else f"played {kind.title()}"
    return f"{who} {did} on {cells_text(last_move['cells'])}."
