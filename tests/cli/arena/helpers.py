import asyncio
import json
from contextlib import asynccontextmanager, suppress
from functools import wraps
from inspect import Signature, signature
from random import Random

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from tableside.games.poker.legacy.arena.messages import RESULTS_HEADING, results_text
from tableside_cli.arena.contest import Contest
from tableside_cli.arena.door import Door

CALL = '{"action": "call"}'
PATIENCE_SECONDS = 60


async def call(socket, prompt):
    await socket.send(CALL)


async def stay_silent(socket, prompt):
    pass


class Client:
    """A bot on a real socket, which keeps all that it is sent."""

    def __init__(self, socket, answer):
        self.socket, self.answer = socket, answer
        self.texts, self.results = [], None
        self.playing = asyncio.create_task(self._play())

    @classmethod
    async def join(cls, url, answer=call):
        return cls(await connect(url, proxy=None, open_timeout=PATIENCE_SECONDS), answer)

    @property
    def prompts(self):
        return [json.loads(text) for text in self.texts]

    def moves_of(self, player):
        """What the log says of this player, as far as this client was shown it."""
        logs = {}
        for prompt in self.prompts:
            logs[prompt["hand_number"] - 1] = prompt["previous_actions"]
            logs[prompt["hand_number"]] = prompt["actions"]
        start = f"Player {player} took action "
        entries = [entry for log in logs.values() for entry in log]
        return [entry.removeprefix(start)[:-1] for entry in entries if entry.startswith(start)]

    async def _play(self):
        with suppress(ConnectionClosed):
            async for text in self.socket:
                if text.startswith(RESULTS_HEADING):
                    self.results = text
                else:
                    self.texts.append(text)
                    await self.answer(self.socket, json.loads(text))


class Hall:
    """An arena on loopback whose window stays open until `play`."""

    def __init__(self, door, port):
        self.door, self.port, self.url = door, port, f"ws://127.0.0.1:{port}"
        self.clients = []

    async def join(self, answer=call, path=""):
        seats = len(self.door.entrants) + 1
        self.clients.append(await Client.join(self.url + path, answer))
        await self.until_seated(seats)
        return self.clients[-1]

    async def until_seated(self, seats):
        async with asyncio.timeout(PATIENCE_SECONDS):
            while len(self.door.entrants) < seats:
                await asyncio.sleep(0.005)

    async def play(self, hands):
        """Each player's standing, by id."""
        self.door.shut()
        contest = Contest(self.door.entrants, Random(1), hands)
        game = await contest.play_round()
        standings = {row["name"]: row for row in contest.standings()}
        await self.door.dismiss(results_text(game))
        await asyncio.gather(*[client.playing for client in self.clients])
        return [standings[name] for name in game.players]


@asynccontextmanager
async def open_hall():
    door = Door([])
    yield Hall(door, await door.open(0))
    door.shut()


def in_hall(test):
    """Run an async test, giving it a `Hall` in place of its first argument."""

    async def run(**arguments):
        async with open_hall() as hall:
            await test(hall, **arguments)

    @wraps(test)
    def wrapper(**arguments):
        asyncio.run(run(**arguments))

    _, *rest = signature(test).parameters.values()
    wrapper.__signature__ = Signature(rest)
    return wrapper
