"""Finding the table in a CSV file, wherever its header is and whatever parts its cells."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from tableside.errors import Invalid
from tableside.words import listed

REQUIRED = ("date", "name", "place")
MAX_ROWS_ABOVE_HEADER = 50
MAX_COLUMNS = 200

_DELIMITERS = ",;\t|"
_HEADERS = {
    "date": "date datum fecha data 日期",
    "name": "name player playername member nombre jugador spieler nom joueur nome jogador 姓名",
    "place": "place position pos finish rank platz puesto posicion lugar posicao rang 名次",
    "buy_in": "buyin",
    "paid_in": "paidin",
    "paid_out": "paidout payout prize winnings",
    "knockouts": "knockouts kos",
    "entrants": "entrants",
    "title": "title",
    "game": "game",
    "result_id": "resultid",
    "struck": "struck",
}
"""A column's own name comes first. Another is taken only if no earlier one is in the header."""


class SheetRow(NamedTuple):
    number: int
    """As a spreadsheet numbers it."""
    cells: dict[str, str]


class Sheet(NamedTuple):
    columns: dict[str, str]
    """The header that each field was read from."""
    ignored: list[str]
    rows: list[SheetRow]


def read_sheet(text: str) -> Sheet:
    delimiter, header_number, header = _find_header(text)
    columns = _columns(header)
    for at in columns.values():
        if list(map(_key, header)).count(_key(header[at])) > 1:
            raise Invalid(
                "bad_header", "Two columns are headed {name}. Rename one.", name=header[at][:40]
            )
    rows = []
    for number, cells in islice(_records(text, delimiter, strict=True), header_number, None):
        if not any(cells):
            continue
        if any(cells[len(header) :]):
            raise Invalid(
                "bad_row",
                "Row {row} has more cells than the header. Put quotes around a name or an amount"
                " that has a “{delimiter}” in it.",
                row=number,
                delimiter=delimiter,
            )
        own = {field: cells[at] if at < len(cells) else "" for field, at in columns.items()}
        is_header_again = all(own[field] == header[columns[field]] for field in REQUIRED)
        if not is_header_again:
            rows.append(SheetRow(number, own))
    ignored = [name[:40] for at, name in enumerate(header) if name and at not in columns.values()]
    return Sheet({field: header[at][:40] for field, at in columns.items()}, ignored, rows)


def _find_header(text: str) -> tuple[str, int, list[str]]:
    """The delimiter is the one that gives a header. `csv.Sniffer` is misled by a title."""
    nearest: set[str] = set()
    for delimiter in _DELIMITERS:
        for number, cells in islice(_records(text, delimiter), MAX_ROWS_ABOVE_HEADER + 1):
            found = _columns(cells[:MAX_COLUMNS]).keys() & REQUIRED
            if len(found) == len(REQUIRED) and len(cells) <= MAX_COLUMNS:
                return delimiter, number, cells
            nearest = max(nearest, found, key=len)
    # Translators: keep "date, name and place" in English, as {missing} lists them so.
    raise Invalid(
        "no_header",
        "The file needs a row with the headers date, name and place. Not found: {missing}.",
        missing=listed(field for field in REQUIRED if field not in nearest),
    )


def _records(text: str, delimiter: str, *, strict: bool = False) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            yield number, [cell.strip() for cell in cells]
    except csv.Error:
        if strict:
            raise Invalid(
                "bad_row", "Row {row} cannot be read. Is a quote left open?", row=number + 1
            ) from None


def _columns(header: list[str]) -> dict[str, int]:
    keys = list(map(_key, header))
    found = {
        field: next((keys.index(name) for name in names.split() if name in keys), None)
        for field, names in _HEADERS.items()
    }
    return {field: at for field, at in found.items() if at is not None}


def _key(header: str) -> str:
    """
    >>> _key(" Buy-In (€)"), _key("Posición")
    ('buyin', 'posicion')
    """
    bare = re.sub(r"\([^()]*\)|\[[^\[\]]*\]", "", unicodedata.normalize("NFKD", header[:80]))
    return "".join(filter(str.isalnum, bare)).casefold()
