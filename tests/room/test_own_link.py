import pytest

from tableside.room.own_link import MAX_LINKED_DEVICES
from tableside.storage.packing import unpack
from tests.games.poker.field import Field


class Seat:
    def __init__(self, api, game_id, token):
        self.api, self.game_id, self.first = api, game_id, token

    def post(self, route, token=None, **body):
        path = f"/api/v1/games/{self.game_id}/{route}"
        return self.api.request("POST", path, json=body, token=token)

    def link(self, token=None, **body):
        return self.post("own-link", token or self.first, **body).json()["ticket"]

    def open(self, link, **body):
        return self.post("tokens", ticket=link, **body).json().get("token")

    def revoke(self, token, **body):
        response = self.post("own-link/revoke", token, **body)
        assert response.status_code == 200, response.text

    def you(self, token, query=""):
        path = f"/api/v1/games/{self.game_id}{query}"
        return self.api.request("GET", path, token=token).json().get("you")

    def watch(self, **tokens):
        for name, token in tokens.items():
            self.api.socket(name, {"action": "watch", "game_id": self.game_id, "token": token})


def seated(api, *kind, **options):
    table = api.table(*kind, **options)
    return table, Seat(api, table.game_id, table.tokens["p1"])


@pytest.mark.parametrize("kind", ["holdem", "rummy", "stones"])
def test_a_link_opens_the_seat_again_and_again_beside_the_first_device(api, kind):
    table, ann = seated(api, kind)
    link = ann.link()
    tokens = [ann.open(link) for _ in range(MAX_LINKED_DEVICES + 1)]

    first = api.view(table.game_id, ann.first)
    assert [ann.you(token) for token in tokens] == [None] + ["p1"] * MAX_LINKED_DEVICES
    assert api.view(table.game_id, tokens[-1]) == first
    assert first["own_link"] == {"link_id": link.split(".")[0], "devices": MAX_LINKED_DEVICES}
    assert api.view(table.game_id, table.host)["own_link"] is None
    stored = unpack(api.store.games[table.game_id].state).decode()
    assert not any(secret in stored for secret in (link.split(".")[1], *tokens))


def test_a_game_without_links_stores_nothing_about_them(api):
    table, ann = seated(api)
    ann.watch(phone=ann.first)
    stored = unpack(api.store.games[table.game_id].state).decode()
    assert not any(word in stored for word in ("own_link", "device", "call_link", "lasting"))


@pytest.mark.parametrize("revoker", ["phone", "tablet"])
def test_revoking_shuts_out_the_link_and_the_other_devices_that_came_by_it(api, revoker):
    table, ann = seated(api)
    link = ann.link()
    tokens = {"phone": ann.first, "tablet": ann.open(link), "stranger": ann.open(link)}
    ann.watch(**tokens)
    assert not api.push.gone

    ann.revoke(tokens[revoker])

    out = {"tablet", "stranger"} - {revoker}
    assert {name for name, token in tokens.items() if not ann.you(token)} == api.push.gone == out
    assert ann.open(link) is None
    assert api.push.received[revoker][-1]["log"][-1]["text"] == "Ann revoked their own link."
    assert api.push.received["stranger"][-1]["version"] < api.view(table.game_id)["version"]


def test_a_repeated_request_makes_opens_or_revokes_once(api):
    table, ann = seated(api)
    link = ann.link(request_id="make")
    assert ann.link(request_id="make") == link
    assert ann.open(link, request_id="o" * 22) == ann.open(link, request_id="o" * 22)
    assert api.view(table.game_id, ann.first)["own_link"]["devices"] == 1

    ann.revoke(ann.first, request_id="revoke")
    newer = ann.link()
    ann.revoke(ann.first, request_id="revoke")
    assert ann.you(ann.open(newer)) == "p1"


def test_a_new_link_replaces_the_last_and_keeps_its_devices(api):
    _, ann = seated(api)
    old = ann.link()
    tablet = ann.open(old)
    ann.link(tablet)
    assert (ann.open(old), ann.you(tablet)) == (None, "p1")


def test_one_device_neither_shares_nor_crowds_out_anothers_request_ids(api):
    table, ann = seated(api, settings={"format": "cash"})
    tablet, top_up = ann.open(ann.link()), {"type": "rebuy", "chips": 100}

    def versions_added(token, request_id):
        before = api.view(table.game_id)["version"]
        return api.act(table.game_id, token, top_up, request_id=request_id)["version"] - before

    assert versions_added(ann.first, "0") == 1
    assert [versions_added(tablet, str(number)) for number in range(10)] == [1] * 10
    assert (versions_added(ann.first, "0"), versions_added(tablet, "9")) == (0, 0)


def test_two_devices_cannot_both_answer_one_turn(api):
    table, ann = seated(api, "stones")
    seen = api.view(table.game_id)
    phone = table.tokens[seen["to_act"]]
    tablet, move = ann.open(ann.link(phone)), api.view(table.game_id, phone)["legal"][0]
    api.act(table.game_id, tablet, move, seen["turn"])
    assert api.try_act(table.game_id, phone, move, seen["turn"]).json()["code"] == "stale_turn"


def test_a_device_that_holds_another_seat_is_told_and_uses_up_nothing(api):
    table, ann = seated(api)
    link = ann.link()
    ticket = ann.post("tickets", table.host, player_id="p3").json()["ticket"]

    for each, name in ((link, "Ann"), (ticket, "Cy")):
        refusal = ann.post("tokens", ticket=each, seat_token=table.tokens["p2"]).json()
        assert refusal["code"] == "other_seat"
        assert refusal["message"]["arguments"] == {"wanted": name, "held": "Bob"}
    assert ann.open(link, seat_token=ann.first) == ann.first
    assert ann.you(ann.open(ticket)) == "p3"


def test_the_hosts_release_of_the_seat_ends_the_link_and_every_device(api):
    table, ann = seated(api)
    link = ann.link()
    tablet = ann.open(link)
    ann.watch(tablet=tablet)
    ann.post("tickets", table.host, player_id="p1")
    assert (ann.open(link), ann.you(tablet), api.push.gone) == (None, None, {"tablet"})


def test_a_removed_players_devices_only_read_and_in_the_lobby_the_link_ends(api):
    remove = {"type": "remove_player", "player_id": "p1"}
    table, ann = seated(api, "rummy")
    link = ann.link()
    api.act(table.game_id, table.host, remove)
    assert api.try_act(table.game_id, ann.open(link), "leave").json()["code"] == "not_in_game"
    assert ann.post("own-link", ann.first).status_code == 403

    table, ann = seated(api, "rummy", start=False)
    link = ann.link()
    ann.watch(tablet=ann.open(link))
    api.act(table.game_id, table.host, remove)
    assert (ann.open(link), api.push.gone) == (None, {"tablet"})


def test_only_a_player_has_a_link(api):
    table, ann = seated(api)
    for route in ("own-link", "own-link/revoke"):
        assert [ann.post(route, token).status_code for token in (None, table.host)] == [401, 403]


def test_a_link_follows_play_again_and_is_revoked_in_both_games(api):
    table, old = seated(api, "rummy")
    link = old.link()
    tablet = old.open(link)
    api.act(table.game_id, table.host, "end")
    new = Seat(api, old.post("next", table.host).json()["game_id"], old.first)

    later = old.open(link)
    assert [new.you(tablet), new.you(later), old.you(later)] == ["p1"] * 3
    assert old.post("own-link/revoke", old.first).json()["code"] == "game_replaced"

    new.revoke(tablet)
    for game in (old, new):
        assert (game.open(link), game.you(later), game.you(tablet)) == (None, None, "p1")


def test_devices_follow_a_player_between_tables_and_are_shut_out_there(api):
    field = Field(api, 3, 2, payouts=[100])
    [mover] = min((field.seated(1), field.seated(2)), key=len)
    seat = Seat(api, field.id, field.tokens[mover])
    link = seat.link()
    tablet = seat.open(link)
    seat.watch(phone=seat.first, tablet=tablet)
    began_at = api.push.received["tablet"][-1]["state"]["table"]

    field.bust(3 - began_at)
    field.next_hands()
    [number] = field.sizes
    assert api.push.received["tablet"][-1] == api.push.received["phone"][-1]
    assert api.push.received["tablet"][-1]["state"]["table"] == number

    seat.revoke(seat.first)
    assert api.push.gone == {"tablet"}
    assert [seat.you(token, f"?table={number}") for token in (tablet, seat.first)] == [None, mover]
    assert seat.open(link) is None
