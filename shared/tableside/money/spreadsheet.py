"""The ledger as a file that a spreadsheet opens correctly."""

import csv
import io
import unicodedata

from tableside.game import Json
from tableside.games.poker.table.state import Table
from tableside.money.ledger import ledger
from tableside.words import write_cents

AMOUNTS = ("paid_in", "paid_out", "net")
BYTE_ORDER_MARK = "\ufeff"
"""Without it, Excel reads the file in the computer's own code page."""


def ledger_csv(table: Table) -> str:
    """A game with no money has the same rows, all zero."""
    found = ledger(table)
    rows: list[Json] = (
        found["rows"] if found else [{"name": a.name} for a in table.accounts.values()]
    )
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(("name", *AMOUNTS))
    for row in rows:
        writer.writerow((_as_text(row["name"]), *(write_cents(row.get(key, 0)) for key in AMOUNTS)))
    return BYTE_ORDER_MARK + text.getvalue()


def _as_text(name: str) -> str:
    """Put an apostrophe wherever a formula could start. Some locales part cells at semicolons."""
    return ";".join(
        f"'{cell}" if unicodedata.normalize("NFKC", cell).lstrip(' "')[:1] in {*"=+-@"} else cell
        for cell in name.split(";")
    )
