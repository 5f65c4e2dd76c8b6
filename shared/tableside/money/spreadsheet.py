"""Files that a spreadsheet opens correctly, such as the ledger."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Mapping
from datetime import date

from tableside.money.ledger import LedgerRow
from tableside.step import PlayerId
from tableside.words import write_cents

BYTE_ORDER_MARK = "\ufeff"
"""Without it, Excel reads the file in the computer's own code page."""


def write_csv(rows: Iterable[Iterable[object]]) -> str:
    """Whatever a person typed must have been through `as_text`."""
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return BYTE_ORDER_MARK + text.getvalue()


def ledger_csv(rows: Iterable[LedgerRow], places: Mapping[PlayerId, int], day: date) -> str:
    lines: list[Iterable[object]] = [
        ("name", "paid_in", "paid_out", "net", "paid_in_cash", "place", "date")
    ]
    for row in rows:
        amounts = row["paid_in"], row["paid_out"], row["net"], row["paid_in_cash"]
        place = places.get(row["player_id"])
        lines.append((as_text(row["name"]), *map(write_cents, amounts), place, day))
    return write_csv(lines)


def as_text(name: str) -> str:
    """Put an apostrophe wherever a formula could start. Some locales part cells at semicolons."""
    return ";".join(f"'{cell}" if _is_formula(cell) else cell for cell in name.split(";"))


def from_text(name: str) -> str:
    """
    >>> from_text(as_text("=1;@2")), from_text("'t Hooft")
    ('=1;@2', "'t Hooft")
    """
    cells = name.split(";")
    return ";".join(c[1:] if c.startswith("'") and _is_formula(c[1:]) else c for c in cells)


def _is_formula(cell: str) -> bool:
    return unicodedata.normalize("NFKC", cell).lstrip(' "')[:1] in {*"=+-@"}
