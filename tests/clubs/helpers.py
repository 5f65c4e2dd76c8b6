"""A club, driven through the real handlers. People are named by their names."""

from tableside.ports import club_item_id


class Club:
    def __init__(self, api, names=("Ann", "Bob", "Cy", "Di"), **fields):
        self.api = api
        new = ok(api.request("POST", "/api/v1/clubs", json={"name": "Fridays", **fields}), 201)
        self.id, self.ticket = new["club_id"], new["recovery_ticket"]
        self.tokens, self.ids = {"admin": new["admin_token"]}, {}
        for name in names:
            self.add(name)

    def request(self, method, route="", who="admin", **options):
        token = self.tokens.get(who, who)
        return self.api.request(method, f"/api/v1/clubs/{self.id}{route}", token=token, **options)

    def get(self, route="", who="admin"):
        return ok(self.request("GET", route, who))

    def add(self, name):
        new = ok(self.request("POST", "/members", json={"name": name}), 201)
        self.ids[name], self.tokens[name] = new["member_id"], new["token"]

    def send(self, action, who="admin", request_id=None, **fields):
        body = {"action": {"type": action, **fields}, "request_id": request_id}
        return self.request("POST", "/actions", who, json=body)

    def act(self, action, who="admin", **fields):
        return ok(self.send(action, who, **fields))

    def refusal(self, action, who="admin", **fields):
        """The code. Nothing may have changed."""
        before = self.item()
        response = self.send(action, who, **fields)
        assert 400 <= response.status_code < 500, response.text
        assert self.item() == before
        return response.json()["code"]

    def item(self):
        return self.api.store.load(club_item_id(self.id), self.api.clock.now_ms)

    def rows(self, finishes):
        """By name: a place, or a row's fields. A name that is no member's is a guest's."""
        return [
            ({"member_id": self.ids[name]} if name in self.ids else {"name": name})
            | (each if isinstance(each, dict) else {"place": each})
            for name, each in finishes.items()
        ]

    def try_result(self, finishes, date="2026-01-02", **fields):
        body = {"date": date, "rows": self.rows(finishes), **fields}
        return self.request("POST", "/results", json=body)

    def result(self, finishes, date="2026-01-02", **fields):
        return ok(self.try_result(finishes, date, **fields), 201)["result_id"]

    def upload(self, content, route="/imports"):
        return self.request("POST", route, body=content, headers={"content-type": "text/csv"})

    def column(self, field, query=""):
        return {row["name"]: row[field] for row in self.get(f"/standings{query}")["rows"]}

    def points(self, query=""):
        return self.column("points", query)

    def nets(self):
        rows = self.get("/balances")["rows"]
        assert sum(row["net"] for row in rows) == 0
        return {row["name"] or "box": row["net"] for row in rows if row["net"]}

    def game(self, kind="clock", by="admin", **settings):
        body = {"kind": kind, "name": "Tonight", "settings": settings, "club_id": self.id}
        new = self.api.request("POST", "/api/v1/games", json=body, token=self.tokens[by])
        return Game(self, **ok(new, 201))


class Game:
    def __init__(self, club, game_id, host_token, recovery_ticket=None):
        self.club, self.api, self.id, self.host = club, club.api, game_id, host_token
        self.tokens = {}

    def try_join(self, token, **body):
        return self.api.request("POST", f"/api/v1/games/{self.id}/players", json=body, token=token)

    def join(self, *names):
        """A member with one tap, and anyone else as a guest."""
        for name in names:
            token = self.club.tokens.get(name)
            joined = self.try_join(token) if token else self.try_join(None, name=name)
            self.tokens[name] = ok(joined, 201)["token"]
        return self

    def player(self, name):
        players = self.api.stored(self.id).players
        return next(player.id for player in players if player.name == name)

    def act(self, action, **fields):
        return self.api.act(self.id, self.host, {"type": action, **fields})

    def fold(self):
        """Whoever is to act at the first player's table."""
        seen = self.api.view(self.id, next(iter(self.tokens.values())))
        token = self.tokens[self.api.stored(self.id).player(seen["to_act"]).name]
        self.api.act(self.id, token, "fold", turn=self.api.view(self.id, token)["turn"])
        self.api.advance(15)

    def knock_out(self, *names, by=None):
        for name in names:
            self.act("knock_out", player_id=self.player(name), by=[self.player(by)] if by else [])
        return self

    def play(self, *best_first):
        """A whole night with real chips."""
        self.join(*best_first).act("start")
        return self.knock_out(*best_first[:0:-1], by=best_first[0])


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response.json()


def refused(response):
    return response.status_code, response.json()["code"]


def paid(place, paid_out, **more):
    return {"place": place, "paid_out": paid_out, **more}
