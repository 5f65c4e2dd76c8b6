"""The OpenAPI document: Powertools' account of the routes, with our replies and errors."""

import json
from functools import cache
from typing import Any

from aws_lambda_powertools.event_handler import APIGatewayHttpResolver
from aws_lambda_powertools.event_handler.openapi.models import APIKey, APIKeyIn, HTTPBearer
from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode

from tableside.step import Json
from tableside_functions.api.http import PROBLEM_TYPE, is_upload
from tableside_functions.api.native import shapes
from tableside_functions.api.native.clubs import shapes as club_shapes

_REFERENCE = "#/components/schemas/{model}"
_PROBLEMS = {
    "4XX": "Refused, with nothing changed. After 429, try again.",
    "503": "Try again; nothing was lost.",
}


@cache
def document(app: APIGatewayHttpResolver) -> Json:
    schemes: Json = {
        "token": HTTPBearer(),
        "create_key": APIKey.model_validate({"name": "X-Create-Key", "in": APIKeyIn.header}),
    }
    found: Json = json.loads(
        app.get_openapi_json_schema(title="tableside", version="1", security_schemes=schemes)
    )
    problem = {PROBLEM_TYPE: {"schema": {"$ref": _REFERENCE.format(model="Problem")}}}
    for template, path in found["paths"].items():
        if is_upload(template):
            media_type = "text/csv" if "imports" in template else "application/json"
            content: Json = {
                kind: {"schema": {}} for kind in (media_type, "application/octet-stream")
            }
            path["post"]["requestBody"] = {"required": True, "content": content}
        for operation in path.values():
            for status, description in {"422": "Malformed or out of range.", **_PROBLEMS}.items():
                operation["responses"][status] = {"description": description, "content": problem}

    schemas = found["components"]["schemas"]
    del schemas["HTTPValidationError"], schemas["ResponseValidationError"]
    del schemas["ValidationError"]
    schemas.update(_reply_schemas())
    return found


class _ReplySchema(GenerateJsonSchema):
    def field_is_required(self, field: Any, total: bool) -> bool:
        """A setting that a request may leave out is always present in a reply."""
        return field["type"] == "dataclass-field" or super().field_is_required(field, total)


def _reply_schemas() -> Json:
    adapters: list[tuple[str, JsonSchemaMode, TypeAdapter[object]]] = [
        (name, "serialization", TypeAdapter(shape)) for name, shape in shapes.REPLIES.items()
    ]
    adapters += [(s.__name__, "serialization", TypeAdapter(s)) for s in club_shapes.REPLIES]
    adapters.append(("ClubAction", "validation", TypeAdapter(club_shapes.ACTION)))
    named, shared = TypeAdapter.json_schemas(
        adapters, ref_template=_REFERENCE, schema_generator=_ReplySchema
    )
    # A class is among the shared definitions already, and its name here only refers to that.
    schemas: Json = {name: schema for (name, _), schema in named.items()} | shared["$defs"]
    return schemas
