"""Schemathesis sends valid and invalid requests for every operation of the OpenAPI schema."""

from importlib import import_module

import pytest
import schemathesis
from hypothesis import HealthCheck, settings
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from wordrack import Lexicon
from wordrack.saves.folder import open_game

CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]


pytest.importorskip("fastapi", reason="the extra `web` is not installed")
create_app = import_module("wordrack.web.app").create_app
schema = schemathesis.openapi.from_dict(create_app(lexicon=Lexicon.load("sowpods")).openapi())


@pytest.fixture(scope="module")
def game_id(staged):
    return staged("AEINRS?", "8G CAT", challenge="double")


@schema.parametrize()
@settings(max_examples=25, suppress_health_check=list(HealthCheck))
def test_no_request_breaks_the_server_or_the_schema(case, site, game_id):
    # A made-up id or version would be refused at once, and the rest would go untried.
    if "game_id" in (case.path_parameters or {}):
        case.path_parameters["game_id"] = game_id
    if isinstance(case.body, dict) and isinstance(case.body.get("version"), str):
        case.body["version"] = open_game(game_id).version
    case.call_and_validate(base_url=site, checks=CHECKS, timeout=120)
