"""A game over /v1, with cards written out independently of the server's tables."""

import json
from dataclasses import replace

from tableside.games.rummy.classic import ClassicRummy
from tableside.storage import codec
from tableside_functions.api.rummy.service import game_id_of
from tests.games.rummy.helpers import set_table

SUITS = ["HEARTS", "DIAMONDS", "CLUBS", "SPADES"]
RANKS = ["ACE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "NINE", "TEN"]
RANKS += ["JACK", "QUEEN", "KING"]


def card(name):
    return {"suit": SUITS["hdcs".index(name[1])], "rank": RANKS["A23456789TJQK".index(name[0])]}


def cards(text):
    return [card(name) for name in text.split()]


def stack_the_deck(api, game_id, *hands, **layout):
    """Put a deal of `set_table`'s in place of a started game's."""
    room = api.stored(game_id)
    room.game.deal = set_table(*hands, rules=type(room.game), **layout).game.deal
    room.game.moves = []
    api.store.save(codec.encode(replace(room, version=room.version + 1)))


def ok(response):
    assert response.status_code == 200, response.text
    assert response.headers["content-type"] == "application/json"
    return response.json()


def refusal(response):
    """Its HTTP status and gRPC code."""
    body = response.json()
    assert list(body) == ["error", "code"]
    assert body["error"]
    return response.status_code, body["code"]


class Game:
    def __init__(self, api, *joins, name="g"):
        """Each of `joins` is a player's name, with any query."""
        self.api, self.name, self.id = api, name, game_id_of(name)
        assert ok(api.request("POST", f"/v1/create/{name}")) == {}
        for join in joins:
            ok(self.join(join))

    def join(self, who):
        return self.api.request("POST", f"/v1/join/{self.name}/{who}")

    def start(self):
        return self.api.request("POST", f"/v1/start/{self.name}")

    def deal(self, *hands, **layout):
        """Player 0 is on turn."""
        ok(self.start())
        assert isinstance(self.api.stored(self.id).game, ClassicRummy)
        stack_the_deck(self.api, self.id, *hands, **layout)
        return self

    def post(self, route, player_id=0, headers=None, **fields):
        body = {"game_name": self.name, "player_id": player_id, **fields}
        return self.api.request("POST", f"/v1/{route}", json=body, headers=headers)

    def state(self):
        return ok(self.api.request("GET", f"/v1/state/{self.name}"))

    def events(self, query=""):
        response = self.api.request("GET", f"/v1/subscribe/{self.name}{query}")
        assert response.status_code == 200
        return [json.loads(line)["result"] for line in response.text.split("\n")[:-1]]

    def finish(self):
        """Player 0 goes out at once."""
        self.deal("2h 3h 4h", "Ks 5d", stock="9c")
        ok(self.post("pick_up_stock"))
        ok(self.post("play_cards", cards=cards("2h 3h 4h")))
        ok(self.post("discard", card=card("9c")))
        return self
