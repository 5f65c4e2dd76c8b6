"""PHH amounts may be decimal, and the engine counts whole chips."""

import re
from collections.abc import Iterable, Sequence
from decimal import Decimal

from tableside.errors import Invalid

Amount = int | Decimal

MAX_AMOUNT = 10**15
MAX_DECIMALS = 8
CENTS = 100

_WRITTEN = re.compile(r"(\d{1,20}|\d{1,3}(,\d{3}){1,5})?(\.\d{0,30})?", re.ASCII)


def check_amount(value: object, subject: str) -> Amount:
    """A number as TOML gave it, as an `int` if it is whole."""
    if type(value) is float:
        # All the digits that a float is sure to keep, so 0.30000000000000004 is 0.3.
        value = Decimal(f"{value:.15g}")
    if type(value) is int or (type(value) is Decimal and value.is_finite()):
        if -MAX_AMOUNT <= value <= MAX_AMOUNT:
            return int(value) if value == int(value) else value
        raise Invalid(
            "bad_amount", "{subject} is over the limit of {most}.", subject=subject, most=MAX_AMOUNT
        )
    raise Invalid("bad_amount", "{subject} must be a finite number.", subject=subject)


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
    if text == "." or not _WRITTEN.fullmatch(text):
        raise Invalid("bad_amount", "That is not an amount. Write it like 300 or 2.50.")
    return check_amount(int(text) if text.isdigit() else Decimal(text.replace(",", "")), "The bet")


def chips_per_unit(amounts: Iterable[Amount]) -> int:
    """1 if all are whole. Otherwise a chip is a cent, or less if an amount needs it."""
    scale = 1
    for amount in amounts:
        if type(amount) is not int:
            scale = max(scale, CENTS)
            while amount != round(amount, len(str(scale)) - 1):
                scale *= 10
                if scale > 10**MAX_DECIMALS:
                    raise Invalid(
                        "bad_amount", "An amount has over {most} decimals.", most=MAX_DECIMALS
                    )
    return scale


def to_amount(chips: int, scale: int) -> Amount:
    return chips if scale == 1 else Decimal(chips).scaleb(1 - len(str(scale)))


def agree(chips: Sequence[int], scale: int, recorded: Sequence[Amount]) -> bool:
    """Whether stacks are as recorded. Where a record splits a chip, it may go either way.

    >>> agree([11, 10], 1, [Decimal("10.5"), Decimal("10.5")]), agree([11, 10], 1, [10, 11])
    (True, False)
    """
    if scale == 1 and chips == recorded:
        return True
    gaps = [ours - theirs * scale for ours, theirs in zip(chips, recorded, strict=True)]
    return all(-1 < gap < 1 for gap in gaps) and round(sum(gaps)) == 0
