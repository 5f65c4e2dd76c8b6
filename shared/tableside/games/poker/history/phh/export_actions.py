"""The `actions` of an export: what was done, with the cards that one viewer may see."""

from collections.abc import Iterator
from typing import Any, Final, Literal

from tableside.cards import CARD_NAMES
from tableside.games.poker.hand import Seat
from tableside.games.poker.table.records import first_cards, recorded_game
from tableside.games.poker.variants.catalogue import VARIANTS

Record = dict[str, Any]
Viewer = Seat | Literal["every seat"] | None

EVERY_SEAT: Final = "every seat"
"""The viewer of a battle's hands, who is debugging a bot and so needs every card."""

_UNKNOWN = "??"
_NAME_LENGTH = len(CARD_NAMES[0])
_BETS = {
    "fold": "f",
    "check": "cc",
    "call": "cc",
    "bring_in": "pb",
    "raise": "cbr {}",
    "complete": "cbr {} # a call: the big blind is short",
}


def written_actions(record: Record, viewer: Viewer) -> list[str]:
    return list(_Writer(record, viewer).actions())


def was_decided_by_host(record: Record) -> bool:
    folds = sum(kind == "fold" for kind, _, _ in record["log"])
    return not any(record["cards"]) and len(record["cards"]) - folds > 1


def _run_twice_from(record: Record) -> int | None:
    """The first street that was dealt twice."""
    kinds = [kind for kind, _, _ in record["log"]]
    if "second_board" not in record or "run_twice" not in kinds:
        return None
    return kinds[: kinds.index("run_twice")].count("deal") + 1


class _Writer:
    def __init__(self, record: Record, viewer: Viewer) -> None:
        self.record = record
        self.variant = VARIANTS[recorded_game(record).variant]
        self.live = list(range(len(record["cards"])))
        self.seen: set[Viewer] = set(self.live) if viewer == EVERY_SEAT else {viewer}
        # Showing a hand tells nobody what it was before a discard.
        if not self.variant.last_discard:
            self.seen |= {seat for kind, seat, _ in record["log"] if kind == "show"}
        self.exchanges = {(each[0], each[1]): each[2:] for each in record.get("exchanges", ())}
        self.street = 0
        self.run_twice_from = _run_twice_from(record)
        self.shown_early: list[Seat] = []
        """In stud, before their last card."""

    def actions(self) -> Iterator[str]:
        for seat in self.live:
            yield f"d dh p{seat + 1} {self._dealt(seat, 0, self.variant.hand_sizes[0])}"
        for kind, seat, amount in self.record["log"]:
            if kind in _BETS:
                yield f"p{seat + 1} {_BETS[kind].format(amount)}"
            elif kind == "deal":
                self.street = amount
                yield from self._street()
            elif kind == "discard":
                thrown, _ = self.exchanges[seat, self.street + 1]
                yield f"p{seat + 1} sd {self._as_seen(seat, thrown)}".rstrip()
            elif kind == "show":
                yield self._show(seat)
            elif kind == "muck":
                yield f"p{seat + 1} sm"
            if kind in ("fold", "muck"):
                self.live.remove(seat)
        if was_decided_by_host(self.record):
            winners = {seat for pot in self.record["pots"] for seat in pot["winners"]}
            yield from (f"p{seat + 1} sm" for seat in self.live if seat not in winners)

    def _street(self) -> Iterator[str]:
        street = self.variant.streets[self.street]
        if (street.draw or street.throw_away) and not any(self.record["cards"]):
            thrown = _UNKNOWN if street.throw_away else "# real cards: the draw was not recorded"
            yield from (f"p{seat + 1} sd {thrown}" for seat in self.live)
        elif street.draw:
            for seat in self.live:
                if drawn := self.exchanges[seat, self.street][1]:
                    yield f"d dh p{seat + 1} {self._as_seen(seat, drawn)}"
        if street.board:
            yield from self._boards()
        elif not street.draw:
            yield from self._stud_street()

    def _boards(self) -> Iterator[str]:
        """Two boards are dealt side by side, but a second run follows the whole of the first."""
        yield self._board("board", self.street)
        if self.run_twice_from is not None:
            if self.street == self.variant.last_street:
                for street in range(self.run_twice_from, self.street + 1):
                    yield f"{self._board('second_board', street)} # second run"
        elif "second_board" in self.record:
            yield f"{self._board('second_board', self.street)} # second board"

    def _board(self, name: str, street: int) -> str:
        start, end = self.variant.board_sizes[street - 1 : street + 1]
        cards = self.record[name][start * _NAME_LENGTH : end * _NAME_LENGTH]
        return f"d db {cards or _UNKNOWN * (end - start)}"

    def _stud_street(self) -> Iterator[str]:
        is_last = self.street == self.variant.last_street
        if is_last and self.record["board"]:
            yield f"d db {self.record['board']} # the pack is short: one card for all"
            return
        start, end = self.variant.hand_sizes[self.street - 1 : self.street + 1]
        yield from (f"d dh p{seat + 1} {self._dealt(seat, start, end)}" for seat in self.live)
        if is_last:
            yield from map(self._show, self.shown_early)

    def _dealt(self, seat: Seat, start: int, end: int) -> str:
        """Of the cards that the seat was dealt, leaving aside any that it drew."""
        cards = first_cards(self.record, seat)
        known = cards if seat in self.seen else self.variant.up_cards(cards)
        names = [CARD_NAMES[card] if card in known else _UNKNOWN for card in cards[start:end]]
        return "".join(names) or _UNKNOWN * (end - start)

    def _as_seen(self, seat: Seat, cards: str) -> str:
        return cards if seat in self.seen else "?" * len(cards)

    def _show(self, seat: Seat) -> str:
        cards = self.record["cards"][seat]
        if seat not in self.live:
            # PHH has no action for a show by a player who is out of the hand.
            return f"# p{seat + 1} showed {cards}"
        if self.variant.family == "stud" and self.street < self.variant.last_street:
            self.shown_early.append(seat)
            cards = cards[: self.variant.hand_sizes[self.street] * _NAME_LENGTH]
        return f"p{seat + 1} sm {cards}"
