"""The routes of remote entrants. A token opens one entrant's socket, terms and results."""

import asyncio
import io
import json
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from hmac import compare_digest
from http import HTTPStatus
from pathlib import Path

from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from tableside.step import Json
from tableside_cli.contest.protocol import RESULTS_PATH, SOCKET_PATH, Goodbye
from tableside_cli.contest.remote import RemoteBot
from tableside_cli.contest.terms import Terms
from tableside_cli.listening.web import connection_of

MAX_UNSENT = 1000
"""Messages for a bot that has stopped reading."""

_WRONG_TOKEN = "That token is not for this contest. Ask the organiser for your address."


@dataclass(frozen=True, slots=True)
class Guest:
    name: str
    token: str
    bot: RemoteBot


class Door:
    def __init__(self, terms: Terms, guests: list[Guest]) -> None:
        self._terms, self._guests = terms, guests
        self._folders: Mapping[str, Path] = {}
        self._archives: dict[str, asyncio.Future[bytes]] = {}

    def routes(self) -> dict[str, ASGIApp]:
        return {SOCKET_PATH: self._serve, RESULTS_PATH: self._serve}

    def publish(self, results: Json, folders: Mapping[str, Path]) -> None:
        """The contest is over. `folders` hold each entrant's own results, by name."""
        self._folders = folders
        for guest in self._guests:
            guest.bot.publish(results)

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        guest = self._guest(HTTPConnection(scope))
        if scope["type"] == "websocket":
            with suppress(WebSocketDisconnect, OSError):
                await _attend(WebSocket(scope, receive, send), guest)
        else:
            response = await self._response(scope["path"], guest)
            await response(scope, receive, send)

    def _guest(self, request: HTTPConnection) -> Guest | None:
        token = request.query_params.get("token", "").strip().lower().encode(errors="replace")
        return next((g for g in self._guests if compare_digest(g.token.encode(), token)), None)

    async def _response(self, path: str, guest: Guest | None) -> Response:
        if guest is None:
            return _problem(HTTPStatus.UNAUTHORIZED, "wrong_token", _WRONG_TOKEN)
        if path == SOCKET_PATH:
            return JSONResponse(self._terms_for(guest))
        if guest.name not in self._folders:
            return _problem(HTTPStatus.CONFLICT, "not_over", "Results come when the contest ends.")
        if guest.name not in self._archives:
            packing = asyncio.to_thread(_zipped, self._folders[guest.name])
            self._archives[guest.name] = asyncio.ensure_future(packing)
        return Response(
            await asyncio.shield(self._archives[guest.name]),
            media_type="application/zip",
            headers={"Content-Disposition": 'attachment; filename="results.zip"'},
        )

    def _terms_for(self, guest: Guest) -> Json:
        terms = self._terms
        return {
            "name": guest.name,
            "game": terms.rules.kind,
            "settings": terms.settings,
            "move_seconds": terms.move_seconds,
            "mean_seconds": terms.mean_seconds,
        }


class _Link:
    """Takes messages from any thread, and never makes one wait for the bot."""

    def __init__(self, socket: WebSocket) -> None:
        self._socket, self._loop = socket, asyncio.get_running_loop()
        self._unsent = asyncio.Queue[str | tuple[Goodbye, str]]()

    def send(self, message: Json) -> None:
        self._post(json.dumps(message, separators=(",", ":")))

    def close(self, code: Goodbye, reason: str) -> None:
        self._post((code, reason))

    async def write(self) -> None:
        with suppress(WebSocketDisconnect, OSError, RuntimeError):
            while isinstance(item := await self._unsent.get(), str):
                await self._socket.send_text(item)
            await self._socket.close(*item)

    async def read(self, bot: RemoteBot) -> None:
        while (message := await self._socket.receive())["type"] == "websocket.receive":
            bot.receive(self, message.get("text") or message.get("bytes") or "")
            # A flood is read from a buffer without waiting, and would keep the others from a turn.
            await asyncio.sleep(0)

    def _post(self, item: str | tuple[Goodbye, str]) -> None:
        with suppress(RuntimeError):  # The server has stopped.
            self._loop.call_soon_threadsafe(self._queue, item)

    def _queue(self, item: str | tuple[Goodbye, str]) -> None:
        if self._unsent.qsize() < MAX_UNSENT:
            self._unsent.put_nowait(item)
        elif transport := connection_of(self._socket.scope).transport:
            transport.abort()


async def _attend(socket: WebSocket, guest: Guest | None) -> None:
    # Accepted first, since a browser's WebSocket cannot tell why a handshake was refused.
    await socket.accept()
    if guest is None:
        await socket.close(Goodbye.WRONG_TOKEN, _WRONG_TOKEN)
        return
    link = _Link(socket)
    if guest.bot.connect(link):
        connection_of(socket.scope).keep()
    tasks = [asyncio.create_task(link.write()), asyncio.create_task(link.read(guest.bot))]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        guest.bot.disconnect(link)
        for task in tasks:
            task.cancel()


def _problem(status: HTTPStatus, code: str, detail: str) -> Response:
    body = {"status": status, "title": status.phrase, "code": code, "detail": detail}
    return JSONResponse(body, status, media_type="application/problem+json")


def _zipped(folder: Path) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for file in sorted(folder.glob("[!.]*")):
            archive.write(file, file.name)
    return packed.getvalue()
