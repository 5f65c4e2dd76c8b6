"""The timer function's entry point. Every wake-up comes through the queue, Scheduler's too."""

from pydantic import TypeAdapter

from tableside.ports import WakeUp
from tableside.step import Json
from tableside_functions import wiring
from tableside_functions.problems import problem_for
from tableside_functions.telemetry import invocation, logger, note_game

_WAKE_UP = TypeAdapter(WakeUp)


def handler(event: Json, context: object) -> Json:
    """The queue delivers the failures again, and in the end moves them to the dead letters."""
    failed = [record["messageId"] for record in event["Records"] if not _deliver(record["body"])]
    return {"batchItemFailures": [{"itemIdentifier": message_id} for message_id in failed]}


def _deliver(body: str) -> bool:
    with invocation():
        try:
            wake_up = _WAKE_UP.validate_json(body)
            note_game(wake_up.game_id)
            wiring.referee().wake(wake_up)
        except Exception as error:
            logger.warning("A wake-up failed", extra={"code": problem_for(error)["code"]})
            return False
    return True
