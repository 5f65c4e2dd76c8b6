"""Takes out of a module or a style sheet what only its readers need.

These patterns rely on Prettier's layout. Tests check that no file's meaning changes.
"""

import posixpath
import re
from collections.abc import Mapping

_STRING = r""""(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'"""


def _template(depth: int) -> str:
    """A template literal, which may have others inside it, to this depth."""
    inner = rf"{_template(depth - 1)}|" if depth else ""
    value = rf"\$\{{(?:{_STRING}|{inner}\{{[^{{}}`]*\}}|[^{{}}`])*+\}}"
    return rf"`(?:\\.|{value}|[^`])*+`"


_FOR_READERS = re.compile(r"/\*.*?\*/|^ *//[^\n]*|^ +", re.DOTALL | re.MULTILINE)
# A regular expression may begin at any /, so the rest of that line is kept.
_AS_WRITTEN = rf"{_STRING}|{_template(2)}|/.*\n?|[\w$]\s(?=[\w$])|[+-]\s(?=[+-])"
_SCRIPT_SPACE = re.compile(rf"({_AS_WRITTEN})|\s+|,(?=\s*[)}}\]])|;(?=\s*}})")
_SHEET_SPACE = re.compile(rf"({_STRING})|(?<=[,:;{{}}])\s+|\s+(?=[{{}}])")
_SHEET_IMPORT = re.compile(r'@import (?:url\()?"([^"]+)"\)?;')


def without_comments(source: bytes) -> str:
    """And without indents."""
    return _FOR_READERS.sub("", source.decode())


def tight_script(code: str) -> str:
    """For code without comments. Each statement has its semicolon, so lines can be joined.

    >>> tight_script('const a = { b: "c, d", e: `f ${g ? `h i` : j}`, };')
    'const a={b:"c, d",e:`f ${g ? `h i` : j}`};'
    """
    return _SCRIPT_SPACE.sub(r"\1", code)


def tight_sheet(name: str, files: Mapping[str, bytes]) -> str:
    """With the sheets that it imports in their places, which saves a request for each."""

    def imported(found: re.Match[str]) -> str:
        path = posixpath.join(posixpath.dirname(name), found[1])
        return tight_sheet(posixpath.normpath(path), files)

    return _SHEET_IMPORT.sub(imported, _SHEET_SPACE.sub(r"\1", without_comments(files[name])))
