"""The pages' files in one language.

A module's own text is translated in place. So a page weighs what it does in English, and no module
can arrive without its words. The server's messages are in parts that the page fetches as it needs.

`python -m tableside_functions.languages.edition LANGUAGE FOLDER` rewrites a copy of `web/`.
"""

import json
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from tableside_functions.languages import ENGLISH, marks, offered

if TYPE_CHECKING:
    from tableside_functions.languages.catalogue import Catalogue

PAGE = "index.html"
PARTS = ("view", "games", "club", "log", "other")
"""Of the server's messages, in the order that a page fetches them. Extraction notes each one's."""

_ROOT_TAG = '<html lang="{}" data-languages="{}" data-messages="{}">'


def edition(sources: Mapping[str, bytes], language: str) -> dict[str, bytes]:
    files = dict(sources)
    parts: dict[str, bytes] = {}
    if language != ENGLISH:
        from tableside_functions.languages.catalogue import load  # English needs no Babel.

        catalogue = load(language)
        parts = _message_parts(catalogue)
        for name, source in sources.items():
            if name.endswith(".js"):
                files[name] = marks.translated(source.decode(), catalogue.translate).encode()
    addresses = " ".join(f"/assets/RELEASE/{name}" for name in parts)
    tag = _ROOT_TAG.format(language, " ".join(offered()), addresses)
    files[PAGE] = sources[PAGE].replace(b'<html lang="en">', tag.encode())
    return files | parts


def part_note(part: str) -> str:
    return f"From the server: {part}"


def _message_parts(catalogue: "Catalogue") -> dict[str, bytes]:
    parts: dict[str, dict[str, object]] = {part: {} for part in PARTS}
    for template, notes in catalogue.templates():
        part = next((each for each in PARTS if part_note(each) in notes), PARTS[-1])
        parts[part][template] = catalogue.translate(marks.Text(template))
    return {
        f"messages-{part}.json": json.dumps(
            each, ensure_ascii=False, separators=(",", ":")
        ).encode()
        for part, each in parts.items()
    }


if __name__ == "__main__":
    folder = Path(sys.argv[2])
    paths = [path for path in folder.rglob("*") if path.is_file()]
    copied = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    for file_name, content in edition(copied, sys.argv[1]).items():
        (folder / file_name).write_bytes(content)
