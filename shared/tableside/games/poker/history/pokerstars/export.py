"""A page of one viewer's hands, from one table or from several."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from tableside.games.poker.hand import Seat, Stakes
from tableside.games.poker.history.pokerstars import outcome
from tableside.games.poker.history.pokerstars.games import why_left_out
from tableside.games.poker.history.pokerstars.heading import (
    Occasion,
    button_number,
    heading,
    seat_numbers,
)
from tableside.games.poker.history.pokerstars.names import plain_names
from tableside.games.poker.history.pokerstars.play import Play
from tableside.games.poker.history.pokerstars.telling import Telling
from tableside.games.poker.history.reader import History
from tableside.games.poker.table.records import recorded_result
from tableside.step import Json, PlayerId

PAGE_HANDS = 1000
"""Of those that are read, whether or not the viewer was in them."""
PAGE_BYTES = 1_500_000
"""A Lambda reply holds 6 MB, and escaping it as JSON can treble a name."""
PAGE_TABLES = 20
TABLE_STRIDE = 1_000_000
"""Across tables, hand 7 of table 3 is 3,000,007, which no later hand or move can shift."""

_GAP = "\n\n\n\n"


@dataclass(slots=True)
class Page:
    occasion: Occasion
    viewer: PlayerId | None
    hands: list[str] = field(default_factory=list)
    left_out: dict[str, int] = field(default_factory=lambda: defaultdict(int))
    """How many hands, for each reason."""
    next_from: int | None = None
    _read: int = 0
    _size: int = 0

    @property
    def text(self) -> str:
        notes = [
            f"Left out, since this format has no way to write {reason}: {count} of the hands."
            for reason, count in self.left_out.items()
        ]
        return "".join(each + _GAP for each in (*self.hands, *notes))

    def take_table(self, history: History, first: int, last: int | None) -> None:
        last = history.total if last is None else min(last, history.total)
        stop = min(last, first + PAGE_HANDS - self._read - 1)
        self._read += max(0, stop - first + 1)
        table, names = history.among.number if history.among else 1, plain_names(history.names)
        for record, own in history.hands_of(self.viewer, first, stop):
            if reason := why_left_out(record["hand"]):
                self.left_out[reason] += 1
                continue
            self.hands.append(export_hand(self.occasion, table, record, names, own))
            self._size += len(self.hands[-1].encode())
            if self._size >= PAGE_BYTES:
                stop = record["number"]
                break
        if first <= last and stop < last:
            self.next_from = stop + 1

    def take_tables(
        self,
        tables: Sequence[int],
        history_of: Callable[[int], History],
        first: int,
        last: int | None,
    ) -> None:
        """`first`, `last` and `next_from` count across the tables, by `TABLE_STRIDE`."""
        wanted = [table for table in sorted(tables) if table >= first // TABLE_STRIDE]
        for opened, table in enumerate(wanted):
            offset = table * TABLE_STRIDE
            if last is not None and last <= offset:
                return
            if opened == PAGE_TABLES or self._size >= PAGE_BYTES:
                self.next_from = offset + 1
                return
            self.take_table(history_of(table), max(1, first - offset), last and last - offset)
            if self.next_from:
                self.next_from += offset
                return


def export_hand(
    occasion: Occasion, table: int, record: Json, names: Mapping[PlayerId, str], own: Seat | None
) -> str:
    """With no cards but those of `own`, and those that were face up."""
    played = recorded_result(record)
    telling = Telling(
        occasion=occasion,
        hand=record["hand"],
        played=played,
        stakes=Stakes(**record["hand"]["stakes"]),
        names=[names[player] for player in played.players],
        numbers=seat_numbers(record),
        button_number=button_number(record),
        own=own,
    )
    seats = [
        f"Seat {telling.numbers[seat]}: {telling.names[seat]}"
        f" ({occasion.amount(played.starting_stacks[seat])} in chips)"
        for seat in telling.by_number
    ]
    return "\n".join(
        [
            *heading(occasion, table, record),
            *seats,
            *Play(telling).lines(),
            *outcome.payout(telling),
            *outcome.summary(telling),
        ]
    )
