"""Finds all that is to be translated, as two of Babel's extraction methods."""

import ast
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import IO, Any

from babel.messages import Catalog
from babel.messages.extract import extract_from_file

from tableside_functions.languages.edition import part_note
from tableside_functions.languages.marks import marked

ROOT = Path(__file__).parents[2]
PAGES = ROOT / "functions/tableside_functions/web"
SERVER = (
    "shared",
    "functions",
    "cli/tableside_cli/local",
    "cli/tableside_cli/listening",
    "cli/tableside_cli/contest/show",
)
NEVER_ON_A_PAGE = re.compile(
    r"/(legacy|env|phh)/|/api/(classic|rummy)/|/rummy/classic\.py"
    r"|/local/(addresses|backup|data_folder|games|serve|stores)\.py"
)
IN_VIEWS = {
    "view": r"/poker/(variants/(?!explanations)|table/(holdings|game_view|result))"
    r"|/poker/formats/(evening|cash/bank|tournament/striking)",
    "games": r"/poker/variants/explanations",
    "club": r"/clubs/views/|/real_chips/(undoing|stacks|denominations)",
}
"""By part, the files whose messages a first load may need: those in a game's view, in the list of
poker's games, and in the views of a club or a night with real chips."""

_NOTE = re.compile(r"^\s*(?://|#) Translators: (.*(?:\n\s*(?://|#) .*)*)\n.*\Z", re.MULTILINE)
_KEYWORDS: Any = {"t": (1,), "tc": ((1, "c"), 2), "tn": (1, 2)}

Found = tuple[int, str, tuple[str, ...], list[str]]


def python_files() -> list[Path]:
    return [path for top in SERVER for path in sorted((ROOT / top).rglob("*.py"))]


@cache
def template_places() -> dict[str, int]:
    """Each class or method that takes a template, and which of its arguments that is."""
    places = {"Message": 0, "BadValue": 0, "announce": 0, "Refusal": 1}
    source = "".join(path.read_text(encoding="utf-8") for path in python_files())
    classes = re.findall(r"^class (\w+)\((\w+)\)", source, re.MULTILINE)
    while new := {
        name: places[base] for name, base in classes if base in places and name not in places
    }:
        places |= new
    return places


def extract() -> Catalog:
    catalog = Catalog()
    sources = [(path, _from_module) for path in sorted(PAGES.rglob("*.js"))]
    sources += [(path, _from_python) for path in python_files()]
    for path, method in sources:
        name = path.relative_to(PAGES.parent if path.suffix == ".js" else ROOT).as_posix()
        if not NEVER_ON_A_PAGE.search(name):
            for _, text, notes, context in extract_from_file(method, path, _KEYWORDS):
                # With no line numbers, most edits to a file leave the catalogues as they are.
                catalog.add(text, None, [(name, 0)], auto_comments=notes, context=context)
    for entry in catalog:
        entry.flags.discard("python-format")  # Babel takes "50% of" for a placeholder.
    return catalog


def _from_module(file: IO[bytes], *_: object, **__: object) -> Iterator[Found]:
    source = re.sub(r"(?s)/\*.*?\*/", "", file.read().decode())
    for offset, text in marked(source):
        mark = "tc" if text.context else "tn" if text.plural else "t"
        arguments = tuple(filter(None, (text.context, text.english, text.plural)))
        yield 1, mark, arguments, _notes(source[:offset])


def _from_python(file: IO[bytes], *_: object, **__: object) -> Iterator[Found]:
    source = file.read().decode()
    lines, tree = source.split("\n"), ast.parse(source)
    for call in sorted(_calls(tree), key=lambda each: (each.lineno, each.col_offset)):
        name = _name(call)
        template = call.args[template_places()[name]]
        if isinstance(template, ast.Constant) and isinstance(template.value, str):
            notes = _notes("\n".join(lines[: call.lineno]))
            yield 1, "t", (template.value,), [*notes, part_note(_part(name, file.name))]


def _part(call: str, path: str) -> str:
    if call == "Message":
        for part, files in IN_VIEWS.items():
            if re.search(files, Path(path).as_posix()):
                return part
    return "log" if call == "announce" else "other"


def _calls(tree: ast.AST) -> Iterator[ast.Call]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and len(node.args) > template_places().get(_name(node), 99):
            yield node


def _name(call: ast.Call) -> str:
    return getattr(call.func, "id", None) or getattr(call.func, "attr", "")


def _notes(before: str) -> list[str]:
    """The comment for translators just above the last line of this source."""
    found = _NOTE.search(before[-600:])
    return [re.sub(r"\n\s*(?://|#)", "", found[1])] if found else []
