"""Reading a game's records, and the statistics that are counted from them. Nothing is committed."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING

from tableside.branching import HEAD, branch_id
from tableside.parts import Tallied
from tableside.ports import Store
from tableside.room.model import Room
from tableside.step import Json
from tableside.storage import codec

if TYPE_CHECKING:
    from tableside.tallies import Tally


def read_records(
    store: Store, room: Room, stream: str, first: int, last: int, shape: type = dict
) -> list[Json]:
    """The bodies of the records from `first` to `last`, less any that lack this shape."""
    return list(_each_record(store, room, stream, first, last, shape))


def _each_record(
    store: Store, room: Room, stream: str, first: int, last: int, shape: type
) -> Iterator[Json]:
    """Decoded one at a time. Holding hundreds keeps the garbage collector busy."""
    first, last = max(first, 1), min(last, room.record_counts.get(stream, 0))
    for edition, run in groupby(range(first, last + 1), partial(room.edition, stream)):
        numbers = list(run)
        held = [
            record.body
            for record in room.unwritten
            if (record.stream, record.edition) == (stream, edition)
            and numbers[0] <= record.number <= numbers[-1]
        ]
        if written := numbers[: len(numbers) - len(held)]:
            name = codec.stored_stream(stream, edition)
            stored = store.records(room.game_id, name, written[0], written[-1])
            yield from codec.readable_records(stored, shape)
        yield from held


def read_tally(store: Store, room: Room, now_ms: int) -> "Tally":
    """The players' statistics. A damaged branch costs only itself."""
    from tableside.tallies import Archive, Tally

    def archive_of(item: Room) -> Archive:
        return Archive(item.record_counts, partial(_each_record, store, item))

    def open_archive(number: int) -> Archive | None:
        if number == HEAD:
            return archive_of(room)
        with suppress(codec.DamagedGame):
            if stored := store.load(branch_id(room.game_id, number), now_ms):
                return archive_of(codec.decode(stored))
        return None

    return room.game.tally(open_archive) if isinstance(room.game, Tallied) else Tally()
