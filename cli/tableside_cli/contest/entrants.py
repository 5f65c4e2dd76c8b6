"""Who takes part: the folder's files, remote bots and built-in ones."""

import re
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, closing
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from tableside.errors import Invalid
from tableside.game import Game
from tableside.room.names import MAX_PLAYER_NAME, clean_name, name_key
from tableside.words import listed
from tableside_cli.listening.loop import SIGNAL_SECONDS
from tableside_cli.strategies.faults import Fault
from tableside_cli.strategies.naming import USUAL_FUNCTION, Named
from tableside_cli.strategies.user_file import UserStrategy

MAX_ENTRANTS = 100

_SAFE_FOR_A_FOLDER = re.compile(r"\w([\w '.-]*\w)?")


@dataclass(frozen=True, slots=True)
class Entrant:
    name: str
    strategy: Named
    is_remote: bool = False

    @property
    def is_built_in(self) -> bool:
        return not (self.is_remote or self.strategy.file)


def gather(
    folder: Path, remote: Sequence[str], built_in: Sequence[str], rules: type[Game]
) -> list[Entrant]:
    """In the order of their names, so that a seed means the same on every system."""
    entrants = [
        *map(_from_file, _files_in(folder)),
        *map(remote_entrant, _listed_in(remote)),
        *(_built_in(name, rules) for name in _listed_in(built_in)),
    ]
    entrants.sort(key=lambda entrant: name_key(entrant.name))
    for first, second in pairwise(entrants):
        if name_key(first.name) == name_key(second.name):
            raise Invalid("name_taken", "Two entrants are named {name}.", name=second.name)
    if not 2 <= len(entrants) <= MAX_ENTRANTS:
        raise Invalid(
            "bad_entrants",
            "A contest takes 2 to {most} entrants, not {count}. Each is a file NAME.py in {folder},"
            " or is named by --remote or --built-in.",
            most=MAX_ENTRANTS,
            count=len(entrants),
            folder=str(folder),
        )
    return entrants


def remote_entrant(typed: str) -> Entrant:
    name = clean_name(typed, MAX_PLAYER_NAME)
    if not _SAFE_FOR_A_FOLDER.fullmatch(name):
        raise Invalid(
            "bad_name",
            "{name} cannot name an entrant. Use letters, digits, spaces and hyphens.",
            name=repr(name),
        )
    return Entrant(name, Named(name, name), is_remote=True)


def failures_to_load(entrants: Sequence[Entrant], at_once: int) -> dict[str, str]:
    """By name, why each file that cannot play cannot."""
    with ThreadPoolExecutor(at_once) as pool, ExitStack() as stack:
        reasons = {}
        for entrant in entrants:
            if file := entrant.strategy.file:
                strategy = UserStrategy(file, entrant.strategy.name, 1, is_quiet=True)
                reasons[entrant.name] = pool.submit(_why_not_loaded, strategy)
                # At Ctrl-C, a file that is slow to load is not waited for.
                stack.callback(strategy.close)
                stack.callback(reasons[entrant.name].cancel)
        while wait(reasons.values(), SIGNAL_SECONDS).not_done:
            pass
    return {name: why for name, reason in reasons.items() if (why := reason.result())}


def _why_not_loaded(strategy: UserStrategy) -> str | None:
    with closing(strategy):
        try:
            strategy.get_ready()
        except Fault as fault:
            return fault.detail
    return None


def _files_in(folder: Path) -> list[Path]:
    try:
        paths = list(folder.iterdir())
    except OSError as error:
        raise Invalid(
            "bad_folder",
            "Cannot read the folder {folder}: {reason}.",
            folder=str(folder),
            reason=str(error.strerror),
        ) from None
    return [path for path in paths if path.suffix.lower() == ".py" and path.name[0] not in "._"]


def _from_file(file: Path) -> Entrant:
    named = Named(file.name, USUAL_FUNCTION, file)
    try:
        return Entrant(clean_name(named.player_name, MAX_PLAYER_NAME), named)
    except Invalid as refusal:
        raise Invalid(
            "bad_name", "Rename the file {file}. {why}", file=ascii(file.name), why=refusal.message
        ) from None


def _built_in(typed: str, rules: type[Game]) -> Entrant:
    name = typed.lower()
    if name not in rules.bots():
        raise Invalid(
            "unknown_strategy", "--built-in takes: {choices}.", choices=listed(rules.bots())
        )
    return Entrant(name, Named(name, name))


def _listed_in(flags: Sequence[str]) -> list[str]:
    return [name.strip() for flag in flags for name in flag.split(",") if name.strip()]
