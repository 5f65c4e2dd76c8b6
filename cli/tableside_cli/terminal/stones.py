"""Stones in the terminal."""

from itertools import takewhile

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from tableside.games.stones.board import COLUMNS
from tableside.step import Json
from tableside_cli.stones_text import CARD_EFFECTS, GOAL, WINNING, last_move_text, parse_move
from tableside_cli.terminal.screen import Option, Screen
from tableside_cli.terminal.text import legal_entry, name_of, name_text

_COLOURS = ["green", "red", "blue", "yellow", "magenta"]
_TYPED = {
    "place": "ROW,COL",
    "double": "double ROW,COL ROW,COL",
    "replacement": "replacement ROW,COL",
    "freedom": "freedom ROW,COL",
}
_MEANINGS = {"place": "place a stone on a cell marked +", **CARD_EFFECTS}


class StonesScreen(Screen):
    title = "Stones"
    help = "\n".join(
        [
            f"{GOAL} Each of your three cards is good for one move. {WINNING}",
            "",
            *(f"  {_TYPED[kind]:<24}{meaning}" for kind, meaning in _MEANINGS.items()),
            "",
            "For example: 4,3 or double 2,4 2,5. A card's first letter will do.",
        ]
    )

    def draw(self, view: Json) -> RenderableType:
        state = view["state"]
        marked = state["placements"] if view["you"] in (None, view["to_act"]) else []
        parts: list[RenderableType] = [_board(state, marked), Text(), _count(view)]
        if last := state["last_move"]:
            who = name_of(view, state["seats"][last["number"] - 1]["player_id"])
            parts.append(Text(last_move_text(last, who)))
        return Group(*parts)

    def options(self, view: Json) -> list[Option]:
        return [
            Option(kind, typed, _MEANINGS[kind])
            for kind, typed in _TYPED.items()
            if legal_entry(view, kind)
        ]

    def read(self, line: str, view: Json) -> Json | None:
        word = "".join(takewhile(str.isalpha, line))
        if not word:
            return parse_move("place", line) if any(map(str.isdigit, line)) else None
        kind = next((kind for kind in _TYPED if kind.startswith(word)), None)
        return None if kind is None else parse_move(kind, line.removeprefix(word))


def _board(state: Json, marked: list[list[int]]) -> Text:
    """A stone is its player's number, in brackets if it was just played."""
    just_played = state["last_move"]["cells"] if state["last_move"] else []
    lines = [Text("   " + "".join(f" {column} " for column in range(COLUMNS)), "dim")]
    for row, owners in enumerate(state["board"]):
        line = Text.assemble((f" {row}|", "dim"))
        for column, owner in enumerate(owners):
            if owner:
                stone = f"[{owner}]" if [row, column] in just_played else f" {owner} "
                line.append(stone, _style(owner))
            elif [row, column] in marked:
                line.append(" + ")
            else:
                line.append(" . ", "dim")
        lines.append(line)
    return Text("\n").join(lines)


def _count(view: Json) -> Table:
    table = Table.grid(padding=(0, 1))
    table.add_column(no_wrap=True)
    table.add_column(max_width=30, no_wrap=True)
    table.add_column(no_wrap=True)
    for seat in view["state"]["seats"]:
        marker = ">" if seat["player_id"] == view["to_act"] else " "
        table.add_row(
            Text.assemble(f"{marker} ", (str(seat["number"]), _style(seat["number"]))),
            name_text(view, seat["player_id"]),
            f"{seat['stones']:2} stone{' ' if seat['stones'] == 1 else 's'} ",
            "" if view["status"] == "finished" else Text(_holding(seat), "dim"),
        )
    return table


def _holding(seat: Json) -> str:
    if seat["left"]:
        return "left the game"
    if seat["blocked"]:
        return "blocked"
    return ", ".join(card.title() for card in seat["cards"]) or "no cards"


def _style(number: int) -> str:
    return f"bold {_COLOURS[number - 1]}"


SCREEN = StonesScreen()
