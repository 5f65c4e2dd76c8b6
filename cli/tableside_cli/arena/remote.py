"""A bot at the far end of a socket: which of its messages answers which prompt.

The protocol numbers neither, so they are counted. A bot owes a message for each prompt, and only
the one that clears its debt is an answer: a late reply is never taken for the next.

That alone would shut out for good a bot that once ignored a prompt, since each of its answers would
look late. Only silence tells the two apart. A slow bot follows its late reply with another, and one
that skipped a prompt does not, so then the debt is written off.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from tableside.games.poker.legacy.arena.game import ArenaHoldem
from tableside.games.poker.legacy.arena.messages import FOLD, parse_reply, prompt_text
from tableside.games.poker.legacy.arena.rules import Reply

REPLY_SECONDS = 1.0
MAX_HOLD_SECONDS = 3.0
"""The longest that the table waits to hear whether another late reply follows."""
PROMPTS_BETWEEN_HOLDS = 20
"""For a bot that has proved to be slow."""
LATE_MARGIN_SECONDS = 0.5
USUAL_MARGIN_SECONDS = 0.1
SETTLE_SECONDS = 0.02
PROBATION_PROMPTS = 10


class RemoteBot:
    def __init__(self, name: str, send: Callable[[str], None]) -> None:
        self.name = name
        self.timeouts = 0
        self.gone = False
        self._send = send
        self._loop = asyncio.get_running_loop()
        self._prompts = 0
        self._unanswered: deque[float] = deque()
        """The times at which the unanswered prompts were sent."""
        self._heard = asyncio.Event()
        self._last_message = b""
        self._last_heard_at = 0.0
        self._slowest_answer = 0.0
        self._next_due: float | None = None
        """After a message that looked late: when a slow bot would have sent the next."""
        self._next_hold = 0
        self._sends_extras = False

    def receive(self, message: bytes) -> None:
        now, heard_before = self._loop.time(), self._last_heard_at
        self._last_heard_at = now
        if not self._unanswered:
            self._sends_extras = self._prompts > 0
            return
        self._last_message = message
        asked_at = self._unanswered.popleft()
        self._next_due = None
        if self._unanswered:
            # A slow bot either works through its prompts one at a time, or answers each after the
            # same delay. Allow for both.
            thinking, spacing = now - max(asked_at, heard_before), self._unanswered[0] - asked_at
            self._next_due = now + max(thinking, spacing) + LATE_MARGIN_SECONDS
        self._heard.set()

    def leave(self) -> None:
        self.gone = True
        self._heard.set()

    async def decide(self, game: ArenaHoldem) -> Reply:
        message = None if self.gone else await self.ask(prompt_text(game))
        return FOLD if message is None else parse_reply(message)

    async def ask(self, prompt: str) -> bytes | None:
        """The bot's answer to this prompt, if it comes in time."""
        await self._write_off_debt()
        await self._let_extras_arrive()
        asked_at = self._loop.time()
        self._prompts += 1
        self._unanswered.append(asked_at)
        self._send(prompt)

        await self._wait(lambda: not self._unanswered, asked_at + REPLY_SECONDS)
        delay = self._last_heard_at - asked_at
        if not self._unanswered:
            self._slowest_answer = max(self._slowest_answer, delay)
            return self._last_message
        came_as_usual = 0 <= delay <= self._slowest_answer + USUAL_MARGIN_SECONDS
        if came_as_usual and await self._write_off_debt():
            return self._last_message
        self.timeouts += not self.gone
        return None

    async def _write_off_debt(self) -> bool:
        """Wait for a slow bot's next message, if it is due soon. With none, nothing is owed."""
        due = self._next_due
        longest = MAX_HOLD_SECONDS if self._prompts >= self._next_hold else 0
        if due is None or due - self._loop.time() > longest:
            return False
        await self._wait(lambda: self._next_due != due, due)
        if self._next_due != due or self.gone:
            self._next_hold = self._prompts + PROMPTS_BETWEEN_HOLDS
            return False
        self._unanswered.clear()
        self._next_due = None
        return True

    async def _let_extras_arrive(self) -> None:
        """A bot may answer one prompt twice.

        Its second answer must not be taken for the answer to the next prompt.
        """
        if self._sends_extras or self._prompts < PROBATION_PROMPTS:
            await asyncio.sleep(self._last_heard_at + SETTLE_SECONDS - self._loop.time())

    async def _wait(self, done: Callable[[], bool], deadline: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout_at(deadline):
                while not (done() or self.gone):
                    self._heard.clear()
                    await self._heard.wait()
