"""Stones as numbers. A Double is two actions: its first stone, and then a `place`."""

from tableside.env.encoding import Encoding, Menu, from_viewer
from tableside.env.episode import Episode
from tableside.env.layout import Floats, Layout, Section
from tableside.games.stones.board import COLUMNS, ROWS
from tableside.games.stones.game import Stones
from tableside.games.stones.position import CARDS, WAYS
from tableside.games.stones.state import MAX_PLAYERS
from tableside.step import Json, PlayerId

CELLS = ROWS * COLUMNS
FIRST_ACTION = {way: index * CELLS for index, way in enumerate(WAYS)}


class StonesEncoding(Encoding):
    layout = Layout(
        stones=Section(MAX_PLAYERS * CELLS),
        first_stone=Section(CELLS),
        cards=Section(MAX_PLAYERS * len(CARDS)),
        seated=Section(MAX_PLAYERS),
        blocked=Section(MAX_PLAYERS),
        to_act=Section(MAX_PLAYERS),
        wins_ties=Section(MAX_PLAYERS),
    )
    action_names = tuple(
        f"{way} {row},{column}" for way in WAYS for row in range(ROWS) for column in range(COLUMNS)
    )

    def features(self, view: Json, begun: int | None) -> Floats:
        (features, out), at, seats = self.layout.blank(), self.layout.starts, from_viewer(view)
        order = {seat["number"]: index for index, seat in enumerate(seats)}
        for cell, owner in enumerate(owner for row in view["state"]["board"] for owner in row):
            if owner:
                out[at["stones"] + order[owner] * CELLS + cell] = 1
        for index, seat in enumerate(seats):
            for card in seat["cards"]:
                out[at["cards"] + index * len(CARDS) + CARDS.index(card)] = 1
            out[at["seated"] + index] = 1
            out[at["blocked"] + index] = seat["blocked"]
            out[at["to_act"] + index] = seat["player_id"] == view["to_act"]
            out[at["wins_ties"] + index] = seat["number"] > seats[0]["number"]
        if begun is not None:
            out[at["first_stone"] + begun % CELLS] = 1
        return features

    def menu(self, view: Json, begun: int | None) -> Menu:
        offers = {entry["type"]: entry for entry in view["legal"] if entry["type"] in WAYS}
        if begun is None:
            return {
                _action(way, cell): None if way == "double" else {"type": way, "cell": cell}
                for way, offer in offers.items()
                for cell in offer["choices"]
            }
        first, firsts = list(divmod(begun % CELLS, COLUMNS)), offers["double"]["choices"]
        return {
            _action("place", cell): {"type": "double", "cell": first, "second": cell}
            for cell in firsts + offers["double"]["opens"][firsts.index(first)]
            if cell != first
        }


def _action(way: str, cell: list[int]) -> int:
    return FIRST_ACTION[way] + cell[0] * COLUMNS + cell[1]


class StonesEpisode(Episode):
    rules = Stones
    encoding_class = StonesEncoding

    def redeal(self, player: PlayerId) -> None:
        """Nothing is hidden."""

    def text(self) -> str:
        state = self.view(self.game.players[0])["state"]
        cells = [str(owner - 1) if owner else "." for row in state["board"] for owner in row]
        if self.begun is not None:
            cells[self.begun % CELLS] = "*"
        lines = [" ".join(cells[first : first + COLUMNS]) for first in range(0, CELLS, COLUMNS)]
        for seat in state["seats"]:
            marker = ">" if seat["player_id"] == self.to_act() else " "
            cards = " ".join(seat["cards"]) or "none"
            lines.append(f"{marker} {seat['player_id']}  stones {seat['stones']}  cards {cards}")
        return "\n".join(lines)
