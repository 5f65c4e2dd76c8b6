"""The ledger as a file that a spreadsheet opens correctly."""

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


def ledger_csv(rows: Iterable[LedgerRow], places: Mapping[PlayerId, int], day: date) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(("name", "paid_in", "paid_out", "net", "paid_in_cash", "place", "date"))
    for row in rows:
        amounts = row["paid_in"], row["paid_out"], row["net"], row["paid_in_cash"]
        place = places.get(row["player_id"])
        writer.writerow((_as_text(row["name"]), *map(write_cents, amounts), place, day))
    return BYTE_ORDER_MARK + text.getvalue()


def _as_text(name: str) -> str:
    """Put an apostrophe wherever a formula could start. Some locales part cells at semicolons."""
    return ";".join(
        f"'{cell}" if unicodedata.normalize("NFKC", cell).lstrip(' "')[:1] in {*"=+-@"} else cell
        for cell in name.split(";")
    )
