"""What is wrong with a catalogue."""

import re
from collections.abc import Iterator

from babel.messages import Catalog, Message

from tableside_functions.languages.catalogue import forms_of, text_of


def faults(catalog: Catalog, template: Catalog) -> Iterator[str]:
    wanted = {text_of(entry): entry for entry in template if entry.id}
    present = {text_of(entry): entry for entry in catalog if entry.id}
    for text in wanted | present:
        if fault := _fault(present.get(text), wanted.get(text), catalog.num_plurals):
            yield f"{text.english!r} {fault}"


def _fault(entry: Message | None, wanted: Message | None, plural_forms: int) -> str | None:
    if wanted is None:
        return "is stale: nothing says it any more"
    if entry is None:
        return "is missing"
    if _origin(entry) != _origin(wanted):
        return "is stale: it has moved between the pages and the server's messages"
    forms = forms_of(entry)
    if entry.fuzzy or not all(forms) or len(forms) != (plural_forms if entry.pluralizable else 1):
        return "is not translated"
    english = text_of(entry)
    allowed = _placeholders(f"{english.english} {english.plural}")
    # A language may write "one card" in words, but not every form can do without the count.
    lenient = [allowed - {"count"}] if len(forms) > 1 else []
    if _placeholders(forms[-1]) != allowed or any(
        _placeholders(form) not in (allowed, *lenient) for form in forms
    ):
        return "has other placeholders than its English"
    return None


def _origin(entry: Message) -> set[str]:
    """The notes by which the server's messages are put in parts."""
    return {note for note in entry.auto_comments if note.startswith("From the server")}


def _placeholders(text: str) -> set[str]:
    """A brace on its own counts too, since it is a placeholder mistyped."""
    return {found[1] or found[0] for found in re.finditer(r"\{(\w+)\}|[{}]", text)}
