"""A view, read back into cards."""

from collections.abc import Iterable
from functools import cached_property

from tableside.cards import Card
from tableside.games.rummy.cards import BY_NAME, Piece, held_as
from tableside.games.rummy.melds import Pieces
from tableside.games.rummy.options import CLASSIC, Options
from tableside.step import Json


def pieces(names: Iterable[str]) -> Pieces:
    return tuple(BY_NAME[name] for name in names)


class Sight:
    def __init__(self, view: Json) -> None:
        state = self.state = view["state"]
        self.legal: dict[str, Json] = {entry["type"]: entry for entry in view["legal"]}
        is_classic = view["kind"] == "rummy-classic"
        self.options = CLASSIC if is_classic else Options.of(view["settings"])
        self.own = next(seat for seat in state["seats"] if seat["player_id"] == view["you"])
        self.hand = list(pieces(self.own["cards"]))
        self.first_meld_due: int = self.own["first_meld_due"]
        self.owed: Card | None = BY_NAME.get(state["owed"])
        self.kept: Card | None = BY_NAME.get(state["kept"])

    @cached_property
    def pile(self) -> list[Card]:
        return list(pieces(self.state["pile"]))

    @cached_property
    def table(self) -> list[Pieces]:
        return [pieces(meld["cards"]) for meld in self.state["melds"]]

    @cached_property
    def others(self) -> list[Json]:
        """The other seats that have cards, the next to play first."""
        seats: list[Json] = self.state["seats"]
        mine = seats.index(self.own)
        return [seat for seat in seats[mine + 1 :] + seats[:mine] if seat["card_count"]]

    def choices(self, kind: str) -> list[Json]:
        return list(self.legal[kind]["choices"]) if kind in self.legal else []

    def take_counts(self) -> list[int]:
        return list(self.legal["take"]["choices"]) if "take" in self.legal else []

    def stock_or_pass(self) -> Json:
        return {"type": "draw" if "draw" in self.legal else "pass"}

    def any_play(self) -> Json:
        """For when the rules insist on a play."""
        return self.legal.get("meld") or self.legal["lay_off"]


def without(hand: Iterable[Card], played: Iterable[Piece]) -> list[Card]:
    left = list(hand)
    for piece in played:
        left.remove(held_as(piece))
    return left
