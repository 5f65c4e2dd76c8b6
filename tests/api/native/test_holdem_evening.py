"""The host's whole night, as a phone sees it: through the handlers, by name."""

import csv
import io
from random import Random

import pytest

from tests.games.poker.evenings import random_action, random_settings
from tests.games.poker.helpers import level

HOST = "host"


class Party:
    """With real cards the host says who wins, so that no test depends on the shuffle."""

    def __init__(self, api, names=("Ann", "Bob", "Cy"), **settings):
        settings = {"real_cards": True, "buy_in": "20", "levels": [level()]} | settings
        made = api.create(settings=settings)
        self.api, self.game_id, self.ids = api, made["game_id"], {}
        self.tokens = {HOST: made["host_token"], None: None}
        for name in names:
            self.join(name)
        self.act(HOST, "start")

    def join(self, name, **options):
        joined = self.api.join(self.game_id, name, **options)
        self.ids[name], self.tokens[name] = joined["player_id"], joined["token"]

    def act(self, who, kind, **fields):
        return self.api.act(self.game_id, self.tokens[who], {"type": kind, **fields})

    def refused(self, who, kind, **fields):
        version = self.view()["version"]
        reply = self.api.try_act(self.game_id, self.tokens[who], {"type": kind, **fields})
        assert self.view()["version"] == version
        return reply.status_code, reply.json()["code"]

    def request(self, method, path, who=None, **json):
        path = f"/api/v1/games/{self.game_id}/{path}"
        return self.api.request(method, path, token=self.tokens[who], json=json or None)

    def view(self, who=None):
        return self.api.view(self.game_id, self.tokens[who])

    def legal(self, who):
        return {entry["type"]: entry for entry in self.view(who)["legal"]}

    def knock_out(self, loser, by):
        while who := self.to_act:
            moves = self.legal(who)
            if who not in (loser, by):
                self.act(who, "fold")
            elif "raise" in moves:
                self.act(who, "raise", to=moves["raise"]["max"])
            else:
                self.act(who, "call" if "call" in moves else "check")
        self.act(HOST, "award", winners=[[self.ids[by]]] * len(self.state["pots"]))

    def fold_round(self):
        while who := self.to_act:
            self.act(who, "fold")

    def seat(self, name):
        return next(seat for seat in self.state["seats"] if seat["player_id"] == self.ids[name])

    def ledger_file(self, who=HOST, columns=4):
        text = self.request("GET", "ledger.csv", who).content.decode("utf-8-sig")
        return [row[:columns] for row in csv.reader(io.StringIO(text))]

    @property
    def state(self):
        return self.view()["state"]

    @property
    def to_act(self):
        player = self.view()["to_act"]
        return next((name for name, each in self.ids.items() if each == player), None)

    @property
    def log(self):
        return [entry["text"] for entry in self.request("GET", "log").json()["entries"]]


def test_a_messy_tournament_ends_in_a_deal_and_a_correct_ledger(api):
    party = Party(
        api,
        levels=[level(50, seconds=100, break_seconds=60), level(100, seconds=100), level(200)],
        payouts=[70, 30],
        late_entry_levels=1,
        rebuy_levels=1,
        add_on_level=1,
        add_on_price="10,00",
    )
    party.knock_out("Bob", by="Ann")
    assert party.legal("Bob")["rebuy"]["price"] == party.state["entry"]["price"] == 2000
    party.act("Bob", "rebuy")
    party.join("Di")
    party.act(HOST, "add_time", seconds=-98)
    api.advance(2)
    assert (party.state["on_break"], party.state["waiting_for"]) == (True, "break")
    party.act("Cy", "add_on")
    party.act(HOST, "pause")
    api.advance(3600)
    assert party.state["level_left_ms"] == 60_000
    party.act(HOST, "resume")
    api.advance(66)
    assert (party.state["big_blind"], party.state["prize_pool"]) == (200, 11_000)
    assert party.refused("Di", "add_on") == (409, "add_on_closed")
    assert party.request("POST", "players", name="Ed").status_code == 409

    for loser in ("Bob", "Di"):
        while party.seat(loser)["status"] == "waiting":
            party.fold_round()
            api.advance(6)
        party.knock_out(loser, by="Ann")
        assert party.refused(loser, "rebuy") == (409, "rebuy_closed")
        api.advance(6)
    party.act(HOST, "set_level", level=3)
    party.fold_round()
    surplus = party.seat("Ann")["stack"] - 22_500
    party.act(
        HOST, "correct_stack", player_id=party.ids["Cy"], chips=surplus, borne_by=party.ids["Ann"]
    )
    party.act(HOST, "mark_paid", player_id=party.ids["Di"])
    party.act(HOST, "offer_deal", method="icm")
    party.act("Ann", "accept_deal")
    ledger = party.act("Cy", "accept_deal")["state"]["ledger"]

    assert party.ledger_file("Di") == [
        ["name", "paid_in", "paid_out", "net"],
        ["Ann", "20.00", "66.00", "46.00"],
        ["Bob", "40.00", "0.00", "-40.00"],
        ["Cy", "30.00", "44.00", "14.00"],
        ["Di", "20.00", "0.00", "-20.00"],
    ]
    assert [row[4:] for row in party.ledger_file(columns=None)] == [
        ["paid_in_cash", "place", "date"],
        *(
            [cash, place, "2027-01-15"]
            for cash, place in zip(["0.00"] * 3 + ["20.00"], "1423", strict=True)
        ),
    ]
    assert "2027-01-14" in party.request("GET", "ledger.csv?utc_offset_minutes=-600", HOST).text
    assert (ledger["final"], ledger["settlement"], len(ledger["payments"])) == (True, "icm", 3)
    assert [player["place"] for player in party.view()["players"]] == [1, 4, 2, 3]


def test_a_cash_game_with_comings_and_goings_ends_in_a_correct_ledger(api):
    party = Party(api, names=("Ann", "Bob"), format="cash", max_buy_in_chips=7500)
    party.knock_out("Bob", by="Ann")
    assert party.refused("Bob", "rebuy", chips=7501) == (409, "outside_buy_in_range")
    party.act("Bob", "rebuy", chips=2500)
    party.act("Bob", "rebuy", chips=1000)
    party.act(HOST, "void_buy_in", player_id=party.ids["Bob"], amount="4.00")
    party.join("Cy", chips=7500)
    party.act("Ann", "leave")
    party.act("Ann", "rebuy")
    party.act(HOST, "remove_player", player_id=party.ids["Ann"])
    api.advance(6)
    party.knock_out("Bob", by="Cy")
    ledger = party.act(HOST, "end")["state"]["ledger"]
    assert party.ledger_file()[1:] == [
        ["Ann", "40.00", "60.00", "20.00"],
        ["Bob", "30.00", "0.00", "-30.00"],
        ["Cy", "30.00", "40.00", "10.00"],
    ]
    assert ledger["payments"] == [
        {"from": party.ids["Bob"], "to": party.ids["Ann"], "amount": 2000},
        {"from": party.ids["Bob"], "to": party.ids["Cy"], "amount": 1000},
    ]


def test_a_cash_player_can_post_to_be_dealt_in_and_straddle(api):
    party = Party(api, format="cash", straddle=True)
    party.join("Di")
    assert party.legal("Di")["post_blind"] == {"type": "post_blind", "live": 100, "dead": 0}
    party.act("Di", "post_blind")
    for name in ("Ann", "Bob", "Cy"):
        party.act(name, "straddle")
    posted = set()
    for _ in range(4):
        party.fold_round()
        api.advance(6)
        posted |= {(post["type"], post["amount"]) for post in party.state["posts"]}
    assert ("straddle", 200) in posted
    assert party.seat("Di")["extras"] is None


def test_the_host_mends_mistakes_in_everyones_sight(api):
    party = Party(api, real_cards=False)
    who, first = party.to_act, party.view()
    party.act(who, "raise", to=5000)
    assert party.refused(who, "undo") == (403, "host_only")
    assert party.act(HOST, "undo")["state"] == first["state"]
    late = api.try_act(party.game_id, party.tokens[who], "call", turn=first["turn"])
    assert late.json()["code"] == "stale_turn"

    held = party.view(who)["state"]["seats"]
    party.act(who, "call")
    assert party.act(HOST, "cancel_hand")["state"] == first["state"]
    assert party.view(who)["state"]["seats"] != held
    party.act(HOST, "sit_out_player", player_id=party.ids[who])
    party.act(HOST, "sit_in_player", player_id=party.ids[who])
    assert party.log[1:] == [
        f"The host took back {who}'s raise.",
        "The host cancelled hand 1, and it was dealt again.",
        f"The host sat {who} out.",
        f"The host sat {who} back in.",
    ]


def test_a_seat_handed_to_a_new_phone_keeps_its_cards_and_its_row(api):
    party = Party(api, real_cards=False)
    before, old_token = party.view("Bob")["state"], party.tokens["Bob"]
    made = party.request("POST", "tickets", HOST, request_id="1", player_id=party.ids["Bob"])
    taken = party.request("POST", "tokens", ticket=made.json()["ticket"], request_id="s" * 22)
    party.tokens |= {"Bob": taken.json()["token"], "old": old_token}
    assert party.view("Bob")["state"] == before
    assert party.request("GET", "hands.phhs", "old").status_code == 401


def test_a_tournament_ended_early_is_settled_and_played_again(api):
    party = Party(api, names=("Ann", "Bob"))
    folder = party.to_act
    party.fold_round()
    party.act(HOST, "end")
    assert [row[3] for row in party.ledger_file()[1:]] == ["0.00", "0.00"]
    party.act(HOST, "settle", method="chips")
    assert [folder, "20.00", "19.80", "-0.20"] in party.ledger_file()
    settings = party.view()["settings"]
    party.game_id = party.request("POST", "next", HOST).json()["game_id"]
    assert party.view("Bob")["settings"] == settings
    assert party.ledger_file("Bob")[2] == ["Bob", "20.00", "20.00", "0.00"]


def test_the_ledger_file_keeps_accents_and_never_holds_a_formula(api):
    names = ('Zoë, "Z"', "=1+1", "@SUM(A1)", "-2", "a;+1", "＝1+2")
    party = Party(api, names=names)
    reply = party.request("GET", "ledger.csv", HOST)
    assert reply.headers["content-type"] == "text/csv; charset=utf-8"
    assert reply.content.startswith(b"\xef\xbb\xbfname,paid_in,paid_out,net,")
    written = [row[0] for row in party.ledger_file()[1:]]
    assert written == [names[0], "'=1+1", "'@SUM(A1)", "'-2", "a;'+1", "'＝1+2"]
    assert party.request("GET", "ledger.csv").status_code == 401


def test_a_game_with_a_bot_has_a_ledger_of_zeros(api):
    table = api.table(names=["Ann"], settings={"buy_in": 2000}, start=False)
    api.join(table.game_id, "Hal", token=table.host, bot="call")
    reply = api.request("GET", f"/api/v1/games/{table.game_id}/ledger.csv", token=table.host)
    assert reply.text.splitlines()[1:] == [
        f"{name},0.00,0.00,0.00,0.00,,2027-01-15" for name in ("Ann", "Hal")
    ]


@pytest.mark.parametrize("seed", range(4))
def test_the_api_accepts_a_random_evening(api, seed):
    rng = Random(seed)
    party = Party(api, **random_settings(rng, buy_in=1999))
    for _ in range(80):
        who = rng.choice([party.to_act or HOST, rng.choice([HOST, *party.ids])])
        if action := random_action(party.view(who), rng):
            ledger = api.act(party.game_id, party.tokens[who], action)["state"]["ledger"]
            assert sum(row["net"] for row in ledger["rows"]) == 0
        api.advance(rng.choice([0, 3]))
