"""Everything under /v1."""

from aws_lambda_powertools.utilities.data_classes import APIGatewayProxyEventV2
from pydantic_core import to_json

from tableside.errors import NotFound, Refusal
from tableside.room.secrets import new_secret
from tableside.step import Json
from tableside_functions import wiring
from tableside_functions.api.http import body_bytes, reply
from tableside_functions.api.rummy import failures, paths, requests
from tableside_functions.api.rummy.failures import Failure
from tableside_functions.api.rummy.paths import ROUTES
from tableside_functions.api.rummy.replies import line
from tableside_functions.api.rummy.service import Service, game_id_of
from tableside_functions.problems import problem_for
from tableside_functions.telemetry import note_game

JSON_TYPE = "application/json"


def handle(event: APIGatewayProxyEventV2) -> Json:
    try:
        request = paths.read_request(
            event.http_method,
            event.path,
            event.query_string_parameters,
            body_bytes(event),
            event.headers.get(paths.GAME_NAME_HEADER),
        )
        return _answer(_service(request, event.headers.get(paths.RETRY_HEADER)), request)
    except paths.NoRoute as miss:
        return reply(miss.status, "text/plain; charset=utf-8", miss.text, miss.headers)
    except Exception as error:
        failure = _failure(error)
        return _json_reply(failure.body(), failure.status.value)


def _service(request: requests.Request, retry_key: str | None) -> Service:
    referee, game_id = wiring.referee(), game_id_of(request.game_name)
    note_game(game_id)
    # A key that comes again with another request is no repeat.
    word = next(route.word for route in ROUTES if isinstance(request, route.request))
    key = retry_key or new_secret(referee.rng)
    return Service(referee, game_id, f"{key} {word} {request.model_dump_json()}")


def _answer(service: Service, request: requests.Request) -> Json:
    if isinstance(request, requests.GetGameState):
        state, event_count = service.state()
        return _json_reply(state, headers={paths.EVENT_COUNT_HEADER: str(event_count)})
    if isinstance(request, requests.SubscribeGame):
        try:
            lines = [{"result": event} for event in service.events(request.after or 0)]
        except NotFound as error:
            lines = [_failure(error).stream_line()]
        return reply(200, JSON_TYPE, "".join(map(line, lines)))
    return _json_reply(service.answer(request))


def _failure(error: Exception) -> Failure:
    if isinstance(error, Refusal) and error.code == "no_such_game":
        return Failure(failures.NOT_FOUND, "There is no game of that name.")
    if isinstance(error, Refusal):
        return Failure.of(error)
    problem = problem_for(error)
    code = failures.UNAVAILABLE if problem["status"] == 503 else failures.INTERNAL
    return Failure(code, problem["detail"])


def _json_reply(body: Json, status: int = 200, headers: dict[str, str] | None = None) -> Json:
    return reply(status, JSON_TYPE, to_json(body).decode(), headers)
