"""The timer function's entry point. Every wake-up comes through the queue, Scheduler's too."""

from typing import TYPE_CHECKING

from pydantic import TypeAdapter

from tableside.ports import WakeUp
from tableside.step import Json
from tableside_functions import wiring
from tableside_functions.problems import problem_for
from tableside_functions.telemetry import invocation, logger, note_game

if TYPE_CHECKING:
    from tableside.notifications.planning import Notification

_WAKE_UP = TypeAdapter(WakeUp)


def handler(event: Json, context: object) -> Json:
    """The queue delivers the failures again, and in the end moves them to the dead letters."""
    woken = [(record["messageId"], _deliver(record["body"])) for record in event["Records"]]
    # Last, so that no game in the batch waits for a push service.
    if notifications := [each for _, due in woken for each in due or ()]:
        with invocation():
            wiring.notify(notifications)
    failed = [message_id for message_id, due in woken if due is None]
    return {"batchItemFailures": [{"itemIdentifier": message_id} for message_id in failed]}


def _deliver(body: str) -> list["Notification"] | None:
    """None if it failed."""
    with invocation():
        try:
            wake_up = _WAKE_UP.validate_json(body)
            note_game(wake_up.game_id)
            return wiring.referee().wake(wake_up)
        except Exception as error:
            logger.warning("A wake-up failed", extra={"code": problem_for(error)["code"]})
            return None
