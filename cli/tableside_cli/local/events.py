"""Traffic as API Gateway puts it to a Lambda function."""

from base64 import b64encode
from collections.abc import Iterable, Mapping
from urllib.parse import parse_qsl

from tableside.step import Json


def http_event(
    method: str,
    raw_path: str,
    raw_query: str,
    headers: Iterable[tuple[str, str]],
    body: bytes,
    stage_variables: Mapping[str, str] | None = None,
) -> Json:
    """In payload format 2.0."""
    headers = [(name.lower(), value) for name, value in headers]
    cookies = ";".join(value for name, value in headers if name == "cookie")
    return {
        "version": "2.0",
        "routeKey": "$default",
        "rawPath": raw_path,
        "rawQueryString": raw_query,
        "queryStringParameters": _joined(parse_qsl(raw_query, keep_blank_values=True)),
        "headers": _joined(header for header in headers if header[0] != "cookie"),
        "cookies": [cookie.strip() for cookie in cookies.split(";") if cookie],
        "requestContext": {"http": {"method": method, "path": raw_path}, "stage": "$default"},
        "stageVariables": dict(stage_variables or {}),
        "body": b64encode(body).decode(),
        "isBase64Encoded": True,
    }


def socket_event(connection_id: str, body: str) -> Json:
    context = {"routeKey": "$default", "eventType": "MESSAGE", "connectionId": connection_id}
    return {"requestContext": context, "body": body, "isBase64Encoded": False}


def _joined(pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    values: dict[str, list[str]] = {}
    for name, value in pairs:
        values.setdefault(name, []).append(value)
    return {name: ",".join(repeats) for name, repeats in values.items()}
