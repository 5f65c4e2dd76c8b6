"""Reporting on the hands of one file or of many."""

import json
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple, TypeVar

from tableside.errors import NotFound, Refusal
from tableside.games.poker.hand import CAP
from tableside.games.poker.history.phh.files import Fields
from tableside.games.poker.history.phh.replay import Replay, replay_hand
from tableside_cli.replay.sources import find_files, is_one_file, load
from tableside_cli.replay.verdict import printable, verdict

_TALLIES = {
    "matches": "as recorded",
    "raked": "as recorded, less a rake",
    "unrecorded": "legal, with no recorded result",
    "unfinished": "legal but unfinished",
    "differs": "not as recorded",
    "other_cap": "legal only under a higher cap",
    "refused": "refused",
}
_FAILURES = {"differs", "other_cap", "refused", "unreadable"}

Item = TypeVar("Item")


class _Played(NamedTuple):
    file: Path | None
    """None when only one file was asked for."""
    name: str
    replay: Replay

    @property
    def tally(self) -> str:
        if self.replay.fault and self.replay.fault.cap:
            return "other_cap"
        return "raked" if self.replay.finding.rake else self.replay.outcome


class _Unreadable(NamedTuple):
    file: Path
    refusal: Refusal
    tally: str = "unreadable"


def report(
    paths: Sequence[Path], as_json: bool = False, hand: str | None = None, cap: int = CAP
) -> int:
    """Replay the hands, print what came of them, and return the exit status."""
    files, name = find_files(paths), hand and hand.strip()
    results: Iterable[_Played | _Unreadable]
    if is_one_file(paths, files):
        hands = _chosen(load(files[0]), name)
        if not hands:
            raise NotFound("no_such_hand", "The file has no hand named {name}.", name=repr(name))
        if len(hands) == 1 and not as_json:
            return _status(_print_story(hands, cap))
        names = hands if as_json else _with_progress_bar(hands)
        results = (_Played(None, each, replay_hand(hands[each], cap)) for each in names)
        place = ""
    else:
        results = _play_files(files if as_json else _with_progress_bar(files), name, cap)
        place = f" in {_counted(len(files), 'file')}"
    return _status(_print_json(results) if as_json else _print_summary(results, place))


def _status(tallies: Iterable[str]) -> int:
    return 0 if _FAILURES.isdisjoint(tallies) else 1


def _chosen(hands: dict[str, Fields], name: str | None) -> dict[str, Fields]:
    if name is None:
        return hands
    return {name: hands[name]} if name in hands else {}


def _play_files(
    files: Iterable[Path], name: str | None, cap: int
) -> Iterator[_Played | _Unreadable]:
    """One file is in memory at a time, and one that cannot be read stops no other."""
    is_found = False
    for file in files:
        try:
            hands = _chosen(load(file), name)
        except Refusal as refusal:
            yield _Unreadable(file, refusal)
            continue
        for each, fields in hands.items():
            is_found = True
            yield _Played(file, each, replay_hand(fields, cap))
    if name is not None and not is_found:
        raise NotFound("no_such_hand", "No file has a hand named {name}.", name=repr(name))


def _print_json(results: Iterable[_Played | _Unreadable]) -> set[str]:
    tallies = set()
    encode = json.JSONEncoder(default=_decimal_to_number, check_circular=False).encode
    for result in results:
        tallies.add(result.tally)
        line: dict[str, object] = {"file": str(result.file)} if result.file else {}
        if isinstance(result, _Played):
            line |= {"hand": result.name, "outcome": result.replay.outcome}
            line |= _findings(result.replay)
        else:
            line |= {"hand": None, "outcome": "refused", "error": result.refusal.detail}
            line |= {"code": result.refusal.code, "action_number": None}
        sys.stdout.write(encode(line) + "\n")
    return tallies


def _findings(played: Replay) -> dict[str, object]:
    findings: dict[str, object]
    if fault := played.fault:
        findings = {"error": str(fault), "code": fault.code, "action_number": fault.number}
        return findings | {"cap": fault.cap} if fault.cap else findings
    stacks = played.finishing_stacks
    findings = {"finishing_stacks": stacks}
    if stacks and None in stacks:
        findings["net"] = played.net
    if played.finding.rake:
        findings["rake"] = played.finding.rake
    if played.finding.field == "winnings":
        findings["winnings"] = played.winnings
    return findings


def _decimal_to_number(amount: Decimal) -> int | float:
    return int(amount) if amount == int(amount) else float(amount)


def _print_story(hands: dict[str, Fields], cap: int) -> list[str]:
    from tableside_cli.replay.story import tell

    [(name, fields)] = hands.items()
    played = replay_hand(fields, cap)
    print(*tell(name, fields, played), sep="\n")
    return [played.outcome]


def _print_summary(results: Iterable[_Played | _Unreadable], place: str) -> Counter[str]:
    tallies: Counter[str] = Counter()
    lines = []
    for result in results:
        tallies[result.tally] += 1
        if isinstance(result, _Unreadable):
            lines.append(result.refusal.detail)
        elif result.tally in _FAILURES:
            label = f"{result.file}, hand {result.name}" if result.file else f"Hand {result.name}"
            lines.append(f"{printable(label)}: {verdict(result.replay)}")
    unreadable = tallies["unreadable"]
    counts = [f"{tallies[kind]:,} {words}" for kind, words in _TALLIES.items() if tallies[kind]]
    if unreadable:
        counts.append(f"{_counted(unreadable, 'file')} could not be read")
    lines.append(f"{_counted(tallies.total() - unreadable, 'hand')}{place}: {'; '.join(counts)}.")
    print(*lines, sep="\n")
    return tallies


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _with_progress_bar(items: Iterable[Item]) -> Iterable[Item]:
    if not sys.stderr.isatty():
        return items
    from rich.console import Console
    from rich.progress import track

    return track(items, "Replaying", console=Console(stderr=True), transient=True)
