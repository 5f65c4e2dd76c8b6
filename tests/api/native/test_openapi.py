"""Schemathesis sends what the OpenAPI document allows, and much that it does not."""

import json
import re
from http import HTTPStatus

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)
from werkzeug import Request

from tests.clubs.helpers import Club, paid
from tests.support.api import fresh_api

CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]

with fresh_api() as _api:
    DOCUMENT = _api.request("GET", "/api/v1/openapi.json").json()
OPERATIONS = [(path, method) for path, methods in DOCUMENT["paths"].items() for method in methods]


def as_wsgi(api):
    def app(environ, start_response):
        request = Request(environ)
        reply = api.request(
            request.method, environ["RAW_URI"], headers=dict(request.headers), body=request.data
        )
        status = HTTPStatus(reply.status_code)
        start_response(f"{status.value} {status.phrase}", list(reply.headers.items()))
        return [reply.content]

    return app


def games_in_each_state(api):
    tables = [api.table(kind, start=False) for kind in ("holdem", "rummy", "stones")]
    tables += [api.table("holdem", settings={"buy_in": 500}) for _ in range(2)]
    for _ in range(2):
        over = tables[-1]
        api.act(over.game_id, over.tokens[api.view(over.game_id)["to_act"]], "fold")
    api.act(over.game_id, over.host, "end")
    return tables


def club_with_some_of_everything(api):
    club = Club(api, ("Ann", "Bob"))
    club.result({"Ann": paid(1, 3000), "Bob": 2, "Guest": 3}, "2027-01-01", buy_in=1000)
    club.act("confirm_payment", **club.get("/balances")["payments"][0])
    club.act("edit_season", season_id="s1", ends="2027-01-02")
    club.act("set_next", date="2030-01-01")
    club.game()
    return club


@pytest.mark.parametrize(("path", "method"), OPERATIONS)
def test_no_request_gets_a_5xx_or_a_reply_that_the_document_lacks(api, path, method):
    schema = schemathesis.openapi.from_dict(DOCUMENT)
    schema.app = as_wsgi(api)
    operation = schema[path][method]
    tables = games_in_each_state(api) if "{game_id}" in path else []
    club = club_with_some_of_everything(api) if "{club_id}" in path else None
    cases = [operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode]

    @settings(max_examples=25, suppress_health_check=list(HealthCheck))
    @given(st.one_of(cases), st.sampled_from([*tables, None]), st.booleans())
    def holds(case, table, as_host):
        headers = {}
        if table and "game_id" in (case.path_parameters or {}):
            case.path_parameters["game_id"] = table.game_id
            headers["Authorization"] = f"Bearer {table.host if as_host else table.tokens['p1']}"
        if club and "club_id" in (case.path_parameters or {}):
            known = {"club_id": club.id, "member_id": "m1", "result_id": "r1"}
            case.path_parameters = {name: known[name] for name in case.path_parameters}
            headers["Authorization"] = f"Bearer {club.tokens['admin' if as_host else 'Ann']}"
        case.call_and_validate(headers=headers, checks=CHECKS)

    holds()


def test_every_route_that_reads_a_body_describes_it():
    bare = [
        p
        for p, ops in DOCUMENT["paths"].items()
        if "requestBody" not in ops.get("post", ["requestBody"])
    ]
    assert bare == ["/api/v1/games/{game_id}/next"]


def test_every_schema_that_the_document_refers_to_is_in_it():
    referred_to = set(re.findall(r"#/components/schemas/(\w+)", json.dumps(DOCUMENT)))
    assert referred_to <= DOCUMENT["components"]["schemas"].keys()


def test_a_view_has_every_setting():
    described = DOCUMENT["components"]["schemas"]["HoldemSettings"]
    assert described["required"] == list(described["properties"])


def test_the_document_has_every_route_of_the_contract():
    routes = ["games", "config", "openapi.json", "games/{game_id}"]
    routes += [
        f"games/{{game_id}}/{end}" for end in ("players", "actions", "hands.phhs", "ledger.csv")
    ]
    assert {f"/api/v1/{route}" for route in routes} <= DOCUMENT["paths"].keys()
