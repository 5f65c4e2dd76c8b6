"""Who has asked for notifications, and what they have yet to be told. These fields are stored.

They are `Struct`s, because defining dataclasses would slow the cold start of every game.
"""

from typing import Literal

from msgspec import Struct

from tableside.step import PlayerId

Occasion = Literal["turn", "reminder", "start", "move"]

LONG_PAUSE_MS = 60_000
"""After one this long, whoever is on turn may have gone, and is told as of a new turn."""


class Wait(Struct, omit_defaults=True):
    """A listener's present turn, which in some games is several moves."""

    player: PlayerId
    turn: str
    call_ms: int | None = None
    """The game time at which to tell them. None once they are told, or are known to be there."""
    reminded: bool = False


class Notices(Struct, omit_defaults=True):
    """A game has this only once someone has asked. `tableside.notifications` keeps it current."""

    listeners: dict[PlayerId, str] = {}
    """The id of the item that has each one's subscriptions."""
    started: bool = False
    seats: dict[PlayerId, tuple[int, int | None]] = {}
    """The table and seat at which each listener last was."""
    wait: Wait | None = None
    asked: list[PlayerId] = []
    """The listeners who have been told of a question that is still open: see `AsksOutOfTurn`."""
    news: dict[PlayerId, Occasion] = {}
    news_ms: int = 0
    """When the news is to be sent, by the wall clock."""
    claim: str = ""
    """Of whoever last took notices to send, so that they know their own write."""

    def note_present(self, player: PlayerId) -> None:
        if self.wait and self.wait.player == player:
            self.wait.call_ms = None

    def note_resumed(self, paused_ms: int) -> None:
        if paused_ms >= LONG_PAUSE_MS:
            self.wait, self.asked = None, []
