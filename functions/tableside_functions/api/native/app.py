"""Routing and validation by Powertools, with every failure put as a problem."""

import re
from functools import cache
from importlib import import_module
from typing import Any, cast

from aws_lambda_powertools.event_handler import APIGatewayHttpResolver, Response
from aws_lambda_powertools.event_handler.openapi.exceptions import RequestValidationError
from aws_lambda_powertools.utilities.data_classes import APIGatewayProxyEventV2
from aws_lambda_powertools.utilities.typing import LambdaContext

from tableside.step import Json
from tableside.validation import invalid
from tableside.words import Message
from tableside_functions.api.http import CLUB_PATHS, body_bytes, body_text, is_upload, problem_reply
from tableside_functions.api.native import games, server
from tableside_functions.api.native.exchange import JSON_TYPE, UPLOAD, json_reply, replies
from tableside_functions.problems import Problem, parse_json_object, problem, problem_for

PREFIX = "/api/v1"
_PLAY = re.compile(rf"{PREFIX}/(config|games(/[^/]+(/actions|/players)?)?)")
"""These need only the routes that are always there."""
LOOKING_BACK_PATHS = ("/hands.txt", "/stats", "/review", "/advice")
_LOOKING_BACK_ROUTES = ("advice", "looking_back")
_OTHER_GAME_ROUTES = ("hosting", "holdem", "real_chips", "rummy", "standings")
_NOTIFICATION_ROUTES = ("notifications",)
_CLUB_ROUTES = ("clubs.changing", "clubs.files", "clubs.reading")

app = APIGatewayHttpResolver(enable_validation=True, json_body_deserializer=parse_json_object)
for routes in (games, server):
    app.include_router(routes.router, prefix=PREFIX)


@app.get(f"{PREFIX}/openapi.json", summary="This document", responses=replies("OpenAPI 3.1"))
def read_openapi() -> Response[Any]:
    return json_reply(openapi_document())


def handle(event: APIGatewayProxyEventV2) -> Json:
    if event.path.startswith(CLUB_PATHS):
        _add_routes(_CLUB_ROUTES)
    elif event.path.rstrip("/").endswith(LOOKING_BACK_PATHS):
        _add_routes(_LOOKING_BACK_ROUTES)
    elif "/notifications" in event.path:
        _add_routes(_NOTIFICATION_ROUTES)
    elif not _PLAY.fullmatch(event.path):
        _add_routes(_OTHER_GAME_ROUTES)
    # Every body but a file is JSON, however it is labelled: `curl -d` calls it a form.
    headers = {name.lower(): value for name, value in event.headers.items()}
    headers["content-type"] = JSON_TYPE
    body: Json = (
        {"body": "", UPLOAD: body_bytes(event)}
        if is_upload(event.path)
        else {"body": body_text(event)}
    )
    as_json = {"headers": headers, **body, "isBase64Encoded": False}
    return app.resolve(event.raw_event | as_json, cast(LambdaContext, None))


@cache
def _add_routes(modules: tuple[str, ...]) -> None:
    """On first use, so that the cold start of a move does not pay for them."""
    for name in modules:
        app.include_router(import_module(f"{__package__}.{name}").router, prefix=PREFIX)


def openapi_document() -> Json:
    from tableside_functions.api.native.openapi import document

    for modules in (_OTHER_GAME_ROUTES, _LOOKING_BACK_ROUTES, _NOTIFICATION_ROUTES, _CLUB_ROUTES):
        _add_routes(modules)
    return document(app)


def _on_failure(error: Exception) -> Response[Any]:
    if isinstance(error, RequestValidationError):
        faults = error.errors()
        subject = faults[0]["loc"][0]
        inner = [{**fault, "loc": fault["loc"][1:]} for fault in faults]
        error = invalid(subject, inner)
    return _problem_response(problem_for(error))


def _on_no_route(_error: Exception) -> Response[Any]:
    """Powertools does not tell an unknown path from a wrong method."""
    for template, operations in openapi_document()["paths"].items():
        if re.fullmatch(re.sub(r"\{\w+\}", "[^/]+", template), app.current_event.path):
            allowed = ", ".join(operations).upper()
            if app.current_event.http_method not in allowed:
                why = Message("This route takes only {methods}.", methods=allowed)
                return _problem_response(problem(405, "wrong_method", why), {"Allow": allowed})
    return _problem_response(problem(404, "no_such_route", Message("There is no such route.")))


def _problem_response(found: Problem, headers: dict[str, str] | None = None) -> Response[Any]:
    reply = problem_reply(found, headers)
    return Response(reply["statusCode"], body=reply["body"], headers=reply["headers"])


app.exception_handler(Exception)(_on_failure)
app.not_found(_on_no_route)
