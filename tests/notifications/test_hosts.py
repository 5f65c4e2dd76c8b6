"""The same handlers on a laptop and on AWS."""

import subprocess
import sys
from contextlib import closing
from dataclasses import replace

from tableside.aws.store import MAX_LIFE_DAYS
from tableside.notifications.sealing import server_key
from tableside_cli.local.alarms import LocalAlarms
from tableside_cli.local.backup import backup, restore
from tableside_cli.local.errands import Errands
from tableside_cli.local.games import games
from tableside_cli.local.sqlite_store import SqliteStore
from tableside_cli.local.stores import FILE_NAME
from tableside_functions import wiring
from tableside_functions.timer import handler as timer
from tests.notifications.helpers import DAY, Family
from tests.stack.calls import denied, needs_of
from tests.stack.deployment import FUNCTIONS, Deployment
from tests.stack.stubbed import stubbed_stack
from tests.stack.table import Table
from tests.support.api import fresh_api
from tests.support.live import wait_until


def test_on_dynamodb_a_gone_device_is_dropped_and_the_key_never_expires(moto_api, push_service):
    game = Family(moto_api, push_service)
    game.phones[game.to_act].is_gone = True
    assert game.after(20) == {}
    game.move()
    assert game.after(20) == {game.to_act: ["turn"]}
    assert list(moto_api.stored(game.id).notices.listeners) == [game.to_act]

    later_ms = moto_api.clock.now_ms + 2 * MAX_LIFE_DAYS * DAY * 1000
    assert server_key(moto_api.store, later_ms).for_browsers == game.phones["p1"].server_key
    assert [item.game_id for item in moto_api.store.games()] == [game.id]


def test_the_templates_roles_allow_all_that_notifying_takes(push_service):
    with stubbed_stack() as stack:
        wiring.install(wiring.Wiring(wiring.referee(), wiring.config(), lambda: push_service.port))
        table = Table(stack, players=2, turn_seconds=DAY)
        phones = {player: push_service.receiver() for player in table.tokens}
        for player, phone in phones.items():
            table.post("notifications", phone.subscription, table.tokens[player])
        awaited = phones.pop(table.start()["to_act"])
        phones.popitem()[1].is_gone = True
        stack.wait(DAY - 60)

    assert awaited.occasions() == ["start", "turn", "reminder"]
    roles = Deployment()
    for function in FUNCTIONS:
        assert denied(needs_of(function, stack.calls), roles.grants(roles.role(function))) == set()


def test_a_restored_backup_notifies_the_same_devices(tmp_path, push_service, capsys):
    old, new = tmp_path / "old", tmp_path / "new"
    old.mkdir()
    with closing(SqliteStore(old / FILE_NAME)) as store, fresh_api(store) as api:
        game = Family(api, push_service)
    backup(str(tmp_path / "backup"), old)
    restore(tmp_path / "backup", new)
    assert "Restored 1 game to" in capsys.readouterr().out

    with closing(SqliteStore(new / FILE_NAME)) as store, fresh_api(store) as game.api:
        game.api.push_services = push_service.port
        alarms = LocalAlarms(timer.handler, game.api.clock)
        alarms.rearm([game.api.stored(game.id)])
        game.api.clock.now_ms += 60_000
        alarms.rearm([game.api.stored(game.id)])
        game.api.clock.now_ms += 1000
        alarms.deliver_due()
        assert game.told() == {game.to_act: ["turn"]}


def test_subscriptions_are_deleted_with_the_last_game_that_uses_them(tmp_path, push_service):
    with closing(SqliteStore(tmp_path / FILE_NAME)) as store, fresh_api(store) as api:
        game = Family(api, push_service)
        game.rule("end")
        next_id = game.post("next", game.host).json()["game_id"]
        listeners = api.stored(next_id).notices.listeners.values()
        for game_id, left in ((game.id, 2), (next_id, 0)):
            games(game_id, delete=True, server="http://127.0.0.1:1", data=tmp_path)
            assert sum(store.load(item, 0) is not None for item in listeners) == left


def test_a_service_that_hangs_holds_up_no_timer_on_a_laptop(api, push_service):
    game = Family(api, push_service)
    other = api.table("stones", settings={"turn_seconds": 30})
    turn = api.view(other.game_id)["turn"]
    with closing(Errands()) as errands:
        wired = wiring.Wiring(api.referee, wiring.config(), lambda: push_service.port)
        wiring.install(replace(wired, run_errand=errands.run))
        push_service.answering.clear()
        api.advance(30)
        told, turn_now = game.told(), api.stored(other.game_id).game.turn
        push_service.answering.set()
        assert (told, turn_now) == ({}, turn + 1)
        wait_until(lambda: game.phones[game.to_act].messages)


def test_starting_a_function_imports_nothing_of_notifications():
    handlers = ", ".join(f"tableside_functions.{name}.handler" for name in ("api", "timer", "push"))
    script = f"import sys, {handlers}; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True).stdout
    assert b"tableside.referee" in loaded
    assert not [name for name in (b"notifications", b"webpush", b"cryptography") if name in loaded]
