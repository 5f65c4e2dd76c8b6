"""All that is stored for one game. These fields are the stored format: see `storage.codec`."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from random import Random
from typing import Literal, TypedDict

from tableside.clock import Clock
from tableside.errors import Unauthorized
from tableside.game import Game
from tableside.parts import TakesBreaks
from tableside.room.secrets import fingerprint
from tableside.step import Json, PlayerId, Step

LOG_STREAM = "log"
LOG_ENTRIES_IN_VIEW = 3
RECOVERY = "recovery"
"""The purpose of the one ticket that can be used again and again."""

PauseReason = Literal["host", "idle", "late"]
Status = Literal["waiting", "playing", "paused", "finished"]


@dataclass(slots=True, kw_only=True)
class Member:
    """The holder of a token."""

    id: str
    token_hash: str | None = None
    issued_ms: int = 0
    receipts: list[str] = field(default_factory=list)


@dataclass(slots=True, kw_only=True)
class Host(Member):
    pass


@dataclass(slots=True, kw_only=True)
class Player(Member):
    name: str
    bot: str | None = None


@dataclass(slots=True)
class Watcher:
    connection_id: str
    member_id: str | None


class LogRecord(TypedDict):
    number: int
    at_ms: int
    message: Json


@dataclass(slots=True)
class Record:
    stream: str
    number: int
    body: Json


@dataclass(slots=True, kw_only=True)
class Room:
    game_id: str
    name: str
    game: Game
    created_ms: int = 0
    updated_ms: int = 0
    version: int = 1
    """The stored item's version. Clients are given `shown_version`."""
    unseen_commits: int = 0
    """How many commits changed only the watchers. They alter no view, so they are not pushed."""
    salt: str = ""
    """Keys the tokens that are derived from a request id. It never leaves the store."""

    players: list[Player] = field(default_factory=list)
    hosts: list[Host] = field(default_factory=list)
    players_ever: int = 0
    hosts_ever: int = 0
    tickets: dict[str, str] = field(default_factory=dict)
    """The hash of each unused ticket, by its purpose: a player's id, share, move or recovery."""
    receipts: list[str] = field(default_factory=list)
    """Hashes of the latest requests that came with no token, to tell a repeat."""
    watchers: list[Watcher] = field(default_factory=list)
    next_game_id: str | None = None

    clock: Clock = field(default_factory=Clock)
    pause_reason: PauseReason | None = None
    asked_ms: int = 0
    """The game time at which the awaited decision was asked for."""
    acted_ms: int = 0
    """The game time at which a person last acted, moved on by any break since."""
    armed: dict[int, int] = field(default_factory=dict)
    """The deadlines that have a wake-up: the version it was armed for, by wall time."""

    record_counts: dict[str, int] = field(default_factory=dict)
    unwritten: list[Record] = field(default_factory=list)
    """Records stay here until they are known to be in the store."""
    recent_log: list[Json] = field(default_factory=list)

    @property
    def shown_version(self) -> int:
        return self.version - self.unseen_commits

    @property
    def status(self) -> Status:
        if self.game.finished:
            return "finished"
        if self.pause_reason:
            return "paused"
        return "playing" if self.game.started else "waiting"

    @property
    def paused_itself(self) -> bool:
        return self.pause_reason in ("idle", "late")

    @property
    def on_break(self) -> bool:
        return isinstance(self.game, TakesBreaks) and self.game.on_break()

    def player(self, player_id: PlayerId | None) -> Player | None:
        return next((player for player in self.players if player.id == player_id), None)

    def member(self, member_id: str | None) -> Member | None:
        return self.player(member_id) or next((h for h in self.hosts if h.id == member_id), None)

    def holder(self, token: str) -> Member | None:
        token_hash = fingerprint(token)
        return next((m for m in (*self.players, *self.hosts) if m.token_hash == token_hash), None)

    def authenticate(self, token: str | None) -> Member:
        if token is None:
            raise Unauthorized("token_required", "Send your token as Authorization: Bearer TOKEN.")
        member = self.holder(token)
        if member is None:
            raise Unauthorized(
                "wrong_token",
                "This token is not for this game, or it was revoked. Ask the host for your seat.",
            )
        return member

    def viewer(self, token: str | None) -> Member | None:
        """Whose view a token gets; None is the public's."""
        return None if token is None else self.authenticate(token)

    def check_open(self, *, bot: bool = False) -> None:
        if refusal := self.game.why_closed(bot=bot):
            raise refusal

    def seat(
        self,
        step: Step,
        name: str,
        *,
        token: str | None = None,
        bot: str | None = None,
        options: Json | None = None,
    ) -> Player:
        self.check_open(bot=bot is not None)
        player = Player(id=f"p{self.players_ever + 1}", name=name, bot=bot)
        step.names = {**step.names, player.id: name}
        self.game.join(player.id, step, bot=bot is not None, options=options or {})
        player.token_hash = None if token is None else fingerprint(token)
        self.players_ever += 1
        self.players.append(player)
        return player

    def revoke(self, player: Player) -> None:
        """Cut off every device that holds this seat or has a ticket for it."""
        player.token_hash, player.receipts = None, []
        self.tickets.pop(player.id, None)
        self.watchers = [watcher for watcher in self.watchers if watcher.member_id != player.id]

    def start(self, step: Step) -> None:
        self.game.started = True
        self.game.start(step)

    @contextmanager
    def changing(self, now_ms: int, rng: Random) -> Iterator[Step]:
        """Wraps every change, which becomes the next version. A refusal leaves no trace."""
        game = self.game
        step = Step(self.clock.read(now_ms), rng, {p.id: p.name for p in self.players}, now_ms)
        turn = game.turn
        rested_ms = step.now_ms - self.clock.read(self.updated_ms) if self.on_break else 0
        yield step
        self.version += 1
        self.updated_ms = now_ms
        self.acted_ms = min(self.acted_ms + rested_ms, step.now_ms)
        if game.turn != turn:
            self.asked_ms = step.now_ms
        if game.finished and self.pause_reason:
            self.pause_reason = None
            self.clock.restart(now_ms)
        if len(self.players) != len(game.players):
            for player in [player for player in self.players if player.id not in game.players]:
                self.revoke(player)
                self.players.remove(player)
        for stream, body in step.records:
            self._add_record(stream, body)
        for message in step.announcements:
            number = self.record_counts.get(LOG_STREAM, 0) + 1
            entry = {
                "number": number,
                "at_ms": now_ms,
                "message": message.as_json(),
            }
            self._add_record(LOG_STREAM, entry)
            self.recent_log = [*self.recent_log, entry][-LOG_ENTRIES_IN_VIEW:]

    def _add_record(self, stream: str, body: Json) -> None:
        self.record_counts[stream] = number = self.record_counts.get(stream, 0) + 1
        self.unwritten.append(Record(stream, number, body))
