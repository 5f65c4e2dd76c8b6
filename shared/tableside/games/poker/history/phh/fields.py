"""Reading one field of a hand, and saying what is wrong with it."""

from math import inf
from typing import Any

from tableside.errors import Invalid
from tableside.games.poker.history.phh.amounts import Amount, are_plain, check_amount
from tableside.games.poker.history.phh.files import Fields


def required(fields: Fields, name: str) -> object:
    if name not in fields:
        raise Invalid("bad_field", "The hand has no {name}.", name=name)
    return fields[name]


def bet_size(fields: Fields, name: str) -> Amount:
    amount = check_amount(required(fields, name), name)
    if amount <= 0:
        raise Invalid("bad_field", "{name} must be above zero.", name=name)
    return amount


def amounts(fields: Fields, name: str) -> list[Amount]:
    values = _numbers(fields, name)
    if are_plain(values):
        return values
    subject = f"Each of {name}"
    return [check_amount(value, subject) for value in values]


def stacks(fields: Fields, name: str) -> list[Amount | None]:
    """None for `inf`, which is how PHH writes a stack that is not known."""
    values = _numbers(fields, name)
    if are_plain(values):
        return values
    subject = f"Each of {name}"
    return [None if value == inf else check_amount(value, subject) for value in values]


def forced_bets(fields: Fields, name: str, players: int) -> list[Amount]:
    """Trailing zeros may be left out."""
    given = amounts(fields, name)
    check_count(name, max(len(given), players), players)
    return given + [0] * (players - len(given))


def check_count(name: str, count: int, players: int) -> None:
    if count != players:
        raise Invalid(
            "bad_field",
            "{name} has {count} entries for {players} players.",
            name=name,
            count=count,
            players=players,
        )


def _numbers(fields: Fields, name: str) -> list[Any]:
    values = required(fields, name)
    if type(values) is not list:
        raise Invalid("bad_field", "{name} must be a list of numbers.", name=name)
    return values
