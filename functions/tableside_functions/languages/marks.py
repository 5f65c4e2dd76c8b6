"""The calls that mark a module's text: `t`, `tc` and `tn` of web/ui/words.js.

ESLint allows them only plain literals, so a pattern finds them all.
"""

import json
import re
from ast import literal_eval
from collections.abc import Callable, Iterator
from typing import NamedTuple

_LITERAL = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'"""
_MARK = re.compile(
    rf"(?<![\w.$])t(?:\(\s*({_LITERAL})|([cn])\(\s*({_LITERAL}),\s*({_LITERAL}))",
)


class Text(NamedTuple):
    english: str
    context: str | None = None
    plural: str | None = None


Translate = Callable[[Text], str | list[str]]
"""Gives all the forms of a text that has a plural."""


def marked(source: str) -> Iterator[tuple[int, Text]]:
    """Each text, after its offset."""
    return ((found.start(), _text(found)) for found in _MARK.finditer(source))


def translated(source: str, translate: Translate) -> str:
    """
    >>> print(translated('t("a") + tc("verb", "b", {})', lambda text: text.english.upper()))
    t("A") + tc(0,"B", {})
    >>> print(translated('tn("c", "cs", 2)', lambda text: ["one", "few", "many"]))
    tn(["one", "few", "many"],0, 2)
    """

    def rewrite(found: re.Match[str]) -> str:
        # Escaped, so that nothing later takes a translation for the start of a comment.
        words = json.dumps(translate(_text(found)), ensure_ascii=False).replace("/*", r"/\x2a")
        return {None: f"t({words}", "c": f"tc(0,{words}", "n": f"tn({words},0"}[found[2]]

    return _MARK.sub(rewrite, source)


def _text(found: re.Match[str]) -> Text:
    if found[1]:
        return Text(literal_eval(found[1]))
    first, second = literal_eval(found[3]), literal_eval(found[4])
    return Text(second, context=first) if found[2] == "c" else Text(first, plural=second)
