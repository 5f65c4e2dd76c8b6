"""JSON that is written and compressed once, however many screens read it."""

import gzip
from dataclasses import dataclass

from pydantic_core import to_json
from starlette.requests import Request
from starlette.responses import Response

from tableside_functions.api.handler import API_HEADERS


@dataclass(frozen=True, slots=True)
class Packed:
    plain: bytes
    zipped: bytes

    @classmethod
    def of(cls, value: object) -> "Packed":
        plain = to_json(value)
        return cls(plain, gzip.compress(plain, 5))

    def reply_to(self, request: Request, headers: dict[str, str] | None = None) -> Response:
        headers = API_HEADERS | {"Vary": "Accept-Encoding"} | (headers or {})
        if "gzip" not in request.headers.get("accept-encoding", ""):
            return Response(self.plain, 200, headers, "application/json")
        headers["Content-Encoding"] = "gzip"
        return Response(self.zipped, 200, headers, "application/json")
