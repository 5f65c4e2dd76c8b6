"""Which devices are sent to, and where the server may post."""

import json
import logging
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from tableside.notifications import sealing
from tableside.notifications.services import is_known_service
from tableside.notifications.subscribing import MAX_DEVICES
from tableside.ports import PUSH_KEY_ID, PortFailure
from tableside.storage.packing import unpack
from tableside_cli.local.sqlite_store import SqliteStore
from tests.notifications.helpers import DAY, Family
from tests.support.push_service import subscribe

KEY = "/api/v1/notifications/key"


def test_each_device_of_a_seat_is_told_once_and_the_first_gives_way(api, push_service):
    game = Family(api, push_service)
    player = game.to_act
    devices = [game.phones[player], *(game.another_device(player) for _ in range(MAX_DEVICES))]
    game.post("notifications", game.tokens[player], **devices[-1].subscription)
    api.advance(20)
    assert [device.occasions() for device in devices] == [[], *[["turn"]] * MAX_DEVICES]


def test_turning_off_stops_one_device_and_the_last_stops_the_wake_ups(api, push_service):
    game = Family(api, push_service)
    player = game.to_act
    phone, tablet = game.phones[player], game.another_device(player)
    assert game.post("notifications/off", game.tokens[player], endpoint=phone.endpoint).is_success
    assert (game.after(20), tablet.occasions()) == ({}, ["turn"])

    for _ in range(2):
        off = game.post("notifications/off", game.tokens[player], endpoint=tablet.endpoint)
        assert off.is_success
    game.move()
    game.move()
    assert (game.to_act, api.stored(game.id).armed) == (player, {})


@pytest.mark.parametrize(
    ("statuses", "posts", "arrives", "is_kept"),
    [
        ([404], 1, False, False),
        ([410], 1, False, False),
        ([403], 1, False, True),
        ([500], 1, False, True),
        *(([redirect], 1, False, True) for redirect in (301, 302, 303, 307, 308)),
        ([429, 503], 3, True, True),
        ([503, 503, 503], 3, False, True),
    ],
)
def test_a_services_answer(api, push_service, statuses, posts, arrives, is_kept):
    game = Family(api, push_service)
    phone, before = game.phones[game.to_act], len(push_service.asked)
    phone.statuses.extend(statuses)
    api.advance(20)

    assert push_service.asked[before:] == [phone.endpoint] * posts
    assert phone.occasions() == ["turn"] * arrives
    stored = b"".join(item.state for item in api.store.games.values())
    assert (phone.endpoint.encode() in stored) == is_kept
    assert (game.to_act in api.stored(game.id).notices.listeners) == is_kept


def test_a_released_seat_tells_its_old_device_nothing(api, push_service):
    game = Family(api, push_service)
    player = game.to_act
    ticket = game.post("tickets", game.host, player_id=player).json()["ticket"]
    assert game.after(20) == {}

    game.tokens[player] = game.post("tokens", None, ticket=ticket).json()["token"]
    new_phone = game.another_device(player)
    game.move()
    game.move()
    assert (game.after(20), new_phone.occasions()) == ({}, ["turn"])


@pytest.mark.parametrize("settings", [{}, {"table_size": 2}], ids=["one table", "several"])
def test_revoking_a_players_own_link_stops_the_devices_that_came_by_it(api, push_service, settings):
    game = Family(api, push_service, "holdem", "ABCD", turn_seconds=DAY, **settings)
    player = api.view(game.id, game.tokens["p1"])["to_act"]
    ticket = game.post("own-link", game.tokens[player]).json()["ticket"]
    linked = game.post("tokens", None, ticket=ticket).json()["token"]
    devices = game.phones[player], subscribe(api, push_service, game.id, linked)
    api.advance(20)
    assert [device.occasions() for device in devices] == [["turn"], ["turn"]]

    assert game.post("own-link/revoke", game.tokens[player]).is_success
    api.advance(DAY - 60)
    assert [device.occasions() for device in devices] == [["reminder"], []]
    stored = b"".join(item.state for item in api.store.games.values())
    assert [device.endpoint.encode() in stored for device in devices] == [True, False]


def test_a_seat_released_in_the_lobby_is_not_told_of_the_start(api, push_service):
    game = Family(api, push_service, "rummy", "ABCD", start=False)
    game.post("tickets", game.host, player_id="p1")
    game.rule("remove_player", player_id="p2")
    game.rule("start")
    assert game.after(1) == {"p3": ["start"], "p4": ["start"]}


KNOWN = [
    "https://fcm.googleapis.com/fcm/send/dX-1:APA91b_x",
    "https://updates.push.services.mozilla.com/wpush/v2/gAAAAAB=",
    "https://web.push.apple.com/QGx-y",
    "https://wns2-par02p.notify.windows.com/w/?token=BQY%2bA%3d",
]
UNKNOWN = [
    "http://fcm.googleapis.com/send/x",
    "https://fcm.googleapis.com:8443/send/x",
    "https://fcm.googleapis.com:443/send/x",
    "https://ann:secret@fcm.googleapis.com/send/x",
    "https://fcm.googleapis.com./send/x",
    "https://fcm.googleapis.com.invalid/send/x",
    "https://fcm.g\u043e\u043egleapis.com/send/x",
    "https://web.push.apple.com.invalid/x",
    "https://webpush.apple.com/x",
    "https://fcm.googleapis.com@push.invalid/x",
    "https://push.invalid\\@fcm.googleapis.com/x",
    "https://push.invalid/fcm.googleapis.com/x",
    "https://push.invalid#.push.apple.com/x",
    "https://push.invalid?.notify.windows.com/x",
    "https://fcmxgoogleapis.com/x",
    "https://storage.googleapis.com/x",
    "https://notify.windows.com/x",
    "https://fcm.googleapis.com/x\n",
    "https://fcm.googleapis.com/x y",
    "https://localhost/x",
    "fcm.googleapis.com/x",
]


def test_the_known_services_are_told_from_their_look_alikes():
    assert list(filter(is_known_service, KNOWN + UNKNOWN)) == KNOWN


def test_an_unknown_service_is_refused_when_asked_for_and_again_when_posting(api, push_service):
    game = Family(api, push_service, start=False)
    stored = dict(api.store.games)
    for endpoint in UNKNOWN:
        body = game.phones["p1"].subscription | {"endpoint": endpoint}
        reply = game.post("notifications", game.tokens["p1"], **body)
        assert (reply.status_code, reply.json()["code"]) == (422, "unknown_push_service")
        with pytest.raises(PortFailure):
            push_service.port.post(endpoint, {}, b"")
    assert (api.store.games, push_service.asked) == (stored, [])


def test_bad_keys_and_callers_with_no_seat_are_refused(api, push_service):
    game = Family(api, push_service, start=False)
    good, stored = push_service.receiver().subscription, dict(api.store.games)
    for keys in ({"p256dh": "B" + "A" * 86}, {"p256dh": "A"}, {"auth": "AAAA"}, {"auth": "é"}):
        body = good | {"keys": good["keys"] | keys}
        assert game.post("notifications", game.tokens["p1"], **body).status_code == 422
    statuses = [game.post("notifications", t, **good).status_code for t in (None, "x", game.host)]
    assert (statuses, api.store.games) == ([401, 401, 403], stored)


def test_no_secret_is_in_a_game_a_reply_or_the_log(api, push_service, caplog, capsys):
    caplog.set_level(logging.INFO)
    game = Family(api, push_service, "holdem")
    phone = game.phones[game.to_act]
    phone.statuses.append(500)
    api.advance(20)
    game.move("fold")

    texts = [unpack(api.store.games[game.id].state).decode(), api.request("GET", KEY).text]
    for token in (None, game.host, *game.tokens.values()):
        for route in ("", "/log", "/hands", "/hands.phhs", "/ledger"):
            texts.append(api.request("GET", f"/api/v1/games/{game.id}{route}", token=token).text)
    logged = [repr(vars(record)) for record in caplog.records]
    assert any("took no notification" in line for line in logged)
    everything = "".join([*texts, *logged, *capsys.readouterr()])
    private = json.loads(api.store.games[PUSH_KEY_ID].state)["private_pem"].splitlines()[2]
    secrets = [private, phone.endpoint.rpartition("/")[2], *phone.subscription["keys"].values()]
    assert [secret for secret in secrets if secret in everything] == []


def test_those_who_race_to_make_the_key_all_get_the_same(tmp_path):
    store, together = SqliteStore(tmp_path / "games.sqlite3"), Barrier(4)
    load = store.load

    def load_together(*arguments):
        if (found := load(*arguments)) is None:
            together.wait()
        return found

    store.load = load_together
    with ThreadPoolExecutor(4) as pool:
        keys = set(pool.map(lambda _: sealing.server_key(store, 0), range(4)))
    assert keys == {sealing.server_key(store, 0)}
    store.close()


def test_without_the_library_a_game_goes_on_and_asking_is_refused(api, push_service, monkeypatch):
    game = Family(api, push_service)
    monkeypatch.setattr(sealing, "find_spec", lambda name: None)
    assert api.request("GET", KEY).json() == {"public_key": None}
    reply = game.post("notifications", game.tokens["p1"], **game.phones["p1"].subscription)
    assert reply.json()["code"] == "no_notifications"
    assert game.after(60) == {}


def test_the_signature_names_the_site(api, push_service):
    game = Family(api, push_service, start=False)
    path, headers = f"/api/v1/games/{game.id}/notifications", {"Host": "Cards.example.org:443"}
    body = game.phones["p1"].subscription
    api.request("POST", path, json=body, token=game.tokens["p1"], headers=headers)
    game.rule("start")
    api.advance(1)
    assert [phone.posts[0]["sub"] for phone in game.phones.values()] == [
        "mailto:tableside@cards.example.org",
        "mailto:tableside@example.com",
    ]
