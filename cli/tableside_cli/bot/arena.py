"""Playing in an arena: ours, or any other that speaks its protocol."""

import json
import time
from urllib.parse import parse_qs, urlencode, urlsplit

from websockets.exceptions import ConnectionClosed, InvalidHandshake, InvalidURI
from websockets.sync.client import ClientConnection, connect
from websockets.uri import parse_uri

from tableside.errors import Invalid, Unavailable
from tableside.games.poker.legacy.arena.endings import last_hand_from
from tableside.games.poker.legacy.arena.messages import RESULTS_HEADING
from tableside.games.poker.legacy.arena.translate import action_to_reply, prompt_to_view
from tableside.step import Json
from tableside_cli.bot.mover import Mover

OPENING_SECONDS = 5
"""An arena that was started at the same moment is not listening yet."""
MAX_PROMPT_BYTES = 16 * 1024 * 1024


def arena_address(typed: str, name: str) -> str:
    """
    >>> arena_address(" localhost:10100 ", "Zoë")
    'ws://localhost:10100/?name=Zo%C3%AB'
    """
    text = typed.strip()
    try:
        url = urlsplit(text if "://" in text else f"ws://{text}")
        parse_uri(url.geturl())
        query = urlencode({"name": [name]} | parse_qs(url.query), doseq=True)
    except (InvalidURI, ValueError):
        raise Invalid("bad_address", "Give an address such as ws://127.0.0.1:10100.") from None
    return url._replace(path=url.path or "/", query=query).geturl()


def play_in_arena(address: str, mover: Mover) -> str:
    """Answer every prompt, and return the results."""
    replier = _Replier(mover)
    try:
        with _connect(address) as arena:
            while True:
                message = arena.recv(decode=False).decode(errors="replace")
                if message.startswith(RESULTS_HEADING):
                    return message
                arena.send(replier.reply(message))
                mover.get_ready()
    except ConnectionClosed:
        raise Unavailable("arena_closed", "The arena hung up before the game was over.") from None


class _Replier:
    """It keeps its last prompt, without which the next hand's cannot say how that hand ended."""

    def __init__(self, mover: Mover) -> None:
        self._mover = mover
        self._earlier: Json | None = None
        self._last_hand: Json | None = None

    def reply(self, message: str) -> str:
        try:
            prompt = json.loads(message)
        except (ValueError, RecursionError):
            prompt = {}
        view, earlier, self._earlier = prompt_to_view(prompt), self._earlier, prompt
        if earlier and earlier["hand_number"] != prompt["hand_number"]:
            self._last_hand = last_hand_from(earlier, prompt)
        view["state"]["last_hand"] = self._last_hand
        self._mover.notice(view)
        move = self._mover.move(view)
        return json.dumps(action_to_reply(move | {"type": move["type"].strip().lower()}, view))


def _connect(address: str) -> ClientConnection:
    give_up_at = time.monotonic() + OPENING_SECONDS
    where = urlsplit(address).netloc
    while True:
        try:
            # No pings: some arenas take any frame for a reply, and fold the bot that sent it.
            return connect(address, proxy=None, ping_interval=None, max_size=MAX_PROMPT_BYTES)
        except InvalidHandshake:
            raise Unavailable(
                "no_seat", "{where} is not an arena with a free seat.", where=where
            ) from None
        except (OSError, UnicodeError):
            if time.monotonic() > give_up_at:
                raise Unavailable(
                    "unreachable",
                    "No arena answers at {where}. Is it running, and still letting bots in?",
                    where=where,
                ) from None
            time.sleep(0.1)
