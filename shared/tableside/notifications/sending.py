"""Sending what the timer has taken. It comes after the commit, and a failure here fails nothing."""

import logging
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from http import HTTPStatus

from tableside.branching import head_id
from tableside.errors import Refusal
from tableside.notifications import sealing, subscribing
from tableside.notifications.planning import Notification
from tableside.notifications.services import MAX_AT_ONCE
from tableside.notifications.subscribing import Device
from tableside.ports import PortFailure, PushServices
from tableside.referee import Referee

RETRY_SECONDS = (1, 2)
MAX_SENDING_MS = 12_000
"""No post begins after this, so that the timer's function ends in time."""
LIFE_SECONDS = {"turn": 14 * 86_400, "reminder": 14 * 86_400, "start": 86_400, "move": 900}
"""How long a service keeps it for a device that is off. A turn's ends with its deadline."""

_GONE = (HTTPStatus.NOT_FOUND, HTTPStatus.GONE)

logger = logging.getLogger("tableside.notifications")


def send(referee: Referee, services: PushServices, notifications: Sequence[Notification]) -> None:
    with _costing_only_itself():
        if not sealing.is_available():  # The games came from a machine that had the library.
            return
        key = sealing.server_key(referee.store, referee.now_ms())
        sender = _Sender(referee, services, key, referee.now_ms() + MAX_SENDING_MS)
        with ThreadPoolExecutor(MAX_AT_ONCE, "push") as pool:
            posts = []
            for notification in notifications:
                with _costing_only_itself():
                    devices, revoked = _devices(referee, notification)
                    replies = {d: pool.submit(sender.post, notification, d) for d in devices}
                    posts.append((notification, replies, revoked))
            for notification, replies, revoked in posts:
                with _costing_only_itself():
                    gone = [device for device, reply in replies.items() if reply.result() in _GONE]
                    if gone or revoked or not replies:
                        _drop(referee, notification, gone + revoked)


def _devices(referee: Referee, notification: Notification) -> tuple[list[Device], list[Device]]:
    """Those that hold the seat, and those that no longer do."""
    player = referee.read(notification.item_id).player(notification.player)
    if player is None:  # They have just left this table.
        player = referee.read(head_id(notification.item_id)).player(notification.player)
    devices = subscribing.devices_of(referee, notification.listener)
    holding = [device for device in devices if subscribing.holds_seat(device, player)]
    return holding, [device for device in devices if device not in holding]


def _drop(referee: Referee, notification: Notification, devices: list[Device]) -> None:
    game_id, player = head_id(notification.item_id), notification.player
    subscribing.drop(referee, game_id, player, notification.listener, lambda each: each in devices)


@dataclass(frozen=True, slots=True)
class _Sender:
    referee: Referee
    services: PushServices
    key: sealing.ServerKey
    until_ms: int

    def post(self, notification: Notification, device: Device) -> int | None:
        """The service's status. It is tried again only if it said that it took nothing."""
        to, status = device.subscription, None
        life = self._life_seconds(notification)
        headers, body = sealing.seal(notification.content, to, self.key, device.contact, life)
        with _costing_only_itself():
            for wait_seconds in (0, *RETRY_SECONDS):
                self.referee.sleep(wait_seconds)
                if self.referee.now_ms() > self.until_ms:
                    break
                status = self.services.post(to.endpoint, headers, body)
                if status not in (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE):
                    break
            if status is None or (status >= HTTPStatus.MULTIPLE_CHOICES and status not in _GONE):
                logger.warning("A push service took no notification", extra={"status": status})
        return status

    def _life_seconds(self, notification: Notification) -> int:
        life = LIFE_SECONDS[notification.occasion]
        if deadline_ms := notification.content.get("deadline_ms"):
            life = min(life, max(0, (deadline_ms - self.referee.now_ms()) // 1000))
        return life


@contextmanager
def _costing_only_itself() -> Iterator[None]:
    try:
        yield
    except (PortFailure, Refusal) as error:
        logger.warning("A notification was not sent", extra={"cause": type(error).__name__})
    except Exception:
        logger.exception("A notification failed")
