"""Taking a seat, and carrying everyone over to the next game."""

from dataclasses import dataclass, field, replace
from itertools import count

from tableside.errors import Illegal, Invalid
from tableside.game import Json, Step
from tableside.room.actions import host_only
from tableside.room.model import RECOVERY, Host, Member, Player, Room
from tableside.room.names import MAX_PLAYER_NAME, clean_name, name_key
from tableside.room.secrets import derive_secret, fingerprint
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


@dataclass(slots=True)
class Join:
    """The new token is derived from `request_id`, so finding its hash shows up a repeat."""

    request_id: str
    name: str | None
    bot: str | None = None
    caller_token: str | None = None
    options: Json = field(default_factory=dict)
    token: str = field(init=False)
    player_id: str = field(init=False)

    def is_done(self, room: Room, now_ms: int) -> bool:
        if self.bot is None:
            room.viewer(self.caller_token)
            check_secret_request_id(self.request_id)
            self.token = derive_secret(room.salt, "join", self.request_id)
        else:
            host = authenticate_host(room, self.caller_token)
            self.bot = _known_bot(room, self.bot)
            self.token = derive_secret(room.salt, "bot", host.id, self.request_id)
        if self.bot is None or self.name is not None:
            self.name = clean_name(self.name or "", MAX_PLAYER_NAME)
        holder = room.holder(self.token)
        player = room.player(holder.id) if holder else None
        if player is None:
            return False
        if player.bot != self.bot or name_key(self.name or player.name) != name_key(player.name):
            raise Illegal("request_id_reused", "This request_id has joined under another name.")
        check_repeat_window(player, now_ms)
        self.player_id = player.id
        return True

    def apply(self, room: Room, step: Step, now_ms: int) -> None:
        player = self._returning(room)
        if player is None:
            player = self._seat_newcomer(room, step)
        else:
            room.game.join(player.id, step, bot=False, options=self.options)
            room.revoke(player)
            player.token_hash = fingerprint(self.token)
        player.issued_ms = now_ms
        self.player_id = player.id
        room.acted_ms = step.now_ms

    def _returning(self, room: Room) -> Player | None:
        """Whoever left under this name. They keep their id, and so their row of a ledger."""
        if self.bot or self.name is None or room.game.finished:
            return None
        departed, key = room.game.departed(), name_key(self.name)
        return next((p for p in room.players if p.id in departed and name_key(p.name) == key), None)

    def _seat_newcomer(self, room: Room, step: Step) -> Player:
        room.game.check_join()
        taken = {name_key(player.name) for player in room.players}
        name = self.name or next(
            name for number in count(1) if name_key(name := f"Bot {number}") not in taken
        )
        if name_key(name) in taken:
            raise Illegal(
                "name_taken",
                "That name is taken. Choose another or, if it is you, ask the host for your seat.",
            )
        player = room.seat(step, name, token=self.token, bot=self.bot, options=self.options)
        if self.bot:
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
    departed = old.game.departed()
    for player in sorted(old.players, key=lambda player: player.id in departed):
        if new.game.can_join():
            new.seat(step, player.name, bot=player.bot).token_hash = player.token_hash


@dataclass(slots=True)
class PointToNext:
    token: str | None
    next_game_id: str

    def is_done(self, room: Room, now_ms: int) -> bool:
        check_play_again(room, self.token)
        return room.next_game_id is not None

    def apply(self, room: Room, step: Step, now_ms: int) -> None:
        room.next_game_id = self.next_game_id
        room.tickets = {RECOVERY: room.tickets[RECOVERY]}
        step.announce("The host opened the next game.")
