"""Requests and replies as API Gateway has them, for every protocol."""

from base64 import b64decode

from aws_lambda_powertools.utilities.data_classes import APIGatewayProxyEventV2
from pydantic_core import to_json

from tableside.errors import Invalid, TooLarge
from tableside.step import Json
from tableside_functions.problems import Problem

MAX_BODY_BYTES = 32 * 1024
MAX_CLUB_BODY_BYTES = 256 * 1024
"""Enough for a result of a thousand rows."""
PROBLEM_TYPE = "application/problem+json"
CLUB_PATHS = "/api/v1/club"
_UPLOADS = {
    "/imports": 1024 * 1024,
    "/imports/preview": 1024 * 1024,
    # In base 64 this is just within the 6 MB that Lambda takes.
    "/file": 4 * 1024 * 1024,
    "/club-files": 4 * 1024 * 1024,
}
"""The most bytes, by how a club's path ends."""


def is_upload(path: str) -> bool:
    """Whether its body is a file, where other bodies are JSON."""
    return path.startswith(CLUB_PATHS) and path.rstrip("/").endswith(tuple(_UPLOADS))


def body_limit(path: str) -> int:
    if not path.startswith(CLUB_PATHS):
        return MAX_BODY_BYTES
    limits = (most for end, most in _UPLOADS.items() if path.rstrip("/").endswith(end))
    return next(limits, MAX_CLUB_BODY_BYTES)


def body_bytes(event: APIGatewayProxyEventV2) -> bytes:
    text = event.body or ""
    body = b64decode(text) if event.is_base64_encoded else text.encode(errors="surrogatepass")
    if len(body) > (most := body_limit(event.path)):
        raise TooLarge("body_too_large", "A request's body is at most {most} bytes.", most=most)
    return body


def body_text(event: APIGatewayProxyEventV2) -> str:
    try:
        return body_bytes(event).decode("utf-8-sig")
    except UnicodeDecodeError:
        raise Invalid("malformed_body", "A request's body must be text in UTF-8.") from None


def reply(status: int, content_type: str, body: str, headers: dict[str, str] | None = None) -> Json:
    return {
        "statusCode": status,
        "headers": {"Content-Type": content_type, **(headers or {})},
        "body": body,
        "isBase64Encoded": False,
    }


def problem_reply(problem: Problem, headers: dict[str, str] | None = None) -> Json:
    advice = {
        401: {"WWW-Authenticate": "Bearer"},
        429: {"Retry-After": "1"},
        503: {"Retry-After": "1"},
    }.get(problem["status"], {})
    return reply(
        problem["status"], PROBLEM_TYPE, to_json(problem).decode(), advice | (headers or {})
    )
