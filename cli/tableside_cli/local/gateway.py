"""Stands in for API Gateway: it turns traffic into events, and has no rules of any game."""

import asyncio
import re
from base64 import b64decode
from contextlib import suppress

from aws_lambda_powertools.utilities.data_classes import APIGatewayProxyEventV2
from pydantic_core import from_json, to_json
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from tableside.errors import Unavailable
from tableside.step import Json
from tableside.words import Message
from tableside_cli.listening.limits import connection_limits
from tableside_cli.listening.web import BODY_SECONDS, connection_of
from tableside_cli.local.addresses import Addresses
from tableside_cli.local.admission import Admission, Refused
from tableside_cli.local.callers import is_relayed
from tableside_cli.local.dispatcher import Dispatcher
from tableside_cli.local.events import http_event, socket_event
from tableside_cli.local.fair_queue import Handler, Job, Kind
from tableside_cli.local.second_instance import SecondInstance
from tableside_cli.local.sockets import Outbox, SocketPush
from tableside_cli.local.throttle import Throttle
from tableside_functions.api import handler as api
from tableside_functions.api import pages
from tableside_functions.api.http import body_limit, is_upload, problem_reply
from tableside_functions.push import handler as push

MAX_HEAD_BYTES = 10_240
"""The request line and headers, as on API Gateway."""
WATCH_SECONDS = 30
"""For a new socket to watch a game."""
UNSUPPORTED_DATA, POLICY_VIOLATION, TRY_AGAIN_LATER = 1003, 1008, 1013

_ASSETS = b"/assets/"
_HISTORY = re.compile(r"/api/v1/games/[^/]+/(hands|stacks|stats|review)|/api/v1/clubs/[^/]+/export")
_ACTION = re.compile(r"/api/v1/games/[^/]+/actions/*")


class Gateway:
    """An ASGI application, for `serve_until_stopped`."""

    def __init__(self, sockets: SocketPush, throttle: Throttle, addresses: Addresses) -> None:
        self.admission = Admission(throttle, connection_limits())
        self._sockets = sockets
        self._addresses = addresses
        self._dispatcher = Dispatcher(SecondInstance())

    def close(self) -> None:
        self._dispatcher.close()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with suppress(ClientDisconnect, WebSocketDisconnect):
            if scope["type"] == "websocket":
                await self._admit_socket(WebSocket(scope, receive, send))
                return
            try:
                reply = await self._answer(Request(scope, receive))
            except Refused as refused:
                reply = problem_reply(refused.problem, api.API_HEADERS)
            body = reply.get("body") or ""
            content = b64decode(body) if reply.get("isBase64Encoded") else body
            await Response(content, reply["statusCode"], reply["headers"])(scope, receive, send)

    async def _answer(self, request: Request) -> Json:
        is_asset = request.scope["raw_path"].startswith(_ASSETS)
        await self._check_rate(request, is_arriving=is_asset)
        path, query = (
            request.scope[part].decode("latin-1") for part in ("raw_path", "query_string")
        )
        headers = request.headers.items()
        if len(path + query) + sum(len(name + value) for name, value in headers) > MAX_HEAD_BYTES:
            why = Message(
                "A request's address and headers are at most {most} bytes.", most=MAX_HEAD_BYTES
            )
            raise Refused(413, "head_too_large", why)
        body = await body_up_to(body_limit(path), request)
        variables = self._addresses.stage_variables(request)
        event = http_event(request.method, path, query, headers, body, variables)
        if is_asset:
            # It is in memory. In the queue, a few phones' files would fill their address's share.
            return pages.handle(APIGatewayProxyEventV2(event))
        device = request.headers.get("authorization", "")
        return await self._in_turn(request, device, _kind(request.method, path), api.handler, event)

    async def _check_rate(self, caller: HTTPConnection, *, is_arriving: bool) -> None:
        """To arrive is to load the page's files, open a socket and send its first message."""
        address, may_be_spared = _address(caller), is_arriving and is_relayed(caller.scope)
        if not (may_be_spared and self.admission.spares_arrival(address)):
            await self.admission.check_rate(address)

    async def _in_turn(
        self, caller: HTTPConnection, device: str, kind: Kind, handler: Handler, event: Json
    ) -> Json:
        # A move stands even if its sender has not waited for the reply.
        is_wanted = (lambda: True) if kind == "move" else connection_of(caller.scope).is_open
        job = Job(handler, event, kind, _address(caller), device, is_wanted)
        with self.admission.place(job.address, kind):
            self._dispatcher.add(job)
            try:
                reply = await job.reply
            except Unavailable as failure:
                raise Refused(503, failure.code, failure.message) from None
        if reply is None:
            raise ClientDisconnect
        return reply

    async def _admit_socket(self, socket: WebSocket) -> None:
        try:
            await self._check_rate(socket, is_arriving=True)
            with self.admission.place(_address(socket), "socket"):
                await self._serve_socket(socket)
        except Refused:
            await socket.close(TRY_AGAIN_LATER)

    async def _serve_socket(self, socket: WebSocket) -> None:
        await socket.accept()
        connection_id, outbox = self._sockets.open()
        sender = asyncio.create_task(_send_from(outbox, socket))
        is_first = True
        try:
            while (message := await socket.receive())["type"] == "websocket.receive":
                if (text := message.get("text")) is None:
                    await _close(socket, UNSUPPORTED_DATA, "Send text.")
                    break
                try:
                    await self._check_rate(socket, is_arriving=is_first)
                    event = socket_event(connection_id, text)
                    await self._in_turn(socket, connection_id, "other", push.handler, event)
                except Refused as refused:
                    outbox.add(to_json({"error": refused.problem}).decode())
                is_first = False
                if not connection_of(socket.scope).is_open():
                    break
        finally:
            self._sockets.forget(connection_id)
            sender.cancel()


def _kind(method: str, path: str) -> Kind:
    if _HISTORY.match(path) or is_upload(path):
        return "history"
    if path == "/" or path.startswith(("/api/", *api.PAGE_PREFIXES)):
        return "move" if _ACTION.fullmatch(path) else "other"
    # Rummy's protocol moves by POST, and the classic one by any method.
    return "other" if path.startswith("/v1/") and method != "POST" else "move"


async def _send_from(outbox: Outbox, socket: WebSocket) -> None:
    # Starlette raises RuntimeError once the socket has been closed.
    with suppress(WebSocketDisconnect, RuntimeError):
        try:
            async with asyncio.timeout(WATCH_SECONDS) as unwatched:
                while (text := await outbox.take()) is not None:
                    if unwatched.when() and "version" in from_json(text):
                        unwatched.reschedule(None)
                        connection_of(socket.scope).keep()
                    await socket.send_text(text)
        except TimeoutError:
            await _close(socket, POLICY_VIOLATION, f"Watch a game within {WATCH_SECONDS} s.")
        else:
            await _close(socket)


async def _close(socket: WebSocket, code: int = 1000, reason: str = "") -> None:
    with suppress(RuntimeError):
        await socket.close(code, reason)


async def body_up_to(limit: int, request: Request) -> bytes:
    """The body.

    One that is too large is cut just past the limit, so the handler still refuses it.
    """
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > limit:
                    break
    except TimeoutError:
        why = Message("Send the body within {seconds} s.", seconds=BODY_SECONDS)
        raise Refused(408, "too_slow", why) from None
    return bytes(body[: limit + 1])


def _address(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""
