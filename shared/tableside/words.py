"""Sentences that a device can translate: an English template, and the values to put in it.

>>> who = listed(["Ann", "Bob"], "and")
>>> message = Message("{who} split {chips} chips: {sum}.", who=who, chips=1500, sum=money(750))
>>> str(message)
'Ann and Bob split 1,500 chips: 7.50.'
>>> message.as_json()["arguments"]
{'who': {'list': ['Ann', 'Bob'], 'style': 'and'}, 'chips': 1500, 'sum': {'cents': 750}}
"""

import re
from collections.abc import Iterable, Mapping
from typing import Any, Literal, TypeAlias, final

from typing_extensions import TypedDict

ListStyle = Literal["and", "or", "commas", "semicolons", "spaces"]

_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_CHIP_STYLES = {"bare": "{:,}", "named": "{:,} chips", "signed": "{:+,}"}
_SEPARATORS: Mapping[ListStyle, str] = {
    "and": " and ",
    "or": " or ",
    "commas": ", ",
    "semicolons": "; ",
    "spaces": " ",
}


@final
class Money(TypedDict):
    cents: int


@final
class CalendarDate(TypedDict):
    date: str
    """As in 2026-01-31."""


@final
class Chips(TypedDict):
    """A screen that shows a game in money shows these as money."""

    chips: int
    style: Literal["bare", "named", "signed"]
    """As in 1,500 or 1,500 chips or +1,500."""


@final
class Items(TypedDict):
    list: "list[Argument]"
    style: ListStyle


@final
class MessageJson(TypedDict):
    """Each `{name}` in the template stands for the argument of that name."""

    template: str
    arguments: "dict[str, Argument]"


Argument: TypeAlias = str | int | float | Money | CalendarDate | Chips | Items | MessageJson
"""A string is never translated: it is a name, or something that was typed."""


class Message:
    """Write the template in place, as a literal, so that it can be extracted for translation."""

    __slots__ = ("arguments", "template")

    def __init__(self, template: str, /, **arguments: "Argument | Message") -> None:
        self.template = template
        self.arguments = {name: _as_argument(value) for name, value in arguments.items()}

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> "Message":
        return cls(stored["template"], **stored["arguments"])

    def as_json(self) -> MessageJson:
        return {"template": self.template, "arguments": self.arguments}

    def __str__(self) -> str:
        return in_english(self.as_json())

    def __repr__(self) -> str:
        return f"<Message {str(self)!r}>"


def money(cents: int) -> Money:
    return {"cents": cents}


def calendar_date(iso: str) -> CalendarDate:
    return {"date": iso}


def chips(count: int) -> Chips:
    return {"chips": count, "style": "bare"}


def chip_count(count: int) -> Chips:
    return {"chips": count, "style": "named"}


def chip_change(count: int) -> Chips:
    return {"chips": count, "style": "signed"}


def listed(items: Iterable[Argument | Message], style: ListStyle = "commas") -> Items:
    return {"list": [_as_argument(item) for item in items], "style": style}


def write_cents(cents: int) -> str:
    """
    >>> write_cents(2050), write_cents(-5)
    ('20.50', '-0.05')
    """
    units, rest = divmod(abs(cents), 100)
    return f"{'-' if cents < 0 else ''}{units}.{rest:02}"


def in_english(value: Argument) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, int):
        return f"{value:,}"
    if isinstance(value, float):
        return f"{value:g}"
    if "cents" in value:
        return write_cents(value["cents"])
    if "date" in value:
        return value["date"]
    if "chips" in value:
        return _CHIP_STYLES[value["style"]].format(value["chips"])
    if "list" in value:
        return _SEPARATORS[value["style"]].join(map(in_english, value["list"]))
    words = {name: in_english(argument) for name, argument in value["arguments"].items()}
    return _PLACEHOLDER.sub(lambda found: words[found[1]], value["template"])


def _as_argument(value: Argument | Message) -> Argument:
    return value.as_json() if isinstance(value, Message) else value
