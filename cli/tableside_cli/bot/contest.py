"""Playing as a remote entrant of `tableside contest`."""

import json
import sys
import time
from contextlib import closing, suppress
from urllib.parse import parse_qs, urlsplit

import httpx
from websockets.exceptions import ConnectionClosed, InvalidHandshake, InvalidURI
from websockets.sync.client import ClientConnection, connect
from websockets.uri import parse_uri

from tableside.errors import Forbidden, Invalid, Unavailable
from tableside.registry import battle_game_class
from tableside.step import Json
from tableside_cli.bot.mover import Mover
from tableside_cli.contest.protocol import RESULTS_PATH, Goodbye
from tableside_cli.terminal.text import printable

OUTAGE_SECONDS = 300
RETRY_SECONDS = 1
MAX_VIEW_BYTES = 16 * 1024 * 1024


def play_in_contest(typed: str, strategy: str, seed: int | None) -> None:
    """Until the contest is over and has closed. It stays meanwhile, for the audience to play."""
    address = _address(typed)
    terms = _terms(address)
    rules = battle_game_class(terms["game"])
    with closing(Mover(strategy, rules, seed, terms["move_seconds"])) as mover:
        print(printable(f"Entered as {terms['name']}."), flush=True)
        _Entry(address, terms["name"], mover).play()


class _Entry:
    def __init__(self, address: str, name: str, mover: Mover) -> None:
        self._address, self._name, self._mover = address, name, mover
        self._is_over = False

    def play(self) -> None:
        heard_at = time.monotonic()
        while time.monotonic() - heard_at < OUTAGE_SECONDS:
            with (
                suppress(OSError, InvalidHandshake),
                connect(self._address, proxy=None, max_size=MAX_VIEW_BYTES) as socket,
            ):
                self._until_closed(socket)
                heard_at = time.monotonic()
            if self._is_over:
                return
            time.sleep(RETRY_SECONDS)
        raise _unreachable(self._address)

    def _until_closed(self, socket: ClientConnection) -> None:
        try:
            while True:
                if reply := self._reply(json.loads(socket.recv())):
                    socket.send(json.dumps(reply))
                self._mover.get_ready()
        except ConnectionClosed as closed:
            if closed.rcvd and closed.rcvd.code in (Goodbye.WRONG_TOKEN, Goodbye.REPLACED):
                raise Forbidden("no_seat", "{why}", why=printable(closed.rcvd.reason)) from None

    def _reply(self, message: Json) -> Json | None:
        if "error" in message:
            print(printable(message["error"]["detail"]), file=sys.stderr)
        elif "results" in message:
            self._is_over = True
            self._print_place(message["results"]["standings"])
        elif message["legal"]:
            return {"turn": message["turn"], "action": self._mover.move(message)}
        else:
            self._mover.end_of_hand(message)
        return None

    def _print_place(self, standings: list[Json]) -> None:
        place = next(row["place"] for row in standings if row["name"] == self._name)
        results = _over_http(urlsplit(self._address)._replace(path=RESULTS_PATH).geturl())
        print(f"The contest is over. Place: {place} of {len(standings)}.")
        print(f"Until it closes, your errors, timings and hands are at {results}", flush=True)


def _address(typed: str) -> str:
    """
    >>> _address(" localhost:3100/bot?token=1f "), _address("https://a.example/bot?token=1f")
    ('ws://localhost:3100/bot?token=1f', 'wss://a.example/bot?token=1f')
    """
    text = typed.strip() if "://" in typed else f"ws://{typed.strip()}"
    text = "ws" + text.removeprefix("http") if text.startswith("http") else text
    with suppress(InvalidURI, ValueError):
        if "token" in parse_qs(parse_uri(text).query):
            return text
    raise Invalid(
        "bad_address",
        "Give the whole address that you were given, such as ws://127.0.0.1:3100/bot?token=1f9c.",
    )


def _terms(address: str) -> Json:
    try:
        terms: Json = httpx.get(_over_http(address), trust_env=False).json()
    except (httpx.HTTPError, httpx.InvalidURL, ValueError):
        raise _unreachable(address) from None
    if isinstance(terms, dict) and terms.get("code") == "wrong_token":
        raise Forbidden("wrong_token", "{why}", why=printable(str(terms.get("detail"))))
    if not isinstance(terms, dict) or not terms.keys() >= {"name", "game", "move_seconds"}:
        raise _unreachable(address)
    return terms


def _over_http(address: str) -> str:
    return "http" + address.removeprefix("ws")


def _unreachable(address: str) -> Unavailable:
    return Unavailable(
        "unreachable",
        "No contest answers at {where}. Is it running?",
        where=urlsplit(address).netloc,
    )
