"""A request's parameters, from its query string and its form body."""

import codecs
import re
from email.message import Message
from urllib.parse import parse_qsl

from aws_lambda_powertools.utilities.data_classes import APIGatewayProxyEventV2

from tableside.errors import Invalid
from tableside_functions.api.http import body_bytes

MAX_NAME = 50
MAX_CALLBACK = 128
FORM_TYPE = "application/x-www-form-urlencoded"
BYTES = "iso-8859-1"
"""It maps each byte to one character, and is also the charset of a form that declares none."""

_NOT_CHARSETS = ("idna", "punycode", "unicode-escape", "raw-unicode-escape")
_CALLBACK = re.compile(r"[A-Za-z_$][\w$]*(\.[A-Za-z_$][\w$]*)*", re.ASCII)
_INTEGER = re.compile(r"([+-]?)0*([0-9]{1,19})")


class Parameters:
    """Of a repeated name the first counts, and the query string comes before the body."""

    def __init__(self, event: APIGatewayProxyEventV2) -> None:
        self._event = event
        self._values: dict[str, str] = {}
        self._add((event.get("rawQueryString") or "").encode(errors="replace"), "utf-8")

    def read_body(self) -> None:
        header = Message()
        header["Content-Type"] = self._event.headers.get("content-type", "")
        body = body_bytes(self._event)
        if header.get_content_type() == FORM_TYPE:
            try:
                charset = codecs.lookup(header.get_content_charset() or BYTES).name
                if charset in _NOT_CHARSETS:
                    raise LookupError(charset)
                self._add(body, charset)
            except (LookupError, TypeError, ValueError):
                raise Invalid("unknown_charset", "The form's charset is not known.") from None

    def _add(self, encoded: bytes, charset: str) -> None:
        for name, raw in parse_qsl(encoded.decode(BYTES), keep_blank_values=True, encoding=BYTES):
            text = raw.encode(BYTES).decode(charset, errors="replace")
            # Some charsets can spell half of a surrogate pair, which could not be stored.
            self._values.setdefault(name, text.encode(errors="replace").decode())

    def callback(self) -> str | None:
        name = self._values.get("callback")
        if name is not None and not (len(name) <= MAX_CALLBACK and _CALLBACK.fullmatch(name)):
            raise Invalid(
                "invalid_callback",
                "callback must be a JavaScript name of at most {most} characters.",
                most=MAX_CALLBACK,
            )
        return name

    def text(self, name: str) -> str:
        if name not in self._values:
            raise Invalid("missing_parameter", "The parameter {name} is required.", name=name)
        return self._values[name]

    def name(self, name: str) -> str:
        text = self.text(name)
        if len(text) > MAX_NAME:
            raise Invalid(
                "name_too_long",
                "{name} can have at most {most} characters.",
                name=name,
                most=MAX_NAME,
            )
        return text

    def integer(self, name: str, bits: int = 64) -> int:
        """Spaces are ignored, as a game's id is typed by hand."""
        found = _INTEGER.fullmatch("".join(self.text(name).split()))
        if found and -(2 ** (bits - 1)) <= (number := int(found[1] + found[2])) < 2 ** (bits - 1):
            return number
        raise Invalid(
            "bad_number",
            "{name} must be a whole number that fits in {bits} bits.",
            name=name,
            bits=bits,
        )

    def player_secret(self) -> str:
        return self.text("playerId").strip().lower()
