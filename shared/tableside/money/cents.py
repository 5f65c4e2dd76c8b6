"""Money, always in whole cents: reading it as typed, and dividing it exactly."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Annotated

from pydantic import BeforeValidator, Field

from tableside.validation import BadValue

MAX_CENTS = 100_000_000
MAX_TYPED_LENGTH = 32

_AMBIGUOUS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_AMOUNT = re.compile(
    r"""(?P<units> \d* | [1-9]\d{0,2} (?P<group>[.,'’\ ]) \d{3} (?: (?P=group) \d{3} )* )
        (?: (?!(?P=group)) [.,] (?P<cents>\d{0,2}) )?""",
    re.VERBOSE,
)


def read_cents(typed: str) -> int:
    """An amount in currency units, as people type it.

    >>> [read_cents(typed) for typed in ("20", "20.00", "20,5", " € 1.234,50 ")]
    [2000, 2000, 2050, 123450]
    """
    if len(typed) > MAX_TYPED_LENGTH:
        raise BadValue("That is too long to be an amount.")
    plain = unicodedata.normalize("NFKC", typed)
    # Only from the ends: in "20€50" the sign parts the units from the cents.
    signs = "".join(char for char in plain if unicodedata.category(char) == "Sc")
    text = plain.strip().strip(signs).strip()
    if _AMBIGUOUS.fullmatch(text):
        raise BadValue(
            "{typed} is ambiguous: its separator could mark thousands or decimals. "
            "Write {whole}, or give at most two decimals.",
            typed=text,
            whole=text[:-4] + text[-3:],
        )
    match = _AMOUNT.fullmatch(text)
    if not match or not (match["units"] or match["cents"]):
        raise BadValue("Write an amount such as 20, 20.50 or 20,50, with at most two decimals.")
    units = re.sub(r"\D", "", match["units"])
    return int(units + (match["cents"] or "").ljust(2, "0"))


def apportion(total: int, weights: Sequence[int]) -> list[int]:
    """Divide `total` in proportion. The largest remainders, then the earliest, get the odd cents.

    >>> apportion(100, [1, 1, 1])
    [34, 33, 33]
    """
    if not any(weights):
        weights = [1] * len(weights)
    whole = sum(weights)
    parts = [divmod(total * weight, whole) for weight in weights]
    shares = [share for share, _ in parts]
    neediest = sorted(range(len(parts)), key=lambda index: -parts[index][1])
    for index in neediest[: total - sum(shares)]:
        shares[index] += 1
    return shares


def _from_request(value: object) -> object:
    if isinstance(value, float):
        raise BadValue('A number is whole cents, such as 2050. For units, send text: "20.50".')
    return read_cents(value) if isinstance(value, str) else value


Cents = Annotated[int, Field(ge=0, le=MAX_CENTS), BeforeValidator(_from_request)]
