"""Where a tour goes. Names are Cyrillic, so that no plain letter on a page is part of one."""

from tests.clubs.helpers import Club
from tests.games.poker.formats.real_chips.night import CASE

NAMES = ["Аня", "Борис", "Вера", "Глеб", "Даша", "Егор", "Жанна", "Захар"]
TITLE = "Пятница"
DAY = 86_400
STILL = {"next_hand_delay_seconds": 600}
CASH = {"format": "cash", "buy_in": 2000, "levels": [{"small_blind": 50, "big_blind": 100}]}
MEEK = ("bring_in", "check", "call", "discard")


class Game:
    def __init__(self, tour, kind, players=3, **settings):
        self.tour, self.api = tour, tour.api
        made = self.api.create(kind, TITLE, settings)
        self.id, self.host_token = made["game_id"], made["host_token"]
        self.recovery_ticket = made["recovery_ticket"]
        seats = [self.api.join(self.id, name) for name in NAMES[:players]]
        self.tokens = {seat["player_id"]: seat["token"] for seat in seats}

    def view(self, player=None):
        return self.api.view(self.id, self.tokens.get(player))

    def host(self, kind, **fields):
        self.api.act(self.id, self.host_token, {"type": kind, **fields})
        return self

    def move(self, *preferred):
        """The first of these moves that is legal."""
        view = self.view(player := self.view()["to_act"])
        legal = {entry["type"]: entry for entry in view["legal"]}
        action = next(legal[kind] for kind in preferred if kind in legal)
        if action["type"] == "raise":
            action = {"type": "raise", "to": action["max"]}
        elif action["type"] == "discard" and view["kind"] == "holdem":
            action = {"type": "discard", "cards": []}
        self.api.act(self.id, self.tokens[player], action)

    def play_out(self, *preferred):
        while self.view()["to_act"]:
            self.move(*preferred, *MEEK)

    def look(self, name, player=None, screen="play"):
        self.tour.look(name, f"/{screen}/{self.id}", token=self._token(player))

    def explore(self, name, player=None, screen="play", *, host=False):
        held = (
            {"hostToken": self.host_token, "recoveryTicket": self.recovery_ticket} if host else {}
        )
        self.tour.explore(name, f"/{screen}/{self.id}", token=self._token(player), **held)

    def _token(self, player):
        """By default, that of whoever is to act."""
        return self.tokens.get(player or self.view()["to_act"] or "p1")


def home(tour):
    tour.explore("home", "/")
    tour.look("no-game", "/play/ZZZZZZ")


def holdem(tour):
    game = Game(tour, "holdem", turn_seconds=600, **CASH, **STILL)
    game.look("joining", "nobody")
    game.look("lobby")
    game.host("start").explore("holdem")
    game.move("call")
    game.look("holdem-waiting", "p1")
    game.play_out()
    game.explore("showdown", host=True)
    game.host("pause").look("paused")
    game.host("end").explore("holdem-over")


def variants(tour):
    stud = Game(tour, "holdem", 5, variant="stud_hi_lo", limit="fixed_limit", **STILL).host("start")
    stud.look("stud-bring-in")
    stud.move(*MEEK)
    stud.look("stud")
    stud.play_out()
    stud.explore("stud-showdown")
    draw = Game(tour, "holdem", variant="triple_draw", **CASH, **STILL).host("start")
    for _ in range(3):
        draw.move(*MEEK)
    draw.look("draw")


def several_tables(tour):
    game = Game(tour, "holdem", 8, table_size=3, buy_in=2000, bounty=500, **STILL).host("start")
    game.look("field")
    game.explore("field-host", "nobody", host=True)


def rummy(tour):
    rules = {"min_first_meld": 30, "reshuffles": 1, "simple_scoring": True, "latecomers": True}
    game = Game(tour, "rummy", turn_seconds=3 * DAY, round_the_corner=True, **rules)
    game.explore("rummy-lobby", host=True)
    game.host("start").look("rummy-draw")
    for _ in range(5):
        game.move("draw", "meld", "discard")
    game.explore("rummy", host=True)
    game.look("rummy-waiting", next(each for each in game.tokens if each != game.view()["to_act"]))
    game.host("end").look("rummy-over")


def stones(tour):
    game = Game(tour, "stones").host("start")
    game.explore("stones")
    game.host("end").look("stones-over")


def night(tour):
    game = Game(tour, "clock", 1, buy_in=2000, bounty=500, chip_set=CASE, table_size=4)
    return game.host("add_players", names=NAMES[1:])


def real_chips(tour):
    game = night(tour)
    game.explore("chips-lobby", "nobody", host=True)
    game.look("clock-lobby", screen="clock")
    game.host("start").host("knock_out", player_id="p8", by=["p1"])
    game.look("chips-player")
    game.explore("chips", "nobody", host=True)
    game.explore("clock", "nobody", screen="clock", host=True)
    game.host("end").look("chips-over")
    game.look("clock-over", screen="clock")


def club(tour):
    made = Club(tour.api, NAMES[:4], name=TITLE, season_name="Зима")
    for order in (NAMES[:4], NAMES[3::-1]):
        made.result(
            {
                name: {"place": at, "paid_in": 1000, "paid_out": 4000 * (at == 1)}
                for at, name in enumerate(order, 1)
            }
        )
    tour.explore("club", f"/club/{made.id}#key={made.tokens['admin']}")


def big_screens(tour):
    for kind, settings in (("holdem", CASH | STILL), ("rummy", {}), ("stones", {})):
        game = Game(tour, kind, 4, **settings)
        game.look(f"table-{kind}-lobby", screen="table")
        game.host("start").look(f"table-{kind}", screen="table")
        if kind == "holdem":
            game.play_out()
            game.look("table-showdown", screen="table")
        game.host("end").look(f"table-{kind}-over", screen="table")
    game = night(tour)
    game.look("clock-lobby", screen="clock")
    game.host("start").look("clock", screen="clock")
    game.host("end").look("clock-over", screen="clock")


ON_A_PHONE = [home, holdem, variants, several_tables, rummy, stones, real_chips, club]
