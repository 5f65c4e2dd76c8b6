"""Taking a seat, and carrying everyone over to the next game."""

from dataclasses import dataclass, field, replace
from itertools import count
from typing import NamedTuple

from tableside.errors import Illegal, Invalid
from tableside.parts import Readmits
from tableside.room.actions import host_only
from tableside.room.model import RECOVERY, Host, Member, Player, Room
from tableside.room.names import MAX_PLAYER_NAME, clean_name, name_key
from tableside.room.secrets import derive_secret, fingerprint
from tableside.step import Json, PlayerId, Step
from tableside.words import listed

MIN_SECRET_REQUEST_ID = 22
REPEAT_WINDOW_MS = 10 * 60_000


def authenticate_host(room: Room, token: str | None) -> Host:
    member = room.authenticate(token)
    if not isinstance(member, Host):
        raise host_only()
    return member


def check_secret_request_id(request_id: str) -> None:
    if len(request_id) < MIN_SECRET_REQUEST_ID:
        raise Invalid(
            "request_id_too_short",
            "Here request_id is a secret: use at least {least} random characters.",
            least=MIN_SECRET_REQUEST_ID,
        )


def check_repeat_window(member: Member, now_ms: int) -> None:
    if now_ms - member.issued_ms > REPEAT_WINDOW_MS:
        raise Illegal(
            "request_id_expired",
            "That request was answered over ten minutes ago. Ask the host for your seat.",
        )


class Joiner(NamedTuple):
    name: str | None
    """None for a bot that is to be given one."""
    bot: str | None
    token: str


class Joined(NamedTuple):
    player_id: PlayerId
    token: str


@dataclass(frozen=True, slots=True)
class Join:
    """The new token is derived from `request_id`, so a repeat finds a player who holds it."""

    request_id: str
    name: str | None
    bot: str | None = None
    caller_token: str | None = None
    options: Json = field(default_factory=dict)

    def check(self, room: Room) -> Joiner:
        if self.bot is None:
            room.viewer(self.caller_token)
            check_secret_request_id(self.request_id)
            token = derive_secret(room.salt, "join", self.request_id)
            return Joiner(clean_name(self.name or "", MAX_PLAYER_NAME), None, token)
        host = authenticate_host(room, self.caller_token)
        bot = _known_bot(room, self.bot)
        name = None if self.name is None else clean_name(self.name, MAX_PLAYER_NAME)
        return Joiner(name, bot, derive_secret(room.salt, "bot", host.id, self.request_id))

    def earlier_answer(self, room: Room, joiner: Joiner, now_ms: int) -> Joined | None:
        player = room.holder(joiner.token)
        if not isinstance(player, Player):
            return None
        if player.bot != joiner.bot or name_key(joiner.name or player.name) != name_key(
            player.name
        ):
            raise Illegal("request_id_reused", "This request_id has joined under another name.")
        check_repeat_window(player, now_ms)
        return Joined(player.id, joiner.token)

    def apply(self, room: Room, joiner: Joiner, step: Step) -> Joined:
        player = self._readmit(room, joiner, step) or self._seat_newcomer(room, joiner, step)
        player.issued_ms = step.wall_ms
        room.acted_ms = step.now_ms
        return Joined(player.id, joiner.token)

    def _readmit(self, room: Room, joiner: Joiner, step: Step) -> Player | None:
        """Seat whoever left under this name. They keep their id, and so their row of a ledger."""
        game = room.game
        if joiner.bot or not isinstance(game, Readmits) or game.finished:
            return None
        departed, key = game.departed(), name_key(joiner.name or "")
        for player in room.players:
            if player.id in departed and name_key(player.name) == key:
                game.readmit(player.id, step, self.options)
                room.revoke(player)
                player.token_hash = fingerprint(joiner.token)
                return player
        return None

    def _seat_newcomer(self, room: Room, joiner: Joiner, step: Step) -> Player:
        room.check_open()
        taken = {name_key(player.name) for player in room.players}
        name = joiner.name or next(
            name for number in count(1) if name_key(name := f"Bot {number}") not in taken
        )
        if name_key(name) in taken:
            raise Illegal(
                "name_taken",
                "That name is taken. Choose another or, if it is you, ask the host for your seat.",
            )
        player = room.seat(step, name, token=joiner.token, bot=joiner.bot, options=self.options)
        if joiner.bot:
            step.announce("The host added a bot, {name}.", name=name)
        return player


def _known_bot(room: Room, typed: str) -> str:
    bots, strategy = room.game.bots(), typed.strip().lower()
    if strategy not in bots:
        raise Invalid("unknown_bot", "bot must be one of: {choices}.", choices=listed(bots))
    return strategy


def check_play_again(room: Room, token: str | None) -> None:
    authenticate_host(room, token)
    if not room.game.finished:
        raise Illegal("not_finished", "End this game before starting the next.")


def carry_over(old: Room, new: Room, step: Step) -> None:
    """Seat the same people under the same tokens, while seats last: those who left come last."""
    new.hosts = [replace(host, receipts=[]) for host in old.hosts]
    new.hosts_ever = old.hosts_ever
    new.tickets = {RECOVERY: old.tickets[RECOVERY]}
    departed = old.game.departed() if isinstance(old.game, Readmits) else []
    for player in sorted(old.players, key=lambda player: player.id in departed):
        if new.game.why_closed() is None:
            new.seat(step, player.name, bot=player.bot).token_hash = player.token_hash


@dataclass(frozen=True, slots=True)
class PointToNext:
    """The answer is the id of the next game, which another request may have chosen first."""

    token: str | None
    next_game_id: str

    def check(self, room: Room) -> None:
        check_play_again(room, self.token)

    def earlier_answer(self, room: Room, checked: None, now_ms: int) -> str | None:
        return room.next_game_id

    def apply(self, room: Room, checked: None, step: Step) -> str:
        room.next_game_id = self.next_game_id
        room.tickets = {RECOVERY: room.tickets[RECOVERY]}
        step.announce("The host opened the next game.")
        return self.next_game_id
