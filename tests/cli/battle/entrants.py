"""Strategies as users write them, good and bad. Battles load this file by its path."""

import os
import random
import sys
import time


def call(view):
    return {"type": "call" if any(e["type"] == "call" for e in view["legal"]) else "check"}


def whimsical(view):
    kind = random.choice(list({entry["type"] for entry in view["legal"]}))
    return next(entry for entry in view["legal"] if entry["type"] == kind)


def chatty(view):
    print("thinking")
    os.write(1, b"still thinking\n")
    answer = call(view)
    view.clear()
    return answer


def raises(view):
    raise KeyError("\x1b[2J" + "x" * 1000)


def misbehaves(view):
    """A different fault in each of the first games that its process plays."""
    misbehaves.calls = getattr(misbehaves, "calls", 0) + 1
    answers = [None, "fold", {"type": "sit_out"}, {"type": "raise"}, {"type": "raise", "to": 1}]
    answers += [{"type": "raise", "to": float("nan")}, {"type": "fold", "why": object()}]
    if misbehaves.calls <= len(answers):
        return answers[misbehaves.calls - 1]
    if misbehaves.calls == len(answers) + 1:
        sys.exit(3)
    os._exit(3)


def hangs(view):
    time.sleep(3600)


def hangs_in_c(view):
    return sum(range(10**15))
