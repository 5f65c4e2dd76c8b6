"""Refusals as the protocol reports them: by gRPC code, and by the HTTP status that goes with it."""

from http import HTTPStatus

from tableside import errors
from tableside.step import Json

INVALID_ARGUMENT = 3
NOT_FOUND = 5
ALREADY_EXISTS = 6
PERMISSION_DENIED = 7
RESOURCE_EXHAUSTED = 8
FAILED_PRECONDITION = 9
INTERNAL = 13
UNAVAILABLE = 14

STATUSES = {
    INVALID_ARGUMENT: HTTPStatus.BAD_REQUEST,
    NOT_FOUND: HTTPStatus.NOT_FOUND,
    ALREADY_EXISTS: HTTPStatus.CONFLICT,
    PERMISSION_DENIED: HTTPStatus.FORBIDDEN,
    RESOURCE_EXHAUSTED: HTTPStatus.TOO_MANY_REQUESTS,
    FAILED_PRECONDITION: HTTPStatus.BAD_REQUEST,
    INTERNAL: HTTPStatus.INTERNAL_SERVER_ERROR,
    UNAVAILABLE: HTTPStatus.SERVICE_UNAVAILABLE,
}
_CODES_BY_CLASS = {
    errors.Invalid: INVALID_ARGUMENT,
    errors.TooLarge: INVALID_ARGUMENT,
    errors.NotFound: NOT_FOUND,
    errors.Forbidden: PERMISSION_DENIED,
    errors.Illegal: FAILED_PRECONDITION,
    errors.Unavailable: UNAVAILABLE,
}
_CODES_BY_CAUSE = {"game_exists": ALREADY_EXISTS, "pile_too_small": INVALID_ARGUMENT}


class Failure(Exception):
    def __init__(self, code: int, text: str) -> None:
        super().__init__(code, text)
        self.code = code
        self.text = text
        self.status = STATUSES[code]

    @classmethod
    def of(cls, error: "errors.Refusal | Failure") -> "Failure":
        if isinstance(error, Failure):
            return error
        usual = next(code for kind, code in _CODES_BY_CLASS.items() if isinstance(error, kind))
        return cls(_CODES_BY_CAUSE.get(error.code, usual), error.detail)

    def body(self) -> Json:
        return {"error": self.text, "code": self.code}

    def stream_line(self) -> Json:
        """The last line of a subscription that fails."""
        return {
            "error": {
                "grpc_code": self.code,
                "http_code": self.status.value,
                "message": self.text,
                "http_status": self.status.phrase,
            }
        }
