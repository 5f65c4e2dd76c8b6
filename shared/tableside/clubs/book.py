"""A club's results and payments, and the entries that they are folded from. These are stored."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tableside.clubs.model import Day
from tableside.errors import NotFound
from tableside.room.names import name_key
from tableside.tallies import Counts

GUEST = "guest-"
BOT = "bot"
TYPED = "typed"
"""The kind of a result that was typed or imported, unless it was given another."""


class Row(Struct, array_like=True, omit_defaults=True):
    """Stored as a list, so a new field goes last and has a default."""

    who: str
    """A member's id, a guest's, or `BOT`."""
    place: int | None
    paid_in: int = 0
    paid_out: int = 0
    paid_in_cash: int = 0
    knockouts: int = 0
    player_id: str = ""
    name: str = ""
    """A guest's or a bot's."""
    counts: Counts | None = None
    """Of their hands, in a game that dealt any."""


class Outcome(Struct, kw_only=True, omit_defaults=True):
    rows: list[Row]
    """Empty while a game that had ended is being played again."""
    entrants: int
    buy_in: int = 0
    has_money: bool = False
    """If not, `paid_in` is only the outlay that a formula may ask for."""


class Result(Struct, kw_only=True, omit_defaults=True, tag="result"):
    """As an entry, it replaces any earlier one with its id."""

    id: str
    source: Literal["game", "typed", "imported"]
    date: Day
    title: str = ""
    kind: str = TYPED
    outcome: Outcome
    settled: bool = False
    """Its money was handed over at the time, so it is left out of the balances."""
    struck: bool = False
    corrected: bool = False
    import_key: str = ""
    game_id: str | None = None
    revision: int = 0
    overridden: Outcome | None = None
    """What the game says, while an admin's correction stands in its place."""
    identities: dict[str, str] = {}
    """Who each player was taken to be, so that the game's next revision does not change it."""

    @property
    def counts(self) -> bool:
        return bool(self.outcome.rows) and not self.struck


class Mailed(Struct, tag="mailed"):
    """A game's result. It may come late, twice or out of order."""

    result: Result


class Payment(Struct, kw_only=True, omit_defaults=True, tag="payment"):
    """As an entry, it replaces any earlier one with its id. A party of None is the cash box."""

    id: str
    payer: str | None
    payee: str | None
    amount: int
    at_ms: int
    confirmed_by: str | None = None
    """A member's id, or None for an admin who is no member."""
    struck: bool = False
    guest_names: dict[str, str] = {}


Entry = Result | Mailed | Payment


@dataclass(slots=True)
class Book:
    results: dict[str, Result] = field(default_factory=dict)
    payments: dict[str, Payment] = field(default_factory=dict)
    unreadable: int = 0
    """How many records were damaged or missing, and have been left out."""

    def take(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            if isinstance(entry, Payment):
                self.payments[entry.id] = entry
            elif isinstance(entry, Result):
                self.results[entry.id] = entry
            else:
                new = entry.result
                old = self.results.setdefault(new.id, new)
                if new.revision > old.revision:
                    self.results[new.id] = _revised(old, new)

    def in_order(self) -> list[Result]:
        """Oldest first, with those that are struck out."""
        shown = (result for result in self.results.values() if result.outcome.rows)
        return sorted(shown, key=lambda result: result.date)

    def result(self, result_id: str) -> Result:
        result = self.results.get(result_id)
        if result is None or not result.outcome.rows:
            raise NotFound("no_such_result", "This club has no such result.")
        return result

    def guest_rows(self) -> Iterator[tuple[Result, Row]]:
        for result in self.results.values():
            yield from ((result, row) for row in result.outcome.rows if is_guest(row.who))

    def guest_names(self) -> dict[str, str]:
        paid = {who: name for p in self.payments.values() for who, name in p.guest_names.items()}
        return paid | {row.who: row.name for _, row in self.guest_rows()}


def guest_id(name: str) -> str:
    """Guests of one name are one guest, from night to night."""
    return GUEST + name_hash(name)


def name_hash(name: str) -> str:
    return sha256(name_key(name).encode()).hexdigest()[:12]


def is_guest(who: str | None) -> bool:
    return who is not None and who.startswith(GUEST)


def _revised(old: Result, new: Result) -> Result:
    """What an admin has decided about the result stays."""
    earlier = (old.overridden or old.outcome).rows
    identities = {row.player_id: row.who for row in earlier} | old.identities
    rows = [_as(row, identities.get(row.player_id, row.who)) for row in new.outcome.rows]
    outcome = replace(new.outcome, rows=rows)
    result = replace(old, revision=new.revision, identities=identities)
    if old.overridden:
        return replace(result, overridden=outcome)
    return replace(result, outcome=outcome)


def _as(row: Row, who: str) -> Row:
    # A guest's row needs a name, which the row of someone who is now a member does not carry.
    return row if who == row.who or (is_guest(who) and not row.name) else replace(row, who=who)
