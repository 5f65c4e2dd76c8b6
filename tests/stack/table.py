"""People at a Hold'em table, who reach a stack only by invoking its functions."""

import base64
import json
from random import Random

from tests.stack import events

NAMES = [
    *("Annabelle", "Bartholomew", "Cyrus", "Dolores", "Eun-ji"),
    *("François", "Gudrun", "Hiroshi", "Imogen", "João"),
]


def level(big_blind, seconds):
    return {"small_blind": big_blind // 2, "big_blind": big_blind, "seconds": seconds}


class Table:
    def __init__(self, stack, players, seed=0, kind="holdem", *, in_a_club=False, **settings):
        self.stack, self.rng = stack, Random(seed)
        game = {"kind": kind, "name": "Friday night poker", "settings": settings}
        admin = None
        if in_a_club:
            club = self.send(events.http("POST", "/api/v1/clubs", {"name": "Fridays"}))
            game["club_id"], admin = club["club_id"], club["admin_token"]
        created = self.send(events.http("POST", "/api/v1/games", game, admin))
        self.game_id, self.host = created["game_id"], created["host_token"]
        self.tokens = {}
        for name in NAMES[:players]:
            body = {"name": name, "request_id": self._random_id(16)}
            members = f"/api/v1/clubs/{game.get('club_id')}/members"
            member = admin and self.send(events.http("POST", members, body, admin))["token"]
            seat = self.post("players", body, member)
            self.tokens[seat["player_id"]] = seat["token"]

    def event(self, method, route="", body=None, token=None):
        path = f"/api/v1/games/{self.game_id}/{route}".removesuffix("/").replace("/?", "?")
        return events.http(method, path, body, token)

    def get(self, route="", token=None):
        return self.send(self.event("GET", route, token=token))

    def post(self, route, body, token=None):
        return self.send(self.event("POST", route, body, token))

    def action_event(self, token, action, turn=None):
        body = {"request_id": self._random_id(16), "action": action, "turn": turn}
        return self.event("POST", "actions", body, token)

    def start(self):
        return self.send(self.action_event(self.host, {"type": "start"}))

    def move_event(self, seen, action):
        return self.action_event(self.tokens[seen["to_act"]], action, seen["turn"])

    def move(self, seen, action):
        return self.send(self.move_event(seen, action))

    def check_down(self, seen):
        """Everyone checks or calls until the hand is over. Yields the view after each move."""
        hand = seen["state"]["hand_number"]
        while seen["to_act"] and seen["state"]["hand_number"] == hand:
            seen = self.move(seen, {"type": "call" if owed(seen) else "check"})
            yield seen

    def start_a_move(self):
        """In a field of two tables, the host moves whoever is to act at table 2. Their token."""
        self.start()
        player = self.get("?table=2")["to_act"]
        move = {"type": "move_player", "player_id": player, "table": 1}
        self.send(self.action_event(self.host, move))
        return self.tokens[player]

    def watch(self, token=None):
        """Returns the new connection's id, which is as long and as random as API Gateway's."""
        connection_id = self._random_id(11)
        message = {"action": "watch", "game_id": self.game_id, "token": token}
        self.stack.invoke("PushFunction", events.socket_message(connection_id, message))
        return connection_id

    def watch_from_every_device(self):
        """Each phone, and the table's screen."""
        return [self.watch(token) for token in (*self.tokens.values(), None)]

    def send(self, event):
        reply = self.stack.invoke("ApiFunction", event)
        assert reply["statusCode"] in (200, 201), reply
        is_json = "json" in reply["headers"]["Content-Type"]
        return json.loads(reply["body"]) if is_json else reply["body"]

    def _random_id(self, size):
        return base64.urlsafe_b64encode(self.rng.randbytes(size)).decode()


def owed(seen):
    bets = {seat["player_id"]: seat["bet"] for seat in seen["state"]["seats"]}
    return max(bets.values()) - bets[seen["to_act"]]
