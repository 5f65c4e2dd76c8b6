"""The arena's decisions a second with 23 call bots, on real WebSockets over loopback.

The bots are 23 connections from a second process, and each parses its prompt before it calls. A
round is 20 hands, or 1,840 decisions. The baseline sends the same bots one ready-made prompt of
typical size as many times, with no game behind it: it is what the sockets alone allow.

Each row is the best of three rounds taken in turn, after a round to warm up: the arena pauses
briefly between a bot's first ten turns.
"""

import asyncio
import json
import time
from collections.abc import Awaitable, Callable
from itertools import cycle, islice
from multiprocessing import get_context
from random import Random

from websockets.asyncio.client import connect
from websockets.asyncio.server import ServerConnection, serve

from benchmarks.measure import print_table
from tableside.games.poker.legacy.arena.game import MAX_PLAYERS, ArenaHoldem
from tableside.games.poker.legacy.arena.messages import prompt_text
from tableside.games.poker.legacy.arena.rules import Reply
from tableside.step import Step
from tableside_cli.arena.contest import Contest
from tableside_cli.arena.door import Door

HANDS = 20
DECISIONS = HANDS * MAX_PLAYERS * 4


def call_bots(ports: list[int]) -> None:
    async def bot(port: int) -> None:
        async with connect(f"ws://127.0.0.1:{port}", proxy=None, compression=None) as socket:
            async for text in socket:
                if text.startswith("{") and json.loads(text):
                    await socket.send('{"action": "call"}')

    async def all_bots() -> None:
        await asyncio.gather(*[bot(port) for port in ports * MAX_PLAYERS])

    asyncio.run(all_bots())


def typical_prompt() -> str:
    """From half way through the second hand."""
    game, step = ArenaHoldem.create({}), Step(0, Random(0))
    game.players = [str(player) for player in range(MAX_PLAYERS)]
    game.start(step)
    for _ in range(6 * MAX_PLAYERS):
        game.answer(Reply("call"), step)
    return prompt_text(game)


async def rates(play: Callable[[], Awaitable[object]]) -> tuple[float, float]:
    """Decisions a second: by the clock, and by this process's CPU time."""
    began, cpu_began = time.perf_counter(), time.process_time()
    await play()
    return DECISIONS / (time.perf_counter() - began), DECISIONS / (time.process_time() - cpu_began)


async def main() -> None:
    sockets: list[ServerConnection] = []
    prompt = typical_prompt()

    async def keep(socket: ServerConnection) -> None:
        sockets.append(socket)
        await socket.wait_closed()

    async def bare_round() -> None:
        for socket in islice(cycle(sockets), DECISIONS):
            await socket.send(prompt)
            await socket.recv()

    door = Door([])
    async with serve(keep, "127.0.0.1", 0, compression=None) as bare:
        ports = [await door.open(0), bare.sockets[0].getsockname()[1]]
        bots = get_context("spawn").Process(target=call_bots, args=[ports], daemon=True)
        bots.start()
        async with asyncio.timeout(60):
            while len(door.entrants) + len(sockets) < 2 * MAX_PLAYERS:
                await asyncio.sleep(0.05)
        door.shut()
        contest = Contest(door.entrants, Random(0), HANDS)
        await contest.play_round()
        runs = [(await rates(contest.play_round), await rates(bare_round)) for _ in range(3)]
        await door.dismiss("")
    bots.join()
    assert {each["decisions"] for each in contest.rounds} == {DECISIONS}

    ours, baseline = map(max, zip(*runs, strict=True))
    print_table(
        f"The arena with {MAX_PLAYERS} call bots, prompts of {len(prompt.encode()) / 1000:.0f} kB",
        ["Server", "Decisions a second", "A second of the server's CPU", "Ratio", "Target"],
        [
            [name, f"{clock:,.0f}", f"{cpu:,.0f}", f"{clock / baseline[0]:.2f}×", "none"]
            for name, (clock, cpu) in (("tableside arena", ours), ("Sockets alone", baseline))
        ],
    )


if __name__ == "__main__":
    asyncio.run(main())
