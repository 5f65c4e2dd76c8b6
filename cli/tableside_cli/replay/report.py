"""Reading the file, and reporting on its hands."""

import json
import sys
from collections import Counter
from collections.abc import Iterable
from decimal import Decimal
from pathlib import Path

from tableside.errors import Invalid, NotFound, TooLarge
from tableside.games.poker.history.phh.files import Fields, read_hands
from tableside.games.poker.history.phh.replay import Replay, replay_hand
from tableside_cli.replay.verdict import printable, verdict

MAX_FILE_CHARACTERS = 50_000_000

_OUTCOMES = {
    "matches": "as recorded",
    "unrecorded": "legal, with no recorded result",
    "unfinished": "legal but unfinished",
    "differs": "not as recorded",
    "refused": "refused",
}
_FAILURES = {"differs", "refused"}


def report(file: Path, as_json: bool = False, hand: str | None = None) -> int:
    """Replay the file's hands, print what came of them, and return the exit status."""
    hands = _load(file)
    if hand is not None:
        name = hand.strip()
        if name not in hands:
            raise NotFound("no_such_hand", "The file has no hand named {name}.", name=repr(name))
        hands = {name: hands[name]}
    show = _print_json if as_json else _print_story if len(hands) == 1 else _print_summary
    return 0 if _FAILURES.isdisjoint(show(hands)) else 1


def _load(file: Path) -> dict[str, Fields]:
    name = printable(str(file))
    try:
        # Only names and comments go beyond ASCII, so another encoding cannot change a result.
        with file.open(encoding="utf-8-sig", errors="replace") as stream:
            text = stream.read(MAX_FILE_CHARACTERS + 1)
    except OSError as error:
        raise NotFound(
            "unreadable", "Cannot read {name}: {reason}.", name=name, reason=str(error.strerror)
        ) from None
    if len(text) > MAX_FILE_CHARACTERS:
        raise TooLarge(
            "too_large",
            "{name} is over {most} MB. Split it.",
            name=name,
            most=MAX_FILE_CHARACTERS // 10**6,
        )
    try:
        return read_hands(text)
    except Invalid as refusal:
        raise Invalid(
            refusal.code,
            "{name} is not a PHH file. {reason}",
            name=name,
            reason=printable(refusal.detail),
        ) from None


def _print_json(hands: dict[str, Fields]) -> Counter[str]:
    outcomes: Counter[str] = Counter()
    encode = json.JSONEncoder(default=_decimal_to_number).encode
    for name, fields in hands.items():
        played = replay_hand(fields)
        outcome = played.outcome
        outcomes[outcome] += 1
        sys.stdout.write(encode({"hand": name, "outcome": outcome, **_findings(played)}) + "\n")
    return outcomes


def _findings(played: Replay) -> dict[str, object]:
    if fault := played.fault:
        return {"error": str(fault), "code": fault.code, "action_number": fault.number}
    return {"finishing_stacks": played.finishing_stacks}


def _decimal_to_number(amount: Decimal) -> int | float:
    return int(amount) if amount == int(amount) else float(amount)


def _print_story(hands: dict[str, Fields]) -> Counter[str]:
    from tableside_cli.replay.story import tell

    [(name, fields)] = hands.items()
    played = replay_hand(fields)
    print(*tell(name, fields, played), sep="\n")
    return Counter([played.outcome])


def _print_summary(hands: dict[str, Fields]) -> Counter[str]:
    outcomes: Counter[str] = Counter()
    failures = []
    for name in _with_progress_bar(hands):
        played = replay_hand(hands[name])
        outcome = played.outcome
        outcomes[outcome] += 1
        if outcome in _FAILURES:
            failures.append(f"Hand {printable(name)}: {verdict(played)}")
    counts = [f"{outcomes[kind]:,} {words}" for kind, words in _OUTCOMES.items() if outcomes[kind]]
    print(*failures, f"{len(hands):,} hands: {'; '.join(counts)}.", sep="\n")
    return outcomes


def _with_progress_bar(hands: dict[str, Fields]) -> Iterable[str]:
    if not sys.stderr.isatty():
        return hands
    from rich.console import Console
    from rich.progress import track

    return track(hands, "Replaying", console=Console(stderr=True), transient=True)
