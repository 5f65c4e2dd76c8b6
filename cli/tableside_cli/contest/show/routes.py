"""The contest's page, and the three routes that it uses. All else is the ordinary server's."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Annotated

from pydantic import BaseModel, Field
from starlette.requests import ClientDisconnect, Request
from starlette.responses import RedirectResponse, Response
from starlette.types import Message, Receive, Scope, Send

from tableside.errors import Illegal, NotFound, TooLarge
from tableside.room.names import MAX_PLAYER_NAME, clean_name
from tableside.validation import STRICT, parse
from tableside_cli.contest.show.board import board_view
from tableside_cli.contest.show.replies import Packed
from tableside_cli.contest.show.stage import Stage
from tableside_cli.local.admission import Refused
from tableside_cli.local.gateway import Gateway, body_up_to
from tableside_functions.api.handler import API_HEADERS
from tableside_functions.api.http import problem_reply
from tableside_functions.problems import Problem, parse_json_object, problem_for

PAGE_PATH = "/contest"
API_PATH = "/api/v1/contest"
MAX_BODY_BYTES = 2048

_PAGES = (PAGE_PATH, f"{PAGE_PATH}/table", f"{PAGE_PATH}/play")


class SeatRequest(BaseModel):
    model_config = STRICT

    name: str
    device: Annotated[str, Field(min_length=16, max_length=64)]


class ShowRoutes:
    """An ASGI application."""

    def __init__(self, stage: Stage, gateway: Gateway) -> None:
        self._stage, self._gateway = stage, gateway
        self._board: tuple[object, Packed] | None = None
        """The latest reply, after what it was made from."""
        self._filming = asyncio.Lock()
        self._handlers: dict[tuple[str, str], Callable[[Request], Awaitable[Response]]] = {
            ("GET", API_PATH): self._leaderboard,
            ("GET", f"{API_PATH}/table"): self._featured_game,
            ("POST", f"{API_PATH}/seats"): self._sit_down,
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope["path"].rstrip("/") if scope["type"] == "http" else None
        if path == "":
            await RedirectResponse(PAGE_PATH)(scope, receive, send)
        elif path in _PAGES:
            # Every page is the same document, which reads its own address.
            await self._gateway(_for_home(scope), receive, _allowing_own_frames(send))
        elif path and path.startswith(API_PATH):
            with suppress(ClientDisconnect):
                reply = await self._answer(Request(scope, receive), path)
                await reply(scope, receive, send)
        else:
            await self._gateway(scope, receive, send)

    async def _answer(self, request: Request, path: str) -> Response:
        try:
            await self._gateway.admission.check_rate(_address(request))
            if handler := self._handlers.get((request.method, path)):
                return await handler(request)
            raise NotFound("no_such_route", "There is no such route.")
        except ClientDisconnect:
            raise
        except Refused as refused:
            return _refusal(refused.problem)
        except Exception as error:
            return _refusal(problem_for(error))

    async def _leaderboard(self, request: Request) -> Response:
        ending = self._stage.ending
        scoreboard = ending.final if ending else self._stage.scoreboard
        # A seed is text, since it may have more digits than JavaScript's numbers.
        result = ending and {"seed": str(ending.seed), "opponent": ending.audience.opponent()}
        beside = {"result": result, "featured_seats": self._stage.table.seats}
        if self._board is None or self._board[0] != (scoreboard, beside):
            board = board_view(self._stage.billing, scoreboard) | beside
            self._board = (scoreboard, beside), Packed.of(board)
        return self._board[1].reply_to(request)

    async def _featured_game(self, request: Request) -> Response:
        async with self._filming:
            on_show = await asyncio.to_thread(self._stage.table.on_show)
        if on_show is None:
            return Response(status_code=204, headers=API_HEADERS)
        body, elapsed_ms = on_show
        return body.reply_to(request, {"X-Elapsed-Ms": str(elapsed_ms)})

    async def _sit_down(self, request: Request) -> Response:
        body = await body_up_to(MAX_BODY_BYTES, request)
        if len(body) > MAX_BODY_BYTES:
            raise TooLarge(
                "body_too_large", "A request's body is at most {most} bytes.", most=MAX_BODY_BYTES
            )
        asked = parse(SeatRequest, parse_json_object(body), "body")
        name = clean_name(asked.name, MAX_PLAYER_NAME)
        if (ending := self._stage.ending) is None:
            raise Illegal("contest_not_over", "You can sit down once the contest is over.")
        challenge = await asyncio.to_thread(
            ending.audience.sit_down, asked.device, _address(request), name
        )
        return Packed.of({"game_id": challenge.game_id, "token": challenge.token}).reply_to(request)


def _for_home(scope: Scope) -> Scope:
    return {**scope, "path": "/", "raw_path": b"/"}


def _allowing_own_frames(send: Send) -> Send:
    """A table screen sizes itself to its window, so the featured one has a frame of its own."""

    async def send_on(message: Message) -> None:
        if message["type"] == "http.response.start":
            closed, own = b"frame-ancestors 'none'", b"frame-ancestors 'self'; frame-src 'self'"
            headers = [(name, value.replace(closed, own)) for name, value in message["headers"]]
            message = {**message, "headers": headers}
        await send(message)

    return send_on


def _address(request: Request) -> str:
    return request.client.host if request.client else ""


def _refusal(problem: Problem) -> Response:
    reply = problem_reply(problem, API_HEADERS)
    return Response(reply["body"], reply["statusCode"], reply["headers"])
