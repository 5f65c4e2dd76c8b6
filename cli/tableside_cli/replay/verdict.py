"""What came of a hand, in a sentence."""

from collections.abc import Sequence

from tableside.games.poker.history.phh.amounts import Amount
from tableside.games.poker.history.phh.replay import Replay


def verdict(played: Replay) -> str:
    if fault := played.fault:
        advice = f" Replay it with --cap {fault.cap}." if fault.cap else ""
        return f"Refused. {printable(str(fault))}{advice}"
    if played.outcome == "differs":
        return _difference(played)
    if played.outcome == "unfinished":
        return "Legal so far, but unfinished."
    if played.outcome == "unrecorded":
        return "Legal."
    rake = played.finding.rake
    less = f", less a rake of {_in_cents(rake)}" if rake else ""
    return f"Legal, and the result is as recorded{less}."


def printable(text: str) -> str:
    """A file's text must not be able to drive the terminal."""
    return "".join(char if char.isprintable() else "?" for char in text)


def _difference(played: Replay) -> str:
    assert played.history is not None
    stacks = played.finishing_stacks
    if played.finding.field == "finishing_stacks":
        ours = f"Our rules give {_listed(stacks)}" if stacks else "The hand is unfinished"
        return f"{ours}, but the file records {_listed(played.recorded or [])}."
    theirs = f"the file's winnings are {_listed(played.history.winnings or [])}"
    if not stacks:
        return f"The hand is unfinished, but {theirs}."
    return (
        f"Our rules pay {_listed(played.winnings or [])} and give {_listed(stacks)}, but {theirs}."
    )


def _in_cents(amount: Amount) -> str:
    return (
        f"{amount:,.2f}" if amount != int(amount) and amount == round(amount, 2) else f"{amount:,}"
    )


def _listed(amounts: Sequence[Amount | None]) -> str:
    return f"[{', '.join('unknown' if amount is None else str(amount) for amount in amounts)}]"
