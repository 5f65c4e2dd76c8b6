"""Checking what comes from outside, with our own sentences, which name the field."""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError
from pydantic_core import from_json

from tableside.errors import Invalid
from tableside.words import Argument, Message, listed

MAX_FAULTS_SHOWN = 3
MAX_FIELD_SHOWN = 60
MAX_JSON_DEPTH = 200
"""Enforced by pydantic's parser."""

STRICT = ConfigDict(strict=True, extra="forbid", allow_inf_nan=False)
"""So that `true` is never 1."""

Fault = Mapping[str, Any]
"""One of the errors that pydantic reports."""


class Model(BaseModel):
    """Built on first use, which shortens a cold start."""

    model_config = STRICT | ConfigDict(frozen=True, defer_build=True)


class BadValue(ValueError):
    """Raised by a validator, which does not know the name of the field that it is checking."""

    def __init__(self, template: str, /, **arguments: Argument | Message) -> None:
        self.message = Message(template, **arguments)
        super().__init__(str(self.message))


T = TypeVar("T")
M = TypeVar("M", bound=BaseModel)


def parse(model: type[M], value: object, subject: str) -> M:
    try:
        return model.model_validate(value)
    except ValidationError as error:
        raise invalid(subject, error.errors()) from None


def parse_dataclass(shape: type[T], value: object, subject: str) -> T:
    """By way of JSON, since a strict check of Python values would want an instance."""
    try:
        parsed: T = _adapter(shape).validate_json(json.dumps(value))
    except ValidationError as error:
        raise invalid(subject, error.errors()) from None
    return parsed


_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


def invalid(subject: str, faults: Iterable[Fault]) -> Invalid:
    """The refusal of a `subject`. The input is left out of it, as it may hold a secret."""
    sentences = [
        _explain(".".join(map(str, (subject, *fault["loc"])))[:MAX_FIELD_SHOWN], fault)
        for fault in list(faults)[:MAX_FAULTS_SHOWN]
    ]
    return Invalid(f"invalid_{subject}", "{faults}", faults=listed(sentences, "spaces"))


def parse_json(raw: bytes | str) -> object:
    try:
        return from_json(raw, allow_inf_nan=False)
    except (ValueError, TypeError) as error:
        raise _malformed(str(error)) from None


def _malformed(complaint: str) -> Invalid:
    if "recursion limit" in complaint:
        return Invalid(
            "malformed_json", "That JSON is nested more than {most} deep.", most=MAX_JSON_DEPTH
        )
    if place := re.search(r"line (\d+) column (\d+)", complaint):
        return Invalid(
            "malformed_json",
            "That is not valid JSON. Look at line {line}, column {column}.",
            line=int(place[1]),
            column=int(place[2]),
        )
    return Invalid("malformed_json", "That is not valid JSON.")


def _explain(field: str, fault: Fault) -> Message:
    context = fault.get("ctx", {})
    if isinstance(error := context.get("error"), BadValue):
        return Message("{field}: {reason}", field=field, reason=error.message)
    return (
        _explain_limit(field, fault["type"], context)
        or _explain_shape(field, fault["type"])
        or Message("{field} is not valid.", field=field)
    )


def _explain_limit(field: str, kind: str, context: Mapping[str, Any]) -> Message | None:
    match kind, context:
        case "greater_than_equal", {"ge": least}:
            return Message("{field} must be at least {least}.", field=field, least=_whole(least))
        case "less_than_equal", {"le": most}:
            return Message("{field} can be at most {most}.", field=field, most=_whole(most))
        case "less_than", {"lt": limit}:
            return Message("{field} must be below {limit}.", field=field, limit=_whole(limit))
        case "too_short" | "string_too_short", {"min_length": 1}:
            return Message("{field} cannot be empty.", field=field)
        case "too_short", {"min_length": least}:
            return Message("{field} needs at least {least} entries.", field=field, least=least)
        case "too_long", {"max_length": most}:
            return Message("{field} can have at most {most} entries.", field=field, most=most)
        case "string_too_long", {"max_length": most}:
            return Message("{field} can have at most {most} characters.", field=field, most=most)
        case "literal_error", {"expected": quoted}:
            choices = listed(re.findall(r"'(.*?)'", quoted))
            return Message("{field} must be one of: {choices}.", field=field, choices=choices)
    return None


def _explain_shape(field: str, kind: str) -> Message | None:
    match kind:
        case "missing":
            return Message("{field} is missing.", field=field)
        case "extra_forbidden" | "unexpected_keyword_argument":
            return Message("{field}: There is no such field.", field=field)
        case "int_type" | "int_parsing" | "int_from_float" | "int_parsing_size":
            return Message("{field} must be a whole number.", field=field)
        case "float_type" | "float_parsing" | "finite_number":
            return Message("{field} must be a number.", field=field)
        case "bool_type" | "bool_parsing":
            return Message("{field} must be true or false.", field=field)
        case "string_type" | "string_unicode":
            return Message("{field} must be text.", field=field)
        case "json_invalid":
            return Message("{field} is nested too deep, or is not Unicode text.", field=field)
        case "list_type":
            return Message("{field} must be a list.", field=field)
        case "dict_type" | "model_type" | "model_attributes_type" | "dataclass_type":
            return Message("{field} must be a JSON object.", field=field)
    return None


def _whole(limit: float) -> float:
    """pydantic gives the limit of a `float` field as a float, which would print as 1e+06."""
    return int(limit) if limit == int(limit) else limit
