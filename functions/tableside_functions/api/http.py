"""Requests and replies as API Gateway has them, for every protocol."""

from base64 import b64decode

from aws_lambda_powertools.utilities.data_classes import APIGatewayProxyEventV2
from pydantic_core import to_json

from tableside.errors import Invalid, TooLarge
from tableside.step import Json
from tableside_functions.problems import Problem

MAX_BODY_BYTES = 32 * 1024
PROBLEM_TYPE = "application/problem+json"


def body_bytes(event: APIGatewayProxyEventV2) -> bytes:
    text = event.body or ""
    body = b64decode(text) if event.is_base64_encoded else text.encode(errors="surrogatepass")
    if len(body) > MAX_BODY_BYTES:
        raise TooLarge(
            "body_too_large", "A request's body is at most {most} bytes.", most=MAX_BODY_BYTES
        )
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
