"""The protocol's HTTP: paths, statuses and JSONP."""

import json
from http import HTTPStatus

from aws_lambda_powertools.utilities.data_classes import APIGatewayProxyEventV2

from tableside.errors import Invalid, NotFound
from tableside.step import Json
from tableside_functions.api.classic.endpoints import ENDPOINTS
from tableside_functions.api.classic.parameters import Parameters
from tableside_functions.api.http import reply
from tableside_functions.problems import problem_for

JSON_TYPE = "application/json;charset=UTF-8"
JSONP_TYPE = "text/javascript;charset=UTF-8"

_CLASSIC_STATUSES = {409: 403, 422: 400}


def handle(event: APIGatewayProxyEventV2) -> Json:
    parameters = Parameters(event)
    try:
        parameters.read_body()
        parameters.callback()
        # A client's base URL may end in slashes, or carry a prefix.
        endpoint = ENDPOINTS.get(event.path.rstrip("/").rpartition("/")[2])
        if endpoint is None:
            raise NotFound("no_such_route", "There is no such route.")
        if event.http_method not in ("GET", "POST"):
            return _error(parameters, 405, "Use GET or POST.", {"Allow": "GET, POST"})
        return _reply(parameters, 200, endpoint(parameters))
    except Exception as error:
        problem = problem_for(error)
        status = problem["status"]
        return _error(parameters, _CLASSIC_STATUSES.get(status, status), problem["detail"])


def _error(
    parameters: Parameters, status: int, detail: str, headers: dict[str, str] | None = None
) -> Json:
    # The web client shows `error` alone when a join is refused, so it has to give the reason.
    body = {"error": detail, "errorDetails": f"{status} {HTTPStatus(status).phrase}: {detail}"}
    return _reply(parameters, status, body, headers)


def _reply(
    parameters: Parameters, status: int, body: object, headers: dict[str, str] | None = None
) -> Json:
    # ASCII, because U+2028 in a name would end a line of script in an older browser.
    text = json.dumps(body, ensure_ascii=True, separators=(",", ":"))
    try:
        callback = parameters.callback()
    except Invalid:
        callback = None
    if callback is None:
        return reply(status, JSON_TYPE, text, headers)
    return reply(status, JSONP_TYPE, f"{callback}({text});", headers)
