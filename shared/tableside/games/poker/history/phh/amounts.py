"""PHH amounts may be decimal, and the engine counts whole chips."""

import re
from collections.abc import Iterable, Sequence
from decimal import Context, Decimal

from tableside.errors import Invalid

Amount = int | Decimal

MAX_AMOUNT = 10**15
MAX_DECIMALS = 8
CENTS = 100
UNKNOWN_STACK = 10**30
"""The chips that stand in for a stack of `inf`: more than any bet can be."""

_SURE_DIGITS = Context(prec=15)
"""All that a float is sure to keep."""
_NOISE, _MOST_NOISE = Decimal("1e-7"), Decimal("0.001")
"""As a share of the amount, which allows for a single-precision float, and outright."""

_WRITTEN = r"(\d{1,20}|\d{1,3}(,\d{3}){1,5})?(\.\d{0,60})?((?<=\d)e[-+]?\d\d?)?"


def check_amount(value: object, subject: str) -> Amount:
    """A number as TOML gave it, as an `int` if it is whole."""
    if type(value) is int and 0 <= value <= MAX_AMOUNT:
        return value
    if type(value) is float:
        value = Decimal(repr(value))
    if type(value) is int or (type(value) is Decimal and value.is_finite()):
        if -MAX_AMOUNT <= value <= MAX_AMOUNT:
            amount = value if isinstance(value, int) else _without_noise(value)
            return int(amount) if amount == int(amount) else amount
        raise Invalid(
            "bad_amount", "{subject} is over the limit of {most}.", subject=subject, most=MAX_AMOUNT
        )
    raise Invalid("bad_amount", "{subject} must be a finite number.", subject=subject)


def _without_noise(value: Decimal) -> Decimal:
    """More decimals than an amount can have are what adding floats left behind.

    >>> [str(_without_noise(Decimal(repr(x)))) for x in (4.299999999999983, 1 / 3, 0.125)]
    ['4.3', '0.3333333', '0.125']
    """
    value = _SURE_DIGITS.plus(value) if len(str(value)) > _SURE_DIGITS.prec else value
    if value == (finest := round(value, MAX_DECIMALS)):
        return value.normalize() if len(str(value)) > _SURE_DIGITS.prec else value
    noise = min(abs(value) * _NOISE, _MOST_NOISE)
    roundings = (round(value, decimals) for decimals in range(MAX_DECIMALS))
    return next((each for each in roundings if abs(each - value) <= noise), finest)


def are_plain(values: Sequence[object]) -> bool:
    """Whether `check_amount` would leave every one as it is. This is the usual case, and quick."""
    for value in values:  # noqa: SIM110
        if type(value) is not int or not 0 <= value <= MAX_AMOUNT:
            return False
    return True


def parse_amount(text: str) -> Amount:
    """The amount of a bet.

    >>> parse_amount("300"), parse_amount("1,200.00"), parse_amount(".5")
    (300, 1200, Decimal('0.5'))
    """
    if text.isascii() and text.isdigit() and len(text) <= _SURE_DIGITS.prec:
        return int(text)
    if text == "." or not re.fullmatch(_WRITTEN, text, re.ASCII):
        raise Invalid("bad_amount", "That is not an amount. Write it like 300 or 2.50.")
    return check_amount(Decimal(text.replace(",", "")), "The bet")


def chips_per_unit(amounts: Iterable[Amount]) -> int:
    """1 if all are whole. Otherwise a chip is a cent, or less if an amount needs it."""
    scale = 1
    for amount in amounts:
        if type(amount) is not int:
            scale = max(scale, CENTS)
            while amount != round(amount, len(str(scale)) - 1):
                scale *= 10
    return scale


def to_chips(amounts: Iterable[Amount], scale: int) -> list[int]:
    return list(map(int, amounts)) if scale == 1 else [int(each * scale) for each in amounts]


def to_amount(chips: int, scale: int) -> Amount:
    return chips if scale == 1 else Decimal(chips).scaleb(1 - len(str(scale)))
