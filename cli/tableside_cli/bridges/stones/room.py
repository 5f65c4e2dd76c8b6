"""One game on the server, with the bridge as its host."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count

from tableside.errors import Illegal, NotFound, Refusal
from tableside.step import Json
from tableside_cli.client import Client

QUIET_SECONDS = 600
"""After this long with no change, a room is read less often, and a lobby with no caller closes."""
_RETRY_SECONDS = 1
_OVERTAKEN = ("stale_turn", "game_over", "paused", "not_in_game", "no_stand_in")

logger = logging.getLogger("tableside.bridge")


class Unseated(Exception):
    """Someone with the host's recovery link took the caller out of the game."""


class Room:
    def __init__(self, client: Client, host_token: str, view: Json, *, against_bot: bool) -> None:
        self.view = view
        """The newest seen, by whichever token: Stones hides nothing."""
        self.against_bot = against_bot
        self.is_lost = False
        """The server no longer has the game."""
        self._client = client
        self._host_token = host_token
        self._id: str = view["game_id"]
        self._numbers = count(1)
        # Callers are tracked by name, because their id is unknown if the reply to their join is
        # lost.
        self._present: set[str] = set()
        self._gone: set[str] = set()
        self._changed = asyncio.Event()
        self._changed_at = time.monotonic()

    @property
    def size(self) -> int:
        return int(self.view["settings"]["seats"])

    @property
    def is_waiting(self) -> bool:
        return self.view["status"] == "waiting" and not self.is_lost

    @property
    def is_open(self) -> bool:
        """The dialogue cannot wait for a host's approval, so a room that needs it is not open."""
        takes_anyone = self.view["can_join"] and not self.view["needs_approval"]
        return self.is_waiting and takes_anyone and not self._is_deserted()

    @property
    def is_over(self) -> bool:
        return self.view["status"] == "finished" or self.is_lost

    async def wait_for(self, condition: Callable[[], bool]) -> None:
        while not condition():
            await self._changed.wait()

    # The callers

    async def join(self, bot: str | None = None) -> "Guest":
        """Seat a caller, and after them a bot, if one is named."""
        name = f"Caller {next(self._numbers)}"
        self._present.add(name)
        try:
            joined = await asyncio.to_thread(self._client.join, self._id, name)
            if joined["pending"]:
                await self.act(joined["token"], {"type": "withdraw_request"})
                raise Illegal("needs_approval", "The host must approve each player of this room.")
            if bot:
                await asyncio.to_thread(
                    self._client.join, self._id, None, token=self._host_token, bot=bot
                )
            await self._read()
        except BaseException as error:
            if isinstance(error, Illegal) and error.code == "name_taken":
                self._present.discard(name)
                return await self.join(bot)
            self.leave(name)
            raise
        return Guest(self, name, joined["player_id"], joined["token"])

    def leave(self, name: str) -> None:
        self._present.discard(name)
        self._gone.add(name)
        self._wake()

    async def act(self, token: str, action: Json, turn: int | None = None) -> None:
        """Returns, having done nothing, if the game has moved on since the caller was asked."""
        try:
            await self._ask(lambda: self._client.act(self._id, token, action, turn))
        except Refusal as refusal:
            if refusal.code in _OVERTAKEN:
                await self._read()
            elif not self.is_lost:
                raise

    # The host

    async def tend(self) -> None:
        """Do the host's chores, one at a time, and follow the game while callers need it."""
        while not self.is_over:
            try:
                if chore := self._chore():
                    await self._do(chore)
                elif self._present or self.is_waiting:
                    await self._follow()
                else:
                    return
            except Refusal as refusal:
                logger.warning("Game %s: %s", self._id, refusal.detail)
                await asyncio.sleep(_RETRY_SECONDS)
                with suppress(Refusal):
                    await self._read()

    def _chore(self) -> Json | None:
        if self._is_deserted() and (self.is_waiting or self.against_bot):
            return {"type": "end"}
        out = {seat["player_id"] for seat in self.view["state"]["seats"] if seat["left"]}
        for player in self.view["players"]:
            if player["name"] in self._gone and player["player_id"] not in out:
                return {"type": "remove_player", "player_id": player["player_id"]}
        if self.is_waiting and len(self.view["players"]) == self.size:
            return {"type": "start"}
        # Only the game itself can have paused, as when the server was away on a bot's turn.
        return {"type": "resume"} if self.view["status"] == "paused" else None

    def _is_deserted(self) -> bool:
        """No caller is here, and no phone either; or the phones have waited long enough."""
        if self._present:
            return False
        phones = [p for p in self.view["players"] if not (p["bot"] or p["name"] in self._gone)]
        return not phones or self._quiet_seconds() > QUIET_SECONDS

    async def _do(self, chore: Json) -> None:
        await self._ask(lambda: self._client.act(self._id, self._host_token, chore))
        if self.is_waiting:
            # A phone may now take the name of a caller who has been removed.
            self._gone &= {player["name"] for player in self.view["players"]}

    async def _follow(self) -> None:
        try:
            async with asyncio.timeout(self._seconds_to_next_read()):
                await self._changed.wait()
        except TimeoutError:
            await self._read()

    def _seconds_to_next_read(self) -> float:
        quiet = self._quiet_seconds()
        names = {player["player_id"]: player["name"] for player in self.view["players"]}
        if names.get(self.view["to_act"]) in self._present and self.view["deadline_ms"] is None:
            # A caller's move is sent from this process, which sees the reply. So read only now and
            # then, in case that reply was lost.
            return min(5 + quiet / 10, 60)
        return min(0.05 + quiet / 5, 0.5) if quiet < QUIET_SECONDS else 3

    def _quiet_seconds(self) -> float:
        return time.monotonic() - self._changed_at

    # The view

    async def _read(self) -> None:
        await self._ask(lambda: self._client.view(self._id))

    async def _ask(self, request: Callable[[], Json]) -> None:
        try:
            view = await asyncio.to_thread(request)
        except NotFound as refusal:
            self.is_lost |= refusal.code == "no_such_game"
            self._wake()
            raise
        if view["version"] > self.view["version"]:
            self.view, self._changed_at = view, time.monotonic()
            self._wake()

    def _wake(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()


class Guest:
    """A caller who has joined a room, and the token that they play with."""

    def __init__(self, room: Room, name: str, player_id: str, token: str) -> None:
        self.room = room
        self._name = name
        self._player_id = player_id
        self._token = token

    @property
    def number(self) -> int:
        return int(self._shown()["number"])

    @property
    def cards(self) -> list[str]:
        return list(self._shown()["cards"])

    @property
    def is_blocked(self) -> bool:
        return bool(self._shown()["blocked"])

    @property
    def is_to_act(self) -> bool:
        return bool(self.room.view["to_act"] == self._player_id)

    @property
    def has_stand_in(self) -> bool:
        players = self.room.view["players"]
        return any(each["stand_in"] for each in players if each["player_id"] == self._player_id)

    async def move(self, action: Json, turn: int) -> None:
        await self.room.act(self._token, action, turn)

    async def take_back_seat(self) -> None:
        await self.room.act(self._token, {"type": "take_back_seat"})

    def leave(self) -> None:
        self.room.leave(self._name)

    def _shown(self) -> Json:
        seats: list[Json] = self.room.view["state"]["seats"]
        for seat in seats:
            if seat["player_id"] == self._player_id and not seat["left"]:
                return seat
        raise Unseated
