"""Carrying letters from one item to another, after the commit that stored them."""

from collections import deque
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from tableside.branching import is_branch
from tableside.errors import NotFound, Refusal, Unavailable
from tableside.mail import Mailbox
from tableside.ports import PortFailure, is_club
from tableside.room.model import Room
from tableside.room.requests import Request

MAX_REPLIES = 50
"""Letters that a delivery causes are carried too, up to this many. Their timers do the rest."""
MAX_ROUND_MS = 10_000
"""Well within the time that a function may run."""


class Committed(NamedTuple):
    room: Room
    answer: Any
    written_to: list[str]
    """The receivers of the letters that this call stored."""


class Items(Protocol):
    @property
    def now_ms(self) -> Callable[[], int]: ...

    def commit_alone(self, item_id: str, request: Request[Any, Any]) -> Committed:
        """Commit, and deliver nothing."""

    def open_branch(self, head: Room, item_id: str) -> None: ...

    def tell_club(self, sender: Room, revision: int) -> None: ...


@dataclass(frozen=True, slots=True)
class Courier:
    items: Items

    # Each of these takes a sender as it was just committed or read, and its `sent` from before.

    def after_request(self, sender: Room, sent: Mapping[str, int]) -> None:
        """The request is stored, so this fails only if a table has yet to apply what it must."""
        mail = _mailbox(sender)
        awaited = {
            to: letter.number
            for to, letters in mail.outbox.items()
            for letter in letters
            if letter.awaited
        }
        # If it waits at all, it waits for earlier letters too: until a table has heard that it is
        # closed, it still takes a token that this request revokes.
        if not any(number > sent.get(to, 0) for to, number in awaited.items()):
            awaited = {}
        cursors = self.carry(sender, dict.fromkeys([*mail.posted_since(sent), *awaited]))
        if any(number > cursors.get(to, 0) for to, number in awaited.items()):
            raise Unavailable("busy", "A table has not heard yet. Nothing was lost: try again.")

    def after_reading(self, sender: Room, sent: Mapping[str, int]) -> None:
        with suppress(PortFailure, Refusal):
            self.after_wake_up(sender, sent)

    def after_wake_up(self, sender: Room, sent: Mapping[str, int]) -> None:
        """When a retry is due, deliver all that is in the outbox, and trim it."""
        mail = _mailbox(sender)
        if mail.retry_ms is None or mail.retry_ms > self.items.now_ms():
            self.carry(sender, mail.posted_since(sent))
            return
        from tableside.room.delivery import Trim

        cursors = self.carry(sender, mail.outbox)
        trim = Trim(cursors, failed=len(cursors) < len(mail.outbox))
        trimmed = self.items.commit_alone(sender.game_id, trim)
        self.carry(trimmed.room, trimmed.written_to)

    def carry(self, sender: Room, receivers: Collection[str]) -> Mapping[str, int]:
        """Returns the cursor of each of `receivers` that was reached."""
        until_ms = self.items.now_ms() + MAX_ROUND_MS
        waiting = deque((sender, to) for to in receivers)
        cursors = {}
        for _ in range(len(waiting) + MAX_REPLIES):
            if not waiting or self.items.now_ms() > until_ms:
                break
            source, to = waiting.popleft()
            try:
                cursor, replies = self._hand_over(source, to)
            except (PortFailure, Refusal):
                continue
            if source is sender:
                cursors[to] = cursor
            waiting += replies
        return cursors

    def _hand_over(self, sender: Room, to: str) -> tuple[int, list[tuple[Room, str]]]:
        mail = _mailbox(sender)
        letters = mail.outbox[to]
        if is_club(to):
            with suppress(NotFound):  # The club has been deleted.
                self.items.tell_club(sender, letters[-1].number)
            return letters[-1].number, []
        from tableside.room.delivery import Deliver  # Most games have no mail, and never load it.

        request = Deliver(sender.game_id, letters, mail.cursors.get(to, 0))
        try:
            done = self.items.commit_alone(to, request)
        except NotFound:
            # A branch begins with its first letter. Any other receiver has been deleted.
            if letters[0].number > 1 or not is_branch(to):
                return letters[-1].number, []
            self.items.open_branch(sender, to)
            done = self.items.commit_alone(to, request)
        return done.answer, [(done.room, each) for each in done.written_to]


def _mailbox(room: Room) -> Mailbox:
    assert room.mail is not None
    return room.mail
