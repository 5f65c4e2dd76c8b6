"""An uploaded file's bytes as text."""

import unicodedata
from json import detect_encoding
from typing import Literal

from tableside.errors import Invalid

Encoding = Literal["cp1252", "cp1250", "cp1251", "mac_roman", "gb18030", "big5", "cp932", "cp949"]
"""What a spreadsheet saves as plain "CSV", by the language of the computer.

None is ever guessed: the same byte is a Polish Ł and an English £, and names are too few to tell.
"""


def read_text(raw: bytes, encoding: Encoding | None = None) -> str:
    """With no `encoding`, it must be UTF-8, UTF-16 or UTF-32."""
    if b"\0\0\0\0" in raw or raw.startswith(b"PK\3\4"):
        raise Invalid("not_text", "That is a workbook, or not text at all. Save it as CSV UTF-8.")
    try:
        return unicodedata.normalize("NFC", raw.decode(encoding or detect_encoding(raw)))
    except UnicodeDecodeError as error:
        raise Invalid(
            "unknown_encoding",
            "Line {line} has a letter or a sign that could be misread, because of how the file was"
            " saved. Save it again, choosing CSV UTF-8.",
            line=len(error.object[: error.start + 1].splitlines()),
        ) from None
