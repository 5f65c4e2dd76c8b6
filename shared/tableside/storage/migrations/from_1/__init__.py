"""Format 1 to format 2."""

from typing import Any

from tableside.storage.migrations.from_1.hand_record import upgrade_hand_record
from tableside.storage.migrations.from_1.holdem import upgrade_holdem
from tableside.storage.migrations.from_1.rummy import upgrade_rummy

Json = dict[str, Any]

_ID_HASH_LENGTH = 8


def upgrade_room(name: str, room: Json) -> tuple[str, Json]:
    # The rest of a receipt hashed the name of a Python class, so only its id can still be matched.
    for member in (*room["players"], *room["hosts"]):
        member["receipts"] = [receipt[:_ID_HASH_LENGTH] for receipt in member["receipts"]]
    room["recent_log"] = [upgrade_record("log", entry) for entry in room["recent_log"]]
    for record in room["unwritten"]:
        record["body"] = upgrade_record(record["stream"], record["body"])
    if name == "holdem":
        name = f"holdem/{room['game']['settings']['format']}"
        room["game"] = upgrade_holdem(room["game"])
    if name in ("rummy", "rummy-classic"):
        upgrade_rummy(room["game"])
    return name, room


def upgrade_record(stream: str, body: Json) -> Json:
    if stream == "log":
        message = {"template": "{text}", "arguments": {"text": body["text"]}}
        return {"number": body["number"], "at_ms": body["at_ms"], "message": message}
    return upgrade_hand_record(body) if stream == "hands" else body
