"""Least privilege: each role allows every call that its function makes, and nothing else."""

import json

import botocore.session
import pytest
from botocore.validate import validate_parameters

from tests.stack.calls import denied, needs_of, unused
from tests.stack.deployment import FUNCTIONS, Deployment
from tests.stack.stubbed import stubbed_stack
from tests.stack.table import Table, level

MODELS = botocore.session.get_session()
LEVELS = [level(50, seconds=60), level(100, seconds=600), level(200, seconds=600)]


def move_a_player(stack, finds_it):
    """Their clock runs out, so the function that finds it must carry them to the other table."""
    field = Table(stack, players=4, levels=LEVELS, table_size=3, turn_seconds=5)
    token = field.start_a_move()
    phone = field.watch(token)
    stack.now_ms += 6000
    finds_it(field, token)
    pushed = [
        call.params["Data"] for call in stack.calls if call.params.get("ConnectionId") == phone
    ]
    assert json.loads(pushed[-1])["state"]["table"] == 1


def let_the_timer_end_a_clubs_game(stack):
    """The blinds put both players all in, so the timer counts the hands for the club."""
    levels = [level(50, seconds=5), level(20_000, seconds=600)]
    table = Table(stack, players=2, in_a_club=True, levels=levels)
    table.move(table.start(), {"type": "fold"})
    stack.wait(300)
    assert table.get()["status"] == "finished"


@pytest.fixture(scope="module")
def calls():
    """Of games in which each function in turn is the one to find a deadline passed."""
    with stubbed_stack() as stack:
        for finds_it in (
            lambda table, token=None: table.get(token=token),
            Table.watch,
            lambda *_: stack.wait(0),
        ):
            table = Table(
                stack, players=3, levels=LEVELS, next_hand_delay_seconds=5, turn_seconds=90
            )
            table.watch()
            list(table.check_down(table.start()))
            stack.now_ms += 61_000
            finds_it(table)
            table.get("hands.phhs")
            move_a_player(stack, finds_it)
        let_the_timer_end_a_clubs_game(stack)
        return stack.calls


def used_by_lambda_itself(stack, function):
    logs = stack.arn(stack.properties(function)["LoggingConfig"]["LogGroup"])
    needs = {("logs:CreateLogStream", logs), ("logs:PutLogEvents", logs)}
    for source in stack.of_type("AWS::Lambda::EventSourceMapping"):
        if source["FunctionName"] == function:
            polling = ("sqs:ReceiveMessage", "sqs:DeleteMessage", "sqs:GetQueueAttributes")
            needs |= {(action, source["EventSourceArn"]) for action in polling}
    return needs


@pytest.mark.parametrize("function", FUNCTIONS)
def test_a_functions_role_is_exactly_what_it_needs(calls, function):
    stack = Deployment()
    needs = needs_of(function, calls) | used_by_lambda_itself(stack, function)
    grants = stack.grants(stack.role(function))

    assert denied(needs, grants) == set()
    assert unused(needs, grants) == set()


@pytest.mark.parametrize(
    ("service", "operation"),
    [
        *(("dynamodb", name) for name in ("GetItem", "PutItem", "Query")),
        ("sqs", "SendMessage"),
        ("scheduler", "CreateSchedule"),
    ],
)
def test_calls_fit_the_services_model_which_the_clients_do_not_check(calls, service, operation):
    model = MODELS.get_service_model(service).operation_model(operation)
    made = [call.params for call in calls if call.operation == operation]

    assert made
    for params in made:
        validate_parameters(params, model.input_shape)


def test_the_schedulers_role_is_exactly_what_the_schedules_need(calls):
    stack = Deployment()
    targets = [call.params["Target"] for call in calls if call.operation == "CreateSchedule"]
    queues = {arn for each in targets for arn in (each["Arn"], each["DeadLetterConfig"]["Arn"])}

    assert {target["RoleArn"] for target in targets} == {stack.arn("SchedulerRole")}
    assert stack.grants("SchedulerRole") == {("sqs:SendMessage", queue) for queue in queues}


def test_a_wildcard_reaches_only_inside_a_resource_of_this_stack():
    stack = Deployment()
    resources = {resource for f in FUNCTIONS for _, resource in stack.grants(stack.role(f))}

    assert {resource.split(":", 5)[-1] for resource in resources if "*" in resource} == {
        "schedule/ScheduleGroup/*",
        "WebSocketApi/live/*",
        "log-group:ApiLogs:*",
        "log-group:PushLogs:*",
        "log-group:TimerLogs:*",
    }
