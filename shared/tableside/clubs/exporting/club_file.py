"""A whole club as one file of JSON, which may be compressed with gzip."""

import gzip
import io
import re
import zlib
from typing import Literal

import msgspec
from msgspec import Struct

from tableside.clubs.book import Payment, Result
from tableside.clubs.exporting.checking import check_club
from tableside.clubs.model import Charter
from tableside.clubs.reading.text import read_text
from tableside.clubs.secretary import Session
from tableside.clubs.storage import MAX_JOURNAL_BYTES
from tableside.errors import Invalid, TooLarge

FILE_VERSION = 1
MAX_UNPACKED_BYTES = 2 * MAX_JOURNAL_BYTES

_GZIP = b"\x1f\x8b"


class _Heading(Struct):
    file: Literal["tableside club"]
    version: int


class ClubFile(_Heading):
    club: Charter
    results: list[Result]
    payments: list[Payment]


def write(session: Session) -> bytes:
    """It has the hashes of the links, so that they go on working, and no secret."""
    charter = Charter(**{name: getattr(session.club, name) for name in Charter.__struct_fields__})
    results, payments = session.book.results.values(), session.book.payments.values()
    whole = ClubFile("tableside club", FILE_VERSION, charter, list(results), list(payments))
    return msgspec.json.encode(whole)


def read(raw: bytes) -> ClubFile:
    text = read_text(_unpacked(raw) if raw.startswith(_GZIP) else raw)
    try:
        version = msgspec.json.decode(text, type=_Heading).version
    except (msgspec.MsgspecError, ValueError, RecursionError):
        raise _not_a_club_file() from None
    if version > FILE_VERSION:
        raise Invalid(
            "newer_version", "That file is from a newer tableside. Upgrade this server to read it."
        )
    try:
        whole = msgspec.json.decode(text, type=ClubFile)
    except msgspec.ValidationError as error:
        place = re.search(r"`\$\.?(.*)`$", str(error))
        if not place:
            raise Invalid(
                "bad_club_file", "That club file is damaged, at the top. Download it again."
            ) from None
        raise Invalid(
            "bad_club_file",
            "That club file is damaged, at {place}. Download it again.",
            place=place[1][:80],
        ) from None
    check_club(whole.club, whole.results, whole.payments)
    return whole


def _unpacked(raw: bytes) -> bytes:
    try:
        with gzip.open(io.BytesIO(raw)) as file:
            unpacked = file.read(MAX_UNPACKED_BYTES + 1)
    except (OSError, EOFError, zlib.error):
        raise _not_a_club_file() from None
    if len(unpacked) > MAX_UNPACKED_BYTES:
        raise TooLarge(
            "body_too_large",
            "A club file is at most {most} MB, once unpacked.",
            most=MAX_UNPACKED_BYTES // 2**20,
        )
    return unpacked


def _not_a_club_file() -> Invalid:
    return Invalid(
        "bad_club_file", "That is not a club's file, or it has been cut short. Download it again."
    )
