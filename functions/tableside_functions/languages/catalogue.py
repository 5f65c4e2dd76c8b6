"""One language's translations."""

import re
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Message
from babel.messages.pofile import read_po

from tableside_functions.languages import FOLDER, PSEUDO, offered
from tableside_functions.languages.marks import Text

_ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áƀçðéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýžÅƁÇÐÉƑĜĤÍĴĶĹṀÑÖÞǪŔŠŢÜṼŴẊÝŽ",
)


class Catalogue:
    def __init__(self, path: Path) -> None:
        with path.open("rb") as file:
            self._entries = {text_of(entry): entry for entry in read_po(file) if entry.id}

    def translate(self, text: Text) -> str | list[str]:
        """What is missing, or marked as fuzzy, stays English."""
        entry = self._entries.get(text)
        forms = forms_of(entry) if entry and not entry.fuzzy else []
        if not (forms and all(forms)):
            return [text.english, text.plural] if text.plural else text.english
        return forms if text.plural else forms[0]

    def templates(self) -> Iterator[tuple[str, list[str]]]:
        """The server's messages, each with the notes that extraction gave it."""
        for text, entry in self._entries.items():
            if any(path.endswith(".py") for path, _ in entry.locations):
                yield text.english, entry.auto_comments


class PseudoCatalogue(Catalogue):
    def translate(self, text: Text) -> str | list[str]:
        if text.plural:
            return [_lengthened(text.english), _lengthened(text.plural)]
        return _lengthened(text.english)


def load(language: str) -> Catalogue:
    if language == PSEUDO:
        return PseudoCatalogue(FOLDER / f"{offered()[-1]}.po")
    return Catalogue(FOLDER / f"{language}.po")


def text_of(entry: Message) -> Text:
    if isinstance(entry.id, str):
        return Text(entry.id, entry.context)
    return Text(entry.id[0], entry.context, entry.id[1])


def forms_of(entry: Message) -> list[str]:
    return [entry.string] if isinstance(entry.string, str) else list(entry.string or ())


def _lengthened(english: str) -> str:
    """Each vowel is doubled, which adds about a third, as German does.

    >>> _lengthened("{name} calls")
    '{name} çááĺĺš'
    """
    pieces = re.split(r"(\{\w+\})", english)
    pieces[::2] = (
        re.sub("[aeiou]", r"\g<0>\g<0>", each).translate(_ACCENTED) for each in pieces[::2]
    )
    return "".join(pieces)
