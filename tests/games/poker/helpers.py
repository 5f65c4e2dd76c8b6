"""A Hold'em room in memory, driven by the referee's own steps, with players named A, B, C..."""

from contextlib import contextmanager
from copy import copy
from itertools import count
from random import Random

import pytest

from tableside.cards import parse_cards
from tableside.errors import Refusal
from tableside.games.poker.game import Holdem
from tableside.games.poker.history.reader import History
from tableside.games.poker.table.variant_moves import TABLE_MOVES
from tableside.room import timing
from tableside.room.deadlines import deadlines
from tableside.room.model import Room
from tableside.room.requests import Act
from tableside.room.secrets import fingerprint
from tableside.room.view import log_entry, view
from tableside.storage import codec
from tests.games.poker.evenings import random_action, random_games, random_settings

NAMES = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
HOST = "host"
MOVES = [move.name for move in TABLE_MOVES]
BOARD = "2c 7d 9h Jc 3s"
# On BOARD each of these beats the next.
HOLDINGS = ["AsAd", "KsKd", "QsQd", "TsTd", "8s8d", "6s6d", "5s5d", "4s4d", "AhKh", "AcQh"]


def level(small_blind=50, big_blind=None, **more):
    return {"small_blind": small_blind, "big_blind": big_blind or 2 * small_blind, **more}


class Rigged(Random):
    """Deals the cards, and picks the chairs, that a test asks for."""

    def __init__(self, night, seed):
        super().__init__(seed)
        self.night, self.cards, self.board, self.chair = night, None, BOARD, None

    def sample(self, population, k):
        if self.cards is None:
            return super().sample(population, k)
        dealt = [self.night.name(player) for player in self.night.game.table.dealt]
        return parse_cards(" ".join([*(self.cards[name] for name in dealt), self.board]))

    def choice(self, chairs):
        if self.chair is None:
            return super().choice(chairs)
        chosen, self.chair = self.chair, None
        assert chosen in chairs
        return chosen


class Night:
    """Names stand in for tokens. Ids in actions and in `state` are translated to and from them."""

    def __init__(self, players=0, *, seed=0, **settings):
        self.now_ms = 1_000_000
        self.rng = Rigged(self, seed)
        self.room = Room(game_id="K7MQ3X", name="Friday", game=Holdem.create(settings))
        self.room.acted_ms = self.room.updated_ms = self.now_ms
        self.ids, self.archive, self._requests = {}, [], count()
        self.room.add_host(fingerprint(HOST), self.now_ms)
        for name in NAMES[:players]:
            self.join(name)

    @property
    def game(self):
        return self.room.game

    @property
    def table(self):
        return self.room.game.table

    def join(self, name, *, bot=None, chair=None, **options):
        self.rng.chair = chair
        with self.room.changing(self.now_ms, self.rng) as step:
            self.ids[name] = self.room.seat(step, name, token=name, bot=bot, options=options).id
            self.room.acted_ms = step.now_ms
        self.wait(0)

    def send(self, who, action):
        turn = self.game.turn if action["type"] in MOVES else None
        request = Act(who, str(next(self._requests)), action, turn)
        checked = request.check(self.room)
        with self.room.changing(self.now_ms, self.rng) as step:
            request.apply(self.room, checked, step)
        self.wait(0)

    def act(self, who, kind, **fields):
        self.send(who, {"type": kind, **_translate(fields, self.ids)})

    def host(self, kind, **fields):
        self.act(HOST, kind, **fields)

    def wait(self, seconds):
        """Take each deadline at its own time."""
        until_ms = self.now_ms + round(seconds * 1000)
        while (due_ms := timing.due_ms(self.room, until_ms)) is not None:
            self.now_ms = max(self.now_ms, due_ms)
            timing.take_due_step(self.room, self.now_ms, self.rng)
        self.now_ms = until_ms
        self.archive += self.room.unwritten
        self.room.unwritten.clear()

    def wait_for_a_deadline(self):
        self.wait((deadlines(self.room)[0] - self.now_ms) / 1000)

    def next_hand(self):
        number = self.table.hand_number
        while self.table.hand_number == number:
            self.wait_for_a_deadline()

    def rank(self, order):
        """From the next deal on these players hold the best cards, the first of them the best."""
        others = [name for name in NAMES[:10] if name not in order]
        self.rng.cards = dict(zip([*order, *others], HOLDINGS, strict=True))

    def play(self, script):
        """Moves such as "C 300; A fold; B call; A all-in", where a number is a raise."""
        for move in script.split(";"):
            who, what = move.split()
            if what == "all-in":
                entries = self.legal(who)
                what = str(entries["raise"]["max"]) if "raise" in entries else "call"
            if what.isdigit():
                self.act(who, "raise", to=int(what))
            else:
                self.act(who, what)

    def call_round(self):
        street = self.state["street"]
        while self.to_act and self.state["street"] == street:
            self.act(self.to_act, "call" if "call" in self.legal(self.to_act) else "check")

    def call_down(self):
        while self.to_act:
            self.call_round()

    def fold_round(self):
        while self.to_act:
            self.act(self.to_act, "fold")

    def all_in(self, players):
        """These go all in, and the others fold."""
        number = self.table.hand_number
        while self.table.hand_number == number and (who := self.to_act):
            self.play(f"{who} {'all-in' if who in players else 'fold'}")

    def raw_view(self, who=None):
        return view(self.room, self.room.viewer(who), self.now_ms)

    def view(self, who=None):
        return _translate(self.raw_view(who), {player: name for name, player in self.ids.items()})

    def name(self, player):
        return next((name for name, each in self.ids.items() if each == player), None)

    def legal(self, who):
        return {entry["type"]: entry for entry in self.view(who)["legal"]}

    def also_legal(self, who):
        return {entry["type"]: entry for entry in self.view(who)["also_legal"]}

    def by_seat(self, field):
        return {seat["player_id"]: seat[field] for seat in self.state["seats"]}

    def by_row(self, field):
        return {row["name"]: row[field] for row in self.state["ledger"]["rows"]}

    @property
    def state(self):
        return self.view()["state"]

    @property
    def to_act(self):
        return self.name(self.game.to_act())

    @property
    def stacks(self):
        return self.by_seat("stack")

    @property
    def places(self):
        return {each["name"]: each["place"] for each in self.view()["players"] if each["place"]}

    @property
    def posts(self):
        return [(post["player_id"], post["type"], post["amount"]) for post in self.state["posts"]]

    @property
    def positions(self):
        """The button, the small blind and the big blind."""
        state, posted = self.state, {kind: who for who, kind, _ in self.posts}
        button = state["seats"][state["button"]]["player_id"]
        return button, posted.get("small_blind"), posted["big_blind"]

    @property
    def pots(self):
        state = self.state
        pots = state["pots"] if state["street"] else state["last_hand"]["pots"]
        return [(pot["amount"], "".join(sorted(pot["eligible"]))) for pot in pots]

    @property
    def log(self):
        return [log_entry(record)["text"] for record in self.records("log")]

    def records(self, stream):
        latest = {each.number: each.body for each in self.archive if each.stream == stream}
        return [latest[number + 1] for number in range(self.room.record_counts.get(stream, 0))]

    @property
    def history(self):
        names = {player: name for name, player in self.ids.items()}
        return History(
            self.table, names, lambda first, last: self.records("hands")[first - 1 : last]
        )

    def copy(self):
        """The same night, read back from the store."""
        other = copy(self)
        other.room, other.archive = codec.decode(codec.encode(self.room)), list(self.archive)
        other.rng, other.ids = Rigged(other, 0), dict(self.ids)
        return other

    @contextmanager
    def refuses(self, code):
        before = codec.encode(self.room)
        with pytest.raises(Refusal) as refusal:
            yield refusal
        assert refusal.value.code == code, refusal.value
        assert codec.encode(self.room) == before


def started(*stacks, players=3, ranking="", cards=None, board=BOARD, levels=None, **settings):
    """A is the small blind and B the big. By default three have 5,000 each, and A beats B."""
    players = len(stacks) or players
    night = Night(players, levels=levels or [level()], **settings)
    night.host("set_seating", order=list(NAMES[:players]))
    for occupant, stack in zip(night.table.occupants, stacks, strict=False):
        night.table.brought[occupant.player] = occupant.stack = stack
    night.rank(ranking)
    night.rng.cards |= cards or {}
    night.rng.board = board
    night.rng.chair = 0 if players == 2 else (players - 1) * 10 // players
    night.host("start")
    return night


def random_evening(seed, *, steps=120, without=(), any_game=False, **fixed):
    """Yields the night, who acted and what they did, after each step and each wait.

    After `steps` the host ends it. With no `steps` it goes on until it is won.
    """
    rng = Random(seed)
    players, settings = rng.choice([2, 3, 3, 4, 6, 10]), random_settings(rng, **fixed)
    if any_game:
        settings = random_games(rng, settings) | settings
    night = Night(min(players, Holdem.create(settings).seat_limit()), seed=seed, **settings)
    yield night, None, {"type": "create"}
    for number in count():
        if night.game.finished or number == steps:
            break
        assert number < 5000, "The tournament does not end"
        needs_host = (
            night.room.status != "playing"
            or night.room.askings
            or (night.table.hand and not night.to_act)
        )
        anyone = rng.choice([HOST, *night.ids, HOST, "newcomer", "nobody"])
        who = anyone if rng.random() < 0.4 else HOST if needs_host else night.to_act or "nobody"
        yield night, *_take_step(night, who, rng, without)
    if not night.game.finished:
        night.host("end")
        yield night, HOST, {"type": "end"}
    for who in (HOST, rng.choice([*night.ids]), HOST, HOST):
        yield night, *_take_step(night, who, rng, without)


def _take_step(night, who, rng, without):
    if (
        who == "newcomer"
        and len(night.ids) < len(NAMES)
        and (entry := night.raw_view()["state"]["entry"])
    ):
        name, chips = NAMES[len(night.ids)], rng.randint(entry["min"], entry["max"])
        night.join(name, chips=chips, post=rng.random() < 0.5)
        return name, {"type": "join", "chips": chips}
    if night.room.holder(who) and (
        action := random_action(night.raw_view(who), rng, without=without)
    ):
        night.send(who, action)
        return who, action
    night.wait(rng.choice([0.5, 6, 10]))
    return None, {"type": "wait"}


def _translate(value, words):
    if isinstance(value, dict):
        return {words.get(key, key): _translate(each, words) for key, each in value.items()}
    if isinstance(value, list):
        return [_translate(each, words) for each in value]
    return words.get(value, value) if isinstance(value, str) else value
