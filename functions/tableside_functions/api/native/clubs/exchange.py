"""What the routes of clubs share."""

import gzip
from typing import Annotated, Any
from urllib.parse import unquote

from aws_lambda_powertools.event_handler import Response
from aws_lambda_powertools.event_handler.openapi.params import Query

from tableside.clubs.access import Caller, parse_club_id
from tableside.clubs.changes.base import Change, Done, make
from tableside.clubs.secretary import Secretary, Session
from tableside.errors import TooLarge
from tableside.ports import club_item_id
from tableside_functions import wiring
from tableside_functions.api.native.exchange import caller_token, json_reply
from tableside_functions.telemetry import note_game

MAX_PLAIN_FILE_BYTES = 3 * 1024 * 1024
"""A larger one is sent compressed, as a .gz file."""
MAX_FILE_BYTES = 4 * 1024 * 1024
"""Lambda's replies hold 6 MB, in base 64."""

SeasonId = Annotated[str | None, Query(max_length=32, description="The present one, if left out")]
First = Annotated[int, Query(alias="from", ge=1)]


def secretary() -> Secretary:
    return Secretary(wiring.referee())


def club_id_of(typed: str) -> str:
    club_id = parse_club_id(unquote(typed))
    note_game(club_item_id(club_id))
    return club_id


def read_as_member(typed_id: str) -> tuple[Session, Caller]:
    return secretary().read(club_id_of(typed_id), caller_token())


def read_as_admin(typed_id: str) -> Session:
    session, caller = read_as_member(typed_id)
    caller.check_admin()
    return session


def change_as_caller(typed_id: str, request_id: str | None, change: Change) -> Done:
    return make(secretary(), club_id_of(typed_id), caller_token(), request_id, change)


def view_reply(body: object) -> Response[Any]:
    reply = json_reply(body)
    reply.compress = True
    return reply


def file_reply(name: str, content_type: str, content: bytes) -> Response[Any]:
    if len(content) > MAX_PLAIN_FILE_BYTES:
        name, content_type, content = f"{name}.gz", "application/gzip", gzip.compress(content, 6)
    if len(content) > MAX_FILE_BYTES:
        raise TooLarge("file_too_large", "That is too much for one file. Take a season at a time.")
    headers = {
        "Content-Disposition": f'attachment; filename="{name}"',
    }
    return Response(200, content_type, content, headers)
