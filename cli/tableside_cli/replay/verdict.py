"""What came of a hand, in a sentence."""

from collections.abc import Sequence

from tableside.games.poker.history.phh.amounts import Amount
from tableside.games.poker.history.phh.replay import Replay


def verdict(played: Replay) -> str:
    if played.fault:
        return f"Refused. {printable(str(played.fault))}"
    stacks = played.finishing_stacks
    if played.outcome == "differs":
        ours = f"Our rules give {_listed(stacks)}" if stacks else "The hand is unfinished"
        return f"{ours}, but the file records {_listed(played.recorded or [])}."
    if stacks is None:
        return "Legal so far, but unfinished."
    return "Legal, and the result is as recorded." if played.recorded else "Legal."


def printable(text: str) -> str:
    """A file's text must not be able to drive the terminal."""
    return "".join(char if char.isprintable() else "?" for char in text)


def _listed(amounts: Sequence[Amount]) -> str:
    return f"[{', '.join(map(str, amounts))}]"
