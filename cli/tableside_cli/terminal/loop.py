"""Showing the game and taking lines, at a keyboard or from a pipe."""

import asyncio
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

from prompt_toolkit import PromptSession
from prompt_toolkit.application import in_terminal
from prompt_toolkit.output import create_output
from prompt_toolkit.output.vt100 import Vt100_Output
from rich.console import Console

from tableside_cli.terminal.frame import frame, prompt
from tableside_cli.terminal.session import Session
from tableside_cli.terminal.sight import Sight
from tableside_cli.terminal.text import plain

TROUBLE_WAIT_SECONDS = 1
TICK_SECONDS = 0.5


class Display:
    """Knows what the player was last shown."""

    def __init__(self, session: Session, console: Console) -> None:
        self.session, self.console = session, console
        self.sight = session.sight
        self._text = ""
        self._behind_ms = self._skew_ms(self.sight)

    def render(self, height: int | None = None) -> str | None:
        """The frame, in that many lines if it can be; None if it is showing already."""
        if (sight := self.session.sight) is not self.sight:
            self.sight, self._behind_ms = sight, self._skew_ms(sight)
        text = self._capture(sight, tight=False)
        if height and (text := fitted(text, height)).count("\n") > height:
            text = fitted(self._capture(sight, tight=True), height)
        previous, self._text = self._text, text
        return None if text == previous else text

    def _capture(self, sight: Sight, *, tight: bool) -> str:
        with self.console.capture() as capture:
            self.console.print(frame(self.session, sight, tight=tight), crop=False)
        return capture.get()

    def write(self, text: str) -> None:
        self.console.file.write(text)
        self.console.file.flush()

    def prompt(self) -> str:
        return prompt(self.session, self.sight, round(time.monotonic() * 1000) + self._behind_ms)

    @staticmethod
    def _skew_ms(sight: Sight) -> int:
        return int(sight.view["now_ms"]) - round(time.monotonic() * 1000)


@contextmanager
def _following(session: Session, on_change: Callable[[], object]) -> Iterator[threading.Condition]:
    """Calls `on_change` from another thread, holding the condition, and never after the block."""
    changed, stopped = threading.Condition(), threading.Event()
    failures: list[Exception] = []

    def tell() -> None:
        with changed:
            changed.notify_all()
            if not stopped.is_set():
                on_change()

    def follow() -> None:
        try:
            while not stopped.wait(TROUBLE_WAIT_SECONDS if session.trouble else 0):
                session.follow()
                tell()
        except Exception as error:  # A closed pipe, say. The display must not just freeze.
            failures.append(error)
            session.has_quit = True
            with suppress(OSError):
                tell()

    threading.Thread(target=follow, daemon=True).start()
    try:
        yield changed
    finally:
        with changed:
            stopped.set()
    if failures:
        raise failures[0]


def play_from_pipe(session: Session, console: Console) -> None:
    """A move waits for its turn, so that a script can be written ahead."""
    display = Display(session, console)

    def show() -> None:
        if text := display.render():
            display.write(f"{text}\n")

    def is_due(line: str) -> bool:
        return session.has_quit or not session.must_wait(line, display.sight)

    def has_ended() -> bool:
        return session.has_quit or session.sight.is_over

    show()
    with _following(session, show) as changed:
        while not has_ended() and (line := _read_line(changed, has_ended)):
            with changed:
                changed.wait_for(partial(is_due, line))
                is_finished = display.sight.view["status"] == "finished"
                if session.has_quit or (is_finished and not session.is_command(line)):
                    break
                console.print(plain(f"> {line.strip()[:80]}"))
                session.obey(line, display.sight)
                show()
    show()


def _read_line(changed: threading.Condition, has_ended: Callable[[], bool]) -> str:
    """Empty at the end of the input, or if the game ends while the pipe is open and silent."""
    lines: list[str] = []

    def read() -> None:
        line = ""
        try:
            line = sys.stdin.readline()
        finally:
            with changed:
                lines.append(line)
                changed.notify_all()

    threading.Thread(target=read, daemon=True).start()
    with changed:
        changed.wait_for(lambda: lines or has_ended())
        return "".join(lines)


def play_at_keyboard(session: Session, console: Console) -> None:
    asyncio.run(_play_at_keyboard(Display(session, console)))


def fitted(text: str, height: int) -> str:
    r"""Blank lines go before the top of a full table would scroll away.

    >>> fitted("a\n\nb\n", 3), fitted("a\n\nb\n", 2)
    ('a\n\nb\n', 'a\nb\n')
    """
    lines = text.splitlines(keepends=True)
    return text if len(lines) <= height else "".join(filter(str.strip, lines))


async def _play_at_keyboard(display: Display) -> None:
    session, changed, loop = display.session, asyncio.Event(), asyncio.get_running_loop()
    output = create_output()
    if isinstance(output, Vt100_Output):
        # Each redraw would wait for the terminal to say where its cursor is.
        output.enable_cpr = False
    keyboard: PromptSession[str] = PromptSession(
        display.prompt, output=output, refresh_interval=TICK_SECONDS, erase_when_done=True
    )

    async def redraw() -> None:
        was_my_turn = display.sight.is_my_turn
        if text := display.render(display.console.height - 1):
            async with in_terminal():
                display.console.clear()
                display.write(text)
                if display.sight.is_my_turn and not was_my_turn:
                    display.console.bell()

    async def take_lines() -> None:
        with suppress(EOFError, KeyboardInterrupt):
            while not session.has_quit:
                session.obey(await keyboard.prompt_async(), display.sight)
                await redraw()
                changed.set()

    await redraw()
    with _following(session, lambda: loop.call_soon_threadsafe(changed.set)):
        typing = asyncio.create_task(take_lines())
        typing.add_done_callback(lambda task: changed.set())
        while not (typing.done() or session.has_quit or display.sight.is_over):
            await changed.wait()
            changed.clear()
            await redraw()
        typing.cancel()
        with suppress(asyncio.CancelledError):
            await typing
