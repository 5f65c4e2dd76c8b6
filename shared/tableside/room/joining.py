"""Taking a seat, or asking the host for one."""

import json
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from tableside.errors import Illegal, Invalid
from tableside.parts import ChargesToJoin
from tableside.room.absence import known_bot
from tableside.room.actions import host_only
from tableside.room.asking import JOIN, Asking
from tableside.room.bot_offers import level_of
from tableside.room.crowds import check_name_fits
from tableside.room.members import Host, Member, Outsider, Player
from tableside.room.model import Room
from tableside.room.names import (
    MAX_PLAYER_NAME,
    bot_names,
    clean_name,
    is_given_for,
    name_key,
    numbered_name,
)
from tableside.room.secrets import derive_secret, fingerprint
from tableside.step import Json, PlayerId, Step

MIN_SECRET_REQUEST_ID = 22
MAX_ASKING_TO_JOIN = 20
MAX_OPTIONS_KEPT = 200
"""In characters of JSON, since they are stored until the host answers."""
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
    by_host: bool


class Joined(NamedTuple):
    player_id: PlayerId
    token: str
    pending: bool = False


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
            by_host = isinstance(room.viewer(self.caller_token), Host)
            check_secret_request_id(self.request_id)
            token = derive_secret(room.salt, "join", self.request_id)
            return Joiner(clean_name(self.name or "", MAX_PLAYER_NAME), None, token, by_host)
        host = authenticate_host(room, self.caller_token)
        bot = known_bot(room.game, self.bot)
        name = None if self.name is None else clean_name(self.name, MAX_PLAYER_NAME)
        token = derive_secret(room.salt, "bot", host.id, self.request_id)
        return Joiner(name, bot, token, by_host=True)

    def earlier_answer(self, room: Room, joiner: Joiner, now_ms: int) -> Joined | None:
        member = room.holder(joiner.token)
        if not isinstance(member, Player | Outsider):
            return None
        bot = member.bot if isinstance(member, Player) else None
        if bot != joiner.bot or not is_given_for(member.name, joiner.name or member.name):
            raise Illegal("request_id_reused", "This request_id has joined under another name.")
        check_repeat_window(member, now_ms)
        return Joined(member.id, joiner.token, pending=isinstance(member, Outsider))

    def apply(self, room: Room, joiner: Joiner, step: Step) -> Joined:
        room.check_open()
        if room.locked and not joiner.by_host:
            raise Illegal("locked", "The host has locked this game. Ask them to unlock it.")
        check_name_fits(joiner.name or "", len(room.players))
        name, pending = _free_name(room, joiner.name), room.needs_approval and not joiner.by_host
        member: Member
        if pending:
            member = self._ask(room, name, joiner.token, step)
        else:
            member = room.seat(step, name, token=joiner.token, bot=joiner.bot, options=self.options)
            member.bot_level = level_of(room.game, joiner.bot) if joiner.bot else None
        if joiner.bot:
            step.announce("The host added a bot, {name}.", name=name)
        elif name != joiner.name and not pending:
            step.announce("{name} joined, with the name of a player who has gone.", name=name)
        if (
            joiner.by_host
            and not joiner.bot
            and (not room.player(room.host_seat) or room.host_seat in room.gone())
        ):
            room.host_seat = member.id
        member.issued_ms, room.acted_ms = step.wall_ms, step.now_ms
        return Joined(member.id, joiner.token, pending)

    def _ask(self, room: Room, name: str, token: str, step: Step) -> Outsider:
        if sum(asking.type == JOIN for asking in room.askings) >= MAX_ASKING_TO_JOIN:
            raise Illegal("too_many_requests", "Too many are waiting for the host. Try again soon.")
        if len(json.dumps(self.options)) > MAX_OPTIONS_KEPT:
            raise Invalid("invalid_join", "This request has more in it than a join needs.")
        asking = Asking("newcomer", JOIN, self.options)
        if refusal := asking.refusal(room.game, step):
            raise refusal
        asking.player_id = room.new_player_id()
        if isinstance(room.game, ChargesToJoin):
            asking.chips, asking.price = room.game.quote_to_join(self.options)
        outsider = Outsider(
            id=asking.player_id, token_hash=fingerprint(token), name=name, standing="asking"
        )
        room.askings.append(asking)
        room.outsiders.append(outsider)
        return outsider


def _free_name(room: Room, wanted: str | None) -> str:
    """A name proves nothing, so a namesake of someone who has gone is numbered, as in "Ann (2)"."""
    gone, asking = room.gone(), [each for each in room.outsiders if each.standing == "asking"]
    people: list[Player | Outsider] = [*room.players, *asking]
    if wanted and any(is_given_for(each.name, wanted) for each in people if each.id not in gone):
        raise Illegal(
            "name_taken",
            "That name is taken. Choose another or, if it is you, ask the host for your seat.",
        )
    taken = {name_key(each.name) for each in people}
    names = (numbered_name(wanted, n) for n in count(1)) if wanted else bot_names()
    return next(name for name in names if name_key(name) not in taken)
