"""What every native route needs: the caller's token and game, and the shapes of its replies."""

import hmac
from typing import Annotated, Any
from urllib.parse import unquote

from aws_lambda_powertools.event_handler import Response
from aws_lambda_powertools.event_handler.api_gateway import BaseRouter
from aws_lambda_powertools.event_handler.openapi.params import Query
from aws_lambda_powertools.event_handler.openapi.types import OpenAPIResponse
from pydantic_core import to_json

from tableside import routing
from tableside.branching import MAX_BRANCHES
from tableside.errors import Unauthorized
from tableside.room.members import Member
from tableside.room.model import Room
from tableside.room.secrets import fingerprint, new_secret, parse_code
from tableside_functions import wiring
from tableside_functions.telemetry import note_game

JSON_TYPE = "application/json"
Security = list[dict[str, list[str]]]
TOKEN_REQUIRED: Security = [{"token": []}]
TOKEN_OPTIONAL: Security = [{}, {"token": []}]
CREATE_KEY_OPTIONAL: Security = [{}, {"create_key": []}]
UPLOAD = "upload"
"""Where in the event a file's bytes are, out of the way of Powertools' parser."""

TableNumber = Annotated[int | None, Query(ge=1, le=MAX_BRANCHES)]


def header(name: str) -> str | None:
    value: str | None = BaseRouter.current_event.headers.get(name)
    return value


def upload() -> bytes:
    content: bytes = BaseRouter.current_event.raw_event[UPLOAD]
    return content


def check_create_key() -> None:
    key, given = wiring.config().create_key, (header("x-create-key") or "").strip()
    if key and not hmac.compare_digest(fingerprint(key), fingerprint(given)):
        raise Unauthorized(
            "create_key_required", "This server needs its create key to make a game. Ask its owner."
        )


def caller_token() -> str | None:
    value = header("authorization")
    if value is None:
        return None
    scheme, _, token = value.strip().partition(" ")
    if scheme.lower() != "bearer" or not token:
        raise Unauthorized("wrong_token", "Send your token as Authorization: Bearer TOKEN.")
    return token.strip()


def native_id(typed: str) -> str:
    game_id = parse_code(unquote(typed))
    note_game(game_id)
    return game_id


def read_as_caller(typed_id: str) -> tuple[Room, Member | None]:
    """The game, and who is looking at it: None with no token."""
    room = wiring.referee().read(native_id(typed_id))
    return room, room.viewer(caller_token())


def look_as_caller(typed_id: str, table: int | None) -> tuple[Room, Member | None]:
    """Likewise, but where there are several tables, the one that the caller is shown."""
    return routing.look(wiring.referee(), native_id(typed_id), caller_token(), table)


def json_reply(
    body: object, status: int = 200, headers: dict[str, str] | None = None
) -> Response[Any]:
    return Response(status, JSON_TYPE, to_json(body).decode(), headers)


def replies(
    description: str, schema: str | None = None, status: int = 200, media_type: str = JSON_TYPE
) -> dict[int, OpenAPIResponse]:
    """A route's success, for the OpenAPI document. `schema` names a class in `shapes`."""
    shape: Any = {"$ref": f"#/components/schemas/{schema}"} if schema else {}
    return {status: {"description": description, "content": {media_type: {"schema": shape}}}}


def or_new(request_id: str | None) -> str:
    return request_id or new_secret(wiring.referee().rng)
