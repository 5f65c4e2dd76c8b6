"""An uploaded file's bytes as text."""

import unicodedata
from typing import Literal, NamedTuple

from charset_normalizer import from_bytes

from tableside.errors import Invalid

Encoding = Literal["cp1252", "cp1250", "cp1251", "mac_roman", "gb18030", "big5", "cp932", "cp949"]
"""What a spreadsheet saves as plain "CSV", by the language of the computer."""

# Left to choose among them all, the library takes a few Western names for Baltic or Czech ones.
_UNICODE = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
_USUAL: Encoding = "cp1252"


class Text(NamedTuple):
    content: str
    is_guessed: bool
    """It has letters that another encoding would read differently, and none was named."""


def read_text(raw: bytes, encoding: Encoding | None = None) -> Text:
    found = from_bytes(raw, cp_isolation=[*_UNICODE, encoding or _USUAL], threshold=1.0).best()
    if found is None or "\0" in str(found):
        raise Invalid(
            "not_text", "That file cannot be read as text. Save it as CSV in UTF-8, and try again."
        )
    content = unicodedata.normalize("NFC", str(found).removeprefix("\ufeff"))
    return Text(content, encoding is None and found.encoding == _USUAL and not content.isascii())
