"""Putting mistakes right, and getting past someone who is away, by typing."""

import io

import pytest
from rich.console import Console

from tableside.registry import NATIVE
from tableside_cli.client import Client
from tableside_cli.terminal import session
from tableside_cli.terminal.entry import Entry
from tableside_cli.terminal.frame import prompt
from tests.cli.terminal.sitting import SERVER, Sitting, on_turn, served_by

CASH = {"format": "cash", "buy_in": 2000}


@pytest.fixture(autouse=True)
def _brief_polls_and_no_real_seats(monkeypatch, tmp_path):
    monkeypatch.setattr(session, "POLL_SECONDS", 0)
    monkeypatch.setenv("TABLESIDE_SEATS", str(tmp_path))


def entry_as(api, name):
    with served_by(api):
        return Entry(Client(SERVER), Console(file=io.StringIO()), name)


def shown_now(sitting):
    sitting.session.follow()
    return " ".join(sitting.shown().split())


def paid_in(sitting):
    return {row["name"]: row["paid_in"] for row in sitting.view["state"]["ledger"]["rows"]}


@pytest.mark.parametrize("kind", NATIVE)
def test_giving_up_is_in_the_help_and_is_asked_about(api, kind):
    table = api.table(kind)
    bob, host = Sitting(api, table, "p2"), Sitting(api, table, host=True)
    assert "leave" not in bob.shown()
    bob.type("help")
    assert "leave give up your seat" in shown_now(bob)
    assert "leave yes" in bob.type("leave")
    assert not bob.view["players"][1]["left"]
    assert bob.type("leave yes") == ""
    assert bob.view["players"][1]["left"]
    assert "reinstate" in shown_now(host)
    assert host.type("reinstate bob") == ""
    assert not host.view["players"][1]["left"]


def test_seldom_wanted_controls_are_only_in_the_help(api):
    host = Sitting(api, api.table(settings=CASH), "p1", host=True)
    host.type("rebuy")
    host.type("pause")
    assert "more in help" in shown_now(host)
    assert "merge rows" not in shown_now(host)
    host.type("help")
    for usage in ("merge rows PLAYER [into PLAYER]", "strike purchase NUMBER", "set settings JSON"):
        assert usage in shown_now(host)


@pytest.mark.parametrize("kind", NATIVE)
def test_a_bot_stands_in_until_the_seat_is_taken_back(api, kind):
    table = api.table(kind)
    bob, host = Sitting(api, table, "p2"), Sitting(api, table, host=True)
    assert host.type("replace with bot bob") == ""
    assert "A bot is playing your seat" in shown_now(bob)
    assert bob.type("take back seat") == ""
    assert "A bot is playing" not in bob.shown()
    strategy = {"holdem": "call", "rummy": "expert", "stones": "mcts"}[kind]
    assert host.type(f"replace with bot bob {strategy}") == ""
    assert host.view["players"][1]["stand_in"] == strategy


def test_the_others_vote_to_move_on(api):
    table = api.table("stones")
    away = api.view(table.game_id)["to_act"]
    first, second = (Sitting(api, table, player) for player in table.tokens if player != away)
    assert first.type("move on") == ""
    assert "It takes 2." in shown_now(second)
    assert "Also: move on" in second.shown()
    second.type("move on")
    assert "[moving on 1:00]" in prompt(second.session, second.session.sight, second.view["now_ms"])


def test_a_second_entry_is_removed_with_a_refund(api):
    host = Sitting(api, api.table(settings={"buy_in": 2000}), host=True)
    assert "remove player PLAYER [refund]" in host.type("remove cy please")
    assert [host.type(line) for line in ("remove cy with a refund", "cancel hand")] == ["", ""]
    assert host.view["state"]["prize_pool"] == 4000


def test_a_purchase_is_listed_and_struck_out(api):
    table = api.table(settings=CASH)
    host, bob = Sitting(api, table, host=True), Sitting(api, table, "p2")
    bob.type("rebuy 2500")
    host.session.follow()
    assert "strike purchase NUMBER" in host.type("strike")
    [line] = [line for line in host.shown().splitlines() if "top up" in line]
    number, described = line.split(maxsplit=1)
    assert described == "Bob: top up, 2,500 chips for 10.00"
    assert host.type(f"strike {number}") == ""
    assert paid_in(host)["Bob"] == 2000
    assert bob.type("purchases") == "Only the host can do that."


def test_two_rows_are_merged_and_parted(api):
    table = api.table(settings=CASH)
    host, bob = Sitting(api, table, host=True), Sitting(api, table, "p2")
    assert [bob.type("leave yes"), host.type("cancel hand")] == ["", ""]
    api.join(table.game_id, "Bob")
    host.session.follow()
    assert host.type("merge bob (2) into bob") == ""
    assert paid_in(host) == {"Ann": 2000, "Bob": 4000, "Cy": 2000}
    assert host.type("merge rows bob (2)") == ""
    assert paid_in(host)["Bob (2)"] == 2000


def test_a_wrong_award_is_taken_back(api):
    table = api.table(names=("Ann", "Bob"), settings={"real_cards": True})
    for _ in range(2):
        on_turn(api, table).type("all in")
    host = Sitting(api, table, host=True)
    host.type("award ann")
    assert "undo award" in shown_now(host)
    assert [host.type(line) for line in ("undo award", "award bob")] == ["", ""]
    assert [player["place"] for player in host.view["players"]] == [2, 1]


def test_a_waiting_correction_is_shown_and_withdrawn(api):
    host = Sitting(api, api.table(), host=True)
    host.type("correct stack ann 500 bob")
    assert "Correction after this hand: Ann +500" in host.shown()
    assert host.type("withdraw correction ann 500 bob") == ""
    assert host.view["state"]["corrections"] == []


def test_settings_are_changed_as_json(api):
    host = Sitting(api, api.table(start=False), host=True)
    assert "as JSON" in host.type("settings 30")
    assert host.type('settings {"turn_seconds": 30}') == ""
    assert host.view["settings"]["turn_seconds"] == 30


@pytest.mark.parametrize("start", [False, True])
def test_a_removed_player_is_told_and_can_only_watch(api, start):
    table = api.table(settings=CASH, start=start)
    bob = Sitting(api, table, "p2")
    Sitting(api, table, host=True).type("remove bob")
    assert "The host removed you" in shown_now(bob)
    assert "only watch" in bob.type("rebuy")
    assert not bob.session.must_wait("call", bob.session.sight)


def test_a_join_and_a_purchase_wait_for_approval(api):
    table = api.table(settings=CASH)
    host = Sitting(api, table, host=True)
    host.type("require approval")
    table.tokens["dee"] = entry_as(api, "Dee").enter(table.game_id).token
    assert entry_as(api, "Dee").enter(table.game_id).token == table.tokens["dee"]
    dee = Sitting(api, table, "dee")
    assert "Waiting for the host to let you in. Also: withdraw request" in shown_now(dee)
    assert dee.session.must_wait("call", dee.session.sight)
    assert "Dee asks to join (5,000 chips for 20.00)" in shown_now(host)
    assert host.type("approve dee") == ""
    assert "let you in" not in shown_now(dee)

    dee.type("rebuy 1000")
    assert "let you rebuy (1,000 chips for 4.00)" in shown_now(dee)
    host.session.follow()
    assert host.type("turn down d") == ""
    assert paid_in(host)["Dee"] == 2000


def test_the_hosts_own_seat_is_known_and_gets_past_a_lock(api):
    seat = entry_as(api, "Ann").create("holdem", {})
    assert api.view(seat.game_id)["host_seat"] == "p1"
    api.act(seat.game_id, seat.token, "leave")
    api.act(seat.game_id, seat.host_token, "lock")

    guest = entry_as(api, "Bob")
    assert guest.enter(seat.game_id).token is None
    assert "locked" in guest.notice
    view = api.view(seat.game_id, entry_as(api, "Ann").enter(seat.game_id).token)
    assert view["you"] == view["host_seat"] is not None


def test_someone_who_gave_up_joins_the_next_game_afresh(api):
    table = api.table("stones", start=False)
    seat = entry_as(api, "Dee").enter(table.game_id)
    api.act(table.game_id, table.host, "start")
    api.act(table.game_id, seat.token, "leave")
    api.act(table.game_id, table.host, "end")
    api.request("POST", f"/api/v1/games/{table.game_id}/next", token=table.host)
    seat = entry_as(api, None).again(table.game_id)
    view = api.view(seat.game_id, seat.token)
    assert (view["status"], view["you"]) == ("waiting", view["players"][-1]["player_id"])
    assert view["players"][-1]["name"] == "Dee"


@pytest.mark.parametrize("kind", NATIVE)
def test_a_finished_game_with_nothing_to_settle_ends_the_command(api, kind):
    host = Sitting(api, api.table(kind), "p1", host=True)
    host.type("end yes")
    assert host.session.sight.is_over
