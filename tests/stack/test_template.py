import re
from pkgutil import resolve_name

import cfnlint.api
import pytest
from cfnlint.helpers import format_json_string

from scripts.expand_template import TEMPLATE, expand
from tableside.aws import clients, push
from tableside.aws.store import DEFAULT_RETENTION_DAYS, MAX_LIFE_DAYS
from tableside_functions.aws_wiring import Environment
from tests.stack.deployment import FUNCTIONS, Deployment, expanded


@pytest.fixture(scope="module")
def stack():
    return Deployment()


@pytest.mark.parametrize("function", FUNCTIONS)
def test_a_function_has_its_handler_its_environment_and_logs_that_expire(stack, function):
    properties = stack.properties(function)

    assert callable(resolve_name(properties["Handler"]))
    assert {name.upper() for name in Environment.model_fields} <= set(stack.environment(function))
    assert Environment.model_validate(stack.environment(function)).table_name == "Table"
    assert stack.properties(properties["LoggingConfig"]["LogGroup"]) == {"RetentionInDays": "30"}


@pytest.mark.parametrize("function", FUNCTIONS)
def test_every_function_has_the_layers_that_a_bots_move_needs(stack, function):
    assert stack.layers(function) == ["EvaluatorLayer", "MasterLayer"]


@pytest.mark.parametrize(
    ("key", "keep", "legacy"),
    [
        ("", "false", "on"),
        ("", "true", "on"),
        ("sesame12", "false", "off"),
        ("sesame12", "true", "on"),
    ],
)
def test_a_create_key_turns_the_legacy_protocols_off_unless_they_are_kept(key, keep, legacy):
    env = Deployment(CreateKey=key, KeepLegacyProtocols=keep).environment("ApiFunction")
    assert (env["CREATE_KEY"], env["LEGACY_PROTOCOLS"]) == (key, legacy)


@pytest.mark.parametrize(
    ("key", "accepted"),
    [
        ("", True),
        ("$[a]^Z_~9!", True),
        ("short", False),
        ("open sesame", False),
        ("it's-a-key", False),
    ],
)
def test_a_create_key_is_hidden_and_fits_a_header(key, accepted):
    parameter = expanded()["Parameters"]["CreateKey"]
    assert parameter["NoEcho"]
    assert bool(re.fullmatch(parameter["AllowedPattern"], key)) == accepted


def test_the_table_outlives_the_stack_unless_its_creation_is_rolled_back(stack):
    table = stack.resources["Table"]
    assert table["DeletionPolicy"] == "RetainExceptOnCreate"
    assert table["UpdateReplacePolicy"] == "Retain"


def test_a_kept_table_replaces_the_new_one_everywhere(stack):
    kept = Deployment(ExistingTable="kept")

    assert "Table" not in kept.resources
    assert kept.output("TableName") == "kept"
    for function in FUNCTIONS:
        assert kept.environment(function)["TABLE_NAME"] == "kept"
        assert kept.grants(kept.role(function)) == {
            (action, resource.replace("table/Table", "table/kept"))
            for action, resource in stack.grants(stack.role(function))
        }


def test_retention_is_shorter_than_a_games_longest_life():
    retention = expanded()["Parameters"]["RetentionDays"]
    assert DEFAULT_RETENTION_DAYS == retention["Default"] < retention["MaxValue"] < MAX_LIFE_DAYS


def test_both_apis_are_throttled():
    stack = Deployment(RequestsPerSecond="40", RequestsAtOnce="200")
    stages = stack.of_type("AWS::ApiGatewayV2::Stage")
    assert [stage["DefaultRouteSettings"] for stage in stages] == 2 * [
        {"ThrottlingRateLimit": "40", "ThrottlingBurstLimit": "200"}
    ]


def test_the_default_throttles_carry_200_players_even_if_all_poll_or_pushes_count(stack):
    tables = 23
    devices = 200 + tables + 2
    for stage in stack.of_type("AWS::ApiGatewayV2::Stage"):
        limits = stage["DefaultRouteSettings"]
        assert int(limits["ThrottlingRateLimit"]) >= devices + tables  # A poll each, and the moves
        assert int(limits["ThrottlingBurstLimit"]) >= 1105  # As bench_field_cost counted it


def test_every_http_request_reaches_the_api_function_as_payload_2(stack):
    api = stack.properties("HttpApi")["Body"]
    ((path, methods),) = api["paths"].items()
    integration = methods["x-amazon-apigateway-any-method"]["x-amazon-apigateway-integration"]

    assert (path, integration["payloadFormatVersion"]) == ("$default", "2.0")
    assert stack.arn("ApiFunction") in integration["uri"]
    # The gateway's CORS would discard the function's own headers.
    assert "x-amazon-apigateway-cors" not in api


def test_a_socket_invokes_a_function_only_by_sending_a_message(stack):
    assert [route["RouteKey"] for route in stack.of_type("AWS::ApiGatewayV2::Route")] == [
        "$default"
    ]


def test_clients_are_sent_to_the_websocket_stage_that_exists(stack):
    stage = stack.properties("WebSocketStage")["StageName"]
    assert stack.environment("ApiFunction")["WEBSOCKET_URL"].endswith(f".amazonaws.com/{stage}")


def test_wake_ups_come_at_once_may_chain_and_are_retried_before_a_game_would_pause(stack):
    timer, queue = stack.properties("TimerFunction"), stack.properties("WakeQueue")
    (source,) = stack.of_type("AWS::Lambda::EventSourceMapping")

    assert source["MaximumBatchingWindowInSeconds"] == 0
    assert source["FunctionResponseTypes"] == ["ReportBatchItemFailures"]
    assert timer["RecursiveLoop"] == "Allow"
    assert timer["Timeout"] < queue["VisibilityTimeout"] < 120 / 3
    assert queue["RedrivePolicy"]["deadLetterTargetArn"] == stack.arn("DeadLetterQueue")


@pytest.mark.parametrize("function", FUNCTIONS)
def test_a_commit_gives_up_on_aws_before_its_function_times_out(stack, function):
    longest_backoff_seconds = 1
    attempt = clients.CONNECT_SECONDS + clients.READ_SECONDS
    call = clients.ATTEMPTS * attempt + (clients.ATTEMPTS - 1) * longest_backoff_seconds
    post = push.CONNECT_SECONDS + push.READ_SECONDS
    load_arm_save_record_push = 4 * call + 2 * post
    assert load_arm_save_record_push < stack.properties(function)["Timeout"] < 29


def test_errors_and_dead_letters_raise_alarms_that_reach_the_host(stack):
    alarms = stack.of_type("AWS::CloudWatch::Alarm")

    watched = {(a["MetricName"], *(d["Value"] for d in a.get("Dimensions", []))) for a in alarms}
    assert watched == {
        ("tableside-Faults",),
        ("5xx", "HttpApi"),
        ("Errors", "PushFunction"),
        ("Errors", "TimerFunction"),
        ("ApproximateNumberOfMessagesVisible", "DeadLetterQueue"),
    }
    assert all(alarm["AlarmActions"] == ["AlarmTopic"] for alarm in alarms)
    assert stack.of_type("AWS::SNS::Subscription") == []
    assert Deployment(AlarmEmail="ann@example.com").of_type("AWS::SNS::Subscription") == [
        {"TopicArn": "AlarmTopic", "Protocol": "email", "Endpoint": "ann@example.com"}
    ]


def test_errors_that_the_push_and_timer_functions_only_log_are_counted(stack):
    counted = {
        (each["LogGroupName"], each["FilterPattern"], metric["MetricName"])
        for each in stack.of_type("AWS::Logs::MetricFilter")
        for metric in each["MetricTransformations"]
    }
    assert counted == {
        (group, '{ $.level = "ERROR" }', "tableside-Faults") for group in ("PushLogs", "TimerLogs")
    }


def test_linting_the_expanded_template_finds_a_function_that_names_its_own_api():
    source = TEMPLATE.read_text(encoding="utf-8")
    with_cycle = expand(source.replace("CREATE_KEY: !Ref CreateKey", "CREATE_KEY: !Ref HttpApi"))

    matches = cfnlint.api.lint(format_json_string(with_cycle))
    assert {match.rule.id for match in matches} == {"E3004"}
