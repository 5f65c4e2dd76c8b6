"""Folders of entrants, and contests run on them as a user would."""

import json
import re
import signal
import subprocess
import sys
from contextlib import contextmanager

from tests.cli.commands import output_of
from tests.support.live import wait_until

TABLESIDE = [sys.executable, "-m", "tableside_cli"]
PATIENT = ["--move-seconds", "120", "--mean-seconds", "120"]

CALLER = """
def play(view):
    moves = {move["type"]: move for move in view["legal"]}
    return moves.get("check") or moves.get("call") or view["legal"][0]
"""
FOLDER = 'def play(view): return view["legal"][0]'
GAMBLER = 'import random\ndef play(view): return random.choice(view["legal"])'


def folder_of(path, **sources):
    path.mkdir(exist_ok=True)
    for name, source in sources.items():
        (path / f"{name}.py").write_text(source, encoding="utf-8")
    return path


def contest(folder, *flags):
    """In this process. Returns the results."""
    usual = ["--port", 0, "--workers", 1, "--exit", "--json", *PATIENT]
    return json.loads(output_of("contest", folder, *usual, *flags))


class Running:
    def __init__(self, process, log):
        self.process, self._log = process, log

    def printed(self):
        return self._log.read_text(encoding="utf-8")

    def until_printed(self, pattern):
        def found():
            has_ended = self.process.poll() is not None
            match = re.search(pattern, self.printed())
            assert match or not has_ended, self.printed()
            return match

        return wait_until(found, pattern)

    def address(self):
        return self.until_printed(r"(ws://\S+)\n")[1]

    def stop(self):
        self.process.send_signal(signal.SIGINT)
        return self.process.wait(120)


@contextmanager
def running(log, *command):
    with log.open("w") as file:
        words = [str(word) for word in command]
        process = subprocess.Popen(
            words,
            stdout=file,
            stderr=file,
            # A test run that was started in the background would pass on its deafness to Ctrl-C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
        )
    try:
        yield Running(process, log)
    finally:
        process.kill()
        process.wait()
