"""What `sam build` makes, and that it runs as Lambda would run it."""

import json
import re
from importlib.metadata import distributions

import pytest

import tableside_master
from tableside_functions import languages
from tests.stack import events, sam
from tests.stack.calls import denied, needs_of
from tests.stack.deployment import FUNCTIONS
from tests.stack.on_moto import built_stack
from tests.stack.table import Table, level
from tests.support.paths import ROOT

pytestmark = pytest.mark.long

LAMBDA_UNZIPPED_BYTES = 250 * 2**20
PYTHON_313_MAGIC = (3571).to_bytes(2, "little") + b"\r\n"
UNCHECKED_HASH = (1).to_bytes(4, "little")


@pytest.fixture
def stack(built):
    with built_stack(built) as stack:
        yield stack


def files(folder):
    return {
        path.relative_to(folder)
        for path in folder.rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }


@pytest.mark.parametrize("function", FUNCTIONS)
def test_a_bundle_holds_our_code_the_pages_and_lambdas_dependencies_alone(built, function):
    bundle = built / function
    installed = {
        f"{re.sub('[_.]', '-', each.name.lower())}=={each.version}"
        for each in distributions(path=[str(bundle)])
    }

    pins = (ROOT / "requirements/lambda.txt").read_text().splitlines()
    assert installed == {pin.partition(" ;")[0] for pin in pins}
    assert {path.name for path in bundle.glob("tableside*")} == {"tableside", "tableside_functions"}
    web = bundle / "tableside_functions/web"
    assert {path.name for path in web.iterdir()} == set(languages.offered())
    pages = set(map(str, files(web / "en")))
    parts = {name for name in pages if re.fullmatch(r"parts/\w+-[0-9a-f]{12}\.js(\.br)?", name)}
    for_home_screens = {
        f"installed/{path.name}"
        for path in (ROOT / "functions/tableside_functions/web/installed").iterdir()
    }
    assert pages - parts == for_home_screens | {
        "index.html",
        "index.html.br",
        "icon.svg",
        "sheets.html",
    }
    assert {"parts/holdem", "parts/rummy", "parts/stones"} <= {name.split("-")[0] for name in parts}
    libraries = [path.name for path in bundle.rglob("*.so")]
    assert {".cpython-313-" in name or ".abi3." in name for name in libraries} == {True}


@pytest.mark.parametrize("artifact", ["ApiFunction", "EvaluatorLayer", "MasterLayer"])
def test_every_module_has_bytecode_that_survives_zipping(built, artifact):
    headers = {
        (source.parent / "__pycache__" / f"{source.stem}.cpython-313.pyc").read_bytes()[:8]
        for source in (built / artifact).rglob("*.py")
    }
    assert headers == {PYTHON_313_MAGIC + UNCHECKED_HASH}


@pytest.mark.parametrize("function", FUNCTIONS)
def test_a_function_and_its_layers_hold_the_policy_once_and_fit_lambda(built, function):
    folders = [built / name for name in (function, "EvaluatorLayer", "MasterLayer")]
    held = [path for folder in folders for path in folder.rglob("*") if path.is_file()]

    [policy] = [path for path in held if path.name == "policy.bin"]
    assert policy == built / "MasterLayer/python/tableside_master/policy.bin"
    assert policy.read_bytes() == tableside_master.PATH.read_bytes()
    assert sum(path.stat().st_size for path in held) < LAMBDA_UNZIPPED_BYTES


def test_the_built_stack_raises_the_blinds_and_plays_a_hand(stack):
    levels = [level(50, seconds=1), level(100, seconds=600), level(200, seconds=600)]
    table = Table(stack, players=3, levels=levels, starting_stack=1000, next_hand_delay_seconds=1)
    screen = table.watch()
    first = table.start()

    def on_screen():
        posts = [call.params for call in stack.calls if call.operation == "PostToConnection"]
        return [json.loads(post["Data"]) for post in posts if post["ConnectionId"] == screen][-1]

    def deliver_until(field, value):
        # On a busy machine a call times out and is repeated, which leaves a spare wake-up.
        while on_screen()["state"][field] != value:
            stack.deliver_wake_up()

    deliver_until("level", 2)
    assert first["state"]["level"] == 1
    assert {c.function for c in stack.calls if c.operation == "CreateSchedule"} == {"TimerFunction"}

    *_, last = table.check_down(on_screen())
    assert all(winner["hand_name"] for winner in last["state"]["last_hand"]["winnings"])
    assert sum(seat["stack"] for seat in last["state"]["seats"]) == 3000

    deliver_until("hand_number", 2)
    assert on_screen()["state"]["big_blind"] == 100
    assert "finishing_stacks" in table.get("hands.phhs")

    for function, instance in stack.instances.items():
        grants = stack.deployment.grants(stack.deployment.role(function))
        assert denied(needs_of(function, stack.calls), grants) == set()
        assert not any(token in instance.log() for token in (table.host, *table.tokens.values()))
        assert all(isinstance(json.loads(line), dict) for line in instance.log().splitlines())
    lines = map(json.loads, stack.instances["ApiFunction"].log().splitlines())
    assert {line["game_id"] for line in lines} == {table.game_id}


def test_the_built_timer_moves_a_player_and_their_socket_to_another_table(stack):
    field = Table(stack, players=4, table_size=3, turn_seconds=3)
    token = field.start_a_move()
    phone = field.watch(token)

    def table_on_phone():
        posts = [call.params for call in stack.calls if call.params.get("ConnectionId") == phone]
        return json.loads(posts[-1]["Data"])["state"]["table"]

    while table_on_phone() != 1:
        stack.deliver_wake_up()

    assert sum(row["stack"] for row in field.get("standings")["rows"]) == 4 * 5000
    for function in stack.instances:
        grants = stack.deployment.grants(stack.deployment.role(function))
        assert denied(needs_of(function, stack.calls), grants) == set()


def test_a_fault_is_logged_at_the_level_that_raises_an_alarm(stack):
    reply = stack.invoke("TimerFunction", events.queued("not a wake-up"))
    lines = map(json.loads, stack.instances["TimerFunction"].log().splitlines())

    assert len(reply["batchItemFailures"]) == 1
    assert [line["level"] for line in lines].count("ERROR") == 1


def a_club(table):
    """Its admin's token, and the ids that its routes take."""
    club = table.send(events.http("POST", "/api/v1/clubs", {"name": "Fridays", "time_zone": "UTC"}))

    def post(route, body):
        path = f"/api/v1/clubs/{club['club_id']}/{route}"
        return table.send(events.http("POST", path, body, token=club["admin_token"]))

    ids = [post("members", {"name": name})["member_id"] for name in ("Ann", "Bob")]
    rows = [{"member_id": member_id, "place": place} for place, member_id in enumerate(ids, 1)]
    result = post("results", {"date": "2026-01-31", "buy_in": 0, "rows": rows})
    post("actions", {"action": {"type": "set_next", "date": "2099-01-01", "time": "19:30"}})
    return club["admin_token"], {"club_id": club["club_id"], "member_id": ids[0], **result}


def test_all_that_is_imported_on_first_use_is_in_the_bundle(stack):
    def status(event):
        return stack.invoke("ApiFunction", event)["statusCode"]

    for name in ("api-page", "api-classic", "api-rummy"):
        assert status(events.sample(name)) == 200
    assert status(events.http("POST", "/api/v1/qr", {"text": "K7MQ2X"})) == 200
    for kind, bot in [("holdem", "expert"), ("rummy", "expert"), ("stones", "alphabeta")]:
        table = Table(stack, players=0, kind=kind, bot_delay_seconds=60)
        for _ in range(2):
            table.post("players", {"bot": bot}, table.host)
        assert table.start()["status"] == "playing"

    table = Table(stack, players=0, rotation="eight_game", bot_delay_seconds=0)
    table.post("players", {"bot": "expert"}, table.host)
    table.post("players", {"name": "Ann"})
    assert table.start()["state"]["variant"] == "triple_draw"

    table = Table(stack, players=2, next_hand_delay_seconds=600, buy_in=1000)
    table.move(table.start(), {"type": "fold"})
    kinds = {"odds": "holdem", "deals": "rummy", "entrants": "clock", "advice": "holdem"}
    in_play = {route: Table(stack, players=2, kind=kind) for route, kind in kinds.items()}
    for game in in_play.values():
        game.start()
    over = in_play["advice"]
    over.move(over.get(), {"type": "fold"})
    over.send(over.action_event(over.host, {"type": "end"}))
    paths = table.send(events.http("GET", "/api/v1/openapi.json"))["paths"]
    statuses = {}
    club_token, in_club = a_club(table)
    for path in (path for path, methods in paths.items() if "get" in methods):
        game = next((in_play[part] for part in path.split("/") if part in in_play), table)
        token = game.host if game is table else game.tokens["p1"]
        if "review" in path:
            token = game.tokens["p1"]
        address = path.format(game_id=game.game_id, deal_number=1, **in_club)
        event = events.http("GET", address, token=club_token if "/clubs/" in path else token)
        query = {"queryStringParameters": {"players": "6", "minutes": "120", "hand": "1"}}
        statuses[path] = status(event | query)
    assert {"ledger.csv", "hands.phhs", "next.ics"} <= {p.rpartition("/")[2] for p in statuses}
    assert set(statuses.values()) == {200}, str(statuses)
    for token in over.tokens.values():  # Only the one who had a turn makes it read the policy.
        assert over.get("advice?hand=1", token)["no_answer"] is None
    assert table.send(events.http("GET", "/api/v1/notifications/key"))["public_key"]


def test_sam_local_gives_the_api_function_an_environment_that_works(built, stack):
    output = sam.make(
        "--old-file=sam-build", "sam-local", sam.STAND_IN, f"ARGS=-t {built}/template.yaml"
    )
    local = sam.stand_in_report(output)
    environment = local.pop("environment")

    assert local == {
        "host": "127.0.0.1",
        "routes": [["$default", "ApiFunction"]],
        "layers": ["EvaluatorLayer", "MasterLayer"],
        "tables": [environment["TABLE_NAME"]],
    }
    assert environment["DYNAMODB_ENDPOINT"].startswith("http://host.docker.internal:")

    # That moto has stopped, and only a container can resolve its name.
    here = {"DYNAMODB_ENDPOINT": stack.url, "TABLE_NAME": "Table", "AWS_ENDPOINT_URL": stack.url}
    here["AWS_ACCESS_KEY_ID"] = "ApiFunction"
    with stack.launch("ApiFunction", environment | here) as stack.instances["ApiFunction"]:
        table = Table(stack, players=2, turn_seconds=30)
        assert table.start()["status"] == "playing"
        assert table.send(events.http("GET", "/api/v1/config"))["websocket_url"] is None
    assert {call.operation for call in stack.calls} == {"GetItem", "PutItem"}
