"""The link to a video call that the host pins to a game."""

import re
from urllib.parse import quote, urlsplit

from msgspec import UNSET

from tableside.errors import Invalid
from tableside.room.controls import Control, require
from tableside.room.members import Host, Member, Player
from tableside.room.model import Room
from tableside.step import Json, Step

MAX_CALL_LINK = 500
MAX_PASTED = 5000
"""An invitation can list a telephone number for every country."""

# Not compiled here, since a move's cold start would pay for it.
_INVISIBLE = "[\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
_HTTPS = r"""(?i)https://[^\s<>"“”«»，。（）]*"""
_BARE = r"(?<![^\s<(])(?:[\w-]+\.)+[^\W\d]{2,}(?::\d+)?/[^\s<>]+"
_HOST = r"(?:[a-z0-9-]+\.)+[a-z][a-z0-9-]+"


class SetCallLink(Control):
    """`url` is the link, or a whole invitation with it inside. Null or empty takes it away."""

    name = "set_call_link"
    url: str | None

    @classmethod
    def offer(cls, room: Room, actor: str) -> Json | None:
        return None if room.game.finished else {"url": room.call_link or None}

    def apply(self, room: Room, actor: str, step: Step) -> None:
        require(room, "waiting", "playing", "paused")
        link = read_call_link(self.url) if self.url and self.url.strip() else UNSET
        if link == room.call_link:
            return
        # Anyone with the code can read the log, so it does not give the link.
        if not link:
            step.announce("The host removed the link to the video call.")
        elif room.call_link:
            step.announce("The host changed the link to the video call.")
        else:
            step.announce("The host pinned a link to a video call.")
        room.call_link = link


def call_link_for(room: Room, viewer: Member | None) -> str | None:
    """A code is easily passed on, and must not be enough to walk into a family's call."""
    is_in = isinstance(viewer, Host) or (isinstance(viewer, Player) and not viewer.removed)
    return room.call_link if is_in and room.call_link else None


def read_call_link(pasted: str) -> str:
    """In ASCII, so that the host name that is shown is the one that a browser opens.

    >>> read_call_link("Join us: <HTTPS://Meet.Example.org/Mamá?pwd=a.1>. Code 12")
    'https://meet.example.org/Mam%C3%A1?pwd=a.1'
    >>> read_call_link(" meet.example.org/abc-defg ")
    'https://meet.example.org/abc-defg'
    """
    if len(pasted) > MAX_PASTED:
        raise _too_long()
    link = _first_link(re.sub(_INVISIBLE, "", pasted))
    try:
        parts = urlsplit(link)
        host = (parts.hostname or "").encode("idna").decode()
        port = f":{parts.port}" if parts.port else ""
        rest = quote(link[len("https://" + parts.netloc) :], safe="%/?#[]@!$&'()*+,;=:")
    except ValueError:
        raise _not_a_link() from None
    if "@" in parts.netloc or not re.fullmatch(_HOST, host):
        raise _not_a_link()
    link = f"https://{host}{port}{rest}"
    if len(link) > MAX_CALL_LINK:
        raise _too_long()
    return link


def _first_link(text: str) -> str:
    if found := re.search(_HTTPS, text):
        link = found[0]
    elif "://" in text:
        raise Invalid("https_only", "The link must begin with https://.")
    elif found := re.search(_BARE, text):
        link = "https://" + found[0]
    else:
        raise _not_a_link()
    return link.rstrip(".,;:!?'" if "(" in link else ".,;:!?')")


def _too_long() -> Invalid:
    return Invalid(
        "link_too_long", "A link can have at most {most} characters.", most=MAX_CALL_LINK
    )


def _not_a_link() -> Invalid:
    return Invalid("not_a_link", "That is not a link. Copy it from the call's app, and paste it.")
