"""The ordinary local server, with a contest's routes beside it, on a thread of its own."""

import asyncio
import secrets
import socket
import threading
from collections.abc import Iterator, Mapping
from concurrent.futures import Future
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import uvicorn
from starlette.types import ASGIApp, Receive, Scope, Send

from tableside_cli.contest.show.audience import Audience
from tableside_cli.contest.show.facts import Billing, Opponents, PlayedGame, Scoreboard
from tableside_cli.contest.show.routes import PAGE_PATH, ShowRoutes
from tableside_cli.contest.show.stage import Ending, Stage
from tableside_cli.listening.guard import HTTP_REFUSAL, Guard
from tableside_cli.listening.loop import SIGNAL_SECONDS, run
from tableside_cli.listening.web import web_config
from tableside_cli.local.addresses import Addresses
from tableside_cli.local.backend import running_backend
from tableside_cli.local.callers import with_real_callers
from tableside_cli.local.gateway import Gateway
from tableside_cli.local.sockets import SocketPush
from tableside_cli.local.throttle import Throttle
from tableside_cli.local.web_server import MAX_FRAME_BYTES
from tableside_cli.network import LOOPBACK
from tableside_functions import wiring


class Show:
    def __init__(
        self, stage: Stage, port: int, addresses: Addresses, loop: asyncio.AbstractEventLoop
    ) -> None:
        self._stage = stage
        self.own_url = f"http://{LOOPBACK}:{port}{PAGE_PATH}"
        """The projector's page, on this machine."""
        self.addresses = addresses
        """Where other machines find the server."""
        self.loop = loop
        """The server's, on which `routes` run. Nothing slow may be done on it."""

    def update(self, scoreboard: Scoreboard) -> None:
        self._stage.scoreboard = scoreboard

    def wants_game(self) -> bool:
        """True about every other second. Asking is optional, and saves carrying every move."""
        return self._stage.table.wants_game()

    def feature(self, game: PlayedGame) -> None:
        """Offer a game that no bot can still profit from knowing. Most are never shown."""
        self._stage.table.offer(game)

    def finish(self, scoreboard: Scoreboard, seed: int | str, opponents: Opponents) -> None:
        """Show the podium and the seed, and let the audience sit down."""
        audience = Audience(wiring.referee(), self._stage.billing, scoreboard, opponents)
        self._stage.ending = Ending(scoreboard, seed, audience)

    def wait(self) -> None:
        """Until Ctrl-C, which is raised as usual."""
        never = threading.Event()
        while not never.wait(SIGNAL_SECONDS):
            pass


@contextmanager
def running_show(
    billing: Billing,
    listener: socket.socket,
    *,
    lan: bool = False,
    public_url: str | None = None,
    routes: Mapping[str, ASGIApp] | None = None,
) -> Iterator[Show]:
    """Serve on `listener`. Enter it on the main thread, where SIGTERM then raises `SystemExit`.

    `routes` are the engine's own ASGI applications, by exact path. They get HTTP and WebSockets,
    behind the limits of `listening/`: a frame is at most 32 KB, and a socket is closed after 35 s
    unless its application calls `connection_of(scope).keep()`.

    The audience's games are kept in a temporary folder, which is removed at the end.
    """
    port, sockets, stage = listener.getsockname()[1], SocketPush(), Stage(billing)
    addresses = Addresses(public_url, port if lan else None)
    create_key = secrets.token_urlsafe()
    with (
        TemporaryDirectory(prefix="tableside-contest-") as folder,
        running_backend(Path(folder), None, create_key, sockets),
        closing(Gateway(sockets, Throttle(None), addresses)) as gateway,
        closing(stage),
    ):
        own_routes = ShowRoutes(stage, gateway)

        async def app(scope: Scope, receive: Receive, send: Send) -> None:
            await (routes or {}).get(scope["path"], own_routes)(scope, receive, send)

        guard = Guard(listener.dup(), gateway.admission.limits, refusal=HTTP_REFUSAL)
        with _serving(with_real_callers(app, ()), guard) as loop:
            yield Show(stage, port, addresses, loop)


@contextmanager
def _serving(app: ASGIApp, guard: Guard) -> Iterator[asyncio.AbstractEventLoop]:
    server = uvicorn.Server(web_config(app, guard, max_frame_bytes=MAX_FRAME_BYTES))
    loop: Future[asyncio.AbstractEventLoop] = Future()

    async def serve() -> None:
        loop.set_result(asyncio.get_running_loop())
        await server.serve([guard])

    thread = threading.Thread(target=lambda: run(serve()), name="show")
    thread.start()
    try:
        yield loop.result()
    finally:
        server.should_exit = True
        thread.join()
