"""The HTTP function's entry point. It picks a protocol by the path."""

from collections.abc import Callable
from pkgutil import resolve_name

from aws_lambda_powertools.utilities.data_classes import APIGatewayProxyEventV2

from tableside.step import Json
from tableside.words import Message
from tableside_functions import wiring
from tableside_functions.api.http import problem_reply
from tableside_functions.api.native import app as native
from tableside_functions.problems import problem, problem_for
from tableside_functions.telemetry import invocation, logger

Handler = Callable[[APIGatewayProxyEventV2], Json]

PAGE_PREFIXES = (
    "/table/",
    "/play/",
    "/clock/",
    "/club/",
    "/assets/",
    "/parts/",
    "/installed/",
    "/favicon.ico",
)
API_HEADERS = {
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
    # Safe for any origin, because no request is authorised by a cookie.
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Expose-Headers": (
        "Content-Disposition, ETag, Link, Retry-After, X-Event-Count, X-Game-Name, X-Hands,"
        " X-Left-Out, X-Next-From, X-Table, X-Tables"
    ),
}
PREFLIGHT_HEADERS = {
    "Access-Control-Allow-Methods": "GET, POST",
    "Access-Control-Allow-Headers": "Authorization, Content-Type, If-None-Match, X-Create-Key",
    "Access-Control-Max-Age": "7200",
}


def handler(raw_event: Json, context: object) -> Json:
    event = APIGatewayProxyEventV2(raw_event)
    with invocation():
        try:
            if event.path == "/" or event.path.startswith(PAGE_PREFIXES):
                return _module("pages")(event)
            response = _answer_api(event)
        except Exception as error:
            response = problem_reply(problem_for(error))
        # An accepted action is logged once, by the line that carries its metric.
        if event.http_method == "POST" and response["statusCode"] != 200:
            logger.info("Answered", extra={"status": response["statusCode"]})
    response["headers"] = API_HEADERS | response.get("headers", {})
    return response


def _answer_api(event: APIGatewayProxyEventV2) -> Json:
    if event.http_method == "OPTIONS":
        return {"statusCode": 204, "headers": PREFLIGHT_HEADERS, "body": ""}
    if event.path.startswith("/api/"):
        return native.handle(event)
    if wiring.config().legacy_protocols == "off":
        why = Message("There is no such route. The legacy protocols are turned off on this server.")
        return problem_reply(problem(404, "no_such_route", why))
    is_rummy = f"{event.path}/".startswith("/v1/")
    return _module("rummy.routes" if is_rummy else "classic.routes")(event)


def _module(name: str) -> Handler:
    """Imported on first use, so that a cold start pays only for the protocol it serves."""
    handle: Handler = resolve_name(f"tableside_functions.api.{name}:handle")
    return handle
