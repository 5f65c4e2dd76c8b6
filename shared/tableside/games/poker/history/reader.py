"""Finished hands for one viewer, from their records: as PHH, for a replayer, and for a chart."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from typing_extensions import TypedDict

from tableside.games.poker.history.phh.export import export_hand
from tableside.games.poker.history.replayer import ReplayedHand, replay_view
from tableside.games.poker.table.state import Table
from tableside.step import Json, PlayerId

PHH_PAGE_HANDS = 1000
PHH_PAGE_BYTES = 1_500_000
"""A Lambda reply holds 6 MB, and escaping it as JSON can treble a name."""
REPLAY_PAGE_HANDS = 50
REPLAY_PAGE_STEPS = 4000
"""A step of ten-handed Pineapple, with every card, is under 1 KB of a reply."""
CHART_POINTS = 200
RECORDS_AT_ONCE = 250
"""Bounds the memory that a page takes."""


class _OfTable(TypedDict):
    table: int | None
    tables: list[int] | None


class ReplayPage(_OfTable):
    hands: list[ReplayedHand]
    total: int
    next_from: int | None
    has_advice: bool
    """Whether the viewer may now ask what the trained bot would have done."""


class ChartLine(TypedDict):
    player_id: PlayerId
    stacks: list[int | None]
    net: list[int | None]


class Chart(_OfTable):
    hands: list[int]
    players: list[ChartLine]


@dataclass(frozen=True, slots=True)
class OneOfSeveral:
    """Where players change tables, each table has a history of its own."""

    number: int
    tables: Sequence[int]
    """Those that the viewer has sat at, or else all of them."""
    own_since_ms: int
    """The viewer is shown their cards in the hands that were dealt after this."""


@dataclass(frozen=True, slots=True)
class History:
    table: Table
    names: Mapping[PlayerId, str]
    read: Callable[[int, int], list[Json]]
    """The records of the hands from one number to another, less any that are lost."""
    among: OneOfSeveral | None = None

    @property
    def total(self) -> int:
        return self.table.last_hand.number if self.table.last_hand else 0

    def phh_page(
        self, viewer: PlayerId | None, first: int, last: int | None
    ) -> tuple[str, int | None]:
        """The text, and the first hand of the next page if there is one."""
        last = self._clamp(last)
        page_last = min(last, first + PHH_PAGE_HANDS - 1)
        tables: list[str] = []
        size = 0
        for record in self._hands(first, page_last):
            players, number = record["players"], record["number"]
            witness = self._witness(viewer, record)
            own_seat = players.index(witness) if witness in players else None
            names = [self.names[player] for player in players]
            tables.append(export_hand(record["hand"], number, own_seat, names))
            size += len(tables[-1].encode())
            if size >= PHH_PAGE_BYTES:
                page_last = number
                break
        return "".join(tables), _next_from(page_last, last)

    def replay_page(
        self, viewer: PlayerId | None, first: int, last: int | None, *, has_advice: bool = False
    ) -> ReplayPage:
        last = self._clamp(last)
        page_last = min(last, first + REPLAY_PAGE_HANDS - 1)
        hands: list[ReplayedHand] = []
        steps = 0
        for record in self._hands(first, page_last):
            hands.append(replay_view(record, self.names, self._witness(viewer, record)))
            steps += len(hands[-1]["steps"])
            if steps >= REPLAY_PAGE_STEPS:
                page_last = record["number"]
                break
        return {
            "hands": hands,
            "total": self.total,
            "next_from": _next_from(page_last, last),
            "has_advice": has_advice,
            **self._whereabouts(),
        }

    def stacks(self) -> Chart:
        if self.total <= CHART_POINTS:
            records = self.read(1, self.total)
        else:
            numbers = [point * self.total // CHART_POINTS for point in range(1, CHART_POINTS + 1)]
            records = [record for number in numbers for record in self.read(number, number)]
        lines: list[ChartLine] = []
        for player in self.names:
            held = [record["stacks"].get(player) for record in records]
            stacks = [entry and entry[0] for entry in held]
            net = [entry and entry[0] - entry[1] for entry in held]
            if self.among is None or any(held):
                lines.append({"player_id": player, "stacks": stacks, "net": net})
        hands = [record["number"] for record in records]
        return {"hands": hands, "players": lines, **self._whereabouts()}

    def hands_of(
        self, viewer: PlayerId | None, first: int, last: int
    ) -> Iterator[tuple[Json, int | None]]:
        """The records that a player was dealt into, or with no viewer all of them.

        With each comes the seat whose hidden cards they may see, if any.
        """
        for record in self._hands(first, last):
            if viewer is None:
                yield record, None
            elif viewer in (players := record["players"]):
                yield record, players.index(viewer) if self._witness(viewer, record) else None

    def _whereabouts(self) -> _OfTable:
        if self.among is None:
            return {"table": None, "tables": None}
        return {"table": self.among.number, "tables": list(self.among.tables)}

    def _witness(self, viewer: PlayerId | None, record: Json) -> PlayerId | None:
        if self.among is None:
            return self.table.witness(viewer, record["number"])
        return viewer if record["dealt_ms"] > self.among.own_since_ms else None

    def _clamp(self, last: int | None) -> int:
        return self.total if last is None else min(last, self.total)

    def _hands(self, first: int, last: int) -> Iterator[Json]:
        """Each record, with the cards that were shown after it was written."""
        if self.table.last_hand is None:
            return
        for start in range(first, last + 1, RECORDS_AT_ONCE):
            stop = min(start + RECORDS_AT_ONCE, last + 1)
            records = self.read(start, stop)
            shown_late = {record["number"] - 1: record["shown_late_before"] for record in records}
            shown_late[self.total] = self.table.last_hand.shown_late
            for record in records:
                if record["number"] < stop:
                    yield _with_shows(record, shown_late.get(record["number"], []))


def _with_shows(record: Json, seats: list[int]) -> Json:
    log = record["hand"]["log"] + [["show", seat, 0] for seat in seats]
    return record | {"hand": record["hand"] | {"log": log}}


def _next_from(page_last: int, last: int) -> int | None:
    return page_last + 1 if page_last < last else None
