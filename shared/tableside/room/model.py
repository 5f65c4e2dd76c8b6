"""All that is stored for one game. These fields are the stored format: see `storage.codec`."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from random import Random
from typing import Literal, TypedDict

from msgspec import UNSET, UnsetType

from tableside.branching import Branch, Head
from tableside.clock import Clock
from tableside.errors import Unauthorized
from tableside.game import Game
from tableside.mail import Mailbox
from tableside.parts import LetsPlayersGo, TakesBreaks
from tableside.room import time_bank
from tableside.room.asking import Asking
from tableside.room.members import (
    ClubLink,
    Host,
    Lasting,
    Member,
    Outsider,
    PauseReason,
    Player,
    Standing,
    Vote,
    Watcher,
    credentials,
)
from tableside.room.notices import Notices
from tableside.room.post import Post
from tableside.room.secrets import fingerprint
from tableside.step import Json, PlayerId, Step
from tableside.words import Message

LOG_STREAM = "log"
LOG_ENTRIES_IN_VIEW = 3
MAX_HOSTS = 4
MAX_OUTSIDERS = 20
"""Besides those who are asking to join. Past it the oldest token stops working."""
RECOVERY = "recovery"
"""The purpose of the one ticket that can be used again and again."""

Status = Literal["waiting", "playing", "paused", "finished"]


class LogRecord(TypedDict):
    number: int
    at_ms: int
    message: Json


@dataclass(slots=True)
class Record:
    """One numbered entry of a stream, until it has been written out."""

    stream: str
    number: int
    body: Json
    edition: int = 0
    """See `Room.retractions`."""


@dataclass(slots=True, kw_only=True)
class Room:
    """A game, and everything around it that is stored with it."""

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
    outsiders: list[Outsider] = field(default_factory=list)
    players_ever: int = 0
    hosts_ever: int = 0
    tickets: dict[str, str] = field(default_factory=dict)
    """The hash of each unused ticket, by its purpose: a player's id, share, move or recovery."""
    receipts: list[str] = field(default_factory=list)
    """Hashes of the latest requests that came with no token, to tell a repeat."""
    watchers: list[Watcher] = field(default_factory=list)
    next_game_id: str | None = None
    previous_game_id: str | None = None

    host_seat: PlayerId | None = None
    """The player who joined with the host's token."""
    locked: bool = False
    needs_approval: bool = False
    askings: list[Asking] = field(default_factory=list)
    vote: Vote | None = None
    call_link: str | UnsetType = UNSET
    lasting: Lasting | UnsetType = UNSET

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
    retractions: dict[str, list[int]] = field(default_factory=dict)
    """By stream, the number that each retraction began at. Each starts a new edition of the
    stream, which is stored apart, so a slow writer of a withdrawn record overwrites nothing."""
    recent_log: list[Json] = field(default_factory=list)

    mail: Mailbox | None = None
    post: Post | None = None
    club: ClubLink | None = None
    notices: Notices | UnsetType = UNSET
    """Unset, so that it takes no bytes, until a player asks for notifications."""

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
    def club_id(self) -> str | None:
        if self.club:
            return self.club.club_id
        return self.post.from_head.club_id if self.post else None

    @property
    def is_contested(self) -> bool:
        """Whether people are still playing each other, here or for a club's standings.

        Someone who has left counts, since they may come back.
        """
        people = sum(player.bot is None for player in self.players)
        return not self.game.finished and (people > 1 or self.club_id is not None)

    @property
    def paused_itself(self) -> bool:
        return self.pause_reason in ("idle", "late")

    @property
    def on_break(self) -> bool:
        return isinstance(self.game, TakesBreaks) and self.game.on_break()

    def player(self, player_id: PlayerId | None) -> Player | None:
        return next((player for player in self.players if player.id == player_id), None)

    def outsider(self, member_id: str | None) -> Outsider | None:
        return next((outsider for outsider in self.outsiders if outsider.id == member_id), None)

    def members(self) -> tuple[Member, ...]:
        return *self.players, *self.hosts, *self.outsiders

    def member(self, member_id: str | None) -> Member | None:
        return next((member for member in self.members() if member.id == member_id), None)

    def holder(self, token: str) -> Member | None:
        token_hash = fingerprint(token)
        return next((member for member in self.members() if member.has_token(token_hash)), None)

    def gone(self) -> set[PlayerId]:
        left = self.game.gone() if isinstance(self.game, LetsPlayersGo) else ()
        return {*left, *(player.id for player in self.players if player.removed)}

    def edition(self, stream: str, number: int) -> int:
        """The edition that holds this record."""
        starts = enumerate(self.retractions.get(stream, ()), 1)
        return max((edition for edition, first in starts if first <= number), default=0)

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

    def new_player_id(self) -> PlayerId:
        self.players_ever += 1
        return f"p{self.players_ever}"

    def add_host(self, token_hash: str | None, now_ms: int) -> Host:
        self.hosts_ever += 1
        host = Host(id=f"h{self.hosts_ever}", token_hash=token_hash, issued_ms=now_ms)
        self.hosts = [*self.hosts, host][-MAX_HOSTS:]
        return host

    def let_in(self, outsider_id: PlayerId) -> None:
        [outsider] = [each for each in self.outsiders if each.id == outsider_id]
        self.outsiders.remove(outsider)
        self.players.append(Player(name=outsider.name, **credentials(outsider)))

    def turn_out(self, player: Player) -> None:
        """Keep the token of someone who is not in `players`, so that it can still read."""
        if player.token_hash and not player.bot:
            standing: Standing = "removed" if player.removed else "left"
            self.outsiders.append(
                Outsider(name=player.name, standing=standing, **credentials(player))
            )

    def drop_asking(self, asking: Asking) -> None:
        self.askings.remove(asking)
        if outsider := self.outsider(asking.player_id):
            outsider.standing = "refused"

    def resume(self, step: Step) -> None:
        self.pause_reason, behind_ms = None, self.clock.behind_ms
        self.clock.restart(step.wall_ms)
        if self.notices:
            self.notices.note_resumed(paused_ms=self.clock.behind_ms - behind_ms)

    def set_pause(self, reason: PauseReason | None, step: Step) -> None:
        if reason is None:
            self.resume(step)
        else:
            self.pause_reason = reason
            self.clock.stop(step.wall_ms)

    def take_connections(self, member_id: str) -> list[Watcher]:
        taken = [each for each in self.watchers if each.member_id == member_id]
        self.watchers = [each for each in self.watchers if each.member_id != member_id]
        return taken

    def revoke(self, player: Player) -> None:
        """Cut off every device that holds this seat or has a ticket for it."""
        player.token_hash, player.receipts, player.branch_receipts = None, [], []
        player.own_link = UNSET
        self.tickets.pop(player.id, None)
        self.take_connections(player.id)

    def start(self, step: Step) -> None:
        self.game.started = True
        self.game.start(step)

    @contextmanager
    def changing(self, now_ms: int, rng: Random) -> Iterator[Step]:
        """Wraps every change, which becomes the next version. A refusal leaves no trace."""
        people: list[Player | Outsider] = [*self.players, *self.outsiders]
        names = {person.id: person.name for person in people}
        step, turn = Step(self.clock.read(now_ms), rng, names, now_ms), self.game.turn
        rested_ms = step.now_ms - self.clock.read(self.updated_ms) if self.on_break else 0
        with self._charging_time_bank(step):
            yield step
        game = self.game
        if isinstance(game, Head):
            game.direct(step)
        elif isinstance(game, Branch):
            game.report(step)
        self.version += 1
        self.updated_ms = now_ms
        self.acted_ms = min(self.acted_ms + rested_ms, step.now_ms)
        if game.turn != turn:
            self.asked_ms = step.now_ms
        if game.started and game.settings.is_over_days and not self.lasting:
            self.lasting = Lasting()
        if game.finished and self.pause_reason:
            self.resume(step)
        if not isinstance(game, Branch):  # There the head says who belongs.
            self._turn_out_those_who_left()
            self._drop_lapsed_askings(step)
        if vote := self.vote:
            is_same_wait = (vote.turn, vote.pause_reason) == (game.turn, self.pause_reason)
            self.vote = vote if is_same_wait and not game.finished else None
        self._keep_records(step)
        if self.notices:
            from tableside.notifications.planning import plan

            plan(self, self.notices)
        if isinstance(game, Head | Branch):
            from tableside.room.dispatch import dispatch  # It needs this class.

            dispatch(self, step)
        # A game that is being created has no id yet, and no wake-up could be armed for its mail.
        if self.club and self.game_id:
            from tableside.room.reporting import write_to_club

            write_to_club(self, self.club, step)

    @contextmanager
    def _charging_time_bank(self, step: Step) -> Iterator[None]:
        """However the wait ends, so that sitting out for a moment does not refill a bank."""
        settings, turn, asked_ms = self.game.settings, self.game.turn, self.asked_ms
        awaited = self.player(self.game.to_act()) if time_bank.has_time_banks(settings) else None
        person = awaited if awaited and not awaited.strategy else None
        yield
        if person and (self.game.turn, self.asked_ms) != (turn, asked_ms):
            time_bank.charge(settings, person, step.now_ms - asked_ms)

    def _turn_out_those_who_left(self) -> None:
        """Only in the lobby does a player leave the game's own `players`."""
        if len(self.players) != len(self.game.players):
            for player in [each for each in self.players if each.id not in self.game.players]:
                self.players.remove(player)
                self.tickets.pop(player.id, None)
                self.turn_out(player)

    def _drop_lapsed_askings(self, step: Step) -> None:
        for asking in list(self.askings):
            player = self.player(asking.player_id)
            if (player and player.removed) or asking.has_lapsed(self.game, step):
                self.drop_asking(asking)
        answered = [outsider for outsider in self.outsiders if outsider.standing != "asking"]
        for outsider in answered[:-MAX_OUTSIDERS]:
            self.outsiders.remove(outsider)

    def _keep_records(self, step: Step) -> None:
        for stream, first in step.retractions.items():
            self.retractions.setdefault(stream, []).append(first)
            self.record_counts[stream] = first - 1
        for stream, body in step.records:
            self._add_record(stream, body)
        for message in step.announcements:
            self.add_to_log(message, step.wall_ms)

    def add_to_log(self, message: Message, at_ms: int, **more: int) -> None:
        """A branch keeps only the latest entries, since its head has them all."""
        number = self.record_counts.get(LOG_STREAM, 0) + 1
        entry = {"number": number, "at_ms": at_ms, "message": message.as_json(), **more}
        if isinstance(self.game, Branch):
            self.record_counts[LOG_STREAM] = number
        else:
            self._add_record(LOG_STREAM, entry)
        self.recent_log = [*self.recent_log, entry][-LOG_ENTRIES_IN_VIEW:]

    def _add_record(self, stream: str, body: Json) -> None:
        self.record_counts[stream] = number = self.record_counts.get(stream, 0) + 1
        self.unwritten.append(Record(stream, number, body, self.edition(stream, number)))
