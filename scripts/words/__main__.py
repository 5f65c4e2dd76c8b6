"""`check` reports what is wrong with the catalogues. `update [LANGUAGE]` brings them up to date."""

import sys
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from scripts.words.checking import faults
from scripts.words.extracting import ROOT, extract
from tableside_functions.languages import FOLDER

MOST_SHOWN = 20
HEADING = "# tableside. Machine-made, and not yet checked by a native speaker."


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def write(path: Path, catalog: Catalog) -> None:
    with path.open("wb") as file:
        write_po(file, catalog, width=0, ignore_obsolete=True, include_lineno=False)


def begin(language: str) -> Catalog:
    return Catalog(
        language,
        header_comment=HEADING,
        project="tableside",
        version="",
        msgid_bugs_address="none",
        last_translator="machine",
        language_team="none",
        revision_date=datetime.now(UTC),
        fuzzy=False,
    )


def update(template: Catalog, new_languages: list[str]) -> None:
    for path in {*FOLDER.glob("*.po"), *(FOLDER / f"{code}.po" for code in new_languages)}:
        catalog = read(path) if path.exists() else begin(path.stem)
        catalog.update(template, no_fuzzy_matching=True, update_creation_date=False)
        write(path, catalog)


def check(template: Catalog) -> None:
    found = [
        f"{path.relative_to(ROOT)}: {fault}"
        for path in sorted(FOLDER.glob("*.po"))
        for fault in faults(read(path), template)
    ]
    if found:
        advice = f"{len(found)} in all. Run `make words`, and translate what is empty."
        sys.exit("\n".join([*found[:MOST_SHOWN], advice]))


if __name__ == "__main__":
    if sys.argv[1] == "update":
        update(extract(), sys.argv[2:])
    else:
        check(extract())
