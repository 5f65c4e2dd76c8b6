"""Calls to the /v1 routes of the stack behind the bridge."""

import asyncio
import secrets
from collections.abc import Sequence
from urllib.parse import quote

import httpx
from pydantic_core import from_json

from tableside.step import Json
from tableside_cli.client import RETRY_WAITS_SECONDS
from tableside_functions.api.rummy import failures, paths, requests
from tableside_functions.api.rummy.failures import Failure

# Where an rpc has two routes, the later one takes a body.
_ROUTES = {route.request: route for route in paths.ROUTES}


class Upstream:
    """Raises `Failure`. A call whose reply is lost is repeated, and its key makes that safe."""

    def __init__(
        self, http: httpx.AsyncClient, retry_waits_seconds: Sequence[float] = RETRY_WAITS_SECONDS
    ) -> None:
        self._http = http
        self._retry_waits_seconds = retry_waits_seconds

    async def call(self, request: requests.Request) -> Json:
        return self._objects(await self._send(request), exactly=1)[0]

    async def state(self, request: requests.GetGameState) -> tuple[Json, int]:
        """The state, and the number of events that led to it."""
        response = await self._send(request)
        count = response.headers.get(paths.EVENT_COUNT_HEADER, "")
        if not count.isdecimal():
            raise self._stranger()
        return self._objects(response, exactly=1)[0], int(count)

    async def events(self, game_name: str, after: int) -> list[Json]:
        request = requests.SubscribeGame(game_name=game_name)
        lines = self._objects(await self._send(request, {"after": after}))
        match lines:
            case [{"error": {"grpc_code": int(code), "message": str(text)}}]:
                raise Failure(code, text)
        if not all("result" in line for line in lines):
            raise self._stranger()
        return [line["result"] for line in lines]

    async def _send(self, request: requests.Request, query: Json | None = None) -> httpx.Response:
        route = _ROUTES[type(request)]
        outgoing = self._http.build_request(
            route.method,
            f"/v1/{route.word}/-" if route.segments else f"/v1/{route.word}",
            params=query,
            json=None if route.segments else request.model_dump(),
            headers={
                paths.GAME_NAME_HEADER: quote(request.game_name, safe=""),
                paths.RETRY_HEADER: secrets.token_urlsafe(),
            },
        )
        for wait_seconds in self._retry_waits_seconds:
            try:
                return await self._send_once(outgoing)
            except Failure as failure:
                if failure.code != failures.UNAVAILABLE:
                    raise
            await asyncio.sleep(wait_seconds)
        return await self._send_once(outgoing)

    async def _send_once(self, outgoing: httpx.Request) -> httpx.Response:
        try:
            response = await self._http.send(outgoing)
        except httpx.RequestError:
            text = f"No server answers at {self._http.base_url}. Is `tableside serve` running?"
            raise Failure(failures.UNAVAILABLE, text) from None
        if response.is_success:
            return response
        match _parsed(response.content):
            case {"error": str(text), "code": int(code)} if code in failures.STATUSES:
                raise Failure(code, text)
        if response.status_code == 429 or response.is_server_error:
            raise Failure(failures.UNAVAILABLE, "The server is busy. Try again.")
        raise self._stranger()

    def _objects(self, response: httpx.Response, exactly: int | None = None) -> list[Json]:
        """The JSON object on each line of a reply."""
        lines = response.content.splitlines()
        objects = [value for value in map(_parsed, lines) if isinstance(value, dict)]
        if len(objects) != (len(lines) if exactly is None else exactly):
            raise self._stranger()
        return objects

    def _stranger(self) -> Failure:
        return Failure(
            failures.FAILED_PRECONDITION,
            f"{self._http.base_url} does not serve the Rummy protocol: it is not a tableside "
            "server, or its legacy protocols are off.",
        )


def _parsed(text: bytes) -> object:
    try:
        return from_json(text)
    except ValueError:
        return None
