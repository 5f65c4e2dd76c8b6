"""Turning a device's notifications on and off.

A seat's subscriptions are in an item of their own. The game has only that item's id, which Play
again hands on to the next game.
"""

from collections.abc import Callable
from dataclasses import dataclass

from msgspec import Struct

from tableside.errors import Forbidden, Invalid
from tableside.notifications import items, planning
from tableside.notifications.sealing import Subscription, check_keys
from tableside.notifications.services import is_known_service
from tableside.ports import PUSH_PREFIX
from tableside.referee import Referee
from tableside.room.controls import check_not_replaced
from tableside.room.forwarding import check_present, is_stale
from tableside.room.members import Player
from tableside.room.model import Room
from tableside.room.notices import Notices
from tableside.room.secrets import derive_secret, fingerprint
from tableside.step import PlayerId, Step

MAX_DEVICES = 4
"""For one seat. A further one takes the place of the first."""
MONTH_MS = 30 * 86_400_000


class Device(Struct, frozen=True):
    subscription: Subscription
    token_hash: str
    """Of the token that it asked with. It is sent nothing once that no longer holds the seat."""
    contact: str
    """Push services require a mail address of the sender."""
    month: int
    """When it last asked. Each visit asks, so an item in use is rewritten before it expires."""


Devices = list[Device]


def subscribe(
    referee: Referee, game_id: str, token: str | None, subscription: Subscription, contact: str
) -> None:
    room = referee.read(game_id)
    player = _seat(room, token)
    check_not_replaced(room)
    if not is_known_service(subscription.endpoint):
        raise Invalid(
            "unknown_push_service",
            "This browser's notifications go through a service that the server does not use."
            " Try Chrome, Edge, Firefox or Safari.",
        )
    check_keys(subscription)
    new = Device(subscription, fingerprint(token or ""), contact, referee.now_ms() // MONTH_MS)

    def add(devices: Devices) -> Devices:
        kept = [each for each in devices if holds_seat(each, player)]
        if new in kept:
            return kept
        others = [each for each in kept if each.subscription.endpoint != subscription.endpoint]
        return [*others, new][-MAX_DEVICES:]

    listener = _listener(room, player.id) or _new_listener(room, player.id)
    _change_devices(referee, listener, add)
    referee.commit(game_id, _SetListener(player.id, listener))


def unsubscribe(referee: Referee, game_id: str, token: str | None, endpoint: str) -> None:
    room = referee.read(game_id)
    player = _seat(room, token)
    if listener := _listener(room, player.id):
        drop(referee, game_id, player.id, listener, lambda d: d.subscription.endpoint == endpoint)


def drop(
    referee: Referee,
    game_id: str,
    player: PlayerId,
    listener: str,
    is_gone: Callable[[Device], bool],
) -> None:
    """With the last device, the game stops arming wake-ups for this player."""

    def remove(devices: Devices) -> Devices:
        return [each for each in devices if not is_gone(each)]

    if not _change_devices(referee, listener, remove):
        referee.commit(game_id, _SetListener(player, None))
        if devices_of(referee, listener):  # One has subscribed in between.
            referee.commit(game_id, _SetListener(player, listener))


def devices_of(referee: Referee, listener: str) -> Devices:
    return items.read(referee.store, listener, Devices, referee.now_ms()) or []


def holds_seat(device: Device, player: Player | None) -> bool:
    return player is not None and not player.removed and player.has_token(device.token_hash)


def _change_devices(
    referee: Referee, listener: str, change: Callable[[Devices], Devices]
) -> Devices:
    now_ms = referee.now_ms()
    return items.update(referee.store, listener, Devices, lambda old: change(old or []), now_ms)


def _seat(room: Room, token: str | None) -> Player:
    member = room.authenticate(token)
    if not isinstance(member, Player) or member.removed:
        raise Forbidden("players_only", "Only a player with a seat can be notified.")
    return member


def _listener(room: Room, player: PlayerId) -> str | None:
    return room.notices.listeners.get(player) if room.notices else None


def _new_listener(room: Room, player: PlayerId) -> str:
    """The same for two devices that ask at once."""
    return PUSH_PREFIX + derive_secret(room.salt, "listener", player)[:12]


@dataclass(frozen=True, slots=True)
class _SetListener:
    player: PlayerId
    listener: str | None

    def check(self, room: Room) -> None:
        pass

    def earlier_answer(self, room: Room, checked: None, now_ms: int) -> bool | None:
        return _listener(room, self.player) == self.listener or None

    def apply(self, room: Room, checked: None, step: Step) -> bool:
        notices = room.notices = room.notices or Notices(started=room.game.started)
        if self.listener:
            notices.listeners[self.player] = self.listener
        else:
            del notices.listeners[self.player]
            notices.seats.pop(self.player, None)
        planning.plan(room, notices)
        notices.note_present(self.player)
        room.unseen_commits += 1
        return True


@dataclass(frozen=True, slots=True)
class Seen:
    """The player has this turn on a screen, and need not be told of it."""

    token: str | None
    turn: int

    def check(self, room: Room) -> Player:
        player = _seat(room, self.token)
        check_present(room, player)
        return player

    def earlier_answer(self, room: Room, player: Player, now_ms: int) -> bool | None:
        wait = room.notices.wait if room.notices else None
        is_untold = wait is not None and wait.player == player.id and wait.call_ms is not None
        return not is_untold or is_stale(room, player, self.turn) or None

    def apply(self, room: Room, player: Player, step: Step) -> bool:
        assert room.notices
        room.notices.note_present(player.id)
        room.unseen_commits += 1
        return True
