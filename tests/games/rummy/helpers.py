"""Tables set up from the names of their cards, and games played in process."""

import copy
from contextlib import contextmanager
from random import Random

import msgspec
import pytest

from tableside.clock import Clock
from tableside.errors import Refusal
from tableside.game import also_legal
from tableside.game import legal as legal_of
from tableside.games.rummy.cards import parse_piece
from tableside.games.rummy.deal import Deal, Holding
from tableside.games.rummy.game import Rummy
from tableside.games.rummy.melds import Meld
from tableside.step import Step
from tableside.validation import parse

PLAYERS = ["ann", "bob", "cy", "di", "ed", "flo", "gus", "hal"]
HOUSE_RULES = {
    "simple_scoring": True,
    "ace_points": 20,
    "low_ace_points": 5,
    "round_the_corner": True,
    "discard_to_go_out": True,
    "min_first_meld": 30,
    "reshuffles": 1,
    "latecomers": True,
}


def random_rules(rng):
    switches = ["jokers", "simple_scoring", "round_the_corner", "discard_to_go_out"]
    switches += ["calling_rummy", "take_backs", "latecomers"]
    return {name: rng.random() < 0.6 for name in switches} | {
        "hand_size": rng.choice([1, 3, 7, None]),
        "ace_points": rng.choice([1, 15, 25]),
        "low_ace_points": rng.choice([None, 5, 40]),
        "min_first_meld": rng.choice([0, 0, 15, 30, 50]),
        "reshuffles": rng.choice([0, 1, 3]),
    }


def cards(text):
    return [parse_piece(name) for name in text.split()]


class Table:
    def __init__(self, seats=2, *, rules=Rummy, seed=0, bots=(), **settings):
        self.step = Step(now_ms=0, rng=Random(seed))
        self.game = rules.create(settings)
        for player in PLAYERS[:seats]:
            self.game.join(player, self.step, bot=player in bots, options={})
        self.game.seating_chosen = self.game.started = True
        self.game.start(self.step)

    def join(self, player):
        if refusal := self.game.why_closed():
            raise refusal
        self.game.join(player, self.step, bot=False, options={})

    def can_take_back(self, player):
        return any(entry["type"] == "take_back" for entry in also_legal(self.game, player))

    def send(self, player, action):
        model = self.game.actions[action["type"]]
        parse(model, action, "action").apply(self.game, player, self.step)

    def act(self, player, kind, text=None, **fields):
        if text is not None:
            fields |= {"card": text} if kind == "discard" else {"cards": text.split()}
        self.send(player, {"type": kind, **fields})

    def state(self, viewer=None):
        return self.game.view(viewer, Clock())

    def view(self, player):
        legal = legal_of(self.game, player)
        about = {"kind": self.game.kind, "settings": msgspec.to_builtins(self.game.settings)}
        offers = {"legal": legal, "also_legal": also_legal(self.game, player)}
        return about | offers | {"you": player, "state": self.state(player)}

    def legal(self, player):
        return {entry["type"]: entry for entry in legal_of(self.game, player)}

    def melds(self):
        return [" ".join(meld["cards"]) for meld in self.state()["melds"]]

    def each(self, field):
        return [seat[field] for seat in self.state()["seats"]]

    def play_out(self, strategies):
        while player := self.game.to_act():
            self.send(player, strategies[player](self.view(player)))

    @contextmanager
    def refuses(self, code, match=None):
        before = copy.deepcopy(self.game), len(self.step.records)
        with pytest.raises(Refusal, match=match) as caught:
            yield
        assert caught.value.code == code
        assert (self.game, len(self.step.records)) == before


def set_table(*hands, pile="2c", stock="3d 3c", melds=(), drawn=False, **options):
    """Ann, who holds the first hand, is on turn. The last seat owns the melds."""
    table = Table(len(hands), **options)
    table.game.deal = Deal(
        options=table.game.options,
        stock=cards(stock),
        pile=cards(pile),
        holdings=[Holding(cards(hand)) for hand in hands],
        on_turn=0,
        melds=[
            Meld.new(cards(meld), len(hands) - 1, table.game.options.round_the_corner)
            for meld in melds
        ],
        phase="play" if drawn else "draw",
    )
    return table
