"""An uploaded file's bytes as text."""

from charset_normalizer import from_bytes

from tableside.errors import Invalid

# Among all its encodings the library takes a short list of Western names for Baltic or Czech.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def read_text(raw: bytes) -> str:
    found = from_bytes(raw, cp_isolation=_ENCODINGS, threshold=1.0).best()
    if found is None or "\0" in str(found):
        raise Invalid("not_text", "That file is not text. Save it as CSV in UTF-8, and try again.")
    return str(found).removeprefix("\ufeff")
