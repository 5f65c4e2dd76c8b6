"""Join codes, tokens and their hashes."""

import hashlib
import hmac
from base64 import urlsafe_b64encode
from random import Random

from tableside.errors import NotFound

# No 0/O, 1/I/L, 2/Z, 5/S, 8/B or U/V.
CODE_ALPHABET = "34679ACDEFGHJKMNPQRTWXY"
CODE_LENGTH = 6
SECRET_BYTES = 18
HASH_BYTES = 15
CLUB_TOKEN_PREFIX = "c."
"""No game's token has a dot."""


def new_code(rng: Random) -> str:
    return "".join(rng.choices(CODE_ALPHABET, k=CODE_LENGTH))


def parse_code(text: str) -> str:
    """The id of a native game. No legacy game's id has this shape, so none can be reached.

    >>> parse_code(" k7m-q3x ")
    'K7MQ3X'
    """
    code = "".join(text.replace("-", " ").split()).upper()
    if len(code) != CODE_LENGTH or not set(code) <= set(CODE_ALPHABET):
        raise no_such_game()
    return code


def no_such_game() -> NotFound:
    return NotFound("no_such_game", "There is no such game. Check the code with the host.")


def new_secret(rng: Random) -> str:
    return _text(rng.randbytes(SECRET_BYTES))


def derive_secret(salt: str, *parts: str) -> str:
    """A token that a repeated request can be given again, although only its hash is stored."""
    return _text(hmac.digest(salt.encode(), _bytes(repr(parts)), "sha256")[:SECRET_BYTES])


def fingerprint(secret: str, size: int = HASH_BYTES) -> str:
    return _text(hashlib.sha256(_bytes(secret)).digest()[:size])


def _bytes(text: str) -> bytes:
    return text.encode(errors="backslashreplace")


def _text(raw: bytes) -> str:
    return urlsafe_b64encode(raw).decode()
