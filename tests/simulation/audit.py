"""What must hold whatever fails. It watches the store from outside, and never asks the referee."""

import re
from collections import Counter

from greenlet import getcurrent
from pydantic_core import from_json, to_json

from tableside.parts import RunsThroughOutages
from tableside.room.timing import notice_times
from tableside.room.view import view
from tableside.storage import codec

CARD = re.compile(r'"([2-9TJQKA][cdhs])"')


class Audit:
    def __init__(self, kind, uptime):
        self.kind, self.uptime = kind, uptime
        self.room = None
        """As last stored."""
        self.rooms = {}
        self.applied = ()
        """The ids of the requests that led to `room`."""
        self.acknowledged, self.refused = set(), set()
        self.records = {}
        self.watching = {}
        """The token of each connection."""
        self._lineages = {}
        """For each call, the requests behind the state it loaded, and any it has applied since."""

    @property
    def head(self):
        """The item that knows every token."""
        return self.room

    def loaded(self, stored):
        self._lineages[getcurrent()] = self.applied
        return stored

    def applying(self, request_id):
        self._lineages[getcurrent()] += (request_id,)

    def saved(self, stored):
        self.applied = self._lineages.get(getcurrent(), ())
        before, room = self.room, codec.decode(stored)
        self.room = room
        # A notification is no deadline, so it does not wait for the server.
        if before and before.armed.keys() - notice_times(before):
            self._check_clock(before, room)
        self.rooms.setdefault(room.shown_version, room)
        self.kind.check_state(room)
        for record in room.unwritten:
            stream = codec.stored_stream(record.stream, record.edition)
            body = self.records.setdefault((stream, record.number), record.body)
            assert body == record.body, f"{record.stream} {record.number} was recorded twice"

    def _check_clock(self, before, after):
        began_ms, ended_ms = before.updated_ms, after.updated_ms
        away_ms = sum(
            max(0, min(outage.ended_ms, ended_ms) - max(outage.began_ms, began_ms))
            for outage in self.uptime.past
        )
        counted_ms = after.clock.read(ended_ms) - before.clock.read(began_ms)
        assert counted_ms >= 0, "a game's clock ran backwards"
        if not isinstance(after.game, RunsThroughOutages):
            assert counted_ms <= ended_ms - began_ms - away_ms, "an outage was counted"
        elif not after.pause_reason and not before.pause_reason:
            assert counted_ms == ended_ms - began_ms, "the clock waited for the server"

    def archived(self, stored):
        committed = self.records.get((stored.stream, stored.number))
        assert codec.decode_record(stored) == committed, "a record was never committed"

    def pushed(self, connection_id, text):
        seen = from_json(text)
        self.check_view(seen, self.watching[connection_id])
        return seen

    def check_view(self, seen, token):
        room = self.rooms.get(seen["version"])
        assert room, "a version was shown that was never stored"
        viewer = token and room.holder(token)
        assert viewer or not token, "a revoked token was shown the game"
        assert seen == view(room, viewer, seen["now_ms"]), "a view is not of what was stored"
        self.kind.check_hidden(room, viewer and viewer.id, seen)

    def check_requests(self):
        times = Counter(self.applied)
        assert max(times.values(), default=1) == 1, "an action was applied twice"
        assert self.acknowledged <= times.keys(), "an acknowledged action was lost"
        assert not self.refused & times.keys(), "a refused action was applied"

    def check_history(self, read_stream):
        room = self.room
        for stream, count in room.record_counts.items():
            committed = [
                self.records[codec.stored_stream(stream, room.edition(stream, number)), number]
                for number in range(1, count + 1)
            ]
            assert read_stream(stream) == committed, f"a record of {stream} was lost"
        self.kind.check_history(self.room, read_stream)


def cards_in(value):
    return set(CARD.findall(to_json(value).decode()))
